import type {Position} from '../../result.ts';
import {unmark} from '../match/pattern.ts';
import type {Turns} from '../match/turns.ts';

/** One side of a difference: a place in one stretch of output, with the lines around it. */
export interface OutputPlace {
  readonly position: Position;
  /** The stretch's lines. The last is a prompt, or is empty. */
  readonly lines: readonly string[];
  /** Which of `lines` holds the place, that line, and the UTF-16 offset in it. */
  readonly index: number;
  readonly line: string;
  readonly offset: number;
  /** All of the stretch from the place on. */
  readonly rest: string;
  /** Input is read when the stretch is over. */
  readonly readsNext: boolean;
}

function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count += 1;
  return count;
}

export function placeIn(
  {outputs, inputs}: Turns,
  turn: number,
  offset: number,
  side: 'expected' | 'actual',
): OutputPlace {
  const shown = side === 'expected' ? unmark : (text: string) => text;
  const output = outputs[turn] ?? '';
  const before = shown(output.slice(0, offset));
  const lines = shown(output).replaceAll('\r\n', '\n').split('\n');
  const index = countLineBreaks(before);
  const line = lines[index] ?? '';
  const start = before.slice(before.lastIndexOf('\n') + 1).slice(0, line.length);
  const earlierLines = countLineBreaks(shown(outputs.slice(0, turn).join(''))) + turn;
  return {
    position: {line: earlierLines + index + 1, column: [...start].length + 1},
    lines,
    index,
    line,
    offset: start.length,
    rest: shown(output.slice(offset)).replaceAll('\r\n', '\n'),
    readsNext: turn < inputs.length,
  };
}

/** How far from a place the rules look, in characters. */
export const reach = 200;

/** The token that covers or touches the place, with the text on each side of it. */
export function tokenAt({line, offset}: OutputPlace, syntax: RegExp) {
  const from = Math.max(0, offset - reach);
  for (const {0: text, index} of line.slice(from, offset + reach).matchAll(syntax)) {
    const [start, end] = [from + index, from + index + text.length];
    if (start <= offset && offset <= end) return {text, before: line.slice(0, start), after: line.slice(end)};
  }
  return undefined;
}
