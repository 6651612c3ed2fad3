import {readdirSync, readFileSync} from 'node:fs';
import {join, relative, sep} from 'node:path';
import type {Files} from '../../files.ts';
import {builtFile, packageRoot} from '../../installation.ts';
import {type Cargo, type Contents, under} from './target.ts';
import {releasesFile} from './toolchains.ts';

export function filesIn(folder: string): Map<string, Uint8Array> {
  const paths = readdirSync(folder, {recursive: true, withFileTypes: true})
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.sort().map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]));
}

/** The built files that the command line needs to grade one submission. */
function graderFiles(): Files {
  const leftOut = ['types', 'index.js', 'page', 'review', 'worker.js', 'entry'];
  const built = [...filesIn(builtFile())].filter(([path]) => !leftOut.includes(path.replace(/\/.*/, '')));
  const own = ['package.json', 'LICENSE'].map((name) => [name, readFileSync(join(packageRoot, name))] as const);
  return new Map([...own, ...built.map(([path, bytes]) => [`dist/${path}`, bytes] as const)]);
}

/** The grader in `cuegrade/` and the suite in `suite/`: all that a platform needs besides Node and the compilers. */
export function carried({suiteFiles, releases}: Cargo): Files {
  const contents: Contents = {
    ...under('cuegrade', graderFiles()),
    ...under('suite', suiteFiles),
    [`suite/${releasesFile}`]: `${JSON.stringify(releases)}\n`,
    // Git must keep every byte: data files are compared, and a script with CRLF does not start.
    '.gitattributes': '* -text\ncuegrade/** linguist-vendored -diff\n',
    // Many repositories ignore every folder named `dist`.
    'cuegrade/.gitignore': '!*\n',
  };
  return bytesOf(contents);
}

export function bytesOf(contents: Contents): Files {
  return new Map(Object.entries(contents).map(([path, data]) => [path, Buffer.from(data)]));
}
