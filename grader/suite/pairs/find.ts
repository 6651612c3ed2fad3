import {type Dirent, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {bounds} from '../bounds.ts';
import {refuseUsage, shownPath, statsOf} from '../suite-files.ts';
import type {Naming} from './names.ts';

/** The files that make one case, by absolute path. */
export interface FilePair {
  /** The path from the suite's folder, with `/` and without what tells input from output. */
  readonly name: string;
  in?: string;
  ans?: string;
  out?: string;
  hint?: string;
  /** Two files that claim the same part. */
  rivals?: readonly string[];
}

const ignoredNames = /^(\..*|__MACOSX|__pycache__|node_modules)$/;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, {withFileTypes: true});
  } catch {
    return refuseUsage(`${shownPath(folder)} cannot be read. Check its permissions.`);
  }
}

/** Sorts `2` before `10`, and the same way in every locale. */
function sortKey(name: string): string {
  return `${name.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`;
}

/** The path from `folder` of every file at any depth under it. */
function filesIn(folder: string): string[] {
  const files: string[] = [];
  let seen = 0;
  const walk = (steps: readonly string[]): void => {
    const here = join(folder, ...steps);
    const fix = 'Name the folder that holds the cases.';
    if (steps.length > bounds.nesting) refuseUsage(`${shownPath(here)} is over ${bounds.nesting} folders deep. ${fix}`);
    for (const entry of entriesOf(here)) {
      if (++seen > bounds.folderEntries)
        refuseUsage(`${shownPath(folder)} has over ${bounds.folderEntries} files. ${fix}`);
      if (ignoredNames.test(entry.name)) continue;
      const path = join(here, entry.name);
      if (entry.isDirectory() || (entry.isSymbolicLink() && statsOf(path)?.isDirectory())) {
        walk([...steps, entry.name]);
      } else {
        files.push([...steps, entry.name].join('/'));
      }
    }
  };
  walk([]);
  return files;
}

/** The files under `folder` that are parts of cases, grouped and in order. */
export function findPairs(folder: string, naming: Naming): FilePair[] {
  const pairs = new Map<string, FilePair>();
  for (const file of filesIn(folder)) {
    const {name, role} = naming(file) ?? {};
    if (!name || !role) continue;
    const pair = pairs.get(name) ?? {name};
    const path = join(folder, file);
    pairs.set(name, {...pair, [role]: path, ...(pair[role] && {rivals: [pair[role], path]})});
  }
  // A lone a.out is a compiler's, and a lone hint belongs to no case.
  return [...pairs.values()]
    .filter((pair) => pair.in ?? pair.ans ?? (pair.out && !/(^|\/)a$/.test(pair.name)))
    .map((pair) => ({pair, key: sortKey(pair.name)}))
    .sort((left, right) => (left.key < right.key ? -1 : 1))
    .map(({pair}) => pair);
}

export function isComplete(pair: FilePair): boolean {
  return pair.in !== undefined && (pair.ans ?? pair.out) !== undefined;
}
