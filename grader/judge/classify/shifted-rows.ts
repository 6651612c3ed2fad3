import type {AlignedTurn} from '../align/align.ts';
import {pictureShape} from '../align/computed-text.ts';
import type {Line} from '../align/lines.ts';
import type {Step} from '../align/step.ts';
import {endOf, isNumber, type Token} from '../align/tokens.ts';
import {ignoresLineBreaks} from '../match/canonical.ts';
import type {Found} from './extra-lines.ts';
import type {FailedRun} from './failed-run.ts';

/** What a row in the wrong columns takes of its case, though its values are right. */
const shareOfColumn = 0.25;
const tabWidth = 8;

/** The rows of a picture that are indented wrongly. Spaces draw too, except for a margin that all the rows have. */
function ofPicture(steps: readonly Step[]): Step[] {
  const rows = steps.filter(({expected, printed}) => expected[0]?.message.key === pictureShape && printed[0]);
  const shiftOf = (step?: Step) =>
    (step?.printed[0]?.text.search(/\S/) ?? 0) - (step?.expected[0]?.text.search(/\S/) ?? 0);
  const margin = rows.some((row) => shiftOf(row) === 0) ? 0 : shiftOf(rows[0]);
  return rows.filter((row) => shiftOf(row) !== margin);
}

/** Where a token ends on the screen. */
function edgeOf({text}: Line, token: Token): number {
  const before = [...text.slice(0, endOf(token))];
  return before.reduce((at, each) => (each === '\t' ? at + tabWidth - (at % tabWidth) : at + 1), 0);
}

/** The column of a short row's first number, counted by the full row below it, and how far it is from lining up. */
function columnOf(row: Line, below: Line): {column: number; offBy: number} {
  const edge = edgeOf(row, row.tokens[0] as Token);
  const distances = below.tokens.slice(0, 40).map((token) => Math.abs(edgeOf(below, token) - edge));
  const offBy = Math.min(...distances);
  return {column: distances.indexOf(offBy), offBy};
}

/** Whether a short row of numbers starts in another column than it should, as the first week of a month may. */
function isInWrongColumn({expected: [wanted], printed: [got]}: Step, next?: Step): boolean {
  const [[wantedBelow], [gotBelow]] = [next?.expected ?? [], next?.printed ?? []];
  if (!wanted || !got || !wantedBelow || !gotBelow || wanted.tokens.length >= wantedBelow.tokens.length) return false;
  const isGrid = [wanted, got, wantedBelow, gotBelow].every(({tokens}) => tokens.every(isNumber));
  if (!isGrid || wanted.tokens.length !== got.tokens.length || wantedBelow.tokens.length !== gotBelow.tokens.length)
    return false;
  const due = columnOf(wanted, wantedBelow);
  return due.offBy === 0 && due.column > 0 && columnOf(got, gotBelow).column !== due.column;
}

/** The rows whose indentation is part of the answer, and wrong. */
export function shiftedRows({steps, turn}: AlignedTurn, {suite}: FailedRun): Map<Step, Found> {
  const found = new Map<Step, Found>();
  if (ignoresLineBreaks(turn.testCase.compare)) return found;
  for (const step of ofPicture(steps)) {
    const facts = step.expected.slice(0, 1).flatMap((line) => suite.at(line));
    found.set(step, {code: 'wrong-value', subject: pictureShape, ...step, facts, seen: step.printed[0]?.text});
  }
  const row = steps.find((step, index) => isInWrongColumn(step, steps[index + 1]));
  const [line] = row?.printed ?? [];
  if (row && line) {
    const place = {subject: '', ...row, got: line.tokens.slice(0, 1), seen: line.text};
    found.set(row, {...place, code: 'wrong-column', facts: [], share: shareOfColumn});
  }
  return found;
}
