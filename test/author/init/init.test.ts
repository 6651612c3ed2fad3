import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {initSuite} from '../../../grader/author/init/init.ts';
import {checkOf, expectedText} from '../../../grader/suite/checks.ts';
import {loadSuite} from '../../../grader/suite/load.ts';
import {formatTranscript} from '../../../grader/suite/transcript.ts';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {withoutOrigins} from '../../support/suite.ts';

const greet = 'print(f"Hello, {input(\'Name: \')}!")\n';

test('with no option, init writes a suite that a right program passes, and never overwrites it', async () => {
  const cwd = folderWith({'greet.py': greet});
  await cuegrade(['init'], {cwd});
  const written = readFileSync(join(cwd, 'suite.yaml'), 'utf8');
  expect((await cuegrade(['check', '.', 'greet.py'], {cwd})).exitCode).toBe(0);
  const again = await cuegrade(['init', '--reference', 'greet.py'], {cwd});
  expect(again).toMatchObject({exitCode: 2, stderr: expect.stringContaining('never overwrites')});
  expect(readFileSync(join(cwd, 'suite.yaml'), 'utf8')).toBe(written);
});

test('a suite made from a reference tells it from a wrong program, and hands out its data files', async () => {
  const program = 'import random\nprint(int(input("N: ")) * int(open("rate.txt").read()) + random.randint(1, 999))\n';
  const cwd = folderWith({
    'my süite/pay.py': program,
    'my süite/rate.txt': '7',
    'right/pay.py': program,
    'wrong/pay.py': program.replace('*', '+'),
  });
  await cuegrade(['init', '--out=-new/lab 1', '--reference', 'my süite/pay.py'], {cwd});
  const codes = [];
  for (const args of [['record'], ['check', 'right'], ['check', 'wrong']]) {
    codes.push((await cuegrade(args.toSpliced(1, 0, './-new/lab 1'), {cwd})).exitCode);
  }
  expect(codes).toEqual([0, 0, 1]);
  expect(existsSync(join(cwd, '-new/lab 1/draws.json'))).toBe(true);
});

test.each([
  ['print("Hi")', 'Hi\n'],
  ['a, b = input().split()\nprint(a, b)', '<<3 2>>\n3 2\n'],
  ['while input("Again? (y/n) ") != "n": pass', 'Again? (y/n) <<n>>\n'],
  ['while int(input("N: ")): pass\nprint("Bye")', 'N: <<3>>\nN: <<2>>\nN: <<0>>\nBye\n'],
  ['print(input("Guess a letter of the word: ") in "cat")', 'Guess a letter of the word: <<e>>\nFalse\n'],
  ['print(input("Nota (de 40 a 60): "))', 'Nota (de 40 a 60): <<50>>\n50\n'],
  ['print(float(input("Gewicht: ")) * 2)', 'Gewicht: <<3>>\n6.0\n'],
  ['while not input("Edad: ").isdigit(): print("No")', 'Edad: <<3>>\n'],
  ['print(float(input("Raise, as a decimal: ")))', 'Raise, as a decimal: <<0.1>>\n0.1\n'],
  [
    'due = 9\nwhile due > 0:\n  coin = int(input(f"Due {due}\\nCoin: "))\n  due -= coin if coin in (4, 5) else 0',
    'Due 9\nCoin: <<5>>\nDue 4\nCoin: <<4>>\n',
  ],
  ['print(input("Size? S, M, or L ") == "S")', 'Size? S, M, or L <<S>>\nTrue\n'],
  [
    'while (word := input("Do (add, list, quit): ")) != "quit": print(word[0])',
    'Do (add, list, quit): <<add>>\na\nDo (add, list, quit): <<list>>\nl\nDo (add, list, quit): <<quit>>\n',
  ],
  [
    'while int(input("Valor (999 para): ")) != 999: pass',
    'Valor (999 para): <<3>>\nValor (999 para): <<2>>\nValor (999 para): <<999>>\n',
  ],
  ['print(input("Go \'up\' or \'down\'? ") == "up")', "Go 'up' or 'down'? <<up>>\nTrue\n"],
  ['print(float(input("Speed (km/h): ")))', 'Speed (km/h): <<3>>\n3.0\n'],
  [
    'while (key := input("[ 1 ] Hi\\n[ 2 ] Ho\\n[ 3 ] End\\n> ")) != "3": print(key * 2)',
    ['1>>\n11', '2>>\n22', '3>>'].map((end) => `[ 1 ] Hi\n[ 2 ] Ho\n[ 3 ] End\n> <<${end}\n`).join(''),
  ],
])('input is guessed for %j', async (program, transcript) => {
  const out = folderWith({'main.py': program});
  const {suite} = await initSuite({out, reference: join(out, 'main.py')}, {});
  expect(suite.cases.map((each) => formatTranscript(checkOf(each, 'dialog')?.dialog ?? []))).toEqual([transcript]);
});

test.each([
  'print(input("Guess: ") == "melon")',
  'print(len(input("Plate: ")))',
  'print(input("Date (DD/MM): ")[:2])',
  'print(input().upper())',
  'input("Nome: ")\nprint(float(input("Nota 1: ")))',
  'while True:\n  for word in input("Do: ").split(): print("ok" if word == "go" else "Unknown")',
  'input("Code: ")\nraise ValueError',
])('the first case of %j is left to the author', async (program) => {
  const out = folderWith({'main.py': program});
  const {suite, remarks} = await initSuite({out, reference: join(out, 'main.py')}, {});
  expect(suite.cases).toEqual([]);
  expect(remarks.join(' ')).toContain('the first case is yours to add');
});

test('a suite that init left with no case gets its wording with the first one', async () => {
  const cwd = folderWith({'main.py': 'print("Yes" if input("Guess: ") == "melon" else "No")'});
  await cuegrade(['init', '--reference', 'main.py'], {cwd});
  await cuegrade(['record', '.', '--new', 'right'], {cwd, input: 'melon\n'});
  expect(loadSuite(cwd)).toMatchObject({wording: {points: 0.1}, cases: [{name: 'right'}]});
});

test('a suite gets its wording with the first case that prints, though it had one that does not', async () => {
  const cases = 'cases:\n  - {name: no argument, exit_code: 1, input: []}\n  - {name: one, args: [a], input: []}\n';
  const main = 'import sys\nprint(sys.argv[1]) if sys.argv[1:] else sys.exit(1)';
  const cwd = folderWith({'main.py': main, 'suite.yaml': `reference: main.py\n${cases}`});
  await cuegrade(['record', '.', '--yes'], {cwd});
  expect(loadSuite(cwd).wording).toBeDefined();
});

test('the folder that holds a suite’s reference can be checked', async () => {
  const cwd = folderWith({'lab/solution/main.py': greet});
  await cuegrade(['init', 'lab', '--reference', 'lab/solution/main.py'], {cwd});
  expect(loadSuite(join(cwd, 'lab')).name).toBe('lab');
  expect((await cuegrade(['check', 'lab', 'lab/solution'], {cwd})).exitCode).toBe(0);
});

test('a reference that cannot start gives a case that waits for record, not one that expects silence', async () => {
  const out = folderWith({'main.py': 'import sys\nsys.exit("no data file")'});
  const {suite, remarks} = await initSuite({out, reference: join(out, 'main.py')}, {});
  expect(suite.cases[0]).toMatchObject({driver: {kind: 'typed', lines: []}, checks: []});
  expect(remarks.join(' ')).toContain('no data file');
});

test.each([
  ['crashes', 'print(int(sys.argv[1]) * int(sys.argv[2]))'],
  ['prints its usage', 'print(int(sys.argv[1]) * int(sys.argv[2]) if len(sys.argv) == 3 else "Usage: times A B")'],
  ['prints nothing', 'if sys.argv[1:]: print(int(sys.argv[1]) * int(sys.argv[2]))'],
])('a reference that %s without arguments gets a suite that shows how to give them', async (_name, program) => {
  const cwd = folderWith({'main.py': `import sys\n${program}`});
  const {stdout} = await cuegrade(['init', '--reference', 'main.py'], {cwd});
  expect(stdout).toMatch(/takes command-line arguments.*\nTo fill them in: cuegrade record \./);
  const path = join(cwd, 'suite.yaml');
  const uncommented = readFileSync(path, 'utf8').replace(/^ {2}# (?=[- ])/gm, '  ');
  writeFileSync(path, uncommented.replace('first, second', '6, 7'));
  await cuegrade(['record', '.'], {cwd});
  expect(loadSuite(cwd).cases.map(expectedText)).toEqual(['42\n']);
});

test('a reference whose arguments are optional gets its first case without them', async () => {
  const out = folderWith({'main.py': 'import sys\nprint("Hello", *sys.argv[1:])'});
  const {suite} = await initSuite({out, reference: join(out, 'main.py')}, {});
  expect(suite.cases.map(expectedText)).toEqual(['Hello\n']);
});

test('a folder of pairs becomes a suite.yaml with the same cases', async () => {
  const from = folderWith({'data/secret/1.in': '1\n', 'data/secret/1.ans': '2\n', 'data/secret/1.hint': 'Double.'});
  const {suite} = await initSuite({out: join(folderWith(), 'lab.yaml'), from}, {});
  expect(withoutOrigins(loadSuite(suite.path).cases)).toEqual(withoutOrigins(loadSuite(from).cases));
});

test.each([
  [['--reference', 'gone.py'], 'There is no reference at gone.py'],
  [['--reference', 'notes.txt'], 'is not Python'],
  [['--from', 'notes.txt'], 'is not JSON'],
  [['notes.txt'], 'is a file'],
  [['a', '--out', 'b'], 'not both'],
])('init %j is refused, and writes nothing', async (args, advice) => {
  const cwd = folderWith({'notes.txt': 'Notes'});
  expect(await cuegrade(['init', ...args], {cwd})).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(advice),
  });
  expect(existsSync(join(cwd, 'suite.yaml'))).toBe(false);
});
