import {readFileSync, type Stats, statSync} from 'node:fs';
import {isAbsolute, relative} from 'node:path';
import {decodeText} from '../decode-text.ts';
import {codeOf, messageOf, UsageError} from '../errors.ts';
import {bounds, bytesPerMb} from './bounds.ts';

/** Throws a `UsageError` that says where the problem is. */
export type Refuse = (problem: string) => never;

export const refuseUsage: Refuse = (problem) => {
  throw new UsageError(problem);
};

/** A path as the user would type it from here. */
export function shownPath(path: string): string {
  const near = relative('.', path) || '.';
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}

/** Undefined for any path that leads nowhere, also one that runs through a file or is too long. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, {throwIfNoEntry: false});
  } catch (error) {
    if (codeOf(error) === 'EACCES') refuseUsage(`${shownPath(path)} cannot be read. Check its permissions.`);
    return undefined;
  }
}

export function readBytes(path: string, maxMb: number, refuse: Refuse): Uint8Array {
  const stats = statsOf(path);
  if (!stats) refuse(`There is no file ${shownPath(path)}. Create it, or correct the path.`);
  if (!stats.isFile()) refuse(`${shownPath(path)} is not an ordinary file. Name a file.`);
  if (stats.size > maxMb * bytesPerMb) refuse(`${shownPath(path)} is over the limit of ${maxMb} MB. Make it smaller.`);
  try {
    return readFileSync(path);
  } catch (error) {
    return refuse(`${shownPath(path)} cannot be read (${codeOf(error) ?? messageOf(error)}). Check its permissions.`);
  }
}

/** Text with LF line endings, whichever editor or checkout saved it. */
export function cleanText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  return text.includes('\n') ? text.replace(/\r+\n/g, '\n') : text.replaceAll('\r', '\n');
}

/** Where each data file's bytes came from, so that a new case can refer to the same file. */
export const dataPaths = new WeakMap<Uint8Array, string>();

/** Reads the files that one suite refers to, and keeps their total within bounds. */
export class SuiteFiles {
  readonly sources = new Set<string>();
  readonly #data = new Map<string, Uint8Array>();
  readonly drafts: ReadonlyMap<string, string>;
  #bytes = 0;

  constructor(drafts: ReadonlyMap<string, string> = new Map()) {
    this.drafts = drafts;
  }

  count(bytes: number, refuse: Refuse): void {
    this.#bytes += bytes;
    if (this.#bytes > bounds.textMb * bytesPerMb) {
      refuse(`The suite's text and files come to over the limit of ${bounds.textMb} MB. Split it into smaller suites.`);
    }
  }

  text(path: string, refuse: Refuse): string {
    this.sources.add(path);
    return this.drafts.get(path) ?? cleanText(this.#read(path, refuse));
  }

  /** A file that is handed to the program, byte for byte. */
  data(path: string, refuse: Refuse): Uint8Array {
    const bytes = this.#data.get(path) ?? this.#read(path, refuse);
    this.#data.set(path, bytes);
    dataPaths.set(bytes, path);
    return bytes;
  }

  #read(path: string, refuse: Refuse): Uint8Array {
    this.count(statsOf(path)?.size ?? 0, refuse);
    return readBytes(path, bounds.textMb, refuse);
  }
}
