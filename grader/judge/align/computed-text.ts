import {foldCase} from '../match/canonical.ts';
import {type Given, isGap, type Line, shapeOf} from './lines.ts';
import {endOf, isNumber, isWord, type Token} from './tokens.ts';
import type {ExpectedTurn} from './turns.ts';

/** The tokens of a line, from `from` up to `to`, that the program worked out, such as a puzzle or a coded word. */
export interface ComputedText {
  readonly from: number;
  readonly to: number;
  /** Equal for all lines that hold such text in the same words. */
  readonly shape: string;
}

export const pictureShape = '\x02 picture';

/** All the places where a suite expects one text. */
interface Showings {
  readonly line: Line;
  readonly turns: ExpectedTurn[];
}

const mostTextsSearched = 1500;
const mostTokensInFrame = 24;

const lettersOf = (text: string): string[] => foldCase(text).match(/[\p{L}\d]/gu) ?? [];

/** Whether text could have been made of an input's letters, or by changing each of them. */
function comesOfInput(text: string, {inputs}: Given): boolean {
  const own = lettersOf(text);
  return [...inputs.slice(-20), inputs.join('')].some((input) => {
    if (!/\p{L}/u.test(input)) return false;
    const spare = lettersOf(input.slice(0, 2000));
    const {length} = spare;
    const shared = own.filter((letter) => spare.includes(letter) && spare.splice(spare.indexOf(letter), 1)).length;
    const isPartOfIt = shared === own.length && 2 * shared >= length;
    return (
      own.length === length ||
      text.trim().length === input.length ||
      isPartOfIt ||
      (shared === length && shared > 2 && own.length <= 2 * length)
    );
  });
}

/** Letters that stand alone or among blanks, as in a puzzle, a list of letters or a board. */
function isSpeltOut(tokens: readonly Token[], text: string): boolean {
  const words = tokens.filter(isWord);
  const isSeveral = tokens.filter((token) => !/[.!]/.test(token.text)).length > 1;
  // Two lone letters count only if both are capitals or both are small. Otherwise "that is a B" would look like a list
  // of letters.
  const letters = words.map((word) => word.text).join(' ');
  // Among numbers a letter or two are signs or units, as in `3 x 4` or `20 C`.
  const isSum = (words.length < 3 && tokens.filter(isNumber).length >= words.length) || text.includes('=');
  const areLetters = isSeveral && !isSum && /^(\p{Lu}( \p{Lu})?|\p{Ll}( \p{Ll})?|\p{LC}( \p{LC}){2,})$/u.test(letters);
  return areLetters || /^\S*(?:[?*]\p{L}|\?\?|\p{L}\*)\S*$|(?<!\p{L}{3})_|_(?!\p{L}{3})/u.test(text.trim());
}

function textOf({text, tokens}: Line, from: number, to: number): string {
  const [first, last] = [tokens[from], tokens[to - 1]];
  return first && last && to > from ? text.slice(first.start, endOf(last)) : '';
}

const isBlank = (token?: Token): boolean => token?.text === '_';

/** Each way to read a line as fixed words around a slot. The slot never cuts a word from its punctuation. */
function framesOf({tokens, echoes}: Line): ComputedText[] {
  const isApart = (at: number) =>
    at === 0 || at === tokens.length || endOf(tokens[at - 1] as Token) < (tokens[at] as Token).start;
  const places = Array.from({length: tokens.length + 1}, (_, at) => at);
  const starts = places.filter(
    (at) => at <= mostTokensInFrame && (isApart(at) || /[:=(['"]/.test(tokens[at - 1]?.text ?? '')),
  );
  const ends = places.filter(
    (at) => at >= tokens.length - mostTokensInFrame && (isApart(at) || /[.,!)\]'"]/.test(tokens[at]?.text ?? '')),
  );
  const isFixedWord = (token: Token) => isWord(token) && token.text.length > 1 && !echoes.has(token);
  const [first, last] = [tokens.findIndex(isFixedWord), tokens.findLastIndex(isFixedWord)];
  const tails = ends.map((to) => ({to, shape: shapeOf(tokens.slice(to), echoes)}));
  return (first < 0 ? [] : starts).flatMap((from) => {
    const head = shapeOf(tokens.slice(0, from), echoes);
    // A slot lies after the whole of its label, and holds all the blanks of a puzzle.
    const labelEnd = tokens.findIndex(({text}, at) => at >= from && (text === ':' || (text === '=' && at === from)));
    const isWhole = (to: number) =>
      (labelEnd < 0 || to <= labelEnd) && !isBlank(tokens[from - 1]) && !isBlank(tokens[to]);
    const fitting = tails.filter(({to}) => to >= from && isWhole(to) && (first < from || last >= to));
    return fitting.map(({to, shape}) => ({from, to, shape: `${head} \x02 ${shape}`}));
  });
}

type LineInFrame = Showings & ComputedText;

/** Those of the lines in one frame whose slot holds computed text. None if the slot is a choice among fixed words. */
function computedIn(members: readonly LineInFrame[], caseCount: number): LineInFrame[] {
  const casesOf = (some: readonly LineInFrame[]) =>
    new Set(some.flatMap(({turns}) => turns.map(({testCase}) => testCase)));
  const isPlain = ({line, from, to}: LineInFrame) =>
    line.tokens.slice(from, to).every((token) => line.echoes.has(token) || /^[-\d,.]+$/.test(token.text));
  const worded = members.filter((member) => !isPlain(member));
  const isEvident = ({line, from, to, turns}: LineInFrame) => {
    const [tokens, text] = [line.tokens.slice(from, to), textOf(line, from, to)];
    const isTyped = ({given}: ExpectedTurn) => tokens.every(({kind, plain}) => kind === 'symbol' || given.has(plain));
    const hasEcho = tokens.some((token) => line.echoes.has(token));
    return (
      isSpeltOut(tokens, text) || turns.every((turn) => isTyped(turn) || (!hasEcho && comesOfInput(text, turn.given)))
    );
  };
  const evident = worded.filter(isEvident);
  // A solved puzzle has no blanks left, so it is recognised by having only letters that were typed.
  const isSolved = ({line, from, to, turns}: LineInFrame) =>
    turns.every(({given}) => lettersOf(textOf(line, from, to)).every((letter) => given.has(letter)));
  if (evident.length > 0 && evident.length >= 0.7 * worded.length)
    return members.filter((each) => isPlain(each) || evident.includes(each) || isSolved(each));
  // Where a slot only chooses among fixed words, such as `odd` and `even`, the same few come in case after case.
  // Computed text keeps changing.
  const varied = worded.filter(
    (each) => !/\s/.test(textOf(each.line, each.from, each.to)) && casesOf([each]).size < caseCount,
  );
  const showings = varied.reduce((total, {turns}) => total + turns.length, 0);
  const areApart = new Set(varied.flatMap(({turns}) => turns)).size === showings;
  const {size} = new Set(varied.map(({line, from, to}) => textOf(line, from, to)));
  const isEndless = size >= 5 && areApart && size > 0.8 * casesOf(varied).size;
  return isEndless ? members.filter((each) => isPlain(each) || !/\s/.test(textOf(each.line, each.from, each.to))) : [];
}

function findFramed(texts: readonly Showings[], caseCount: number, found: Map<string, ComputedText>): void {
  const frames = new Map<string, LineInFrame[]>();
  // In a long table, the first rows stand for all.
  for (const each of texts.slice(0, mostTextsSearched)) {
    for (const frame of framesOf(each.line)) {
      const members = frames.get(frame.shape) ?? [];
      frames.set(frame.shape, members);
      members.push({...each, ...frame});
    }
  }
  const shared = [...frames].filter(([, members]) => new Set(members.map(({line}) => line.shape)).size > 1);
  shared.sort(([one, ones], [other, others]) => others.length - ones.length || other.length - one.length);
  for (const [, members] of shared) {
    const free = members.filter(({line}) => !found.has(line.text));
    const computed = free.length > 1 ? computedIn(free, caseCount) : [];
    if (computed.length > 1) for (const {line, from, to, shape} of computed) found.set(line.text, {from, to, shape});
  }
}

const symbolsOf = ({tokens}: Line): string[] => [
  ...new Set(tokens.flatMap(({kind, text}) => (kind === 'symbol' ? text : []))),
];

/** Lines with no fixed words, or a label at most. A banner and a rule across the screen are not among them. */
function findBare(texts: readonly Showings[], caseCount: number, found: Map<string, ComputedText>): void {
  const free = texts.filter(({line}) => !found.has(line.text) && !line.isUnended);
  const isBanner = ({turns}: Showings) =>
    turns.every(({index, readsNext}) => index === 0 && readsNext) &&
    new Set(turns.map(({testCase}) => testCase)).size === caseCount;
  const worded = free.filter(({line}) => line.words.length > 0);
  const rare = worded.filter(({line, turns}) => turns.length === 1 && line.echoes.size === 0);
  const made = rare.filter(({line, turns}) => turns.every(({given}) => comesOfInput(line.text, given)));
  const speltOut = worded.filter((each) => isSpeltOut(each.line.tokens, each.line.text) && !isBanner(each));
  const textual = [...speltOut, ...(made.length > 1 && made.length >= 0.6 * rare.length ? made : [])];
  const blanks = new Set(textual.flatMap(({line}) => symbolsOf(line)));
  const isPuzzle = ({line}: Showings) =>
    /^\s*\S+\s*$/.test(line.text) && /[?_*]/.test(line.text) && symbolsOf(line).every((symbol) => blanks.has(symbol));
  const drawn = free.filter((each) => each.line.tokens.every(({kind}) => kind === 'symbol') && !isBanner(each));
  const lengths = new Map<string, number>();
  for (const {line} of drawn) lengths.set(String(symbolsOf(line)), (lengths.get(String(symbolsOf(line))) ?? 0) + 1);
  const mark = ({line: {text, tokens, echoes}}: Showings, slot: string) => {
    const from = tokens.findLastIndex((token, at) => token.text === ':' && tokens[at - 1]?.kind === 'word') + 1;
    const shape = from > 0 ? `${shapeOf(tokens.slice(0, from), echoes)} ${slot} ` : slot;
    found.set(text, {from, to: tokens.length, shape});
  };
  for (const each of [...textual, ...free.filter(isPuzzle)]) mark(each, '\x02');
  for (const each of drawn.filter((one) => !isPuzzle(one))) {
    const symbols = symbolsOf(each.line);
    const isRule = each.line.tokens.length > 4 && symbols.length <= 2 && (lengths.get(String(symbols)) ?? 0) <= 2;
    if (!isRule) mark(each, symbols.every((symbol) => blanks.has(symbol)) ? '\x02' : pictureShape);
  }
}

/** Finds the values that are neither numbers nor echoes, by how the lines of a suite vary. The key is a line's text. */
export function computedTextIn(turns: readonly ExpectedTurn[]): ReadonlyMap<string, ComputedText> {
  const byText = new Map<string, Showings>();
  for (const turn of turns) {
    for (const line of turn.lines.filter((each) => !isGap(each))) {
      const showings = byText.get(line.text) ?? {line, turns: []};
      byText.set(line.text, showings);
      showings.turns.push(turn);
    }
  }
  const [texts, found] = [[...byText.values()], new Map<string, ComputedText>()];
  const caseCount = new Set(turns.map(({testCase}) => testCase)).size;
  findFramed(texts, caseCount, found);
  findBare(texts, caseCount, found);
  return found;
}
