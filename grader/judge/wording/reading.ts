import type {Case} from '../../suite/model.ts';
import {isWithin} from '../match/numbers.ts';
import {isEverydayWord, soundsLikeRefusal} from './english.ts';
import type {Line} from './lines.ts';
import {longestMessage, similarity, type Token, wordsIn} from './tokens.ts';
import type {Expected, Vocabulary} from './vocabulary.ts';

/** A printed line, read as an attempt at an expected one. */
export interface Reading {
  readonly keepsValues: boolean;
  /** What is left without the expected values, or anything else that was typed. */
  readonly words: readonly string[];
  /** Equal for lines that are worded alike. Empty where the words are the expected ones. */
  readonly form: string;
  /** It shows values beyond the expected ones, which are part of `form`. */
  readonly addsValues: boolean;
  readonly likeness: number;
  /** For a line of data in which one character stands for another throughout. */
  readonly substitution?: readonly [expected: string, actual: string];
}

export interface Setting {
  readonly vocabulary: Vocabulary;
  readonly testCase: Case;
  isGiven(token: Token): boolean;
}

const isNumber = ({kind}: Token): boolean => kind === 'number';
const squeezed = (text: string): string => text.replace(/\s+/g, '');
const unpadded = (number: string): string => number.replace(/\.0+$|(?<=\.\d*[1-9])0+$/, '');
const indentOf = (text: string): number => text.length - text.trimStart().length;

export function ownWords({tokens}: Pick<Line, 'tokens'>, {isGiven}: Setting): string[] {
  return wordsIn(tokens.filter((token) => !isGiven(token) || isEverydayWord(token.folded)));
}

/** What is left of the tokens once the values are found among them. Numbers keep their order, and so do texts. */
function without(tokens: readonly Token[], values: readonly Token[], {compare, tolerance}: Case): Token[] | undefined {
  const found = new Set<Token>();
  const next = {number: 0, text: 0};
  for (const value of values) {
    const kind = isNumber(value) ? 'number' : 'text';
    const fits = (token: Token) =>
      (compare === 'loose' ? token.folded === value.folded : token.text === value.text) ||
      (isNumber(value) && unpadded(token.text) === unpadded(value.text)) ||
      (tolerance !== undefined && isNumber(value) && isNumber(token) && isWithin(tolerance, value.text, token.text));
    const index = tokens.findIndex((token, at) => at >= next[kind] && fits(token));
    if (index < 0) return undefined;
    found.add(tokens[index] as Token);
    next[kind] = index + 1;
  }
  return tokens.filter((token) => !found.has(token));
}

/** The one character that another replaces throughout, where that cannot be a wrong value. */
function substitutionIn(expected: string, actual: string, {dataSymbols}: Vocabulary): Reading['substitution'] {
  if (expected === '0' && /^o$/i.test(actual)) return [expected, actual];
  const at = [...expected].findIndex((character, index) => character !== actual[index]);
  const [from = '', to = ''] = [expected[at], actual[at]];
  const areSymbols =
    /^[^\p{L}\p{N}]{2}$/u.test(from + to) && !(/\d/.test(expected) && /[-+.]/.test(from)) && !dataSymbols.has(to);
  return areSymbols && expected.replaceAll(from, () => to) === actual ? [from, to] : undefined;
}

const kept = {keepsValues: true, words: [], form: '', addsValues: false, likeness: 1};

/** A picture or a puzzle may be spaced out, listed, labelled or drawn with another character, but not indented otherwise. */
function readPicture(expected: Expected, actual: Line, {vocabulary, testCase}: Setting): Reading | undefined {
  const [wanted, got] = [squeezed(expected.text), squeezed(actual.text)];
  const isMoved = ['exact', 'lines'].includes(testCase.compare) && indentOf(expected.text) !== indentOf(actual.text);
  if (vocabulary.isDecoration(expected) && vocabulary.isDecoration(actual)) return kept;
  const unlisted = /[[\],'"]/.test(wanted) ? got : got.replace(/[[\],'"]/g, '');
  if (wanted === unlisted && !/\d/.test(wanted)) return isMoved ? undefined : kept;
  const substitution = isMoved ? undefined : substitutionIn(wanted, got, vocabulary);
  if (substitution) return {...kept, form: substitution.join(''), substitution};
  const [, label = '', rest = ''] = /^([\p{L} ]+[:=])(.*)$/u.exec(actual.text) ?? [];
  const words = wordsIn(actual.tokens.filter(({start}) => start < label.length));
  return label && squeezed(rest) === wanted ? {...kept, words, form: `=${words}`, likeness: 0.5} : undefined;
}

/** `a, b, c` written as `abc`. Longer values, or numbers alone, could not be told apart again. */
function isRunTogether({message, values, text}: Expected, actual: Line): boolean {
  if (!message?.hasTexts || values.length < 2 || values.some((value) => value.text.length > 1)) return false;
  const unseparated = (line: string) => line.replace(/[\s,]/g, '');
  return unseparated(text) === unseparated(actual.text);
}

/** `B+` is not `B` with other punctuation. */
function addsSign(expected: Line, actual: Line): boolean {
  const signed = actual.text.match(/(?<![\p{L}\p{N}])[\p{L}\p{N}]{1,2}[+-](?![\p{L}\p{N}>-])/gu) ?? [];
  return signed.some(
    (each) => !expected.text.includes(each) && expected.tokens.some(({text}) => text === each.slice(0, -1)),
  );
}

/** What stands before a number, past any sign of currency. */
function leadOf(tokens: readonly Token[], index: number): Token[] {
  return tokens.slice(Math.max(0, index - 3), index).filter(({text}) => !/\p{Sc}/u.test(text));
}

/** `is - 12` and `-$12` read as negative. The dash of `Total - 12` only takes the place of a colon. */
function addsMinus({tokens, values, message}: Expected, actual: Line): boolean {
  if (message?.isProven && message.hasFixedNumbers) return false;
  return actual.tokens.some((token, index) => {
    const lead = isNumber(token) ? leadOf(actual.tokens, index) : [];
    const [before, dash] = [lead.at(-2), lead.at(-1)];
    const value = values.find(({text}) => unpadded(text) === unpadded(token.text));
    if (!value || !dash || !/[-−–]/.test(dash.text)) return false;
    const wanted = leadOf(tokens, tokens.indexOf(value)).at(-1);
    const isAttached = !/\s/.test(actual.text.slice(dash.start, token.start)) && before?.text !== dash.text;
    return wanted?.text !== dash.text && (isAttached || wanted?.folded === before?.folded);
  });
}

/** The values that a line has to show. */
function neededValues({message, values, words, text}: Expected, actual: Line, setting: Setting): readonly Token[] {
  if (!message) return values;
  // A prompt need not repeat a range that never changes.
  if (message.isPrompt && message.hasFixedNumbers && !actual.tokens.some(isNumber))
    return values.filter((value) => !isNumber(value));
  // Nor need a message repeat the input, if it says something without it and nothing else stands in its place.
  const computed = values.filter((_, place) => !message.echoes.includes(place));
  if (computed.length === values.length || without(actual.tokens, values, setting.testCase)) return values;
  const saysEnough = computed.length > 0 || message.siblings.length > 0 || soundsLikeRefusal(words);
  const rest = without(actual.tokens, computed, setting.testCase) ?? [];
  const said = wordsIn(rest);
  const isReplaced =
    rest.some((token) => isNumber(token) || (setting.isGiven(token) && !isEverydayWord(token.folded))) ||
    (said.length > words.length && words.every((word) => said.includes(word))) ||
    (computed.length === 0 && [text, actual.text].every((line) => /:\s*\S/.test(line)));
  return saysEnough && !isReplaced ? computed : values;
}

/** Input that a line repeats on the way to its answer, as in `The area of 3 by 4 is 12`. */
function isAddedEcho(token: Token, {message}: Expected, {tokens}: Line, {isGiven}: Setting): boolean {
  if (!message || message.picksInput || !isNumber(token) || !isGiven(token)) return false;
  const texts = tokens.filter(({kind}) => kind !== 'symbol');
  const index = texts.indexOf(token);
  return (
    texts[index + 1]?.kind === 'word' &&
    texts[index - 1]?.kind !== 'number' &&
    !texts.some(({folded}) => folded === 'or')
  );
}

export function readAs(expected: Expected, actual: Line, setting: Setting): Reading {
  const {message, values, words: wanted} = expected;
  const isPicture = !message && values.some(({kind, text}) => kind === 'symbol' && !/[,;]/.test(text));
  const picture = !message && (isPicture || expected.text.trim() === '0') && readPicture(expected, actual, setting);
  if (picture) return picture;
  if (isRunTogether(expected, actual)) return {...kept, words: wanted};

  const needed = neededValues(expected, actual, setting);
  const isTooLong = Math.max(expected.text.length, actual.text.length) > longestMessage;
  const hasMath = values.some(isNumber);
  const rest = isTooLong || (isPicture && !hasMath) ? undefined : without(actual.tokens, needed, setting.testCase);
  const isWanted = (token: Token) => wanted.includes(token.folded);
  const words = ownWords(
    {tokens: rest ?? actual.tokens},
    {...setting, isGiven: (each) => !isWanted(each) && setting.isGiven(each)},
  );
  const likeness = similarity(wanted, words);
  if (!rest || addsSign(expected, actual) || addsMinus(expected, actual))
    return {keepsValues: false, words, form: '', addsValues: false, likeness};

  // Where the message never shows a value of some kind, one more is decoration. Elsewhere it could be a wrong answer.
  const isValueSymbol = ({text}: Token) =>
    message?.varyingSymbols.has(text) || values.some((each) => each.text === text);
  const added = rest.filter((token) => {
    if (isNumber(token)) return (message?.hasNumbers ?? true) && !isAddedEcho(token, expected, actual, setting);
    if (token.kind === 'symbol') {
      const isPunctuation = expected.tokens.some((each) => each.text === token.text && !values.includes(each));
      return !isPunctuation && (isValueSymbol(token) || (message?.hasTexts && setting.isGiven(token)));
    }
    return (message?.hasTexts ?? true) && setting.isGiven(token) && !words.includes(token.folded);
  });
  const isVerbatim = added.length === 0 && words.join('') === wanted.join('') && needed.length === values.length;
  const form = isVerbatim ? '' : `=${[...words, ...added.map(({folded}) => folded)].sort()}`;
  return {keepsValues: Boolean(message) || added.length === 0, words, form, addsValues: added.length > 0, likeness};
}
