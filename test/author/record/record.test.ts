import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {describe, expect, test} from 'vitest';
import {checkOf} from '../../../grader/suite/checks.ts';
import {storedDraws} from '../../../grader/suite/draw-log.ts';
import {loadSuite} from '../../../grader/suite/load.ts';
import {bin, cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';

const add = 'a = int(input("A: "))\nb = int(input("B: "))\nprint("Sum", a + b)\n';
const dice = 'import random\nwhile input("Roll? ") == "y":\n    print(random.randint(1, 10**9))\n';
const outdated = 'cases:\n  - name: old # why\n    transcript: |\n      A: <<1>>\n      B: <<2>>\n      Total 3\n';

/** Gives a command a real terminal, and types our stdin into it. */
const inTerminal = 'import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) >> 8)';

function project(yaml: string, program = add, files: Record<string, string> = {}) {
  const cwd = folderWith({'suite.yaml': `reference: main.py\n${yaml}`, 'main.py': program, ...files});
  return {
    cwd,
    record: (args: string[] = [], input = '') => cuegrade(['record', '.', ...args], {cwd, input}),
    type: (args: string[], input: string, CI = '') =>
      execa('python3', ['-c', inTerminal, process.execPath, bin, 'record', '.', ...args], {
        cwd,
        input,
        env: {CI},
        reject: false,
      }),
    text: (name = 'suite.yaml') => readFileSync(join(cwd, name), 'utf8').replace('reference: main.py\n', ''),
  };
}

test('input is filled in where it stands, and all else is left alone', async () => {
  const {record, text} = project(
    `# Top.
forbids: Traceback
cases:
  - name: typed
    input: [1, 2] # small
    points: 2

  # Between.
  - name: start
    input: [1]
  - name: piped
    stdin: |
      3
      4

  - {name: free, input: [1, 1], contains: Sum}
  - include: more.yaml
`,
    add,
    {'more.yaml': 'cases: [{name: shared, input: [5, 5, 5]}]\n'},
  );
  const {exitCode, stdout} = await record();
  expect(text()).toBe(`# Top.
forbids: Traceback
cases:
  - name: typed
    transcript: | # small
      A: <<1>>
      B: <<2>>
      Sum 3
    points: 2

  # Between.
  - name: start
    partial: true
    transcript: |-
      A: <<1>>
      B: 
  - name: piped
    stdin: |
      3
      4
    stdout: |
      A: B: Sum 7

  - {name: free, input: [1, 1], contains: Sum}
  - include: more.yaml
`);
  expect(text('more.yaml')).toBe(
    'cases:\n  - name: shared\n    transcript: |\n      A: <<5>>\n      B: <<5>>\n      Sum 10\n',
  );
  expect(stdout).toContain('1 of the input lines unread');
  expect([exitCode, (await record()).stdout]).toEqual([0, 'suite.yaml: 5 unchanged.\n']);
});

test('awkward output is recorded so that the reference passes it exactly', async () => {
  const program = 'print("  #\\n ##\\n   \\ntag <<x>>")\nprint(input("a << b "))\nprint("\\x1b[0m\\n")\n';
  const {record, cwd} = project('compare: exact\ncases: [{name: a, input: ["<<y>>"]}, {name: b, stdin: y}]', program);
  await record();
  expect((await cuegrade(['check', '.', 'main.py'], {cwd})).exitCode).toBe(0);
});

describe('a recorded case that would change', () => {
  const yaml = `${outdated}  - {name: other, input: [1, 1]}\n`;

  test('is shown as a diff, and without a terminal only --yes writes it', async () => {
    const {record, text} = project(yaml);
    const refused = await record([], 'y\n');
    expect(refused).toMatchObject({exitCode: 1, stdout: expect.stringMatching(/-Total 3\n +\+Sum 3\n/)});
    expect(text()).toBe(yaml);
    await record(['--case', 'other']);
    expect(text()).toMatch(/Total 3.*Sum 2/s);
    expect((await record(['--yes'])).exitCode).toBe(0);
    expect(text()).toContain(outdated.replace('Total', 'Sum'));
  });

  test.each([
    ['y\n', '', 'Sum 3'],
    ['\n', '', 'Total 3'],
    ['y\n', 'true', 'Total 3'],
  ])('at a terminal, with the answer %j and CI=%j, ends in %s', async (answer, ci, ending) => {
    const {type, text} = project(outdated);
    await type([], answer, ci);
    expect(text()).toContain(ending);
  });

  test('keeps its wildcards, and its text stays in the file that held it', async () => {
    const {record, text} = project(
      'wildcards: true\ncases: [{name: a, transcript_file: a.txt, output_files: {out: "old [..]"}}]',
      `${add}open("out", "w").write("new 1")\n`,
      {'a.txt': '[..]<<1>>\r\nB: <<2>>\r\nTotal [..]\r\n'},
    );
    await record(['--yes']);
    expect(text('a.txt')).toBe('[..]<<1>>\r\nB: <<2>>\r\nSum [..]\r\n');
    expect(text()).toContain('output_files: {out: "new [..]"}');
  });
});

test('a case that the reference fails is named and left, and the rest are recorded', async () => {
  const cases = ['{name: crash, input: [x]}', '{name: short, stdin: "1"}', '{name: asks, input: [1, 2], contains: Z}'];
  const {record, text} = project(`cases: [${cases.join(', ')}, {name: fine, input: [1, 2]}]`);
  const {exitCode, stdout} = await record();
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/failed +crash\n.*ValueError.*failed +short\n.*more input.*failed +asks\n.*should contain/s);
  expect(text()).toContain(`${cases.join('\n  - ')}\n  - name: fine\n    transcript: |`);
});

test.each([
  ['an unseeded generator', dice, 'random draws are not seeded'],
  ['the clock', 'import time\ninput()\ninput()\nprint(int(time.time()) // 86400)\n', 'the clock'],
])('%s brings a warning, which a seed ends', async (_name, program, cause) => {
  const unseeded = project('cases: [{name: a, input: [y, n]}]', program);
  expect((await unseeded.record()).stderr).toMatch(new RegExp(`warning: "a": Two runs .* differ.*${cause}`));
  expect(existsSync(join(unseeded.cwd, 'draws.json'))).toBe(false);
  expect((await project('cases: [{name: a, seed: 5, input: [y, n]}]', program).record()).stderr).not.toContain(
    'warning',
  );
});

test('an empty stderr is filled in with a remark where the reference prints there, and is otherwise kept', async () => {
  const program = 'import sys\nword = input()\nprint(word)\nif word == "x": print("debug", file=sys.stderr)\n';
  const {record, cwd} = project('stderr: ""\ncases: [{name: loud, input: [x]}, {name: quiet, input: [y]}]', program);
  expect((await record()).stdout).toMatch(/loud\n +The reference prints `debug` to stderr.*\nnew +quiet\n\S/);
  expect(loadSuite(cwd).cases.map((each) => checkOf(each, 'stderr')?.text)).toEqual(['debug\n', '']);
});

describe('--new', () => {
  test('saves piped input with its seed and its draws, and keeps the draws of other cases', async () => {
    const {record, cwd} = project('', dice);
    await record(['--new', 'one', '--seed', '7'], 'y\r\nn\r\n');
    expect((await record(['--new', 'two'], 'y\n')).stderr).toContain('so the case has "seed: 2"');
    const suite = loadSuite(cwd);
    expect(suite.cases).toMatchObject([
      {name: 'one', seed: '7', partial: false},
      {name: 'two', seed: '2', partial: true},
    ]);
    const draw = {call: 'randint', args: ['1', '1000000000'], inputsBefore: 1};
    expect(suite.cases.map((each) => storedDraws(suite, each))).toMatchObject([
      [{...draw, result: '347712783'}],
      [draw],
    ]);
  });

  test('saves the very game that was played at a terminal, up to Ctrl-D', async () => {
    const {type, text} = project('', dice);
    const {stdout} = await type(['--new', 'played'], 'y\ny\n\x04');
    const [first, second] = stdout.match(/\d{5,}/g) ?? [];
    expect(text()).toContain(`Roll? <<y>>\n      ${first}\n      Roll? <<y>>\n      ${second}\n      Roll? \n`);
  });

  test('gives a program that reads to the end of its input a piped case, and no needless seed', async () => {
    const {record, text} = project('', 'import sys\nprint(sum(map(int, sys.stdin)))\n');
    await record(['--new', 'sum'], '1\n2\n');
    expect(text()).toContain('cases:\n  - name: sum\n    stdin: |\n      1\n      2\n    stdout: |\n      3\n');
  });

  test('saves nothing if the reference crashes', async () => {
    const {record, text} = project('');
    expect([(await record(['--new', 'a'], 'x\n')).exitCode, text()]).toEqual([1, '']);
  });
});

test.each([
  [outdated, ['--new', 'old'], 'already has a case named "old"'],
  [outdated, ['--seed', '1'], '--seed goes with --new'],
  [outdated, ['--case', 'olde'], 'Did you mean "old"?'],
  ['', [], 'no cases'],
])('bad usage of %j with %j is refused', async (yaml, args, advice) => {
  expect(await project(yaml).record(args)).toMatchObject({exitCode: 2, stderr: expect.stringContaining(advice)});
});

test.each([
  ['', /^cuegrade: suite\.yaml:1:1: .*"reference: solution\.py"/],
  ['reference: gone.py\n', /^cuegrade: suite\.yaml:1:12: There is no gone\.py/],
])('a suite that starts %j has no reference to record from', async (start, advice) => {
  const cwd = folderWith({'suite.yaml': start + outdated});
  expect(await cuegrade(['record', '.'], {cwd})).toMatchObject({exitCode: 2, stderr: expect.stringMatching(advice)});
});
