import type {Case, CompareMode} from '../../suite/model.ts';
import {keepWildcards} from '../match/keep-wildcards.ts';
import {markWildcards} from '../match/pattern.ts';
import {compareText} from '../match/text.ts';
import {type Unmet, withLf, wrong} from './unmet.ts';

/** What was written to, and how a message and a cause name it. */
interface WrittenTo {
  readonly stream: string;
  readonly title: string;
  readonly short: string;
}

/** Compares text that went somewhere other than stdout, by the rules of the case. */
export function checkWrittenText(
  testCase: Case,
  {stream, title, short}: WrittenTo,
  text: string,
  actual: string,
): Unmet[] {
  const expected = testCase.wildcards ? markWildcards(text, 'end') : text;
  const under = (mode: CompareMode) =>
    compareText(expected, actual, {mode, follower: 'end', tolerance: testCase.tolerance});
  if (!under(testCase.compare)) return [];
  if (actual.trim() === '' && under('loose'))
    return [{...wrong(`${title} is empty.`, `${short} is empty`), subject: stream, lacks: stream}];
  return [
    {
      status: under('loose') ? 'wrong' : 'format',
      message: `${title} is not right.`,
      cause: `${short} is not right`,
      stream,
    },
  ];
}

/** What the reference wrote, as a case expects it, with the wildcards of the text that it replaces. */
export function recordedText({wildcards}: Case, old: string, written: string): string {
  return wildcards ? keepWildcards(old, withLf(written), 'end') : withLf(written);
}
