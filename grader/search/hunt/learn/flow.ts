import {kindOf} from './kinds.ts';
import type {Prompt} from './shapes.ts';

/** A prompt and what was typed at it. */
export interface PromptedInput {
  readonly prompt: Prompt;
  readonly answer: string;
}

/** The situations that a game's last step is an example of, from the most particular to the most general. */
function situations(steps: readonly PromptedInput[]): string[] {
  const last = steps.at(-1);
  if (!last) return ['start'];
  const {key} = last.prompt;
  const visit = Math.min(5, steps.filter((step) => step.prompt.key === key).length);
  const details = [`${visit} =${last.answer.trim().toLowerCase()}`, `${visit} ${kindOf(last.answer)}`, visit, ''];
  return details.map((detail) => `${key}\n${detail}`);
}

/** Guesses the next prompt, so that a whole game can be written without running a program for each line. */
export class Flow {
  readonly #successors = new Map<string, Map<string, {prompt: Prompt; count: number}>>();
  /** For each prompt, how often it was answered, how often that ended the game, and the answers that did not. */
  readonly #known = new Map<string, {answered: number; ended: number; readonly ledOn: Set<string>}>();

  /** `pending` is the request at which the game was stopped, if it did not end. */
  learn(steps: readonly PromptedInput[], pending: Prompt | undefined): void {
    const prompts = [...steps.map((step) => step.prompt), ...(pending ? [pending] : [])];
    for (const [index, prompt] of prompts.entries()) {
      const record = this.#known.get(prompt.key) ?? {answered: 0, ended: 0, ledOn: new Set()};
      this.#known.set(prompt.key, record);
      const answer = steps[index]?.answer;
      if (answer !== undefined) {
        record.answered += 1;
        if (index + 1 < prompts.length) record.ledOn.add(answer);
        else record.ended += 1;
      }
      for (const situation of situations(steps.slice(0, index))) {
        const seen = this.#successors.get(situation) ?? new Map();
        seen.set(prompt.key, {prompt, count: (seen.get(prompt.key)?.count ?? 0) + 1});
        this.#successors.set(situation, seen);
      }
    }
  }

  knows(prompt: Prompt): boolean {
    return this.#known.has(prompt.key);
  }

  /** At a prompt that often ends the game, those of the answers that are known not to. Elsewhere, none. */
  safeAnswers(prompt: Prompt, answers: readonly string[]): string[] {
    const record = this.#known.get(prompt.key);
    const isRisky = record !== undefined && record.ended > record.answered / 20;
    return isRisky ? answers.filter((answer) => record.ledOn.has(answer)) : [];
  }

  /** Undefined after a prompt that has only ever been a game's last. Lines beyond the real end do no harm. */
  next(steps: readonly PromptedInput[]): Prompt | undefined {
    const seen = situations(steps)
      .map((situation) => this.#successors.get(situation))
      .find((each) => each !== undefined);
    return [...(seen?.values() ?? [])].sort((a, b) => b.count - a.count)[0]?.prompt;
  }
}
