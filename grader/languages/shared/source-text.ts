import type {Files} from '../../files.ts';

const commentOrLiteral =
  /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;

/** C, C++ or Java source with its comments blanked. */
export function withoutComments(source: string): string {
  return source.replace(commentOrLiteral, (text) => (text.startsWith('/') ? ' ' : text));
}

/** C, C++ or Java source with its comments and literals blanked. */
export function codeOnly(source: string): string {
  return source.replace(commentOrLiteral, ' ');
}

/** Blanks comments and literals, and keeps all other text at its offset and on its line. */
export function outlineOf(source: string): string {
  return source.replace(commentOrLiteral, (text) => text.replace(/[^\n]/g, text.startsWith('/') ? ' ' : '"'));
}

export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split('\n').length;
}

/** The text of each file whose path matches. */
export function sourcesIn(files: Files, path: RegExp): Map<string, string> {
  const decoder = new TextDecoder();
  return new Map([...files].filter(([name]) => path.test(name)).map(([name, data]) => [name, decoder.decode(data)]));
}
