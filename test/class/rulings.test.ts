import {rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {UsageError} from '../../grader/errors.ts';
import {mergeShards} from '../../grader/publish/class/grade-and-merge.ts';
import {readRulings, writeRulings} from '../../grader/suite/rulings.ts';
import {textOf} from '../reports/html/results.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {addsThree, right, scoresOf, tipClass, tipSuite} from './tip-class.ts';

const header = 'finding,ruling,comment\n';
const typo = (source: string) => source.replace('Total', 'Totla');
const students = {'s1/tip.py': right, 's2/tip.py': typo(right), 's3/tip.py': typo(addsThree)};
const fairSuite = `wording: {points: 2, each: 1}\n${tipSuite}`;

test('a ruling is applied with nothing run, is remembered, and can be taken back', async () => {
  const {at, text, grade, results} = tipClass(students, fairSuite);
  expect(scoresOf(await grade())).toEqual({s1: 5, s2: 4, s3: 2});
  const id = results()[1].findings[0].id;
  expect(textOf(text('out/index.html'))).toContain(`${id},acceptable,`);

  writeFileSync(at('mine.csv'), `${header}${id},acceptable,Close enough\nf00000000,behavior,\n`);
  const ruled = await grade({rulings: at('mine.csv')});
  expect([ruled.casesRun, scoresOf(ruled)]).toEqual([0, {s1: 5, s2: 5, s3: 3}]);
  expect(ruled.changes[0].why).toBe(`finding ${id} was ruled acceptable`);
  expect(ruled.remarks.join('\n')).toContain('mine.csv:3: no submission has the finding "f00000000"');
  expect(textOf(text('out/index.html'))).toMatch(/2 in force.*\(2 students\) Close enough acceptable/);
  expect(text('out/students/s2.html')).not.toContain('What to fix');
  expect((await grade()).changes).toEqual([]);

  writeFileSync(at('mine.csv'), header);
  const undone = await grade();
  expect(undone.changes[0]).toMatchObject({to: 4, why: `the ruling on finding ${id} no longer applies`});

  writeFileSync(at('out/rulings.csv'), `${header}${id},behaviour,\n`);
  expect((await grade()).grades[1].score).toBe(0);
  writeFileSync(at('out/rulings.csv'), `${header}${id},fine,\n`);
  const refused = await cuegrade(['grade', at('suite'), at('class'), '--out', at('out'), '--no-sandbox']);
  expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining('rulings.csv:2: "fine" is not')]);
});

test('shards carry their rulings to merge, and a wording ruling with no such item earns format_credit', async () => {
  const {at, grade, results} = tipClass(students, `format_credit: 0.5\n${tipSuite}`);
  await grade();
  writeRulings(at('r.csv'), [{finding: results()[1].findings[0].id, ruling: 'wording', comment: ''}]);
  for (const index of [1, 2]) await grade({out: `${index}`, shard: `${index}/2`, rulings: at('r.csv')});
  rmSync(at('r.csv'));
  const merged = await mergeShards([at('1'), at('2')], {out: at('merged')});
  expect(scoresOf(merged).s2).toBe(1.5);
  expect(merged.remarks.join('\n')).toContain('earns its format_credit');
  writeRulings(at('r.csv'), []);
  await grade({out: '2', shard: '2/2'});
  await expect(mergeShards([at('1'), at('2')], {out: at('again')})).rejects.toThrow('their rulings differ');
});

test('a regrade after one case is edited finds what a fresh run finds', async () => {
  const {at, grade, results} = tipClass(students, fairSuite);
  await grade();
  writeFileSync(at('suite/suite.yaml'), fairSuite.replace('<<40>>', '<<60>>').replace('46.00', '69.00'));
  expect((await grade()).casesRun).toBe(3);
  await grade({out: 'fresh'});
  expect(results()[2].findings).toHaveLength(2);
  expect(results()).toEqual(results('fresh'));
});

const read = (content: string) => readRulings(join(folderWith({'rulings.csv': content}), 'rulings.csv'));

test('what is written is read back, and so is what a spreadsheet saves', () => {
  const rows = [{finding: 'f1234abcd', ruling: 'behaviour', comment: 'Zoë said "no",\ntwice'} as const];
  const path = join(folderWith({}), 'rulings.csv');
  writeRulings(path, rows);
  expect(readRulings(path)).toMatchObject(rows);
  expect(read('Ruling;Finding\r\n# week 3\r\n Behavior ;F1234ABCD\r\n;\r\n')).toMatchObject([
    {...rows[0], comment: ''},
  ]);
});

test.for<[string, RegExp]>([
  ['f1,wording,\n', /:1: there is no header. Start the file with: finding,ruling,comment/],
  [`${header},wording,\n`, /:2: the finding is empty/],
  [`${header}f1,,\n`, /:2: .*Write acceptable, wording or behaviour/],
  [`${header}f1,wording,\nf1,acceptable,\n`, /:3: .*:2 already rules on f1/],
])('%j is refused with its line and the fix', ([content, message]) => {
  expect(() => read(content)).toThrow(UsageError);
  expect(() => read(content)).toThrow(message);
});
