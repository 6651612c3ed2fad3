import {linesGiven} from '../../suite/input.ts';
import type {Case} from '../../suite/model.ts';
import {foldCase} from '../match/canonical.ts';
import type {Token} from './tokens.ts';

interface Shown {
  readonly values: readonly Token[];
  readonly testCase: Case;
  readonly turn: number;
}

/** How the values of a message stand to the input. */
export interface Echoes {
  /** The places among its values that only repeat one and the same line of input. */
  readonly echoes: readonly number[];
  /** Another of its values is always some line of input, so the answer is which. */
  readonly picksInput: boolean;
}

const mostLooked = 200;

/** The lines that the program had been given. */
function inputsBefore({testCase: {driver}, turn}: Omit<Shown, 'values'>): readonly string[] {
  return linesGiven(driver, turn);
}

export function echoesIn(group: readonly Shown[]): Echoes {
  const rows = group.slice(0, mostLooked).map((each) => ({
    values: each.values.map(({folded}) => folded),
    inputs: inputsBefore(each)
      .slice(0, mostLooked)
      .map((line) => foldCase(line.trim())),
  }));
  const {values = [], inputs = []} = rows[0] ?? {};
  const alike = rows.filter((row) => row.values.length === values.length);
  // A line of input is counted from the start, or is the last. An odd input may fall apart into several values.
  const sources = [-1, ...inputs.keys()];
  const isEcho = (place: number) =>
    new Set(alike.map((row) => row.values[place])).size > 1 &&
    sources.some((source) => {
      const fitting = alike.filter((row) => row.inputs.at(source) === row.values[place]);
      return (
        fitting.length === rows.length ||
        (values.length === 1 && fitting.length === alike.length && alike.length >= 0.75 * rows.length)
      );
    });
  const echoes = [...values.keys()].filter(isEcho);
  const picks = (row: (typeof rows)[number]) =>
    row.values.some((value, place) => !echoes.includes(place) && row.inputs.includes(value));
  return {echoes, picksInput: rows.every(picks)};
}
