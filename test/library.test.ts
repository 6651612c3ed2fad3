import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import * as library from '../grader/index.ts';
import {folderWith} from './support/folder.ts';

const files = {
  'lab/suite.yaml': 'cases:\n  - {name: greets, stdout: "hi\\n"}\n  - {name: secret, hidden: true, stdout: "bye\\n"}',
  'class/s01.js': 'console.log("hi")',
};

test('exports only what is promised', () => {
  expect(Object.keys(library).sort()).toEqual(['GraderError', 'UsageError', 'check', 'grade']);
});

test('check gives the student’s result', async () => {
  const folder = folderWith(files);
  const result = await library.check(join(folder, 'lab'), join(folder, 'class/s01.js'));
  expect(result).toMatchObject({
    version: 1,
    score: 1,
    max: 2,
    cases: [{status: 'passed'}, {status: 'wrong', transcript: ''}],
  });
  expect((await library.check(join(folder, 'lab'), join(folder, 'class/s01.js'), {cases: ['greets']})).max).toBe(1);
});

test('grade writes the class’s results', async () => {
  const folder = folderWith(files);
  const {results} = await library.grade(join(folder, 'lab'), join(folder, 'class'), {
    out: join(folder, 'out'),
    sandbox: 'auto',
  });
  expect(JSON.parse(readFileSync(results, 'utf8')).submissions).toMatchObject([{submission: 's01', score: 1}]);
});

test('bad options and suites are usage errors', async () => {
  await expect(library.check('hangman', '.', {jobs: 0})).rejects.toThrow(library.UsageError);
  await expect(library.check('no-such-suite', '.')).rejects.toThrow(library.UsageError);
});
