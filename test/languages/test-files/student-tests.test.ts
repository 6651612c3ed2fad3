import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {unzipSync} from 'fflate';
import {expect, test} from 'vitest';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {skipUnless} from '../../support/tools.ts';
import {check, checkIn, needsPytest, textIn, under} from './support.ts';

const right = 'def gauge(percent):\n    # 4100\n    return min(round(percent), 100)\n';
const suite = {
  'suite.yaml': `reference: staff/fuel.py
cases:
  - {student_tests: test_fuel.py, faulty: [staff/rounds-down.py, staff/no-limit.py], points: 4}
`,
  'staff/fuel.py': right,
  'staff/rounds-down.py': right.replace('round(', 'int('),
  'staff/no-limit.py': right.replace('100)', '999)'),
};
const testsOf = (...lines: string[]) =>
  `from fuel import gauge\n${lines.map((line, at) => `def test_${at}(): ${line}\n`).join('')}`;
const [rounds, limits] = ['assert gauge(1.9) == 2', 'assert gauge(150) == 100'];

test.for([
  [testsOf(rounds, limits), 4, /^$/],
  [testsOf(rounds), 2, /^Your tests catch 1 of 2 faulty programs. They miss: no limit.$/],
  [testsOf(rounds, 'assert 0, open("fuel.py").read()'), 0, /^Your test "test_1" fails at line 3 on a correct program/],
  [testsOf('print(open("fuel.py").read())'), 0, /catch 0 of 2/],
  ['def test_(:\n', 0, /^test_fuel.py stops at line 1 with SyntaxError on a correct program/],
  ['import fuel\n', 0, /has no tests/],
] as const)(
  "a student's tests earn a share for each faulty program that they catch: %j",
  async ([source, score, message], context) => {
    await needsPytest(context);
    const {result} = await check(suite, {'lab/test_fuel.py': source, 'lab/fuel.py': 'def gauge(percent): return 0\n'});
    expect(result.cases).toMatchObject([{score, message: expect.stringMatching(message)}]);
    expect(JSON.stringify(result)).not.toContain('4100');
  },
);

test("with no faulty programs, they are the mutants that the staff's own tests catch", async (context) => {
  await needsPytest(context);
  const mutated = {
    'suite.yaml': 'reference: staff\ncases: [{student_tests: test_fuel.py, points: 4}]',
    'staff/fuel.py': 'def gauge(percent):\n    return percent if percent < 100 else 100\n',
    'staff/test_fuel.py': testsOf('assert gauge(2) == 2', limits),
  };
  expect((await check(mutated, {'test_fuel.py': mutated['staff/test_fuel.py']})).result.score).toBe(4);
  const {result} = await check(mutated, {'test_fuel.py': testsOf('assert gauge(2) == 2')});
  expect(result.cases[0]?.message).toMatch(/They miss: a number that is slightly off in gauge\.$/);
});

test('a class is graded on them, a platform gets the programs, and students do not', async (context) => {
  await needsPytest(context);
  const yaml = `${suite['suite.yaml']}  - {name: runs, call: gauge(1), returns: 1}\n`;
  const cwd = folderWith({
    ...under('suite', {...suite, 'suite.yaml': yaml}),
    'class/ada/test_fuel.py': testsOf(rounds),
    'class/ada/fuel.py': 'gauge = lambda x: x\n',
    'class/bo/fuel.py': 'gauge = lambda x: x\n',
  });
  await cuegrade(['grade', 'suite', 'class', '--out', 'out'], {cwd});
  expect(readFileSync(join(cwd, 'out/grades.csv'), 'utf8')).toMatch(/ada.*,3,5.*\n.*bo.*,1,5/s);
  expect(await cuegrade(['audit', 'suite'], {cwd})).toMatchObject({
    exitCode: 0,
    stdout: expect.not.stringContaining('test_fuel.py'),
  });
  await cuegrade(['export', 'student', 'suite', '--out', 'kit'], {cwd});
  expect(textIn(join(cwd, 'kit'))).not.toContain('4100');
  await cuegrade(['export', 'gradescope', 'suite', '--out', 'auto.zip'], {cwd});
  const shipped = folderWith(
    unzipSync(readFileSync(join(cwd, 'auto.zip')), {filter: ({name}) => name.startsWith('suite/')}),
  );
  expect((await checkIn(cwd, join(shipped, 'suite'), 'class/ada')).result.score).toBe(3);
});

test.each([
  ['staff/same.py', /:3:\d+: staff\/same.py is the same as the reference.*Put a fault in it/],
  ['staff/other.js', /:3:\d+: staff\/other.js cannot take the place of fuel.py/],
])('the faulty program %s is refused', async (path, message) => {
  const yaml = suite['suite.yaml'].replace('staff/no-limit.py', path);
  const cwd = folderWith({...suite, 'suite.yaml': yaml, [path]: right});
  expect(await cuegrade(['check', '.', 'staff/fuel.py'], {cwd})).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
});

test('the reference may be a C++ header alone', async (context) => {
  skipUnless(context, existsSync('/usr/include/gtest/gtest.h'), 'GoogleTest is not installed');
  const header = 'template <class T> T add(T a, T b) { return a + b; }\n';
  const {result} = await check(
    {
      'suite.yaml': 'reference: staff\ncases: [{student_tests: t.cpp, faulty: subtracts.h, points: 4}]',
      'staff/sums.h': header,
      'subtracts.h': header.replace('+', '-'),
    },
    {'t.cpp': '#include <gtest/gtest.h>\n#include "sums.h"\nTEST(Sums, adds) { EXPECT_EQ(add(1, 2), 3); }\n'},
  );
  expect(result.score).toBe(4);
});
