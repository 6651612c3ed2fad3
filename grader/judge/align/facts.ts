import type {Run} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';
import {foldCase} from '../match/canonical.ts';
import {unmark} from '../match/pattern.ts';
import {isGap, type Line} from './lines.ts';
import {type ExpectedLine, type Message, readMessages, type SlotValue, type Turn} from './messages.ts';
import {groupBy, type Variation, variationOf} from './variation.ts';

/** Something that a case shows which depends on its input: a value, a message, or what the program does next. */
export interface Fact {
  /** Equal for facts that show the same rule at work, in any case. */
  readonly kind: string;
  readonly turn: Turn;
  /** Absent for what the program does at the end of the turn: which prompt it comes to, or that it ends. */
  readonly line?: ExpectedLine;
  readonly value?: SlotValue;
  /** The weight of its kind, before the number of cases that show the kind is counted in. */
  readonly worth: number;
}

export interface CaseFacts {
  readonly turns: readonly Turn[];
  readonly facts: readonly Fact[];
  /** The same facts, in a group for each kind. */
  readonly kinds: readonly (readonly Fact[])[];
  /** The share of the case's points that lies on each kind. */
  readonly shares: ReadonlyMap<string, number>;
}

/** The weight of a value that only repeats an input, or that never changes. An ordinary answer weighs 1. */
const worthOfGiven = 0.15;
/** The weight of a name or a count that says whose an answer is, as `Ada` does in `Ada has 30 points`. */
const worthOfName = 0.3;
/** The weight of which message appears, where the value in that message is a fact too. */
const worthOfLabel = 0.6;
/**
 * The weight of what the program does next, where that is the usual thing, every case does it, or the turn has other
 * facts.
 */
const worthOfSequel = 0.2;
/** The weight of a message that always comes with an answer, since the answer already shows which branch was taken. */
const worthOfRemark = 0.4;
/**
 * A kind's weight is divided by the number of cases that show it, to this power, so that a rare kind counts for more.
 */
const rarityPower = 0.7;

const folded = (text: string): string => foldCase(unmark(text)).replace(/\s+/g, ' ').trim();

/** Whether a line holds one of a case's `about` texts. Letter case and spacing do not count, and `[..]` is any text. */
export function isAbout(about: Case['about'], {text}: Line): boolean {
  return about.some((each) => {
    const line = folded(text);
    let at = 0;
    return folded(each)
      .split('[..]')
      .every((piece) => {
        const index = line.indexOf(piece, at);
        at = index + piece.length;
        return index >= 0;
      });
  });
}

const sequelOf = ({readsNext, lines}: Turn): string => {
  const last = lines.at(-1);
  return readsNext ? `asks ${last?.isPrompt ? last.message.key : ''}` : 'ends';
};

/**
 * A fact says less of a program where other cases show it too: after the very same input, or as a value that every case
 * has at that point, such as a score that starts at 0.
 */
function discounted<Each extends {readonly facts: readonly Fact[]}>(cases: readonly Each[]): Each[] {
  // The first rows of a table or picture are no such value: in a short case they are the whole answer.
  const isRow = ({line}: Fact) =>
    line !== undefined &&
    line.message.lines.length > line.message.turns.size &&
    line.message.turns.size <= cases.length;
  const placed = cases.flatMap(({facts}) =>
    [...groupBy(facts, ({kind}) => kind)].flatMap(([kind, some]) =>
      some.slice(0, 10).map((fact, index) => ({fact, point: `${index} ${kind}`})),
    ),
  );
  const points = [...groupBy(placed, ({point}) => point).values()].filter(
    (some) => some.length >= Math.max(3, cases.length / 2),
  );
  const steady = new Set(
    points
      .filter(
        (some) =>
          some[0]?.fact.value && !isRow(some[0].fact) && new Set(some.map(({fact}) => fact.value?.plain)).size === 1,
      )
      .flat()
      .map(({fact}) => fact),
  );
  const turns = new Set(
    cases.flatMap(({facts}) => facts.flatMap(({turn}) => (turn.readsNext && turn.index < 10 ? turn : []))),
  );
  const alike = groupBy(turns, ({given, text}) => JSON.stringify([given.inputs, text]));
  const repeats = new Map([...alike.values()].flatMap((some) => some.map((turn) => [turn, some.length])));
  const lighter = (fact: Fact): Fact =>
    steady.has(fact) && fact.worth > worthOfGiven
      ? {...fact, kind: `${fact.kind} at first`, worth: (fact.worth * worthOfGiven) / 3}
      : {...fact, worth: fact.worth / (repeats.get(fact.turn) ?? 1) ** rarityPower};
  return cases.map((each) => ({...each, facts: each.facts.map(lighter)}));
}

/** A suite's expected output, read once into messages and facts. */
export class SuiteFacts {
  readonly messages: readonly Message[];
  readonly #variation: ReadonlyMap<Message, Variation>;
  readonly #opening: ReadonlySet<ExpectedLine>;
  /** For each request after which the program does not always do the same, what it does more often than not. */
  readonly #branches = new Map<string, string | undefined>();
  readonly #cases = new Map<string, CaseFacts>();
  readonly #byKey: ReadonlyMap<string, Message>;
  readonly #byPlace = new Map<Turn | ExpectedLine, Fact[]>();

  constructor(cases: readonly Case[], order: Run['order']) {
    const {turns, messages} = readMessages(cases, order);
    this.messages = messages;
    this.#byKey = new Map(messages.map((message) => [message.key, message]));
    ({variation: this.#variation, opening: this.#opening} = variationOf(turns, messages));
    for (const [context, peers] of groupBy(turns, (turn) => turn.context)) {
      const sequels = [...groupBy(peers, sequelOf)];
      // A prompt is a branch only if what follows it depends on the input. It is none if every case goes on from it in
      // the same order.
      const orders = [...groupBy(peers, ({testCase}) => testCase).values()].map((own) => String(own.map(sequelOf)));
      if (sequels.length > 1 && (orders.length === 1 || new Set(orders).size > 1))
        this.#branches.set(context, sequels.find(([, some]) => 2 * some.length > peers.length)?.[0]);
    }
    const byCase = discounted(
      [...groupBy(turns, ({testCase}) => testCase).values()].map((own) => ({own, facts: this.#factsIn(own)})),
    );
    const showings = groupBy(
      byCase.flatMap(({facts}) => [...new Set(facts.map(({kind}) => kind))]),
      (kind) => kind,
    );
    for (const {own, facts} of byCase) {
      const byKind = groupBy(facts, ({kind}) => kind);
      const weights = [...byKind].map(([kind, some]) => {
        const isRoutine = !some[0]?.line && byCase.length > 2 && showings.get(kind)?.length === byCase.length;
        const worth = some.reduce((most, fact) => Math.max(most, isRoutine ? worthOfSequel : fact.worth), 0);
        return [kind, worth / (showings.get(kind)?.length ?? 1) ** rarityPower] as const;
      });
      const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
      const shares = new Map(weights.map(([kind, weight]) => [kind, weight / total]));
      this.#cases.set((own[0] as Turn).testCase.name, {turns: own, facts, kinds: [...byKind.values()], shares});
      for (const [place, some] of groupBy(facts, ({line, turn}) => line ?? turn)) this.#byPlace.set(place, some);
    }
  }

  of({name}: Case): CaseFacts {
    return this.#cases.get(name) ?? {turns: [], facts: [], kinds: [], shares: new Map()};
  }

  /** The message that a line is, word for word. */
  messageOf({shape}: Line): Message | undefined {
    return this.#byKey.get(foldCase(shape));
  }

  /** The facts of a line, or the one at the end of a turn. */
  at(place: Turn | ExpectedLine): readonly Fact[] {
    return this.#byPlace.get(place) ?? [];
  }

  variationOf({message}: Pick<ExpectedLine, 'message'>): Variation {
    return (
      this.#variation.get(message) ?? {
        isChoice: false,
        rivals: [],
        companions: [],
        answers: new Map(),
        isState: false,
        isSelected: false,
        isFarewell: false,
      }
    );
  }

  isChoice(line: ExpectedLine): boolean {
    return this.variationOf(line).isChoice && !line.isPrompt && !this.#opening.has(line);
  }

  /** Whether a program has to show this value. It may leave out the others, but may not change them. */
  isAnswer(line: ExpectedLine, {slot}: SlotValue): boolean {
    return this.variationOf(line).answers.has(slot) && !this.#opening.has(line);
  }

  /**
   * Whether leaving this value out is a fault: it is an answer, or the only result in its line, even if no case changes
   * it.
   */
  isNeeded(line: ExpectedLine, value: SlotValue): boolean {
    const isOwnNumber = !line.turn.given.has(value.plain) && this.variationOf(line).answers.size === 0;
    return (
      (this.variationOf(line).answers.has(value.slot) && !line.isPrompt) ||
      this.isAnswer(line, value) ||
      (isOwnNumber && this.at(line).some((fact) => fact.value === value))
    );
  }

  /** A line with the others of its turn that say one thing together with it, as a complaint of two lines does. */
  wholeOf(line: ExpectedLine): ExpectedLine[] {
    const {companions, answers} = this.variationOf(line);
    const isPart = (other: ExpectedLine) =>
      companions.includes(other.message) && this.variationOf(other).answers.size === 0;
    return line.turn.lines.slice(0, 60).filter((other) => other === line || (answers.size === 0 && isPart(other)));
  }

  isBranch({context}: Turn): boolean {
    return this.#branches.has(context);
  }

  /**
   * Whether a line's words matter even beside right values, as in `You won $5`, where another message is `You lost $5`.
   */
  hasTellingWords(line: ExpectedLine): boolean {
    const {rivals, isSelected} = this.variationOf(line);
    const isValued = ({lines: [first]}: Message) => first !== undefined && this.variationOf(first).answers.size > 0;
    const isOwnWords = (rival: Message) =>
      rival.words.length > 0 && ![...rival.turns].some((turn) => line.message.turns.has(turn));
    return (
      this.isChoice(line) &&
      !isSelected &&
      line.words.length > 0 &&
      rivals.some((rival) => isValued(rival) && isOwnWords(rival))
    );
  }

  #factsOfLine(line: ExpectedLine): Fact[] {
    const {turn, message, values} = line;
    const hasAnswer = values.some((value) => this.isAnswer(line, value));
    const {answers} = this.variationOf(line);
    const isMain = ({kind, slot}: SlotValue) =>
      answers.size === 1 || (kind === 'number' && answers.get(slot) === 'value');
    const ofValues = values.map((value) => {
      const isAnswer = this.isAnswer(line, value);
      return {
        kind: `${message.key} ${isAnswer ? value.slot : 'given'}`,
        turn,
        line,
        value,
        worth: !isAnswer ? worthOfGiven : isMain(value) ? 1 : worthOfName,
      };
    });
    if (hasAnswer)
      return [
        ...ofValues,
        ...(this.hasTellingWords(line) ? [{kind: message.key, turn, line, worth: worthOfLabel}] : []),
      ];
    if (!this.isChoice(line)) return line.isPrompt || this.#opening.has(line) || turn.readsNext ? [] : ofValues;
    const [first = line] = this.wholeOf(line);
    const isRemark = this.variationOf(line).companions.some(
      ({lines: [other]}) => other && this.variationOf(other).answers.size > 0,
    );
    return [{kind: first.message.key, turn, line, worth: isRemark ? worthOfRemark : 1}];
  }

  #factsIn(turns: readonly Turn[]): Fact[] {
    const facts = turns.flatMap((turn): Fact[] => {
      const ofLines = turn.lines.flatMap((line) => (isGap(line) ? [] : this.#factsOfLine(line)));
      const isUsual = this.#branches.get(turn.context) === sequelOf(turn);
      const worth = isUsual || ofLines.some((fact) => fact.worth > worthOfGiven) ? worthOfSequel : 1;
      return this.isBranch(turn) ? [...ofLines, {kind: `${turn.context} ${sequelOf(turn)}`, turn, worth}] : ofLines;
    });
    const last = turns.findLast(({stream}) => !stream) ?? (turns[0] as Turn);
    const {about} = last.testCase;
    const named = new Set(turns.flatMap(({lines}) => lines.filter((line) => isAbout(about, line))));
    if (named.size === 0)
      return facts.some(({worth}) => worth > worthOfGiven) ? facts : [...facts, {kind: 'runs', turn: last, worth: 1}];
    const isNamed = ({line, turn}: Fact) => (line ? named.has(line) : turn.lines.some((each) => named.has(each)));
    const marked = facts.map((fact) => (isNamed(fact) ? fact : {...fact, worth: 0}));
    if (facts.some(isNamed)) return marked;
    return [
      ...marked,
      ...[...named].map((line) => ({kind: `about ${line.message.key}`, turn: line.turn, line, worth: 1})),
    ];
  }
}

const known = new WeakMap<readonly Case[], Partial<Record<Run['order'], SuiteFacts>>>();

/** The same list of cases is read only once, for a whole class. */
export function factsOf(cases: readonly Case[], order: Run['order']): SuiteFacts {
  const byOrder = known.get(cases) ?? {};
  known.set(cases, byOrder);
  byOrder[order] ??= new SuiteFacts(cases, order);
  return byOrder[order];
}
