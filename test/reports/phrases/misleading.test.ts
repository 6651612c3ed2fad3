import {expect, test} from 'vitest';
import {patternInWords} from '../../../grader/judge/checks/pattern-words.ts';
import {judge} from '../../support/judging.ts';

const rows = [
  ['1, 9\n', '1,9\n', 'Line 1, column 3: in `1,9`, a space is missing after `1,`.'],
  ['1+2 = 3\n', '1 + 2 = 3\n', 'Line 1, column 2: in `1 + 2 = 3`, there is an extra space after `1`.'],
  ['42\n7\n', '42\n', 'Line 2: the line `7` is missing.'],
  ['42', '42\n7\n', 'Line 2: the program prints `7`, where nothing should come beside `42`.'],
  ['5 6 7\n7 8\n', '5 6\n7 8\n', 'Line 1, column 4: the program prints `5 6` in place of `5 6 7`.'],
  ['5 6\n7 8\n', '5 6 7\n7 8\n', 'Line 1, column 5: `5 6 7` has a value too many, `7`. It should read `5 6`.'],
  ['0 0 0\n0 0 0\n0 0 0\n', '0 0\n0 0\n0 0\n', 'Line 1, column 4: the program prints `0 0` in place of `0 0 0`.'],
];

test.for(rows)('%j against %j says %s', ([expected, actual, message]) => {
  for (const compare of ['lines', 'words'] as const) expect(judge(expected, actual, {compare}).message).toBe(message);
});

test.for(['N: ', 'Invalid\nN: '])('a program that asks again with %j is told so, and no more', (again) => {
  const {message} = judge('N: <<5>>\nSquare 25\nBye\n', `N: <<5>>\n${again}`, {}, {ending: {kind: 'wants-input'}});
  expect(message).toContain('after `5` was typed, the program asks `N:`, where it should print `Square 25`');
  expect(message).not.toMatch(/refuse|valid/);
});

test('white space in the input before a failure is made visible', () => {
  const ending = {kind: 'exception', type: 'IndexError', message: ''} as const;
  expect(judge('W: <<\t>>\nNo\n', 'W: <<\t>>\n', {}, {ending}).message).toContain('last input was `→` (→ is a tab).');
  expect(judge('W: << a>>\nHit\n', 'W: << a>>\nMiss\n').message).toMatch(/`·a` was typed.* In the input, · is a space/);
  expect(judge('W: <<a>>\nHit\n', 'W: <<a>>\nMiss\n').message).not.toContain('input');
});

test.for([
  [/^Total: \d+\.\d{2}$/, 'a line that is `Total: `, then a number with 2 decimal places'],
  [/heads|tails/, '`heads` or `tails`'],
  [/^You (won|lost)\b/, 'a line that starts with `You `, then `won` or `lost`'],
  [/colou?r\s*[1-6]/, '`colo`, then perhaps `u`, then `r`, then one of 1 to 6'],
  [/(\w)\1/, undefined],
  [/^(?!.*error)/, undefined],
  [/ab+/, undefined],
  [/^a|b$/, undefined],
] as const)('%s in words is %s', ([pattern, words]) => {
  expect(patternInWords(pattern)).toBe(words);
});

test('a pattern that has no words is explained by the name of its case', () => {
  const {message, cause} = judge('', 'ab\n', {
    name: 'doubles a letter',
    checks: [{kind: 'regex', patterns: [/(\w)\1/]}],
  });
  for (const text of [message, cause]) expect(text).toContain('doubles a letter');
});
