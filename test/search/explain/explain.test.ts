import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {expect, test} from 'vitest';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {needsSandbox} from '../../support/processes.ts';
import {needs} from '../../support/tools.ts';
import {explained} from './explained.ts';

const sums = `cases:
  - {name: one, stdin: "1\\n", stdout: "Sum: 1\\n"}
  - {name: four, stdin: "4\\n", stdout: "Sum: 10\\n"}
  - {name: none, stdin: "0\\n", stdout: "Sum: 0\\n"}
`;
const loop = 'for (int i = 1; i < n; i++) sum += i;';
const script = (type: string) =>
  `const n${type} = Number(require('fs').readFileSync(0, 'utf8'));\nlet sum = 0;\n${loop.replace('int', 'let')}\nconsole.log('Sum: ' + sum);\n`;
const inC = `#include <stdio.h>\nint main(void) { int n, sum = 0; scanf("%d", &n);\n\t${loop}\n\tprintf("Sum: %d\\n", sum); }`;

test.for([
  ['python3', 'sum.py', 'n = int(input())\ntotal = 0\nfor i in range(1, n):\n\ttotal += i\nprint(f"Sum: {total}")'],
  ['gcc', 'sum.c', inC],
  ['g++', 'sum.cpp', inC],
  ['node', 'sum.js', script('')],
  ['node', 'sum.ts', script(': number')],
  [
    'javac',
    'Sum.java',
    `class Sum { public static void main(String[] args) {\nint n = new java.util.Scanner(System.in).nextInt(), sum = 0;\n${loop}\nSystem.out.println("Sum: " + sum); } }`,
  ],
] as const)(
  'the patch for %s %s applies to the file as it was saved',
  {timeout: 120_000},
  async ([tool, name, source], context) => {
    needs(context, tool, 'patch');
    const saved = `\ufeff${source.replaceAll('\n', '\r\n')}`;
    const {cwd, repair} = await explained(
      {'suite.yaml': sums, [`work/lab 1/${name}`]: saved},
      'work',
      '--reveal',
      'edit',
    );
    expect(repair).toMatchObject({found: true, source: {file: `lab 1/${name}`, line: 3}, fixes: ['one', 'four']});
    await execa('patch', ['-p1'], {cwd: join(cwd, 'work'), input: repair.patch});
    expect(readFileSync(join(cwd, 'work/lab 1', name), 'utf8')).toBe(
      saved.replace('i < n', 'i <= n').replace('(1, n)', '(1, n + 1)'),
    );
  },
);

test('faults are repaired one after another, from one that stops the build', {timeout: 120_000}, async (context) => {
  needs(context, 'gcc');
  const source = inC.replace('&n);', '&n)').replace('Sum: ', 'sum is ');
  const {repair} = await explained({'suite.yaml': sums, 'sum.c': source}, 'sum.c');
  expect(repair.changes.map(({kind, source: {line}}) => `${line} ${kind}`).sort()).toEqual([
    '2 syntax',
    '3 comparison',
    '4 text',
  ]);
  expect(repair.patch).toBeUndefined();
});

test('a change that passes the cases but differs from the reference is not offered', async (context) => {
  needs(context, 'python3');
  const cases = 'cases:\n  - {call: "area(2, 2)", returns: 4}\n  - {call: "area(0, 0)", returns: 0}\n';
  const files = {
    'right/area.py': 'def area(w, h):\n    return w * h\n',
    'area.py': 'def area(w, h):\n    return w - h\n',
  };
  const alone = await explained({...files, 'suite.yaml': cases}, 'area.py', '--reveal', 'edit');
  expect(alone.repair.patch).toContain('+    return w + h');
  const hunted = await explained(
    {...files, 'suite.yaml': `reference: right/area.py\n${cases}`},
    'area.py',
    '--reveal',
    'edit',
  );
  expect(hunted.repair.patch).toContain('+    return w * h');
});

test('an answer is not copied into the program, and the failed search repeats', async (context) => {
  needs(context, 'python3');
  const files = {
    'suite.yaml': 'cases:\n  - {stdin: "Ada\\n", stdout: "Ada has 7351\\n"}\n',
    'has.py': 'input()\nprint("someone has some")\n',
  };
  const [first, second] = await Promise.all(
    ['1', '3'].map((jobs) => explained(files, 'has.py', '--runs', '150', '--jobs', jobs)),
  );
  expect(first).toMatchObject({exitCode: 1, repair: {found: false, fixes: []}});
  expect(first?.repair.guesses.map(({source}) => source.line)).toContain(2);
  expect(second?.repair).toEqual(first?.repair);
});

test('a long search tells how it is getting on, and Ctrl-C leaves nothing behind', async (context) => {
  needs(context, 'python3');
  const source = 'import time\nwhile time.process_time() < 0.02: pass\nprint("Sum:", len(input()) * 977 + 41)\n';
  const [cwd, scratch] = [folderWith({'suite.yaml': sums, 'sum.py': source}), folderWith({})];
  const search = cuegrade(['explain', 'suite.yaml', 'sum.py', '--json', 'repair.json'], {cwd, env: {TMPDIR: scratch}});
  search.stderr?.on('data', (text) => /Tried \d+ change/.test(String(text)) && search.kill('SIGINT'));
  expect((await search).signal).toBe('SIGINT');
  expect([readdirSync(cwd).sort(), readdirSync(scratch)]).toEqual([['suite.yaml', 'sum.py'], []]);
  expect(readFileSync(join(cwd, 'sum.py'), 'utf8')).toBe(source);
});

test('a class gets its repairs through shards, and a student nothing from a hidden case', {
  timeout: 120_000,
}, async (context) => {
  needs(context, 'python3');
  await needsSandbox(context);
  const cwd = folderWith({
    'lab/suite.yaml': `cases:
  - {name: adult, call: "is_adult(30)", returns: True}
  - {name: child, call: "is_adult(5)", returns: False}
  - {name: edge, call: "is_adult(18)", returns: True, hidden: true}
`,
    'class/edge/ages.py': 'def is_adult(age):\n    return age > 18\n',
    'class/prints/ages.py': 'def is_adult(age):\n    print(age >= 18)\n',
    'class/both/ages.py': 'def is_adult(age):\n    print(age > 18)\n',
  });
  const read = (path: string) => readFileSync(join(cwd, path), 'utf8');
  const grade = (...flags: string[]) => cuegrade(['grade', 'lab', 'class', ...flags], {cwd});
  await Promise.all([
    grade('--out', 'plain'),
    ...['1', '2'].map((part) => grade('--explain', '--shard', `${part}/2`, '--out', part)),
  ]);
  await cuegrade(['merge', '1', '2', '--out', 'all'], {cwd});
  expect(read('all/grades.csv')).toBe(read('plain/grades.csv'));
  expect(read('all/index.html')).toMatch(/3 of 3 failing programs repaired.*A comparison.*What is returned/s);
  expect(read('all/instructor/edge.html')).toContain('<ins>+    return age &gt;= 18</ins>');
  expect(read('all/students/edge.html')).not.toContain('Where the fault is');
  expect(read('all/students/prints.html')).toMatch(/ages\.py:2.*Look at what is returned/s);
  expect(read('all/students/prints.html')).not.toContain('<ins>');
  expect(read('all/instructor/both.html')).toContain('2 changes repair it');
  expect(read('all/students/both.html')).toMatch(/One change repairs the visible cases.*Hidden cases were not tried/s);
  const checked = await cuegrade(['check', 'lab', 'class/prints'], {cwd});
  expect(checked.stdout).toMatch(/cuegrade explain lab class\/prints\n$/);
  expect((await cuegrade(['check', 'lab', 'class/edge'], {cwd})).stdout).not.toContain('explain');
});

test('a program that expects synonyms is repaired at its fault, and keeps its menu', async () => {
  const suite = `synonyms: [{double: 1, square: 2}]
cases:
  - {transcript: "Do: <<double>>\\nOf: <<5>>\\n10\\n"}
  - {transcript: "Do: <<square>>\\nOf: <<5>>\\n25\\n"}
  - {transcript: "Do: <<square>>\\nOf: <<3>>\\n9\\n"}
`;
  const source =
    'pick = int(input("Do: "))\nn = int(input("Of: "))\nif pick == 1:\n    print(2 * n)\nelse:\n    print(n + n)\n';
  const {repair} = await explained({'suite.yaml': suite, 'sums.py': source}, 'sums.py');
  expect(repair).toMatchObject({found: true, source: {line: 6}});
  expect(repair.failing).toHaveLength(2);
});
