import type {Reason} from '../../phrasing.ts';
import type {Status} from '../../result.ts';
import type {Run} from '../../run/events.ts';
import {checkOf} from '../../suite/checks.ts';
import type {Case} from '../../suite/model.ts';
import {toldOfCall} from '../checks/call.ts';
import {unmetOf} from '../checks/check.ts';
import type {Unmet} from '../checks/unmet.ts';
import {explainDraws} from '../draws/explain.ts';
import type {PlacedDraw} from '../draws/log.ts';
import {explainEnding} from '../explain/ending.ts';
import {inputBehind} from '../explain/input-behind.ts';
import type {NumberPair} from '../explain/number-rules.ts';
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
  readonly wrongTurns: readonly number[];
  readonly cutTurns: readonly number[];
  readonly order: Run['order'];
  /** The run went on past a partial case, so whatever follows the expected output is free. */
  readonly hasOpenEnd: boolean;
  /** The last turn ended in a request for typed input. */
  readonly asksAtEnd: boolean;
  /** How the run ended, where that is a fault. */
  readonly ending?: Reason & {readonly status: Status};
  readonly unmet: readonly Unmet[];
  /** The first turn in which the random draws can be blamed for what is printed. */
  readonly draws?: Reason & {readonly turn: number};
}

const spareCharacters = 8000;
const mostCharacters = 400_000;
const mostTurnsOfDraws = 40;

function firstWrongNumber({wanted, got, turn}: Mismatch): NumberPair | undefined {
  const [left, right] = [wanted, got].map(({outputs}) => outputs[turn]?.match(new RegExp(numberSyntax, 'g')) ?? []);
  const index = left?.findIndex((number, at) => number !== right?.[at]) ?? -1;
  const [wantedNumber, gotNumber] = [left?.[index], right?.[index]];
  return wantedNumber && gotNumber ? {wanted: wantedNumber, got: gotNumber} : undefined;
}

function blameOfDraws(testCase: Case, run: Run, mismatches: readonly Mismatch[], expected: readonly PlacedDraw[]) {
  for (const mismatch of mismatches.slice(0, mostTurnsOfDraws)) {
    const atEnd = {...mismatch, actual: mismatch.got.outputs[mismatch.turn]?.length ?? 0};
    const found = explainDraws(run, atEnd, expected, testCase.seed, firstWrongNumber(mismatch));
    if (found?.kind === 'parted') return {...found, turn: mismatch.turn};
  }
  return undefined;
}

/** `run` is the verdict's own. */
export function evidenceOf(testCase: Case, run: Run, verdict: Verdict, draws?: readonly PlacedDraw[]): Evidence {
  const got = turnsOf(run.events);
  const wanted = expectedTurns(testCase, run);
  const mismatches = verdict.mismatch ? [...mismatchesOf(testCase, run, got, testCase.compare)] : [];
  const wrongTurns = new Set(mismatches.map(({turn}) => turn));
  const room = (turn: number) => Math.min(3 * (wanted?.outputs[turn]?.length ?? 0) + spareCharacters, mostCharacters);
  const hasOpenEnd = ranPastPartial(testCase, run);
  const status = hasOpenEnd && wanted ? 'passed' : statusOfEnding(testCase, run);
  const told = status === 'passed' ? undefined : explainEnding(testCase, run);
  const ending = told && toldOfCall(told, run);
  const checks = status === 'passed' ? testCase.checks : [checkOf(testCase, 'forbids') ?? []].flat();
  return {
    outputs: got.outputs.map((output, turn) => output.slice(0, room(turn))),
    wrongTurns: [...wrongTurns],
    cutTurns: [...wrongTurns].filter((turn) => (got.outputs[turn]?.length ?? 0) > room(turn)),
    order: run.order,
    hasOpenEnd,
    asksAtEnd: run.ending.kind === 'wants-input' && !run.sawEndOfInput,
    ending: ending && {
      ...ending,
      message: `${ending.message}${inputBehind(got, got.inputs.length)}`,
      status,
    },
    unmet: verdict.allUnmet ?? checks.flatMap((check) => unmetOf(check, testCase, run, verdict.stdout)),
    draws: draws && blameOfDraws(testCase, run, mismatches, draws),
  };
}
