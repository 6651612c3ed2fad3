import type {Program} from '../../build/runner.ts';
import {turnsOf} from '../../judge/match/turns.ts';
import type {Run} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';
import {faultOf, runReference} from '../record/reference-run.ts';
import {mentionedAnswers, namedAnswers, numericAnswers, offeredAnswers, questionOf} from './answers.ts';

/** `unanswered` is the prompt for which nothing showed what would fit. */
export type Guess = {readonly lines: readonly string[]} | {readonly unanswered: string};

const mostLines = 12;
const mostRuns = 90;
/** A prompt that comes this often belongs to a loop, which is given one chance to end. */
const mostRepeats = 3;
const endings = ['0', '-1', 'n', 'quit', 'q', 'done', ''];
/** Words of different lengths, letters and capitals, so that a program that works on text answers each differently. */
const nonsense = ['qzxj', 'Wuvaek'] as const;

const screenOf = (run: Run): string => turnsOf(run.events).outputs.at(-1) ?? '';

/** One answer, and what the reference made of it. */
interface TriedAnswer {
  readonly answer: string;
  readonly run: Run;
  /** What followed. Undefined if the reference failed. */
  readonly reply?: string;
}

/**
 * Whether the reference replied to an answer just as it did to the nonsense in `model`, apart from echoing the answer.
 */
function isTakenLike({answer, reply}: TriedAnswer, model: TriedAnswer): boolean {
  const linesOf = (text = '') => [...new Set(text.split(/(?<=[\n:?>])\s*/))].join('\n').trim();
  const replies = [answer, ...answer.split(' ')].map((word) => model.reply?.replaceAll(model.answer, () => word));
  return [replies[0], replies.slice(1).join('')].some((each) => linesOf(each) === linesOf(reply));
}

class InputGuesser {
  readonly lines: string[] = [];
  readonly #reference: Program;
  readonly #blank: Case;
  #runsLeft = mostRuns;

  constructor(reference: Program, blank: Case) {
    this.#reference = reference;
    this.#blank = blank;
  }

  async play(lines: readonly string[]): Promise<Run> {
    const run = await runReference(this.#reference, {...this.#blank, driver: {kind: 'typed', lines}});
    this.#runsLeft = run.ending.kind === 'timeout' ? 0 : this.#runsLeft - 1;
    return run;
  }

  async attempt(answer: string): Promise<TriedAnswer> {
    const run = await this.play([...this.lines, answer]);
    if (faultOf({...this.#blank, partial: true}, run)) return {answer, run};
    return {answer, run, reply: `${run.ending.kind}\n${screenOf(run)}`};
  }

  /**
   * The first of these answers that takes the reference past `screen`, or else changes it, or else is taken at all.
   * An answer that is treated like `refused` was turned down.
   */
  async best(answers: readonly string[], screen?: string, refused?: TriedAnswer): Promise<TriedAnswer | undefined> {
    const taken: TriedAnswer[] = [];
    for (const answer of answers) {
      if (this.#runsLeft <= 0) break;
      const attempt = await this.attempt(answer);
      if (attempt.reply === undefined || (refused && isTakenLike(attempt, refused))) continue;
      if (screen === undefined || movesOn(attempt, questionOf(screen))) return attempt;
      taken.push(attempt);
    }
    return taken.find(({run}) => !screen?.endsWith(screenOf(run))) ?? taken[0];
  }

  /** Puts answers that have not been typed yet first, so that two values of one case differ. */
  freshFirst(answers: readonly string[]): string[] {
    return answers.toSorted((left, right) => Number(this.lines.includes(left)) - Number(this.lines.includes(right)));
  }

  /**
   * An answer of the kind that the prompt asks for. If it names none, and the reference rejects every word but takes a
   * number, that number.
   */
  async fitting(screen: string): Promise<TriedAnswer | undefined> {
    const named = namedAnswers(screen);
    // A menu is shown again after a valid choice too, so at a menu the first choice that works will do.
    const offered = await this.best(this.freshFirst(offeredAnswers(screen)));
    const answered = offered ?? (await this.best(this.freshFirst(named ?? []).slice(0, 3), screen));
    if (answered || named?.length === 0 || this.#runsLeft <= 0) return answered;
    const [one, other] = [await this.attempt(nonsense[0]), await this.attempt(nonsense[1])];
    return isTakenLike(other, one) ? this.best(this.freshFirst(numericAnswers(screen)), screen, one) : undefined;
  }

  /** An answer that ends a loop, if the screen offers one or the reference looks for one. */
  async ending(screen: string): Promise<TriedAnswer | undefined> {
    for (const answer of [...offeredAnswers(screen).reverse(), ...mentionedAnswers(screen), ...endings]) {
      if (this.#runsLeft <= 0) break;
      const attempt = await this.attempt(answer);
      if (attempt.reply === undefined || !movesOn(attempt, questionOf(screen))) continue;
      const isOffered = offeredAnswers(screen).includes(answer);
      if (isOffered ? attempt.run.ending.kind === 'exited' : await this.#isSpecial(attempt)) return attempt;
    }
    return undefined;
  }

  /**
   * Whether the reply differs from the reply to nonsense. That the program ended is not enough: a game with no guesses
   * left ends on any answer.
   */
  async #isSpecial(attempt: TriedAnswer): Promise<boolean> {
    return !isTakenLike(attempt, await this.attempt(nonsense[0]));
  }
}

/** The same prompt again may mean that the answer was turned down. */
function movesOn({run}: TriedAnswer, prompt: string): boolean {
  return run.ending.kind !== 'wants-input' || questionOf(screenOf(run)) !== prompt;
}

/** Finds a few lines that fit the reference's prompts, so that a new suite starts with a real game. */
export async function guessInput(reference: Program, blank: Case): Promise<Guess> {
  const player = new InputGuesser(reference, blank);
  const prompts: string[] = [];
  let run = await player.play([]);
  while (run.ending.kind === 'wants-input' && player.lines.length < mostLines) {
    const screen = screenOf(run);
    const prompt = questionOf(screen);
    prompts.push(prompt);
    const isLoop = prompts.filter((each) => each === prompt).length >= mostRepeats;
    const attempt = await (isLoop ? player.ending(screen) : player.fitting(screen));
    // If a loop has already gone round, the input so far makes a usable case, even though the program has not ended.
    if (!attempt && isLoop) break;
    if (!attempt) return {unanswered: prompt.trim()};
    player.lines.push(attempt.answer);
    run = attempt.run;
  }
  return {lines: player.lines};
}
