import {messageOf} from '../../errors.ts';
import type {Fields} from '../../suite/writing/emit.ts';

/** Why one test has no equivalent. The others are still converted. */
export class Unconvertible extends Error {
  override name = 'Unconvertible';
}

/** Both platforms trim the output before some comparisons. These match where trimmed output starts and ends. */
const atStart = '(?<!\\S\\s*)';
const atEnd = '(?!\\s*\\S)';

/** V8 refuses a pattern whose literal text is much longer. */
const longestLiteral = 20_000;

/** An escape, a character class, or any other one character. */
const patternPieces = /\\[\s\S]|\[(?:\\[\s\S]|[^\]\\])*\]|[\s\S]/g;

function checked(source: string): Fields {
  try {
    new RegExp(source, 'm');
  } catch (error) {
    throw new Unconvertible(`its pattern is not one that JavaScript reads (${messageOf(error).split(': ').at(-1)})`);
  }
  return source ? {regex: source} : {};
}

/** Equal but for white space at either end. `words` gives the diff, and the pattern holds the spacing inside. */
export function trimmedEquality(expected: string): Fields {
  const text = expected.trim();
  const stdout = text && `${text}\n`;
  if (!/\s/.test(text)) return {compare: 'words', stdout};
  if (text.length > longestLiteral) return {compare: 'lines', stdout};
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('\n', '\\n');
  const hint = 'Apart from white space at either end, the output must match exactly.';
  return {compare: 'words', stdout, regex: `${atStart}${literal}${atEnd}`, hint};
}

export function inclusion(expected: string): Fields {
  return expected ? {contains: expected} : {};
}

/** GitHub Classroom matches trimmed output, with `^` and `$` at its very ends, where ours match at each line. */
export function trimmedPattern(source: string): Fields {
  checked(source);
  const anchored = source.replace(patternPieces, (piece) => (piece === '^' ? atStart : piece === '$' ? atEnd : piece));
  const mayMatchSpace = /\\[sntrWDxu]|\[\^|(?<!\\)\.|\s/.test(source);
  // The match may neither start nor end in the white space that would have been trimmed.
  return checked(mayMatchSpace ? `(?:(?<=\\S\\s*)|(?!\\s))(?:${anchored})(?:(?=\\s*\\S)|(?<!\\s))` : anchored);
}

/** Classroom 50 searches with Python's `re`, a line at a time like ours. */
export function pythonPattern(source: string): Fields {
  const ends: Readonly<Record<string, string>> = {'\\A': '(?<![^])', '\\Z': '(?![^])'};
  const translated = source
    .replace(patternPieces, (piece) => {
      // JavaScript would read these without complaint, but as something else.
      if (/^(\\[aNU]|\[\^?\])$/.test(piece)) throw new Unconvertible(`its pattern uses Python's own ${piece}`);
      return ends[piece] ?? piece;
    })
    .replace(/(?<!\\)\{,(\d+)\}/g, '{0,$1}')
    .replace(/\(\?P</g, '(?<')
    .replace(/\(\?P=(\w+)\)/g, '\\k<$1>');
  return checked(translated);
}
