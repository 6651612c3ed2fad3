import {readdirSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {bin, cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {needs} from '../support/tools.ts';

const suite = `name: Doubler
program: double
cases:
  - name: "it's four"
    transcript: |
      Number: <<2>>
      4
  - name: secret
    hidden: true
    transcript: |
      Number: <<314159>>
      628318
`;
const program = (answer: string) =>
  `import {input} from 'cuegrade/runtime';\nconst n = Number(input('Number: '));\n${answer};\n`;
const right = program('console.log(n * 2)');
const wrong = program('console.log(n * 3)');

describe('exit codes', () => {
  test.each([
    [0, ['suite.yaml', 'right/double.js'], 'Score: 2/2'],
    [1, ['suite.yaml', 'wrong/double.js'], 'Score: 0/2'],
    [1, ['suite.yaml', 'empty'], 'not a zero'],
    [1, ['suite.yaml', 'broken.zip'], 'not a zero'],
    [2, ['suite.yaml', 'absent.js'], 'There is no submission at absent.js'],
    [2, ['hangmen', 'right'], 'hangman'],
    [2, ['suite.yaml', 'right', '--case', 'its four'], `Did you mean "it's four"`],
    [2, ['suite.yaml', 'right', '--jsno', '-'], '--json'],
    [2, ['suite.yaml', 'right', '--json', '-', '--junit', '-'], 'both go to stdout'],
    [2, ['suite.yaml', 'right', '--json', 'suite.yaml/out.json'], 'Cannot write suite.yaml/out.json'],
    [2, ['suite.yaml', '--html', 'right/double.js'], 'would write over right/double.js'],
    [2, ['suite.yaml', 'right', '--python', 'no-such-python'], 'was not found'],
    [2, ['suite.yaml', 'right', '--jobs', '0'], 'from 1 up'],
  ])('%i for check %j', async (exitCode, args, text) => {
    const files = {
      'suite.yaml': suite,
      'right/double.js': right,
      'wrong/double.js': wrong,
      'empty/notes.txt': '',
      'broken.zip': 'PK',
    };
    const result = await cuegrade(['check', ...args], {cwd: folderWith(files), all: true});
    expect(result.all).toContain(text);
    expect(result.all).not.toMatch(/^\s+at /m);
    expect(result.exitCode).toBe(exitCode);
  });

  test.each(['double.c', 'Double.java', 'double.py'])(
    '3, and no score, when the toolchain for %s is not installed',
    async (file) => {
      const cwd = folderWith({'suite.yaml': suite, [file]: ''});
      const result = await cuegrade(['check', '.', file, '--json', '-'], {
        cwd,
        extendEnv: false,
        env: {PATH: cwd, HOME: cwd},
      });
      expect(JSON.parse(result.stdout as string)).toMatchObject({
        score: null,
        cases: [{status: 'not-graded'}, {status: 'not-graded'}],
      });
      expect(result.exitCode).toBe(3);
    },
  );
});

test('the default submission is this folder, which is left untouched', async () => {
  const cwd = folderWith({
    'suite.yaml': suite,
    'double.js': `${right}(await import('node:fs')).writeFileSync('litter', '');`,
  });
  expect((await cuegrade(['check', 'suite.yaml'], {cwd})).exitCode).toBe(0);
  expect(readdirSync(cwd).sort()).toEqual(['double.js', 'suite.yaml']);
});

test('a suite in the submission’s folder is not handed to the program', async () => {
  const snoop = "console.error(require('fs').readdirSync('.', {recursive: true}).join())";
  const cwd = folderWith({'suite.yaml': `reference: answer.js\n${suite}`, 'answer.js': right, 'double.js': snoop});
  const {cases} = JSON.parse((await cuegrade(['check', '.', '--json', '-'], {cwd})).stdout as string);
  expect(cases[0].stderr.trim()).toBe('double.js');
});

test('a folder with only the suite’s own files is missing for that reason', async () => {
  const cwd = folderWith({'suite.yaml': `reference: answer.js\n${suite}`, 'answer.js': right});
  const {cases} = JSON.parse((await cuegrade(['check', '.', '--json', '-'], {cwd})).stdout as string);
  expect(cases[0].message).toContain("Left out answer.js and suite.yaml, as the suite's own.");
});

test('a case’s facts are listed under the finding that spoils them, and not under a slip beside it', async () => {
  const files = {
    'suite.yaml': `wording: {points: 1, each: 0.2}\ncases:\n${[2, 5].map((n) => `  - transcript: "Number: <<${n}>>\\nTwice: ${n * 2}\\nSquare: ${n * n}\\n"\n`).join('')}`,
    'double.js': program("console.log('Twice:', n * 3);\nconsole.log('Square:', n * n)").replace(
      'Number: ',
      'Nubmer: ',
    ),
  };
  const {stdout} = await cuegrade(['check', '.'], {cwd: folderWith(files)});
  expect(stdout).toMatch(/^1\. .*behaviour.*The facts of this case.*^2\. .*wording/ms);
  expect(String(stdout).match(/The facts of this case/g)).toHaveLength(1);
});

test('no report shows a hidden case’s input, however the program leaks it', async () => {
  const cwd = folderWith({
    'suite.yaml': suite,
    'double.js': program('console.log(n); console.error(n); throw new Error(String(n))'),
  });
  const {all} = await cuegrade(['check', '.', '--json', 'r.json', '--html', 'r.html', '--junit', 'deep/r.xml'], {
    cwd,
    all: true,
  });
  for (const report of [
    all,
    ...['r.json', 'r.html', 'deep/r.xml'].map((file) => readFileSync(join(cwd, file), 'utf8')),
  ]) {
    expect(report).toContain('secret');
    expect(report).not.toMatch(/314159|628318/);
  }
});

test('the rerun command works as printed, for awkward paths too', async (context) => {
  needs(context, 'sh');
  const cwd = folderWith({'-é suite/suite.yaml': suite, '-my lab/double.js': wrong});
  const first = await cuegrade(['check', '--', '-é suite', '-my lab/double.js'], {cwd});
  const rerun = /Rerun: cuegrade (.*)/.exec(first.stdout as string)?.[1];
  const again = await execa('sh', ['-c', `"$0" "$1" ${rerun}`, process.execPath, bin], {cwd, reject: false});
  expect(again.stdout).toContain('Score: 0/1');
});

test('says in one line when there is no sandbox, and keeps stdout for the result', async () => {
  const cwd = folderWith({'suite.yaml': suite, 'double.js': right});
  const result = await cuegrade(['check', '.', '--json', '-'], {cwd, env: {CUEGRADE_PORTABLE: '1'}});
  expect(result.stderr).toMatch(/^No sandbox \(.*\n$/);
  expect(JSON.parse(result.stdout as string).score).toBe(2);
});

test('works with no home folder to cache in', async () => {
  const cwd = folderWith({'suite.yaml': suite, 'double.js': right});
  expect((await cuegrade(['check', '.'], {cwd, env: {XDG_CACHE_HOME: join(cwd, 'suite.yaml')}})).exitCode).toBe(0);
});

test('--watch checks again after each save, and outlives a broken suite', async () => {
  const cwd = folderWith({'suite.yaml': suite, 'lab/double.js': wrong});
  const watcher = cuegrade(['check', '.', 'lab/double.js', '--watch', '--json', 'lab/result.json'], {cwd, all: true});
  onTestFinished(() => watcher.kill('SIGINT') && watcher.then(() => undefined));
  let seen = '';
  watcher.all?.on('data', (chunk) => {
    seen += chunk;
  });
  const until = (runs: number) =>
    vi.waitFor(() => expect(seen.split('Watching').length - 1).toBe(runs), {timeout: 60_000});

  await until(1);
  // Editors save by replacing the file.
  writeFileSync(join(cwd, 'lab/.draft'), right);
  renameSync(join(cwd, 'lab/.draft'), join(cwd, 'lab/double.js'));
  await until(2);
  writeFileSync(join(cwd, 'suite.yaml'), 'caess: []');
  await until(3);
  expect(seen).toMatch(/Score: 0\/2.*Score: 2\/2.*suite.yaml:1:1/s);
});
