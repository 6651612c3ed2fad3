import type {Language} from '../language.ts';
import {foldersAbove} from '../shared/paths.ts';
import {callStyle} from './call-style.ts';
import {statesOtherCoding, withTrueCodingLine} from './coding-line.ts';
import {errors} from './errors.ts';
import {modulesIn} from './imports.ts';
import {cellMark, scriptOfNotebook} from './notebook.ts';
import {syntax} from './syntax.ts';
import {testFiles} from './test-files.ts';

/** The modules that a file imports, as paths without an ending. Names after `from a import` may be modules too. */
function importedPaths(source: string): string[] {
  return modulesIn(source).flatMap((module) => module.split('.').filter(Boolean).join('/') || []);
}

const topLevelWork =
  /^(if |with |match |(?!def |class |import |from )[A-Za-z_][\w.]*\(|while |for |try:|\w+ *= *.*\binput\()/m;

/** Each file that a source imports, with the folder that it is found from: the nearest that has it. */
function importsOf(path: string, source: string, nearby: readonly string[]): {folder: string; file: string}[] {
  const present = new Set(nearby);
  return importedPaths(source).flatMap((module) => {
    const packages = module.split('/').map((_, index, parts) => `${parts.slice(0, index + 1).join('/')}/__init__.py`);
    const found = foldersAbove(path).map((folder) =>
      [`${module}.py`, ...packages]
        .map((file) => ({folder, file: folder + file}))
        .filter(({file}) => present.has(file)),
    );
    return found.find((files) => files.length > 0) ?? [];
  });
}

/** The folders that imports start from. A module of a package needs the folder that holds the package. */
function surroundings(path: string, source: string, nearby: readonly string[]): string[] {
  const [own = '', parent] = foldersAbove(path);
  const isInPackage = /^[ \t]*from[ \t]+\./m.test(source) && /(^|\/)\w+\/$/.test(own);
  const starts = importsOf(path, source, nearby).map(({folder}) => folder);
  return isInPackage && parent !== undefined ? [parent, ...starts] : starts;
}

export const python: Language = {
  title: 'Python',
  folder: 'python',
  extensions: ['.py'],
  commands: ['python', 'python3'],
  systemCommand: '/usr/bin/python3',
  provision: {
    release: /^(\d+\.\d+)/,
    least: '3.10',
    images: {github: '3.12', classroom50: '3.14', 'node:bookworm': '3.11', 'node:trixie': '3.13'},
    apt: {package: 'python@', program: 'python@', command: 'python3', archive: 'ppa:deadsnakes/ppa'},
    action: {name: 'python', version: 'v6'},
  },
  startsQuickly: true,
  needsItsBytes: statesOtherCoding,
  asUtf8: withTrueCodingLine,
  hasMain: (source) => topLevelWork.test(source),
  localImports: (path, source, nearby) => [...new Set(importsOf(path, source, nearby).map(({file}) => file))],
  surroundings,
  toolFiles: /(^|\/)(setup|conftest|noxfile|docs?\/(source\/)?conf)\.py$/,
  windowError: /^(ModuleNotFound|Import)Error: (No module named 'turtle'|libtk)/,
  testFramework: /^(import|from)[ \t]+(unittest|pytest)\b/m,
  notebook: {extension: '.ipynb', cellMark, read: scriptOfNotebook},
  syntax,
  errors,
  tests: testFiles,
  calls: callStyle,
};
