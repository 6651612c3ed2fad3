import {diffArrays} from 'diff';
import {escapeCharacter, revealed} from './visible.ts';

/** A piece of a line, already made visible. In a `changed` piece a space is `·`, a tab `→` and a line break `⏎`. */
export interface LineSpan {
  readonly kind: 'plain' | 'input' | 'changed';
  readonly text: string;
}

const longestMarkedLine = 2000;
const longestWord = 24;
const mostEdits = 60;

export function changedSpan(text: string): LineSpan {
  const shown = revealed(text.replaceAll(' ', '·').replaceAll('\t', '→').replaceAll('\n', '⏎'));
  return {kind: 'changed', text: shown.replace(/\p{Default_Ignorable_Code_Point}/gu, escapeCharacter)};
}

/** A transcript's line, cut into what was printed and the `<<input>>` that ends it, if any. */
export function splitInput(line: string): [output: string, input: string] {
  const opening = line.endsWith('>>') ? line.lastIndexOf('<<') : -1;
  return opening < 0 ? [line, ''] : [line.slice(0, opening), line.slice(opening)];
}

function span(kind: 'plain' | 'input', text: string): LineSpan[] {
  return text === '' ? [] : [{kind, text: revealed(text)}];
}

export function plainSpans(line: string): LineSpan[] {
  const [output, input] = splitInput(line);
  return [...span('plain', output), ...span('input', input)];
}

/** Numbers and escaped bytes stay whole, as half of one marked would mislead. */
function tokens(text: string): string[] {
  return text.match(/\\x[0-9A-F]{2}|\d+(?:\.\d+)?|[\p{L}\p{M}]+|./gsu) ?? [];
}

type SidedText = {readonly side: 'both' | 'expected' | 'actual'; readonly text: string};

function pieces(expected: string[], actual: string[], maxEditLength: number): SidedText[] | undefined {
  return diffArrays(expected, actual, {maxEditLength})?.map(({added, removed, value}) => ({
    side: added ? 'actual' : removed ? 'expected' : 'both',
    text: value.join(''),
  }));
}

/** Finds what differs between two lines: word by word, and letter by letter inside a word that is nearly right. */
function changes(expected: string, actual: string): SidedText[] {
  const isShort = expected.length + actual.length <= 2 * longestMarkedLine;
  const byWords = (isShort && pieces(tokens(expected), tokens(actual), mostEdits)) || [
    {side: 'expected', text: expected},
    {side: 'actual', text: actual},
  ];
  const refined: SidedText[] = [];
  for (const piece of byWords) {
    const last = refined.at(-1);
    const isWordPair =
      last?.side === 'expected' && piece.side === 'actual' && /^\p{L}{6,}$/u.test(last.text + piece.text);
    const byLetters = isWordPair && pieces([...last.text], [...piece.text], 2);
    if (byLetters) refined.splice(-1, 1, ...byLetters);
    else refined.push(piece);
  }
  return refined;
}

/** Dots between words that are marked anyway would only be harder to read. */
function changedWords(text: string): LineSpan {
  const words = text.split(/(?<=\S) (?=\S)/).map((word) => changedSpan(word).text);
  return {kind: 'changed', text: words.join(' ')};
}

function spansOf(side: 'expected' | 'actual', agreed: string, all: readonly SidedText[], input: string): LineSpan[] {
  const own = all.filter((piece) => piece.text !== '' && (piece.side === side || piece.side === 'both'));
  const spans = own.flatMap((piece) => (piece.side === 'both' ? span('plain', piece.text) : changedWords(piece.text)));
  return [...span('plain', agreed), ...spans, ...span('input', input)];
}

/** Splits a line at `column`, or at the start of the word or number that reaches it. */
function cutAt(line: string, column: number): [agreed: string, rest: string] {
  const before = [...line].slice(0, column - 1).join('');
  const word = /(?:[\p{L}\p{M}]+|\d+(?:\.\d*)?)$/u.exec(before.slice(-longestWord))?.[0] ?? '';
  const start = before.length - (word.length < longestWord ? word.length : 0);
  return [line.slice(0, start), line.slice(start)];
}

/**
 * Two lines with their differing characters marked. Nothing is marked before the given columns, since the judge
 * accepted that part, whatever wildcards or spacing it holds.
 */
export function markedPair(
  expected: string,
  actual: string,
  columns = {expected: 1, actual: 1},
): [LineSpan[], LineSpan[]] {
  const [[wanted, wantedInput], [got, gotInput]] = [splitInput(expected), splitInput(actual)];
  const [[wantedStart, wantedRest], [gotStart, gotRest]] = [
    cutAt(wanted, columns.expected),
    cutAt(got, columns.actual),
  ];
  const all = changes(wantedRest, gotRest);
  return [spansOf('expected', wantedStart, all, wantedInput), spansOf('actual', gotStart, all, gotInput)];
}
