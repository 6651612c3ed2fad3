import type {Case} from '../../suite/model.ts';
import {isGap} from './lines.ts';
import type {ExpectedLine, Message, Turn} from './messages.ts';
import {tokensOf} from './tokens.ts';

/** `count`: the slot goes up or down by one in the same way in every case, like the number of a row. */
export type Answer = 'value' | 'count';

/** What a suite shows about one message: which parts of it depend on the input. */
export interface Variation {
  /** Whether it appears depends on the input. */
  readonly isChoice: boolean;
  /** The messages that other input brings in its place. */
  readonly rivals: readonly Message[];
  /** The other messages that depend on the input, and come exactly when this one does. */
  readonly companions: readonly Message[];
  /** The slots that hold an answer. The others repeat an input, or never change. */
  readonly answers: ReadonlyMap<number, Answer>;
  /** It shows an answer again and again in a case, as a board or a balance does. */
  readonly isState: boolean;
  /** An input names it outright, as the operator does in a calculator. */
  readonly isSelected: boolean;
  /** It answers the one command of a menu that ends the program, where the others lead to more questions. */
  readonly isFarewell: boolean;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const casesOf = ({turns}: Message): Set<Case> => new Set([...turns].map(({testCase}) => testCase));

/** Where an input may lie, counted from the start or back from the turn. */
const inputPlaces = [-1, -2, -3, -4, -5, -6, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

const plainOf = (text = ''): string =>
  String(tokensOf(text.slice(0, 400)).flatMap(({kind, plain}) => (kind === 'symbol' ? [] : plain)));

/** A slot holds an answer if two cases differ in it at the same point, and it is not always the same input. */
function answersOf({lines}: Message): Map<number, Answer> {
  const slots = new Set(lines.flatMap(({values}) => values.map(({slot}) => slot)));
  const byCase = [...groupBy(lines, ({turn}) => turn.testCase).values()];
  const sources = [
    ...inputPlaces.map((place) => (turn: Turn) => turn.given.inputs.at(place)),
    ...[...(lines[0]?.turn.answered.keys() ?? [])].map((context) => (turn: Turn) => turn.answered.get(context)),
  ];
  return new Map(
    [...slots].flatMap((slot): [number, Answer][] => {
      const textIn = ({values}: ExpectedLine) =>
        values.flatMap((value) => (value.slot === slot ? value.plain : [])).join(' ');
      const isEcho = sources.some((inputOf) =>
        lines.every((line) => /[\p{L}\d]/u.test(textIn(line)) && plainOf(textIn(line)) === plainOf(inputOf(line.turn))),
      );
      const longest = byCase.reduce((one, other) => (other.length > one.length ? other : one));
      const differs = (own: ExpectedLine[]) =>
        own.some((line, index) => textIn(line) !== textIn(longest[index] as ExpectedLine));
      // A count such as 1, 2, 3 is an answer if the input decides how far it goes, unless it only numbers the prompts.
      const runsOn = (own: ExpectedLine[]) =>
        own.length < longest.length && new Set(longest.map(textIn)).size > 1 && !own[0]?.isPrompt;
      const isText = lines.some(({values}) => values.some((value) => value.slot === slot && value.kind === 'text'));
      const isOnlyShownOnce = byCase.length === 1 && !longest[0]?.isPrompt && new Set(longest.map(textIn)).size > 1;
      // A prompt that is asked again may repeat the number of the last one.
      const isRepeated = (line: ExpectedLine) =>
        line.isPrompt && line.turn.asked?.values.some(({plain}) => plain === textIn(line));
      if (isEcho || lines.every(isRepeated)) return [];
      if (isText || isOnlyShownOnce || byCase.some(differs)) return [[slot, 'value']];
      const counts = longest.every(
        (line, index) => Math.abs(Number(textIn(line)) - Number(textIn(longest[0] as ExpectedLine))) === index,
      );
      return byCase.some(runsOn) ? [[slot, counts ? 'count' : 'value']] : [];
    }),
  );
}

/** The lines that every case starts with, before anything can depend on its input. */
function openingLines(
  turns: readonly Turn[],
  answers: ReadonlyMap<Message, ReadonlyMap<number, Answer>>,
): Set<ExpectedLine> {
  const firsts = turns.filter(({context}) => context === 'start');
  const [model] = firsts;
  // With no read to mark the point, the first answer shows that the program has its input.
  const differs = (line: ExpectedLine, row: number) =>
    firsts.some(({lines}) => lines[row]?.text !== line.text) ||
    (!line.turn.readsNext && Boolean(answers.get(line.message)?.size));
  const end = model?.lines.findIndex(differs) ?? -1;
  const hasInputToCome = firsts.every(({readsNext}) => readsNext);
  const length = end >= 0 && firsts.length > 1 ? end : hasInputToCome ? model?.lines.length : 0;
  return new Set(firsts.flatMap(({lines}) => lines.slice(0, length)));
}

/** A title, the heads of columns or an entry of a menu, by its form alone. */
const looksLikeHeading = ({text}: ExpectedLine): boolean =>
  /:\s*$|^\s*([^\p{L}\d\s])\1|^\s*[([]? ?(\d+|\p{L}) ?[.):\]-]\s*\p{L}|^[\p{Lu}\s]+$|\S( {2,}|\t)\S/u.test(text);

const isRule = ({tokens, values}: ExpectedLine): boolean =>
  values.length === 0 && tokens.every(({kind}) => kind === 'symbol');

/** The other messages that come whenever this one does, and at no other time. */
function companionsOf({lines: [first], turns}: Message): Message[] {
  const near = new Set(first?.turn.lines.slice(0, 60).map(({message}) => message));
  return [...near].filter(
    (other) =>
      other !== first?.message && other.turns.size === turns.size && [...turns].every((turn) => other.turns.has(turn)),
  );
}

/** Tells the messages that depend on the input from those that only frame the dialog. */
class Survey {
  readonly #byContext: Map<string, Turn[]>;
  readonly #byCase: Map<Case, Turn[]>;
  readonly #opening: ReadonlySet<ExpectedLine>;
  readonly #answers: ReadonlyMap<Message, ReadonlyMap<number, Answer>>;

  constructor(
    turns: readonly Turn[],
    opening: ReadonlySet<ExpectedLine>,
    answers: ReadonlyMap<Message, ReadonlyMap<number, Answer>>,
  ) {
    this.#byContext = groupBy(turns, ({context}) => context);
    this.#byCase = groupBy(turns, ({testCase}) => testCase);
    this.#opening = opening;
    this.#answers = answers;
  }

  /** The turns that answer the same requests as the ones that show a message. */
  peersOf({turns}: Message): Turn[] {
    return [...new Set([...turns].map(({context}) => context))].flatMap(
      (context) => this.#byContext.get(context) ?? [],
    );
  }

  /** Whether a message is the reply to one command that the prompt or its menu names, as `Goodbye` is to `quit`. */
  #answersCommand({turns}: Message): boolean {
    const [command, other] = new Set([...turns].map(({given}) => plainOf(given.inputs.at(-1))));
    const [{testCase, index}] = [...turns] as [Turn];
    const asking = this.#byCase
      .get(testCase)
      ?.[index - 1]?.lines.filter((line) => line.isPrompt || looksLikeHeading(line));
    return other === undefined && asking?.some(({tokens}) => tokens.some(({plain}) => plain === command)) === true;
  }

  isFarewell(message: Message): boolean {
    const others = this.peersOf(message).filter((turn) => !message.turns.has(turn));
    const goOn = others.filter(({readsNext}) => readsNext);
    const ends = [...message.turns].every(({index, readsNext}) => index > 0 && !readsNext);
    return ends && goOn.length > Math.max(1, others.length / 2) && this.#answersCommand(message);
  }

  /**
   * Whether every case shows a message, and at the same point: after one prompt, after as many inputs, beside an
   * answer, or in reply to a command.
   */
  #isAlwaysThere(message: Message): boolean {
    const counts = groupBy(message.lines, ({turn}) => turn);
    const isSame = (some: readonly Turn[]) => new Set(some.map((turn) => counts.get(turn)?.length)).size === 1;
    const shownBy = casesOf(message);
    if ([...this.#byCase.keys()].some((each) => !each.partial && !shownBy.has(each))) return false;
    if ([...groupBy(this.peersOf(message), ({context}) => context).values()].every(isSame)) return true;
    if (shownBy.size < 2) return false;
    const all = [...this.#byCase.values()].flat().filter(({stream}) => !stream);
    if ([...groupBy(all, ({index}) => index).values()].every(isSame)) return true;
    const isBesideAnswer = companionsOf(message).some((other) => this.#answers.get(other)?.size);
    return message.lines.length === shownBy.size && (isBesideAnswer || this.#answersCommand(message));
  }

  /**
   * Whether a message only introduces a prompt: it ends in a colon, or is there from the first time that a case comes
   * to that prompt.
   */
  #leadsToPrompt(message: Message): boolean {
    const [prompt, other] = new Set(
      [...message.turns].map(({lines}) => lines.at(-1)?.isPrompt && lines.at(-1)?.message),
    );
    if (!prompt || other !== undefined) return false;
    if (message.lines.every((line) => /:\s*$/.test(line.text) && line.turn.lines.at(-2) === line)) return true;
    const firsts = [...groupBy(prompt.turns, ({testCase}) => testCase).values()].map(([first]) => first as Turn);
    const isEverywhere = casesOf(message).size >= 0.8 * this.#byCase.size;
    return firsts.every((turn) => message.turns.has(turn)) && (isEverywhere || message.lines.every(looksLikeHeading));
  }

  /** Whether a message is a heading over a line that never comes without it. */
  #headsAnother(message: Message): boolean {
    const first = message.lines[0] as ExpectedLine;
    const isBelow = ({lines: [line]}: Message) => line !== undefined && line.row > first.row && !isRule(line);
    return looksLikeHeading(first) && companionsOf(message).some(isBelow);
  }

  isChoice(message: Message): boolean {
    const {lines} = message;
    if (lines.every((line) => isRule(line) || line.isPrompt || this.#opening.has(line))) return false;
    if (this.#answers.get(message)?.size) return !this.#isAlwaysThere(message);
    // With piped input we cannot see which prompt a line leads to. A repeated menu is then recognised as text that the
    // program also printed at its start.
    if (lines.some((line) => this.#opening.has(line))) return false;
    return !(this.#isAlwaysThere(message) || this.#leadsToPrompt(message) || this.#headsAnother(message));
  }
}

/**
 * Whether one typed word picks this message, as `+` picks `The sum is`: that input is there whenever the message is,
 * and never with a rival.
 */
function isSelected({turns}: Message, rivals: readonly Message[]): boolean {
  return inputPlaces.some((place) => {
    const inputOf = ({given}: Turn) => given.inputs.at(place)?.toLowerCase();
    const [input, other] = new Set([...turns].map(inputOf));
    if (input === undefined || other !== undefined || /\d\W*\d/.test(input)) return false;
    return rivals.every(
      (rival) => new Set([...rival.turns].map(inputOf)).size === 1 && ![...rival.turns].map(inputOf).includes(input),
    );
  });
}

const mostRivals = 40;

export function variationOf(turns: readonly Turn[], messages: readonly Message[]) {
  const answers = new Map(messages.map((message) => [message, answersOf(message)]));
  const opening = openingLines(turns, answers);
  const survey = new Survey(turns, opening, answers);
  const choices = new Set(messages.filter((message) => survey.isChoice(message)));
  // Where nothing depends on the input, the text and its echoes are all that there is to mark.
  const isFlat = choices.size === 0 && [...answers.values()].every(({size}) => size === 0);
  const isText = (line: ExpectedLine) =>
    !line.isPrompt && !isGap(line) && !isRule(line) && !(opening.has(line) && line.turn.readsNext);
  const variation = new Map<Message, Variation>(
    messages.map((message) => {
      const others = choices.has(message) ? survey.peersOf(message).filter((turn) => !message.turns.has(turn)) : [];
      const shown = others.length > 0 ? others : choices.has(message) ? survey.peersOf(message) : [];
      const rivals = [
        ...new Set(shown.slice(0, 200).flatMap(({lines}) => lines.slice(0, 200).map((line) => line.message))),
      ]
        .filter(
          (other) =>
            other !== message && choices.has(other) && [...message.turns].some((turn) => !other.turns.has(turn)),
        )
        .slice(0, mostRivals);
      const isMarkedWhole = isFlat && message.lines.some(isText);
      const slots = message.lines.flatMap(({values}) => values.map(({slot}) => slot));
      const valued = rivals.filter((rival) => answers.get(rival)?.size);
      const own = {
        isChoice: choices.has(message) || isMarkedWhole,
        rivals,
        companions: choices.has(message) ? companionsOf(message).filter((other) => choices.has(other)) : [],
        answers: isMarkedWhole
          ? new Map(slots.map((slot) => [slot, 'value'] as const))
          : (answers.get(message) as Map<number, Answer>),
        isState: Boolean(answers.get(message)?.size) && message.turns.size > 1.5 * casesOf(message).size,
        isSelected: valued.length > 0 && isSelected(message, valued),
        isFarewell: choices.has(message) && !answers.get(message)?.size && survey.isFarewell(message),
      };
      return [message, own];
    }),
  );
  return {variation, opening};
}
