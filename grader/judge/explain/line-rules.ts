import {areAlike} from '../likeness.ts';
import {atLine, isBlank, outline, type Rule, type Scene, saySame} from './scene.ts';
import type {Spot} from './spot.ts';
import {counted, quote} from './wording.ts';

const mostLinesInBlock = 12;
const linesConfirmed = 3;

/** The next few lines with text, from the spot's own. */
function upcoming({lines, index}: Spot): string[] {
  return lines.slice(index, index + 200).filter((line) => !isBlank(line));
}

/** Whether the two go on alike for a few lines, or to their ends. One line in common could be chance. */
function continueAlike(scene: Scene, expected: readonly string[], actual: readonly string[]): boolean {
  const length = Math.min(linesConfirmed, Math.max(expected.length, actual.length));
  if (length === 0) return scene.expected.readsNext === scene.actual.readsNext;
  return Array.from({length}).every((_, index) => saySame(scene, expected[index], actual[index]));
}

const blockSizes = Array.from({length: mostLinesInBlock}, (_, index) => index + 1);

export const strayNothing: Rule = (scene) => {
  const {expected, actual} = scene;
  const word = /^\s*(None|undefined)/.exec(actual.rest.slice(0, 100))?.[1];
  if (!word || expected.line.includes(word)) return undefined;
  const without = actual.line.replace(word, '');
  const isAlone = isBlank(without) && continueAlike(scene, upcoming(expected), upcoming(actual).slice(1));
  const endsLine = !isBlank(without) && saySame(scene, expected.line, without);
  const isPrompt = actual.readsNext && actual.rest.trim() === word && isBlank(expected.rest);
  if (!isAlone && !endsLine && !isPrompt) return undefined;
  const why = isPrompt
    ? 'That is what `input(print(...))` shows: give the prompt to `input` alone.'
    : 'That is what printing the result of a function that returns nothing shows.';
  return {
    kind: 'slip',
    message: `${atLine(scene)}: a stray \`${word}\` is printed. ${why}`,
    cause: `prints a stray \`${word}\``,
  };
};

/** After `...`, the line where matching gave up is merely the one that came closest, and may be nothing like it. */
export const noSuchLine: Rule = (scene) => {
  const {expected, actual, wildcards} = scene;
  const followsAnyLines = wildcards && expected.lines[expected.index - 1] === '...';
  if (!followsAnyLines || isBlank(expected.line) || isBlank(actual.rest) || areAlike(expected.line, actual.line))
    return undefined;
  if (expected.readsNext && expected.index === expected.lines.length - 1) return undefined;
  const legend = expected.line.includes('[..]') ? ', where `[..]` is any text' : '';
  return {
    kind: 'content',
    message: `Near line ${actual.position.line}: expected a line like ${quote(expected.line.trim())}${legend}, but found none.`,
    cause: `${outline(scene, expected.line)} is missing`,
  };
};

const blankLine: Rule = (scene) => {
  const {expected, actual} = scene;
  const isBlankLine = ({line, index, lines}: Spot) => isBlank(line) && index < lines.length - 1;
  if (isBlankLine(expected) === isBlankLine(actual)) return undefined;
  const [wanted, got] = [upcoming(expected)[0], upcoming(actual)[0]];
  if (wanted !== got && !saySame(scene, wanted, got)) return undefined;
  const what = isBlankLine(actual) ? 'an extra blank line' : 'a blank line is missing';
  const where = (shown: string) => (wanted === undefined ? 'at the end' : `before ${shown}`);
  return {
    kind: 'slip',
    message: `${atLine(scene)}: ${isBlankLine(actual) ? `there is ${what}` : what} ${where(quote(wanted?.trim() ?? ''))}.`,
    cause: `${what} ${where(outline(scene, wanted ?? ''))}`,
  };
};

const swappedLines: Rule = (scene) => {
  const [[first = '', second, ...wanted], [one, two, ...got]] = [upcoming(scene.expected), upcoming(scene.actual)];
  if (saySame(scene, first, one) || !saySame(scene, first, two) || !saySame(scene, second, one)) return undefined;
  if (wanted.length + got.length > 0 && !saySame(scene, wanted[0], got[0])) return undefined;
  return {
    kind: 'content',
    message: `${atLine(scene)}: two lines are swapped. ${quote(first.trim())} should come before ${quote(second?.trim() ?? '')}.`,
    cause: `${outline(scene, first)} is swapped with the next line`,
  };
};

const missingLines: Rule = (scene) => {
  const [wanted, got] = [upcoming(scene.expected), upcoming(scene.actual)];
  const [first] = wanted;
  if (first === undefined || saySame(scene, first, got[0])) return undefined;
  const count = blockSizes.find((size) => size <= wanted.length && continueAlike(scene, wanted.slice(size), got));
  if (!count) return undefined;
  const shown = quote(first.trim());
  const what = count === 1 ? `the line ${shown} is missing here` : `${count} lines are missing, starting with ${shown}`;
  return {kind: 'content', message: `${atLine(scene)}: ${what}.`, cause: `${outline(scene, first)} is missing`};
};

const extraLines: Rule = (scene) => {
  const [wanted, got] = [upcoming(scene.expected), upcoming(scene.actual)];
  const [first] = got;
  if (first === undefined || saySame(scene, wanted[0], first)) return undefined;
  const count = blockSizes.find((size) => size <= got.length && continueAlike(scene, wanted, got.slice(size)));
  const shown = quote(first.trim());
  const text = outline(scene, first);
  const cause = text.startsWith('`') ? `an extra line ${text}` : 'an extra line';
  if (wanted.length === 0 && !scene.expected.readsNext) {
    return {
      kind: 'content',
      message: `${atLine(scene)}: the output should end here, but it goes on with ${shown}.`,
      cause,
    };
  }
  if (!count) return undefined;
  const what =
    count === 1 ? `${shown} is an extra line` : `there are ${counted(count, 'extra line')}, starting with ${shown}`;
  return {kind: 'content', message: `${atLine(scene)}: ${what}.`, cause};
};

/** Differences of whole lines. */
export const lineRules: readonly Rule[] = [blankLine, swappedLines, missingLines, extraLines];
