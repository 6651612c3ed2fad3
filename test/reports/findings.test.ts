import fc from 'fast-check';
import {expect, test} from 'vitest';
import type {Finding, Result} from '../../grader/result.ts';
import {instructorPage, studentPage} from '../../reports/html/submission/page.ts';
import {junitReport} from '../../reports/junit.ts';
import {githubAnnotations} from '../../reports/platforms/github.ts';
import {gradescopeResults} from '../../reports/platforms/gradescope.ts';
import {markdownReport} from '../../reports/platforms/markdown.ts';
import {prairieLearnResults} from '../../reports/platforms/prairielearn.ts';
import {terminalReport} from '../../reports/terminal/report.ts';
import {markerFor} from '../support/marks.ts';
import {failed, findingOf, resultOf, textOf} from './html/results.ts';
import {studentText} from './html/student-text.ts';

const plain = {color: false, width: 100};
const lists = (result: Result) => [
  terminalReport(result, plain),
  markdownReport(result),
  gradescopeResults(result, 1).output,
  JSON.stringify(prairieLearnResults(result)),
  textOf(studentPage(result)),
];
const formats = (result: Result) => [
  ...lists(result),
  studentPage(result),
  JSON.stringify(gradescopeResults(result, 1)),
  junitReport([result]),
  githubAnnotations(result, (file) => file),
];

const {markEdited} = markerFor('hangman');

test('every report lists the bug, then the typo, each once and with its own dialog', async () => {
  const {result} = await markEdited([], 'mistakes/typo-and-endless-game');
  for (const report of lists(result)) {
    expect(report).toMatch(
      /What to fix.*each fact that is right.*behaviour, costs [\d.]+ points.*wording, costs \d+ points/s,
    );
  }
  const report = terminalReport(result, plain);
  expect(report.match(/should be spelt/g)).toHaveLength(1);
  expect(report).toMatch(/expected +\d+ │ You correctly guessed.*expected +\d+ │ Please enter your next guess/s);
  expect(report).toContain(
    `(${result.cases.filter(({score, max}) => score < max).length} of ${result.cases.length} cases failed;`,
  );
});

function saying(text: string, name: string): Finding {
  const example = {case: name, line: 2, input: text, expected: text, actual: text};
  return findingOf(name, [name], {message: text, cause: text, example, source: {file: text, line: 1}});
}

test('any text in a finding stays inert, and what a hidden case shows changes no format', () => {
  const property = fc.property(studentText, studentText, (open, secret) => {
    const withSecret = (text: string) =>
      resultOf('s', [failed('open'), failed('secret', {hidden: true, transcript: text, hint: text})], {
        findings: [saying(text, 'secret'), saying(open, 'open')],
      });
    const result = withSecret(`SECRET${secret}`);
    expect(formats(result)).toEqual(formats(withSecret('')));
    expect(terminalReport(result, plain)).not.toMatch(/(?!\n)[\p{Cc}\p{Surrogate}\u202e]|^\s*::|##\[/mu);
    const page = instructorPage(result, {sources: new Map()});
    expect(page).toContain('SECRET');
    expect(page).not.toMatch(/<b id=|<!--|<\/script>|\u202e/);
  });
  fc.assert(property, {seed: 7, numRuns: 60});
});

test('white space that was typed shows, with the hint and the source line', () => {
  const finding = findingOf('f1', ['a'], {example: {case: 'a', input: ' x\t'}, source: {file: 'tip.py', line: 4}});
  const result = resultOf('s', [failed('a', {hint: 'Trim it.'})], {findings: [finding]});
  for (const report of lists(result)) expect(report).toMatch(/·x→.*tip\.py:4.*Trim it\./s);
});

test('a page keeps ordinary writing, cuts a very long line, and does not greet by a file name', () => {
  const notes = ['山田\u3000太郎 a\u00a0b می\u200cخ'];
  const result = resultOf('lovelaceada_7', [failed('a', {stderr: 'x'.repeat(10_000)})], {
    students: [{id: '7', name: 'lovelaceada'}],
    overrides: [{item: 'a', points: 0, was: 0, comment: notes[0]}],
  });
  const page = instructorPage(result, {sources: new Map([['a.cpp', '  ::toupper(c);']])});
  for (const text of [notes[0], '  ::toupper(c);', '(9500 more characters)']) expect(page).toContain(text);
  expect(studentPage(result)).toContain('<h1>Your results</h1>');
});
