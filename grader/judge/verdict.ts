import type {Status} from '../result.ts';
import type {Run} from '../run/events.ts';
import {checkOf, expectedOutput} from '../suite/checks.ts';
import type {Case} from '../suite/model.ts';
import {raisedAsAsked, returnedInstead, unmadeCall} from './checks/call.ts';
import {unmetOf} from './checks/check.ts';
import {checkTest} from './checks/test.ts';
import type {Unmet} from './checks/unmet.ts';
import {earlyRuling} from './checks/validator.ts';
import {windowNeeded} from './checks/window.ts';
import {diedOfEndOfInput} from './ending.ts';
import {withoutPipedPrompts, withoutTerminalCodes} from './judged-run.ts';
import {compareDialog, type Mismatch} from './match/dialog.ts';
import {compareText} from './match/text.ts';
import {promptOf, ranPastPartial, type Turns, turnsOf, withoutPrompt} from './match/turns.ts';

interface OutputVerdict {
  readonly status: Status;
  /** The first difference under the case's own mode. */
  readonly mismatch?: Mismatch;
  /** The first difference that is more than format. */
  readonly looseMismatch?: Mismatch;
  readonly unmet?: Unmet;
  /** Where every check was made. */
  readonly allUnmet?: readonly Unmet[];
}

/** A status, and the evidence for it. */
export interface Verdict extends OutputVerdict {
  /** The run without what its case does not count. Mismatches are places in this one. */
  readonly run: Run;
  /** The output that checks search. Free prompts are still in it, so that nothing forbidden can hide in one. */
  readonly stdout: string;
}

/** The status that the way a run ended would earn by itself. */
export function statusOfEnding(testCase: Case, run: Run): Status {
  const {kind} = run.ending;
  if (earlyRuling(testCase, run)) return 'passed';
  // An exception that the case asks for, or a call that could not be made, is judged by the call's own checks.
  if (raisedAsAsked(testCase, run) || unmadeCall(testCase, run)) return 'passed';
  if (kind === 'wants-input') return testCase.partial ? 'passed' : 'input-exhausted';
  if (diedOfEndOfInput(run)) return testCase.partial ? 'passed' : 'input-exhausted';
  if (kind === 'exited') return 'passed';
  return kind === 'exception' || kind === 'signal' ? 'crashed' : kind;
}

/** The prompt of a run's last request: its unfinished line, or a whole line that reads as a question. */
function lastPrompt({outputs}: Turns): string {
  const output = outputs.at(-1) ?? '';
  if (!output.endsWith('\n')) return promptOf(output);
  const line = `${promptOf(output.slice(0, -1))}\n`;
  const isPrompt = /[:?>]$/.test(line.trimEnd()) || outputs.slice(0, -1).some((earlier) => earlier.endsWith(line));
  return isPrompt ? line : '';
}

/** Whether all was well until the program asked for input that is not there. That request's prompt is no second fault. */
function wasRightUntilRequest(testCase: Case, run: Run, {turn, wanted, got, expected}: Mismatch): boolean {
  if (turn < wanted.inputs.length) return false;
  const [wantedText, gotText] = [wanted.outputs[turn] ?? '', got.outputs[turn] ?? ''];
  if (expected >= wantedText.length) return true;
  const untilEnd = got.inputs.length === 0 ? gotText.slice(0, run.outputBeforeEndOfInput) : gotText;
  const prompt = lastPrompt({...got, outputs: [...got.outputs.slice(0, turn), untilEnd]});
  const body = prompt ? untilEnd.slice(0, -prompt.length) : withoutPrompt(untilEnd);
  const difference = compareText(wantedText, body, {mode: 'loose', follower: 'end', tolerance: testCase.tolerance});
  return !difference || difference.stopsShort;
}

/** A partial case is the start of a game, so a program that is known to have quit there has quit too soon. */
function quitPartial(testCase: Case, run: Run): boolean {
  return testCase.partial && run.ending.kind === 'exited' && !ranPastPartial(testCase, run);
}

function outcomeOf(testCase: Case, run: Run, stdout: string): OutputVerdict {
  const window = windowNeeded(testCase, run);
  if (window) return {status: window.status, unmet: window, allUnmet: [window]};
  const [ofTest] = checkTest(testCase, run);
  if (ofTest) return {status: ofTest.status, unmet: ofTest, allUnmet: [ofTest]};
  const unmade = unmadeCall(testCase, run) ?? returnedInstead(testCase, run, stdout);
  if (unmade) return {status: unmade.status, unmet: unmade, allUnmet: [unmade]};
  const ruling = earlyRuling(testCase, run);
  if (ruling) return {status: ruling.status, unmet: ruling, allUnmet: [ruling]};
  const got = turnsOf(run.events);
  const mismatch = compareDialog(testCase, run, got, testCase.compare);
  const looseMismatch = mismatch && compareDialog(testCase, run, got, 'loose');
  const evidence = {mismatch, looseMismatch};
  const isExcused = expectedOutput(testCase) && !looseMismatch && ranPastPartial(testCase, run);
  const status = isExcused ? 'passed' : statusOfEnding(testCase, run);
  if (status === 'output-limit') return {status, ...evidence};
  if (status !== 'passed') {
    const rightSoFar =
      !looseMismatch ||
      looseMismatch.stopsShort ||
      (status === 'input-exhausted' && wasRightUntilRequest(testCase, run, looseMismatch));
    if (!rightSoFar) return {status: 'wrong', ...evidence};
    const forbids = checkOf(testCase, 'forbids');
    const unmet = forbids && unmetOf(forbids, testCase, run, stdout)[0];
    return {status: unmet ? 'wrong' : status, unmet, ...evidence};
  }
  if (looseMismatch || quitPartial(testCase, run)) return {status: 'wrong', ...evidence};
  const allUnmet = testCase.checks.flatMap((check) => unmetOf(check, testCase, run, stdout));
  const unmet = allUnmet.find((each) => each.status !== 'format') ?? allUnmet[0];
  if (unmet && !(mismatch && unmet.status === 'format')) return {status: unmet.status, unmet, allUnmet, ...evidence};
  return {status: mismatch ? 'format' : 'passed', allUnmet, ...evidence};
}

export function verdictOf(testCase: Case, rawRun: Run): Verdict {
  const plain = withoutTerminalCodes(testCase, rawRun);
  const stdout = turnsOf(plain.events).outputs.join('');
  const run = withoutPipedPrompts(testCase, plain);
  return {...outcomeOf(testCase, run, stdout), run, stdout};
}

export function passes(testCase: Case, run: Run): boolean {
  return verdictOf(testCase, run).status === 'passed';
}
