import {sourcePlace} from '../../phrasing.ts';
import type {Run} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';
import {type Unmet, wrong} from './unmet.ts';

/** The start of a framework's message, as the end of a sentence. All of it is in the case's error output. */
function gist(message: string): string {
  const [first = ''] = message.trim().split(/\n(?! *\+ +where)/, 1);
  const text = first.replace(/\n *\+ +/g, ', ').replace(/:$/, '');
  if (text.length > 300) return `: ${text.slice(0, 300)}…`;
  return text ? `: ${text}${/[.?!]$/.test(text) ? '' : '.'}` : '.';
}

/** What a test's harness reported. A test that raised has that as its run's ending. */
export function checkTest({name, test}: Case, {test: outcome}: Run): Unmet[] {
  if (!outcome) return [];
  const {kind, message} = outcome;
  const place = sourcePlace(outcome) && ` at ${sourcePlace(outcome)}`;
  const cause = `fails ${test?.id?.replace(/\[.*\]$/, '') ?? name}`;
  const share = outcome.share === undefined ? undefined : Math.min(1, Math.max(0, outcome.share));
  switch (kind) {
    case 'passed':
      return [];
    case 'raised':
      return share === undefined
        ? []
        : [{...wrong(`The test stopped${place} with ${outcome.type}${gist(message)}`, cause), share}];
    case 'failed':
      return [{...wrong(outcome.isWhole ? message : `The test failed${place}${gist(message)}`, cause), share}];
    case 'forged':
      return [
        wrong(
          `${message} So the test earns nothing.${place && ` See ${sourcePlace(outcome)}.`}`,
          'interferes with the tests',
        ),
      ];
    case 'skipped':
      return [wrong(`The test was skipped, so it earns nothing${gist(message)}`, 'a test is skipped')];
    case 'left': {
      const advice = 'Code that a test calls must return or raise, and not end the program.';
      return [wrong(`The program exited${place} before the test was over. ${advice}`, 'exits during a test')];
    }
    case 'unbuilt':
      return [{status: 'build-failed', message, cause: message.replace(/\b\d+\b/g, 'N').replace(/\.$/, '')}];
    case 'unavailable':
      return [{status: 'not-graded', message, cause: 'the test cannot run here'}];
  }
}
