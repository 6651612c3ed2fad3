import {chmodSync, cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {execa} from 'execa';
import {afterAll, beforeAll, describe, expect, inject, test} from 'vitest';
import {packageRoot} from '../../grader/installation.ts';
import {writeFiles} from '../support/folder.ts';
import {needsSandbox} from '../support/processes.ts';
import {linkFrom} from '../support/review.ts';
import {needs} from '../support/tools.ts';

const root = mkdtempSync(join(tmpdir(), 'cuegrade-install-'));
chmodSync(root, 0o755);
afterAll(() => rmSync(root, {recursive: true, force: true}));

const isRoot = process.getuid?.() === 0;
const samples = join(packageRoot, 'cases/hangman/submissions');

// The tarball is used by an ordinary user who cannot write to it; the git install by whoever runs the tests.
describe.each([
  {from: 'npm pack', source: inject('tarball'), ordinaryUser: isRoot},
  {from: 'a git URL', source: `git+${pathToFileURL(packageRoot)}`, ordinaryUser: false},
])('installed from $from', ({from, source, ordinaryUser}) => {
  const project = join(root, from);
  const installed = join(project, 'node_modules/cuegrade');
  const cwd = join(project, 'work é');
  const user = ordinaryUser
    ? {
        uid: 65_534,
        gid: 65_534,
        extendEnv: false,
        env: {HOME: cwd, PATH: `${join(process.execPath, '..')}:/usr/bin:/bin`},
      }
    : {};
  const run = (file: string, ...args: string[]) => execa(file, args, {cwd, reject: false, all: true, ...user});
  const cuegrade = (...args: string[]) => run(join(project, 'node_modules/.bin/cuegrade'), ...args);

  beforeAll(async () => {
    mkdirSync(cwd, {recursive: true});
    writeFiles(project, {'package.json': '{"private": true, "type": "module"}'});
    await execa('npm', ['install', source], {cwd: project});
    cpSync(join(samples, 'correct'), join(cwd, 'correct'), {recursive: true});
    cpSync(join(samples, 'mistakes/unsorted-guesses'), join(cwd, 'class/s01'), {recursive: true});
    chmodSync(cwd, 0o777);
  }, 300_000);

  test('holds the suites, the licences and no sample solution', () => {
    const files = readdirSync(installed, {recursive: true, encoding: 'utf8'});
    expect(files).toEqual(
      expect.arrayContaining(['LICENSE', 'CHANGELOG.md', 'dist/THIRD-PARTY-NOTICES.txt', 'cases/hangman/README.md']),
    );
    expect(files.filter((path) => /(submissions|node_modules)\//.test(path))).toEqual([]);
  });

  test.for([
    ['python', 'python3'],
    ['typescript', 'node'],
    ['c', 'gcc'],
    ['java', 'javac'],
  ] as const)('checks %s', async ([language, tool], context) => {
    needs(context, tool);
    const [file = ''] = readdirSync(join(cwd, 'correct', language));
    const {all, exitCode} = await cuegrade('check', 'hangman', join('correct', language, file));
    expect(exitCode, all).toBe(0);
  });

  test('grades, and exports a page', async (context) => {
    needs(context, 'python3');
    await needsSandbox(context);
    expect((await cuegrade('grade', 'hangman', 'class', '--out', 'graded')).all).toContain('index.html');
    expect((await cuegrade('export', 'page', 'hangman', '--out', 'check.html')).exitCode).toBe(0);
  });

  // Both installations hold the same files, so what takes long is tried on one.
  if (from === 'npm pack') {
    test('hunts, and exports a hand-out and an autograder', async (context) => {
      needs(context, 'python3');
      expect(JSON.parse((await cuegrade('hunt', 'hangman', 'class/s01', '--json', '-')).stdout).found).toBe(true);
      expect((await cuegrade('export', 'student', 'hangman', '--out', 'handout')).exitCode).toBe(0);
      expect((await cuegrade('export', 'gradescope', 'hangman', '--out', 'autograder.zip')).exitCode).toBe(0);
      expect((await cuegrade('check', 'handout', 'correct/python')).exitCode).toBe(0);
    });
  }

  test('runs a term', async (context) => {
    needs(context, 'python3');
    writeFiles(cwd, {'course.yaml': 'assignments: [{name: lab1, suite: hangman, class: class}]\n'});
    const {all, exitCode} = await cuegrade('term', 'course.yaml', '--out', 'term', '--no-sandbox');
    expect(exitCode, all).toBe(0);
    expect(all).toContain('1 of 1 submission final');
  });

  test('serves the marking page', async (context) => {
    needs(context, 'python3');
    await cuegrade('grade', 'hangman', 'class', '--out', 'marked', '--no-sandbox');
    const server = cuegrade('review', 'marked');
    try {
      const link = await linkFrom(server);
      const at = (path: string) => fetch(link.replace('/?', `/${path}?`));
      for (const path of ['', 'review.js', 'review.css']) expect((await at(path)).status).toBe(200);
      const {students} = await (await at('class')).json();
      expect(await (await at(`students/${students[0].id}`)).text()).toContain('["keyword","def"]');
    } finally {
      server.kill('SIGINT');
    }
    expect((await server).exitCode).toBe(0);
  });

  test('is a library with types', async () => {
    const source = `import {check, type Result} from 'cuegrade';
import {Random} from 'cuegrade/runtime';
const result: Result = await check('hangman', 'correct/typescript');
// @ts-expect-error A score may be null, which shows that the types are really there.
const score: number = result.score;
console.log(score === result.max, new Random(7).randint(1, 6));
`;
    writeFiles(cwd, {'use.ts': source});
    const tsc = join(packageRoot, 'node_modules/.bin/tsc');
    await execa(tsc, ['--strict', '--module', 'nodenext', '--target', 'es2022', 'use.ts'], {cwd});
    expect((await run(process.execPath, 'use.js')).all).toBe('true 3');
  });
});
