import {appendFileSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {unzipSync} from 'fflate';
import {expect, test} from 'vitest';
import type {ClassResults} from '../../grader/result.ts';
import {storedDraws} from '../../grader/suite/draw-log.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith, writeFiles} from '../support/folder.ts';

/**
 * A made-up course as version 0.1.0 left it. `0.1.0.zip` has a recorded suite, an `--out` with overrides, and two shards.
 * `0.1.0-marked.zip` has an `--out` with marks, a comment, rulings, a time, an override and a filled sheet.
 */
function storedCourse(name = '0.1.0.zip') {
  const entries = Object.entries(unzipSync(readFileSync(join(import.meta.dirname, name))));
  const cwd = folderWith(Object.fromEntries(entries.filter(([path]) => !path.endsWith('/'))));
  const resultsIn = (out: string) =>
    (JSON.parse(readFileSync(join(cwd, out, 'results.json'), 'utf8')) as ClassResults).submissions;
  return {run: (...args: string[]) => cuegrade(args, {cwd}), resultsIn, cwd};
}

test('stored shards merge, with their overrides, into the results that the release gave', async () => {
  const {run, resultsIn} = storedCourse();
  expect(await run('merge', 'shard-1', 'shard-2', '--out', 'merged')).toMatchObject({exitCode: 0});
  expect(resultsIn('merged')).toEqual(resultsIn('out'));
  expect(resultsIn('merged').flatMap(({overrides = []}) => overrides.map(({comment}) => comment))).toEqual([
    'Café',
    'It’s close',
  ]);
});

test('a stored --out is regraded in place, and remembers its scores, overrides and files', async () => {
  const {run, resultsIn, cwd} = storedCourse();
  writeFiles(cwd, {'class/onestudent_4021_901_dice.py': 'print(1)'});
  const {exitCode, stdout} = await run('grade', 'suite', 'class', '--out', 'out', '--no-sandbox');
  expect([exitCode, resultsIn('out').map(({score}) => score)]).toEqual([0, [0, 3, 0.5]]);
  expect(stdout).toMatch(/moved \(1\):\n.*onestudent_4021: 4 -> 0 \(the submission changed; cuegrade changed\)/);
  expect(stdout).not.toMatch(/edited|damaged/);
});

test('a stored draw log still holds the draws of its suite', async () => {
  const {run, cwd} = storedCourse();
  expect(await run('verify', 'suite', '--no-sandbox')).toMatchObject({exitCode: 0});
  const suite = loadSuite(join(cwd, 'suite'));
  expect(suite.cases.map((each) => storedDraws(suite, each)?.length)).toEqual([1, 1]);
});

const markedScores = {five_45: 10, four_44: 9, one_41: 10.5, six_46: 9, three_43: 10, two_42: 9};
const scoresIn = (results: ClassResults['submissions']) =>
  Object.fromEntries(results.map(({submission, score, holds}) => [submission, holds?.[0]?.reason ?? score]));

test('a stored --out that was marked opens with all its marks, comments and rulings', async () => {
  const {run, resultsIn} = storedCourse('0.1.0-marked.zip');
  expect(scoresIn(resultsIn('out'))).toEqual(markedScores);
  expect(await run('review', 'out', '--write')).toMatchObject({exitCode: 0});
  expect(scoresIn(resultsIn('out'))).toEqual(markedScores);
  expect(resultsIn('out')[2]?.comments).toMatchObject([{text: 'Name this number.', source: {line: 7}}]);
});

test('its decisions remember the files that the release graded, and its grades are known for ours', async () => {
  const {run, resultsIn, cwd} = storedCourse('0.1.0-marked.zip');
  const read = (path: string) => readFileSync(join(cwd, path), 'utf8');
  const resubmitted = ['class/two_LATE_42_902_door.py', 'class/six_46_906_door.py'];
  writeFiles(cwd, {
    ...Object.fromEntries(resubmitted.map((path) => [path, `${read('class/one_41_901_door.py')}\n`])),
    'canvas.csv': read('out/filled-canvas.csv'),
    'out/overrides.csv': `${read('out/overrides.csv')}43,style,3,\n`,
  });
  await run('grade', 'suite', 'class', '--out', 'out', '--gradebook', 'canvas.csv', '--no-sandbox');
  expect(scoresIn(resultsIn('out'))).toMatchObject({one_41: 10.5, two_42: 'files-changed', six_46: 'files-changed'});
  expect(read('out/filled-canvas.csv')).toContain('Three,43,A,11');
});

test('after a regrade its rulings follow the findings that are plainly the same, and the rest are asked again', async () => {
  const {run, resultsIn, cwd} = storedCourse('0.1.0-marked.zip');
  const grade = () => run('grade', 'suite', 'class', '--out', 'out', '--no-sandbox');
  // Five and Six had one finding between them, for two different wrong prices.
  const asked = {...markedScores, five_45: 'former-ruling', six_46: 'former-ruling'};
  expect((await grade()).stdout).toMatch(/has to be made again: five_45 and six_46.*its ruling still counts/s);
  expect(scoresIn(resultsIn('out'))).toEqual(asked);
  await grade();
  expect(scoresIn(resultsIn('out'))).toEqual(asked);
  const rows = resultsIn('out').flatMap(({holds = []}) => holds.map(({subject}) => `${subject},acceptable,\n`));
  appendFileSync(join(cwd, 'out/rulings.csv'), rows.join(''));
  await grade();
  expect(scoresIn(resultsIn('out'))).toEqual(markedScores);
});
