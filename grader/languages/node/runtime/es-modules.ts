import type Module from 'node:module';
import {pathToFileURL} from 'node:url';
import vm from 'node:vm';
import {type BuiltProgram, commonJsNames, commonJsSpecifier} from './program.ts';

/** The values of `commonJsNames` for one file, in that order. */
export interface CommonJsScope {
  readonly exports: unknown;
  readonly require: NodeJS.Require;
  readonly module: Module;
  readonly __filename: string;
  readonly __dirname: string;
}

interface ModuleHost {
  resolve(importer: string, specifier: string): string | undefined;
  scopeOf(path: string): CommonJsScope;
}

/** Real ES modules through `node:vm`, which starts sooner than Node's loader and takes code that is not on disk. */
export interface EsModules {
  /** Runs the entry file, by `loadCommonJs` if it is no ES module. */
  start(loadCommonJs: () => void): void;
  /** For `require`. */
  loadNow(path: string): unknown;
  /** For `import()`. */
  loadLater(importer: string, specifier: string): Promise<vm.Module>;
}

/** Node's exit code for a top-level `await` that never settles. */
const unsettledCode = 13;

/** Node calls these classes experimental on stderr, which is the student's. */
function quietly<Made>(make: () => Made): Made {
  const {emitWarning} = process;
  process.emitWarning = () => {};
  try {
    return make();
  } finally {
    process.emitWarning = emitWarning;
  }
}

function standIn(names: Iterable<string>, load: () => unknown): vm.Module {
  const exported = [...new Set(['default', ...names])];
  function evaluate(this: vm.SyntheticModule): void {
    const value = load() as Record<PropertyKey, unknown> | undefined;
    const isNamespace = value?.[Symbol.toStringTag] === 'Module';
    for (const name of exported) this.setExport(name, name === 'default' && !isNamespace ? value : value?.[name]);
  }
  return quietly(() => new vm.SyntheticModule(exported, evaluate));
}

export function openEsModules(program: BuiltProgram, {resolve, scopeOf}: ModuleHost): EsModules {
  const modules = new Map<string, vm.SourceTextModule>();
  const importers = new Map<vm.Module, string>();
  const linkErrors = new Map<vm.Module, unknown>();

  function create(path: string, code: string): vm.SourceTextModule {
    const {__filename: filename, __dirname: dirname} = scopeOf(path);
    const url = pathToFileURL(filename).href;
    const resolveUrl = (specifier: string) => new URL(specifier, url).href;
    return new vm.SourceTextModule(code, {
      identifier: filename,
      initializeImportMeta: (meta) =>
        Object.assign(meta, {url, filename, dirname, main: path === program.entry, resolve: resolveUrl}),
      importModuleDynamically: (specifier) => loadLater(path, specifier),
    });
  }

  function find(importer: string, specifier: string, wanted: readonly string[]): vm.Module {
    const scope = scopeOf(importer);
    if (specifier === commonJsSpecifier) return standIn(commonJsNames, () => scope);
    const path = resolve(importer, specifier);
    const named = wanted.filter((name) => name !== '*');
    if (path) {
      const built = program.modules[path];
      const names = built?.format === 'commonjs' ? [...named, ...built.exportNames] : named;
      return modules.get(path) ?? standIn(names, () => scope.require(scopeOf(path).__filename));
    }
    // Reading every name of one of Node's modules would load parts that the program has no use for.
    const value: unknown = scope.require(specifier);
    const members: object = Object(value);
    return standIn(wanted.includes('*') ? Object.keys(members) : named.filter((name) => name in members), () => value);
  }

  function linker(specifier: string, module: vm.Module): vm.Module {
    const importer = importers.get(module) ?? program.entry;
    const built = program.modules[importer];
    return find(importer, specifier, (built?.format === 'module' && built.imports[specifier]) || []);
  }

  /** All are linked first, and one at a time, because `require` cannot wait and links may not overlap. */
  async function linkAll(): Promise<void> {
    for (const module of modules.values()) {
      if (module.status === 'unlinked') await module.link(linker).catch((error) => linkErrors.set(module, error));
    }
  }

  function evaluate(module: vm.Module): Promise<void> {
    if (linkErrors.has(module)) throw linkErrors.get(module);
    return module.evaluate();
  }

  async function loadLater(importer: string, specifier: string): Promise<vm.Module> {
    // A module that is being evaluated cannot be asked to again, so the importer finishes its turn first.
    await undefined;
    const module = find(importer, specifier, ['*']);
    if (module instanceof vm.SyntheticModule && module.status === 'unlinked') await module.link(linker);
    await evaluate(module);
    return module;
  }

  function loadNow(path: string): unknown {
    const module = modules.get(path) as vm.SourceTextModule;
    if (module.status !== 'evaluating') evaluate(module).catch(() => {});
    if (module.status === 'errored') throw module.error;
    return Reflect.ownKeys(module.namespace).length > 1 ? module.namespace : scopeOf(path).module.exports;
  }

  async function runEntry(loadCommonJs: () => void): Promise<void> {
    await linkAll();
    const entry = modules.get(program.entry);
    if (!entry) return process.nextTick(loadCommonJs);
    const giveUp = () => {
      process.exitCode ??= unsettledCode;
    };
    process.on('beforeExit', giveUp);
    await evaluate(entry).finally(() => process.off('beforeExit', giveUp));
  }

  function start(loadCommonJs: () => void): void {
    for (const [path, built] of Object.entries(program.modules)) {
      if (built.format !== 'module') continue;
      const module = quietly(() => create(path, built.code));
      modules.set(path, module);
      importers.set(module, path);
    }
    if (modules.size === 0) loadCommonJs();
    else runEntry(loadCommonJs).catch(throwUncaught);
  }

  return {start, loadNow, loadLater};
}

/** As an exception rather than a rejection, so that it ends the program whatever its rejection handlers do. */
function throwUncaught(error: unknown): void {
  process.nextTick(() => {
    throw error;
  });
}
