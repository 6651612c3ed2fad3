import {withTexts} from '../pictures/svg.ts';
import type {Findable} from '../score/overrides/match.ts';

const blot = '▒▒▒';
const address = /[\w.+-]{1,64}@[\w-]{1,64}(\.[\w-]{1,64})*\.(edu|com|org|net|[a-z]{2})\b/g;
const wordPattern = /([\p{L}\p{M}]+|\d+)/u;

const keyOf = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const wordsOf = (text = ''): string[] => text.split(wordPattern).filter((_, index) => index % 2 === 1);

/**
 * Gives a function that blots out what the download and the sheet say of who a student is: names, ids and addresses. A
 * short name in small letters stays, as `max` and `will` are ordinary words.
 */
export function nameHider({students = [], members = [], group}: Findable): (text: string) => string {
  const known = [
    ...students.flatMap(({name, id, email}) => [name, id, email]),
    ...members.flatMap(({names, ids}) => [...names, ...ids]),
  ];
  const texts = [group, ...known.map((text) => text?.replace(/@.*/s, ''))];
  const words = new Set(texts.flatMap((text) => wordsOf(text).map(keyOf)));
  const wholes = new Set(texts.map((text) => wordsOf(text).map(keyOf).join('')));
  const isName = (word: string): boolean => words.has(keyOf(word)) && word.length >= (/^\p{Lu}/u.test(word) ? 2 : 4);
  // Canvas gives a name only as `lovelaceada`.
  const isPair = (first = '', second = ''): boolean =>
    Boolean(first && second) && [first + second, second + first].some((both) => wholes.has(keyOf(both)));
  const isTurned = (word: string): boolean =>
    word.length > 5 && [...wholes].some((each) => each.length === word.length && (each + each).includes(keyOf(word)));
  const isEndOfWhole = (word: string): boolean =>
    /^\p{Lu}.{3}/u.test(word) && [...wholes].some((each) => each.startsWith(keyOf(word)) || each.endsWith(keyOf(word)));
  // As in `alovelace`.
  const isLogin = (word: string): boolean =>
    [keyOf(word).slice(1), keyOf(word).slice(2)].some((rest) => rest.length >= 5 && words.has(rest));
  return (text) =>
    text
      .replace(address, blot)
      .split(wordPattern)
      .map((piece, index, all) => {
        if (index % 2 === 0) return piece;
        const isHidden =
          [isName, isTurned, isEndOfWhole, isLogin].some((test) => test(piece)) ||
          isPair(piece, all[index + 2]) ||
          isPair(all[index - 2], piece);
        return isHidden ? blot : piece;
      })
      .join('');
}

/** The fields of a result that may quote the student. The others are the suite's words, or name one another. */
const quoting = /^(message|transcript|stderr|actual|buildOutput|cause|entry|file|code|patch)$/;

export function withNamesHidden<Value>(value: Value, hide: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (key, each) => {
    if (key === 'notes') return each.map(hide);
    if (key === 'drawn' || key === 'overlay') return withTexts(each, hide);
    return quoting.test(key) && typeof each === 'string' ? hide(each) : each;
  });
}
