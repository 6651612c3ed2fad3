import {readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {openGrader} from '../../grader/grading/grader.ts';
import {packageRoot} from '../../grader/installation.ts';
import {checkRubric} from '../../grader/rubric/check.ts';
import {seedingLogOf} from '../../grader/rubric/seeding-log.ts';
import {dialogOf} from '../../grader/run/events.ts';
import {requestFor} from '../../grader/run/request.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {formatTranscript} from '../../grader/suite/transcript.ts';
import {piped, runProgram, typed} from '../support/run.ts';

const names = ['hangman', 'pokemon', 'wheel-of-fortune', 'mind-reader'];
const source = (path: string) => ({[basename(path)]: readFileSync(join(packageRoot, path))});
const reference = (name: string) => source(`reference/${name}.ts`);
const wheelFiles = (files) => new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));

test.each(names)('%s meets its own rubric', async (name) => {
  const suite = loadSuite(name);
  const files = reference(name);
  const run = await runProgram(files, requestFor(suite.cases[0], 'reference'));
  const runs = [seedingLogOf(run)];
  const program = {files: new Map(Object.entries(files)), entry: `${name}.ts`, language: 'typescript', runs};
  const results = await checkRubric(suite.rubric, program);
  expect(results.length).toBeGreaterThan(0);
  expect(results.filter((item) => item.score < item.max)).toEqual([]);
});

test.each(names)('%s stops with one line on stderr when its input ends', async (name) => {
  const run = await runProgram(reference(name), {input: piped(''), files: loadSuite(name).defaults.files});
  expect(run.ending).toEqual({kind: 'exited', code: 1});
  expect(run.stderr).toMatch(/^The input ended.*\n$/);
});

test.each([
  [{'puzzles.txt': 'Hi'}, 'There is no wheel_values.txt'],
  [{'wheel_values.txt': '1', 'puzzles.txt': '\ufeff\r\n'}, 'puzzles.txt is empty'],
  [{'wheel_values.txt': '1\n$5', 'puzzles.txt': 'Hi'}, 'wheel_values.txt holds "$5"'],
  [{'wheel_values.txt': '1', 'puzzles.txt': Buffer.from('Café', 'latin1')}, 'puzzles.txt is not UTF-8'],
])('the wheel names what is wrong with its files: %#', async (files, problem) => {
  const run = await runProgram(reference('wheel-of-fortune'), {files: wheelFiles(files)});
  expect(run).toMatchObject({events: [], ending: {kind: 'exited', code: 1}});
  expect(run.stderr.split('\n')).toEqual([expect.stringContaining(problem), '']);
});

describe('odd input gets the same game as from the Python solution', () => {
  const notIntegers = [
    '',
    ' ',
    '+',
    '+-1',
    '- 1',
    '1_',
    '_1',
    '+_1',
    '1__1',
    '1.',
    '1e0',
    '0x1',
    '1n',
    '²',
    '½',
    '\ufeff1',
    '−1',
  ];
  const integers = ['\u00a01\u2003', '\u00853', '+0_3', '٣', '３', '𝟛', '𝟹', '०_१', '-0', '18446744073709551617'];
  const words = ['a\u00a0b', 'a\x1cb', 'a\u0085b', 'É\ufeff😀ΟΣ'];
  const guesses = ['\u2003É\x1f', 'e\u0301', 'İ', '😀', '\uffee', '\ufeff', '😀😀', 'Ο', 'Σ', 'ς'];

  test.each([
    ['pokemon', ['%s', '', ...notIntegers, `-${'9'.repeat(400)}`, ...notIntegers, ...integers]],
    ['hangman', [...words, ...guesses]],
  ])('%s', async (name, lines) => {
    const play = async (files) => formatTranscript(dialogOf(await runProgram(files, {input: typed(...lines)})));
    const python = await play(source(`cases/${name}/submissions/correct/python/${name}.py`));
    expect(python).toContain(`<<${lines.at(-1)}>>`);
    expect(await play(reference(name))).toBe(python);
  });
});

test('mind-reader is 7 + 3, with its bonus on top, and level 5 sleeps five times', async () => {
  const grader = await openGrader(loadSuite('mind-reader'));
  onTestFinished(() => grader.close());
  const result = await grader.grade(await grader.read(join(grader.suite.folder, 'submissions/correct/python')));
  const sum = (items) => items.reduce((total, item) => total + item.max, 0);
  expect([sum(result.cases.filter((each) => !each.bonus)), sum(result.rubric)]).toEqual([7, 3]);
  expect(result).toMatchObject({score: 13, max: 10});
  const run = await runProgram(reference('mind-reader'), {input: typed('5', '')});
  expect(run.events.filter((event) => event.kind === 'sleep')).toEqual(Array(5).fill({kind: 'sleep', seconds: 1}));
});

test("following the handout's table loses the two sample games and no other case", async () => {
  const grader = await openGrader(loadSuite('pokemon'));
  onTestFinished(() => grader.close());
  const path = join(packageRoot, 'cases/pokemon-as-written/submissions/correct/python');
  const {cases} = await grader.grade(await grader.read(path));
  expect(cases.filter((each) => each.status !== 'passed')).toMatchObject([
    {name: 'sample game 1', hint: expect.stringContaining('75%')},
    {name: 'sample game 2', hint: expect.stringContaining('75%')},
  ]);
});
