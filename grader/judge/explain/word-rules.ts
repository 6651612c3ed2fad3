import {characterName, quote} from '../../phrasing.ts';
import {foldCase} from '../match/canonical.ts';
import {isMisspelling} from '../wording/tokens.ts';
import {
  atColumn,
  atLine,
  type Comparison,
  type Explanation,
  isBlank,
  outline,
  type Rule,
  saySame,
} from './comparison.ts';
import {wrongNumber} from './number-rules.ts';
import {type OutputPlace, reach, tokenAt} from './output-place.ts';

function nextThing({rest, readsNext}: OutputPlace): string {
  const [character] = rest;
  if (character) return characterName(character);
  return readsNext ? 'a request for input' : 'the end of the output';
}

function lastWord({line, offset}: OutputPlace): string {
  return line.slice(0, offset).slice(-reach).trimEnd().split(/\s/).at(-1) ?? '';
}

function characters(comparison: Comparison): string {
  const {expected, actual} = comparison;
  const word = lastWord(actual);
  const isAfterWord = word !== '' && word.length <= 30 && /\S/.test(actual.line.charAt(actual.offset - 1));
  const endsWord = /^(\s|$)/.test(expected.rest) || /^(\s|$)/.test(actual.rest);
  const where = isAfterWord && endsWord ? `after ${quote(word)}, ` : '';
  return `${atColumn(comparison)}: ${where}expected ${nextThing(expected)} but got ${nextThing(actual)}.`;
}

function spacingCause(comparison: Comparison): string {
  const {expected, actual} = comparison;
  const word = lastWord(expected);
  const [wanted, got] = [expected.rest.charAt(0), actual.rest.charAt(0)];
  if (word === '') return `the indentation of ${outline(comparison, expected.line)} is wrong`;
  const label = outline(comparison, word.replace(/^.,$/u, ','));
  if (wanted === ' ' && !/[^\S\n]/.test(got)) return `${label} has no space after it`;
  if (got === ' ' && !/[^\S\n]/.test(wanted)) return `${label} has an extra space after it`;
  return `the white space after ${label} is wrong`;
}

/** The two lines differ only in what `loose` ignores. */
export const formatOnly: Rule = (comparison) => {
  const {expected, actual} = comparison;
  if (!saySame(comparison, expected.line, actual.line)) return undefined;
  const [wanted, got] = [expected.rest.charAt(0), actual.rest.charAt(0)];
  const tails = [expected, actual].map(({line, offset}) => line.slice(offset));
  const differIn = (reduce: (text: string) => string) => reduce(tails[0] ?? '') === reduce(tails[1] ?? '');
  const only =
    (differIn((text) => text.replace(/\s/g, '')) && 'spacing') ||
    (differIn(foldCase) && 'letter case') ||
    (differIn((text) => text.replace(/[.,:;!]/g, '').trimEnd()) && 'punctuation') ||
    'spacing, letter case or punctuation';
  const line = outline(comparison, expected.line);
  const isPunctuation = /[.,:;!]/.test(wanted + got) && only !== 'spacing';
  const cause =
    wanted !== got && foldCase(wanted) === foldCase(got)
      ? `wrong letter case in ${line}`
      : isPunctuation
        ? `wrong punctuation in ${line}`
        : spacingCause(comparison);
  return {kind: 'slip', message: `${characters(comparison)} This line differs only in ${only}.`, cause};
};

/** Spacing beside a sign, as in `1,9` or `1+2`, which `loose` keeps because it can change a number. */
const spaceBesideSign: Rule = (comparison) => {
  const {expected, actual} = comparison;
  const tokens = ({line}: OutputPlace) => line.match(/[\p{L}\d]+|\S/gu)?.join(' ');
  if (isBlank(expected.line) || tokens(expected) !== tokens(actual)) return undefined;
  let at = 0;
  while (at < expected.line.length && expected.line[at] === actual.line[at]) at += 1;
  const [wanted, got] = [expected.line.charAt(at), actual.line.charAt(at)];
  const word = lastWord({...actual, offset: at});
  if (word === '' || !/^( \S|\S )$/.test(wanted + got)) return undefined;
  const what = wanted === ' ' ? 'a space is missing' : 'there is an extra space';
  const column = [...actual.line.slice(0, at)].length + 1;
  const sign = /[\p{L}\d]$/u.test(word) ? `before ${quote((wanted + got).trim())}` : `after ${quote(word.slice(-1))}`;
  return {
    kind: 'slip',
    message: `${atLine(comparison)}, column ${column}: ${what} after ${quote(word, word.length)}.`,
    cause: `${wanted === ' ' ? 'a missing' : 'an extra'} space ${sign}`,
  };
};

/** The same words follow on both sides, but only one side starts a new line for them. */
const misplacedLineBreak: Rule = (comparison) => {
  const {expected, actual} = comparison;
  const endsLine = ({line, offset}: OutputPlace) => isBlank(line.slice(offset));
  const nextWords = ({rest}: OutputPlace) => rest.slice(0, reach).trim().split(/\s+/, 3).join(' ');
  const word = lastWord(actual);
  if (word === '' || word !== lastWord(expected) || endsLine(expected) === endsLine(actual)) return undefined;
  if (nextWords(expected) === '' || nextWords(expected) !== nextWords(actual)) return undefined;
  const what = endsLine(expected) ? 'a line break is missing' : 'there is an extra line break';
  return {
    kind: 'slip',
    message: `${atColumn(comparison)}: ${what} after ${quote(word, word.length)}.`,
    cause: `${endsLine(expected) ? 'no line break after' : 'a line break inside'} ${outline(comparison, expected.line)}`,
  };
};

const typo: Rule = (comparison) => {
  const [wanted, got] = [tokenAt(comparison.expected, /\p{L}+/gu), tokenAt(comparison.actual, /\p{L}+/gu)];
  if (!wanted || !got || !isMisspelling(foldCase(wanted.text), foldCase(got.text))) return undefined;
  // A word that was typed, or that stands among blanks in a puzzle, is data and not spelling.
  const typed = foldCase(comparison.inputs.join('\n'));
  const isData =
    typed.includes(foldCase(wanted.text)) || /[?_]$/.test(wanted.before + got.before) || /^[?_]./.test(got.after);
  if (isData || /[^ -~]/.test(got.text) || !saySame(comparison, `${wanted.after} $`, `${got.after} $`))
    return undefined;
  return {
    kind: 'slip',
    message: `${atColumn(comparison)}: ${quote(got.text)} should be spelt ${quote(wanted.text)}.`,
    cause: `${quote(wanted.text)} is misspelt`,
  };
};

/** Differences inside a line. */
export const wordRules: readonly Rule[] = [spaceBesideSign, misplacedLineBreak, wrongNumber, typo];

/** What is true of any difference. Characters are named where quoting the lines would not show them apart. */
export function plainDifference(comparison: Comparison): Explanation {
  const {expected, actual} = comparison;
  const cause = isBlank(expected.line) ? 'unexpected text' : `${outline(comparison, expected.line)} is different`;
  const firsts = expected.rest.charAt(0) + actual.rest.charAt(0);
  const isHardToSee = /[^ -~\n]/.test(firsts) || isBlank(expected.line) || isBlank(actual.line);
  const isSpacing = expected.line.replace(/\s/g, '') === actual.line.replace(/\s/g, '');
  if (isHardToSee || isSpacing || actual.offset > 70) return {kind: 'content', message: characters(comparison), cause};
  const [wanted, got] = [tokenAt(expected, /\S+/g), tokenAt(actual, /\S+/g)];
  if (actual.offset > 0 && expected.line.length > 55 && wanted && got && wanted.text !== got.text) {
    return {
      kind: 'content',
      message: `${atColumn(comparison)}: expected ${quote(wanted.text)} but got ${quote(got.text)}.`,
      cause,
    };
  }
  const lines = `expected ${quote(expected.line, expected.offset)} but got ${quote(actual.line, actual.offset)}`;
  return {
    kind: 'content',
    message: `${actual.offset > 0 ? atColumn(comparison) : atLine(comparison)}: ${lines}.`,
    cause,
  };
}
