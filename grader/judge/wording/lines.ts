import type {Run} from '../../run/events.ts';
import {inputOf, takesTurns} from '../../suite/input.ts';
import type {Case} from '../../suite/model.ts';
import {holes} from '../match/pattern.ts';
import {longestMessage, type Token, tokensOf} from './tokens.ts';

/** A line with text, in the output between two reads. */
export interface Line {
  readonly text: string;
  readonly tokens: readonly Token[];
  /** Counted from 0 in its turn, blank lines included. */
  readonly row: number;
  /** The last before a read. */
  readonly isPrompt: boolean;
}

/** Past this many lines in one turn, the judge does not look for its place again. */
export const mostLinesInTurn = 2000;

export function linesOf(output: string, readsNext: boolean): Line[] {
  const rows = output.replaceAll(holes.lines, `${holes.lines}\n`).split(/\r?\n/, 4 * mostLinesInTurn);
  const filled = rows.flatMap((text, row) => (text.trim() === '' ? [] : [{text, row}])).slice(0, mostLinesInTurn + 1);
  return filled.map(({text, row}, index) => {
    // A whole line before a read is a prompt only if it reads like one.
    const isPrompt = readsNext && index === filled.length - 1 && (row === rows.length - 1 || /[:?>]\s*$/.test(text));
    return {text, row, tokens: tokensOf(text), isPrompt};
  });
}

/** The end of a prompt that has the start of another sentence after it. */
const promptEnd = /(?<=[:?>][ \ufdd2]+)(?=\p{Lu}\p{Ll}+(?:[.!:?]| \S)|(?:-?[\d.]+|\p{Lu}) \p{L}+ \S)/u;

/** Where nothing echoes the input, prompts pile up on the line of the next message. Each is then a line of its own. */
export function unpiled(lines: Line[], {driver, prompts}: Case, order: Run['order']): Line[] {
  if (takesTurns({driver}) && (order !== 'unobserved' || prompts === 'free')) return lines;
  return lines.flatMap((line) => {
    const pieces = line.text.length > longestMessage ? [] : line.text.split(promptEnd);
    if (pieces.length < 2) return line;
    return pieces.map((text, index) => ({
      text,
      row: line.row,
      tokens: tokensOf(text),
      isPrompt: index < pieces.length - 1 || line.isPrompt,
    }));
  });
}

export function joinLines(lines: readonly Line[]): Line {
  const text = lines.map((line) => line.text).join('\n');
  return {text, tokens: tokensOf(text), row: lines[0]?.row ?? 0, isPrompt: lines.at(-1)?.isPrompt ?? false};
}

/** Whether a program had been given this token before a turn, so that printing it is printing data. */
export type WasGiven = (token: Token, turn: number) => boolean;

const mostGivenCharacters = 20_000;

export function givenIn({driver, args, files}: Case): WasGiven {
  const firstTurns = new Map<string, number>();
  const add = (text: string, turn: number): void => {
    for (const line of text.slice(0, mostGivenCharacters).split('\n')) {
      const tokens = tokensOf(line);
      // The full stop in a typed name does not make data of every full stop.
      for (const {kind, folded} of tokens) {
        if ((kind !== 'symbol' || tokens.length === 1) && !firstTurns.has(folded)) firstTurns.set(folded, turn);
      }
    }
  };
  const decoder = new TextDecoder();
  for (const text of args) add(text, 0);
  for (const content of files.values()) add(decoder.decode(content.subarray(0, mostGivenCharacters)), 0);
  const {waiting, typed} = inputOf(driver);
  add(waiting, 0);
  for (const [index, line] of typed.entries()) add(line, index + 1);
  return ({folded}, turn) => (firstTurns.get(folded) ?? Number.POSITIVE_INFINITY) <= turn;
}
