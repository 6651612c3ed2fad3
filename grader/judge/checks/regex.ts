import {withinTime} from '#environment';
import {quote} from '../../phrasing.ts';
import type {Case, CheckOf} from '../../suite/model.ts';
import type {CheckKind} from './kind.ts';
import {patternInWords} from './pattern-words.ts';
import {ofOutput, type Unmet, withLf, wrong} from './unmet.ts';

const regexLimitMs = 3000;

/** A pattern can backtrack without end, or until the stack is full. */
function searchWithin(pattern: RegExp, text: string): 'found' | 'absent' | 'gave-up' {
  try {
    return withinTime(regexLimitMs, () => (text.search(pattern) >= 0 ? 'found' : 'absent')) ?? 'gave-up';
  } catch (error) {
    if (error instanceof RangeError) return 'gave-up';
    throw error;
  }
}

function checkRegex({patterns}: CheckOf<'regex'>, stdout: string, {hint, name}: Case): Unmet[] {
  const unmetOf = (pattern: RegExp): Unmet[] => {
    const outcome = searchWithin(pattern, withLf(stdout));
    const shown = quote(pattern.source);
    if (outcome === 'found') return [];
    // A pattern means little to a student, and the hint is the author's way to say what it demands.
    if (outcome === 'absent' && hint)
      return [wrong(`The output is not right. ${hint}`, `does not meet ${quote(name)}`)];
    if (outcome === 'absent') {
      const words = patternInWords(pattern);
      if (words) return [wrong(`The output should have ${words}, but it does not.`, `never prints ${words}`)];
      const message = `The output does not show what the case ${quote(name)} looks for. Nothing in it matches the pattern ${shown}.`;
      return [wrong(message, `does not meet ${quote(name)}`)];
    }
    const message = `The suite's pattern ${shown} takes too long on this output. Its author should simplify it.`;
    return [{status: 'not-graded', message, cause: `the pattern ${shown} is too slow`}];
  };
  return patterns.flatMap((pattern) => unmetOf(pattern).map((unmet) => ({...unmet, subject: hint ?? pattern.source})));
}

export const regex: CheckKind<'regex'> = {
  unmet: (check, {stdout, testCase}) => checkRegex(check, stdout, testCase).map(ofOutput),
  forNewGame: ({ofSuite}) => ofSuite,
};
