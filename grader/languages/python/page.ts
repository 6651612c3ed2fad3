import type {Files} from '../../files.ts';
import type {InPage} from '../page.ts';
import {prepareCall} from './call-style.ts';
import {lacksIn} from './needs.ts';
import {syntax} from './syntax.ts';
import {startOfTests} from './test-start.ts';

export interface PythonPageBuild {
  readonly files: Files;
  readonly entry: string;
  readonly isCalled: boolean;
  /** Modules to load once, before any case's clock starts. */
  readonly preloaded?: readonly string[];
}

const toolchain = {command: '', version: '', paths: []};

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
  lacks(error, files) {
    const {type, message} = error;
    const [, missing] = (type === 'ModuleNotFoundError' && /'(\w+)'/.exec(message)) || [];
    // Any other name is a slip, as it is on a computer.
    if (missing && (syntax.imports.isStandard(missing.replace(/^_/, '')) || lacksIn({files, toolchain})?.(error))) {
      return `the module ${missing}`;
    }
    if (type === 'BrowserStackFull') return 'room for recursion this deep, unless the recursion never ends';
    if (/can't start new thread/.test(message)) return 'threads';
    return /emscripten does not support|Function not implemented/i.test(message) ? 'other processes' : undefined;
  },
};

const pyodide = ['pyodide.asm.js', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];

/** What the build puts beside the worker, and from where. */
export const assets: Readonly<Record<string, string>> = {
  ...Object.fromEntries(pyodide.map((name) => [name, `node_modules/pyodide/${name}`])),
  cuegrade_tap: 'grader/languages/python/runtime/cuegrade_tap',
};
