import {expect, test} from 'vitest';
import {judge} from '../support/judging.ts';

const script = {kind: 'typed', lines: []} as const;
const slept = (...all: number[]) => ({events: all.map((seconds) => ({kind: 'sleep', seconds}) as const)});
const wrote = (text: string) => ({files: new Map([['out.txt', text]])});
const outputFiles = new Map([['out.txt', 'Sum: 3\n']]);

test.for([
  [{contains: ['a\nb']}, {}, 'passed', ''],
  [{contains: ['a', 'c']}, {}, 'wrong', 'should contain `c`'],
  [{contains: ['secret']}, {stderr: 'secret'}, 'wrong', 'should contain `secret`'],
  [{forbids: ['c']}, {}, 'passed', ''],
  [{forbids: ['b']}, {}, 'wrong', 'must not contain `b`'],
  [{regex: [/^a$\n^b$/m]}, {}, 'passed', ''],
  [{regex: [/^c/m]}, {}, 'wrong', 'matches the pattern `^c`'],
  [{sleeps: [1, 0.5]}, slept(1, 0.5), 'passed', ''],
  [{sleeps: [1, 1]}, slept(2), 'wrong', 'should sleep 2 times, but it slept 1 time'],
  [{sleeps: [1]}, slept(1000), 'wrong', 'should last 1 s, but it lasted 1000 s'],
  [{sleeps: []}, slept(1), 'wrong', 'should not sleep'],
  [{outputFiles}, wrote('Sum: 3'), 'passed', ''],
  [{outputFiles}, wrote('sum 3\n'), 'format', 'letter case'],
  [{outputFiles}, wrote('Sum: 4\n'), 'wrong', 'expected the number `3` but got `4`'],
  [{outputFiles}, wrote(''), 'wrong', 'is empty'],
  [{outputFiles: new Map([['out.txt', 'a\nb\n']])}, wrote('a\n'), 'wrong', 'the line `b` is missing'],
  [{outputFiles}, {}, 'wrong', 'should write the file `out.txt`'],
] as const)('%o with %o is %s', ([settings, facts, status, words]) => {
  const result = judge('', 'a\r\nb\r\n', {script, ...settings}, facts);
  expect(result).toMatchObject({status, message: expect.stringContaining(words)});
});

test('sleeps that cannot be seen are not held against a program, and a note says so', () => {
  expect(judge('', '', {sleeps: [1]}, {tapped: false})).toMatchObject({
    status: 'passed',
    notes: ['Sleeps cannot be observed for this program, so they were not checked.'],
  });
});

test('a pattern that backtracks without end is given up, and is no zero', {timeout: 30_000}, () => {
  const result = judge('', `${'a'.repeat(100)}!`, {script, regex: [/^(a+)+$/m]});
  expect(result).toMatchObject({status: 'not-graded', message: expect.stringContaining('takes too long')});
});
