import {expect, test} from 'vitest';
import {terminalReport} from '../../../reports/terminal/report.ts';
import {terminalStyle} from '../../../reports/terminal/style.ts';
import {judge, resultOf} from '../../support/judging.ts';

const plain = {color: false, width: 80, rerun: (name: string) => `cuegrade check tip --case ${name}`};
const passed = judge('a\n', 'a\n');
const wrong = (name: string, settings = {}) =>
  judge('Bill: <<20>>\nTotal: 23.00\n', 'Bill: <<20>>\nTotal: 22.00\n', {name, hint: 'Add 15%.', ...settings});

test('passes are folded, and failures with one cause are shown once', () => {
  const rubric = [
    {name: 'uses functions', score: 0, max: 1, message: 'None found.', lines: [{file: 'tip.py', line: 2}]},
  ];
  const result = resultOf([passed, passed, wrong('small'), wrong('large')], {rubric, max: 5, notes: ['Ran tip.py.']});
  expect(terminalReport(result, plain)).toBe(`Tip · tip.py

✓ 2 cases passed  2/2

✗ small (and 1 more)  wrong, 0/2
  Line 2, column 8: after \`20\` was typed, expected the number \`23.00\` but got
  \`22.00\`, in \`Total: 22.00\`.

           1 │ Bill: <<20>>
  expected 2 │ Total: 23.00
             │        ^^^^^
       got 2 │ Total: 22.00
             │        ^^^^^

  Hint: Add 15%.
  Also: large
  Rerun: cuegrade check tip --case small

✗ uses functions  rubric, 0/1
  None found.
  See: tip.py:2

Note: Ran tip.py.

Score: 2/5 (2 of 4 cases failed)
`);
});

test('a narrow terminal gets signs and a legend', () => {
  const report = terminalReport(resultOf([wrong('small')]), {color: false, width: 30});
  expect(report).toContain('  - expected  + got\n    1 │ Bill: <<20>>\n  - 2 │ Total: 23.00\n');
});

test('a long prompt gives way to the input that follows it', () => {
  const asked = `${'Please '.repeat(9)}type: <<20>>\n`;
  const report = terminalReport(resultOf([judge(`${asked}1\n`, `${asked}2\n`)]), {color: false, width: 30});
  expect(report).toContain('1 │ …e Please type: <<20>>\n');
});

test('colour marks the characters in place of carets', () => {
  const report = terminalReport(resultOf([wrong('small')]), {...plain, color: true});
  expect(report).toContain('\x1b[31m\x1b[7m22.00\x1b[27m\x1b[39m');
  expect(report).not.toContain('^');
});

test('a hidden case shows its name and status alone', () => {
  const report = terminalReport(resultOf([wrong('secret', {hidden: true})]), plain);
  expect(report).toContain('✗ secret  wrong, 0/1\n  This case is hidden');
  expect(report).not.toMatch(/Bill|Hint|Rerun/);
});

test('a failed build is reported once', () => {
  const failed = {...passed, status: 'build-failed', score: 0, message: 'tip.c does not compile.'} as const;
  const report = terminalReport(resultOf([failed, failed], {buildOutput: 'tip.c:3: error: expected ;'}), plain);
  expect(report.match(/does not compile|expected ;/g)).toEqual(['does not compile', 'expected ;']);
});

test('a submission that was not graded shows no zero', () => {
  const skipped = {...passed, status: 'not-graded', score: 0, message: 'Install gcc.'} as const;
  const report = terminalReport(resultOf([skipped], {score: null}), plain);
  expect(report).toMatch(/not graded\n {2}Install gcc\..*This is not a zero/s);
  expect(report).not.toContain('0/');
});

test.for([
  [{isTTY: true, columns: 70}, {}, {color: true, width: 70}],
  [
    {isTTY: true, columns: 300},
    {NO_COLOR: '1', FORCE_COLOR: '1'},
    {color: false, width: 120},
  ],
  [{isTTY: true, columns: 5}, {NO_COLOR: ''}, {color: true, width: 30}],
  [{isTTY: true, columns: 0}, {TERM: 'dumb'}, {color: false, width: 100}],
  [{}, {COLUMNS: '50'}, {color: false, width: 50}],
  [{}, {FORCE_COLOR: '1', COLUMNS: 'wide'}, {color: true, width: 100}],
] as const)('the style for %j under %j', ([stream, env, style]) => {
  expect(terminalStyle(stream, env)).toEqual(style);
});
