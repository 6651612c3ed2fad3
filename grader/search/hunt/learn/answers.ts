import {decodeText} from '../../../decode-text.ts';
import type {HuntAnswers, Suite} from '../../../suite/model.ts';
import {anyText} from './align.ts';
import {isInteger, isNumber, traitsOf} from './kinds.ts';
import type {Lesson} from './lessons.ts';
import type {Prompt} from './shapes.ts';

/** What is known of the answers to one prompt. */
export interface Pool {
  /** As often as the cases give them, so that a game is mostly made of sensible moves. */
  readonly answers: readonly string[];
  readonly distinct: readonly string[];
  /** `fixed`: the suite allows no others. `seed`: the answer seeds the generator. `data`: it names a data file's line. */
  readonly role: 'plain' | 'fixed' | 'seed' | 'data';
}

function poolOf(answers: readonly string[], role: Pool['role']): Pool {
  return {answers, distinct: [...new Set(answers)], role};
}

function mentions(text: string, wanted: string): boolean {
  let at = 0;
  return wanted.split(anyText).every((part) => {
    const found = text.indexOf(part.trim(), at);
    at = found + part.trim().length;
    return found >= 0;
  });
}

export function dataLines(files: ReadonlyMap<string, Uint8Array>): string[] {
  const lines = [...files.values()].flatMap((bytes) => decodeText(bytes.subarray(0, 20_000)).split(/[\r\n]+/));
  return lines.map((line) => line.trim()).filter((line) => line.length > 1 && !isNumber(line) && !/\p{C}/u.test(line));
}

interface Exchange {
  readonly prompt: Prompt;
  readonly answer: string;
  readonly lesson: Lesson;
}

function exchangesIn(lessons: readonly Lesson[]): Exchange[] {
  return lessons.flatMap((lesson) =>
    lesson.turns.inputs.map((answer, index) => ({prompt: lesson.prompts[index] as Prompt, answer, lesson})),
  );
}

function roleOf(exchanges: readonly Exchange[], synonyms: Suite['synonyms'] = []): Pool['role'] {
  // The suite leaves it open which words a program takes here, so only those of its cases have a right reply.
  if (exchanges.some(({answer}) => synonyms.some((set) => set.has(answer)))) return 'fixed';
  const seeds = ({answer, lesson}: Exchange): boolean =>
    isInteger(answer) &&
    lesson.run.events.some(
      (event) => event.kind === 'draw' && /seed|srand|new /i.test(event.call) && event.args[0] === answer,
    );
  const integers = exchanges.filter(({answer}) => isInteger(answer));
  // A move may equal the seed by chance, but not every time.
  if (integers.filter(seeds).length > integers.length / 2) return 'seed';
  const namesData = ({answer, lesson}: Exchange): boolean =>
    answer.length > 1 && dataLines(lesson.game.base.files).some((line) => line.toLowerCase() === answer.toLowerCase());
  return exchanges.some(namesData) ? 'data' : 'plain';
}

/** What may be typed at each prompt, learnt from the cases and from the suite's `hunt.answers`. */
export class AnswerBook {
  /** The `prompt` of each rule that fits none in the cases, and so may be misspelt. */
  readonly unmatched: readonly string[];
  readonly #rules: readonly HuntAnswers[];
  readonly #promptLines: readonly string[];
  readonly #pools = new Map<string, Pool>();
  readonly #everything: Pool;
  readonly #openTraits = new Set<string>();

  /** `ungraded` are the cases that this program is not held to. A kind of answer that only they give is left alone. */
  constructor(graded: readonly Lesson[], ungraded: readonly Lesson[], {huntAnswers: rules, synonyms}: Suite) {
    const exchanges = exchangesIn(graded);
    this.#rules = rules;
    this.#promptLines = [...new Set(exchanges.map(({prompt}) => prompt.line))];
    this.unmatched = rules
      .map((rule) => rule.prompt)
      .filter((text) => !exchanges.some(({prompt}) => mentions(prompt.output, text)));
    this.#everything = poolOf(
      exchanges.map(({answer}) => answer),
      'plain',
    );
    for (const key of new Set(exchanges.map(({prompt}) => prompt.key))) {
      const own = exchanges.filter(({prompt}) => prompt.key === key);
      this.#pools.set(
        key,
        poolOf(
          own.map(({answer}) => answer),
          roleOf(own, synonyms),
        ),
      );
    }
    const traits = ({prompt, answer}: Exchange): string[] => traitsOf(answer).map((each) => `${each} ${prompt.key}`);
    for (const trait of exchangesIn(ungraded).flatMap(traits)) this.#openTraits.add(trait);
    for (const trait of exchanges.flatMap(traits)) this.#openTraits.delete(trait);
  }

  /** A rule that names no prompt's own line may name a line above it, as in a prompt of two lines. */
  #rulesFor(prompt: Prompt): HuntAnswers[] {
    return this.#rules.filter((rule) => {
      if (mentions(prompt.line, rule.prompt)) return true;
      return mentions(prompt.output, rule.prompt) && !this.#promptLines.some((line) => mentions(line, rule.prompt));
    });
  }

  poolFor(prompt: Prompt): Pool {
    const rules = this.#rulesFor(prompt);
    const learnt = this.#pools.get(prompt.key) ?? this.#everything;
    if (rules.length === 0) return learnt;
    const added = rules.flatMap((rule) => rule.add);
    if (rules.some((rule) => rule.only))
      return poolOf([...rules.flatMap((rule) => rule.only ?? []), ...added], 'fixed');
    // An added answer should come up even beside hundreds from the cases.
    const copies = Math.max(1, Math.ceil(learnt.answers.length / (5 * Math.max(1, added.length))));
    return poolOf([...learnt.answers, ...added.flatMap((answer) => Array<string>(copies).fill(answer))], learnt.role);
  }

  /** `next` is the request that followed, if there was one. */
  allows(prompt: Prompt, answer: string, next: Prompt | undefined): boolean {
    const {distinct: answers, role} = this.poolFor(prompt);
    if (answers.includes(answer)) return true;
    if (role === 'fixed' || traitsOf(answer).some((each) => this.#openTraits.has(`${each} ${prompt.key}`)))
      return false;
    // Where the cases give only numbers, anything else is fair only if the reference asks again.
    const isExpectedKind = [isInteger, isNumber].every((test) => test(answer) || !answers.every(test));
    return isExpectedKind || next?.key === prompt.key;
  }
}
