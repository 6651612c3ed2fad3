import {holes} from '../match/pattern.ts';
import type {Line} from '../wording/lines.ts';
import {close} from '../wording/same-meaning.ts';
import type {Expected} from '../wording/vocabulary.ts';
import {areEqual, type Pair, type Pairing, pairOf} from './pair-lines.ts';

export type Step =
  Pair | {readonly kind: 'missing'; readonly expected: Expected} | {readonly kind: 'extra'; readonly actual: Line};

/** How many expected and printed lines one pair may hold. */
const shapes = [
  [1, 1],
  [2, 1],
  [3, 1],
  [4, 1],
  [1, 2],
  [1, 3],
] as const;

/** The work for one turn. A long turn is searched only in a band along its diagonal, and without moved line breaks. */
const mostCells = 6000;

const isOpen = (line: Expected | undefined): boolean => line?.text === holes.lines;

interface Cell {
  readonly score: number;
  readonly previous?: Cell;
  readonly step?: Step;
}

/** The pairing with the best total, by dynamic programming. */
function bestSteps(expected: readonly Expected[], actual: readonly Line[], pairing: Pairing): Step[] {
  const [rows, columns] = [expected.length, actual.length];
  if (rows === 1 && columns === 1 && !isOpen(expected[0])) {
    const only = pairOf(expected, actual, pairing);
    if (only) return [only];
  }
  const slope = columns / Math.max(rows, 1);
  const isSmall = rows * columns <= mostCells / shapes.length;
  const reach = rows * columns <= mostCells ? columns : Math.ceil(slope + mostCells / 2 / rows);
  const table = Array.from({length: rows + 1}, () => new Map<number, Cell>());
  table[0]?.set(0, {score: 0});
  for (const [row, cells] of table.entries()) {
    const last = row === rows ? columns : Math.min(columns, Math.ceil(row * slope) + reach);
    for (let column = Math.max(0, Math.floor(row * slope) - reach); column <= last; column += 1) {
      const previous = cells.get(column);
      if (!previous) continue;
      const offer = (down: number, across: number, gain: number, step?: Step): void => {
        const score = previous.score + gain;
        const held = table[row + down]?.get(column + across);
        if (!held || held.score < score) table[row + down]?.set(column + across, {score, previous, step});
      };
      const [wanted, got] = [expected[row], actual[column]];
      for (const [down, across] of isSmall ? shapes : shapes.slice(0, 1)) {
        if (row + down > rows || column + across > columns || isOpen(wanted)) continue;
        const pair = pairOf(expected.slice(row, row + down), actual.slice(column, column + across), pairing);
        if (pair) offer(down, across, pair.score, pair);
      }
      if (wanted) offer(1, 0, 0, isOpen(wanted) ? undefined : {kind: 'missing', expected: wanted});
      if (got) offer(0, 1, isOpen(wanted) ? 0 : -0.01, isOpen(wanted) ? undefined : {kind: 'extra', actual: got});
    }
  }
  const steps: Step[] = [];
  for (let cell = table[rows]?.get(columns); cell; cell = cell.previous) if (cell.step) steps.push(cell.step);
  return steps.reverse();
}

const mostLinesMoved = 12;

/** A line that is missing in one place and extra in another has moved. */
function withMoves(steps: Step[], pairing: Pairing): Step[] {
  const indicesOf = (kind: Step['kind']) => steps.flatMap((step, index) => (step.kind === kind ? [index] : []));
  const [missing, extra] = [indicesOf('missing'), new Set(indicesOf('extra').slice(0, mostLinesMoved))];
  const used = new Set<number>();
  for (const from of missing.slice(0, mostLinesMoved)) {
    for (const to of extra) {
      const [gap, surplus] = [steps[from], steps[to]];
      const between = steps.slice(Math.min(from, to) + 1, Math.max(from, to));
      const jumped = between.flatMap((step) => (step.kind === 'pair' ? step.parts : []));
      if (gap?.kind !== 'missing' || surplus?.kind !== 'extra' || used.has(to) || jumped.length === 0) continue;
      const pair = pairOf([gap.expected], [surplus.actual], pairing);
      const {reading} = pair ?? {};
      const isPlausible = reading?.keepsValues && (gap.expected.values.length > 0 || reading.likeness >= close);
      // A line can be both out of place and wrong in its values.
      const hasOtherValues = gap.expected.message && reading && reading.likeness >= 0.8 && !reading.keepsValues;
      const fits = !reading || hasOtherValues || (pairing.phrasebook?.knows(gap.expected, reading) ?? isPlausible);
      if (!pair || !fits) continue;
      steps[from] = {...pair, jumped: from < to ? jumped : jumped.reverse()};
      used.add(to);
    }
  }
  return steps.filter((_, index) => !used.has(index));
}

/** Says which printed line stands for which expected one, in one turn. */
export function align(expected: readonly Expected[], actual: readonly Line[], pairing: Pairing): Step[] {
  const equalPair = (wanted: Expected | undefined, got: Line | undefined): Pair | undefined =>
    wanted && got && !isOpen(wanted) && areEqual(wanted, got, pairing)
      ? {kind: 'pair', parts: [wanted], expected: wanted, actual: got, score: 0}
      : undefined;
  const [head, tail]: [Pair[], Pair[]] = [[], []];
  for (
    let pair = equalPair(expected[0], actual[0]);
    pair;
    pair = equalPair(expected[head.length], actual[head.length])
  ) {
    head.push(pair);
  }
  while (head.length + tail.length < Math.min(expected.length, actual.length)) {
    const pair = equalPair(expected.at(-1 - tail.length), actual.at(-1 - tail.length));
    if (!pair) break;
    tail.push(pair);
  }
  const middle = <Item>(all: readonly Item[]) => all.slice(head.length, all.length - tail.length);
  return withMoves([...head, ...bestSteps(middle(expected), middle(actual), pairing), ...tail.reverse()], pairing);
}
