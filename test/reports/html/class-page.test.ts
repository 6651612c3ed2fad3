import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {openGrader} from '../../../grader/grading/grader.ts';
import {packageRoot} from '../../../grader/installation.ts';
import type {CaseResult, Result} from '../../../grader/result.ts';
import {loadSuite} from '../../../grader/suite/load.ts';
import {classPage} from '../../../reports/html/class/page.ts';
import {ClassSummary} from '../../../reports/html/class/summary.ts';
import {submissionOf} from '../../support/run.ts';
import {failed, findingOf, passed, resultOf, textOf, withoutRun} from './results.ts';

function pageOf(results: Result[], remarks?: string[]) {
  const summary = new ClassSummary();
  for (const result of results) {
    summary.add(result, {studentPage: `${result.submission}.html`, instructorPage: `i/${result.submission}.html`});
  }
  return classPage(summary, {remarks});
}

const section = (page: string, id: string) =>
  textOf(new RegExp(`<section id="${id}">.*?</section>`, 's').exec(page)?.[0] ?? '');
const suspects = (page: string) => [...page.matchAll(/<b>([^<]*)<\/b> may be wrong/g)].map(([, name]) => name);
const classOf = (...cases: CaseResult[]) => cases.map((each, index) => resultOf(`s${index}`, [each]));
const times = (count: number, each: CaseResult) => Array.from({length: count}, () => each);

test("a class that follows the Pokémon handout's 75% makes the two sample games suspect, and no other", async () => {
  const sample = (path: string) =>
    readFileSync(join(packageRoot, 'cases/pokemon/submissions', path, 'pokemon.py'), 'utf8');
  const [correct, asWritten] = [sample('correct/python'), sample('mistakes/follows-the-table')];
  const sources = [
    correct,
    sample('mistakes/strength-too-low'),
    asWritten,
    asWritten.replaceAll('remaining.")', 'remaining.\\n")'),
    asWritten.replace('won the fight', 'wins'),
    correct.replace('1.00', '0.75'),
  ];
  const grader = await openGrader(loadSuite('pokemon'), {});
  onTestFinished(() => grader.close());
  const results = await Promise.all(
    sources.map((source, index) => grader.grade(submissionOf({'pokemon.py': source}, `s${index}`))),
  );
  const page = pageOf(results);
  expect(suspects(page)).toEqual(['sample game 1', 'sample game 2']);
  expect(section(page, 'suspects')).toMatch(/dodged the attack.*75% accuracy/);
});

const early = failed('a', {difference: {expected: {line: 1, column: 1}, actual: {line: 1, column: 1}}});
const own = (line: number) => (index: number) => {
  const at = {line, column: 1};
  return failed('a', {transcript: `${index}\n${index}\n`, difference: {expected: at, actual: at}});
};
const unbuilt = passed('a', {status: 'build-failed', score: 0});

test.for<[string, boolean, CaseResult[]]>([
  ['most agree', true, [...times(3, failed('a')), ...times(2, passed('a'))]],
  ['most of those that build agree', true, [...times(3, failed('a')), ...times(9, unbuilt)]],
  ['nearly all that get that far agree', true, [...times(4, failed('a')), passed('a'), ...[1, 2, 3, 4].map(own(1))]],
  ['half agree', false, [...times(3, failed('a')), ...times(3, passed('a'))]],
  ['two agree', false, times(2, failed('a'))],
  ['all fail the same line differently', false, [1, 2, 3, 4].map(own(2))],
  ['few get that far', false, [...times(3, failed('a')), ...[1, 2, 3, 4, 5, 6, 7].map(own(1))]],
  ['all print nothing at all', false, times(5, {...early, transcript: ''})],
])('where %s, suspect is %s', ([, isSuspect, cases]) => {
  expect(suspects(pageOf(classOf(...cases)))).toEqual(isSuspect ? ['a'] : []);
});

const mixed = [
  resultOf('s1', [failed('a', {cause: 'a `rare` slip'}), passed('b')], {
    late: true,
    findings: [findingOf('f2', ['a'], {cause: 'a `rare` slip'})],
  }),
  resultOf('s2', [failed('a'), failed('b')], {findings: [findingOf('f1', ['a', 'b'])]}),
  resultOf('s3', [passed('a'), failed('b')], {
    findings: [findingOf('f1', ['b'])],
    overrides: [{item: 'b', points: 0, was: 0, comment: 'Stands'}],
  }),
  resultOf('s4', [passed('a'), passed('b')]),
  withoutRun('s5', 'missing', ['a', 'b']),
  withoutRun('s6', 'not-graded', ['a', 'b']),
];

test('findings count students, not cases, and come largest first with an example and the students', () => {
  expect(section(pageOf(mixed), 'causes')).toMatch(
    /2 students: a wrong total f1 For example s2 , in “a”.*23.00.*24.00 s2 , s3 .*1 finding that only one.*1 student: a rare slip/,
  );
});

test('figures, bands and pass rates leave out those without a score', () => {
  const page = pageOf(mixed, ['One is not in the sheet']);
  expect(textOf(page)).toContain('Graded 4 / 6 Mean 1 / 2 Median 1 / 2 Full marks 1 Late 1');
  expect([...page.matchAll(/<title>(\d+)%[^:]*: ([1-9])/g)].map(([, band, count]) => `${band}:${count}`)).toEqual([
    '0:1',
    '50:2',
    '100:1',
  ]);
  expect(section(page, 'rates')).toContain('a 50% b 50%');
  expect(section(page, 'notices')).toMatch(/could not be graded.*s6.*nothing to grade.*s5.*not in the sheet/);
  expect(section(page, 'overrides')).toContain('s3 b 0 → 0 Stands');
});

test('the page does not depend on the order in which results arrive', () => {
  expect(pageOf(mixed.toReversed())).toBe(pageOf(mixed));
});

test('a class with no scores has no NaN', () => {
  for (const results of [[], [withoutRun('s1', 'missing')]])
    expect(textOf(pageOf(results))).toContain('Mean – Median –');
  expect(pageOf([resultOf('s1', [passed('a', {score: 0, max: 0})])])).not.toMatch(/NaN%|>NaN|"NaN/);
});

test('a class in which everyone fails differently gives a bounded list of causes, and of the variants of one', () => {
  const pageWith = (causeOf: (index: number) => string) =>
    pageOf(
      Array.from({length: 700}, (_, index) =>
        resultOf(`s${index}`, [failed('a')], {findings: [findingOf(`f${index}`, ['a'], {cause: causeOf(index)})]}),
      ),
    );
  const [causes, variants] = [pageWith((index) => `cause ${index}`), pageWith(() => 'a wrong total')];
  expect([causes, variants].map((page) => page.match(/1 student:/g)?.length)).toEqual([60, 12]);
  expect(section(causes, 'causes')).toContain('The rarest 640');
  expect(section(variants, 'causes')).toMatch(/700 students: a wrong total in 700 ways.*In other ways:.*s699/);
});

test('the largest group leads whatever its kind, bonus findings are folded, and a group counts as its members', () => {
  const findings = [
    findingOf('f1', ['extra'], {cause: 'no extra'}),
    findingOf('f2', ['a'], {kind: 'wording', cause: 'a typo'}),
    findingOf('f3', ['a']),
  ];
  const cases = [failed('a'), failed('extra', {bonus: true})];
  const page = pageOf([
    resultOf('s1', cases, {findings}),
    resultOf('s2', cases, {findings, students: [{id: '1'}, {id: '2'}]}),
    resultOf('s3', cases, {findings: [findings[1]]}),
  ]);
  expect(section(page, 'causes')).toMatch(
    /first . 4 students: a typo.*3 students: a wrong total.*1 finding in bonus.*no extra/,
  );
});

test('a rule that good programs break in different ways is suspect, and a typo that all share is not', () => {
  const rest = ['b', 'c', 'd'];
  const results = [1, 2, 3, 4].map((index) => {
    const typo = findingOf('typo', ['a', ...rest], {kind: 'wording', charged: []});
    const cases = [own(2)(index), ...rest.map((name) => failed(name, {status: 'format', score: 1}))];
    return resultOf(`s${index}`, cases, {findings: [findingOf(`f${index}`, ['a']), typo]});
  });
  expect(suspects(pageOf(results))).toEqual(['a']);
});
