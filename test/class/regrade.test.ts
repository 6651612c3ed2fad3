import {existsSync, readdirSync, rmSync, truncateSync} from 'node:fs';
import {expect, test} from 'vitest';
import {readSaved, type SavedResult, saveResult} from '../../grader/class/saved/store.ts';
import {outcomeText} from '../../grader/publish/class/outcome-text.ts';
import {writeFiles} from '../support/folder.ts';
import {addsThree, right, scoresOf, threeStudents, tipClass, tipSuite} from './tip-class.ts';

test('a regrade runs only what changed, and says whose score moved and why', async () => {
  const {grade, folder, reports, at} = tipClass();
  expect(await grade()).toMatchObject({casesRun: 6, changes: []});
  const first = reports();
  expect(await grade()).toMatchObject({casesRun: 0, changes: []});
  expect(reports()).toEqual(first);

  writeFiles(folder, {'suite/suite.yaml': `# Moves every line.\n${tipSuite.replace('46.00', '43.00')}`});
  expect(await grade()).toMatchObject({
    casesRun: 2,
    changes: [
      {submission: 's1', from: 3, to: 2, why: 'case "forty" was changed'},
      {submission: 's2', from: 1, to: 2, why: 'case "forty" was changed'},
    ],
  });

  writeFiles(folder, {'class/s3/tip.py': right});
  expect(await grade()).toMatchObject({casesRun: 3, changes: [{submission: 's3', from: null, to: 2}]});
  const regraded = reports();
  expect(regraded['changes.txt']).toBe('s3: no score -> 2 (the submission changed)\n');

  expect(await grade({fresh: true})).toMatchObject({casesRun: 9, changes: []});
  expect({...reports(), 'changes.txt': regraded['changes.txt']}).toEqual(regraded);
  expect(existsSync(at('out/changes.txt'))).toBe(false);
});

test("a change to a case's data file or pattern reruns it", async () => {
  const suite = 'cases:\n  - {name: reads, stdin: "", regex: "a+", files: {data.txt: {from: data.txt}}}\n';
  const {grade, folder} = tipClass({'s1.py': 'print(open("data.txt").read())\n'}, suite);
  writeFiles(folder, {'suite/data.txt': 'a'});
  expect(scoresOf(await grade())).toEqual({s1: 1});
  writeFiles(folder, {'suite/data.txt': 'b'});
  expect(scoresOf(await grade())).toEqual({s1: 0});
  writeFiles(folder, {'suite/suite.yaml': suite.replace('a+', 'b+')});
  expect(scoresOf(await grade())).toEqual({s1: 1});
});

test('a rubric rule about runs reruns nothing, and never reads a hidden run', async () => {
  const suite = `${tipSuite}rubric:\n  - {seeds_once: true, points: 2}\n`;
  const reseeds = `import random\n${right}for _ in range(1 + (bill == 20)):\n    random.seed(1)\nrandom.random()\n`;
  const {grade, folder} = tipClass({'s1/tip.py': reseeds});
  async function regraded(text: string) {
    writeFiles(folder, {'suite/suite.yaml': text});
    const outcome = await grade();
    return [outcome.casesRun, scoresOf(outcome).s1];
  }
  expect(await regraded(tipSuite)).toEqual([3, 3]);
  expect(await regraded(suite)).toEqual([0, 3]);
  expect(await regraded(suite.replace('- name: forty', '- points: 2\n    name: forty'))).toEqual([1, 4]);
  expect(await regraded(suite.replace('- name: twenty', '- hidden: true\n    name: twenty'))).toEqual([2, 5]);
});

test('another toolchain or grader reruns everything', async () => {
  const {grade, at} = tipClass({'s1/tip.py': right});
  await grade();
  for (const [key, why] of [
    ['toolchain', 'the toolchain or the sandbox changed'],
    ['grader', 'cuegrade changed'],
  ] as const) {
    const saved = readSaved(at('out'), 's1') as SavedResult;
    const [keys, standing] = [
      {...saved.keys, [key]: 'an older one'},
      {...saved.standing, score: 2},
    ];
    saveResult(at('out'), {...saved, keys, standing, digest: 'an older one'});
    expect(await grade()).toMatchObject({casesRun: 3, changes: [{from: 2, to: 3, why}]});
  }
});

test('damaged saved results cost a rerun and nothing else', async () => {
  const {grade, at, reports} = tipClass();
  await grade();
  const first = reports();
  for (const name of readdirSync(at('out/cuegrade-data'))) {
    if (name.endsWith('.json')) truncateSync(at(`out/cuegrade-data/${name}`), 30);
  }
  expect(await grade()).toMatchObject({casesRun: 6});
  expect(reports()).toEqual(first);
});

test('an interrupted --fresh carries on, and still lists what moved before the interruption', async () => {
  const {grade, folder} = tipClass(Object.fromEntries([1, 2, 3, 4, 5].map((id) => [`s${id}/tip.py`, addsThree])));
  await grade();
  writeFiles(folder, {'class/s1/tip.py': right});
  const options = {fresh: true, runner: {sandbox: 'auto', jobs: 1}} as const;
  let saved = 0;
  const onProgress = ({done}: {done: number}) => {
    saved = done;
    if (done > 0) throw new Error('stopped');
  };
  await expect(grade({...options, onProgress})).rejects.toThrow('stopped');
  expect(saved).toBeLessThan(5);
  expect(await grade(options)).toMatchObject({
    casesRun: 3 * (5 - saved),
    changes: [{submission: 's1', from: 1, to: 3}],
  });
  const last = await grade(options);
  expect(last).toMatchObject({casesRun: 15, changes: []});
  expect(outcomeText(last)).toMatch(/Suspect cases.*\(2\):\n {2}- forty\n {2}- secret\n/);
});

test('overrides survive regrades, are found in --out, and can be taken back', async () => {
  const {grade, folder, at, text} = tipClass(threeStudents);
  const header = 'student,item,points,comment\n';
  writeFiles(folder, {'mine.csv': `${header}s2,forty,1,Agreed in office hours\ns9,total,1,\ns3,forty,1,\n`});
  const first = await grade({overrides: at('mine.csv')});
  expect(first.ungraded[0].message).toContain('override its total instead');
  expect(first.remarks).toContainEqual(expect.stringContaining('"s9" matches no submission'));
  expect(scoresOf(await grade({fresh: true}))).toEqual({s1: 3, s2: 2, s3: null});
  expect(text('out/instructor/s2.html')).toContain('Agreed in office hours');

  writeFiles(folder, {'out/overrides.csv': `${header}s2,forty,1,Reworded\ns3,total,2.5,\n`});
  expect(await grade()).toMatchObject({
    casesRun: 0,
    changes: [{submission: 's3', to: 2.5, why: 'its overrides changed'}],
  });
  expect(text('out/instructor/s2.html')).toContain('Reworded');
  rmSync(at('out/overrides.csv'));
  expect(scoresOf(await grade())).toEqual({s1: 3, s2: 2, s3: null});
});

test('an edit that moves the points of a case other than its own is put down to the suite', async () => {
  const suite = `wording: {points: 2, each: 1}\n${tipSuite}`;
  const {grade, folder} = tipClass({'s1/tip.py': right.replace('Total', 'Totla')}, suite);
  await grade();
  writeFiles(folder, {'suite/suite.yaml': suite.replaceAll('Total', 'Totla')});
  expect((await grade()).changes).toMatchObject([{from: 4, to: 5, why: 'the suite changed'}]);
});
