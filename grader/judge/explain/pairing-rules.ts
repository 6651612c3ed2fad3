import {quote} from '../../phrasing.ts';
import {type Comparison, isBlank, outline, type Rule, saySame} from './comparison.ts';
import type {OutputPlace} from './output-place.ts';

/*
 * A difference is found with line breaks ignored, so its two places may lie on lines that do not belong together. What is
 * here goes back to the lines that do.
 */

const lineNumber = ({position, index}: OutputPlace, row: number) => position.line - index + row;
const wordsOf = (text: string) => text.split(/\s+/).filter(Boolean);

/** Output that ends with no line break has still finished its last line, if the other side has gone on to the next. */
export function withLastLinesEnded(comparison: Comparison): Comparison {
  const ended = (place: OutputPlace, other: OutputPlace): OutputPlace => {
    const {readsNext, rest, line, lines, index, position} = place;
    if (readsNext || !isBlank(rest) || isBlank(line) || other.index === 0) return place;
    if (!isBlank(other.line.slice(0, other.offset)) || isBlank(other.rest)) return place;
    const next = {position: {line: position.line + 1, column: 1}, index: index + 1, line: '', offset: 0, rest: ''};
    return {...place, ...next, lines: [...lines.slice(0, index + 1), '']};
  };
  const {expected, actual} = comparison;
  return {...comparison, expected: ended(expected, actual), actual: ended(actual, expected)};
}

/** The first row in which the two sides say different things, where rows can be matched one to one. */
function firstOtherRow(comparison: Comparison): number | undefined {
  const {expected, actual, wildcards} = comparison;
  const lines = expected.lines.slice(0, expected.index + 1);
  if (wildcards && lines.includes('...')) return undefined;
  const row = lines.findIndex((line, at) => line !== actual.lines[at] && !saySame(comparison, line, actual.lines[at]));
  return row < 0 ? undefined : row;
}

const emptyLine: Rule = (comparison) => {
  const {expected, actual} = comparison;
  const row = expected.index;
  const isEmpty = row < actual.lines.length - 1 && isBlank(actual.lines[row] ?? '');
  const isPrompt = expected.readsNext && row === expected.lines.length - 1;
  if (!isEmpty || isPrompt || isBlank(expected.line) || firstOtherRow(comparison) !== row) return undefined;
  const [wanted, got] = [expected.lines[row + 1] ?? '', actual.lines[row + 1] ?? ''];
  // The empty line may be the one that is due next, or be extra.
  const isDueNext = isBlank(wanted) && row + 2 < expected.lines.length;
  const goesOnRight = saySame(comparison, wanted, got) && !saySame(comparison, expected.line, got);
  const endsHere = !actual.readsNext && actual.lines.slice(row).every(isBlank);
  if (isDueNext || !(goesOnRight || endsHere)) return undefined;
  return {
    kind: 'content',
    message: `Line ${lineNumber(actual, row)} is empty; it should be ${quote(expected.line.trim())}.`,
    cause: `an empty line in place of ${outline(comparison, expected.line)}`,
  };
};

/** A line with too few or too many words, which shows only later because the next line starts with the same ones. */
const unevenLine: Rule = (comparison) => {
  const {expected, actual} = comparison;
  const row = firstOtherRow(comparison);
  if (row === undefined || (row === expected.index && row === actual.index)) return undefined;
  const [wanted, got] = [expected.lines[row] ?? '', actual.lines[row] ?? ''];
  const [wantedWords, gotWords] = [wordsOf(wanted), wordsOf(got)];
  const shared = Math.min(wantedWords.length, gotWords.length);
  const start = (words: readonly string[]) => words.slice(0, shared).join(' ');
  if (shared === 0 || !saySame(comparison, start(wantedWords), start(gotWords))) return undefined;
  const areEqualIn = (count: (lines: readonly string[]) => number) => count(expected.lines) === count(actual.lines);
  const keepsRows =
    saySame(comparison, expected.lines[row + 1], actual.lines[row + 1]) ||
    (areEqualIn((lines) => lines.filter((line) => !isBlank(line)).length) &&
      !areEqualIn((lines) => wordsOf(lines.join(' ')).length));
  if (!keepsRows) return undefined;
  const what = gotWords.length === shared ? 'ends early' : 'goes on too long';
  const [line, focus] = [lineNumber(actual, row), start(gotWords).length];
  return {
    kind: 'content',
    message: `Line ${line} ${what}: expected ${quote(wanted, focus)} but got ${quote(got, focus)}.`,
    cause: `${outline(comparison, wanted)} ${what}`,
    line,
  };
};

export const pairingRules: readonly Rule[] = [emptyLine, unevenLine];
