import Module from 'node:module';
import {basename, dirname, isAbsolute, join, relative, sep} from 'node:path';
import {fileURLToPath} from 'node:url';
import vm from 'node:vm';
import {asAdapted, wrap} from './builtins.ts';
import {type CommonJsScope, type EsModules, openEsModules} from './es-modules.ts';
import {
  type BuiltProgram,
  commonJsNames,
  isRelative,
  missingPackageMessage,
  resolveAmong,
  runtimeSpecifier,
} from './program.ts';

/** Runs the built program as if its files were those in the working folder. */
export function runProgram(program: BuiltProgram, loadRuntime: () => unknown): void {
  const root = process.cwd();
  const paths = Object.keys(program.modules);
  const scopes = new Map<string, CommonJsScope>();
  const started = new Set<string>();
  const pathOf = (filename: string) => relative(root, filename).replaceAll(sep, '/');

  function resolve(importer: string, specifier: string): string | undefined {
    const target = specifier.startsWith('file:') ? fileURLToPath(specifier) : specifier;
    if (isAbsolute(target)) return resolveAmong(paths, basename(importer), `./${pathOf(target)}`);
    return isRelative(target) ? resolveAmong(paths, importer, target) : undefined;
  }

  function scopeOf(path: string): CommonJsScope {
    const known = scopes.get(path);
    if (known) return known;
    const filename = join(root, path);
    const isEntry = path === program.entry;
    const module = Object.assign(new Module(isEntry ? '.' : filename), {filename, path: dirname(filename)});
    // The old test for being the entry file is `!module.parent`.
    Object.defineProperty(module, 'parent', {value: isEntry ? null : process.mainModule});
    if (isEntry) process.mainModule = module;
    const require = Module.createRequire(filename);
    const scope = {exports: module.exports, require, module, __filename: filename, __dirname: module.path};
    scopes.set(path, scope);
    return scope;
  }

  function load(path: string): unknown {
    const built = program.modules[path];
    const scope = scopeOf(path);
    if (built?.format === 'module') return esModules.loadNow(path);
    if (built?.format !== 'commonjs') throw new SyntaxError(built?.message);
    if (!started.has(path)) {
      started.add(path);
      const body = vm.compileFunction(built.code, commonJsNames, {
        filename: scope.__filename,
        importModuleDynamically: (specifier: string) => esModules.loadLater(path, specifier),
      } as vm.CompileFunctionOptions);
      body.apply(scope.exports, Object.values(scope));
      scope.module.loaded = true;
    }
    return scope.module.exports;
  }

  const esModules: EsModules = openEsModules(program, {resolve, scopeOf});

  // Every `require` comes through here, also one that the program makes with `createRequire`.
  wrap(Module, '_load', (original, specifier: string, parent: Module | undefined, ...others) => {
    if (specifier === runtimeSpecifier) return loadRuntime();
    if (Module.isBuiltin(specifier)) return asAdapted(specifier, original(specifier, parent, ...others));
    const path = resolve(pathOf(parent?.filename ?? root), specifier);
    if (path) return load(path);
    try {
      return asAdapted(specifier, original(specifier, parent, ...others));
    } catch (error) {
      throw reworded(error, specifier);
    }
  });
  wrap(process, 'getBuiltinModule', (original, specifier: string) => asAdapted(specifier, original(specifier)));

  process.argv[1] = scopeOf(program.entry).__filename;
  esModules.start(() => load(program.entry));
}

function reworded(error: unknown, specifier: string): unknown {
  if (!(error instanceof Error && error.message.startsWith(`Cannot find module '${specifier}'`))) return error;
  const isFile = isRelative(specifier) || isAbsolute(specifier);
  const message = isFile
    ? `Cannot find module '${specifier}' among the files submitted.`
    : missingPackageMessage(specifier);
  return Object.assign(new Error(message), {code: 'MODULE_NOT_FOUND'});
}
