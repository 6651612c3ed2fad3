import type {Random} from '../../../runtime/random.ts';
import type {AnswerBook, Pool} from '../learn/answers.ts';
import type {Flow, PromptedInput} from '../learn/flow.ts';
import {isNumber, kindOf} from '../learn/kinds.ts';
import type {Prompt} from '../learn/shapes.ts';
import {chance, freshCharacter, freshNumber, freshSeed, freshText, mistyped} from './values.ts';

export interface Knowledge {
  readonly book: AnswerBook;
  readonly flow: Flow;
  readonly constants: readonly number[];
}

const attemptsPerAnswer = 5;
const mostLettersInMenu = 3;

/** An answer that the cases give twice is probably a real move, and one that they give once may only be refused. */
function repeatedAnswers(answers: readonly string[]): readonly string[] {
  const repeated = [...new Set(answers.filter((answer, index) => answers.indexOf(answer) < index))];
  return repeated.length > 1 ? repeated : answers;
}

/** Plays one game. Each player has habits, because some states, such as a long run of heals, never come by even odds. */
export class Player {
  readonly #knowledge: Knowledge;
  readonly #data: readonly string[];
  readonly #random: Random;
  readonly #carelessness: number;
  readonly #stubbornness: number;
  /** Where most answers end the game, as at "Play again?", long games need players who know which do not. */
  readonly #caution: number;
  /** How often an answer that the cases seldom give is as likely as a common one. */
  readonly #curiosity: number;
  readonly #favourites = new Map<string, string>();

  /** `data` is the lines of the files that the program is given. */
  constructor(knowledge: Knowledge, data: readonly string[], random: Random) {
    this.#knowledge = knowledge;
    this.#data = data;
    this.#random = random;
    this.#carelessness = random.choice([0, 0.05, 0.05, 0.3]);
    this.#stubbornness = random.choice([0, 0, 0.5, 0.9]);
    this.#caution = random.choice([0, 0, 0.95]);
    this.#curiosity = random.choice([0, 0.3, 1]);
  }

  /** Adds up to `count` steps, the first of them at `prompt`. */
  playOn(start: readonly PromptedInput[], prompt: Prompt | undefined, count: number): PromptedInput[] {
    const steps = [...start];
    for (let at = prompt; at && steps.length < start.length + count; at = this.#knowledge.flow.next(steps)) {
      steps.push({prompt: at, answer: this.answer(at, steps)});
    }
    return steps;
  }

  answer(prompt: Prompt, steps: readonly PromptedInput[]): string {
    const {book, flow} = this.#knowledge;
    const pool = book.poolFor(prompt);
    if (pool.answers.length === 0) return '';
    const safe = chance(this.#random, this.#caution) ? flow.safeAnswers(prompt, pool.answers) : [];
    if (safe.length > 0) return this.#random.choice(safe);
    for (let attempt = 0; attempt < attemptsPerAnswer && pool.role !== 'fixed'; attempt += 1) {
      const meant = this.#meant(prompt, pool, steps);
      const answer = chance(this.#random, this.#carelessness) ? mistyped(meant, this.#random) : meant;
      if (book.allows(prompt, answer, prompt)) return answer;
    }
    return this.#random.choice(pool.answers);
  }

  #meant({key}: Prompt, {answers, distinct, role}: Pool, steps: readonly PromptedInput[]): string {
    const random = this.#random;
    if (role === 'seed' && chance(random, 0.7)) return freshSeed(random);
    if (role === 'data' && this.#data.length > 0 && chance(random, 0.4)) return random.choice(this.#data);
    const model = random.choice(chance(random, this.#curiosity) ? distinct : answers);
    const earlier = steps.map((step) => step.answer);
    const takesAnyLetter = distinct.filter((each) => kindOf(each) === 'character').length > mostLettersInMenu;
    if (takesAnyLetter && kindOf(model) === 'character' && chance(random, 0.75))
      return freshCharacter(distinct, earlier, random);
    // A prompt whose answers seldom repeat takes anything, and one with few distinct answers is a menu.
    const openness = Math.min(0.8, Math.max(0.08, distinct.length / answers.length));
    if (chance(random, openness)) {
      return isNumber(model) ? freshNumber(answers, this.#knowledge.constants, random) : freshText(model, random);
    }
    if (earlier.length > 0 && chance(random, 0.04)) return random.choice(earlier.slice(-4));
    const favourite = this.#favourites.get(key) ?? random.choice(repeatedAnswers(answers));
    this.#favourites.set(key, favourite);
    return !takesAnyLetter && chance(random, this.#stubbornness) ? favourite : model;
  }
}
