import {expect, test} from 'vitest';
import {endingOf} from '../../grader/run/ending.ts';
import type {Recipe} from '../../grader/run/recipe.ts';

test.each([
  [0xc000_0005, {kind: 'signal', signal: 'SIGSEGV'}],
  [0xc000_0094 | 0, {kind: 'signal', signal: 'SIGFPE'}],
  [5, {kind: 'exited', code: 5}],
])('the Windows exit code %i is read as %o', (code, ending) => {
  expect(endingOf({kind: 'exited', code}, undefined, {tapped: true} as Recipe, '')).toEqual(ending);
});
