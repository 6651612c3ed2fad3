import {canonical, ignoresLineBreaks, isGap, rawOffset} from './canonical.ts';
import {compareAsKattis, isKattisMode, nearestMode} from './kattis.ts';
import {type FurthestMatch, match} from './match.ts';
import {compile, hasHoles, type Rules} from './pattern.ts';
import {promptOf} from './turns.ts';

/** Offsets into the two texts as given. */
export interface TextDifference {
  readonly expected: number;
  readonly actual: number;
  /** Nothing in the actual text is wrong: it only stops short. */
  readonly stopsShort: boolean;
}

function afterGap(text: string, from: number, {mode}: Rules): number {
  let at = from;
  while (isGap(text[at], mode)) at += 1;
  return at;
}

function gapBefore(text: string, from: number, {mode}: Rules): number {
  let at = from;
  while (isGap(text[at - 1], mode)) at -= 1;
  return at;
}

/** When one text has ended and the other goes on with another line, the difference is on that line. */
function nextContent(text: string, from: number, rules: Rules): number | undefined {
  const at = afterGap(text, from, rules);
  if (at === from || at === text.length) return undefined;
  const lineStart = text.lastIndexOf('\n', at) + 1;
  if (lineStart <= from) return undefined;
  return ignoresLineBreaks(rules.mode) ? at : lineStart;
}

function settle(expected: string, actual: string, offsets: [number, number], rules: Rules): [number, number] {
  let [left, right] = offsets;
  if (rules.mode !== 'exact') {
    const [leftEnd, rightEnd] = [afterGap(expected, left, rules), afterGap(actual, right, rules)];
    const endsInPrompt = rules.follower === 'input' && promptOf(expected).trim() !== '';
    const moreActual = leftEnd === expected.length && !endsInPrompt ? nextContent(actual, right, rules) : undefined;
    if (moreActual !== undefined) return [leftEnd, moreActual];
    const moreExpected = rightEnd === actual.length ? nextContent(expected, left, rules) : undefined;
    if (moreExpected !== undefined) return [moreExpected, rightEnd];
  }
  if (ignoresLineBreaks(rules.mode) && isGap(expected[left - 1], rules.mode) && isGap(actual[right - 1], rules.mode)) {
    // If only one side has moved on to a new line, the fault is a word too many or too few at the end of the last.
    const [leftGap, rightGap] = [gapBefore(expected, left, rules), gapBefore(actual, right, rules)];
    const onNewLine = [expected.slice(leftGap, left).includes('\n'), actual.slice(rightGap, right).includes('\n')];
    if (onNewLine[0] !== onNewLine[1] && leftGap > 0 && rightGap > 0) [left, right] = [leftGap, rightGap];
  }
  while (expected[left] === actual[right] && isGap(expected[left], rules.mode)) [left, right] = [left + 1, right + 1];
  // Two emoji often share their first half.
  const splitsPair = (text: string, at: number) => (text.codePointAt(at - 1) ?? 0) > 0xffff;
  return [left - Number(splitsPair(expected, left)), right - Number(splitsPair(actual, right))];
}

/** Enough characters past a difference that a number or a gap cut short there cannot have caused it. */
const margin = 2000;

/** Runaway output nearly always goes wrong at its start, and then the rest need not be made canonical. */
function firstStop(expected: string, actual: string, rules: Rules): FurthestMatch | undefined {
  const atoms = compile(expected, rules);
  const headLength = 2 * (expected.length + margin);
  if (actual.length > 2 * headLength && !hasHoles(expected)) {
    const head = canonical(actual.slice(0, headLength), rules.mode, rules.follower);
    const stop = match(atoms, head, rules);
    if (stop && stop.actual + margin < head.text.length) return stop;
  }
  return match(atoms, canonical(actual, rules.mode, rules.follower), rules);
}

/** Compares one unbroken stretch of output with expected text whose holes are marked. Undefined if they match. */
export function compareText(expected: string, actual: string, rules: Rules): TextDifference | undefined {
  if (expected === actual && !hasHoles(expected)) return undefined;
  const {mode, follower} = rules;
  if (isKattisMode(mode)) {
    if (hasHoles(expected)) return compareText(expected, actual, {...rules, mode: nearestMode(mode)});
    const found = compareAsKattis(expected, actual, mode, rules.tolerance);
    if (!found) return undefined;
    const [left, right] = settle(expected, actual, [found.expected, found.actual], {...rules, mode: nearestMode(mode)});
    return {...found, expected: left, actual: right};
  }
  const stop = firstStop(expected, actual, rules);
  if (!stop) return undefined;
  const wanted = rawOffset(expected, mode, follower, stop.expected);
  const got = rawOffset(actual, mode, follower, stop.actual);
  // A finished `Total: 1` is not the start of `Total: 12`, though the two look so once the line break is dropped.
  const endedWord = got < actual.length && afterGap(actual, got, rules) === actual.length;
  const cutWord = endedWord && /^[\p{L}\p{N}]{2}$/u.test(expected.slice(Math.max(wanted - 1, 0), wanted + 1));
  const [left, right] = settle(expected, actual, [wanted, got], rules);
  return {expected: left, actual: right, stopsShort: stop.ranOut && !cutWord};
}
