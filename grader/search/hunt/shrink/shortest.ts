import {turnsOf} from '../../../judge/match/turns.ts';
import type {Run} from '../../../run/events.ts';
import {type Difference, differenceOn, earliest, type Suspect} from '../compare-programs.ts';
import {exploringRequest, type Game, isPiped} from '../game.ts';
import {type Prompt, promptsIn, shapesIn} from '../learn/shapes.ts';
import type {Referee} from '../referee.ts';

function lengthOf({trial}: Difference): number {
  return trial.game.lines.length;
}

/** The best failing game so far, and the means to try others against it. */
export class Shortest {
  readonly referee: Referee;
  readonly suspect: Suspect;
  readonly #onProgress?: (lines: number) => void;
  difference: Difference;

  constructor(found: Difference, referee: Referee, suspect: Suspect, onProgress?: (lines: number) => void) {
    this.referee = referee;
    this.suspect = suspect;
    this.#onProgress = onProgress;
    this.difference = earliest(found, referee, suspect);
    onProgress?.(this.lines.length);
  }

  get game(): Game {
    return this.difference.trial.game;
  }

  get lines(): readonly string[] {
    return this.game.lines;
  }

  get prompts(): Prompt[] {
    return promptsIn(turnsOf(this.difference.trial.run.events), this.referee.shapeOf);
  }

  /** The game with each of these inputs, where that makes a new and well-formed one. */
  variants(inputs: readonly (readonly string[])[]): Game[] {
    return inputs.flatMap((input) => {
      const lines = this.game.style === 'batch' ? this.referee.layout.mend(input) : input;
      const isSame = lines?.length === this.lines.length && lines.every((line, at) => line === this.lines[at]);
      return lines && !isSame ? [{...this.game, lines}] : [];
    });
  }

  /** Takes the shortest of these games that still fails, if it has at most `mostLines`. */
  async adopt(games: readonly Game[], mostLines = this.lines.length - 1): Promise<boolean> {
    const outcomes = await Promise.all(
      games.map(async (game) => {
        const trial = await this.referee.play(game);
        const difference = trial && (await differenceOn(trial, this.suspect));
        return difference ? [earliest(difference, this.referee, this.suspect)] : [];
      }),
    );
    const [shortest] = outcomes.flat().sort((a, b) => lengthOf(a) - lengthOf(b));
    if (!shortest || lengthOf(shortest) > mostLines) return false;
    this.difference = shortest;
    this.#onProgress?.(lengthOf(shortest));
    return true;
  }

  #turnShapes(run: Run): string[] {
    return turnsOf(run.events).outputs.map((output) => shapesIn(output, this.referee.shapeOf).join('\n'));
  }

  /** The games in which the suspect prints the kind of thing that it got wrong. Asking it alone spares the reference. */
  async promising(games: readonly Game[]): Promise<Game[]> {
    const {run} = this.difference;
    const symptom = this.#turnShapes(run)[this.lines.length];
    if (!symptom || isPiped(this.game) || run.ending.kind === 'timeout') return [...games];
    const {program, role} = this.suspect;
    const runs = await Promise.all(games.map((game) => program.run(exploringRequest(game, role))));
    return games.filter((_, index) => this.#turnShapes(runs[index] as Run).includes(symptom));
  }
}
