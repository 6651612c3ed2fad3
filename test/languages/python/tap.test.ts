import {existsSync, readdirSync} from 'node:fs';
import {homedir} from 'node:os';
import {join} from 'node:path';
import {execa} from 'execa';
import {beforeEach, describe, expect, test} from 'vitest';
import {openRunner} from '../../../grader/build/runner.ts';
import {openGrader} from '../../../grader/grading/grader.ts';
import {packageRoot} from '../../../grader/installation.ts';
import type {Run} from '../../../grader/run/events.ts';
import {loadSuite} from '../../../grader/suite/load.ts';
import {folderWith} from '../../support/folder.ts';
import {piped, runProgram, typed} from '../../support/run.ts';
import {findTool, needs, skipUnless} from '../../support/tools.ts';

const output = (run: Run) => run.events.map((event) => (event.kind === 'output' ? event.text : '')).join('');
const run = (source: string, request = {}, options = {}) => runProgram({'main.py': source}, request, options);

beforeEach((context) => needs(context, 'python3'));

const correctPrograms: Record<string, string | Record<string, string>> = {
  'sys.stdin.read()': 'import sys\nprint(repr(sys.stdin.read()))',
  'for line in sys.stdin': 'import sys\nfor line in sys.stdin: print(repr(line))',
  'open(0)': 'print(open(0).read().split())',
  '/dev/stdin and /dev/stdout': 'print("a", flush=True)\nopen("/dev/stdout", "w").write(open("/dev/stdin").read())',
  'the binary buffer': 'import sys\nprint(sys.stdin.buffer.readline(), sys.stdin.buffer.read())',
  'os.read': 'import os\nprint(b"".join(iter(lambda: os.read(0, 3), b"")))',
  fileinput: 'import fileinput\nprint([line for line in fileinput.input()])',
  'catching the end of input': 'try:\n  while True: print(input("? "))\nexcept EOFError: print("end")',
  'its own stdout wrapper':
    'import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), "utf-8")\nprint(input("é"))',
  'redirected stdout':
    'import contextlib, io\nwith contextlib.redirect_stdout(io.StringIO()) as s: input("x")\nprint(repr(s.getvalue()))',
  'exit, atexit and finalisers':
    'import atexit\nclass A:\n  def __del__(self): print("del")\na = A()\natexit.register(print, "bye")\nexit(3)',
  'a thread that outlives the main one':
    'import threading, time\nthreading.Thread(target=lambda: (time.sleep(0.05), print("late"))).start()\nprint("first")',
  'a pool of processes':
    'import multiprocessing as m\ndef f(x): return x * x\nif __name__ == "__main__":\n  with m.Pool(2) as p: print(p.map(f, [1, 2, 3]))',
  'its own name and file':
    'import os, sys\nprint(__name__, os.path.basename(__file__), sys.argv, os.path.exists(__file__), __doc__)',
  'pickling its own class':
    'import pickle, dataclasses\n@dataclasses.dataclass\nclass P: x: int\nprint(pickle.loads(pickle.dumps(P(1))))',
  'pathlib and logging':
    'import logging, pathlib\nlogging.warning("x")\npathlib.Path("f").write_text("hi")\nprint(pathlib.Path("f").read_text())',
  'a file of its own called statistics.py': {
    'main.py': 'import statistics\nprint(statistics.mine)',
    'statistics.py': 'mine = 4',
  },
  'seeded draws of every kind': `import copy
from random import *
seed("text"); deck = list(range(9)); shuffle(deck); own = Random(5)
print(deck, sample(deck, k=2), choices("ab", [1, 2], k=3), randrange(2, 90, 7), gauss(0, 1), own.random(), copy.deepcopy(own).random())`,
  'dates that it makes itself':
    'import datetime as d\nprint(repr(d.datetime(2020, 1, 2)), type(d.datetime.now()), d.date.today() > d.date(2020, 1, 1))',
  'one read for all of its input': 'import os\nprint(os.read(0, os.fstat(0).st_size))',
  'recursion up to the limit':
    'import sys\ndef f(n): return f(n - 1) if n else print(sys.getrecursionlimit())\nf(990)\nsys.setrecursionlimit(50)\nf(42)',
  'a child with a time limit': 'import subprocess\nprint(subprocess.run(["sleep", "0.05"], timeout=50).returncode)',
  'sleeping in a pool of processes':
    'import multiprocessing as m, time\nwith m.Pool(1) as p: print(p.map(time.sleep, [0.01]))',
  'forty threads': `import threading
go = threading.Event()
for _ in range(40): threading.Thread(target=go.wait, daemon=True).start()
go.set()`,
  '50,000 lines': 'for n in range(50000): print(n)',
};

describe('the tap does not change what a correct program does', () => {
  test.each(Object.entries(correctPrograms))('%s', async (_, program) => {
    const files = typeof program === 'string' ? {'main.py': program} : program;
    const input = 'one two\r\n\nzoë';
    const runner = await openRunner();
    const python = (await runner.toolchain('python').finally(() => runner.close()))?.command ?? '';
    // A pipe to `cat`, because /dev/stdout cannot be opened on the socket that Node gives a child.
    const script = '{ "$0" -E -X utf8 main.py <input.txt; echo "exit $?"; } | cat';
    const plain = await execa('sh', ['-c', script, python], {cwd: folderWith({...files, 'input.txt': input})});
    const tapped = await runProgram(files, {input: piped(input)}, {program: 'main'});
    expect(`${output(tapped)}exit ${tapped.ending.kind === 'exited' ? tapped.ending.code : tapped.stderr}`).toBe(
      plain.stdout,
    );
  });
});

test.each([
  'open(0).readline()',
  'open("/dev/stdin").readline()',
  '__import__("os").read(0, 99)',
  'next(__import__("sys").stdin)',
])('%s takes one typed line', async (read) => {
  const result = await run(`print("Go: ", end="")\n${read}\n`, {input: typed('a', 'b')});
  expect(result).toMatchObject({
    order: 'observed',
    unreadLines: 1,
    events: [{text: 'Go: '}, {kind: 'input', text: 'a'}],
  });
});

const clocks = `import asyncio, datetime, time
from time import sleep
start, steady = time.time(), time.monotonic()
sleep(3600)
asyncio.run(asyncio.sleep(60))
print(round(time.time() - start), round((time.monotonic() - steady) / 60), time.strftime("%H:%M"), f"{datetime.datetime.now():%F %H:%M}")
`;
const clocksShow = '3660 61 13:01 2025-01-15 13:01\n';

test('an asyncio sleep counts in full, however long the program really ran meanwhile', async () => {
  const source = `import asyncio, time
async def work():
    until = time.monotonic() + 0.05
    while time.monotonic() < until: pass
async def main():
    await asyncio.gather(asyncio.sleep(60), asyncio.sleep(90), work())
asyncio.run(main())
print(time.strftime("%H:%M:%S"))
`;
  const result = await run(source, {seed: '1'});
  expect(output(result)).toBe('12:01:30\n');
  expect(result.events.filter((event) => event.kind === 'sleep').map((event) => event.seconds)).toEqual([60, 30]);
});

test('skipped sleeps move every clock on, and a seed fixes its start', async () => {
  const result = await run(clocks, {seed: '1'});
  expect(output(result)).toBe(clocksShow);
  expect(result.events.filter((event) => event.kind === 'sleep').map((event) => Math.round(event.seconds))).toEqual([
    3600, 60,
  ]);
});

test.each([
  ['thread', 'threading.Thread'],
  ['process', 'multiprocessing.Process'],
])('a sleep beside another %s is real, and moves the fixed clock on', async (_, worker) => {
  const source = `import multiprocessing, threading, time
start, real = time.time(), time.clock_gettime(time.CLOCK_MONOTONIC)
${worker}(target=threading.Event().wait, daemon=True).start()
time.sleep(0.1)
print(round(time.time() - start, 2), time.clock_gettime(time.CLOCK_MONOTONIC) - real >= 0.1)`;
  expect(output(await run(source, {seed: '1'}))).toBe('0.1 True\n');
});

test('getpass asks as input does', async () => {
  const result = await run('from getpass import getpass\ngetpass("Word: ")', {input: typed('a')});
  expect(result).toMatchObject({stderr: '', events: [{text: 'Word: '}, {kind: 'input', text: 'a'}]});
});

test('a case’s file never stands in for the program, with or without a warm parent', async () => {
  const files = new Map([['main.py', Buffer.from('print("starter")')]]);
  for (const portable of [false, true]) expect(output(await run('print("own")', {files}, {portable}))).toBe('own\n');
});

test('a case’s seed is what a bare seed() and Random() use, and an explicit seed is honoured', async () => {
  const source =
    'import random as r\nprint(r.getrandbits(16))\nr.seed()\nprint(r.getrandbits(16), r.Random().getrandbits(16))\nr.seed(-7)\nprint(r.getrandbits(16))';
  const plain = await execa('python3', [
    '-c',
    'import random as r\nprint(r.Random(2 ** 70).getrandbits(16), r.Random(7).getrandbits(16))',
  ]);
  const [big, seven] = plain.stdout.split(' ');
  expect(output(await run(source, {seed: String(2n ** 70n)}))).toBe(`${big}\n${big} ${big}\n${seven}\n`);
});

test('draws are spelt as the tap protocol says', async () => {
  const source =
    'import random as r\nr.seed("5")\nr.choice("abc")\nr.sample(range(9), 2)\nr.choices([1, 2], [3, 4])\nr.randint(a=1, b=1)';
  const draws = (await run(source)).events.filter((event) => event.kind === 'draw');
  expect(draws.map(({call, args}) => `${call}(${args.join(', ')})`)).toEqual([
    'seed("5")',
    'choice([3])',
    'sample([9], k=2)',
    'choices([2], weights=[2], k=1)',
    'randint(1, 1)',
  ]);
});

test('a syntax error is named by its line', async () => {
  expect((await run('\nprint "hi"\n')).ending).toMatchObject({
    kind: 'exception',
    type: 'SyntaxError',
    file: 'main.py',
    line: 2,
  });
});

function findPython(version: string) {
  const pyenv = join(process.env.PYENV_ROOT ?? join(homedir(), '.pyenv'), 'versions');
  const managed = existsSync(pyenv) ? readdirSync(pyenv).find((name) => name.startsWith(`${version}.`)) : undefined;
  return managed ? join(pyenv, managed, 'bin/python3') : findTool(`python${version}`);
}

test.for(['3.8', '3.9', '3.10', '3.11', '3.12', '3.13'])('Python %s works', async (version, context) => {
  const python = findPython(version);
  skipUnless(context, python, `Python ${version} is not installed`);
  const grader = await openGrader(loadSuite('mind-reader'), {python});
  const submission = await grader.read(join(packageRoot, 'cases/mind-reader/submissions/correct/python'));
  expect((await grader.grade(submission).finally(() => grader.close())).score).toBe(13);

  const result = await run(
    `${clocks}import pathlib, sys\npathlib.Path("f").write_text("x")\nprint(*sys.version_info[:2], sep=".")\n1 / 0\n`,
    {seed: '1'},
    {python},
  );
  expect(output(result)).toBe(`${clocksShow}${version}\n`);
  expect(result.ending).toMatchObject({type: 'ZeroDivisionError', line: 10});

  const counting = 'def show(n):\n    print("row")\n    return n - 1\nn = 50_000\nwhile n:\n    n = show(n)\n';
  expect(output(await run(counting, {}, {python}))).toBe('row\n'.repeat(50_000));
});
