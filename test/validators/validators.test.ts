import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {suiteKeys} from '../../grader/class/keys.ts';
import {compareAsKattis} from '../../grader/judge/match/kattis.ts';
import type {Result} from '../../grader/result.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith, writeFiles} from '../support/folder.ts';
import {needs} from '../support/tools.ts';

type Files = Record<string, string | Uint8Array>;

async function check(cwd: string, suite: string, program: string, env = {}): Promise<Result> {
  const {stderr} = await cuegrade(['check', suite, program, '--json', 'result.json'], {cwd, env});
  expect(existsSync(join(cwd, 'result.json')), String(stderr)).toBe(true);
  return JSON.parse(readFileSync(join(cwd, 'result.json'), 'utf8'));
}

const graded = (files: Files, name: string, source: string, env = {}) =>
  check(folderWith({...files, [`s/${name}`]: source}), 'suite', 's', env);
const statuses = ({cases}: Result) => cases.map(({status}) => status);

const checkSum = `import sys
total, words = int(open(sys.argv[1]).read()), sys.stdin.read().split()
if len(words) == 2 and sum(map(int, words)) == total: sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write(f"not {total}, unlike {open(sys.argv[2]).read()}")
sys.exit(43)
`;
const sums = {
  'suite/suite.yaml': `reference: right.py
checker: check.py
cases:
  - {name: ten, stdin: "10\\n", stdout: "3 7\\n"}
  - {name: secret, stdin: "7777\\n", hidden: true, checker: secret/check.py}
`,
  'suite/check.py': checkSum,
  'suite/secret/check.py': `${checkSum}# knows 7777`,
  'suite/right.py': 'print(1, int(input()) - 1)',
};

test('a checker passes any right answer, and explains a wrong one without giving a hidden case away', async () => {
  expect(statuses(await graded(sums, 'a.py', 'print(int(input()) - 2, 2)'))).toEqual(['passed', 'passed']);
  const wrong = await graded(sums, 'a.py', 'print(1, 1)');
  expect(statuses(wrong)).toEqual(['wrong', 'wrong']);
  expect(wrong.findings?.[0]?.message).toContain('The checker rejects the output: not 10, unlike 3 7');
  expect(JSON.stringify(wrong)).not.toContain('7777');
  expect(statuses(await graded(sums, 'a.py', '1 / 0'))).toEqual(['crashed', 'crashed']);
});

test.for([
  ['1 / 0', 'ZeroDivisionError'],
  ['pass', 'exited with code 0'],
])('a checker that runs %s gives no mark', async ([source, reason]) => {
  const result = await graded({...sums, 'suite/check.py': source as string}, 'a.py', 'print(int(input()) - 2, 2)');
  expect(result).toMatchObject({score: null, cases: [{status: 'not-graded'}, {status: 'passed'}]});
  expect(result.cases[0]?.message).toContain(reason);
});

test('editing a checker outdates its cases alone', () => {
  const folder = folderWith(sums);
  const keys = (suite = loadSuite(join(folder, 'suite'))) => suiteKeys(suite, suite.cases).cases;
  const before = keys();
  writeFiles(folder, {'suite/check.py': `${checkSum}\n`});
  expect(keys()[0]).not.toEqual(before[0]);
  expect(keys()[1]).toEqual(before[1]);
});

test("a student export carries its cases' checker and no other, and the author's commands take such cases", async () => {
  const cwd = folderWith(sums);
  expect((await cuegrade(['export', 'student', 'suite', '--out', 'out'], {cwd})).exitCode).toBe(0);
  const shipped = readdirSync(join(cwd, 'out'), {recursive: true, withFileTypes: true}).filter((each) => each.isFile());
  expect(shipped.filter((each) => readFileSync(join(each.parentPath, each.name), 'utf8').includes('knows'))).toEqual(
    [],
  );
  writeFiles(cwd, {'out/mine.py': 'print(int(input()) - 2, 2)'});
  expect(statuses(await check(join(cwd, 'out'), '.', '.'))).toEqual(['passed']);
  expect((await cuegrade(['verify', 'suite'], {cwd})).exitCode).toBe(0);
  expect((await cuegrade(['record', 'suite'], {cwd})).stdout).toContain('2 unchanged');
  expect((await cuegrade(['hunt', 'suite', 'out/mine.py'], {cwd})).stderr).toContain('leaves out cases');
});

const oracle = `import sys
secret = int(open(sys.argv[1]).read())
for _ in range(7):
    guess = sys.stdin.readline().strip()
    if not guess.isdecimal(): break
    print("=" if int(guess) == secret else "+" if int(guess) < secret else "-", flush=True)
    if int(guess) == secret: sys.exit(42)
sys.exit(43)
`;
const gameSuite = 'interactor: oracle.py\ncases: [{stdin: "25"}, {stdin: "99"}]\n';
const game = {'suite/suite.yaml': gameSuite, 'suite/oracle.py': oracle};
const step = "if (c == '=') break; if (c == '+') low = g + 1; else high = g - 1;";
const inC = (flush: string) => `#include <stdio.h>
int main(void) { int low = 1, high = 100; for (;;) { int g = (low + high) / 2; char c;
printf("%d\\n", g); ${flush} if (scanf(" %c", &c) != 1) break; ${step} } return 0; }`;
const inPython = `low, high, c = 1, 100, ""
while c != "=":
    g = (low + high) // 2
    print(g)
    c = input()
    low, high = (g + 1, high) if c == "+" else (low, g - 1)
`;
const inNode = `const lines = require('readline').createInterface({input: process.stdin});
(async () => { let low = 1, high = 100, g = 50; console.log(g);
for await (const c of lines) { ${step} g = (low + high) >> 1; console.log(g); } lines.close(); })();`;
const inJava = `public class A { public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in);
int low = 1, high = 100; for (;;) { int g = (low + high) / 2; System.out.println(g); char c = in.next().charAt(0); ${step} } } }`;
const inShell = `low=1; high=100; while :; do g=$(((low + high) / 2)); echo $g; read c
case $c in +) low=$((g + 1));; -) high=$((g - 1));; *) break;; esac; done`;

test.for([
  ['a.py', inPython, 'python3'],
  ['a.c', inC('fflush(stdout);'), 'gcc'],
  ['a.cpp', inC('fflush(stdout);'), 'g++'],
  ['a.js', inNode, 'node'],
  ['a.ts', inNode, 'node'],
  ['A.java', inJava, 'javac'],
  ['a.sh', inShell, 'sh'],
] as const)('%s plays with an interactor', async ([name, source, tool], context) => {
  needs(context, tool);
  const suite = tool === 'sh' ? `run: sh a.sh\n${gameSuite}` : gameSuite;
  const result = await graded({...game, 'suite/suite.yaml': suite}, name, source);
  expect(result.cases).toMatchObject([{status: 'passed', transcript: '50\n<<->>\n25\n<<=>>\n'}, {status: 'passed'}]);
});

test.for([
  ['a.c', inC(''), 'wrong', 'printed `50` and waited for a reply, but did not flush'],
  ['a.py', 'input()', 'wrong', 'Deadlock'],
  ['a.js', "require('fs').readFileSync(0)", 'wrong', 'Deadlock'],
  ['a.py', 'input("50")', 'wrong', 'has no line break'],
  ['a.py', 'while True:\n  print(1)\n  input()', 'wrong', 'The interactor rejects'],
  ['a.py', 'print(50)\nint(input())', 'crashed', 'line 2'],
  ['a.py', '', 'wrong', 'The interactor rejects'],
] as const)('an interactor names the fault of %s: %s', async ([name, source, status, words], context) => {
  if (name === 'a.c') needs(context, 'gcc');
  const {cases} = await graded(game, name, source || 'pass');
  expect(cases[0]).toMatchObject({status, message: expect.stringContaining(words)});
});

test('an interactor that does not flush is no fault of the student', async () => {
  const result = await graded({...game, 'suite/oracle.py': oracle.replace(', flush=True', '')}, 'a.py', inPython);
  expect(result.cases[0]).toMatchObject({status: 'not-graded', message: expect.stringContaining('without flushing')});
});

test('an interactor works, and a deadlock is named, with no sandbox and no /proc', async () => {
  const files = {
    ...game,
    'suite/suite.yaml': 'interactor: oracle.py\nlimits: {wall_seconds: 2}\ncases: [{stdin: "9"}]',
  };
  expect(statuses(await graded(files, 'a.py', inPython, {CUEGRADE_PORTABLE: '1'}))).toEqual(['passed']);
  expect((await graded(files, 'a.py', 'input()', {CUEGRADE_PORTABLE: '1'})).cases[0]?.message).toContain('Deadlock');
});

test('a legacy Kattis package runs its C++ validator optimised, with its header and flags', async (context) => {
  needs(context, 'g++');
  const problem = {
    'suite/problem.yaml': 'validation: custom\nvalidator_flags: 5',
    'suite/data/sample/1.in': '',
    'suite/data/sample/1.ans': '',
    'suite/data/secret/testdata.yaml': 'output_validator_flags: 6',
    'suite/data/secret/1.in': '',
    'suite/data/secret/1.ans': '',
    'suite/output_validators/last/codes.h':
      '#include <cstdio>\n#include <cstdlib>\nenum {YES = 42 * __OPTIMIZE__, NO};',
    'suite/output_validators/last/last.cc':
      '#include "codes.h"\nint main(int n, char **a) { int x = 0; scanf("%d", &x); return x == atoi(a[n - 1]) ? YES : NO; }',
  };
  expect(statuses(await graded(problem, 'a.py', 'print(5)'))).toEqual(['passed', 'wrong']);
});

test('a 2023-07 Kattis package runs its interactive validator', async () => {
  const problem = {
    'suite/problem.yaml': 'problem_format_version: 2023-07-draft\ntype: [pass-fail, interactive]',
    'suite/data/sample/1.interaction': '>50\n<=\n',
    'suite/data/secret/1.in': '31',
    'suite/output_validator/oracle.py': oracle,
  };
  expect(statuses(await graded(problem, 'a.py', inPython))).toEqual(['passed']);
});

const near = {absolute: 0, relative: 0.01};
test.for([
  ['Yes 1\n', ' yES\n\n1', 'kattis', undefined, true],
  ['yes', 'yes.', 'kattis', undefined, false],
  ['é', 'É', 'kattis', undefined, false],
  ['a b', 'a\u00a0b', 'kattis', undefined, false],
  ['1.0', '1', 'kattis', undefined, false],
  ['100', '1.005e2', 'kattis', near, true],
  ['16', '0x1p4', 'kattis', near, true],
  ['100', '102', 'kattis', near, false],
  ['x=1.0', 'x=1.00', 'kattis', near, false],
  ['0', '', 'kattis', near, false],
  ['Yes', 'yes', 'kattis-case', undefined, false],
  ['Yes\n', 'yes\n', 'kattis-space', undefined, true],
  ['Yes\n', 'Yes', 'kattis-space', undefined, false],
] as const)('Kattis compares %j with %j under %s', ([expected, actual, mode, tolerance, isSame]) => {
  expect(compareAsKattis(expected, actual, mode, tolerance) === undefined).toBe(isSame);
});

test('stderr, a failing exit code and a binary file are checked, also in an export', async () => {
  const files = {
    'suite/suite.yaml': `cases:
  - {name: error, stderr: "No such file\\n", exit_code: nonzero}
  - {name: bytes, output_files: {a.bin: {from: a.bin}, b.txt: {from: b.txt}}}
`,
    'suite/a.bin': new Uint8Array([0xef, 0xbb, 0xbf, 0, 0xff, 13, 10]),
    'suite/b.txt': 'b\n',
  };
  const writes = (hex: string) =>
    `open("a.bin", "wb").write(bytes.fromhex("${hex}")); open("b.txt", "w").write("b\\n")\n`;
  const cwd = folderWith({...files, 'a.py': `${writes('efbbbf00ff0d0a')}raise SystemExit("No such file")`});
  await cuegrade(['export', 'student', 'suite', '--out', 'out'], {cwd});
  expect(statuses(await check(cwd, 'out', 'a.py'))).toEqual(['passed', 'passed']);
  const {cases, findings} = await graded(files, 'a.py', `${writes('efbbbf00fe0d0a')}print("No such file")`);
  expect(cases[0]?.message).toContain('an exit code other than 0');
  expect(cases[1]?.message).toContain('byte offset 4, counting from 0: it should be 0xff, but it is 0xfe');
  expect(JSON.stringify(findings)).toContain('but it printed that to stdout');
});

test.for([
  ['a.py', 'import datetime\nprint(int(datetime.datetime.now().timestamp()) // 60)', 'python3'],
  ['a.js', 'console.log(Math.floor(new Date().getTime() / 60000))', 'node'],
  ['a.c', '#include <stdio.h>\n#include <time.h>\nint main(void) { printf("%ld", (long)time(0) / 60); }', 'gcc'],
  [
    'A.java',
    'class A { public static void main(String[] a) { System.out.println(java.time.Instant.now().getEpochSecond() / 60); } }',
    'javac',
  ],
] as const)('now starts the clock of %s', async ([name, source, tool], context) => {
  needs(context, tool);
  const suite = 'cases: [{now: 1970-01-02 01:00, stdout: 1500}, {now: "1970-01-01T01:00+01:00", stdout: 0}]';
  expect(statuses(await graded({'suite/suite.yaml': suite}, name, source))).toEqual(['passed', 'passed']);
});

test.for([
  ['checker: absent.py', 'There is no file'],
  ['checker: notes.txt', 'Give it a #! line'],
  ['checker: {args: [a]}', 'Name its file or folder'],
  ['checker: c.py, interactor: c.py', 'cannot have both'],
  ['checker: c.py, input: [a]', 'Use "stdin"'],
  ['interactor: c.py, now: 2026-01-01', 'does not work with an interactor'],
  ['now: 2026-02-30', 'Give a real time'],
  ['exit_code: failure', 'or nonzero'],
  ['output_files: {a: {from: absent}}', 'There is no file'],
])('%s is refused with its line and fix', ([keys, fix]) => {
  const folder = folderWith({'suite.yaml': `cases:\n  - {${keys}}\n`, 'c.py': '', 'notes.txt': 'a'});
  expect(() => loadSuite(folder)).toThrow(new RegExp(`suite.yaml:2:.*${fix}`));
});
