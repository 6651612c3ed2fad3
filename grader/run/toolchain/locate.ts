import {accessSync, constants, statSync} from 'node:fs';
import {delimiter, isAbsolute, resolve} from 'node:path';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Relative entries are left out: they would find a student's file called `gcc` in the current folder. */
export function pathFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
}

/** The first of these programs that exists. A name is looked up on the PATH; a path stands for itself. */
export function locate(...names: string[]): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat', ''] : [''];
  for (const name of names) {
    const folders = /[\\/]/.test(name) ? ['.'] : pathFolders();
    const found = folders.flatMap((folder) => endings.map((ending) => resolve(folder, name + ending))).find(isProgram);
    if (found) return found;
  }
  return undefined;
}
