import {readdirSync} from 'node:fs';
import {basename, join, posix, sep} from 'node:path';
import * as z from 'zod/mini';
import type {Files} from '../../files.ts';
import {quoted} from '../suggest.ts';
import {shownPath, statsOf} from '../suite-files.ts';
import * as field from '../yaml/fields.ts';
import type {Scope} from '../yaml/scope.ts';

export type GivenData = string | {from?: string};

export const dataFiles = field.byFileName(z.union([field.text, field.mapping({from: field.label})]));

export function readData(content: GivenData, scope: Scope): Uint8Array {
  if (typeof content === 'string') return Buffer.from(content);
  if (!content.from) return scope.refuse("Give the file's text, or {from: path}.");
  return scope.files.data(scope.resolve(content.from), scope.at('from').refuse);
}

export function workingPath(name: string, scope: Scope): string {
  const path = posix.normalize(name.replaceAll('\\', '/'));
  if (/^(\/|\.\.?(\/|$))|[:\p{Cc}]|\/$/u.test(path) || Buffer.byteLength(path) > 255) {
    const fix = 'Use a relative name of up to 255 bytes with no ".." or ":", such as "data/rates.txt".';
    scope.refuseKey(`${quoted(name)} does not name a file inside the program's working folder. ${fix}`);
  }
  return path;
}

export function mergeFiles<Given, Content>(
  inherited: ReadonlyMap<string, Content> | undefined,
  given: Record<string, Given>,
  scope: Scope,
  read: (content: Given, scope: Scope) => Content,
): ReadonlyMap<string, Content> {
  const files = new Map(inherited);
  for (const [name, content] of Object.entries(given)) {
    files.set(workingPath(name, scope.at(name)), read(content, scope.at(name)));
  }
  return withoutClashes(files, scope);
}

function withoutClashes<Content>(files: ReadonlyMap<string, Content>, scope: Scope): ReadonlyMap<string, Content> {
  for (const path of files.keys()) {
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) {
      if (files.has(folder)) scope.refuse(`${quoted(folder)} is both a file and a folder. Rename one of them.`);
    }
  }
  return files;
}

type NamedPath = readonly [name: string, path: string];

const leftovers = /^(\..*|__pycache__|__MACOSX|thumbs\.db|desktop\.ini|.*~)$/i;
const mostFiles = 2000;
const mostDepth = 20;

function filesUnder(folder: string, prefix: string, depth = 0): NamedPath[] {
  const names = depth > mostDepth ? [] : readdirSync(folder).filter((name) => !leftovers.test(name));
  return names.sort().flatMap((name): NamedPath[] => {
    const [path, inner] = [join(folder, name), prefix + name.normalize()];
    return statsOf(path)?.isDirectory() ? filesUnder(path, `${inner}/`, depth + 1) : [[inner, path]];
  });
}

/** Every submission would get the answers, and so would every student who is handed the suite. */
function refuseSecrets(path: string, scope: Scope): void {
  const {reference} = scope.tree.value as {reference?: string};
  const secrets = {'the suite itself': scope.tree.source.file, 'the reference': reference && scope.resolve(reference)};
  for (const [what, secret] of Object.entries(secrets)) {
    if (!secret || !(secret + sep).startsWith(path + sep)) continue;
    scope.refuse(`This would give ${what} to every submission. Keep such files in a folder of their own.`);
  }
}

function filesAt(given: string, scope: Scope): NamedPath[] {
  const path = scope.resolve(given);
  const stats = statsOf(path);
  if (!stats) scope.refuse(`There is no file or folder ${shownPath(path)}. Give its path from the suite's folder.`);
  refuseSecrets(path, scope);
  const found: NamedPath[] = stats.isDirectory() ? filesUnder(path, '') : [[basename(path), path]];
  if (found.length === 0) scope.refuse(`${shownPath(path)} has no files. Put in it what submissions need.`);
  if (found.length > mostFiles) scope.refuse(`${shownPath(path)} has over ${mostFiles} files. Give fewer.`);
  return found;
}

function readPaths(given: string | string[], scope: Scope): Files {
  const files = new Map<string, Uint8Array>();
  for (const [index, item] of [given].flat().entries()) {
    const here = Array.isArray(given) ? scope.at(index) : scope;
    for (const [name, path] of filesAt(item, here)) {
      const bytes = here.files.data(path, here.refuse);
      if (Buffer.compare(files.get(name) ?? bytes, bytes) !== 0) {
        here.refuse(`Two different files would be named ${quoted(name)}. Rename or remove one.`);
      }
      files.set(name, bytes);
    }
  }
  return files;
}

/** Paths of files and folders, whose contents are taken, or a mapping from names to text, files and folders. */
export const givenFiles = z.union([field.label, field.list(field.label), dataFiles]);

export type GivenFiles = z.output<typeof givenFiles>;

export function readFiles(inherited: Files | undefined, given: GivenFiles, scope: Scope): Files {
  if (typeof given === 'string' || Array.isArray(given)) {
    return withoutClashes(new Map([...(inherited ?? []), ...readPaths(given, scope)]), scope);
  }
  const files = new Map(inherited);
  for (const [name, content] of Object.entries(given)) {
    const here = scope.at(name);
    const from = typeof content === 'object' && content.from;
    if (!from || !statsOf(scope.resolve(from))?.isDirectory()) {
      files.set(workingPath(name, here), readData(content, here));
      continue;
    }
    for (const [inner, bytes] of readPaths(from, here.at('from')))
      files.set(workingPath(`${name}/${inner}`, here), bytes);
  }
  return withoutClashes(files, scope);
}
