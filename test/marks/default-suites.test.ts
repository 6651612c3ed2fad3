import {cpSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {openGrader} from '../../grader/grading/grader.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';

const folderOf = (name: string) => join(import.meta.dirname, 'mistakes', name);

async function graded(folder: string, paths = ['submission']) {
  const grader = await openGrader(loadSuite(folder));
  try {
    return await Promise.all(paths.map(async (path) => grader.grade(await grader.read(join(folder, path)))));
  } finally {
    await grader.close();
  }
}

test.for([
  ['shared-line-missing', 85, 98, 'w'],
  ['echoed-input', 85, 98, 'ww'],
  ['copied-prompt', 80, 98, 'w'],
  ['data-file-words', 93, 98, 'w'],
  ['sibling-prompt', 93, 98, 'w'],
  ['one-slip-many-charges', 95, 98, 'w'],
  ['one-of-two-values-wrong', 40, 70, 'b'],
  ['false-refused-and-masked', 5, 35, 'bbb'],
  ['swapped-labels', 0, 75, 'b'],
  ['secret-shown', 0, 88, 'b'],
  ['opposite-meaning', 0, 92, 'o'],
] as const)('%s gets %d to %d', async ([name, least, most, kinds]) => {
  const [{score, max, findings}] = await graded(folderOf(name));
  const messages = findings.map(({message}) => message).join('\n');
  expect((100 * score) / max, messages).toBeGreaterThanOrEqual(least);
  expect((100 * score) / max, messages).toBeLessThanOrEqual(most);
  expect(findings.map(({kind, open}) => (open ? 'o' : kind[0])).join(''), messages).toBe(kinds);
  expect(messages).not.toMatch(/refus|accept/);
  if (name.startsWith('false')) expect(findings[0].message).toContain('After `5` was typed, the program stops');
});

test('a placeholder for a branch is a question, and no more is sure than the other branch earns', async () => {
  const names = ['const', 'halftodo', 'halfnone', 'halfinvalid', 'halfcongrats', 'ownswapped'];
  const results = await graded(
    folderOf('placeholder'),
    names.map((name) => `class/${name}.py`),
  );
  expect(results.map(({score, scoreIfAccepted}) => [score, scoreIfAccepted])).toEqual([
    [8, undefined],
    ...Array(4).fill([8, 13]),
    [0, 12],
  ]);
  expect(new Set(results.map(({findings}) => findings[0].id)).size).toBe(names.length);
});

function copyOf(name: string): string {
  const folder = folderWith();
  cpSync(folderOf(name), folder, {recursive: true});
  return folder;
}

test('a ruling beside the suite that accepts `6.66` covers only the program that prints it', async () => {
  const [folder, paths] = [
    copyOf('ruling-too-wide'),
    ['truncates', 'constant', 'times3'].map((name) => `class/${name}.py`),
  ];
  const [{findings}] = await graded(folder, paths);
  writeFileSync(join(folder, 'rulings.csv'), `finding,ruling,comment\n${findings[0].id},acceptable,\n`);
  expect((await graded(folder, paths)).map(({score}) => score)).toEqual([2, 0, 0]);
});

test('check gives both scores, and a ruling beside the suite settles the question there and in an export', async () => {
  const folder = copyOf('placeholder');
  const [program, json, out] = [
    join(folder, 'class/halftodo.py'),
    join(folderWith(), 'result.json'),
    join(folderWith(), 'out'),
  ];
  const {stdout} = await cuegrade(['check', folder, program, '--json', json], {env: {COLUMNS: '200'}});
  expect(stdout).toContain('Score: 8/14 (13 if your own words are accepted');
  expect(stdout).toContain('Using the expected words settles it.');
  const [{id}] = JSON.parse(readFileSync(json, 'utf8')).findings;
  writeFileSync(join(folder, 'rulings.csv'), `finding,ruling,comment\n${id},wording,a private remark\n`);
  expect((await cuegrade(['check', folder, program])).stdout).toMatch(/Score: 13\/14 \(1 lost/);
  expect(await cuegrade(['export', 'student', folder, '--out', out])).toMatchObject({exitCode: 0});
  const [shipped] = readdirSync(out, {recursive: true, encoding: 'utf8'}).filter((path) =>
    path.endsWith('rulings.csv'),
  );
  expect(readFileSync(join(out, shipped), 'utf8')).not.toContain('private');
  expect((await cuegrade(['check', dirname(join(out, shipped)), program])).stdout).toContain('Score: 13/14');
});

test('a question that only a hidden case raises reaches a student as points alone', async () => {
  const folder = copyOf('placeholder');
  const suite = readFileSync(join(folder, 'suite.yaml'), 'utf8').replace(/name: F\d,/g, '$& hidden: true,');
  writeFileSync(join(folder, 'suite.yaml'), suite);
  const [json, page] = ['result.json', 'page.html'].map((name) => join(folderWith(), name));
  const {stdout} = await cuegrade(['check', folder, join(folder, 'class/halftodo.py'), '--json', json, '--html', page]);
  expect(JSON.parse(readFileSync(json, 'utf8'))).toMatchObject({score: 8, scoreIfAccepted: 13, findings: []});
  for (const text of [stdout, readFileSync(json, 'utf8'), readFileSync(page, 'utf8')])
    expect(text).not.toContain('retake');
});
