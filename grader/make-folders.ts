import {existsSync, mkdirSync} from 'node:fs';
import {dirname} from 'node:path';
import {codeOf} from './errors.ts';

/** Node's recursive `mkdir` never returns where a parent exists but answers ENOENT, as a deleted folder does. */
export function makeFolders(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolders(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Shards that start together make their common parent together.
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}
