import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {beforeEach, describe, expect, test, vi} from 'vitest';
import {runAll} from '../../grader/run/program.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {containments, needsLinux, needsSandbox, newTag, processesTagged} from '../support/processes.ts';
import {buildProgram, checkProgram, requestWith, runProgram, typed} from '../support/run.ts';
import {needs} from '../support/tools.ts';

const patiently = {timeout: 60_000, interval: 20};

/** Starts a child that would live for a minute, and waits until it is under way. */
const withChild = (tag: string, newSession = false) => `import signal, subprocess, sys
child = subprocess.Popen(["sh", "-c", "echo; sleep 60; : ${tag}"], stdout=subprocess.PIPE, start_new_session=${newSession ? 'True' : 'False'})
child.stdout.readline()
`;

beforeEach((context) => {
  needsLinux(context);
  needs(context, 'python3');
});

describe.each(containments)('$name', ({options}) => {
  const canFollowSessions = !('portable' in options);

  test.each([
    ['ignores SIGTERM', 'signal.SIG_IGN'],
    ['exits 0 on SIGTERM', 'lambda *_: sys.exit(0)'],
  ])('a program that %s times out and leaves no child', async (_, handler) => {
    const tag = newTag();
    const source = `${withChild(tag, canFollowSessions)}signal.signal(signal.SIGTERM, ${handler})\nwhile True: pass\n`;
    const run = await runProgram({'main.py': source}, {limits: {seconds: 0.3, wallSeconds: 1}}, options);
    expect(run.ending.kind).toBe('timeout');
    await vi.waitFor(() => expect(processesTagged(tag)).toEqual([]), {timeout: 5000});
  });

  test('a child left behind by a finished program is ended, not waited for', async () => {
    const tag = newTag();
    const run = await runProgram({'main.py': withChild(tag, canFollowSessions)}, {}, options);
    expect(run.ending).toEqual({kind: 'exited', code: 0});
    await vi.waitFor(() => expect(processesTagged(tag)).toEqual([]), {timeout: 5000});
  });
});

test.for([
  ['SIGINT', []],
  ['SIGINT', ['--no-sandbox']],
  ['SIGKILL', []],
] as const)('%s to the grader %j leaves no process behind', async ([signal, flags], context) => {
  if (signal === 'SIGKILL') await needsSandbox(context);
  const tag = newTag();
  const cwd = folderWith({
    'suite.yaml': 'limits: {seconds: 60}\ncases: [{name: a, stdout: x}]',
    'main.py': `${withChild(tag)}child.wait()`,
  });
  const temporary = folderWith();
  const grader = cuegrade(['check', 'suite.yaml', 'main.py', ...flags], {cwd, env: {TMPDIR: temporary}});
  await vi.waitFor(() => expect(processesTagged(tag)).not.toEqual([]), patiently);
  grader.kill(signal);
  expect(await grader).toMatchObject({signal, stdout: ''});
  await vi.waitFor(() => expect(processesTagged(tag)).toEqual([]), {timeout: 20_000});
  if (signal === 'SIGINT') expect(readdirSync(temporary)).toEqual([]);
});

describe.each(containments.slice(0, 2))('$name', ({options}) => {
  test('a blocked program meets the wall limit', async () => {
    const run = await runProgram({'main.py': 'import signal\nsignal.pause()'}, {limits: {wallSeconds: 0.2}}, options);
    expect(run.ending).toEqual({kind: 'timeout', clock: 'wall'});
  });

  test.each([
    ['at once', 'x = bytearray(500_000_000)'],
    ['bit by bit', 'x = []\nwhile True: x.append(bytearray(100_000))'],
    ['across processes', 'import os, signal\nos.fork(); os.fork()\nx = b"x" * 40_000_000\nsignal.pause()'],
  ])('allocating past the limit %s is memory-limit', async (_, source) => {
    expect((await runProgram({'main.py': source}, {limits: {memoryMb: 64}}, options)).ending).toEqual({
      kind: 'memory-limit',
    });
  });

  test('memory that forked processes share counts once', async () => {
    const source = 'import os, select\nx = b"x" * 30_000_000\nos.fork(); os.fork()\nselect.select([], [], [], 0.1)';
    expect((await runProgram({'main.py': source}, {limits: {memoryMb: 64}}, options)).ending.kind).toBe('exited');
  });
});

test('the files that a program is given do not count against its disk limit, and odd ones do no harm', async () => {
  const files = {
    'main.py': 'print(open("out", "w").write("x" * 900_000))',
    data: Buffer.alloc(2_000_000),
    both: '',
    'both/inner': '',
    [Array(20).fill('x'.repeat(250)).join('/')]: '',
  };
  const run = await runProgram(files, {limits: {diskMb: 1}, files: new Map([['more', Buffer.alloc(2_000_000)]])});
  expect(run.events).toEqual([{kind: 'output', text: '900000\n'}]);
});

test('a warm parent that cannot start any program is not a zero', async (context) => {
  await needsSandbox(context);
  await expect(runProgram({'main.py': ''}, {limits: {processes: 0}})).rejects.toThrow('starts each case has died');
});

test('sixteen jobs on a few cores give the verdicts of one', async () => {
  const source = 'import time\nwhile time.process_time() < 0.15: pass\n';
  const program = await buildProgram({'main.py': source}, {jobs: 16});
  const request = requestWith({limits: {seconds: 0.4, wallSeconds: 0.4}});
  const runs = await Promise.all(Array.from({length: 16}, () => program.run(request)));
  expect(runs.map((run) => run.ending.kind)).toEqual(Array(16).fill('exited'));
});

test('the grader’s environment does not reach a program', async () => {
  const source =
    'import locale, os\nlocale.setlocale(locale.LC_ALL, "")\nprint({"a", "b", "c", "d", "e"}, f"{1234.5:n}", os.environ.get("FORCE_COLOR"))';
  const cwd = folderWith({'suite.yaml': 'cases: [{name: a, regex: "1,234.5 None"}]', 'main.py': source});
  const check = async (env: object, ...flags: string[]) =>
    JSON.parse(
      (await cuegrade(['check', '.', 'main.py', '--json', '-', ...flags], {cwd, env: {...env}})).stdout as string,
    ).cases[0];
  const plain = await check({});
  const hostile = {FORCE_COLOR: '1', LC_ALL: 'de_DE.UTF-8', PYTHONHASHSEED: '9', PYTHONSTARTUP: join(cwd, 'main.py')};
  expect(plain.status).toBe('passed');
  expect([await check(hostile), await check(hostile, '--no-sandbox')]).toEqual([plain, plain]);
});

describe('a program that loops for ever', () => {
  const cases = (inputs: string[]) =>
    inputs.map((input, index) => `  - {name: c${index}, transcript: "<<${input}>>\\nok\\n"}`).join('\n');

  test('gets short runs once the same loop has been seen twice', async () => {
    // It prints only if it is given more than the short run's time.
    const source =
      'import sys, time\nwhile time.process_time() < 0.55: pass\nprint("long", file=sys.stderr)\nwhile True: pass';
    const program = await buildProgram({'main.py': source}, {jobs: 1});
    const runs = await runAll(
      program,
      [...'abcde'].map((line) => requestWith({input: typed(line), limits: {seconds: 0.7}})),
    );
    expect(runs.map((run) => [run.ending.kind, run.stderr])).toEqual([
      ...Array(2).fill(['timeout', 'long\n']),
      ...Array(3).fill(['timeout', '']),
    ]);
  });

  test('keeps the points of a slow case that does finish', async () => {
    const source =
      'import time\nlimit = 9 if input() == "loop" else 0.35\nwhile time.process_time() < limit: pass\nprint("ok")';
    const result = await checkProgram(
      `limits: {seconds: 0.5}\ncases:\n${cases(['loop', 'loop', 'loop', 'slow'])}`,
      {'main.py': source},
      {jobs: 1},
    );
    expect(result.cases.map((each) => each.status)).toEqual(['timeout', 'timeout', 'timeout', 'passed']);
  });
});
