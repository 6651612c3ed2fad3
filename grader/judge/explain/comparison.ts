import {quote, type Reason} from '../../phrasing.ts';
import type {Tolerance} from '../../suite/model.ts';
import {markWildcards} from '../match/pattern.ts';
import {compareText} from '../match/text.ts';
import type {OutputPlace} from './output-place.ts';

/** All that a rule may look at to explain one difference. */
export interface Comparison {
  readonly expected: OutputPlace;
  readonly actual: OutputPlace;
  /** What was typed in this case. */
  readonly inputs: readonly string[];
  /** With piped input, the prompts that have piled up at the start of the line. They are not what differs. */
  readonly prompts?: string;
  readonly wildcards: boolean;
  readonly tolerance?: Tolerance;
}

/** `slip`: a fault in how things are written or read, which no random draw or calculation could have caused. */
export interface Explanation extends Reason {
  readonly kind: 'slip' | 'content';
  /** The line of output that it speaks of, where that is not the line of the difference. */
  readonly line?: number;
}

export type Rule = (comparison: Comparison) => Explanation | undefined;

export const isBlank = (text: string) => text.trim() === '';

/** The rules compare many pairs of lines, which would be slow for a megabyte printed on one. */
const longestCompared = 10_000;

/** Whether two lines say the same, format aside. */
export function saySame(
  {wildcards, tolerance}: Comparison,
  expected: string | undefined,
  actual: string | undefined,
): boolean {
  if (expected === undefined || actual === undefined || isBlank(expected) !== isBlank(actual)) return false;
  if (expected.length + actual.length > longestCompared) return expected === actual;
  const marked = wildcards ? markWildcards(expected, 'input') : expected;
  return !compareText(marked, actual, {mode: 'loose', follower: 'end', tolerance});
}

export function atLine({actual}: Comparison): string {
  return `Line ${actual.position.line}`;
}

export function atColumn(comparison: Comparison): string {
  return `${atLine(comparison)}, column ${comparison.actual.position.column}`;
}

/** A line without what varies from case to case (typed text, numbers, what follows a label), for use in a `cause`. */
export function outline(comparison: Comparison, line: string): string {
  const {inputs, expected, prompts = ''} = comparison;
  const own = line.startsWith(prompts) && !isBlank(line.slice(prompts.length)) ? line.slice(prompts.length) : line;
  let text = own.slice(0, 200).trim();
  // A wildcard at either end of a line says nothing about which line it is.
  if (comparison.wildcards) text = text.replace(/^\[\.\.\] *(?=\S)|(?<=\S) *\[\.\.\]$/g, '');
  const typed = [...new Set(inputs.slice(0, 200).map((each) => each.trim()))].filter((each) => /^.{2,40}$/.test(each));
  for (const each of typed.sort((left, right) => right.length - left.length)) {
    const literal = each.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    if (/\D/.test(each)) text = text.replace(new RegExp(`(?<![\\p{L}\\d(])${literal}(?![\\p{L}\\d])`, 'gu'), '…');
  }
  // A puzzle's blanks are data too.
  text = text
    .replace(/^\S*\?\S*$|(?<!\S)\S*_.*/, '…')
    .replace(/-?\d+(\.\d+)?/g, 'N')
    .replace(/: .*/, ':');
  if (text !== '…') return quote(text);
  const next = expected.lines.slice(expected.index + 1, expected.index + 9).find((each) => /\p{L} \p{L}/u.test(each));
  return next === undefined || next === line
    ? 'a line'
    : `the line before ${outline({...comparison, expected: {...expected, lines: []}}, next)}`;
}
