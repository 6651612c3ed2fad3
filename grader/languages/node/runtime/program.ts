import {beside} from '../../shared/paths.ts';

/** One of the student's files as plain JavaScript, with every line where it was. */
export type BuiltModule =
  | {readonly format: 'commonjs'; readonly code: string; readonly exportNames: readonly string[]}
  /** `imports` has the names taken from each specifier, with `*` for all of them. */
  | {readonly format: 'module'; readonly code: string; readonly imports: Readonly<Record<string, readonly string[]>>}
  /** A file that does not compile, and that the program may never load. */
  | {readonly format: 'broken'; readonly message: string};

/** What the build hands to the tap. Paths are relative, with `/`. */
export interface BuiltProgram {
  readonly entry: string;
  readonly modules: Readonly<Record<string, BuiltModule>>;
  /** What stands in for the entry in a case that has a call. */
  readonly called?: BuiltModule;
}

export const runtimeSpecifier = 'cuegrade/runtime';

export const commonJsNames = ['exports', 'require', 'module', '__filename', '__dirname'];

/** Where an ES module gets `commonJsNames` from, since students mix the two styles. */
export const commonJsSpecifier = 'cuegrade:commonjs';

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

export function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

export function missingPackageMessage(specifier: string): string {
  return (
    `The package "${packageOf(specifier)}" is not available. ` +
    `Check its spelling, and use only the course's packages, Node's own modules (such as node:readline), ${runtimeSpecifier} and your own files.`
  );
}

/** Which of `paths` a relative specifier means, by the rules of both Node and TypeScript. */
export function resolveAmong(paths: readonly string[], importer: string, specifier: string): string | undefined {
  const target = beside(importer, specifier);
  const ownFirst = /ts$/i.test(importer) ? ['.ts', '.js'] : ['.js', '.ts'];
  const extensions = [...ownFirst, '.mjs', '.cjs', '.mts', '.cts', '.json'];
  const asTypeScript = target.replace(/js$/, 'ts');
  const candidates = [
    // A stale `helper.js` beside `helper.ts` is the compiler's output, and not the source.
    ...(ownFirst[0] === '.ts' ? [asTypeScript, target] : [target, asTypeScript]),
    ...extensions.map((extension) => target + extension),
    ...extensions.map((extension) => beside(importer, `${specifier}/index${extension}`)),
  ];
  // The wrong letter case works where most students write their programs, on macOS and Windows.
  const ignoringCase = (candidate: string) => paths.find((path) => path.toLowerCase() === candidate.toLowerCase());
  return candidates.find((candidate) => paths.includes(candidate)) ?? candidates.map(ignoringCase).find(Boolean);
}
