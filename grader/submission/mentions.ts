/** The short quoted strings of a source file, any of which may be the name of a file that it opens. */
export function quotedStrings(source: string): string[] {
  return [...source.matchAll(/(?=["'`](?:\.\/)?([^"'`\n]{1,200})["'`])/g)].map(([, text = '']) => text.normalize());
}

/** Whether the name occurs on its own, and not as part of a longer one. */
export function mentions(source: string, name: string): boolean {
  const escaped = name.replace(/[^\p{L}\p{N}_\s-]/gu, (symbol) => `\\u{${symbol.codePointAt(0)?.toString(16)}}`);
  return new RegExp(`(?<![\\w-])${escaped}(?![\\w-])`, 'u').test(source);
}
