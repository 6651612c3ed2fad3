import type {Run} from '../../run/events.ts';
import type {Mismatch} from '../compare/dialog.ts';
import type {Reason} from '../explain/wording.ts';
import {drawsBefore, drawsOf, type PlacedDraw} from './log.ts';
import {explainParting, extraDraw, skippedDraw} from './parting.ts';
import {explainSeeding, isRepeatable} from './seeding.ts';
import {isOpaque, type Step, stepsOf, takeAlike, valuesDiffer} from './steps.ts';
import {callText} from './wording.ts';

/** `parted`: a draw is to blame. `agreed`: the draws are right, and the message says so. */
export type DrawFinding = ({readonly kind: 'parted'} & Reason) | {readonly kind: 'agreed'; readonly message: string};

interface Logs {
  readonly got: readonly Step[];
  readonly wanted: readonly Step[];
  /** Both logs are whole, and say between which inputs each draw fell. */
  readonly haveTurns: boolean;
}

/** A tap stops logging here. */
const longestLog = 5000;

const parted = (reason: Reason | undefined): DrawFinding | undefined => reason && {kind: 'parted', ...reason};
const countThrough = (steps: readonly Step[], turn: number) => steps.filter((step) => step.turn <= turn).length;

/**
 * A draw too many or too few in an earlier turn. It shows only later, when the shifted numbers reach the output or the
 * next call is of another kind. A shift that was made up for, or that did no harm at its first use, is not blamed.
 */
function earlierSlip({got, wanted, haveTurns}: Logs, turn: number): Reason | undefined {
  if (!haveTurns) return undefined;
  const [made, due] = [countThrough(got, turn - 1), countThrough(wanted, turn - 1)];
  const slip = made > due ? got[due] : wanted[made];
  if (made === due || !slip) return undefined;
  const lastTurn = Math.max(got[made - 1]?.turn ?? 0, wanted[due - 1]?.turn ?? 0);
  if (countThrough(got, lastTurn - 1) !== countThrough(wanted, lastTurn - 1)) return undefined;
  return made > due ? extraDraw(slip) : skippedDraw(slip, got[made]);
}

function restOfTurn(steps: readonly Step[], first: Step, index: number): [Step, ...Step[]] {
  return [first, ...steps.slice(index + 1).filter((step) => step.turn === first.turn)];
}

function explainStep(logs: Logs, index: number): Reason | undefined {
  const [got, wanted] = [logs.got[index] as Step, logs.wanted[index]];
  if (isOpaque(got) || (wanted && isOpaque(wanted))) return undefined;
  const slip = earlierSlip(logs, got.turn);
  if (slip) return slip;
  if (!wanted || (logs.haveTurns && wanted.turn > got.turn)) return extraDraw(got);
  if (logs.haveTurns && wanted.turn < got.turn) return skippedDraw(wanted, got);
  return explainParting(restOfTurn(logs.got, got, index), restOfTurn(logs.wanted, wanted, index));
}

/** Every draw before the wrong line is of the right kind. What is left to ask is whether there were as many. */
function explainCount(logs: Logs, early: number, turn: number): DrawFinding | undefined {
  const {got, wanted, haveTurns} = logs;
  const [made, due] = haveTurns ? [countThrough(got, turn), countThrough(wanted, turn)] : [got.length, wanted.length];
  const logic = "The random draws so far match the assignment's, so the fault is in the logic.";
  if (early === due) return early > 0 ? {kind: 'agreed', message: logic} : undefined;
  if (!haveTurns) return made === due && early > 0 ? {kind: 'agreed', message: logic} : undefined;
  if (countThrough(got, turn - 1) !== countThrough(wanted, turn - 1)) return parted(earlierSlip(logs, turn));
  if (early > due) return parted(extraDraw(got[due] as Step));
  if (made === due) return early > 0 ? {kind: 'agreed', message: logic} : undefined;
  const counts = `${made - countThrough(got, turn - 1)} where the assignment makes ${due - countThrough(wanted, turn - 1)}`;
  if (made > due) {
    const message = `The program makes too many random draws in this part of the dialog: ${counts}.`;
    return parted({message, cause: 'makes too many draws'});
  }
  // A draw that is not made may be the fault, or may follow from a wrong decision, so neither is claimed.
  const next = callText((wanted[made] as Step).draw);
  const agreed =
    made > 0 ? "The random draws so far match the assignment's, but it goes on to call" : 'The assignment calls';
  return {kind: 'agreed', message: `${agreed} ${next} in this part of the dialog, and the program does not.`};
}

/** What the two draw logs say about the first wrong line. Undefined when they say nothing for sure. */
export function explainDraws(
  run: Run,
  {turn, actual}: Mismatch,
  expected: readonly PlacedDraw[],
  caseSeed: string | undefined,
): DrawFinding | undefined {
  const draws = drawsOf(run);
  const [got, wanted] = [stepsOf(draws), stepsOf(expected)];
  if (!run.tapped || !wanted[0] || !isRepeatable(wanted[0], caseSeed)) return undefined;
  const isWhole = Math.max(draws.length, expected.length) < longestLog;
  const haveTurns = isWhole && run.order === 'observed' && expected.every((draw) => draw.inputsBefore !== undefined);
  const logs = {got, wanted, haveTurns};
  const before = drawsBefore(run, turn, actual);
  const early = got.filter((step) => step.position < before);
  // A call of the wrong shape can give the right value by luck, and show its harm only later.
  let lucky: number | undefined;
  for (const [index, step] of early.entries()) {
    const counterpart = wanted[index];
    if (!counterpart) return isWhole ? parted(explainStep(logs, index)) : undefined;
    const seeding = explainSeeding(step, counterpart, draws, caseSeed);
    if (seeding) return parted(seeding);
    const differs = valuesDiffer(step, counterpart);
    if (takeAlike(step, counterpart) && !differs) continue;
    if (takeAlike(step, counterpart)) return lucky === undefined ? undefined : parted(explainStep(logs, lucky));
    if (differs || step.index === undefined || counterpart.index === undefined) return parted(explainStep(logs, index));
    lucky ??= index;
  }
  return isWhole && lucky === undefined ? explainCount(logs, early.length, turn) : undefined;
}
