import {appendFileSync, cpSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {get} from 'node:http';
import {join} from 'node:path';
import {unzipSync} from 'fflate';
import {expect, test} from 'vitest';
import {mergeShards} from '../../grader/publish/class/grade-and-merge.ts';
import {addsThree, right, scoresOf, tipClass} from '../class/tip-class.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith, writeFiles} from '../support/folder.ts';
import {needs} from '../support/tools.ts';
import {markedSuite, startReview} from './support.ts';

const students = {'s1/tip.py': right, 's2/tip.py': addsThree, 's3/tip.pdf': ''};

const statusOf = (url: string, headers = {}) =>
  new Promise((resolve) => get(url, {headers}, (response) => resolve(response.resume().statusCode)));

test('only its own page gets in, bad changes are refused, and a mark outlives kill -9', async (context) => {
  needs(context, 'python3');
  const {folder, at, grade} = tipClass(students, markedSuite);
  await grade();
  const review = await startReview(folder, 'out');
  const {link} = review;
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=\w{32}$/);
  expect(await statusOf(link)).toBe(200);
  const refused = [
    statusOf(review.at('class').replace(/\?.*/, '')),
    statusOf(`${link}0`),
    statusOf(link, {host: `example.invalid:${new URL(link).port}`}),
    statusOf(review.at('class'), {origin: 'http://example.invalid'}),
  ];
  expect(await Promise.all(refused)).toEqual([403, 403, 403, 403]);

  const view = await review.student('s1');
  expect(await (await review.mark(view, 4)).text()).toBe('style is out of 3.');
  expect(await (await review.mark(view, -1)).text()).toContain('a number from 0 up');
  expect(await (await review.mark({...view, digest: 'older'}, 1)).text()).toContain('files have just changed');
  expect((await review.student('s3')).files).toEqual([]);
  expect((await review.mark(view, 2.5)).status).toBe(200);
  await review.stop('SIGKILL');
  const [log = '', ...others] = readdirSync(at('out/marks'));
  expect(others).toEqual([]);
  appendFileSync(at(`out/marks/${log}`), '{"version":1,"id":"cut sh');
  const regraded = await grade({fresh: true});
  expect(scoresOf(regraded).s1).toBe(5.5);
  expect(regraded.remarks.join()).toContain(`damaged, and do not count: ${at(`out/marks/${log}`)}:2`);
});

test('two markers of one folder, and one with a copy, lose nothing and are shown where they disagree', async (context) => {
  needs(context, 'python3');
  const {folder, at, grade, results} = tipClass(students, markedSuite);
  await grade();
  cpSync(at('out'), at('copy'), {recursive: true});
  const [one, two, away] = await Promise.all([
    startReview(folder, 'out', '--marker', 'one'),
    startReview(folder, 'out', '--marker', 'two'),
    startReview(folder, 'copy', '--marker', 'away'),
  ]);
  const [first, second] = [await one.student('s1'), await one.student('s2')];
  const texts = Array.from({length: 12}, (_, index) => `note ${index}`);
  await Promise.all(texts.map((text, index) => [one, two, away][index % 3]?.comment(first, text)));
  await one.mark(first, 1);
  await two.mark(await two.student('s1'), 2);
  await one.mark(second, 1);
  await away.mark(second, 3);
  expect((await one.student('s1')).items[0]?.mark).toMatchObject({value: {points: 2}, rivals: []});
  await Promise.all([two.stop('SIGKILL'), away.stop('SIGKILL')]);

  const {stdout} = await cuegrade(['review', 'out', '--write', '--merge', 'copy', 'copy'], {cwd: folder});
  expect(stdout).toMatch(/Took 5 new changes from copy.\nTook 0 new.*Markers disagree on s2/s);
  expect(
    results()[0]
      ?.comments?.map(({text}) => text)
      .sort(),
  ).toEqual(texts.sort());
  expect((await one.wholeClass()).students.map(({progress}) => progress)).toEqual(['done', 'disputed', 'no score']);
  const disputed = await one.student('s2');
  expect(disputed.items[0]?.mark?.rivals.map(({by, value}) => [by, value?.points])).toEqual([
    ['away', 3],
    ['one', 1],
  ]);
  await one.mark(disputed, 2);
  const ended = await one.stop('SIGINT');
  expect([ended.exitCode, results().map(({score}) => score)]).toEqual([0, [5, 3, null]]);
  expect(ended.stdout).not.toContain('disagree');
});

test('a shard’s marks reach the merged folder, count before lateness, and show no file of the suite', async (context) => {
  needs(context, 'python3');
  const suite = `provide: staff\nlate: {due: 2026-02-01 12:00, zone: UTC, per_day: 0.5}\n${markedSuite}`;
  const {folder, at, grade, text} = tipClass(students, suite);
  writeFiles(folder, {'suite/staff/rates.py': 'STAFF_ONLY = 1\n', 't.csv': 'student,submitted\ns1,2026-02-01 13:00\n'});
  for (const index of [1, 2]) await grade({out: `${index}`, shard: `${index}/2`, times: at('t.csv')});
  const shard = await startReview(folder, '1');
  await shard.mark(await shard.student('s1'), 2);
  await shard.stop('SIGKILL');
  expect(scoresOf(await mergeShards([at('1'), at('2')], {out: at('merged')})).s1).toBe(2.5);
  rmSync(at('class'), {recursive: true});
  const merged = await startReview(folder, 'merged');
  expect(await merged.student('s1')).toMatchObject({score: 2.5, files: [{path: 'tip.py'}]});
  expect(text('merged/students/s1.html')).toContain('bill * 1.15');
  expect(text('merged/students/s1.html')).not.toContain('STAFF_ONLY');
  expect(text('merged/instructor/s1.html')).toContain('STAFF_ONLY');
});

test('a folder of version 0.1.0 opens and takes a comment, and other folders are refused plainly', async () => {
  const entries = Object.entries(unzipSync(readFileSync(join(import.meta.dirname, '../released/0.1.0.zip'))));
  const cwd = folderWith(Object.fromEntries(entries.filter(([path]) => !path.endsWith('/'))));
  const grades = () => readFileSync(join(cwd, 'out/grades.csv'), 'utf8');
  const before = grades();
  const review = await startReview(cwd, 'out');
  const view = await review.student('onestudent');
  expect(view.files[0]?.lines.flat().map(([kind]) => kind)).toContain('keyword');
  await review.comment(view, 'Tidy <work>');
  expect((await review.stop('SIGTERM')).exitCode).toBe(0);
  expect(readFileSync(join(cwd, 'out/students/onestudent_4021.html'), 'utf8')).toContain('Tidy &lt;work&gt;');
  const scores = (csv: string) => csv.split('\n').map((line) => line.split(',')[5]);
  expect(scores(grades())).toEqual(scores(before));
  const {exitCode, stderr} = await cuegrade(['review', 'class'], {cwd});
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('class is not the --out of a grade run')]);
});
