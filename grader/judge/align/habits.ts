import {once} from '../../once.ts';
import type {Case} from '../../suite/model.ts';
import {foldCase} from '../match/canonical.ts';
import type {Line} from './lines.ts';
import type {Message, Turn} from './messages.ts';
import {isNumber, type Token} from './tokens.ts';
import {groupBy} from './variation.ts';

/** What a program printed in one of the suite's turns. */
export interface PrintedTurn {
  readonly turn: Turn;
  readonly lines: readonly Line[];
  readonly didRead: boolean;
}

const mostLinesCounted = 80;

const counted = <Each>(lines: readonly Each[]): readonly Each[] =>
  lines.length > mostLinesCounted ? lines.slice(0, mostLinesCounted) : lines;

const dueMessages = new WeakMap<Turn, readonly Message[]>();
const dueIn = (turn: Turn): readonly Message[] =>
  once(dueMessages, turn, () => [...new Set(counted(turn.lines).map(({message}) => message))]);

/** A line's label, for lines whose text after the label changes every time. */
const headOf = (shape: string): string => `${/^[^:=]*\p{L}[^:=]*[:=]/u.exec(shape)?.[0] ?? shape}\n`;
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
  /** The turns in which a line of some shape, or with some label, is printed. */
  readonly #printedIn = new Map<string, Turn[]>();
  readonly #together = new Map<string, Map<Message, number>>();
  readonly #heads = new Map<string, string>();
  readonly #prompts = new Map<string, Map<Message, number>>();
  readonly #steady = new Map<string, boolean>();
  readonly #turns: readonly PrintedTurn[];
  #byShape?: Map<string, {readonly testCase: Case; readonly line: Line}[]>;

  constructor(turns: readonly PrintedTurn[]) {
    this.#turns = turns;
    for (const {turn, lines, didRead} of turns) {
      for (const message of dueIn(turn)) count(this.#due, message);
      for (const {shape} of counted(lines)) {
        this.#notePrinted(shape, turn);
        this.#notePrinted(this.#headOf(shape), turn);
      }
      const [wanted, asked] = [turn.lines.at(-1), lines.at(-1)];
      if (!wanted?.isPrompt || !asked || !didRead) continue;
      count(
        once(this.#prompts, asked.shape, () => new Map()),
        wanted.message,
      );
    }
  }

  #headOf(shape: string): string {
    return once(this.#heads, shape, () => headOf(shape));
  }

  #notePrinted(shape: string, turn: Turn): void {
    const turns = once(this.#printedIn, shape, () => []);
    if (turns.at(-1) !== turn) turns.push(turn);
  }

  /** In how many turns the shape is printed and the message is due. Few shapes are ever asked about. */
  #timesTogether(shape: string, message: Message): number | undefined {
    const counts = once(this.#together, shape, () => {
      const together = new Map<Message, number>();
      for (const turn of this.#printedIn.get(shape) ?? []) for (const due of dueIn(turn)) count(together, due);
      return together;
    });
    return counts.get(message);
  }

  /** From 0 to 1: of the turns in which the line is printed or the message is due, the share that have both. */
  affinity(line: Line, message: Message): number {
    const shape = holdsText(message) ? this.#headOf(line.shape) : line.shape;
    const both = this.#timesTogether(shape, message) ?? 0;
    return both && both / ((this.#printedIn.get(shape)?.length ?? 0) + (this.#due.get(message) ?? 0) - both);
  }

  /** Whether the line is printed each time that the message is due. */
  isAlwaysFor({shape}: Line, message: Message): boolean {
    return this.#timesTogether(shape, message) === this.#due.get(message);
  }

  /** Whether a number is the same in every case, each time that its line is printed, as a menu's or a counter's is. */
  isSteady({shape, tokens}: Line, {start}: Token): boolean {
    const place = tokens.slice(0, 40).filter((token) => isNumber(token) && token.start < start).length;
    return once(this.#steady, `${place} ${shape}`, () => {
      this.#byShape ??= groupBy(
        this.#turns.flatMap(({turn: {testCase}, lines}) => counted(lines).map((line) => ({testCase, line}))),
        ({line}) => line.shape,
      );
      const byCase = groupBy(this.#byShape.get(shape) ?? [], ({testCase}) => testCase);
      const all = [...byCase.values()].map((some) => some.map(({line}) => line.tokens.filter(isNumber)[place]?.plain));
      const longest = all.reduce((one, other) => (other.length > one.length ? other : one), []);
      return all.every((numbers) => numbers.every((number, index) => number === longest[index]));
    });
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
