import type {Run} from '../../run/events.ts';
import type {Case, CompareMode} from '../../suite/model.ts';
import {holes, type Rules} from './pattern.ts';
import {compareText, type TextDifference} from './text.ts';
import {beforeFreePrompt, expectedTurns, ranPastPartial, type Turns, withoutPrompt} from './turns.ts';

/** A place where a run parts from its case: offsets into output number `turn` of each side. */
export interface Mismatch extends TextDifference {
  readonly turn: number;
  readonly wanted: Turns;
  readonly got: Turns;
}

/** Text that is right as it stands, but is followed by input on one side only. */
function atEnds(expected: string, actual: string): TextDifference {
  return {expected: expected.length, actual: actual.length, stopsShort: true};
}

function compareBeforeInput(expected: string, actual: string, rules: Rules, {prompts}: Case) {
  const whole = compareText(expected, actual, rules);
  if (!whole || prompts === 'compared') return whole;
  // What reads as a prompt may be a last line of output, which the program follows with a prompt of its own.
  if (expected.endsWith('\n') && !compareText(expected, withoutPrompt(actual), rules)) return undefined;
  const body = beforeFreePrompt(expected);
  const difference = compareText(body, withoutPrompt(actual), rules);
  // A prompt made by `print` or `println` has a line of its own.
  const mayHaveOwnLine = difference && body !== expected && actual.endsWith('\n');
  return mayHaveOwnLine && !compareText(body, withoutPrompt(actual.slice(0, -1)), rules) ? undefined : difference;
}

/**
 * The text after a partial case's last input. Its final line break may be one that YAML put after the prompt, or the
 * author may have left the prompt out. With no text at all, the author has said nothing about what comes.
 */
function compareBeforeStop(expected: string, actual: string, rules: Rules, testCase: Case) {
  if (
    expected === '' ||
    (expected.endsWith(holes.lines) && !compareText(expected, actual, {...rules, follower: 'end'}))
  ) {
    return undefined;
  }
  const asWritten = compareBeforeInput(expected, actual, rules, testCase);
  if (!asWritten || !expected.endsWith('\n')) return asWritten;
  const unended = expected.replace(/\r?\n$/, '');
  // Only a last line that ends in a space is surely a prompt, and so may be free.
  const isPrompt = unended.endsWith(' ');
  const looksLikePrompt = isPrompt || /[:?>]$/.test(unended);
  const asPrompt = looksLikePrompt
    ? compareBeforeInput(unended, actual, rules, testCase)
    : compareText(unended, actual, rules);
  if (!asPrompt || isPrompt) return asPrompt;
  const asLine = compareText(expected, withoutPrompt(actual), rules);
  return asLine && (asLine.actual > asPrompt.actual ? asLine : asPrompt);
}

function compareLast(expected: string, actual: string, rules: Rules, testCase: Case, run: Run) {
  if (ranPastPartial(testCase, run)) {
    const start = expected.replace(/\r?\n$/, '');
    const asLine = compareText(expected + holes.lines, actual, rules);
    // More may follow a prompt on its own line, but `70` must not pass for `7`.
    const difference = /[\p{L}\p{N}]$/u.test(start)
      ? asLine
      : asLine && compareText(start + holes.lines, actual, rules);
    return difference && {...difference, expected: Math.min(difference.expected, expected.length)};
  }
  if (!testCase.partial) return compareText(expected, actual, rules);
  return compareBeforeStop(expected, actual, {...rules, follower: 'input'}, testCase);
}

/** The first difference in each turn that has one, as far as the run got. The ending is not looked at. */
export function* mismatchesOf(testCase: Case, run: Run, got: Turns, mode: CompareMode): Generator<Mismatch, undefined> {
  const wanted = expectedTurns(testCase, run, mode);
  if (!wanted) return;
  const {tolerance} = testCase;
  for (const [turn, expected] of wanted.outputs.slice(0, got.outputs.length).entries()) {
    const actual = got.outputs[turn] ?? '';
    const [shouldRead, didRead] = [turn < wanted.inputs.length, turn < got.inputs.length];
    const rules: Rules = {mode, tolerance, follower: shouldRead ? 'input' : 'end'};
    let difference = shouldRead
      ? compareBeforeInput(expected, actual, rules, testCase)
      : compareLast(expected, actual, rules, testCase, run);
    if (shouldRead && !didRead) {
      // The last line of a program that went no further is not a prompt, free or otherwise.
      difference = difference ? compareText(expected, actual, rules) : undefined;
    }
    if (shouldRead !== didRead) difference ??= atEnds(expected, actual);
    if (!difference) continue;
    const stopsShort = difference.stopsShort && !didRead;
    yield {expected: difference.expected, actual: difference.actual, stopsShort, turn, wanted, got};
  }
}

/** Undefined if the output, and each place where input was read, are right under `mode`. */
export function compareDialog(testCase: Case, run: Run, got: Turns, mode: CompareMode): Mismatch | undefined {
  return mismatchesOf(testCase, run, got, mode).next().value;
}
