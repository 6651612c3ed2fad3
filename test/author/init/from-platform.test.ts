import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {pythonPattern, trimmedEquality, trimmedPattern} from '../../../grader/author/init/comparisons.ts';
import {initSuite} from '../../../grader/author/init/init.ts';
import {passes} from '../../../grader/judge/verdict.ts';
import {blockFields, type Fields} from '../../../grader/suite/writing/emit.ts';
import {readYamlSuite} from '../../../grader/suite/yaml/read.ts';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {runOf} from '../../support/judging.ts';

async function convert(file: object, files: Record<string, string> = {}) {
  const out = folderWith({'tests.json': `\ufeff${JSON.stringify(file)}`, ...files});
  const {suite, remarks} = await initSuite({out, from: out}, {});
  return {suite, remarks: remarks.join('\n'), text: readFileSync(suite.path, 'utf8')};
}

function accepts(fields: Fields, text: string) {
  const {suite} = readYamlSuite('suite.yaml', new Map([['suite.yaml', blockFields({cases: [fields]}, 0)]]));
  return suite.cases.every((each) => passes(each, runOf(text)));
}

const output = fc.string({unit: fc.constantFrom('a', '.', ' ', '\n'), maxLength: 5});

test('exact accepts just the output that is equal once trimmed', () => {
  const spaced = fc.tuple(output, fc.constantFrom('', ' ', '\n'), fc.nat(5));
  const property = fc.property(spaced, ([expected, space, at]) => {
    const actual = expected.slice(0, at) + space + expected.slice(at);
    expect(accepts(trimmedEquality(expected), actual)).toBe(actual.trim() === expected.trim());
  });
  fc.assert(property, {seed: 1, numRuns: 500});
});

test("GitHub Classroom's patterns match just what they match in trimmed output", () => {
  const patterns = ['^a$', '^a', 'a$', '^$', 'a\\s', '\\na', '^.+$', 'a.', '[^a]', '[$^]|\\.$', '^a|a $', 'a\\n+a'];
  const property = fc.property(fc.constantFrom(...patterns), output, (pattern, actual) => {
    expect(accepts(trimmedPattern(pattern), actual)).toBe(new RegExp(pattern).test(actual.trim()));
  });
  fc.assert(property, {seed: 1, numRuns: 800});
});

test.each([
  ['^b$', 'a\nb\n', true],
  ['\\Ab', 'a\nb\n', false],
  ['a\\Z', 'a\nb', false],
  ['(?P<x>\\d)(?P=x)', '122', true],
  ['^a{,2}$', 'aa', true],
])("Python's pattern %s on %j gives %s", (pattern, actual, matches) => {
  expect(accepts(pythonPattern(pattern), actual)).toBe(matches);
});

test("GitHub Classroom's tests grade a program as they did there", async () => {
  const run = 'python3 add.py';
  const tests = [
    {name: 'adds', setup: '', run, input: '2\n3\n', output: '5', comparison: 'included', timeout: 1, points: 2},
    {name: 'adds', run, input: '1\r\n1', output: 'Sum: 2', comparison: 'exact', timeout: '0.5', points: 3},
    {name: 'spacing', run, input: '1\n1', output: 'Sum:  2', comparison: 'exact', points: 5},
    {name: 'fails', run: `${run} --fail`, input: '1\n1', output: '^Sum: \\d$', comparison: 'regex', points: 7},
    {name: 'unit tests', setup: 'sudo -H pip3 install pytest', run: 'pytest', points: null},
  ];
  const cwd = folderWith({
    '.github/classroom/autograding.json': JSON.stringify({tests}),
    'add.py': 'import sys\nprint("Sum:", int(input()) + int(input()))\nsys.exit(len(sys.argv) - 1)\n',
  });
  const {stdout} = await cuegrade(['init', 'lab', '--from', '.'], {cwd});
  expect(stdout).toContain('Not converted: "unit tests", because it runs "pytest"');
  const result = JSON.parse(String((await cuegrade(['check', 'lab', 'add.py', '--json', '-'], {cwd})).stdout));
  expect(result).toMatchObject({score: 5, max: 17, cases: [{name: 'adds'}, {name: 'adds (2)'}, {}, {}]});
});

test("Classroom 50's tests keep their files, commands, points and secrecy, and the rest are named", async () => {
  const io = {type: 'io', run: './add', comparison: 'included', expected: '5\n'};
  const tests = [
    {...io, name: 'file', setup: 'gcc add.c -o add', 'input-file': 'in.txt', points: 2, 'failure-details': 'full'},
    {name: 'usage', type: 'run', run: './add -h "a b"', 'exit-code': 2, timeout: 3, colour: 'red'},
    {name: 'unit', type: 'python', run: 'pytest'},
    {...io, name: 'lost', 'expected-file': 'gone.txt'},
    {...io, name: 'flags', comparison: 'regex', expected: '(?x) a b'},
    {...io, name: 'piped', run: './add | sort'},
    {...io, name: 'odd', comparison: 'fuzzy'},
    null,
  ];
  const file = {schema: 'classroom50/tests/v1', defaults: {'failure-details': 'none'}, tests};
  const {suite, remarks, text} = await convert(file, {'in.txt': '2 3\n'});
  expect(suite).toMatchObject({build: 'gcc add.c -o add', run: './add'});
  expect(suite.cases).toMatchObject([
    {
      name: 'file',
      points: 2,
      hidden: false,
      checks: expect.arrayContaining([{kind: 'contains', texts: ['5\n']}]),
      driver: {text: '2 3\n'},
      limits: {seconds: 10},
    },
    {
      name: 'usage',
      points: 0,
      hidden: true,
      checks: [{kind: 'exit-code', code: 2}],
      args: ['-h', 'a b'],
      limits: {seconds: 3},
    },
  ]);
  for (const name of ['unit', 'lost', 'flags', 'piped', 'odd', 'test 8']) {
    expect(remarks).toContain(`Not converted: "${name}"`);
    expect(text).toContain(`# Not converted: "${name}"`);
  }
  expect(remarks).toContain('its key "colour" is unknown');
});

test.each([
  [{tests: [{name: 'unit', type: 'python', run: 'pytest'}]}, 'no test that can be converted'],
  [{schema: 'classroom50/tests/v2', tests: []}, 'Only classroom50/tests/v1'],
  [[], 'no list of "tests"'],
])('%j is refused', async (file, advice) => {
  await expect(convert(file)).rejects.toThrow(advice);
});
