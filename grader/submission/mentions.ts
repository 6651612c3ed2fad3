/** Enough for any program written by hand. Generated data that poses as source is not searched to its end. */
const searchedLength = 1024 * 1024;

/** The short quoted strings of a source file, any of which may be the name of a file that it opens. */
export function quotedStrings(source: string): string[] {
  const found = new Set<string>();
  // Every quote is tried as an opening one, so an apostrophe in a comment cannot put the rest out of step.
  const quoted = /["'`](?=(?:\.\/)?([^"'`\n]{1,200})["'`])/g;
  for (const [, text = ''] of source.slice(0, searchedLength).matchAll(quoted)) found.add(text.normalize());
  return [...found];
}

/** Whether the name occurs on its own, and not as part of a longer one. */
export function mentions(source: string, name: string): boolean {
  const escaped = name.replace(/[^\p{L}\p{N}_\s-]/gu, (symbol) => `\\u{${symbol.codePointAt(0)?.toString(16)}}`);
  return new RegExp(`(?<![\\w-])${escaped}(?![\\w-])`, 'u').test(source.slice(0, searchedLength));
}
