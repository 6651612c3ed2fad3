import {turnsOf} from '../../../judge/match/turns.ts';
import type {Random} from '../../../runtime/random.ts';
import {type Suspect, startsQuickly} from '../compare-programs.ts';
import {exploringRequest, type FairGame, type Game, isPiped, keyOf} from '../game.ts';
import {dataLines} from '../learn/answers.ts';
import {Flow, type PromptedInput} from '../learn/flow.ts';
import {type Prompt, promptsIn, shapesIn} from '../learn/shapes.ts';
import type {Referee} from '../referee.ts';
import {variedBatch} from './batch.ts';
import {Player} from './dialog.ts';
import {chance, freshSeed} from './values.ts';

/** A game worth growing others from. */
interface Parent {
  readonly game: Game;
  readonly steps: readonly PromptedInput[];
  /** The request at which it was stopped, if it did not end. */
  readonly pending?: Prompt;
}

const mostLines = 200;
const mostCorrections = 6;

/** Makes up games, and learns from each one played. */
export class Inventor {
  readonly #referee: Referee;
  readonly #suspect: Suspect;
  readonly #flow = new Flow();
  readonly #fromCases: readonly Parent[];
  readonly #discoveries: Parent[] = [];
  readonly #seen = new Set<string>();
  /** A program with few inputs gets the same plan again and again. */
  readonly #corrections = new Map<string, Promise<string[]>>();

  constructor(referee: Referee, suspect: Suspect, openings: readonly Pick<FairGame, 'game' | 'run'>[]) {
    this.#referee = referee;
    this.#suspect = suspect;
    this.#fromCases = openings.map((opening) => this.learn(opening));
    this.#discoveries.length = 0;
  }

  /** Keeps a game in which some prompt led to a new mix of lines: it has reached a part of the program that is rare. */
  learn({game, run}: Pick<FairGame, 'game' | 'run'>): Parent {
    const {shapeOf} = this.#referee;
    const turns = turnsOf(run.events);
    const prompts = promptsIn(turns, shapeOf);
    const steps = turns.inputs.map((answer, index) => ({prompt: prompts[index] as Prompt, answer}));
    const parent = {game, steps, pending: run.ending.kind === 'wants-input' ? prompts.at(-1) : undefined};
    if (game.style === 'dialog') this.#flow.learn(steps, parent.pending);
    const known = this.#seen.size;
    for (const [turn, output] of turns.outputs.entries()) {
      this.#seen.add([prompts[turn - 1]?.key, ...new Set(shapesIn(output, shapeOf))].join('\n'));
    }
    if (this.#seen.size > known) this.#discoveries.push(parent);
    return parent;
  }

  async invent(random: Random): Promise<Game> {
    const parent = random.choice(
      this.#discoveries.length > 0 && chance(random, 0.4) ? this.#discoveries : this.#fromCases,
    );
    const {game} = parent;
    const reseeded = game.seed === undefined ? game : {...game, seed: freshSeed(random)};
    const {book, layout} = this.#referee;
    const {constants} = this.#suspect;
    if (game.style === 'batch') return {...reseeded, lines: variedBatch(game.lines, layout, constants, random)};
    const player = new Player({book, flow: this.#flow, constants}, dataLines(game.base.files), random);
    const {steps, pending} = parent;
    // Half of the games are new from the start. The others replay a parent, with its seed, and then go their own way.
    const kept = chance(random, 0.5) ? 0 : random.randint(0, Math.min(steps.length, mostLines / 2));
    const start = steps.slice(0, kept);
    const prompt = steps[kept]?.prompt ?? pending;
    const next = kept > 0 ? game : reseeded;
    const tail = kept > 0 && chance(random, 0.3) ? steps.slice(kept + random.choice([0, 1])) : [];
    const begun = [...player.playOn(start, prompt, 1), ...tail];
    // A piped game counts only if it ends, so it gets every chance to.
    const length = isPiped(game) ? mostLines : random.choice([30, 60, 60, 120]);
    const planned = player.playOn(begun, this.#flow.next(begun), Math.min(length, mostLines - begun.length));
    const key = keyOf({...next, lines: planned.map((step) => step.answer)});
    const lines = this.#corrections.get(key) ?? this.#corrected(next, planned, player);
    this.#corrections.set(key, lines);
    return {...next, lines: await lines};
  }

  /** Where a guess at the next prompt was wrong, the rest is played anew. A quick suspect shows where for next to nothing. */
  async #corrected(game: Game, planned: readonly PromptedInput[], player: Player): Promise<string[]> {
    const {program, role, language} = this.#suspect;
    let steps = planned;
    const lines = (): string[] => steps.map((step) => step.answer);
    for (let round = 0; round < mostCorrections && startsQuickly(language); round += 1) {
      const run = await program.run(exploringRequest({...game, lines: lines()}, role));
      if (run.ending.kind !== 'exited' && run.ending.kind !== 'wants-input') break;
      const turns = turnsOf(run.events);
      const asked = promptsIn(turns, this.#referee.shapeOf).slice(0, turns.inputs.length);
      const wrong = asked.findIndex((prompt, index) => prompt.key !== steps[index]?.prompt.key);
      const actual = asked[wrong];
      if (!actual || !this.#flow.knows(actual)) {
        // Unread lines only make equal games look different. Should the reference want more, that shows without them.
        return isPiped(game) || run.order === 'unobserved' ? lines() : [...turns.inputs];
      }
      steps = player.playOn(steps.slice(0, wrong), actual, steps.length - wrong);
    }
    return lines();
  }
}
