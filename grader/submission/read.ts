import {type Stats, statSync} from 'node:fs';
import {basename, resolve} from 'node:path';
import {codeOf, UsageError} from '../errors.ts';
import type {Submission} from './model.ts';
import {listFolder} from './reading/folder.ts';
import {isZip} from './reading/listing.ts';
import {readNamedFile} from './reading/named-file.ts';
import {unpackSubmission, unpackZipSubmission} from './reading/unpack.ts';

export interface ReadOptions {
  /** Files and folders to leave out, such as the suite's own. A file that is named outright is always read. */
  readonly exclude?: readonly string[];
}

/** What is at a path that the user gave. `role` says what it was meant to be. */
export function kindOfPath(path: string, role: string): 'file' | 'folder' {
  let stats: Stats;
  try {
    stats = statSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR') throw error;
    throw new UsageError(`There is no ${role} at ${path}. Check the name, and the folder that you are in.`);
  }
  if (stats.isDirectory()) return 'folder';
  if (stats.isFile()) return 'file';
  throw new UsageError(`The ${role} ${path} is a device or a pipe. Give a file or a folder.`);
}

/** Reads a file, a folder or a zip. Throws `UnreadableSubmission` for one that is corrupt or past the limits. */
export async function readSubmission(path: string, {exclude = []}: ReadOptions = {}): Promise<Submission> {
  const name = basename(resolve(path));
  if (kindOfPath(path, 'submission') === 'folder') return unpackSubmission(name, listFolder(path, exclude));
  return isZip(path) ? unpackZipSubmission(path, name) : readNamedFile(path, exclude);
}
