import {hasHoles} from '../match/pattern.ts';
import {compareText} from '../match/text.ts';
import {joinLines, type Line} from '../wording/lines.ts';
import type {Phrasebook} from '../wording/phrasebook.ts';
import {ownWords, type Reading, readAs, type Setting} from '../wording/reading.ts';
import {remembered} from '../wording/remembered.ts';
import {close} from '../wording/same-meaning.ts';
import type {Expected} from '../wording/vocabulary.ts';

/** Without a phrasebook, any two lines that could be a rewording are paired, so that one can be learnt from them. */
export interface Pairing extends Setting {
  readonly phrasebook?: Phrasebook;
}

/** Printed lines that stand for expected ones. Either side may be several, where a line break has moved. */
export interface Pair {
  readonly kind: 'pair';
  readonly parts: readonly Expected[];
  readonly expected: Expected;
  readonly actual: Line;
  /** Absent where the two are equal under the case's mode. */
  readonly reading?: Reading;
  readonly score: number;
  /** For a line that is out of its place, those that it has jumped. */
  readonly jumped?: readonly Expected[];
}

const scoreOfEqual = 10;
const knownEqual = remembered<boolean>();

export function areEqual(expected: Line, actual: Line, {testCase: {compare, tolerance}}: Setting): boolean {
  if (expected.text === actual.text) return true;
  const mayMatch = hasHoles(expected.text) || Math.abs(expected.tokens.length - actual.tokens.length) < 8;
  const matches = () => !compareText(expected.text, actual.text, {mode: compare, follower: 'input', tolerance});
  return (
    mayMatch &&
    knownEqual(
      `${compare} ${JSON.stringify(tolerance)} ${expected.text.length} ${expected.text}${actual.text}`,
      matches,
    )
  );
}

/** A line that says nothing in words: a number, a row of a picture, a puzzle. */
export function isData(line: Line, setting: Setting): boolean {
  const isMask = /^\s*\S*[?_]\S*\s*$/.test(line.text) && setting.vocabulary.dataKey(line) !== '#text';
  const isEcho = line.tokens.every((token) => token.kind !== 'word' || setting.isGiven(token));
  return !line.isPrompt && (isMask || isEcho || ownWords(line, setting).join('').length < 2);
}

function joinExpected(parts: readonly Expected[]): Expected | undefined {
  const [first, last] = [parts[0], parts.at(-1)];
  if (parts.length === 1 || !first || !last?.message) return parts.length === 1 ? first : undefined;
  if (parts.some(({message}) => !message)) return undefined;
  const words = parts.flatMap((each) => each.words);
  const some = (has: 'hasValues' | 'hasNumbers' | 'hasTexts') => parts.some(({message}) => message?.[has]);
  return {
    ...joinLines(parts),
    words,
    values: parts.flatMap((each) => each.values),
    key: words.join(' '),
    context: first.context,
    message: {
      ...last.message,
      words,
      echoes: [],
      hasValues: some('hasValues'),
      hasNumbers: some('hasNumbers'),
      hasTexts: some('hasTexts'),
    },
  };
}

function scoreOf(expected: Expected, actual: Line, reading: Reading, pairing: Pairing): number {
  const {phrasebook, vocabulary} = pairing;
  if (reading.keepsValues && (reading.form === '' || phrasebook?.knows(expected, reading))) return 8 + reading.likeness;
  const likeness = phrasebook?.likeness(expected, reading) ?? reading.likeness;
  const isOtherMessage = vocabulary.messages.has(reading.words.join(' '));
  if (!phrasebook && reading.keepsValues && !isOtherMessage && expected.isPrompt === actual.isPrompt) {
    const carries = expected.values.length > 0;
    const showsValue = expected.values.some(
      (value) => value.kind === 'number' || actual.text.toLowerCase().includes(value.folded),
    );
    const isEnough = showsValue || !isData(actual, pairing);
    if (isEnough)
      return 2 + 2 * Number(carries && reading.words.length > 0) + 4 * likeness - Number(reading.addsValues);
  }
  if (expected.message) return likeness >= close ? 1 + 4 * likeness : 0;
  if (!isData(actual, pairing) && expected.key !== '#text') return 0;
  return (
    0.5 + Number(vocabulary.dataKey(actual) === expected.key) + Number(actual.text.length === expected.text.length) / 2
  );
}

const countTokens = (lines: readonly Line[]): number => lines.reduce((count, {tokens}) => count + tokens.length, 0);

/** Undefined for lines that do not belong together. */
export function pairOf(parts: readonly Expected[], lines: readonly Line[], pairing: Pairing): Pair | undefined {
  const isJoined = parts.length + lines.length > 2;
  const runsOn = parts.length > 1 && parts.slice(0, -1).every(({message}) => message?.runsOn);
  const ratio = countTokens(lines) / countTokens(parts);
  if (isJoined && !runsOn && (ratio < 0.7 || ratio > 1.3)) return undefined;
  const expected = joinExpected(parts);
  if (!expected) return undefined;
  const actual = isJoined ? joinLines(lines) : (lines[0] as Line);
  const pair = {kind: 'pair', parts, expected, actual} as const;
  if (areEqual(expected, actual, pairing)) return {...pair, score: scoreOfEqual * parts.length - Number(isJoined) / 2};
  const reading = readAs(expected, actual, pairing);
  const score = scoreOf(expected, actual, reading, pairing);
  if (!isJoined) return score > 0 ? {...pair, reading, score} : undefined;
  if (!reading.keepsValues || !expected.message || score === 0) return undefined;
  const singles = parts.flatMap((part) => lines.map((line) => readAs(part, line, pairing).likeness));
  if (reading.likeness >= 0.8 && reading.likeness > Math.max(...singles))
    return {...pair, reading, score: score * parts.length};
  return runsOn ? {...pair, reading, score: score + 0.5} : undefined;
}
