import {cpSync, readdirSync, renameSync, rmSync} from 'node:fs';
import {expect, test} from 'vitest';
import {mergeShards} from '../../grader/publish/class/grade-and-merge.ts';
import {outcomeText} from '../../grader/publish/class/outcome-text.ts';
import {republish} from '../../grader/publish/class/republish.ts';
import {markedSuite, startReview} from '../review/support.ts';
import {writeFiles} from '../support/folder.ts';
import {addsThree, right, scoresOf, standings, tipClass, tipSuite} from './tip-class.ts';

const students = {'s1/tip.py': right, 's2/tip.py': addsThree};
const again = `# Second try\n${right}`;
const overrides = 'student,item,points,comment\n';
const lateSuite = `late: {due: 2026-02-01 23:59, zone: UTC, per_day: 0.1}\n${tipSuite}`;

/** A class in which s1 has a mark of 3 for style, and s2 a mark of 1. */
async function markedClass(suite = markedSuite) {
  const course = tipClass(students, suite);
  await course.grade();
  const review = await startReview(course.folder, 'out');
  await review.mark(await review.student('s1'), 3);
  await review.mark(await review.student('s2'), 1);
  await review.stop('SIGKILL');
  return {...course, review: () => startReview(course.folder, 'out')};
}

test('a time and an override that were given for an earlier attempt hold the grade until their rows are edited', async () => {
  const {grade, folder, text} = tipClass(students, lateSuite);
  writeFiles(folder, {
    'out/times.csv': 'student,submitted\ns1,2026-02-01 10:00\n',
    'out/overrides.csv': `${overrides}s2,total,2,\n`,
  });
  expect(standings(await grade())).toEqual({s1: 3, s2: 2});
  writeFiles(folder, {'class/s1/tip.py': again, 'class/s2/tip.py': again});
  for (const run of [grade, grade, () => grade({fresh: true})]) {
    expect(standings(await run())).toEqual({s1: 'files-changed', s2: 'files-changed'});
  }
  expect(text('out/grades.csv')).toMatch(/"s2",.*,,3,"held",.*,2,"Handed in again after a decision"/);
  expect(text('out/index.html')).toContain('The override of the total to 2 was given for earlier files.');
  expect(text('out/students/s2.html')).toContain('This score is not final');

  writeFiles(folder, {
    'out/times.csv': 'student,submitted\ns1,2026-02-02 10:00\n',
    'out/overrides.csv': `${overrides}s2,total,2,Still stands\n`,
  });
  expect(standings(await grade())).toEqual({s1: 2.7, s2: 2});
});

test('a confirmation lifts the holds on the files that the marker saw, and on no later ones', async () => {
  const {grade, folder, review: start} = await markedClass();
  writeFiles(folder, {'out/overrides.csv': `${overrides}s2,forty,1,\n`});
  expect(standings(await grade())).toEqual({s1: 6, s2: 3});
  writeFiles(folder, {'class/s2/tip.py': again});
  expect(standings(await grade())).toEqual({s1: 6, s2: 'files-changed'});
  const review = await start();
  const view = await review.student('s2');
  expect(view.holds.map(({message}) => message)).toEqual([
    'The mark of 1 for "style" was given for earlier files.',
    'The override of "forty" to 1 was given for earlier files.',
  ]);
  await review.confirm(view);
  await review.stop('SIGKILL');
  expect(standings(await grade())).toEqual({s1: 6, s2: 4});
  writeFiles(folder, {'class/s2/tip.py': `# Third try\n${right}`});
  expect(standings(await grade()).s2).toBe('files-changed');
  writeFiles(folder, {'out/overrides.csv': `${overrides}s2,forty,1,\ns2,total,5,\n`});
  expect(standings(await grade()).s2).toBe(5);
});

test('decisions are held for a student whose submission has a new name, or who had handed in nothing', async () => {
  const metadata = (...pairs: [number, string][]) =>
    pairs.map(([number, id]) => `submission_${number}:\n  :submitters:\n  - :sid: ${id}\n`).join('');
  const {grade, folder, at} = tipClass({
    'submission_metadata.yml': metadata([1, 'a'], [2, 'b']),
    'submission_1/tip.py': addsThree,
    'submission_2/tip.py': addsThree,
  });
  writeFiles(folder, {'out/overrides.csv': `${overrides}a,total,2,\nc,total,0,Nothing handed in\n`});
  await grade();
  const review = await startReview(folder, 'out');
  await review.comment(await review.student('b'), 'Copied from the handout', 1);
  await review.stop('SIGKILL');
  rmSync(at('class'), {recursive: true});
  writeFiles(folder, {
    'class/submission_metadata.yml': metadata([3, 'a'], [4, 'b'], [5, 'c']),
    ...Object.fromEntries([3, 4, 5].map((number) => [`class/submission_${number}/tip.py`, right])),
  });
  for (const run of [grade, grade]) {
    expect(Object.values(standings(await run()))).toEqual(['files-changed', 'files-changed', 'files-changed']);
  }
});

test('a mark whose item is renamed, or is worth something else, is held', async () => {
  const {grade, folder, review: start} = await markedClass();
  writeFiles(folder, {'suite/suite.yaml': markedSuite.replace('points: 3', 'points: 30')});
  expect(standings(await grade())).toEqual({s1: 'item-changed', s2: 'item-changed'});
  const review = await start();
  await review.confirm(await review.student('s2'));
  expect(standings(await grade())).toEqual({s1: 'item-changed', s2: 11});

  writeFiles(folder, {'suite/suite.yaml': markedSuite.replace('style', 'layout')});
  expect(standings(await grade())).toEqual({s1: 'item-changed', s2: 'item-changed'});
  await review.mark(await review.student('s1'), 2);
  await review.stop('SIGKILL');
  expect(standings(await grade())).toEqual({s1: 5, s2: 'item-changed'});
});

test('an override of a case that is renamed, or of a total that has grown, is held', async () => {
  const {grade, folder} = tipClass(students);
  writeFiles(folder, {'out/overrides.csv': `${overrides}s1,total,3,\ns2,forty,1,\n`});
  await grade();
  writeFiles(folder, {'suite/suite.yaml': tipSuite.replace('name: forty', 'name: large\n    points: 5')});
  expect(standings(await grade())).toEqual({s1: 'item-changed', s2: 'item-changed'});
  writeFiles(folder, {'out/overrides.csv': `${overrides}s1,total,7,\ns2,large,5,\n`});
  expect(standings(await grade())).toEqual({s1: 7, s2: 6});
});

test('a marks file that is cut anywhere in its last line says so, and holds that student alone', async () => {
  const {grade, folder, at, text, review: start} = await markedClass();
  const before = readdirSync(at('out/marks'));
  const review = await start();
  await review.comment(await review.student('s2'), 'No names', 0.5);
  await review.stop('SIGKILL');
  const log = `out/marks/${readdirSync(at('out/marks')).find((name) => !before.includes(name))}`;
  const whole = text(log);
  // No run has counted the comment yet, so only what is left of its line can say whose it was.
  writeFiles(folder, {[log]: whole.slice(0, whole.length / 2)});
  const cut = await grade();
  expect(standings(cut)).toEqual({s1: 6, s2: 'marks-damaged'});
  expect(outcomeText(cut)).toMatch(/Saved marks are damaged: s2.*do not count: .*jsonl:1/s);
  writeFiles(folder, {[log]: whole});
  expect(standings(await grade())).toEqual({s1: 6, s2: 1.5});
  for (const length of [0, 10, whole.length - 3]) {
    writeFiles(folder, {[log]: whole.slice(0, length)});
    expect(standings(await republish({out: at('out')}))).toEqual({s1: 6, s2: 'marks-damaged'});
  }
});

test("next week's assignment is refused, and an edited or renamed suite is not", async () => {
  const {grade, folder, text} = tipClass(students);
  writeFiles(folder, {'out/overrides.csv': `${overrides}s2,total,2,\n`});
  await grade();
  writeFiles(folder, {'suite/suite.yaml': tipSuite.replace('name: Tip', 'name: Week 1')});
  await grade();
  writeFiles(folder, {'suite/suite.yaml': `compare: exact\n${tipSuite.replace('name: Tip', 'name: Week 1')}`});
  await grade();
  const before = text('out/results.json');
  const next = 'program: tip\ncases:\n  - {name: greets, stdin: "", stdout: "hi\\n"}\n';
  writeFiles(folder, {'suite/suite.yaml': `name: Week 2\n${next}`});
  await expect(grade()).rejects.toThrow(/results of "Week 1".*another assignment.*its own --out/);
  writeFiles(folder, {'class/s1/tip.py': 'print("hi")', 'class/s2/tip.py': 'print("hi")'});
  writeFiles(folder, {'suite/suite.yaml': `name: Week 1\n${next}`});
  await expect(grade({fresh: true})).rejects.toThrow("most students' files are different");
  expect(text('out/results.json')).toBe(before);
  expect(standings(await grade({sameAssignment: true})).s2).toContain('files-changed');
});

test('a file that was named counts beside the one in --out, and is missed when it is gone', async () => {
  const {grade, folder, at} = tipClass({'s1/tip.py': right, 's2/tip.py': right}, lateSuite);
  writeFiles(folder, {
    'out/times.csv': 'student,submitted\ns1,2026-02-03 10:00\ns2,2026-02-03 10:00\n',
    'first.csv': 'student,due\ns1,2026-02-05\n',
  });
  expect(scoresOf(await grade({extensions: at('first.csv')}))).toEqual({s1: 3, s2: 2.4});
  writeFiles(folder, {'out/extensions.csv': 'student,due\ns2,2026-02-05\n'});
  expect(scoresOf(await grade())).toEqual({s1: 3, s2: 3});
  renameSync(at('first.csv'), at('moved.csv'));
  await expect(grade()).rejects.toThrow(/first\.csv is gone.*--extensions/);
  cpSync(at('out'), at('copy'), {recursive: true});
  expect(scoresOf(await republish({out: at('copy')}))).toEqual({s1: 3, s2: 3});
  expect(scoresOf(await grade({extensions: at('moved.csv')}))).toEqual({s1: 3, s2: 3});
  writeFiles(folder, {'out/extensions.csv': 'student,due\ns1,2026-02-02\n'});
  await expect(grade()).rejects.toThrow(/is already for "s1"/);
  rmSync(at('out/extensions.csv'));
  expect((await grade()).remarks.join()).toContain('extensions.csv is gone, so its extensions no longer count');
});

test('a grade that somebody typed into the sheet stays, and one of ours is replaced', async () => {
  const {grade, folder, at, text} = tipClass({...students, 's3/tip.py': right});
  const sheet = (...cells: string[]) =>
    `Student,ID,Section,Tip (5)\nPoints Possible,,,6\n${cells.map((cell, index) => `S,s${index + 1},A,${cell}\n`).join('')}`;
  writeFiles(folder, {'canvas.csv': sheet('', '', '')});
  await grade({gradebook: at('canvas.csv')});
  writeFiles(folder, {'canvas.csv': sheet('4.50', '2.00', '80%'), 'class/s2/tip.py': right});
  const outcome = await grade({gradebook: at('canvas.csv')});
  expect(text('out/filled-canvas.csv')).toBe(sheet('4.50', '6', '80%'));
  expect(text('out/upload-canvas.csv')).not.toMatch(/s1|s3/);
  expect(outcomeText(outcome)).toMatch(/add --replace-grades \(2\): S \(s1\): 4.5, where ours is 6/);
  await grade({gradebook: at('canvas.csv'), replaceGrades: true});
  expect(text('out/filled-canvas.csv')).toBe(sheet('6', '6', '6'));
});

test('what a shard holds is held after the merge', async () => {
  const {grade, folder, at} = tipClass(students);
  writeFiles(folder, {'mine.csv': `${overrides}s2,total,2,\n`});
  for (const source of [addsThree, again]) {
    writeFiles(folder, {'class/s2/tip.py': source});
    for (const index of [1, 2]) await grade({out: `${index}`, shard: `${index}/2`, overrides: at('mine.csv')});
  }
  expect(standings(await mergeShards([at('1'), at('2')], {out: at('out')}))).toEqual({s1: 3, s2: 'files-changed'});
});
