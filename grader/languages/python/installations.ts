import {homedir} from 'node:os';
import {join} from 'node:path';
import {entriesOf} from './packages.ts';

export const pyenvRoot = process.env.PYENV_ROOT ?? join(homedir(), '.pyenv');

const newestFirst = (names: readonly string[]): string[] =>
  names.toSorted((first, second) => second.localeCompare(first, 'en', {numeric: true}));

/** Python's installers for Windows leave it off the PATH unless they are asked, and so do conda's, uv and Thonny. */
function offWindowsPath(): string[] {
  if (process.platform !== 'win32') return [];
  const {LOCALAPPDATA: local = '', APPDATA: roaming = '', ProgramFiles = '', ProgramData = ''} = process.env;
  const parents = [
    ...(local && [join(local, 'Programs', 'Python'), join(local, 'Python'), join(local, 'Programs'), local]),
    ...[ProgramFiles, homedir(), ProgramData, `${process.env.SystemDrive ?? 'C:'}\\`],
    ...(roaming && [join(roaming, 'uv', 'python')]),
  ];
  const isPython = /^(c?python(core)?-?3|(ana|mini)conda3|miniforge3|thonny)/i;
  return parents.flatMap((parent) =>
    newestFirst(entriesOf(parent).filter((name) => isPython.test(name))).map((name) =>
      join(parent, name, 'python.exe'),
    ),
  );
}

/** Names on the PATH and whole paths, in the order in which to try them. */
export function usualPythons(): string[] {
  // On Windows `python3` is seldom the Python that people use, and is often the Store's offer to install one.
  const names = process.platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python', 'py'];
  return [...names, ...offWindowsPath()];
}

/** The wanted release and the next few, each by its name on the PATH and among pyenv's, and then all of Windows's. */
export function laterPythons(release: string): string[] {
  const versions = entriesOf(join(pyenvRoot, 'versions'));
  const named = [0, 1, 2, 3, 4, 5].flatMap((step) => {
    const each = `3.${Number(release.split('.')[1] ?? 8) + step}`;
    const own = versions.filter((version) => version.startsWith(`${each}.`));
    return [`python${each}`, ...own.map((version) => join(pyenvRoot, 'versions', version, 'bin', 'python3'))];
  });
  return [...named, ...offWindowsPath()];
}
