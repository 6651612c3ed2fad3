import {baseName, beside} from '../shared/paths.ts';
import {codeOnly, withoutComments} from '../shared/source-text.ts';

export const anySource = /\.(c|cpp|cc|cxx|c\+\+|h|hh|hpp|hxx)$/i;
export const header = /\.(h|hh|hpp|hxx)$/i;

export function hasMain(source: string): boolean {
  return /(?<![\w.:>])(?:_t)?main\s*\([^(){};]*\)\s*(?:->\s*int\s*|try\s*)?\{/.test(codeOnly(source));
}

function stem(path: string): string {
  return baseName(path).replace(/\.[^.]*$/, '');
}

const includeLine = /^([ \t]*#[ \t]*include[ \t]*)(["<])([^">\n]+)/gm;
/** A class of the student's may be called `String` or `Time`. */
const systemHeader = /^(std\w+|strings?|time|math|ctype|signal|float|complex|memory|limits|error|search)\.h$/;

/** The files among `nearby` that a name stands for: from the includer's folder if it is there, else from any. */
function filesCalled(
  name: string,
  path: string,
  nearby: readonly string[],
  key: (text: string) => string = String,
): string[] {
  const near = nearby.filter((other) => key(other) === key(beside(path, name)));
  return near.length > 0 ? near : nearby.filter((other) => key(`/${other}`).endsWith(key(`/${name}`)));
}

/** The file that a quoted name means, if it has backslashes, other capitals, or folders that an upload has lost. */
function looselyCalled(name: string, path: string, nearby: readonly string[]): string | undefined {
  const plain = name.replace(/\\+/g, '/');
  if (systemHeader.test(baseName(plain)) || filesCalled(name, path, nearby).length > 0) return undefined;
  return [plain, baseName(plain)].flatMap((each) => filesCalled(each, path, nearby, (text) => text.toLowerCase()))[0];
}

function included(path: string, source: string, nearby: readonly string[]): string[] {
  return [...withoutComments(source).matchAll(includeLine)].flatMap(
    ([, , quote, name = '']) => (quote === '"' && looselyCalled(name, path, nearby)) || filesCalled(name, path, nearby),
  );
}

/** A header in quotes that lies beside the source may be the student's to write, unless it is a well-known library's. */
export function libraryHeaders(source: string, own: readonly string[]): string[] {
  return [...withoutComments(source).matchAll(includeLine)].flatMap(([, , quote, name = '']) => {
    const isOwn = quote === '"' && name !== 'cs50.h' && own.some((path) => baseName(path) === baseName(name));
    return header.test(name) && !isOwn && !systemHeader.test(name) && name !== 'cuegrade_random.h'
      ? [baseName(name)]
      : [];
  });
}

export function withExactIncludes(source: string, path: string, nearby: readonly string[]): string {
  return source.replace(includeLine, (line, start: string, quote: string, name: string) => {
    const file = quote === '"' && looselyCalled(name, path, nearby);
    return file ? `${start}"${'../'.repeat(path.split('/').length - 1)}${file}` : line;
  });
}

/** What it includes, and the source file that is named after each such header. */
export function localImports(path: string, source: string, nearby: readonly string[]): string[] {
  const files = included(path, source, nearby);
  const stems = new Set(files.filter((file) => header.test(file)).map(stem));
  const companions = nearby.filter((file) => anySource.test(file) && !header.test(file) && stems.has(stem(file)));
  return [...new Set([...files, ...companions])].filter((file) => file !== path);
}

/** All but the other programs that lie beside the entry. */
export function programSources(sources: ReadonlyMap<string, string>, entry: string): Map<string, string> {
  return new Map([...sources].filter(([path, source]) => path === entry || !hasMain(source)));
}

export interface Units {
  /** The entry, and the files that its headers lead to. */
  readonly needed: string[];
  /** Further files with no main: helpers, or leftovers. */
  readonly others: string[];
}

/** Sorts a submission's files for the compiler. One that another file includes is not compiled again. */
export function compilationUnits(sources: ReadonlyMap<string, string>, entry: string, own: RegExp): Units {
  const paths = [...sources.keys()].sort();
  const textOf = (path: string): string => sources.get(path) ?? '';
  const startsProgram = (path: string): boolean => path !== entry && hasMain(textOf(path));
  const reached = new Set([entry]);
  for (const path of reached) {
    for (const next of localImports(path, textOf(path), paths)) if (!startsProgram(next)) reached.add(next);
  }
  const pasted = new Set([...reached].flatMap((path) => included(path, textOf(path), paths)));
  const units = paths.filter((path) => path !== entry && !header.test(path) && !pasted.has(path));
  return {
    needed: [entry, ...units.filter((path) => reached.has(path))],
    others: units.filter((path) => own.test(path) && !reached.has(path) && !startsProgram(path)),
  };
}
