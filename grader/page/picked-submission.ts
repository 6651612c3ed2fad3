import type {Submission} from '../submission/model.ts';
import {isIgnored, withoutEnvironments} from '../submission/reading/ignored-files.ts';
import {byPath, isZip, type ListedFile} from '../submission/reading/listing.ts';
import {unpackSubmission, unpackZipSubmission} from '../submission/reading/unpack.ts';
import type {Picked} from './picked-files.ts';

const bytesOf = async (file: File): Promise<Buffer> => Buffer.from(await file.arrayBuffer());

/** The name of the file or folder that was chosen first. */
export function nameOf(picked: readonly Picked[]): string {
  return picked[0]?.path.replace(/\/.*/, '') ?? '';
}

/** Reads what was chosen as `check` reads a path: one file, one zip, or else a folder that holds it all. */
export async function readPicked(picked: readonly Picked[]): Promise<Submission> {
  const name = nameOf(picked);
  const lone = picked.length === 1 ? picked.find(({path}) => path === name)?.file : undefined;
  if (lone && isZip(name)) return unpackZipSubmission(await bytesOf(lone), name);
  const root = picked.every(({path}) => path.startsWith(`${name}/`)) ? `${name}/` : '';
  const listed = picked.map(
    ({path, file}): ListedFile => ({
      path: path.slice(root.length).normalize(),
      bytes: file.size,
      read: () => bytesOf(file),
    }),
  );
  // A student who works in the hand-out's folder has this very page in it.
  const wanted = listed.filter(({path}) => lone || !(path === 'check.html' || path.split('/').some(isIgnored)));
  const submission = await unpackSubmission(name, {files: withoutEnvironments(wanted).sort(byPath), notes: []});
  return lone && submission.files.size === 1 ? {...submission, entry: name.normalize()} : submission;
}
