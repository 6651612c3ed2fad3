import {distance} from 'fastest-levenshtein';
import {foldCase} from '../match/canonical.ts';

export interface Token {
  readonly kind: 'number' | 'word' | 'symbol';
  readonly text: string;
  /** Equal for tokens that say the same: a word in lower case, or a number with no grouping and no spare zeros. */
  readonly plain: string;
  readonly start: number;
}

const digits = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+`;
const number = String.raw`(?:(?<![\p{L}\p{N}\)\-])-\p{Sc}?)?(?:${digits})(?:[eE][+\-]?\d{1,3}(?![\p{L}\d]))?`;
// Scripts that are written without spaces are read a character at a time.
const unspaced = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
// The sign of a grade such as `B+` is part of it.
const word = String.raw`\p{Lu}[+\-](?![\p{L}\d+\-])|${unspaced}|[[\p{L}\p{M}]--${unspaced}]+(?:['’]\p{L}+)*`;
const tokenSyntax = new RegExp(String.raw`(${number})|(${word})|[^\s\ufdd0-\ufdd3]`, 'gv');

/** Digits are kept as text, because long integers that differ can round to the same double. */
function plainNumber(text: string): string {
  const bare = text.replace(/[,\p{Sc}]/gu, '');
  if (/e/i.test(bare)) return String(Number(bare));
  const [whole = '', fraction = ''] = bare.replace('-', '').split('.');
  const size = `${whole.replace(/^0+/, '') || '0'}.${fraction.replace(/(?<!0)0+$/, '')}`.replace(/\.$/, '');
  return bare.startsWith('-') && size !== '0' ? `-${size}` : size;
}

const plainWord = (text: string): string => (text.includes('’') ? foldCase(text).replaceAll('’', "'") : foldCase(text));

export function tokensOf(line: string): Token[] {
  const tokens: Token[] = [];
  // `matchAll` would copy the expression for each line, which takes longer than the search.
  for (let found = tokenSyntax.exec(line); found; found = tokenSyntax.exec(line)) {
    const {0: text, 1: isNumber, 2: isWord, index: start} = found;
    if (isNumber) tokens.push({kind: 'number', text, plain: plainNumber(text), start});
    else if (isWord) tokens.push({kind: 'word', text, plain: plainWord(text), start});
    else tokens.push({kind: 'symbol', text, plain: text, start});
  }
  return tokens;
}

export const endOf = ({start, text}: Token): number => start + text.length;
export const isNumber = ({kind}: Token): boolean => kind === 'number';
export const isWord = ({kind}: Token): boolean => kind === 'word';

/** A capital that stands alone is kept, so that the grade `A` is not the article `a`. */
export function wordsIn(tokens: readonly Token[]): string[] {
  return tokens.filter(isWord).map(({text, plain}) => (text.length === 1 ? text : plain));
}

const withoutDoubles = (word: string): string => word.replace(/(.)\1/gu, '$1');
const inOrder = (word: string): string => [...word].sort().join('');

/** Both are in lower case. Short words are one letter from too many others to be called misspelt. */
export function isMisspelling(right: string, wrong: string): boolean {
  if (right.length < 3 || right.length > 24 || Math.abs(right.length - wrong.length) > 2) return false;
  if (right === wrong || right[0] !== wrong[0]) return false;
  const edits = distance(right, wrong);
  if (edits <= (right.length >= 10 ? 2 : Number(right.length > 3))) return true;
  if (edits <= 2 && right.length === wrong.length && inOrder(right) === inOrder(wrong)) return true;
  return right.length > 4 && right.at(-1) === wrong.at(-1) && withoutDoubles(right) === withoutDoubles(wrong);
}

const mostWordsCompared = 60;

function hasOtherSpelling(word: string, others: readonly string[]): boolean {
  for (let index = 0; word.length > 1 && index < Math.min(others.length, mostWordsCompared); index += 1) {
    const other = others[index] as string;
    if (word[0] === other[0] && (isMisspelling(word, other) || isMisspelling(other, word))) return true;
  }
  return false;
}

/** The words that `others` lacks, even in another spelling. */
export function lacking(words: readonly string[], others: readonly string[]): string[] {
  const many = others.length > mostWordsCompared ? new Set(others) : undefined;
  return words.filter(
    (word, index) =>
      !(many ? many.has(word) : others.includes(word)) &&
      (index >= mostWordsCompared || !hasOtherSpelling(word, others)),
  );
}

export const lettersIn = (words: readonly string[]): number => words.reduce((total, {length}) => total + length, 0);

/** From 0 to 1: the share of their letters that lie in words which both have. */
export function likeness(left: readonly string[], right: readonly string[]): number {
  const all = lettersIn(left) + lettersIn(right);
  return all === 0 ? 0 : 1 - (lettersIn(lacking(left, right)) + lettersIn(lacking(right, left))) / all;
}
