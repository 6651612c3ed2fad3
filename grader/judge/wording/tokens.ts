import {distance} from 'fastest-levenshtein';
import {foldCase} from '../match/canonical.ts';
import {remembered} from './remembered.ts';

export interface Token {
  readonly kind: 'number' | 'word' | 'symbol';
  readonly text: string;
  /** In lower case, with one kind of apostrophe. */
  readonly folded: string;
  readonly start: number;
}

/** A longer line is data, and is compared only as a whole. */
export const longestMessage = 400;

const tokenSyntax =
  /((?:(?<![\p{L}\p{N}])-)?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:[eE][+-]?\d+)?)|([\p{L}\p{M}]+(?:['’]\p{L}+)*)|[^\s\ufdd0-\ufdd3]/gu;

const knownTokens = remembered<readonly Token[]>();

export const tokensOf = (line: string): readonly Token[] => knownTokens(line, split);

function split(line: string): Token[] {
  return Array.from(line.slice(0, longestMessage).matchAll(tokenSyntax), ({0: text, 1: number, 2: word, index}) => ({
    kind: number ? 'number' : word ? 'word' : 'symbol',
    text,
    folded: word ? foldCase(text).replaceAll('’', "'") : text,
    start: index,
  }));
}

export function wordsIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({kind, folded}) => (kind === 'word' ? [folded] : []));
}

/** Both are in lower case. Short words are one letter from too many others to be called misspelt. */
export function isMisspelling(right: string, wrong: string): boolean {
  if (right.length < 4 || right.length > 24 || right === wrong || right[0] !== wrong[0]) return false;
  const isShuffle = [...right].sort().join('') === [...wrong].sort().join('');
  return distance(right, wrong) <= (isShuffle || right.length >= 8 ? 2 : 1);
}

/** From 0 to 1: by letters, which forgives typos, or by shared words, which forgives their order. */
export function similarity(left: readonly string[], right: readonly string[]): number {
  const [one, other] = [left.join(''), right.join('')];
  if (one === other) return 1;
  const shared = left.filter((word) => right.includes(word)).length;
  const byWords = (2 * Math.min(shared, right.length)) / (left.length + right.length);
  return Math.min(0.99, Math.max(byWords, 1 - distance(one, other) / Math.max(one.length, other.length)));
}
