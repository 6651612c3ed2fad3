import type {Case} from '../../suite/model.ts';
import {holes} from '../match/pattern.ts';
import {ownLinePrompt} from '../match/prompts.ts';
import {expectedTurns, type Turns} from '../match/turns.ts';
import {type Line, linesOf, mostLinesInTurn, unpiled} from '../wording/lines.ts';
import type {Phrasebook} from '../wording/phrasebook.ts';
import type {Expected, Vocabulary} from '../wording/vocabulary.ts';
import {align, type Step} from './align.ts';
import type {Evidence} from './evidence.ts';
import type {Pairing} from './pair-lines.ts';

/** A failed run beside its case, turn by turn. */
export interface FailedRun {
  readonly testCase: Case;
  readonly evidence: Evidence;
  readonly vocabulary: Vocabulary;
  readonly wanted: Turns;
  readonly got: Turns;
  /** The lines of each expected turn. */
  readonly expected: readonly (readonly Expected[])[];
}

export function failedRun(testCase: Case, evidence: Evidence, vocabulary: Vocabulary): FailedRun {
  const wanted = expectedTurns(testCase, evidence) ?? {outputs: [], inputs: []};
  const got = {outputs: evidence.outputs, inputs: wanted.inputs.slice(0, evidence.outputs.length - 1)};
  const expected = vocabulary.expectedOf(testCase, evidence.order);
  return {testCase, evidence, vocabulary, wanted, got, expected};
}

export const shouldRead = ({wanted, testCase, evidence}: FailedRun, turn: number): boolean =>
  turn < wanted.inputs.length || (testCase.partial && !evidence.hasOpenEnd);

export const didRead = ({evidence}: FailedRun, turn: number): boolean =>
  turn < evidence.outputs.length - 1 || evidence.asksAtEnd;

export interface AlignedTurn {
  readonly turn: number;
  readonly pairing: Pairing;
  /** Absent for a turn that is too long to align. */
  readonly steps?: readonly Step[];
}

/** Leaves out of a turn what its case leaves open: a free prompt, or whatever follows the end of a partial case. */
function comparedLines(run: FailedRun, turn: number): {expected: Expected[]; actual: Line[]; mayEndInPrompt: boolean} {
  const {testCase, evidence, wanted} = run;
  const [wantedText, gotText] = [wanted.outputs[turn] ?? '', evidence.outputs[turn] ?? ''];
  const lines = linesOf(gotText, didRead(run, turn));
  const [expected, actual] = [[...(run.expected[turn] ?? [])], unpiled(lines, testCase, evidence.order)];
  const isLast = turn === wanted.inputs.length;
  const last = expected.at(-1);
  if (isLast && evidence.hasOpenEnd && last) expected.push({...last, text: holes.lines, tokens: []});
  const isFree = testCase.prompts === 'free' && shouldRead(run, turn);
  const omitsPrompt = isLast && testCase.partial && !last?.isPrompt;
  const endsInPrompt = last?.isPrompt || ownLinePrompt(wantedText) !== '';
  if (isFree && endsInPrompt) expected.pop();
  const isUnended =
    didRead(run, turn) && /[^\n]$/.test(gotText) && gotText.slice(gotText.lastIndexOf('\n')).trim() !== '';
  const skipsPrompt = isUnended && (isFree || (omitsPrompt && wantedText.endsWith('\n')));
  if (skipsPrompt) actual.pop();
  return {expected, actual, mayEndInPrompt: isFree && !skipsPrompt && endsInPrompt};
}

/** The lines of one run that are aligned. The turns after them are taken as wrong, without a search. */
const mostLinesOfRun = 2 * mostLinesInTurn;

export function alignTurns(run: FailedRun, phrasebook?: Phrasebook): AlignedTurn[] {
  const {testCase, evidence, vocabulary} = run;
  const wasGiven = vocabulary.givenIn(testCase);
  let room = mostLinesOfRun;
  return evidence.wrongTurns.map((turn) => {
    const givenBy = evidence.order === 'unobserved' ? Number.MAX_SAFE_INTEGER : turn;
    const pairing: Pairing = {vocabulary, testCase, phrasebook, isGiven: (token) => wasGiven(token, givenBy)};
    if (room < 0) return {turn, pairing};
    const {expected, actual, mayEndInPrompt} = comparedLines(run, turn);
    const length = Math.max(expected.length, actual.length);
    room -= length;
    if (expected.length > mostLinesInTurn) return {turn, pairing};
    const steps = align(expected, actual.slice(0, 3 * expected.length + 50), pairing);
    if (mayEndInPrompt && steps.at(-1)?.kind === 'extra') steps.pop();
    return {turn, pairing, steps};
  });
}
