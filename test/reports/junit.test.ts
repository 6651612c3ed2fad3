import {DOMParser} from '@xmldom/xmldom';
import {expect, test} from 'vitest';
import {junitReport} from '../../reports/junit.ts';
import {judge, resultOf} from '../support/judging.ts';

test('each case and rubric item is a test, with its diff in the body', () => {
  const wrong = judge('Total: 1\n', 'Total: 2\n', {name: 'a "sum"', hint: 'Add.'});
  const rubric = [{name: 'functions', score: 0, max: 1, message: 'None found.', lines: []}];
  const results = [
    resultOf([judge('a\n', 'a\n'), wrong, {...wrong, name: 'extra', bonus: true}], {rubric}),
    resultOf([{...wrong, status: 'not-graded'}], {submission: 's02', score: null}),
  ];
  const document = new DOMParser().parseFromString(junitReport(results), 'text/xml');
  const counts = ['tests', 'failures', 'errors', 'skipped'].map((name) => document.documentElement?.getAttribute(name));
  expect(counts).toEqual(['5', '2', '1', '1']);
  const tests = [...document.getElementsByTagName('testcase')];
  expect(tests.map((each) => `${each.getAttribute('classname')} ${each.getAttribute('name')}`)).toEqual([
    'Tip.tip.py a case',
    'Tip.tip.py a "sum"',
    'Tip.tip.py extra',
    'Tip.tip.py rubric: functions',
    'Tip.s02 a "sum"',
  ]);
  const [failure] = document.getElementsByTagName('failure');
  expect(failure?.getAttribute('message')).toBe(wrong.message);
  expect(failure?.textContent).toMatch(/expected 1 │ Total: 1.*got 1 │ Total: 2.*Hint: Add\./s);
});
