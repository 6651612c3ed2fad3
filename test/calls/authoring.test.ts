import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {spell} from '../../grader/languages/calls/spell.ts';
import {checkOf} from '../../grader/suite/checks.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {writeSuiteFolder} from '../../grader/suite/write.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {needs} from '../support/tools.ts';

const load = (text: string) => loadSuite(folderWith({'suite.yaml': text}));

test.for([
  ['5', '5'],
  ['"5"', '"5"'],
  [`'"5"'`, '"5"'],
  ["'it''s\\n'", '"it\'s\\n"'],
  ['hello there', '"hello there"'],
  ['null # nothing', 'None'],
  ["[(1, 'a'), (2,), {1, 2}, {(1, 2): -0.5}, set()]", '[(1, "a"), (2,), {1, 2}, {(1, 2): -0.5}, set()]'],
  ['{a: [b, true]}', '{"a": ["b", True]}'],
  ['\n      - 1\n      - "2"', '[1, "2"]'],
  ['|\n      "two"\n      lines', '"\\"two\\"\\nlines\\n"'],
  ['[1,\n      2]', '[1, 2]'],
])('returns: %s is read, and written back', ([written, meant]) => {
  const suite = load(`cases:\n  - call: f()\n    stdout: |\n      returns: (1)\n    returns: ${written}\n`);
  const [testCase] = suite.cases;
  expect(testCase.checks[0]).toEqual({kind: 'stdout', text: 'returns: (1)\n'});
  expect(spell(checkOf(testCase, 'returns')?.value ?? {kind: 'set', items: []})).toBe(meant);
  const folder = folderWith();
  writeSuiteFolder(suite, folder);
  expect(loadSuite(folder).cases[0].checks).toEqual(testCase.checks);
});

test.for([
  ['{returns: 5}', '"returns" needs a "call"'],
  ['{setup: x = 1, stdout: a}', '"setup" needs a "call"'],
  ['{call: f(), returns: 1, raises: E}', 'both "returns" and "raises"'],
  ['{call: f(), returns: Point(1)}', 'is not a literal'],
  ['{call: f(), returns: none}', 'is not a literal'],
  ['{call: f(), returns: }', 'has no value'],
  ['{call: f(), raises: ValueError(x)}', 'Give the name alone'],
  ['{call: "f(1", returns: 1}', 'brackets'],
  ['{call: f(1, 2), returns: 1}', 'in quotes'],
  ['{call: {pyton: f()}, returns: 1}', 'Did you mean "python"'],
  ['{call: f(), return: 1}', 'Did you mean "returns"'],
])('%s is refused, with its line', ([text, fix]) => {
  expect(() => load(`cases:\n  - ${text}\n`)).toThrow(new RegExp(`suite.yaml:2:\\d+: .*${fix}`));
});

const solution = `def largest(numbers):
    if not numbers:
        raise ValueError("empty")
    return max(numbers)

def grade(score):
    return ("pass", score) if score >= 50 else ("fail", score)

def greet(name):
    print("Hi", name)
`;

test('record fills in calls, and hunt and audit vary their arguments', async () => {
  const calls = ['largest([3, 9, 4])', 'largest([])', 'grade(70)', 'grade(20)', "greet('Ada')"];
  const cwd = folderWith({
    'lab/suite.yaml': `reference: solution.py\ncases:\n${calls.map((call) => `  - call: ${call}\n`).join('')}`,
    'lab/solution.py': solution,
    'student.py': solution.replace('max(numbers)', 'max(0, *numbers)'),
  });
  const run = (...args: string[]) => cuegrade(args, {cwd});
  expect(await run('check', 'lab', 'student.py')).toMatchObject({exitCode: 2});
  expect(await run('record', 'lab')).toMatchObject({exitCode: 0});
  const recorded = readFileSync(join(cwd, 'lab/suite.yaml'), 'utf8');
  expect(recorded.match(/(returns|raises|stdout):.*/g)).toEqual([
    'returns: 9',
    'raises: ValueError',
    'returns: ("pass", 70)',
    'returns: ("fail", 20)',
    'stdout: |',
  ]);
  const hunted = await run('hunt', 'lab', 'student.py', '--games', '300', '--json', '-');
  expect(JSON.parse(String(hunted.stdout))).toMatchObject({found: true, call: 'largest([-1])'});
  expect(await run('hunt', 'lab', 'lab/solution.py', '--games', '60')).toMatchObject({exitCode: 0});
  expect((await run('audit', 'lab', '--fix')).stdout).toContain('call: grade(50)');
});

test.for([
  ['lab.py', 'python3', solution, ['largest([3, 1, 4, 2])', 'grade(7)', "greet('hello world')"]],
  ['lab.c', 'gcc', 'int last(int *a, int n) { return a[n - 1]; }\n', ['last([3, 1, 4, 2])']],
] as const)('init calls the functions of %s', async ([file, tool, source, calls], context) => {
  needs(context, tool);
  const cwd = folderWith({[file]: source, [`empty/${file}`]: '\n'});
  expect(await cuegrade(['init', 'lab', '--reference', file], {cwd})).toMatchObject({exitCode: 0});
  expect(loadSuite(join(cwd, 'lab')).cases.map(({call}) => call)).toEqual(expect.arrayContaining([...calls]));
  const wordingPoints = loadSuite(join(cwd, 'lab')).wording?.points ?? 0;
  const scoreOf = async (path: string) =>
    JSON.parse(String((await cuegrade(['check', 'lab', path, '--json', '-'], {cwd})).stdout)).score;
  expect([await scoreOf(file), await scoreOf('empty')]).toEqual([2 * calls.length + wordingPoints, 0]);
});
