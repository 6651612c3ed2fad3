import {createContext, Script} from 'node:vm';
import {codeOf} from '../../errors.ts';
import {quote} from '../../phrasing.ts';
import type {Case, CheckOf} from '../../suite/model.ts';
import type {CheckKind} from './kind.ts';
import {patternInWords} from './pattern-words.ts';
import {ofOutput, type Unmet, withLf, wrong} from './unmet.ts';

const regexLimitMs = 3000;
let search: {script: Script; scope: {pattern?: RegExp; text?: string}} | undefined;

/** Only a script with a timeout can interrupt a regular expression that is backtracking without end. */
function searchWithin(pattern: RegExp, text: string): 'found' | 'absent' | 'gave-up' {
  search ??= {script: new Script('text.search(pattern)'), scope: createContext({})};
  try {
    Object.assign(search.scope, {pattern, text});
    return search.script.runInContext(search.scope, {timeout: regexLimitMs}) >= 0 ? 'found' : 'absent';
  } catch (error) {
    if (codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || (error as Error).name === 'RangeError') return 'gave-up';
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
