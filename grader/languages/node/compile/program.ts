import {isAbsolute} from 'node:path';
import {isNodeModule, withinTime} from '#environment';
import {CannotRunHere, GraderError} from '../../../errors.ts';
import type {Files} from '../../../files.ts';
import type {BuildFailure} from '../../builder.ts';
import {languageOf} from '../../registry.ts';
import {
  type BuiltModule,
  type BuiltProgram,
  missingPackageMessage,
  packageOf,
  resolveAmong,
  runtimeSpecifier,
} from '../runtime/program.ts';
import {compileFile} from './file.ts';
import {excerpt, lineOf, SyntaxFault} from './syntax-fault.ts';

type StripTypes = (path: string, source: string) => string;

/** The parsers run in our own process, and some nestings take them exponential time. */
const mostSeconds = 20;

function exportedTypes(source: string): string[] {
  return source.match(/(?<=\bexport[ \t]{1,9}(?:interface|type)[ \t]{1,9})[\w$]+/g) ?? [];
}

/** What a build knows of the packages that are installed. */
export interface Packages {
  has(name: string): boolean;
  /** Says that an absent package is a real one, which this machine lacks. */
  lackOf(name: string): string | undefined;
}

const noPackages: Packages = {has: () => false, lackOf: () => undefined};

function isMissingPackage(specifier: string, packages: Packages): boolean {
  if (/^([./]|file:|#)/.test(specifier) || isAbsolute(specifier)) return false;
  if (isNodeModule(specifier) || specifier === runtimeSpecifier) return false;
  return !packages.has(packageOf(specifier));
}

function compileAll(
  files: Files,
  sources: string[],
  entry: string,
  packages: Packages,
  stripTypes?: StripTypes,
): BuiltProgram | BuildFailure {
  const modules = new Map<string, BuiltModule>();
  // A map's iterator also visits what is added on the way. The value says whether the file is sure to be loaded.
  const wanted = new Map([[entry, true]]);
  const textOf = (path: string) => Buffer.from(files.get(path) ?? []).toString();
  const exportLists = stripTypes ? sources.flatMap((path) => textOf(path).match(/\bexport\s*\{[^{}]*\}/g) ?? []) : [];
  const listed = new Set(exportLists.join().split(/[\s{},]+/));
  for (const [path, certain] of wanted) {
    const source = textOf(path);
    const fail = (message: string, output: string): BuildFailure => ({kind: 'build-failed', message, output});
    let code = source;
    try {
      if (stripTypes && languageOf(path) === 'typescript') code = stripTypes(path, source);
      const {built, dependencies} = compileFile(
        path,
        code,
        exportedTypes(source).filter((name) => listed.has(name)),
      );
      modules.set(path, built);
      for (const {specifier, line, certain: direct} of dependencies) {
        if (specifier && certain && direct && isMissingPackage(specifier, packages)) {
          const lack = packages.lackOf(packageOf(specifier));
          if (lack) throw new CannotRunHere(lack);
          return fail(missingPackageMessage(specifier), excerpt(path, source, line));
        }
        // A relative path that is not among the sources may be data, or a file that the case supplies.
        const found = specifier?.startsWith('.') ? resolveAmong(sources, path, specifier) : undefined;
        if (found) wanted.set(found, certain || (wanted.get(found) ?? false));
        if (specifier === undefined) for (const other of sources) wanted.set(other, wanted.get(other) ?? false);
      }
    } catch (error) {
      if (!(error instanceof SyntaxFault || (error instanceof GraderError && !certain))) throw error;
      const message = error instanceof SyntaxFault ? `${path} has a syntax error on line ${error.line}.` : '';
      if (certain && error instanceof SyntaxFault) {
        // Taking types out of a line moves its columns.
        const column = lineOf(code, error.line) === lineOf(source, error.line) ? error.column : undefined;
        return fail(message, `${excerpt(path, source, error.line, column)}SyntaxError: ${error.message}\n`);
      }
      modules.set(path, {format: 'broken', message: `${message} ${error.message}`.trim()});
    }
  }
  return {entry, modules: Object.fromEntries(modules)};
}

/** Turns the entry file, and the files that it loads, into plain JavaScript. Nothing else is read, and none is run. */
export async function compileProgram(
  files: Files,
  entry: string,
  packages = noPackages,
): Promise<BuiltProgram | BuildFailure> {
  const isScript = (path: string) => /script$/.test(languageOf(path) ?? '') && !/(^|\/)node_modules\//.test(path);
  const sources = [...files.keys()].filter(isScript);
  const hasTypes = sources.some((path) => languageOf(path) === 'typescript');
  const stripTypes = hasTypes ? (await import('./strip-types.ts')).stripTypes : undefined;
  const built = withinTime(mostSeconds * 1000, () => compileAll(files, sources, entry, packages, stripTypes));
  if (!built) throw new GraderError(`Reading the source of ${entry} took more than ${mostSeconds} seconds.`);
  return built;
}
