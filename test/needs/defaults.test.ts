import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {differsByRounding} from '../../grader/judge/calls/rounding.ts';
import {holdsText} from '../../grader/judge/checks/find-text.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {folderWith} from '../support/folder.ts';
import {checkProgram} from '../support/run.ts';
import {needs, skipUnless} from '../support/tools.ts';

const statusesOf = async (...args: Parameters<typeof checkProgram>) =>
  (await checkProgram(...args)).cases.map(({status}) => status);

test.for<[string, string, boolean]>([
  ['0.3', '0.30000000000000004', true],
  ['3', '2.9999999999999996', true],
  ['0', '1.2246467991473532e-16', true],
  ['5.551115123125783e-17', '0.0', true],
  ['6.022e23', '6.021999999999999e+23', true],
  ['12586269025', '12586269025.00002', true],
  ['12586269025', '12586269026.0', false],
  ['12345678.91', '12345678.92', false],
  ['0.3333333333333333', '0.333333', false],
  ['1.6e-19', '0.0', false],
  ['9007199254740993', '9007199254740992', false],
  ['inf', '1e308', false],
  ['1.0', 'nan', false],
])('%s and %s differ by rounding alone: %s', ([wanted, got, isSame]) => {
  expect(differsByRounding(wanted, got)).toBe(isSame);
});

test('rounding error fails no call, at any depth, unless the tolerance is 0', async () => {
  const cases = [
    '{call: "f()", returns: 0.3}',
    `{call: "[{'a': (f(), 1)}, {f()}]", returns: [{'a': (0.3, 1)}, {0.3}]}`,
    '{call: "f()", returns: 0.3, tolerance: 0}',
  ];
  const suite = `cases:\n${cases.map((each) => `  - ${each}\n`).join('')}`;
  expect(await statusesOf(suite, {'a.py': 'def f(): return 0.1 + 0.2'})).toEqual(['passed', 'passed', 'wrong']);
});

test.for([
  [
    'gcc',
    'a.c',
    'float f(void) { float x = 0; for (int i = 0; i < 7; i++) x += 0.1f; return x; }\ndouble g(void) { return 0.7000001; }',
  ],
  ['javac', 'A.java', 'class A { static float f() { return 0.1f + 0.6f; } static double g() { return 0.7000001; } }'],
])('a float is held to its own precision, with %s', async ([tool, file, source], context) => {
  needs(context, tool);
  const suite = 'cases: [{call: f(), returns: 0.7}, {call: g(), returns: 0.7}]';
  expect(await statusesOf(suite, {[file]: source})).toEqual(['passed', 'wrong']);
});

test.for<[string, string[], string[]]>([
  [
    '7',
    ['7', 'It is 7.', '7.00', '07', '3-7', '[6,7,8]', 'x7', '17 and 7'],
    ['-17', '-7', '70', '7.5', '0.7', '7e5', '7,000'],
  ],
  ['-7', ['x = -7'], ['-70', '-7.1']],
  ['2.5', ['2.50', '$2.5'], ['12.5', '2.55', '-2.5']],
  ['Total: 10', ['Total: 10 items', 'Total: 10.0'], ['Total: 100', 'Total: 10.01']],
  ['200', ['100,200,300'], ['1,200']],
  ['0', ['0', '0.0'], ['10', '0.5', '1.0']],
  ['ell', ['Hello'], []],
])('%j is found only where no number is cut', ([text, within, notWithin]) => {
  expect([...within, ...notWithin].filter((output) => holdsText(output, text))).toEqual(within);
});

test('contains and forbids both match whole numbers', async () => {
  const suite = 'cases: [{contains: "7"}, {forbids: "7"}]';
  expect(await statusesOf(suite, {'a.py': 'print(-17)'})).toEqual(['wrong', 'passed']);
});

test('a case that is slow is not cut short after others have run out of time', async () => {
  const source = 'import time\ndef spin(seconds):\n    while time.process_time() < seconds: pass\n    return 1';
  const cases = [9, 8, 0.4].map((seconds) => `{call: spin(${seconds}), returns: 1}`);
  const statuses = await statusesOf(`limits: {seconds: 0.8}\ncases: [${cases}]`, {'m.py': source}, {jobs: 1});
  expect(statuses).toEqual(['timeout', 'timeout', 'passed']);
});

test('every way of asking Java for the date follows the case’s clock, and ThreadLocalRandom its seed', async (context) => {
  needs(context, 'javac');
  const years = [
    'new Date().getYear() + 1900',
    'new GregorianCalendar().get(Calendar.YEAR)',
    'Calendar.getInstance(TimeZone.getTimeZone("UTC")).get(Calendar.YEAR)',
    'LocalDate.now(ZoneId.of("UTC")).getYear()',
    'YearMonth.now().getYear()',
    'OffsetDateTime.now(Clock.systemUTC()).getYear()',
    'new Date(new Date().getTime()).getYear() + 1900',
  ];
  const body = [...years, 'new Date(0).getYear()', 'java.util.concurrent.ThreadLocalRandom.current().nextInt(1000)']
    .map((each) => `System.out.println(${each});`)
    .join('\n');
  const source = `import java.time.*; import java.util.*;\nclass A { public static void main(String[] a) { ${body} } }`;
  const suite = `cases: [{now: 1999-06-01 09:30, seed: 1, stdout: "${'1999\\n'.repeat(years.length)}70\\n985\\n"}]`;
  expect(await statusesOf(suite, {'A.java': source})).toEqual(['passed']);
});

test('a JUnit test has the case’s seed and clock', async (context) => {
  needs(context, 'javac');
  skipUnless(context, existsSync('/usr/share/java/junit4.jar'), 'JUnit 4 is not installed');
  const checks = 'org.junit.Assert.assertEquals("985 99", Die.roll() + " " + new java.util.Date().getYear());';
  const folder = folderWith({
    'DieTest.java': `public class DieTest { @org.junit.Test public void rolls() { ${checks} } }`,
  });
  const die = 'class Die { static int roll() { return new java.util.Random().nextInt(1000); } }';
  const suite = `seed: 1\nnow: 1999-06-01 09:30\ncases: [{tests: ${join(folder, 'DieTest.java')}}]`;
  expect(await statusesOf(suite, {'Die.java': die})).toEqual(['passed']);
});

test('files takes a folder, by itself or under a name, but never the suite’s own', () => {
  const namesFor = (files: string) => {
    const folder = folderWith({
      'suite.yaml': `files: ${files}\ncases: [{stdout: ""}]`,
      'data/a.csv': '1',
      'data/more/b.csv': '2',
    });
    return [...(loadSuite(folder).cases[0]?.files.keys() ?? [])];
  };
  expect(namesFor('data/')).toEqual(['a.csv', 'more/b.csv']);
  expect(namesFor('{in: {from: data}, c.txt: "3"}')).toEqual(['in/a.csv', 'in/more/b.csv', 'c.txt']);
  expect(() => namesFor('{in: {from: .}}')).toThrow('This would give the suite itself to every submission');
});

test('a Kattis package has the memory and the optimisation of problemtools', () => {
  const suite = loadSuite(
    folderWith({'problem.yaml': 'name: Sum\n', 'data/sample/1.in': '1\n', 'data/sample/1.ans': '1\n'}),
  );
  expect([suite.cases[0]?.limits.memoryMb, suite.flags]).toEqual([1024, {c: ['-O2'], cpp: ['-O2']}]);
});

test('an interactor that crashes fails a silent program, or any once it is known to work, and shows no source', async () => {
  const oracle = 'import sys\nsecret_guess = int(input())\nprint("ok", flush=True)\nsys.exit(42)\n';
  const folder = folderWith({'oracle.py': oracle, 'right.py': 'print(1, flush=True)\ninput()'});
  const suite = `cases: [{stdin: "7\\n", interactor: ${join(folder, 'oracle.py')}}]`;
  const results = [
    await checkProgram(suite, {'a.py': 'pass'}),
    await checkProgram(suite, {'a.py': 'print("one", flush=True)'}),
    await checkProgram(`reference: ${join(folder, 'right.py')}\n${suite}`, {'a.py': 'print("one", flush=True)'}),
  ];
  expect(results.map(({cases}) => cases[0]?.status)).toEqual(['wrong', 'not-graded', 'wrong']);
  expect(JSON.stringify(results)).not.toContain('secret_guess');
});

test('section_comments finds the one bare function among thousands', async () => {
  const functions = Array.from(
    {length: 5000},
    (_, n) => `${n === 4000 ? '' : '# it'}\ndef f${n}():\n x=1\n return x\n`,
  );
  const {rubric} = await checkProgram('rubric: [{section_comments: true}]\ncases: [{stdout: ""}]', {
    'a.py': `# Lab\n\n${functions.join('')}`,
  });
  expect(rubric?.[0]?.message).toBe('Add comments that say what happens in `f4000` (line 16004).');
});
