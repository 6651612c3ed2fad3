import type {Case} from '../../suite/model.ts';
import {foldCase} from '../match/canonical.ts';
import type {Line} from './lines.ts';
import type {Message, Turn} from './messages.ts';
import {isNumber, type Token} from './tokens.ts';

/** What a program printed in one of the suite's turns. */
export interface PrintedTurn {
  readonly turn: Turn;
  readonly lines: readonly Line[];
  readonly didRead: boolean;
}

const mostLinesCounted = 80;

/** A line's label, for lines whose text after the label changes every time. */
const headOf = ({shape}: Line): string => `${/^[^:=]*\p{L}[^:=]*[:=]/u.exec(shape)?.[0] ?? shape}\n`;
const holdsText = ({key}: Message): boolean => key.includes('\x02');

function count<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/**
 * How one program words things, over all of its runs. A line that it prints whenever a message is due, and at no other
 * time, stands for that message. This needs no knowledge of what either says.
 */
export class Habits {
  readonly #due = new Map<Message, number>();
  readonly #printed = new Map<string, number>();
  readonly #together = new Map<string, Map<Message, number>>();
  readonly #prompts = new Map<string, Map<Message, number>>();
  /** For each shape of line, each case's showings of it. */
  readonly #showings = new Map<string, Map<Case, Line[]>>();
  readonly #steady = new Map<string, boolean>();

  constructor(turns: readonly PrintedTurn[]) {
    for (const {turn, lines, didRead} of turns) {
      const due = new Set(turn.lines.slice(0, mostLinesCounted).map(({message}) => message));
      const counted = lines.slice(0, mostLinesCounted);
      for (const message of due) count(this.#due, message);
      for (const shape of new Set([...counted.map(({shape}) => shape), ...counted.map(headOf)])) {
        count(this.#printed, shape);
        const together = this.#together.get(shape) ?? new Map();
        this.#together.set(shape, together);
        for (const message of due) count(together, message);
      }
      for (const line of counted) {
        const showings = this.#showings.get(line.shape) ?? new Map<Case, Line[]>();
        const own = showings.get(turn.testCase);
        if (own) own.push(line);
        else this.#showings.set(line.shape, showings.set(turn.testCase, [line]));
      }
      const [wanted, asked] = [turn.lines.at(-1), lines.at(-1)];
      if (!wanted?.isPrompt || !asked || !didRead) continue;
      const prompts = this.#prompts.get(asked.shape) ?? new Map();
      this.#prompts.set(asked.shape, prompts);
      count(prompts, wanted.message);
    }
  }

  /** From 0 to 1: of the turns in which the line is printed or the message is due, the share that have both. */
  affinity(line: Line, message: Message): number {
    const shape = holdsText(message) ? headOf(line) : line.shape;
    const both = this.#together.get(shape)?.get(message) ?? 0;
    return both && both / ((this.#printed.get(shape) ?? 0) + (this.#due.get(message) ?? 0) - both);
  }

  /** Whether the line is printed each time that the message is due. */
  isAlwaysFor({shape}: Line, message: Message): boolean {
    return this.#together.get(shape)?.get(message) === this.#due.get(message);
  }

  /** Whether a number is the same in every case, each time that its line is printed, as a menu's or a counter's is. */
  isSteady({shape, tokens}: Line, {start}: Token): boolean {
    const place = tokens.slice(0, 40).filter((token) => isNumber(token) && token.start < start).length;
    const known = this.#steady.get(`${place} ${shape}`);
    if (known !== undefined) return known;
    const numbersOf = (lines: readonly Line[]) => lines.map((line) => line.tokens.filter(isNumber)[place]?.plain);
    const all = [...(this.#showings.get(shape)?.values() ?? [])].map(numbersOf);
    const longest = all.reduce((one, other) => (other.length > one.length ? other : one), []);
    const isSteady = all.every((numbers) => numbers.every((number, index) => number === longest[index]));
    this.#steady.set(`${place} ${shape}`, isSteady);
    return isSteady;
  }

  /** The expected prompt that this one is word for word, or else the one in whose place the program most often asks it. */
  promptFor({shape}: Line): Message | undefined {
    const same = [...this.#due.keys()].find(({key, lines}) => lines[0]?.isPrompt && key === foldCase(shape));
    return same ?? [...(this.#prompts.get(shape) ?? [])].sort(([, one], [, other]) => other - one)[0]?.[0];
  }

  /** Whether the program has no better prompt for a message: the expected one, or one that it uses more often. */
  isUsualPrompt({shape}: Line, message: Message): boolean {
    const own = this.#prompts.get(shape)?.get(message) ?? 0;
    return [...this.#prompts].every(
      ([other, counts]) =>
        !counts.has(message) || (foldCase(other) !== message.key && (counts.get(message) ?? 0) <= own),
    );
  }
}
