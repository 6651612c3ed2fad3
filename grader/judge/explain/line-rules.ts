import {counted, quote} from '../../phrasing.ts';
import {areAlike} from '../likeness.ts';
import {atLine, type Comparison, isBlank, outline, type Rule, saySame} from './comparison.ts';
import type {OutputPlace} from './output-place.ts';

const mostLinesInBlock = 12;
const linesConfirmed = 3;

/** The next few lines with text, from the place's own. */
function upcoming({lines, index}: OutputPlace): string[] {
  return lines.slice(index, index + 200).filter((line) => !isBlank(line));
}

/** Whether the two go on alike for a few lines, or to their ends. One line in common could be chance. */
function continueAlike(comparison: Comparison, expected: readonly string[], actual: readonly string[]): boolean {
  const length = Math.min(linesConfirmed, Math.max(expected.length, actual.length));
  if (length === 0) return comparison.expected.readsNext === comparison.actual.readsNext;
  return Array.from({length}).every((_, index) => saySame(comparison, expected[index], actual[index]));
}

const blockSizes = Array.from({length: mostLinesInBlock}, (_, index) => index + 1);

export const strayNothing: Rule = (comparison) => {
  const {expected, actual} = comparison;
  const word = /^\s*(None|undefined)/.exec(actual.rest.slice(0, 100))?.[1];
  if (!word || expected.line.includes(word)) return undefined;
  const without = actual.line.replace(word, '');
  const isAlone = isBlank(without) && continueAlike(comparison, upcoming(expected), upcoming(actual).slice(1));
  const endsLine = !isBlank(without) && saySame(comparison, expected.line, without);
  const isPrompt = actual.readsNext && actual.rest.trim() === word && isBlank(expected.rest);
  if (!isAlone && !endsLine && !isPrompt) return undefined;
  const why = isPrompt
    ? 'That is what `input(print(...))` shows: give the prompt to `input` alone.'
    : 'That is what printing the result of a function that returns nothing shows.';
  return {
    kind: 'slip',
    message: `${atLine(comparison)}: a stray \`${word}\` is printed. ${why}`,
    cause: `prints a stray \`${word}\``,
  };
};

/** After `...`, the line where matching gave up is merely the one that came closest, and may be nothing like it. */
export const noSuchLine: Rule = (comparison) => {
  const {expected, actual, wildcards} = comparison;
  const followsAnyLines = wildcards && expected.lines[expected.index - 1] === '...';
  if (!followsAnyLines || isBlank(expected.line) || isBlank(actual.rest) || areAlike(expected.line, actual.line))
    return undefined;
  if (expected.readsNext && expected.index === expected.lines.length - 1) return undefined;
  const legend = expected.line.includes('[..]') ? ', where `[..]` is any text' : '';
  return {
    kind: 'content',
    message: `Near line ${actual.position.line}: expected a line like ${quote(expected.line.trim())}${legend}, but found none.`,
    cause: `${outline(comparison, expected.line)} is missing`,
  };
};

const blankLine: Rule = (comparison) => {
  const {expected, actual} = comparison;
  const isBlankLine = ({line, index, lines}: OutputPlace) => isBlank(line) && index < lines.length - 1;
  if (isBlankLine(expected) === isBlankLine(actual)) return undefined;
  const [wanted, got] = [upcoming(expected)[0], upcoming(actual)[0]];
  if (wanted !== got && !saySame(comparison, wanted, got)) return undefined;
  const what = isBlankLine(actual) ? 'an extra blank line' : 'a blank line is missing';
  const where = (shown: string) => (wanted === undefined ? 'at the end' : `before ${shown}`);
  return {
    kind: 'slip',
    message: `${atLine(comparison)}: ${isBlankLine(actual) ? `there is ${what}` : what} ${where(quote(wanted?.trim() ?? ''))}.`,
    cause: `${what} ${where(outline(comparison, wanted ?? ''))}`,
  };
};

const swappedLines: Rule = (comparison) => {
  const [[first = '', second, ...wanted], [one, two, ...got]] = [
    upcoming(comparison.expected),
    upcoming(comparison.actual),
  ];
  if (saySame(comparison, first, one) || !saySame(comparison, first, two) || !saySame(comparison, second, one))
    return undefined;
  if (wanted.length + got.length > 0 && !saySame(comparison, wanted[0], got[0])) return undefined;
  return {
    kind: 'content',
    message: `${atLine(comparison)}: two lines are swapped. ${quote(first.trim())} should come before ${quote(second?.trim() ?? '')}.`,
    cause: `${outline(comparison, first)} is swapped with the next line`,
  };
};

const missingLines: Rule = (comparison) => {
  const [wanted, got] = [upcoming(comparison.expected), upcoming(comparison.actual)];
  const [first] = wanted;
  if (first === undefined || saySame(comparison, first, got[0])) return undefined;
  const count = blockSizes.find((size) => size <= wanted.length && continueAlike(comparison, wanted.slice(size), got));
  if (!count) return undefined;
  const shown = quote(first.trim());
  const what = count === 1 ? `the line ${shown} is missing here` : `${count} lines are missing, starting with ${shown}`;
  return {
    kind: 'content',
    message: `${atLine(comparison)}: ${what}.`,
    cause: `${outline(comparison, first)} is missing`,
  };
};

const extraLines: Rule = (comparison) => {
  const [wanted, got] = [upcoming(comparison.expected), upcoming(comparison.actual)];
  const [first] = got;
  if (first === undefined || saySame(comparison, wanted[0], first)) return undefined;
  const count = blockSizes.find((size) => size <= got.length && continueAlike(comparison, wanted, got.slice(size)));
  const shown = quote(first.trim());
  const text = outline(comparison, first);
  const cause = text.startsWith('`') ? `an extra line ${text}` : 'an extra line';
  if (wanted.length === 0 && !comparison.expected.readsNext) {
    return {
      kind: 'content',
      message: `${atLine(comparison)}: the output should end here, but it goes on with ${shown}.`,
      cause,
    };
  }
  if (!count) return undefined;
  const what =
    count === 1 ? `${shown} is an extra line` : `there are ${counted(count, 'extra line')}, starting with ${shown}`;
  return {kind: 'content', message: `${atLine(comparison)}: ${what}.`, cause};
};

/** Differences of whole lines. */
export const lineRules: readonly Rule[] = [blankLine, swappedLines, missingLines, extraLines];
