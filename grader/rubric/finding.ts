import type {CodePlace} from '../source/nodes.ts';

/** What a rule makes of a program. */
export interface RuleVerdict {
  readonly met: boolean;
  readonly message: string;
  readonly lines: readonly CodePlace[];
}

const mostListed = 6;

/** `a`, `a and b`, `a, b and c`; a long list ends in a count. */
export function listed(items: readonly string[]): string {
  const extra = items.length - mostListed;
  const shown = extra > 1 ? [...items.slice(0, mostListed), `${extra} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** A name from a student's source, which may be of any length. */
export function code(name: string): string {
  return `\`${name.length > 60 ? `${name.slice(0, 60)}…` : name}\``;
}

/** Names the file only where the program has several. */
export function where(place: CodePlace, files: readonly unknown[]): string {
  return files.length > 1 ? `line ${place.line} of ${place.file}` : `line ${place.line}`;
}

/** What a finding cites when the fault is that something is absent. */
export function topOf(files: readonly {readonly path: string}[]): CodePlace[] {
  return files.slice(0, 1).map(({path}) => ({file: path, line: 1}));
}
