import {asSession} from '../judge/calls/session.ts';
import {drawingsOf} from '../judge/checks/drawing.ts';
import {evidenceOf} from '../judge/classify/evidence.ts';
import type {JudgedRun} from '../judge/classify/failed-run.ts';
import type {PlacedDraw} from '../judge/draws/log.ts';
import {luckyDrawNotes} from '../judge/draws/lucky.ts';
import {excerpt, shortened, wellFormed} from '../judge/excerpt.ts';
import {unmark} from '../judge/match/pattern.ts';
import {positionIn, turnsOf} from '../judge/match/turns.ts';
import {type Verdict, verdictOf} from '../judge/verdict.ts';
import type {CaseResult} from '../result.ts';
import {dialogOf, type Run} from '../run/events.ts';
import {checkOf, expectedDialog, expectedText} from '../suite/checks.ts';
import {inputOf} from '../suite/input.ts';
import type {Case} from '../suite/model.ts';
import {formatTranscript} from '../suite/transcript.ts';
import {loadNotes} from './load-notes.ts';
import {tell} from './tell.ts';

export interface JudgeOptions {
  /** The reference's draws for this case, which let a wrong draw be named. */
  readonly expectedDraws?: readonly PlacedDraw[];
  /** The run's verdict, where the caller has it already. */
  readonly verdict?: Verdict;
  /** The plots that the run made. */
  readonly figures?: readonly string[];
}

function notesOn(testCase: Case, {status, run, stdout}: Verdict, expectedDraws?: readonly PlacedDraw[]): string[] {
  const notes = status === 'passed' && expectedDraws ? luckyDrawNotes(testCase, run, expectedDraws) : [];
  if (status !== 'passed' && testCase.prompts === 'free' && turnsOf(run.events).outputs.join('') !== stdout) {
    notes.push('Prompts are free, so they are left out of the output shown for piped input.');
  }
  if (run.order === 'unobserved' && expectedDialog(testCase)?.some((part) => part.kind === 'input')) {
    notes.push('When the program read its input could not be observed, so only its output was compared.');
  }
  if (checkOf(testCase, 'sleeps') && !run.tapped)
    notes.push('Sleeps cannot be observed for this program, so they were not checked.');
  if (run.ending.kind === 'exited' && run.ending.code !== 0 && !checkOf(testCase, 'exit-code') && !testCase.partial) {
    const code = `The program exited with code ${run.ending.code}`;
    notes.push(status === 'passed' ? `${code}. This case does not check that, but 0 means success.` : `${code}.`);
  }
  return [...notes, ...loadNotes(run)];
}

function shownExpected(testCase: Case, {mismatch}: Verdict): string | undefined {
  if (!checkOf(testCase, 'dialog')) return expectedText(testCase);
  // Where the order went unobserved, the output alone was compared, and the output alone is shown.
  const [whole] = mismatch?.wanted.inputs.length === 0 ? mismatch.wanted.outputs : [];
  return whole === undefined ? expectedText(testCase) : formatTranscript([{kind: 'output', text: unmark(whole)}]);
}

function dialogs(testCase: Case, transcript: string, verdict: Verdict) {
  const expected = shownExpected(testCase, verdict);
  if (expected === undefined) return {transcript: shortened(transcript)};
  if (!verdict.mismatch) return {transcript: shortened(transcript), expected: shortened(expected)};
  const {turn, ...sides} = verdict.mismatch;
  const [wanted, got] = [
    excerpt(expected, positionIn(sides.wanted.outputs, turn, sides.expected)),
    excerpt(transcript, positionIn(sides.got.outputs, turn, sides.actual)),
  ];
  return {transcript: got.text, expected: wanted.text, difference: {expected: wanted.focus, actual: got.focus}};
}

function resultOf(testCase: Case, verdict: Verdict, options: JudgeOptions): CaseResult {
  const {name, points, formatCredit, hidden, bonus, hint, shownAs} = testCase;
  const {waiting} = inputOf(testCase.driver);
  const {status, run} = verdict;
  const transcript = formatTranscript(dialogOf(run));
  const notes = notesOn(testCase, verdict, options.expectedDraws);
  const marks = {
    ...(hidden && {hidden}),
    ...(bonus && {bonus}),
    ...(shownAs && {shownAs}),
    ...(notes.length > 0 && {notes}),
  };
  if (status === 'passed') {
    return {name, status, score: points, max: points, message: '', transcript: shortened(transcript), ...marks};
  }
  const {message, cause} = verdict.unmet ?? {message: '', cause: ''};
  return {
    name,
    status,
    // 3 * 0.8 is not 2.4 in binary.
    score: Number((points * (status === 'format' ? formatCredit : (verdict.unmet?.share ?? 0))).toPrecision(12)),
    max: points,
    message: wellFormed(message),
    ...dialogs(testCase, transcript, verdict),
    cause: wellFormed(cause),
    ...(waiting !== '' && !checkOf(testCase, 'interactor') && {stdin: shortened(waiting)}),
    ...(run.stderr !== '' && {stderr: shortened(run.stderr)}),
    ...(hint && {hint}),
    ...marks,
  };
}

/** A run's verdict, and what finding its faults will need. `assess` gives a failure its message, from all the runs. */
export function judgeRun(testCase: Case, rawRun: Run, options: JudgeOptions = {}): JudgedRun {
  const {verdict = verdictOf(testCase, rawRun), expectedDraws, figures} = options;
  const shown = asSession(resultOf(testCase, verdict, options), testCase, verdict);
  const drawings = drawingsOf(testCase, rawRun);
  const result = drawings || figures ? {...shown, pictures: {...drawings, ...(figures && {figures})}} : shown;
  const isFailure = verdict.status !== 'passed' && verdict.status !== 'not-graded';
  return {testCase, result, evidence: isFailure ? evidenceOf(testCase, verdict, expectedDraws) : undefined};
}

/** One run's verdict with its explanation, where there are no other runs to read it with. */
export function judgeCase(testCase: Case, rawRun: Run, options: JudgeOptions = {}): CaseResult {
  const judged = judgeRun(testCase, rawRun, options);
  return {...judged.result, ...(judged.evidence && tell([judged], [testCase]).reasons.get(testCase.name))};
}
