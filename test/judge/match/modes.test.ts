import {describe, expect, test} from 'vitest';
import type {Case} from '../../../grader/suite/model.ts';
import {judge} from '../../support/judging.ts';

const modes = ['exact', 'lines', 'words', 'loose'] as const;

function strictestPassing(expected: string, actual: string, settings: Partial<Case> = {}, facts = {}) {
  const passing = modes.filter((compare) => judge(expected, actual, {...settings, compare}, facts).status === 'passed');
  expect(passing).toEqual(modes.slice(modes.length - passing.length));
  return passing[0] ?? 'none';
}

test.for([
  ['a\nb\n', 'a\r\nb\r\n', 'exact'],
  ['a\r\n', 'a\n', 'exact'],
  ['a\n', 'a', 'lines'],
  ['a\nb\n', 'a  \nb\t\n\n \n', 'lines'],
  ['Bill: <<20>>\n', 'Bill:<<20>>\n', 'lines'],
  ['Bill: <<20>>\n', 'Bill:\n<<20>>\n', 'words'],
  ['a\nb\n', 'a\n\nb\n', 'words'],
  ['a\n', '\na\n', 'words'],
  ['a\n', ' a\n', 'words'],
  ['a b\n', 'a\nb\n', 'words'],
  ['a b\n', 'a\u00a0b\n', 'words'],
  ['a\nb\n', 'a\rb\n', 'words'],
  ['a b\n', 'ab\n', 'none'],
  ['Total: 12\n', 'total 12.\n', 'loose'],
  ['a, b; c!\n', 'A B C\n', 'loose'],
  ['ΟΔΟΣ İyi\n', 'οδος iyi\n', 'loose'],
  ['1, 2\n', '1,2\n', 'none'],
  ['2.5\n', '2,5\n', 'none'],
  ['2.5\n', '2 5\n', 'none'],
  ['h?ll?\n', 'h ll\n', 'none'],
  ['/\\|\\\n', '/|\\\n', 'none'],
  ['-4\n', '-40\n', 'none'],
  ['\ufffd\n', '\udcff\n', 'none'],
  ['[..]\n...\n', 'a\nb\n', 'none'],
  ['A: <<1>>\nB: <<2>>\n', '<<1>>\n<<2>>\nA: B: ', 'none'],
  ['A: <<1>>\n', 'A: ', 'none'],
  ['<<1>>\n<<2>>\n', '<<1>>\n', 'none'],
])('%j against %j first passes under %s', ([expected, actual, mode]) => {
  expect(strictestPassing(expected, actual)).toBe(mode);
});

test.for([
  ['a [..] z\n', 'a b c z\n', 'exact'],
  ['a [..] z\n', 'a  z\n', 'exact'],
  ['a [..] z\n', 'a z\n', 'words'],
  ['a[..]z\n', 'a\nz\n', 'none'],
  ['a [..] z\n', 'a b\nc z\n', 'none'],
  ['Total: [..]\n', 'Total:\n', 'lines'],
  ['[..]:[..]\n', '12:30\n', 'exact'],
  ['[..] b\n[..] c\n', 'x b y b\nz c\n', 'exact'],
  ['[..]E\n', 'Your letter: e.\n', 'loose'],
  ['a\n...\nz\n', 'a\nz\n', 'exact'],
  ['a\n...\nz\n', 'a\nz\nb\nz\n', 'exact'],
  ['a\n...\nz\n', 'a\nbz\n', 'none'],
  ['a\n...\n', 'a\nb\nc', 'exact'],
  ['a\n...\n', 'ab\n', 'none'],
  ['a...\n', 'ab\n', 'none'],
  ['...\nN: <<1>>\n...\n', 'hello\nN: <<1>>\nbye\n', 'exact'],
  ['...\nN: <<1>>\n<<2>>\n', '<<1>>\nN: <<2>>\n', 'none'],
  ['[..]<<1>>\n', 'Number? <<1>>\n', 'exact'],
  ['...<<1>>\n', 'a\n<<1>>\n', 'none'],
])('with wildcards, %j against %j first passes under %s', ([expected, actual, mode]) => {
  expect(strictestPassing(expected, actual, {wildcards: true})).toBe(mode);
});

test.for([
  ['Bill: <<20>>\nok\n', 'How much? <<20>>\nok\n', 'exact'],
  ['Bill: <<20>>\nok\n', '<<20>>\nok\n', 'exact'],
  ['Hi\nBill: <<20>>\n', 'Hi\nHow much?\n<<20>>\n', 'exact'],
  ['Hi\nBill: <<20>>\n', 'Hi Bill: <<20>>\n', 'words'],
  ['Hi\nBill: <<20>>\n', 'Hi\ndebug\nBill: <<20>>\n', 'none'],
  ['Sum 5\nBill: <<20>>\n', 'Sum 5 0\n<<20>>\n', 'none'],
  ['Bill: <<20>>\nok\n', '<<20>>\nBill: ok\n', 'none'],
  ['Bill: <<20>>\n', 'Bill? ', 'none'],
])('with free prompts, %j against %j first passes under %s', ([expected, actual, mode]) => {
  expect(strictestPassing(expected, actual, {prompts: 'free'})).toBe(mode);
});

describe('where the order of reads was not observed', () => {
  const unobserved = {order: 'unobserved'};

  test.for([
    ['Bill: <<20>>\nok\n', 'Bill: ok\n', 'exact'],
    ['Bill: <<20>>\nok\n', 'Bill:ok\n', 'lines'],
    ['Go: <<a>>\n |\n', 'Go: |\n', 'lines'],
    ['Bill:<<20>>\nok\n', 'Bill:\nok\n', 'words'],
    ['Bill: <<20>>\nok\n', 'Tip: ok\n', 'none'],
  ])('%j against %j first passes under %s', ([expected, actual, mode]) => {
    expect(strictestPassing(expected, actual, {}, unobserved)).toBe(mode);
  });

  test.for(['Sum? ok\n', 'ok\n', 'Sum?\nok\n'])('a free prompt may be anything: %j', (actual) => {
    expect(strictestPassing('Bill: <<20>>\nok\n', actual, {prompts: 'free'}, unobserved)).toBe('exact');
  });

  test('the result says so', () => {
    expect(judge('N: <<1>>\n', 'N: ', {}, {order: 'unobserved'}).notes?.[0]).toContain('only its output was compared');
  });
});

test.for([
  ['2.5', '2.501', {absolute: 0.001, relative: 0}, 'exact'],
  ['1000.5', '1000.501', {absolute: 0.001, relative: 0}, 'exact'],
  ['2.5', '2.5011', {absolute: 0.001, relative: 0}, 'none'],
  ['x=0.0,', 'x=-0.0001,', {absolute: 0.001, relative: 0}, 'exact'],
  ['1500', '1.5e3', {absolute: 0.001, relative: 0}, 'exact'],
  ['1000', '1009', {absolute: 0, relative: 0.01}, 'exact'],
  ['1000', '1011', {absolute: 0, relative: 0.01}, 'none'],
  ['9007199254740992', '9007199254740993', {absolute: 0.001, relative: 0}, 'none'],
  ['1e999', '2e999', {absolute: 0, relative: 0.01}, 'none'],
  ['1', 'inf', {absolute: 0.001, relative: 0}, 'none'],
  ['Mean: 2.5', 'mean 2.5001', {absolute: 0.001, relative: 0}, 'loose'],
] as const)('%s against %s within %j first passes under %s', ([expected, actual, tolerance, mode]) => {
  expect(strictestPassing(expected, actual, {tolerance})).toBe(mode);
});
