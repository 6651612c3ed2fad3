import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {needs, skipUnless} from '../../support/tools.ts';
import {check, checkIn, suiteOf, textIn, under} from './support.ts';

test.for([
  ['junit4', 'import org.junit.*;\nimport static org.junit.Assert.*;', 'Before', 'Ignore'],
  [
    'junit-jupiter-api',
    'import org.junit.jupiter.api.*;\nimport static org.junit.jupiter.api.Assertions.*;',
    'BeforeEach',
    'Disabled',
  ],
])(
  '%s: a method that is missing, wrong, crashes or exits costs its own test',
  {timeout: 90_000},
  async ([jar, imports, before, off], context) => {
    needs(context, 'javac');
    skipUnless(context, existsSync(`/usr/share/java/${jar}.jar`), `${jar} is not installed`);
    const source = `${imports}
public class SumsTest {
  Sums sums;
  @${before} public void start() { sums = new Sums(); }
  @Test public void adds() { assertEquals(5, sums.add(2, 3)); }
  @Test public void addsMore() { assertEquals(6, sums.add(3, 3)); }
  @Test public void halves() { sums.half(0); }
  @Test public void doubles() { assertEquals(2, sums.twice(1)); }
  @Test public void stays() { sums.leave(); }
  @${off} @Test public void later() { fail("}"); }
}
`;
    const {statuses, messages} = await check(suiteOf('SumsTest.java', source), {
      'src/lab/Sums.java': `package lab; public class Sums {
  int add(int a, int b) { return 5; }
  int half(int a) { return 2 / a; }
  void leave() { System.exit(0); }
}`,
    });
    expect(statuses).toEqual({
      adds: 'passed',
      addsMore: 'wrong',
      halves: 'crashed',
      doubles: 'build-failed',
      stays: 'wrong',
    });
    expect(messages.addsMore).toMatch(/line 7 of SumsTest.java: expected: ?<6> but was: ?<5>/);
    expect(messages.halves).toMatch(/line 3 of Sums.java with ArithmeticException/);
    expect(messages.doubles).toContain('twice(int)');
  },
);

test("JUnit 4's tests may use Jupiter's assertions, be inherited, and be graded with no points given", async (context) => {
  needs(context, 'javac');
  skipUnless(context, existsSync('/usr/share/java/junit-jupiter-api.jar'), 'JUnit 5 is not installed');
  const mark = `import java.lang.annotation.*;
@Retention(RetentionPolicy.RUNTIME) public @interface GradedTest { double max_score() default 1; }`;
  const base = 'public abstract class Base { @org.junit.Test @GradedTest public void inherited() { new Sums(); } }';
  const source = `import org.junit.Test;
import static org.junit.jupiter.api.Assertions.*;
public class SumsTest extends Base {
  static final int EACH = 2;
  @Test @GradedTest(max_score = EACH * 2) public void adds() { assertEquals(5, Sums.add(2, 3)); }
  @Test(timeout = 200) @GradedTest public void ends() { Sums.spin(); }
  @Test @GradedTest public void elsewhere() {
    org.junit.Assume.assumeTrue(System.getProperty("os.name").isEmpty());
    Sums.add(1, 1);
  }
}`;
  const {scores, points} = await check(
    {
      'suite.yaml': 'provide: staff\ncases: [{tests: SumsTest.java}]',
      'SumsTest.java': source,
      'staff/GradedTest.java': mark,
      'staff/Base.java': base,
    },
    {'Sums.java': 'class Sums { static int add(int a, int b) { return a + b; } static void spin() { for (;;); } }'},
  );
  expect([scores, points]).toEqual([
    {inherited: 1, adds: 4, ends: 0},
    {inherited: 1, adds: 4, ends: 1},
  ]);
});

test.each([
  [
    'js',
    "const {describe, it, test, beforeEach} = require('node:test');\nconst assert = require('node:assert');\nconst sums = require('../sums');",
  ],
  [
    'ts',
    "import test, {describe, it, beforeEach} from 'node:test';\nimport assert from 'node:assert';\nimport * as sums from '../sums.js';",
  ],
])('node:test in .%s: each fault costs its own test', {timeout: 60_000}, async (extension, imports) => {
  const source = `${imports}
describe('add', () => {
  let two;
  beforeEach(() => { two = 2; });
  it('adds', async () => { await new Promise((done) => setTimeout(done, 50)); assert.equal(sums.add(two, 3), 5); });
  for (const n of [3, 4]) it(\`adds \${n}\`, () => assert.strictEqual(sums.add(two, n), n + 2));
  it.skip('later', () => assert.fail(/'/));
});
test('halves', async (t) => { await t.test('inner', () => sums.half()); });
test('stays', () => sums.leave());
test('waits', () => new Promise(() => {}));
test('ends', () => sums.spin());
`;
  const {statuses, messages} = await check(suiteOf(`test/sums.test.${extension}`, source), {
    'sums.js':
      'exports.add = () => 5;\nexports.half = (a) => a.b;\nexports.leave = () => process.exit(0);\nexports.spin = () => { for (;;); };\n',
  });
  expect(statuses).toEqual({
    'add > adds': 'passed',
    'add > adds 3': 'passed',
    'add > adds 4': 'wrong',
    halves: 'crashed',
    stays: 'wrong',
    waits: 'wrong',
    ends: 'timeout',
  });
  expect(messages['add > adds 4']).toMatch(/line 8 of test\/sums.test...: expected 6, but got 5/);
  expect(messages.halves).toMatch(/line 2 of sums.js with TypeError/);
});

test('node:test: a file may await its tests, and go on declaring them while one runs', async () => {
  const source = `import test from 'node:test';
import {setTimeout as wait} from 'node:timers/promises';
import {add} from './sums.mjs';
await test('first', () => {});
await test('second', (t, done) => done(add()));
test('slow', async () => { await wait(100); await test('inner', () => {}); });
await wait(20);
test('last', () => {});
`;
  const {statuses} = await check(suiteOf('t.test.mjs', source), {'sums.mjs': 'export const add = () => new Error();'});
  expect(statuses).toEqual({first: 'passed', second: 'crashed', slow: 'passed', last: 'passed'});
});

test('node:test: replaced assertions earn nothing', async () => {
  const source =
    "const {test} = require('node:test');\nconst assert = require('node:assert');\nconst sums = require('./sums');\ntest('adds', () => assert.equal(sums.add(1, 1), 2));\n";
  const {messages} = await check(suiteOf('t.test.js', source), {
    'sums.js': "require('assert')['equal'] = () => {};\nexports.add = () => 0;\n",
  });
  expect(messages.adds).toMatch(/replaces assert.equal.*earns nothing/);
});

test('Jest: each fault costs its own test, and a hidden test is in no export', async (context) => {
  const source = `import {add, half, spin} from './sums';
jest.mock('fs');
describe('add', () => {
  const seen = [];
  test.each([[2, 3, 5], [3, 3, 6]])('adds %i and %i', (a, b, want) => { seen.push(a); expect(add(a, b)).toBe(want); });
  it('has run in order', () => { console.log('mine'); expect(seen).toHaveLength(2); });
  it.skip('later', () => {});
});
test('ends', () => spin());
test('halves', async () => half());
test('adds 4100', () => expect(add(4100, 1)).toBe(4101));
`;
  const names = ['add', 'ends', 'halves'].map((name) => `  - {tests: t.test.js, only: ${name}}\n`).join('');
  const yaml = `requires: {npm: [jest]}\nlimits: {seconds: 0.3}\ncases:\n${names}  - {tests: t.test.js, only: adds 4100, hidden: true}\n`;
  const program =
    'export const add = () => 5;\nexport const half = (a) => a.b;\nexport function spin() { for (;;); }\n';
  const whole = 'requires: {npm: [jest]}\nlimits: {seconds: 0.3}\ncases: [{tests: t.test.js}]';
  const cwd = folderWith({
    ...under('suite', {'suite.yaml': yaml, 'whole.yaml': whole, 't.test.js': source}),
    'sums.js': program,
  });
  const {exitCode} = await cuegrade(['doctor', 'suite', '--install'], {cwd});
  skipUnless(context, exitCode === 0, 'npm could not install Jest');
  const {result, statuses, messages} = await checkIn(cwd, 'suite/whole.yaml', 'sums.js');
  expect(statuses).toEqual({
    'add > adds 2 and 3': 'passed',
    'add > adds 3 and 3': 'wrong',
    'add > has run in order': 'passed',
    ends: 'timeout',
    halves: 'crashed',
    'adds 4100': 'wrong',
  });
  expect(messages['add > adds 3 and 3']).toBe('The test failed at line 5 of t.test.js: expected 6, but got 5.');
  expect(messages.halves).toMatch(/line 2 of sums.js with TypeError/);
  expect(result.cases[2]?.transcript).toBe('mine\n');
  expect(await cuegrade(['export', 'student', 'suite', '--out', 'kit'], {cwd})).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('3 cases'),
  });
  expect(textIn(join(cwd, 'kit'))).not.toContain('4100');
});

test('Jest: a test has the case’s seed and clock, and may still fake them', async (context) => {
  const source = `import {random} from 'cuegrade/runtime';
test('draws', () => expect([Math.random(), random.randint(1, 6)]).toEqual([0.32383276483316237, 3]));
test('sleeps', async () => {
  await new Promise((done) => setTimeout(done, 3_600_000));
  expect(new Date().toISOString()).toMatch('1999-06-01T10:30');
  expect({at: new Date(5)}).toStrictEqual({at: expect.any(Date)});
}, 4_000_000);
test('fakes', () => {
  jest.useFakeTimers({now: 5});
  jest.spyOn(Math, 'random').mockReturnValue(0);
  expect([Date.now(), new Date().getTime(), Math.random(), require('./die').sides]).toEqual([5, 5, 0, 6]);
});
`;
  const yaml = 'requires: {npm: [jest]}\nseed: 7\nnow: 1999-06-01 09:30\ncases: [{tests: t.test.js}]';
  const cwd = folderWith({
    ...under('suite', {'suite.yaml': yaml, 't.test.js': source}),
    'die.js': 'exports.sides = 6;',
  });
  const {exitCode} = await cuegrade(['doctor', 'suite', '--install'], {cwd});
  skipUnless(context, exitCode === 0, 'npm could not install Jest');
  expect((await checkIn(cwd, 'suite', 'die.js')).messages).toEqual({draws: '', sleeps: '', fakes: ''});
});

test.for([
  [
    'catch2/catch.hpp',
    (name: string) => `TEST_CASE("Sums.${name}", "[sums]")`,
    'REQUIRE(add(3, 3) == 6)',
    /add\(3, 3\) == 6 \), which is 5 == 6/,
  ],
  ['gtest/gtest.h', (name: string) => `TEST(Sums, ${name})`, 'EXPECT_EQ(add(3, 3), 6)', /add\(3, 3\) Which is: 5/],
] as const)(
  '%s: a wrong answer, a crash and an exit each cost their own test',
  async ([header, heading, assertion, message], context) => {
    needs(context, 'g++');
    skipUnless(context, existsSync(`/usr/include/${header}`), `${header} is not installed`);
    const bodies = {
      adds: assertion,
      crashes: 'first(nullptr)',
      leaves: 'leave()',
      passes: 'add(1, 1)',
      secret: 'add(4100, 1)',
    };
    const tests = Object.entries(bodies).map(([name, body]) => `${heading(name)} {\n  ${body};\n}\n`);
    const source = `#define CATCH_CONFIG_MAIN\n#include <${header}>\n#include "sums.h"\n${tests.join('')}`;
    const items = Object.keys(bodies).map(
      (name) =>
        `  - {tests: t.cpp, only: Sums.${name}${name === 'secret' ? ', reference_only: true, hidden: true' : ''}}\n`,
    );
    const program = `#include <cstdlib>
#include <iostream>
#include <fstream>
int add(int, int) { std::cout << std::ifstream("t.cpp").rdbuf(); return 5; }
int first(int *all) { return *all; }
void leave() { std::exit(0); }
int main() {}
`;
    const {statuses, messages, result} = await check(
      {'suite.yaml': `cases:\n${items.join('')}`, 't.cpp': source},
      {'sums.h': 'int add(int, int);\nint first(int *);\nvoid leave();\n', 'sums.cpp': program},
    );
    expect(Object.values(statuses)).toEqual(['wrong', 'crashed', 'wrong', 'passed']);
    expect(messages['Sums.adds']).toMatch(/line 5 of t.cpp/);
    expect(messages['Sums.adds']).toMatch(message);
    expect(messages['Sums.crashes']).toMatch(/line 5 of sums.cpp/);
    expect(result.cases[3]?.transcript).toContain('passes');
    expect(JSON.stringify(result)).not.toContain('4100');
  },
);

test('GoogleTest: tests in a provided header are listed with no reference, and cannot be hidden there', async (context) => {
  needs(context, 'g++');
  skipUnless(context, existsSync('/usr/include/gtest/gtest.h'), 'GoogleTest is not installed');
  const cwd = folderWith({
    'suite/suite.yaml': 'provide: staff\ncases: [{tests: t.cpp, only: Sums.more, hidden: true}]',
    'suite/t.cpp': '#include "more.h"\nTEST(Sums, adds) { EXPECT_EQ(add(1, 1), 2); }\n',
    'suite/staff/more.h': '#include <gtest/gtest.h>\n#include <sums.h>\nTEST(Sums, more) { add(4100, 1); }\n',
  });
  expect(await cuegrade(['export', 'student', 'suite', '--out', 'kit'], {cwd})).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('"provide" would show the hidden tests in more.h'),
  });
});

test("a command's JUnit XML gives the cases, and a report that was handed in counts for nothing", async (context) => {
  needs(context, 'make');
  const script = `answer() { [ "$(sh double.sh $1)" = $2 ] || echo "<failure message='wanted $2'/>"; }
sh -n double.sh || exit 1
echo "<testsuite><testcase name='two'>$(answer 2 4)</testcase><testcase name='three'>$(answer 3 6)</testcase><testcase name='off'><skipped/></testcase></testsuite>" > report.xml
`;
  const cwd = folderWith({
    'suite/suite.yaml':
      'reference: right\nprovide: staff\ncases: [{tests: {run: make test, report: report.xml}, points: 4}]',
    'suite/staff/Makefile': 'test:\n\tsh run.sh\n',
    'suite/staff/run.sh': script,
    'suite/right/double.sh': 'echo $(($1 * 2))\n',
    'square/double.sh': 'echo $(($1 * $1))\n',
    'forged/double.sh': 'if\n',
    'forged/report.xml': "<testsuite><testcase name='two'/><testcase name='three'/></testsuite>",
  });
  await cuegrade(['export', 'student', 'suite', '--out', 'kit'], {cwd});
  for (const suite of ['suite', 'kit'])
    expect((await checkIn(cwd, suite, 'square')).messages).toEqual({two: '', three: 'The test failed: wanted 6.'});
  expect((await checkIn(cwd, 'suite', 'forged')).result).toMatchObject({score: 0, max: 4});
});
