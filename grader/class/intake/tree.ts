import {isUtf8} from 'node:buffer';
import {existsSync, lstatSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {decodeText} from '../../decode-text.ts';
import type {ClassItem} from '../../lms/hand-in.ts';
import {childrenOf, exclusion, fileOnDisk, realPath} from '../../submission/disk.ts';
import {listFolder} from '../../submission/reading/folder.ts';
import {isIgnored} from '../../submission/reading/ignored-files.ts';
import {byPath, type ListedFile} from '../../submission/reading/listing.ts';
import {stateFile} from '../saved/store.ts';

const byName = (first: ClassItem, second: ClassItem): number => byPath({path: first.name}, {path: second.name});

/** The names of a folder's files. One that cannot be listed has none, and fails only when it is graded. */
export function namesIn(item: ClassItem): string[] {
  try {
    return item.kind === 'folder' ? item.children().flatMap(({kind, name}) => (kind === 'file' ? name : [])) : [];
  } catch {
    return [];
  }
}

function refused(name: string, refusal: string): ListedFile {
  return {path: name, bytes: 0, refusal, read: async () => new Uint8Array()};
}

/** Unpacking a zip from Windows can leave such names, and only their bytes open them. */
function itemsNotInUtf8(folder: string): ClassItem[] {
  const names = readdirSync(folder, 'buffer').filter((bytes) => !isUtf8(bytes) && !isIgnored(decodeText(bytes)));
  return names.map((bytes): ClassItem => {
    const [name, location] = [decodeText(bytes), Buffer.concat([Buffer.from(`${folder}/`), bytes])];
    const stats = lstatSync(location);
    const file = {path: name, bytes: stats.size, read: async () => readFileSync(location)};
    if (stats.isFile()) return {kind: 'file', name, file: () => file};
    const files = [refused(name, 'has a name that is not UTF-8, and has to be renamed')];
    return {kind: 'folder', name, children: () => [], list: () => ({files, notes: []})};
  });
}

export function itemsOnDisk(folder: string, exclude: readonly string[]): ClassItem[] {
  const root = realPath(folder);
  const isExcluded = exclusion(root, exclude);
  const children = childrenOf(root, root).filter(({kind, location}) => {
    const holdsEarlierGrades = kind === 'folder' && existsSync(join(location, stateFile));
    if (location.includes('\ufffd') && !existsSync(location)) return false;
    return kind === 'link-that-leaves' || !(isExcluded(location) || holdsEarlierGrades);
  });
  const items = children.map(({kind, name, location}): ClassItem => {
    if (kind === 'link-that-leaves')
      return {kind: 'file', name, file: () => refused(name, 'is a link that leaves its folder')};
    if (kind === 'file') return {kind, name, location, file: () => fileOnDisk(name, location)};
    return {kind, name, children: () => itemsOnDisk(location, exclude), list: () => listFolder(location, exclude)};
  });
  return [...items, ...itemsNotInUtf8(root)].sort(byName);
}

function splitFirst(path: string): [first: string, rest: string] {
  const slash = path.indexOf('/');
  return slash < 0 ? [path, ''] : [path.slice(0, slash), path.slice(slash + 1)];
}

export function itemsInZip(files: readonly ListedFile[], folders: readonly string[]): ClassItem[] {
  const items: ClassItem[] = [];
  const contents = new Map<string, {files: ListedFile[]; folders: string[]}>();
  function contentsOf(name: string): {files: ListedFile[]; folders: string[]} {
    const known = contents.get(name) ?? {files: [], folders: []};
    contents.set(name, known);
    return known;
  }
  for (const file of files) {
    const [name, path] = splitFirst(file.path);
    if (path === '') items.push({kind: 'file', name, file: () => file});
    else contentsOf(name).files.push({...file, path});
  }
  for (const [name, rest] of folders.map(splitFirst)) contentsOf(name).folders.push(...(rest === '' ? [] : [rest]));
  for (const [name, inner] of contents) {
    const children = () => itemsInZip(inner.files, inner.folders);
    items.push({kind: 'folder', name, children, list: () => ({files: inner.files, notes: []})});
  }
  return items.sort(byName);
}
