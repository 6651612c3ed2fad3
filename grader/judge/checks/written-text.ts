import type {Case, CompareMode} from '../../suite/model.ts';
import {placeIn} from '../explain/output-place.ts';
import {explainWritten} from '../explain/text.ts';
import {markWildcards} from '../match/pattern.ts';
import {compareText} from '../match/text.ts';
import {type Unmet, wrong} from './unmet.ts';

/** How a message and a cause name what was written to. */
interface Destination {
  readonly subject: string;
  readonly short: string;
}

/** Compares text that went somewhere other than stdout, by the rules of the case. */
export function checkWrittenText(testCase: Case, {subject, short}: Destination, text: string, actual: string): Unmet[] {
  const expected = testCase.wildcards ? markWildcards(text, 'end') : text;
  const under = (mode: CompareMode) =>
    compareText(expected, actual, {mode, follower: 'end', tolerance: testCase.tolerance});
  const difference = under(testCase.compare);
  if (!difference) return [];
  if (actual.trim() === '' && under('loose')) return [wrong(`${subject} is empty.`, `${short} is empty`)];
  const {message, cause} = explainWritten({
    expected: placeIn({outputs: [expected], inputs: []}, 0, difference.expected, 'expected'),
    actual: placeIn({outputs: [actual], inputs: []}, 0, difference.actual, 'actual'),
    inputs: [],
    wildcards: testCase.wildcards,
    tolerance: testCase.tolerance,
  });
  const status = under('loose') ? 'wrong' : 'format';
  return [{status, message: `${subject} is not right. ${message}`, cause: `in ${short}, ${cause}`}];
}
