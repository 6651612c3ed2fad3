import {cpSync, existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {unzipSync} from 'fflate';
import {expect, test} from 'vitest';
import {checkPath} from '../../../grader/grading/check.ts';
import {openGrader} from '../../../grader/grading/grader.ts';
import {exportSuite} from '../../../grader/publish/export/export-suite.ts';
import {loadSuite} from '../../../grader/suite/load.ts';
import type {Suite} from '../../../grader/suite/model.ts';
import {cuegrade} from '../../support/cli.ts';
import {folderWith, writeFiles} from '../../support/folder.ts';
import {suiteFrom} from '../../support/suite.ts';
import {needs} from '../../support/tools.ts';
import {allTextIn, exported, secret, suiteYaml} from './sample.ts';

const dice = `
reference: solution.mjs
reference_args: [--loaded]
seed: 7
hint: Only the hidden case has this hint.
files: {key.txt: "${secret}"}
cases:
  - {name: rolls, hint: Roll., files: {key.txt: public}, stdout: "3\\n"}
  - {name: again, hidden: true, seed: ${secret}, regex: '\\d'}
  - {name: wording, reference_only: true, contains: pinned}
`;
const solution = "// The model solution.\nimport {random} from 'cuegrade/runtime';\nconsole.log(random.randint(1, 6));";

async function check(suite: Suite, path: string, names: string[] = []) {
  const grader = await openGrader(suite);
  return checkPath(grader, path, names).finally(() => grader.close());
}

test('the export has nothing but the visible cases, and gives the same verdict and explanation', async () => {
  const suite = suiteFrom(dice, {'solution.mjs': solution, 'submissions/correct/a.mjs': solution, 'README.md': secret});
  const out = join(folderWith(), 'handout');
  expect(await exportSuite('student', suite, {out})).toContain('Left out 1 hidden case');
  for (const text of [secret, 'model solution', 'solution.mjs', '--loaded', 'Only the hidden', 'pinned']) {
    expect(allTextIn(out)).not.toContain(text);
  }
  const attempt = folderWith({'roll.mjs': solution.replace('randint(1, 6)', 'random()')});
  const {cases} = await check(loadSuite(out), attempt);
  expect(cases).toEqual((await check(suite, attempt, ['rolls'])).cases);
  expect(cases).toMatchObject([{status: 'wrong', message: expect.stringContaining('randint(1, 6)')}]);
});

test('a program in the folder is found among the generator files, and also runs by itself', async () => {
  const out = folderWith();
  await exportSuite('student', suiteFrom(dice, {'solution.mjs': solution}), {out});
  expect((await check(loadSuite(out), out)).cases).toMatchObject([{status: 'missing'}]);
  writeFiles(out, {'roll.mjs': solution});
  expect((await cuegrade(['check', '.'], {cwd: out})).exitCode).toBe(0);
  expect((await execa(process.execPath, ['roll.mjs'], {cwd: out})).stdout).toMatch(/^[1-6]$/);
});

test('a bundled suite goes out with its assignment, through the command', async () => {
  const out = join(folderWith(), 'é lab');
  const {exitCode, stdout} = await cuegrade(['export', 'student', 'pokemon', '--out', out]);
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('cuegrade check .')]);
  expect(readdirSync(out)).toEqual(
    expect.arrayContaining(['ASSIGNMENT.md', 'CuegradeRandom.java', 'cuegrade_random.h', 'draws.json', 'suite.yaml']),
  );
});

test.each(['github', 'classroom50'] as const)(
  'students can read a %s export, so hidden cases stay out',
  async (target) => {
    const {folder, message} = await exported(target);
    expect(message).toContain('Left out 1 hidden case');
    expect(allTextIn(folder)).not.toContain(secret);
  },
);

test('a second export leaves nothing of a case that has become hidden, and keeps other files', async () => {
  const yaml = `${suiteYaml}  - {name: data, contains: a, files: {big.txt: "${'x'.repeat(2000)}"}`;
  const {folder: out} = await exported('student', `${yaml}}`);
  expect(allTextIn(out)).toContain('x'.repeat(2000));
  writeFiles(out, {'mine.txt': 'mine'});
  await exportSuite('student', suiteFrom(`${yaml}, hidden: true}`), {out});
  expect([allTextIn(out).includes('x'.repeat(2000)), existsSync(join(out, 'mine.txt'))]).toEqual([false, true]);
});

test("nobody's file is replaced", async () => {
  const suite = suiteFrom(suiteYaml);
  const out = folderWith({'README.md': 'mine'});
  await expect(exportSuite('student', suite, {out})).rejects.toThrow('README.md is not from an export');
  await expect(exportSuite('gradescope', suite, {out: join(out, 'README.md')})).rejects.toThrow(
    'is not from an export',
  );
  await expect(exportSuite('github', suite, {out: join(out, 'README.md')})).rejects.toThrow('is a file');
  expect(allTextIn(out)).toBe('mine');
  const {folder} = await exported('student');
  cpSync(join(out, 'README.md'), join(folder, 'README.md'));
  await expect(exportSuite('student', suite, {out: folder})).rejects.toThrow('has been edited');
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toBe('mine');
});

test('what would give the suite away, or leave nothing to check, is refused', async () => {
  const suite = suiteFrom(suiteYaml);
  await expect(exportSuite('student', suite, {out: suite.folder})).rejects.toThrow('students must not get');
  await expect(exportSuite('student', suite, {out: `${suite.path}/x`})).rejects.toThrow('Cannot write to');
  await expect(exported('student', suiteYaml, {withHidden: true})).rejects.toThrow('is for platforms');
  await expect(exported('student', `hidden: true\n${suiteYaml}`)).rejects.toThrow('Every case is hidden');
  await expect(exported('gradescope', 'cases: [{name: a, input: [x]}]')).rejects.toThrow('expects nothing');
});

test.for([
  ['a.py', 'import random\nprint(random.randint(1, 1))', ['check.html'], ['python']],
  [
    'a.mjs',
    "import {random} from 'cuegrade/runtime'; console.log(random.randint(1, 1));",
    ['check.html', 'node_modules'],
    ['node'],
  ],
  [
    'a.c',
    '#include "cuegrade_random.h"\nint main(void) { printf("%d", cuegrade_randint(1, 1)); }',
    ['cuegrade_random.h'],
    [],
  ],
])(
  'a hand-out whose reference is %s holds only what that language needs',
  async ([file, source, extras, engines], context) => {
    needs(context, 'python3', 'gcc');
    const cwd = folderWith({
      'lab/suite.yaml': `reference: ${file}\ncases: [{seed: 1, stdout: "1"}]`,
      [`lab/${file}`]: source,
    });
    const {stdout, exitCode} = await cuegrade(['export', 'student', 'lab', '--out', 'out'], {cwd});
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining('--any-language')]);
    const names = readdirSync(join(cwd, 'out')).filter((name) => !name.startsWith('.'));
    expect(names.sort()).toEqual(['README.md', 'draws.json', 'suite.yaml', ...extras].sort());
    if (engines.length === 0) {
      const page = await cuegrade(['export', 'page', 'lab', '--out', 'check.html'], {cwd});
      expect([page.exitCode, page.stderr]).toEqual([2, expect.stringContaining('A browser cannot run C and C++')]);
      return;
    }
    const [, carried] = /type="application\/zip">([^<]*)/.exec(readFileSync(join(cwd, 'out/check.html'), 'utf8'));
    const paths = Object.keys(unzipSync(Buffer.from(carried, 'base64')));
    expect(paths.flatMap((path) => /page\/(\w+)\/worker\.js/.exec(path)?.[1] ?? [])).toEqual(engines);
  },
);
