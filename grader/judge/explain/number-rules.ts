import {quote} from '../../phrasing.ts';
import {isWithin, numberSyntax} from '../match/numbers.ts';
import {atColumn, type Comparison, outline, type Rule, saySame} from './comparison.ts';
import {tokenAt} from './output-place.ts';

export function isUnrounded(wanted: string, got: string): boolean {
  const [places = 0, given = 0] = [wanted, got].map((text) => /\.(\d+)$/.exec(text)?.[1]?.length);
  return places > 0 && given > places && isWithin({absolute: 0.5 / 10 ** places, relative: 0}, wanted, got);
}

export interface NumberPair {
  readonly wanted: string;
  readonly got: string;
}

/** The numbers at the difference, if they are not the same and the rest of the line is, its other numbers aside. */
export function differingNumbers(comparison: Comparison): NumberPair | undefined {
  const syntax = new RegExp(numberSyntax, 'g');
  const [wanted, got] = [tokenAt(comparison.expected, syntax), tokenAt(comparison.actual, syntax)];
  if (!wanted || !got || wanted.text === got.text) return undefined;
  const goOnAlike = saySame(
    comparison,
    `${wanted.after.replace(syntax, '0')} $`,
    `${got.after.replace(syntax, '0')} $`,
  );
  return goOnAlike ? {wanted: wanted.text, got: got.text} : undefined;
}

export const wrongNumber: Rule = (comparison) => {
  const numbers = differingNumbers(comparison);
  if (!numbers) return undefined;
  const {wanted, got} = numbers;
  const line = outline(comparison, comparison.expected.line);
  const start = `${atColumn(comparison)}: expected the number ${quote(wanted)} but got ${quote(got)}`;
  if (isWithin({absolute: 0, relative: 0}, wanted, got)) {
    const message = `${start}. The value is right, but it must be written the same way.`;
    return {kind: 'slip', message, cause: `a number is written differently in ${line}`};
  }
  if (isUnrounded(wanted, got)) {
    const message = `${start}. It has too many decimal places.`;
    return {kind: 'content', message, cause: `a number is not rounded in ${line}`};
  }
  return {kind: 'content', message: `${start}.`, cause: `a wrong number in ${line}`};
};
