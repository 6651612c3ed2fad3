import type {Program} from '../../../build/runner.ts';
import {UsageError} from '../../../errors.ts';
import {type Turns, turnsOf} from '../../../judge/match/turns.ts';
import {passes} from '../../../judge/verdict.ts';
import type {Run} from '../../../run/events.ts';
import {requestFor} from '../../../run/request.ts';
import {takesTurns} from '../../../suite/input.ts';
import type {Case} from '../../../suite/model.ts';
import {exploringRequest, type Game, linesOf} from '../game.ts';
import {type Prompt, promptsIn, type ShapeOf} from './shapes.ts';

/** One of the suite's cases as the reference plays it. */
export interface Lesson {
  readonly game: Game;
  readonly run: Run;
  readonly turns: Turns;
  readonly prompts: readonly Prompt[];
}

/** A case past these is a test of speed: slow to vary, and of no use as a short example. */
const mostLines = 500;
const mostCharacters = 50_000;

function isSmall(testCase: Case): boolean {
  const lines = linesOf(testCase);
  return lines.length <= mostLines && lines.join('').length <= mostCharacters;
}

function promptsFirst(run: Run): boolean {
  const {inputs, outputs} = turnsOf(run.events);
  const asks = inputs.length > 0 || run.ending.kind === 'wants-input';
  return run.order === 'observed' && asks && outputs[0]?.trim() !== '';
}

async function play(base: Case, reference: Program): Promise<{game: Game; run: Run} | undefined> {
  const run = await reference.run(requestFor(base, 'reference'));
  if (!passes(base, run)) return undefined;
  const game: Game = {base, style: 'dialog', seed: base.seed, lines: linesOf(base)};
  if (takesTurns(base)) return {game: {...game, style: promptsFirst(run) ? 'dialog' : 'batch'}, run};
  const typed = await reference.run(exploringRequest(game, 'reference'));
  const isDialog = promptsFirst(typed) && typed.ending.kind === 'exited';
  return isDialog ? {game, run: typed} : {game: {...game, style: 'batch'}, run};
}

/** A case that the reference fails says nothing reliable, and is left out. */
export async function lessonsFrom(cases: readonly Case[], reference: Program, shapeOf: ShapeOf): Promise<Lesson[]> {
  const small = cases.filter(isSmall);
  if (!small.some((each) => !each.referenceOnly)) {
    throw new UsageError(
      `There is no case to learn from. Add a visible, graded one of at most ${mostLines} input lines.`,
    );
  }
  const played = await Promise.all(small.map((base) => play(base, reference)));
  const lessons = played.flatMap((each) => {
    if (!each) return [];
    const turns = turnsOf(each.run.events);
    return [{...each, turns, prompts: promptsIn(turns, shapeOf)}];
  });
  if (lessons.every(({game}) => game.base.referenceOnly)) {
    throw new UsageError('The reference fails every case that there is to learn from. "cuegrade verify" shows how.');
  }
  return lessons;
}
