import {expect, test} from 'vitest';
import type {Case} from '../../grader/suite/model.ts';
import {lineDiff} from '../../reports/line-diff.ts';
import {judge} from '../support/judging.ts';

const signs = {same: ' ', expected: '-', actual: '+'};

function sketch(expected: string, actual: string, settings: Partial<Case> = {}) {
  return lineDiff(judge(expected, actual, settings)).map((row) => {
    if (row.kind === 'note') return `(${row.text})`;
    return signs[row.kind] + row.spans.map(({kind, text}) => (kind === 'changed' ? `{${text}}` : text)).join('');
  });
}

test.for([
  ['hit for 15\n', 'hit for 150\n', ['-hit for {15}', '+hit for {150}']],
  ['You guessed\n', 'You guesed\n', ['-You gues{s}ed', '+You guesed']],
  ['Ann won the game\n', 'Ann lost the game\n', ['-Ann {won} the game', '+Ann {lost} the game']],
  ['one\ntwo\nthree\n', 'one\nthree\n', [' one', '-two', ' three']],
  ['a\nb\n', 'a\n\nb\n', [' a', '+{⏎}', ' b']],
  ['a\n', '', ['-a', '(no output)']],
  ['x 1\nN: <<1>>\nb\n', 'x 2\nN: <<1>>\nc\n', ['-x {1}', '+x {2}', ' N: <<1>>']],
  [`a${'\n'.repeat(31)}1\n`, `a${'\n'.repeat(31)}2\n`, [' a', '(30 blank lines)', '-{1}', '+{2}']],
] as const)('%j against %j', ([expected, actual, rows]) => {
  expect(sketch(expected, actual)).toEqual(rows);
});

test('what the compare mode and the wildcards accepted is not marked', () => {
  const rows = sketch('a b\nHi [..], take 5\n[..] left\n', 'a   b\nHi Bo,  take 6\n3 left\n', {
    compare: 'words',
    wildcards: true,
  });
  expect(rows).toEqual([' a   b', '-Hi [..], take {5}', '+Hi Bo,  take {6}', ' 3 left']);
});

test('a missing last line break is shown', () => {
  expect(sketch('a\n', 'a', {compare: 'exact'})).toEqual(['-a{⏎}', '+a']);
});
