import {ignoresLineBreaks} from '../../../judge/match/canonical.ts';
import {type Turns, turnsOf} from '../../../judge/match/turns.ts';
import {expectedDialog} from '../../../suite/checks.ts';
import {takesTurns} from '../../../suite/input.ts';
import type {Case} from '../../../suite/model.ts';
import {hasExpectation} from '../../../suite/select.ts';
import {align, anyLines, anyText, carryOver, type Pairing} from './align.ts';
import type {Lesson} from './lessons.ts';
import type {ShapeOf} from './shapes.ts';

/** The output as a case sees it: a piped case knows nothing of turns. */
export function outputsFor(base: Case, {outputs}: Turns): readonly string[] {
  return takesTurns(base) ? outputs : [outputs.join('')];
}

/** A final line break ends the last line, unless input follows: then it is an empty prompt. */
function linesIn(output: string, follower: 'input' | 'end'): string[] {
  if (follower === 'input') return output.split('\n');
  return output === '' ? [] : output.replace(/\n$/, '').split('\n');
}

/** Each line that the reference printed, beside what the case demands of it. */
function pairings({game: {base}, turns}: Lesson): Pairing[] {
  const dialog = expectedDialog(base);
  const expected = dialog && turnsOf(dialog).outputs;
  const counts = (line: string): boolean => line.trim() !== '' || !ignoresLineBreaks(base.compare);
  return outputsFor(base, turns).flatMap((output, turn, all): Pairing[] => {
    const follower = turn < all.length - 1 ? 'input' : 'end';
    const lines = linesIn(output, follower).filter(counts);
    const text = expected?.[turn];
    if (text === undefined) return lines.map((line) => ({line}));
    if (!base.wildcards || !/\[\.\.]|^\.\.\./m.test(text)) return lines.map((line) => ({line, pattern: line}));
    const patterns = linesIn(text, follower);
    // A free prompt is the judge's business, so here it counts as spelt out.
    if (base.prompts === 'free' && follower === 'input') patterns.splice(-1, 1, output.split('\n').at(-1) ?? '');
    return align(patterns.filter(counts), lines, base.tolerance);
  });
}

const [start, end] = ['\0start', '\0end'];

/**
 * Which of the reference's lines a student must print. A kind of line is required if some graded case spells it out,
 * and is otherwise as open as the cases leave it.
 */
export class RequiredLines {
  readonly #shapeOf: ShapeOf;
  readonly #spelt = new Set<string>();
  readonly #partlyOpen = new Map<string, {pattern: string; line: string}>();
  readonly #open = new Set<string>();
  /** Pairs of lines with nothing allowed between them, and single lines next to which anything may come. */
  readonly #adjacent = new Set<string>();
  readonly #gapAfter = new Set<string>();
  readonly #gapBefore = new Set<string>();

  constructor(lessons: readonly Lesson[], shapeOf: ShapeOf) {
    this.#shapeOf = shapeOf;
    for (const lesson of lessons) if (hasExpectation(lesson.game.base)) this.#learn(lesson);
    for (const shape of [...this.#spelt, ...this.#partlyOpen.keys()]) this.#open.delete(shape);
    for (const shape of this.#spelt) this.#partlyOpen.delete(shape);
  }

  #learn(lesson: Lesson): void {
    let [previous, above, gap] = [start, start, false];
    const follow = (shape: string): void => {
      if (gap) {
        this.#gapAfter.add(previous);
        this.#gapBefore.add(shape);
      } else this.#adjacent.add(`${previous}\n${shape}`);
      [previous, gap] = [shape, false];
    };
    for (const pairing of pairings(lesson)) {
      gap ||= pairing === anyLines || pairing.pattern === undefined;
      if (pairing === anyLines) continue;
      const {line, pattern} = pairing;
      above = this.#shapeBelow(above, line);
      if (pattern === undefined) this.#open.add(above);
      else if (pattern === line || !pattern.includes(anyText)) this.#spelt.add(above);
      else if (!this.#partlyOpen.has(above)) this.#partlyOpen.set(above, {pattern, line});
      if (pattern !== undefined) follow(above);
    }
    if (lesson.run.ending.kind === 'exited') follow(end);
  }

  /** A blank line has no words to know it by, so it goes by the line above. */
  #shapeBelow(above: string, line: string): string {
    return this.#shapeOf(line) || `${above.replace(/\0blank$/, '')}\0blank`;
  }

  #allowsLinesBetween(above: string, below: string): boolean {
    return (this.#gapAfter.has(above) || this.#gapBefore.has(below)) && !this.#adjacent.has(`${above}\n${below}`);
  }

  /** Undefined for a line that need not be there. Where some wording is open, so is any that no case shows. */
  #demand(shape: string, line: string): string | undefined {
    const model = this.#partlyOpen.get(shape);
    if (model) return carryOver(model.pattern, model.line, line);
    return this.#spelt.has(shape) ? line : undefined;
  }

  /** The reference's outputs, with wildcards where the cases leave the wording open. */
  loosen(outputs: readonly string[], {compare, partial}: Pick<Case, 'compare' | 'partial'>): readonly string[] {
    if (this.#open.size + this.#partlyOpen.size + this.#gapAfter.size === 0) return outputs;
    let [previous, above] = [start, start];
    return outputs.map((output, turn) => {
      const follower = turn < outputs.length - 1 || partial ? 'input' : 'end';
      const kept: string[] = [];
      const openGap = (): unknown => kept.at(-1) === anyLines || kept.push(anyLines);
      for (const line of linesIn(output, follower)) {
        if (line.trim() === '' && ignoresLineBreaks(compare)) continue;
        above = this.#shapeBelow(above, line);
        const demand = this.#demand(above, line);
        if (demand === undefined || this.#allowsLinesBetween(previous, above)) openGap();
        if (demand === undefined) continue;
        kept.push(demand);
        previous = above;
      }
      if (follower === 'input' && kept.at(-1) === anyLines) kept.push(anyText);
      if (follower === 'end' && this.#allowsLinesBetween(previous, end)) openGap();
      const unended = follower === 'input' || (!output.endsWith('\n') && kept.at(-1) !== anyLines);
      return kept.join('\n') + (unended ? '' : '\n');
    });
  }
}
