import type {Run} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';
import {holes} from '../match/pattern.ts';
import {expectedTurns} from '../match/turns.ts';
import {givenIn, type Line, linesOf, unpiled, type WasGiven} from './lines.ts';
import {type Message, type Sighting, surveyMessages} from './messages.ts';
import {pairKey, type Split, splitValues, wordPairs} from './split-values.ts';
import type {Token} from './tokens.ts';

/** A line that a case expects, with what the suite as a whole says of it. */
export interface Expected extends Line {
  readonly words: readonly string[];
  readonly values: readonly Token[];
  /** Equal for lines that one statement would print: their words, or for a line without any, its kind of data. */
  readonly key: string;
  /** The key of the line before. One message may be printed by two statements, in two places. */
  readonly context: string;
  /** Absent for a line of data, and for one that the suite's survey did not reach. */
  readonly message?: Message;
}

/** These keep the survey of a huge suite quick. What lies beyond them is data, where no difference is wording. */
const mostLinesOfCase = 1000;
const mostLines = 30_000;

const isOpen = ({text}: Line): boolean => text === holes.lines;

/** `turn` says how much input has been given. With the reads unobserved there is one turn, in which all of it may show. */
function* linesByTurn(testCase: Case, order: Run['order']): Generator<{turn: number; lines: Line[]}> {
  const {outputs = [], inputs = []} = expectedTurns(testCase, {order}) ?? {};
  for (const [turn, output] of outputs.entries()) {
    const lines = unpiled(linesOf(output, turn < inputs.length || testCase.partial), testCase, order);
    yield {turn: order === 'unobserved' ? Number.MAX_SAFE_INTEGER : turn, lines};
  }
}

/** What a suite's expected output shows about which text is fixed, and which is worked out. */
export class Vocabulary {
  readonly messages: ReadonlyMap<string, Message>;
  /** How often each symbol occurs in lines that have no words. */
  readonly dataSymbols = new Map<string, number>();
  /** The keys of those lines. */
  readonly dataKeys: ReadonlySet<string>;
  /** The lengths of the rules, such as `-----`, by character. */
  readonly #ruleLengths = new Map<string, Set<number>>();
  readonly #plainPairs = new Set<string>();
  readonly #valueWords: ReadonlyMap<string, ReadonlySet<string>>;
  readonly #given = new Map<Case, WasGiven>();
  readonly #expected = new Map<Case, Expected[][]>();
  readonly #order: Run['order'];

  constructor(cases: readonly Case[], order: Run['order']) {
    this.#order = order;
    const places = this.#placesIn(cases);
    for (const {line, isGiven} of places) {
      for (const pair of wordPairs(line.tokens)) if (!pair.some(isGiven)) this.#plainPairs.add(pairKey(pair));
    }
    const sightings = places.map(({isGiven, ...place}) => ({
      ...place,
      ...splitValues(place.line, {isGiven, plainPairs: this.#plainPairs}),
    }));
    ({messages: this.messages, valueWords: this.#valueWords} = surveyMessages(sightings));
    const data = sightings.flatMap(({line, words}) => (words.length === 0 ? [line] : []));
    for (const line of data) this.#countData(line);
    this.dataKeys = new Set(data.map((line) => this.dataKey(line)));
  }

  #placesIn(cases: readonly Case[]) {
    const places: (Omit<Sighting, keyof Split> & {isGiven(token: Token): boolean})[] = [];
    for (const testCase of cases) {
      if (places.length > mostLines) break;
      const [wasGiven, end] = [this.givenIn(testCase), places.length + mostLinesOfCase];
      for (const {turn, lines} of linesByTurn(testCase, this.#order)) {
        const isGiven = (token: Token) => wasGiven(token, turn);
        for (const line of lines.slice(0, end - places.length))
          if (!isOpen(line)) places.push({line, testCase, turn, isGiven});
        if (places.length >= end) break;
      }
    }
    return places;
  }

  #countData({tokens}: Line): void {
    for (const {kind, text} of tokens) {
      if (kind === 'symbol') this.dataSymbols.set(text, (this.dataSymbols.get(text) ?? 0) + 1);
    }
    const first = tokens[0]?.text ?? '';
    if (tokens.some(({text}) => text === first) && tokens[0]?.kind === 'symbol') {
      const isRule = tokens.every(({text}) => text === first);
      this.#ruleLengths.set(first, (this.#ruleLengths.get(first) ?? new Set()).add(isRule ? tokens.length : 0));
    }
  }

  givenIn(testCase: Case): WasGiven {
    const wasGiven = this.#given.get(testCase) ?? givenIn(testCase);
    this.#given.set(testCase, wasGiven);
    return wasGiven;
  }

  /** A row of symbols that is not one of a picture's rows, since the suite has it at one length or not at all. */
  isDecoration({tokens}: Line): boolean {
    if (tokens.length < 3 || tokens.some(({kind}) => kind !== 'symbol')) return false;
    const symbols = [...new Set(tokens.map(({text}) => text))];
    if (symbols.every((symbol) => !this.dataSymbols.has(symbol))) return true;
    const lengths = [...(this.#ruleLengths.get(symbols[0] ?? '') ?? [])];
    return symbols.length === 1 && lengths.length === 1 && (lengths[0] ?? 0) >= 8;
  }

  /** The key of a line without words: all the rows of one picture, or all the states of one puzzle, share it. */
  dataKey({tokens}: Line): string {
    const count = ({text}: Token) => this.dataSymbols.get(text) ?? 0;
    const [commonest] = tokens
      .filter((token) => token.kind === 'symbol' && count(token) > 0 && !/[,.:;]/.test(token.text))
      .sort((left, right) => count(right) - count(left));
    return `#${commonest?.text ?? (tokens.some(({kind}) => kind === 'word') ? 'text' : 'number')}`;
  }

  /** The lines of each turn, for a run whose reads were seen or not. */
  expectedOf(testCase: Case, order = this.#order): Expected[][] {
    const isUsual = (order === 'unobserved') === (this.#order === 'unobserved');
    const known = isUsual ? this.#expected.get(testCase) : undefined;
    if (known) return known;
    const wasGiven = this.givenIn(testCase);
    let context = '';
    const all = Array.from(linesByTurn(testCase, order), ({turn, lines}) =>
      lines.map((line) => {
        const expected = {...this.#analyse(line, (token) => wasGiven(token, turn)), context};
        context = expected.key;
        return expected;
      }),
    );
    if (isUsual) this.#expected.set(testCase, all);
    return all;
  }

  #analyse(line: Line, isGiven: (token: Token) => boolean): Omit<Expected, 'context'> {
    const split = splitValues(line, {isGiven, plainPairs: this.#plainPairs});
    const computed = this.#valueWords.get(split.words.map(({folded}) => folded).join(' '));
    const fixed = split.words.filter(({folded}) => !computed?.has(folded));
    const message = this.messages.get(fixed.map(({folded}) => folded).join(' '));
    const isValue = (token: Token) =>
      split.values.includes(token) ||
      (token.kind === 'word' ? !message || !fixed.includes(token) : Boolean(message?.varyingSymbols.has(token.text)));
    const words = message?.words ?? [];
    return {...line, words, values: line.tokens.filter(isValue), key: words.join(' ') || this.dataKey(line), message};
  }
}

const vocabularies = {
  observed: new WeakMap<readonly Case[], Vocabulary>(),
  unobserved: new WeakMap<readonly Case[], Vocabulary>(),
};

export function vocabularyOf(cases: readonly Case[], order: keyof typeof vocabularies = 'observed'): Vocabulary {
  const vocabulary = vocabularies[order].get(cases) ?? new Vocabulary(cases, order);
  vocabularies[order].set(cases, vocabulary);
  return vocabulary;
}
