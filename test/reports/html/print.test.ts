import {execa} from 'execa';
import type {Page} from 'playwright-core';
import {expect, test} from 'vitest';
import {gradeRow} from '../../../reports/gradebook/grades-csv.ts';
import {coursePage} from '../../../reports/html/course/page.ts';
import {instructorPage} from '../../../reports/html/submission/page.ts';
import {needs} from '../../support/tools.ts';
import {failed, findingOf, passed, resultOf} from './results.ts';
import {reportOf, visitor} from './visit.ts';

const visit = visitor();

/** The text on each sheet of paper, in the order in which it was drawn. What lies beyond the edge is not there. */
async function printed(page: Page) {
  const margin = {top: '1cm', right: '1cm', bottom: '1cm', left: '1cm'};
  const input = await page.pdf({format: 'A4', margin});
  const {stdout} = await execa('pdftotext', ['-raw', '-', '-'], {input});
  return stdout.split('\f').slice(0, -1);
}

const squeezed = (text: string) => text.normalize('NFKC').replace(/\s/g, '');
const caseNames = Array.from({length: 60}, (_, index) => `handles a bill with several courses, number ${index + 101}`);
const wideClass = (size: number) =>
  Array.from({length: size}, (_, index) =>
    resultOf(
      `student${index + 1001}`,
      caseNames.map((name, at) => (at === 59 ? failed(name) : passed(name))),
    ),
  );

test.for([
  {javaScriptEnabled: true, size: 210, tables: 2},
  {javaScriptEnabled: false, size: 70, tables: 1},
])('every verdict of a wide grid prints, under headings on each sheet: %o', async (options, context) => {
  needs(context, 'pdftotext');
  const {javaScriptEnabled, size, tables} = options;
  const page = await visit(context, {'index.html': reportOf(wideClass(size))['index.html']}, {javaScriptEnabled});
  const sheets = (await printed(page)).filter((sheet) => /^student\d+ 59 ✓/m.test(sheet));
  const rows = sheets.flatMap((sheet) => sheet.match(/^student\d+ 59 ✓.*/gm) ?? []);
  expect(rows).toHaveLength(size * tables);
  expect(rows.join('').match(/✓/g)).toHaveLength(size * 59);
  expect(rows.filter((row) => row.endsWith('✗'))).toHaveLength(size);
  expect(sheets.length).toBeGreaterThan(tables);
  for (const sheet of sheets) {
    const headings = caseNames.filter((name) => squeezed(sheet).includes(squeezed(name)));
    expect(sheet).toMatch(/Student Score/);
    if (javaScriptEnabled) expect(headings.length).toBeGreaterThanOrEqual(30);
  }
  expect(await page.locator('.grid:visible').count()).toBe(1);
});

test('every assignment of a long term prints, under headings on each sheet', async (context) => {
  needs(context, 'pdftotext');
  const assignments = Array.from({length: 16}, (_, index) => ({name: `lab${index + 1}`, due: '2026-02-01', page: 'a'}));
  const lateness = {due: '', zone: '', days: 3, share: 0.1, deduction: 1, slipDays: {spent: 2, left: 0}};
  const grade = gradeRow(resultOf('s', [passed('small')], {score: 87.25, max: 100, lateness}));
  const works = assignments.map(() => ({grade, page: 'b'}));
  const students = Array.from({length: 50}, (_, index) => ({name: `student${index}`, extraDays: 0, works}));
  const course = coursePage({name: 'CS 1', slipDays: 3, assignments, students, remarks: []});
  const sheets = (await printed(await visit(context, {'index.html': course}))).filter((each) => /87\.25/.test(each));
  expect(sheets.join('').match(/87\.25/g)).toHaveLength(16 * 50);
  expect(sheets.length).toBeGreaterThan(1);
  for (const sheet of sheets) expect(sheet).toMatch(/lab1\b.*lab16.*Trend/s);
});

test('a long name leaves an override’s comment on the paper, and on a phone', async (context) => {
  needs(context, 'pdftotext');
  const item = 'test_the_total_of_a_bill_with_several_courses_and_a_discount_for_children';
  const overrides = [{item, points: 1, was: 0, comment: 'Shown in the lab, as agreed'}];
  const result = resultOf('s1', [failed(item)], {students: [{name: 'Wolfeschlegelstein'.repeat(8)}], overrides});
  const page = await visit(context, reportOf([result]), {viewport: {width: 360, height: 700}});
  const {x = 0, width = 0} = (await page.locator('#overrides .message').boundingBox()) ?? {};
  expect(width).toBeGreaterThan(80);
  expect(x + width).toBeLessThanOrEqual(360);
  expect(squeezed((await printed(page)).join(''))).toContain(squeezed('Shown in the lab, as agreed'));
});

test('what is folded on the screen is printed in full', async (context) => {
  needs(context, 'pdftotext');
  const cases = [failed('small'), failed('large', {stderr: 'Only in a folded case'})];
  const result = resultOf('s1', cases, {entry: 'tip.py', findings: [findingOf('f1', ['small', 'large'])]});
  const sources = new Map([
    ['tip.py', 'import rates\n'],
    ['rates.py', 'only_in_a_folded_file = 1\n'],
  ]);
  const own = await visit(context, {'index.html': instructorPage(result, {sources})});
  expect((await printed(own)).join('')).toMatch(/Only in a folded case.*only_in_a_folded_file/s);

  const empty = resultOf('s2', [passed('small', {status: 'missing', message: 'Only in a notice'})], {score: null});
  const whole = await visit(context, reportOf([result, empty]));
  expect(await whole.getByText('Only in a notice').isVisible()).toBe(false);
  expect((await printed(whole)).join('')).toContain('Only in a notice');
});
