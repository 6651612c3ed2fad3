import {type Dirent, lstatSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Files} from '../../files.ts';
import {emptyFolder, makeFolder, writeFiles} from '../system/folders.ts';
import type {Cell} from './cell.ts';
import {noteScratch} from './untouched.ts';

// All of this runs while none of the program's processes is alive, so no link can be swapped in under it.

function clash(one: string, other: string): boolean {
  return one.startsWith(`${other}/`) || other.startsWith(`${one}/`);
}

/** What was last laid out in a cell, for as long as it is there. */
const laidOut = new WeakMap<Cell, {readonly files: Files; readonly isUntouched: () => boolean}>();

function areSame(one: Files, other: Files): boolean {
  return one.size === other.size && [...one].every(([path, bytes]) => other.get(path) === bytes);
}

/** Lays out a clean working folder. Where the case's files and the program's want one name, the case's win. */
export function fillScratch(cell: Cell, programFiles: Files, caseFiles: Files = new Map()): void {
  const casePaths = [...caseFiles.keys()];
  const kept = [...programFiles].filter(([path]) => !casePaths.some((casePath) => clash(path, casePath)));
  const files = new Map([...kept, ...caseFiles]);
  const earlier = laidOut.get(cell);
  if (earlier && areSame(earlier.files, files)) return;
  if (earlier) emptyFolder(cell.scratch);
  makeFolder(`${cell.scratch}/tmp`, cell.owner);
  writeFiles(makeFolder(`${cell.scratch}/work`, cell.owner), files, cell.owner);
  if (cell.ownDisk) laidOut.set(cell, {files, isUntouched: noteScratch(cell.scratch, files)});
}

/** Leaves nothing of a run in the folder, and says whether it came clean. One that will not costs only a new cell. */
export function cleanScratch(cell: Cell): boolean {
  if (laidOut.get(cell)?.isUntouched()) return true;
  laidOut.delete(cell);
  try {
    emptyFolder(cell.scratch);
    return true;
  } catch {
    return false;
  }
}

/** A plain file in the working folder, reached through no link. */
export function readWorkFile(cell: Cell, path: string, mostBytes: number): Buffer | undefined {
  let reached = cell.scratch;
  try {
    for (const part of ['work', ...path.split('/')]) {
      reached = join(reached, part);
      // Most runs leave no picture, and an error would take longer to make than the look does.
      if (lstatSync(reached, {throwIfNoEntry: false})?.isSymbolicLink() !== false) return undefined;
    }
    const stats = lstatSync(reached);
    return stats.isFile() && stats.size <= mostBytes ? readFileSync(reached) : undefined;
  } catch {
    return undefined;
  }
}

function entriesOf(folder: string): Dirent[] | undefined {
  try {
    return readdirSync(folder, {withFileTypes: true});
  } catch {
    return undefined;
  }
}

/** Every plain file in the working folder, or undefined if any cannot be read, or together they pass `mostBytes`. */
export function readWorkFolder(cell: Cell, mostBytes: number): Files | undefined {
  const files = new Map<string, Uint8Array>();
  const folders = lstatSync(join(cell.scratch, 'work'), {throwIfNoEntry: false})?.isDirectory() ? [''] : [];
  let room = mostBytes;
  for (const folder of folders) {
    const entries = entriesOf(join(cell.scratch, 'work', folder));
    if (!entries) return undefined;
    for (const entry of entries) {
      const path = folder + entry.name;
      if (entry.isDirectory()) folders.push(`${path}/`);
      if (!entry.isFile()) continue;
      const bytes = readWorkFile(cell, path, room);
      if (!bytes) return undefined;
      room -= bytes.length;
      files.set(path, bytes);
    }
  }
  return files;
}
