import {beforeEach, describe, expect, test} from 'vitest';
import {dialogOf, type Run} from '../../grader/run/events.ts';
import {runAll} from '../../grader/run/program.ts';
import {formatTranscript} from '../../grader/suite/transcript.ts';
import {containments} from '../support/processes.ts';
import {buildProgram, checkProgram, piped, requestWith, runProgram, typed} from '../support/run.ts';
import {needs} from '../support/tools.ts';

const shown = (run: Run) => formatTranscript(dialogOf(run));
const adding = 'cases:\n  - name: adds\n    transcript: |\n      First: <<2>>\n      Second: <<3>>\n      Sum: 5\n';

beforeEach((context) => needs(context, 'python3'));

describe.each(containments)('$name', ({options}) => {
  const run = (source: string, request = {}) => runProgram({'main.py': source}, request, options);
  const verdict = async (suite: string, source: string) =>
    (await checkProgram(suite, {'main.py': source}, options)).cases[0];

  test('gives output, input, draws and sleeps in their true order', async () => {
    const source = 'import random, time\nn = input("N: ")\nprint(random.randint(1, 6))\ntime.sleep(90)\nprint(n)\n';
    expect((await run(source, {input: typed('Zoë'), seed: '7'})).events).toEqual([
      {kind: 'output', text: 'N: '},
      {kind: 'input', text: 'Zoë'},
      {kind: 'draw', call: 'randint', args: ['1', '6'], result: '3', file: 'main.py', line: 3},
      {kind: 'output', text: '3\n'},
      {kind: 'sleep', seconds: 90},
      {kind: 'output', text: 'Zoë\n'},
    ]);
  });

  test('fails a program that reads before it prompts', async () => {
    const result = await verdict(adding, 'a = input()\nb = input()\nprint("First: Second: Sum:", int(a) + int(b))\n');
    expect(result).toMatchObject({status: 'wrong', message: expect.stringMatching(/without the prompt/)});
  });

  test('stops at the first request beyond the input, even under a bare except', async () => {
    const result = await run('while True:\n  try: input("> ")\n  except: pass\n', {input: typed('a')});
    expect([shown(result), result.ending]).toEqual(['> <<a>>\n> ', {kind: 'wants-input'}]);
  });

  test('stops a loop at the end of piped input', async () => {
    const suite = 'cases:\n  - {name: a, stdin: "1\\n", stdout: "ok\\n"}';
    const result = await verdict(suite, 'while True:\n  try: input()\n  except: pass\n');
    expect(result?.status).toBe('input-exhausted');
  });

  test('counts unread input, however much there is', async () => {
    const result = await run('input()\n', {input: piped('line\n'.repeat(400_000))});
    expect(result).toMatchObject({ending: {kind: 'exited', code: 0}, unreadLines: 399_999});
  });

  test('knows when input was read by a route that the tap cannot see', async () => {
    const result = await run('import io\nprint(io.FileIO(0).readall().decode(), end="")\n', {input: typed('a', 'b')});
    expect([shown(result), result.order, result.unreadLines]).toEqual(['a\nb\n', 'unobserved', 0]);
  });

  test('names an exception by the student’s file and line, with none of our frames', async () => {
    const files = {
      'main.py': 'import helper\nprint("so far")\nhelper.pick()\n',
      'helper.py': 'import random\ndef pick():\n  random.choice([])\n',
    };
    const result = await runProgram(files, {}, {...options, program: 'main'});
    expect(result.ending).toMatchObject({kind: 'exception', type: 'IndexError', file: 'helper.py', line: 3});
    expect(shown(result)).toBe('so far\n');
    expect(result.stderr).toMatch(/File "main.py", line 3.*File "helper.py", line 3/s);
    expect(result.stderr).not.toMatch(/cuegrade|scratch/);
  });

  test('tells a signal from the exit code that a shell gives for it', async () => {
    expect((await run('import os\nprint("a")\nos.kill(os.getpid(), 11)\n')).ending).toEqual({
      kind: 'signal',
      signal: 'SIGSEGV',
    });
    expect((await run('raise SystemExit(139)\n')).ending).toEqual({kind: 'exited', code: 139});
  });

  test.each(['stdout', 'stderr'])('stops endless printing on %s at the cap', async (stream) => {
    const result = await run(`import sys\nwhile True: print("x", file=sys.${stream})\n`, {
      limits: {outputKb: 64, seconds: 5},
    });
    expect(result.ending).toEqual({kind: 'output-limit', stream});
    expect(shown(result).length + result.stderr.length).toBe(64 * 1024);
  });

  test('the cap is in bytes, and logged draws do not count towards it', async () => {
    const source = (count) => `import random
for n in range(${count}): random.random(); print("é", end="", flush=True)
while True: n += 1
`;
    const limits = {outputKb: 1, seconds: 0.3};
    const [within, beyond] = [await run(source(512), {limits}), await run(source(513), {limits})];
    expect([within.ending.kind, beyond.ending.kind]).toEqual(['timeout', 'output-limit']);
    expect([shown(within), shown(beyond)]).toEqual(Array(2).fill('é'.repeat(512)));
  });

  test('keeps the output before an endless loop', async () => {
    const result = await run('print("start")\nwhile True: pass\n', {limits: {seconds: 0.5, wallSeconds: 1.5}});
    expect([shown(result), result.ending.kind]).toEqual(['start\n', 'timeout']);
  });

  test('gives each case a clean folder and fresh modules', async () => {
    const source = `import math, os, tempfile
print(sorted(os.listdir()), os.listdir(tempfile.gettempdir()), open("data.txt").read(), hasattr(math, "mine"))
math.mine = 1
open("data.txt", "w").write("changed")
tempfile.mkstemp()
os.makedirs("locked/deep"); os.chmod("locked", 0)
`;
    const program = await buildProgram({'main.py': source, 'data.txt': 'own'}, {...options, jobs: 1});
    const runs = await runAll(program, [requestWith(), requestWith()]);
    expect(runs.map(shown)).toEqual(Array(2).fill("['data.txt', 'main.py'] [] own False\n"));
  });

  test('passes arguments as they are, and collects a file that was never closed', async () => {
    const args = ['two words', "it's $HOME", '', '--serve', 'é\nx'];
    const result = await run('import sys, json\nf = open("out.txt", "w")\nf.write(json.dumps(sys.argv[1:]))\n', {
      args,
      collect: ['out.txt', 'none'],
    });
    expect([...result.files].map(([name, text]) => [name, JSON.parse(text)])).toEqual([['out.txt', args]]);
  });
});

test('keeps bytes that are not UTF-8 apart', async () => {
  const result = await runProgram({
    'main.py': 'import sys\nsys.stdout.buffer.write(b"\\xff\\xfe\\xc3\\xa9\\xe2\\x82\\0")\n',
  });
  expect(shown(result)).toBe('\udcff\udcfeé\udce2\udc82\0');
});

test('a program cannot type for itself by printing input marks', async () => {
  const result = await checkProgram(adding, {'main.py': 'print("First: <<2>>\\nSecond: <<3>>\\nSum: 5")\n'});
  expect(result.cases[0]?.status).toBe('wrong');
});

test('a program that erases the tap’s records is still graded', async () => {
  const result = await checkProgram(adding, {'main.py': 'import os\nos.ftruncate(1, 0)\nos._exit(127)\n'});
  expect(result.score).toBe(0);
});
