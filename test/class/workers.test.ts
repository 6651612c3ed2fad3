import {mkdirSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {deserialize, serialize} from 'node:v8';
import {expect, onTestFinished, test, vi} from 'vitest';
import {packageRoot} from '../../grader/installation.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {cuegrade} from '../support/cli.ts';
import {needsLinux, newTag, processesTagged} from '../support/processes.ts';
import {addsThree, right, tipClass, tipSuite} from './tip-class.ts';

const kinds = [right, addsThree, right.replace('Bill', 'Bil'), `${right}1 / 0\n`, 'def'];
/** The smallest class that is given to workers. */
const everyone = Object.fromEntries(Array.from({length: 40}, (_, id) => [`s${id}/tip.py`, kinds[id % kinds.length]]));

function workersOf(parent?: number): number[] {
  const children = readFileSync(`/proc/${parent}/task/${parent}/children`, 'utf8').trim().split(' ');
  return processesTagged('entry/process.js')
    .filter((id) => children.includes(id))
    .map(Number);
}

/** Starts to grade a class whose first program waits for a minute, and returns once that is running in a worker. */
async function stuckGrading(...flags: string[]) {
  const tag = newTag();
  const stuck = `import os\nos.execlp("sh", "sh", "-c", "sleep 60; :", "${tag}")\n`;
  const lab = tipClass({...everyone, 's0/tip.py': stuck}, `limits: {wall_seconds: 90}\n${tipSuite}`);
  mkdirSync(lab.at('tmp'));
  const args = ['grade', 'suite', 'class', '--out', 'out', '--jobs', '2', ...flags];
  const grading = cuegrade(args, {cwd: lab.folder, env: {TMPDIR: lab.at('tmp')}});
  onTestFinished(() => void grading.kill());
  await vi.waitUntil(() => processesTagged(tag).length > 0, {timeout: 60_000});
  const workers = workersOf(grading.pid);
  expect(workers).toHaveLength(1);
  const isClean = () => processesTagged(tag).length === 0 && readdirSync(lab.at('tmp')).length === 0;
  return {lab, grading, tag, worker: workers[0] as number, isClean};
}

test('workers write what one process writes', async () => {
  const lab = tipClass(everyone, `wording: {points: 1}\nrubric: [{uses_functions: 1}]\n${tipSuite}`);
  const alone = await lab.grade({out: 'alone', runner: {sandbox: 'auto', jobs: 1}});
  const shared = await lab.grade({out: 'shared', runner: {sandbox: 'auto', jobs: 4}});
  expect(shared.casesRun).toBe(alone.casesRun);
  expect(lab.reports('shared')).toEqual(lab.reports('alone'));
});

test.for(['cases', 'examples/course'])('the suites in %s reach a worker as they were read', (parent) => {
  const folders = readdirSync(join(packageRoot, parent), {withFileTypes: true}).filter((each) => each.isDirectory());
  for (const {name} of folders) {
    const suite = loadSuite(join(packageRoot, parent, name));
    expect(deserialize(serialize(suite))).toStrictEqual(suite);
  }
});

test('an interrupted grade leaves no program and no temporary file of its workers', async (context) => {
  needsLinux(context);
  const {grading, isClean} = await stuckGrading('--no-sandbox');
  grading.kill('SIGTERM');
  await grading;
  await vi.waitUntil(isClean, {timeout: 20_000});
});

test('a worker that dies costs nobody a mark, and the rest of the class is graded', async (context) => {
  needsLinux(context);
  const {lab, grading, worker, isClean} = await stuckGrading('--no-sandbox');
  process.kill(worker, 'SIGTERM');
  await grading;
  const scores = lab.results().map(({score}) => score);
  expect(lab.results()[0]).toMatchObject({submission: 's0', score: null, cases: {0: {status: 'not-graded'}}});
  expect(scores.filter((score) => score === null).length).toBeLessThanOrEqual(3);
  expect(isClean()).toBe(true);
});
