import {expect, test} from 'vitest';
import {judge} from '../support/judging.ts';

const slept = (...all: number[]) => ({events: all.map((seconds) => ({kind: 'sleep', seconds}) as const)});
const wrote = (text: string) => ({files: new Map([['out.txt', text]])});
const file = (text: string) => ({kind: 'output-files', files: new Map([['out.txt', text]])}) as const;

test.for([
  [{kind: 'contains', texts: ['a\nb']}, {}, 'passed', ''],
  [{kind: 'contains', texts: ['a', 'c']}, {}, 'wrong', 'should contain `c`'],
  [{kind: 'contains', texts: ['secret']}, {stderr: 'secret'}, 'wrong', 'should contain `secret`'],
  [{kind: 'forbids', texts: ['c']}, {}, 'passed', ''],
  [{kind: 'forbids', texts: ['b']}, {}, 'wrong', 'must not contain `b`'],
  [{kind: 'regex', patterns: [/^a$\n^b$/m]}, {}, 'passed', ''],
  [{kind: 'regex', patterns: [/^c/m]}, {}, 'wrong', 'should have a line that starts with `c`'],
  [{kind: 'sleeps', seconds: [1, 0.5]}, slept(1, 0.5), 'passed', ''],
  [{kind: 'sleeps', seconds: [1, 1]}, slept(2), 'wrong', 'should sleep 2 times, but it slept 1 time'],
  [{kind: 'sleeps', seconds: [1]}, slept(1000), 'wrong', 'should last 1 s, but it lasted 1000 s'],
  [{kind: 'sleeps', seconds: []}, slept(1), 'wrong', 'should not sleep'],
  [file('Sum: 3\n'), wrote('Sum: 3'), 'passed', ''],
  [file('Sum: 3\n'), wrote('sum 3\n'), 'format', 'expected `S` but got `s`'],
  [file('Sum: 3\n'), wrote('Sum: 4\n'), 'wrong', 'expected the number `3` but got `4`'],
  [file('Sum: 3\n'), wrote(''), 'wrong', 'is empty'],
  [file('a\nb\n'), wrote('a\n'), 'wrong', 'the line `b` is missing'],
  [file('Sum: 3\n'), {}, 'wrong', 'should write the file `out.txt`'],
] as const)('%o with %o is %s', ([check, facts, status, words]) => {
  const result = judge('', 'a\r\nb\r\n', {checks: [check]}, facts);
  expect(result).toMatchObject({status, message: expect.stringContaining(words)});
});

test('sleeps that cannot be seen are not held against a program, and a note says so', () => {
  expect(judge('', '', {checks: [{kind: 'sleeps', seconds: [1]}]}, {tapped: false})).toMatchObject({
    status: 'passed',
    notes: ['Sleeps cannot be observed for this program, so they were not checked.'],
  });
});

test('a pattern that backtracks without end is given up, and is no zero', {timeout: 30_000}, () => {
  const result = judge('', `${'a'.repeat(100)}!`, {checks: [{kind: 'regex', patterns: [/^(a+)+$/m]}]});
  expect(result).toMatchObject({status: 'not-graded', message: expect.stringContaining('takes too long')});
});
