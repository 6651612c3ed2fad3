import {capitalized, counted, type Reason} from '../../phrasing.ts';
import type {Run} from '../../run/events.ts';
import type {Mismatch} from '../match/dialog.ts';
import {
  differentDraw,
  explainDivergence,
  extraDraw,
  type NumberPair,
  shiftedBounds,
  skippedDraw,
  usesOwnGenerator,
} from './divergence.ts';
import {drawsBefore, drawsOf, type PlacedDraw} from './log.ts';
import {callText} from './phrases.ts';
import {explainSeeding, isRepeatable} from './seeding.ts';
import {type DrawStep, hasOtherSize, isOpaque, stepsOf, takeAlike, valuesDiffer} from './steps.ts';

/** `parted`: a draw is to blame. `agreed`: none is, and the message says what is known. */
export type DrawFinding = ({readonly kind: 'parted'} & Reason) | {readonly kind: 'agreed'; readonly message: string};

interface Logs {
  readonly got: readonly DrawStep[];
  readonly wanted: readonly DrawStep[];
  /** Both logs are whole, and say between which inputs each draw fell. */
  readonly haveTurns: boolean;
}

/** A tap stops logging here. */
const longestLog = 5000;

const parted = (reason: Reason | undefined): DrawFinding | undefined => reason && {kind: 'parted', ...reason};
const countThrough = (steps: readonly DrawStep[], turn: number) => steps.filter((step) => step.turn <= turn).length;

const inTurn = (steps: readonly DrawStep[], turn: number) => steps.filter((step) => step.turn === turn);

/** The surplus step may be the tail of a call such as `shuffle`, and then the call as a whole is the wrong one. */
function surplus({got, wanted}: Logs, index: number): Reason {
  const step = got[index] as DrawStep;
  const start = got.findIndex((each) => each.position === step.position);
  const counterpart = start < index ? wanted[start] : undefined;
  return counterpart ? differentDraw(step, counterpart) : extraDraw(step);
}

/**
 * A draw too many or too few before this turn. It shows only later, when the shifted numbers reach the output or a
 * call meets one of another kind. A program that draws early or late, but in the right order, is not blamed: the
 * shift must be fresh, or else the turn must begin with the same calls on both sides.
 */
function earlierSlip(logs: Logs, turn: number, stepsIntoTurn: number): Reason | undefined {
  const {got, wanted} = logs;
  const shift = (through: number) => countThrough(got, through) - countThrough(wanted, through);
  if (!logs.haveTurns || shift(turn - 1) === 0) return undefined;
  const turns = [...new Set([...got, ...wanted].map((step) => step.turn))].filter((each) => each < turn);
  turns.sort((left, right) => left - right);
  const since = turns.slice(turns.findLastIndex((each) => shift(each) === 0) + 1);
  const due = inTurn(wanted, turn);
  const beginsAlike = inTurn(got, turn)
    .slice(0, stepsIntoTurn)
    .every((step, index) => step.shape === due[index]?.shape);
  const [slipped = 0] = since;
  if (since.length > 1 && !(stepsIntoTurn > 0 && beginsAlike)) return undefined;
  const made = countThrough(got, slipped);
  return shift(slipped) > 0
    ? surplus(logs, countThrough(wanted, slipped))
    : skippedDraw(wanted[made] as DrawStep, got[made - 1]);
}

function explainStep(logs: Logs, index: number): Reason | undefined {
  const [got, wanted, previous] = [logs.got[index] as DrawStep, logs.wanted[index], logs.got[index - 1]];
  if (isOpaque(got) || (wanted && isOpaque(wanted))) return undefined;
  const slip = earlierSlip(logs, got.turn, index + 1 - countThrough(logs.got, got.turn - 1));
  if (slip) return slip;
  if (!wanted || (logs.haveTurns && wanted.turn > got.turn)) return surplus(logs, index);
  const after = (steps: readonly DrawStep[], turn: number) => inTurn(steps.slice(index + 1), turn);
  return explainDivergence([got, ...after(logs.got, got.turn)], [wanted, ...after(logs.wanted, wanted.turn)], previous);
}

/** Every draw before the wrong line is of the right kind. What is left to ask is whether there were as many. */
function explainCount(logs: Logs, early: number, turn: number): DrawFinding | undefined {
  const {got, wanted, haveTurns} = logs;
  const [made, due] = haveTurns ? [countThrough(got, turn), countThrough(wanted, turn)] : [got.length, wanted.length];
  const agreed = "The random draws so far match the assignment's";
  const logic = {kind: 'agreed', message: `${agreed}, so the fault is in the logic or the printing.`} as const;
  if (early === due || (made === due && !haveTurns)) return early > 0 ? logic : undefined;
  if (!haveTurns) return undefined;
  const earlier = countThrough(got, turn - 1);
  if (earlier !== countThrough(wanted, turn - 1))
    return early > earlier ? parted(earlierSlip(logs, turn, 0)) : undefined;
  if (early > due) return parted(surplus(logs, due));
  if (made === due) return early > 0 ? logic : undefined;
  // A draw that is made or not may be the fault, or may follow from a wrong decision, so neither is claimed.
  const counts = `${counted(made - earlier, 'draw')} where the assignment makes ${due - earlier}`;
  const next = made < due && due - made < 3 ? `, the next being ${callText((wanted[made] as DrawStep).draw)}` : '';
  const message = `in this part of the dialog the program makes ${counts}${next}.`;
  return {kind: 'agreed', message: early > 0 ? `${agreed}, so check the logic: ${message}` : capitalized(message)};
}

/** Calls with other bounds can take the same from the generator, and then it is not true that the draws match. */
function otherBounds(got: readonly DrawStep[], wanted: readonly DrawStep[]): DrawFinding | undefined {
  const pairs = got.map((step, index) => [step, wanted[index] as DrawStep] as const);
  const givesOther = ([{draw}, {draw: other}]: readonly [DrawStep, DrawStep]) =>
    /^rand(int|range)$/.test(draw.call) && draw.call === other.call && draw.result !== other.result;
  const resized = pairs.filter((pair) => hasOtherSize(...pair));
  const harmful = resized.findLast(givesOther);
  if (harmful) return parted(differentDraw(...harmful));
  const [harmless, shifted] = [resized[0], pairs.findLast(givesOther)];
  if (harmless) {
    return {kind: 'agreed', message: `${differentDraw(...harmless).message} Check the logic and the printing too.`};
  }
  const caveat = 'The bounds differ, which is right only if the program makes up for it.';
  return shifted && {kind: 'agreed', message: `${differentDraw(...shifted).message} ${caveat}`};
}

/** What the two draw logs say about the first wrong line. Undefined when they say nothing for sure. */
export function explainDraws(
  run: Run,
  {turn, actual}: Mismatch,
  expected: readonly PlacedDraw[],
  caseSeed: string | undefined,
  numbers?: NumberPair,
): DrawFinding | undefined {
  const draws = drawsOf(run);
  const [got, wanted] = [stepsOf(draws), stepsOf(expected)];
  if (!run.tapped || !wanted[0] || !isRepeatable(wanted[0], caseSeed)) return undefined;
  const isWhole = Math.max(draws.length, expected.length) < longestLog;
  const haveTurns = isWhole && run.order === 'observed' && expected.every((draw) => draw.inputsBefore !== undefined);
  const logs = {got, wanted, haveTurns};
  const before = drawsBefore(run, turn, actual);
  const early = got.filter((step) => step.position < before);
  // The index of a wrong call that happened to give the right value. It can still be why later values differ.
  let lucky: number | undefined;
  for (const [index, step] of early.entries()) {
    const counterpart = wanted[index];
    if (!counterpart) return isWhole ? parted(explainStep(logs, index)) : undefined;
    // No seed would put this right.
    if (usesOwnGenerator(step, counterpart)) return parted(differentDraw(step, counterpart));
    const seeding = explainSeeding(step, counterpart, draws, caseSeed);
    if (seeding) return parted(seeding);
    const differs = valuesDiffer(step, counterpart);
    if (takeAlike(step, counterpart) && !differs) continue;
    if (takeAlike(step, counterpart)) return lucky === undefined ? undefined : parted(explainStep(logs, lucky));
    if (differs || step.index === undefined || counterpart.index === undefined) {
      return parted(explainStep(logs, lucky ?? index));
    }
    lucky ??= index;
  }
  if (!isWhole || lucky !== undefined) return undefined;
  const shifted = parted(shiftedBounds(early, wanted, numbers));
  const counts = shifted ?? explainCount(logs, early.length, turn);
  return counts?.kind === 'parted' ? counts : (otherBounds(early, wanted) ?? counts);
}
