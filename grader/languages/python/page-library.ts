import {existsSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {builtFile} from '../../installation.ts';
import type {PageLibrary, Toolchain} from '../builder.ts';
import {isOlder, type Requirements} from '../requirements.ts';

export function pageRefusal({python}: Requirements): string | undefined {
  if (!python) return undefined;
  const inPage: string = JSON.parse(readFileSync(builtFile('page/python/pyodide-lock.json'), 'utf8')).info.python;
  return isOlder(inPage, python) ? `The page has Python ${inPage}, and the suite requires ${python}.` : undefined;
}

/** Pyodide leaves `turtle` out of its standard library, so the page takes the module from this Python. */
export function pageLibrary({paths, version}: Toolchain): PageLibrary | undefined {
  const release = version.split('.', 2).join('.');
  const folders = paths.flatMap((path) => [join(path, `python${release}`), path]);
  const folder = folders.find((each) => existsSync(join(each, 'turtle.py')));
  if (!folder) return undefined;
  const source = readFileSync(join(folder, 'turtle.py'));
  // The module opens with a licence of its own. Python's lies beside it, or on Windows one folder up.
  const ownLicence = /^(#.*\r?\n)+/.exec(source.toString())?.[0].replace(/^# ?/gm, '') ?? '';
  const licence = [folder, dirname(folder)].map((each) => join(each, 'LICENSE.txt')).find(existsSync);
  const notices = [
    `turtle.py, unchanged, from Python ${version}`,
    ownLicence,
    licence ? readFileSync(licence, 'utf8') : '',
  ];
  return {files: new Map([['library/turtle.py', source]]), notice: notices.join('\n\n').trim()};
}
