import {turnsOf} from '../../judge/compare/turns.ts';
import type {Run} from '../../run/events.ts';
import {Random} from '../../runtime/random.ts';
import {type Difference, differenceOn, earliest, type Suspect, startsQuickly} from './duel.ts';
import {exploringRequest, type Game, isPiped} from './game.ts';
import {chance, freshSeed} from './invent/values.ts';
import type {Pool} from './learn/answers.ts';
import {rowsOf} from './learn/layout.ts';
import {type Prompt, promptsIn, shapesIn} from './learn/shapes.ts';
import type {Referee} from './referee.ts';

const candidatesAtOnce = 4;
const reseedsAtOnce = 12;
const noAnswers: Pool = {answers: [], role: 'plain'};
const mostReseeds = {quick: 720, slow: 96};
/** Of the reseeded games, this many may go on to the reference, which can be far slower than the suspect. */
const mostReseedsRefereed = 120;

function lengthOf({trial}: Difference): number {
  return trial.game.lines.length;
}

/** Makes a failing game short and plain. All of its effort is counted in runs, so the result is repeatable. */
class Shrinker {
  readonly #referee: Referee;
  readonly #suspect: Suspect;
  readonly #onProgress?: (lines: number) => void;
  #best: Difference;

  constructor(found: Difference, referee: Referee, suspect: Suspect, onProgress?: (lines: number) => void) {
    this.#referee = referee;
    this.#suspect = suspect;
    this.#onProgress = onProgress;
    this.#best = earliest(found, referee);
  }

  get #game(): Game {
    return this.#best.trial.game;
  }

  async shrink(seed: string): Promise<Difference> {
    await this.#tryOtherSeeds(new Random(`${seed} shrink`));
    await this.#removeLines();
    await this.#simplify();
    await this.#removeLines();
    return this.#best;
  }

  /** Takes the shortest of these games that still fails, if it has at most `mostLines`. */
  async #adopt(games: readonly Game[], mostLines: number): Promise<boolean> {
    const outcomes = await Promise.all(
      games.map(async (game) => {
        const trial = await this.#referee.play(game);
        const difference = trial && (await differenceOn(trial, this.#suspect));
        return difference ? [earliest(difference, this.#referee)] : [];
      }),
    );
    const [shortest] = outcomes.flat().sort((a, b) => lengthOf(a) - lengthOf(b));
    if (!shortest || lengthOf(shortest) > mostLines) return false;
    this.#best = shortest;
    this.#onProgress?.(lengthOf(shortest));
    return true;
  }

  async #adoptAny(candidates: readonly (readonly string[])[], mostLines: number): Promise<boolean> {
    const {layout} = this.#referee;
    const games = candidates.flatMap((each) => {
      const lines = this.#game.style === 'batch' ? layout.mend(each) : each;
      return lines && lines.join('\n') !== this.#game.lines.join('\n') ? [{...this.#game, lines}] : [];
    });
    for (let at = 0; at < games.length; at += candidatesAtOnce) {
      if (await this.#adopt(games.slice(at, at + candidatesAtOnce), mostLines)) return true;
    }
    return false;
  }

  /** Long stretches first. Pairs are tried at every place, because a move often takes two lines. */
  async #removeLines(): Promise<void> {
    for (let size = Math.max(2, Math.floor(this.#game.lines.length / 2)); size >= 1; ) {
      const {lines} = this.#game;
      const starts = [...lines.keys()].filter((at) => at + size <= lines.length && (size <= 2 || at % size === 0));
      const shorter = starts.toReversed().map((at) => lines.toSpliced(at, size));
      if (!(await this.#adoptAny(shorter, lines.length - 1))) size = size > 3 ? Math.ceil(size / 2) : size - 1;
      else if (size === 1) size = 2;
    }
  }

  #prompts(): Prompt[] {
    return promptsIn(turnsOf(this.#best.trial.run.events), this.#referee.shapeOf);
  }

  #plainer(index: number): string[] {
    const {lines, style} = this.#game;
    const line = lines[index] ?? '';
    const rows = rowsOf(lines);
    const words = rows[index] ?? [];
    if (style === 'batch') {
      const stretches = this.#referee.layout.stretches(rows, index) && words.length > 1;
      return stretches ? words.slice(0, 40).map((_, at) => words.toSpliced(at, 1).join(' ')) : [];
    }
    const prompt = this.#prompts()[index];
    const {answers, role} = prompt ? this.#referee.book.poolFor(prompt) : noAnswers;
    if (answers.includes(line) && line === words.join(' ')) return [];
    const usual = role === 'seed' ? [] : answers.slice(0, 1);
    const options = [...usual, words.join(' ').toLowerCase(), words.join(' '), line.toLowerCase()];
    return [...new Set(options)].filter((option) => option !== line);
  }

  /** Whatever odd answer is left afterwards has to do with the fault. */
  async #simplify(): Promise<void> {
    for (let index = 0; index < this.#game.lines.length; index += 1) {
      let changed: boolean;
      do {
        const {lines} = this.#game;
        changed = await this.#adoptAny(
          this.#plainer(index).map((line) => lines.with(index, line)),
          lines.length,
        );
      } while (changed && this.#game.style === 'batch');
    }
  }

  #turnShapes(run: Run): string[] {
    return turnsOf(run.events).outputs.map((output) => shapesIn(output, this.#referee.shapeOf).join('\n'));
  }

  /** The same moves, or some of them, under another seed. The last are kept, since they are where it goes wrong. */
  #reseeded(random: Random): Game | undefined {
    const {lines, seed} = this.#game;
    const roles = this.#prompts().map((prompt) => this.#referee.book.poolFor(prompt).role);
    const seedLine = roles.slice(0, lines.length).lastIndexOf('seed');
    if (seedLine < 0 && seed === undefined) return undefined;
    const renewed = seedLine < 0 ? lines : lines.with(seedLine, freshSeed(random));
    const from = random.randint(seedLine + 1, Math.max(seedLine + 1, lines.length - 1));
    const count = random.randint(1, Math.max(1, lines.length - from - 1));
    const shorter = renewed.toSpliced(from, count);
    const padded = chance(random, 0.5) ? [...shorter, ...renewed.slice(-count, -1)] : shorter;
    return {...this.#game, seed: seed && freshSeed(random), lines: padded.slice(0, lines.length - 1)};
  }

  /** A rare draw may come on the fortieth move under one seed and on the second under another. */
  async #tryOtherSeeds(random: Random): Promise<void> {
    const {program, role, language} = this.#suspect;
    const draws = this.#best.trial.run.events.some((event) => event.kind === 'draw');
    if (!draws || this.#game.style === 'batch' || this.#best.run.ending.kind === 'timeout') return;
    const most = mostReseeds[startsQuickly(language) ? 'quick' : 'slow'];
    for (let tried = 0, refereed = 0; tried < most && refereed < mostReseedsRefereed; tried += reseedsAtOnce) {
      const games = Array.from({length: reseedsAtOnce}, () => this.#reseeded(random)).filter(
        (game) => game !== undefined,
      );
      const runs = await Promise.all(games.map((game) => program.run(exploringRequest(game, role))));
      // The reference is asked only where the suspect printed the kind of thing that it got wrong before.
      const symptom = this.#turnShapes(this.#best.run)[lengthOf(this.#best)];
      const suspicious = (run: Run): boolean =>
        !symptom || isPiped(this.#game) || this.#turnShapes(run).includes(symptom);
      const promising = games.filter((_, index) => suspicious(runs[index] as Run));
      refereed += promising.length;
      await this.#adopt(promising, lengthOf(this.#best) - 1);
    }
  }
}

/** No single line can be taken out of the result. It has been run afresh on both sides, as a case would be. */
export async function shrink(
  found: Difference,
  referee: Referee,
  suspect: Suspect,
  seed: string,
  onProgress?: (lines: number) => void,
): Promise<Difference> {
  const {trial} = await new Shrinker(found, referee, suspect, onProgress).shrink(seed);
  return ((await referee.standsBy(trial)) && (await differenceOn(trial, suspect))) || found;
}
