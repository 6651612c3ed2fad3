import fc from 'fast-check';
import {expect, test} from 'vitest';
import {keepWildcards} from '../../grader/judge/match/keep-wildcards.ts';
import {markWildcards} from '../../grader/judge/match/pattern.ts';
import {compareText} from '../../grader/judge/match/text.ts';

test.each([
  ['Took [..] s\nTotal 1\n', 'Took 0.25 s\nTotal 2\n', 'Took [..] s\nTotal 2\n'],
  ['Hello [..], you owe 1\n', 'Hello Ada L, you owe 2\n', 'Hello [..], you owe 2\n'],
  ['Time: [..] s\n', 'Elapsed: 12.5 s\n', 'Elapsed: [..] s\n'],
  ['...\nTotal 1\n', 'Banner\n======\nTotal 2\n', '...\nTotal 2\n'],
  ['Old\n...\n\nBye\n', 'New\na\n\nb\n\nBye\n', 'New\n...\n\nBye\n'],
  ['Took [..] s\nBye\n', 'Hi\nTook 1 s\nBye\n', 'Hi\nTook [..] s\nBye\n'],
  ['Took [..] s\nBye\n', 'Bye\n', 'Bye\n'],
])('%j recorded again as %j becomes %j', (old, fresh, merged) => {
  expect(keepWildcards(old, fresh, 'end')).toBe(merged);
});

test('whatever is kept still matches the new output', () => {
  const text = (...more: string[]) => fc.string({unit: fc.constantFrom('a', 'b', ' ', '\n', '1', ...more)});
  const property = fc.property(text('[..]', '\n...\n'), text(), (old, fresh) => {
    const merged = markWildcards(keepWildcards(old, fresh, 'end'), 'end');
    expect(compareText(merged, fresh, {mode: 'exact', follower: 'end'})).toBeUndefined();
  });
  fc.assert(property, {seed: 1, numRuns: 500});
});
