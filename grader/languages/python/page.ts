import type {Files} from '../../files.ts';
import type {InPage} from '../page.ts';
import {prepareCall} from './call-style.ts';
import {lackAmong} from './needs.ts';
import {syntax} from './syntax.ts';
import {startOfTests} from './test-start.ts';

export interface PythonPageBuild {
  readonly files: Files;
  readonly entry: string;
  readonly isCalled: boolean;
  /** Modules to load once, before any case's clock starts. */
  readonly preloaded?: readonly string[];
}

/** Errors that are the browser's doing, and what each shows it to lack. */
const lacking: readonly (readonly [RegExp, string])[] = [
  [/^BrowserStackFull/, 'room for recursion this deep, unless the recursion never ends'],
  [/can't start new thread/, 'threads'],
  [/emscripten does not support|Function not implemented/i, 'other processes'],
  [/^RuntimeError: .*stack switch/, 'an event loop for asyncio'],
  [/^ZoneInfoNotFoundError/, 'a list of time zones'],
  [/^OverflowError: .*(C ssize_t|C long|index-sized)/, 'lengths and indexes above two billion'],
];

export const inPage: InPage = {
  reusesWorker: true,
  slowness: 3,
  build: async (built: PythonPageBuild) => ({built, prepareCall}),
  buildTests(test, files) {
    const {file, source, modules} = startOfTests(test, files);
    const built: PythonPageBuild = {
      files: new Map([[file, Buffer.from(source)]]),
      entry: file,
      isCalled: false,
      preloaded: modules,
    };
    return {built, files: built.files};
  },
  lacks({type, message}, files) {
    const [, missing] = (type === 'ModuleNotFoundError' && /'(\w+)'/.exec(message)) || [];
    const isRealPackage = (name: string) =>
      message === `No module named '${name}'` && lackAmong(name, files, () => false);
    // Any other name is the student's typo, as it is on a computer.
    if (missing && (syntax.imports.isStandard(missing.replace(/^_/, '')) || isRealPackage(missing))) {
      return `the module ${missing}`;
    }
    return lacking.find(([pattern]) => pattern.test(`${type}: ${message}`))?.[1];
  },
};

const pyodide = ['pyodide.asm.js', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];

/** What the build puts beside the worker, and from where. */
export const assets: Readonly<Record<string, string>> = {
  ...Object.fromEntries(pyodide.map((name) => [name, `node_modules/pyodide/${name}`])),
  cuegrade_tap: 'grader/languages/python/runtime/cuegrade_tap',
};
