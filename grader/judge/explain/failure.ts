import {counted, quote, type Reason} from '../../phrasing.ts';
import type {Run} from '../../run/events.ts';
import {linesGiven, takesTurns} from '../../suite/input.ts';
import type {Case} from '../../suite/model.ts';
import {toldOfCall} from '../checks/call.ts';
import {explainDraws} from '../draws/explain.ts';
import type {PlacedDraw} from '../draws/log.ts';
import type {Mismatch} from '../match/dialog.ts';
import {hasHoles} from '../match/pattern.ts';
import {expectedTurns, promptOf, ranPastPartial, turnsOf} from '../match/turns.ts';
import {lastPrompt, type Verdict} from '../verdict.ts';
import {atLine, type Comparison, isBlank, outline} from './comparison.ts';
import {explainEnding} from './ending.ts';
import {inputBehind} from './input-behind.ts';
import {differingNumbers} from './number-rules.ts';
import {type OutputPlace, placeIn} from './output-place.ts';
import {describeRefusal, refusalIn} from './refusal.ts';
import {explainText} from './text.ts';

/** The start of a piped run's line, up to its last read before the place. With no tap, punctuation has to tell. */
function promptsBefore({outputBeforeReads}: Run, {line, offset}: OutputPlace, offsetInOutput: number): string {
  const lineStart = offsetInOutput - offset;
  const read = outputBeforeReads?.findLast((each) => each <= offsetInOutput) ?? 0;
  if (outputBeforeReads) return line.slice(0, Math.max(0, read - lineStart));
  const ends = [...line.slice(0, Math.min(offset, 1000)).matchAll(/[:?>] +/g)].map(
    ({0: sign, index}) => index + sign.length,
  );
  return line.slice(0, ends.findLast((end) => /^\p{L}{2,}[ :]/u.test(line.slice(end, end + 100))) ?? 0);
}

export function comparisonOf(testCase: Case, run: Run, {wanted, got, turn, ...offsets}: Mismatch): Comparison {
  const [expected, actual] = [
    placeIn(wanted, turn, offsets.expected, 'expected'),
    placeIn(got, turn, offsets.actual, 'actual'),
  ];
  const {driver} = testCase;
  const isStoppedAtRequest = testCase.partial && !ranPastPartial(testCase, run);
  const wasRefused = run.ending.kind === 'wants-input' && !run.sawEndOfInput;
  return {
    expected: {...expected, readsNext: expected.readsNext || isStoppedAtRequest},
    actual: {...actual, readsNext: actual.readsNext || wasRefused},
    inputs: takesTurns(testCase) ? wanted.inputs : linesGiven(driver),
    ...(!takesTurns(testCase) && {prompts: promptsBefore(run, actual, offsets.actual)}),
    wildcards: testCase.wildcards,
    tolerance: testCase.tolerance,
  };
}

/** For a program that turned down valid input at this difference. */
function explainRefusal(comparison: Comparison, {wanted, got, turn}: Mismatch): Reason | undefined {
  const reads = {shouldRead: comparison.expected.readsNext, didRead: comparison.actual.readsNext};
  const input = got.inputs[turn - 1];
  if (input === undefined || refusalIn(wanted, got, turn, reads) !== 'refused') return undefined;
  const prompt = promptOf(got.outputs[turn]?.trimEnd() ?? '');
  return {
    message: `${atLine(comparison)}: ${describeRefusal('refused', input)}`,
    cause: `refuses valid input at ${outline(comparison, prompt)}`,
  };
}

/** `first` is the first difference under the case's mode, and `grave` the first that is more than format. */
function explainOutput(
  testCase: Case,
  run: Run,
  first: Mismatch,
  grave?: Mismatch,
  draws?: readonly PlacedDraw[],
): Reason {
  const firstComparison = comparisonOf(testCase, run, first);
  if (!grave) return explainText(firstComparison);
  const graveComparison = comparisonOf(testCase, run, grave);
  const text = explainText(graveComparison);
  const refusal = text.kind === 'content' ? explainRefusal(graveComparison, grave) : undefined;
  if (refusal) return refusal;
  const explanation =
    text.kind === 'content' && draws
      ? explainDraws(run, grave, draws, testCase.seed, differingNumbers(graveComparison))
      : undefined;
  const found = explanation ? `${text.message} ${explanation.message}` : text.message;
  const message = found + (explanation?.kind === 'parted' ? '' : inputBehind(grave.got, grave.turn));
  const cause = explanation?.kind === 'parted' ? explanation.cause : text.cause;
  const earlier =
    firstComparison.actual.position.line < (text.line ?? graveComparison.actual.position.line)
      ? explainText(firstComparison)
      : undefined;
  if (earlier?.kind !== 'slip') return {message, cause};
  const link = text.kind === 'content' ? ' A later difference is more than format.' : '';
  return {message: `${earlier.message}${link} ${message}`, cause};
}

/** What else happened in a run whose output had already gone wrong. */
function sequel(testCase: Case, run: Run): string {
  const ending = explainEnding(testCase, run);
  const isExpected = testCase.partial && (run.ending.kind === 'wants-input' || ranPastPartial(testCase, run));
  // A game that has gone its own way is bound to ask for input that the case lacks.
  if (ending)
    return isExpected || run.ending.kind === 'wants-input' ? '' : ` After that, the program ${ending.message}`;
  return run.unreadLines > 0 ? ` The program ended with ${counted(run.unreadLines, 'line')} of input unread.` : '';
}

/** For a program that printed all that it should, and then asked again. */
function properEnd(testCase: Case, run: Run, {looseMismatch}: Verdict): string {
  if (run.ending.kind !== 'wants-input' || run.sawEndOfInput) return '';
  const last = expectedTurns(testCase, run)?.outputs.at(-1) ?? '';
  const line = promptOf(last.trimEnd()).trim();
  const isComplete = !looseMismatch || looseMismatch.expected >= last.length;
  return isComplete && line && !hasHoles(line) ? ` It should have ended after ${quote(line)}.` : '';
}

export function explainFailure(testCase: Case, run: Run, verdict: Verdict, draws?: readonly PlacedDraw[]): Reason {
  const {status, mismatch, looseMismatch, unmet} = verdict;
  if (unmet?.status === 'not-graded' || (unmet && run.call?.outcome)) return unmet;
  if (unmet && run.test) return unmet;
  const isAboutOutput = status === 'wrong' || status === 'format';
  // With no echo of the input to end them, a piped run's prompts pile up on one line.
  const prompt = run.sawEndOfInput || !takesTurns(testCase) ? '' : lastPrompt(turnsOf(run.events));
  const ending = isAboutOutput ? undefined : explainEnding(testCase, run, prompt);
  if (ending) {
    const refusal =
      status === 'input-exhausted' && looseMismatch?.expected === 0
        ? explainRefusal(comparisonOf(testCase, run, looseMismatch), looseMismatch)
        : undefined;
    if (refusal && !isBlank(looseMismatch?.wanted.outputs[looseMismatch.turn] ?? '')) return refusal;
    const turns = turnsOf(run.events);
    const input = inputBehind(turns, turns.inputs.length);
    // The diff opens at an earlier slip in format, so the message has to account for it.
    const earlier = mismatch && !mismatch.stopsShort ? explainText(comparisonOf(testCase, run, mismatch)) : undefined;
    const slip = earlier?.kind === 'slip' ? ` Its output also has a fault. ${earlier.message}` : '';
    const {message, cause} = toldOfCall(ending, run);
    return {message: `${message}${properEnd(testCase, run, verdict)}${input}${slip}`, cause};
  }
  const {message, cause} =
    unmet ??
    (mismatch
      ? explainOutput(testCase, run, mismatch, looseMismatch, draws)
      : {
          message: 'The program stopped early; it should ask for more input.',
          cause: 'stops instead of asking for input',
        });
  return {message: message + sequel(testCase, run), cause};
}
