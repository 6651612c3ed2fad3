import {subjectOf} from '../../languages/calls/call.ts';
import type {Reason} from '../../phrasing.ts';
import type {Run} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';
import {stderrStream} from '../align/turns.ts';
import {unmetOf} from '../checks/check.ts';
import type {Unmet} from '../checks/unmet.ts';
import type {NumberPair} from '../draws/divergence.ts';
import {explainDraws} from '../draws/explain.ts';
import type {PlacedDraw} from '../draws/log.ts';
import {type Stop, stopOf} from '../ending.ts';
import {type Mismatch, mismatchesOf} from '../match/dialog.ts';
import {numberSyntax} from '../match/numbers.ts';
import {expectedTurns, ranPastPartial, turnsOf} from '../match/turns.ts';
import {statusOfEnding, type Verdict} from '../verdict.ts';

/**
 * What finding the faults of a submission needs of one failed run. It is plain data of bounded size, and depends on no
 * other case, so a class's folder can keep it and a regrade need not run the case again.
 */
export interface Evidence {
  /** What was printed between the reads. A turn that ran far past what it should print is cut. */
  readonly outputs: readonly string[];
  /** What was typed, where the program was answered in its own order and not in the case's. */
  readonly reordered?: readonly string[];
  readonly wrongTurns: readonly number[];
  /** What went to each file, or to stderr, that is there but not right. */
  readonly written: readonly (readonly [stream: string, text: string])[];
  readonly order: Run['order'];
  /** The run went on past a partial case, so whatever follows the expected output is free. */
  readonly hasOpenEnd: boolean;
  /** The last turn ended in a request for typed input. */
  readonly asksAtEnd: boolean;
  /** The function that the case calls. */
  readonly called?: string;
  /** How the run ended, where that is a fault. */
  readonly stop?: Stop;
  readonly unmet: readonly Unmet[];
  /** The first turn in which the random draws can be blamed for what is printed. */
  readonly blamedDraws?: Reason & {readonly turn: number};
  /** What is known of the draws before the first wrong turn, where they are not to blame. */
  readonly remarkOnDraws?: {readonly message: string; readonly turn: number};
  /** What the program's first draws gave. */
  readonly drawn: readonly string[];
}

const spareCharacters = 8000;
const mostCharacters = 2_000_000;
const mostTurnsOfDraws = 40;
const mostDrawsKept = 8;

const cut = (text: string, length: number): string =>
  text.length > length ? text.slice(0, text.lastIndexOf('\n', length) + 1 || length) : text;

function firstWrongNumber({wanted, got, turn}: Mismatch): NumberPair | undefined {
  const [left, right] = [wanted, got].map(({outputs}) => outputs[turn]?.match(new RegExp(numberSyntax, 'g')) ?? []);
  const index = left?.findIndex((number, at) => number !== right?.[at]) ?? -1;
  const [wantedNumber, gotNumber] = [left?.[index], right?.[index]];
  return wantedNumber && gotNumber ? {wanted: wantedNumber, got: gotNumber} : undefined;
}

function ofDraws(testCase: Case, run: Run, mismatches: readonly Mismatch[], expected: readonly PlacedDraw[]) {
  let remarkOnDraws: Evidence['remarkOnDraws'];
  for (const mismatch of mismatches.slice(0, mostTurnsOfDraws)) {
    const {turn, got} = mismatch;
    const atEnd = {...mismatch, actual: got.outputs[turn]?.length ?? 0};
    const found = explainDraws(run, atEnd, expected, testCase.seed, firstWrongNumber(mismatch));
    if (found?.kind === 'parted') return {blamedDraws: {...found, turn}, remarkOnDraws};
    remarkOnDraws ??= found && {message: found.message, turn};
  }
  return {remarkOnDraws};
}

/** `draws` are the reference's for this case. */
export function evidenceOf(testCase: Case, verdict: Verdict, draws?: readonly PlacedDraw[]): Evidence {
  const {run} = verdict;
  const got = turnsOf(run.events);
  const wanted = expectedTurns(testCase, run);
  const mismatches = verdict.mismatch ? [...mismatchesOf(testCase, run, got, testCase.compare)] : [];
  const room = (turn: number) => Math.min(3 * (wanted?.outputs[turn]?.length ?? 0) + spareCharacters, mostCharacters);
  const hasOpenEnd = ranPastPartial(testCase, run);
  const status = hasOpenEnd && wanted ? 'passed' : statusOfEnding(testCase, run);
  // What was printed or drawn before a crash or a limit still counts.
  const checks = testCase.checks.filter(({kind}) => status === 'passed' || kind === 'forbids' || kind === 'drawing');
  const unmet = verdict.allUnmet ?? checks.flatMap((check) => unmetOf(check, testCase, run, verdict.stdout));
  const textOf = (stream: string) => (stream === stderrStream ? run.stderr : (run.files.get(stream) ?? ''));
  const results = run.events.flatMap((event) => (event.kind === 'draw' && event.result ? event.result : []));
  const isReordered = got.inputs.some((line, index) => line !== wanted?.inputs[index] && wanted?.inputs.includes(line));
  return {
    // A part of a string keeps the whole of it in memory, and a copy does not.
    outputs: structuredClone(got.outputs.map((output, turn) => cut(output, room(turn)))),
    ...(isReordered && {reordered: got.inputs}),
    wrongTurns: mismatches.map(({turn}) => turn),
    written: unmet.flatMap(({stream}) => (stream ? [[stream, textOf(stream).slice(0, mostCharacters)] as const] : [])),
    order: run.order,
    hasOpenEnd,
    asksAtEnd: run.ending.kind === 'wants-input' && !run.sawEndOfInput,
    stop: status === 'passed' ? undefined : stopOf(run, status),
    unmet,
    called: run.call && subjectOf(run.call),
    ...(draws && ofDraws(testCase, run, mismatches, draws)),
    drawn: results.slice(0, mostDrawsKept).map((result) => result.slice(0, 100)),
  };
}
