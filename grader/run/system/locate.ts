import {lstatSync} from 'node:fs';
import {delimiter, isAbsolute, resolve} from 'node:path';
import which from 'which';

/** Relative entries are left out: they would find a student's file called `gcc` in the current folder. */
export function pathFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
}

/** The Microsoft Store installs Python as such a link. `stat` is refused on it, so `which` passes it over. */
function isAppAlias(path: string): boolean {
  return /\\WindowsApps\\[^\\]+$/i.test(path) && lstatSync(path, {throwIfNoEntry: false}) !== undefined;
}

/** Each of these programs that exists. A name is looked up in every folder of the PATH; a path stands for itself. */
export function* locateAll(...names: string[]): Generator<string, undefined> {
  // Given a bare name, `which` would look in the current folder first on Windows.
  const paths = names.flatMap((name) => (/[\\/]/.test(name) ? ['.'] : pathFolders()).map((at) => resolve(at, name)));
  for (const path of new Set(paths)) {
    const found = which.sync(path, {nothrow: true}) ?? [path.replace(/(\.exe)?$/i, '.exe')].find(isAppAlias);
    if (found) yield found;
  }
}

/** The first of these programs that exists. */
export function locate(...names: string[]): string | undefined {
  return locateAll(...names).next().value;
}
