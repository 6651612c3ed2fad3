import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {testFiles} from '../../../grader/languages/node/test-files.ts';
import {frameworksOf} from '../../../grader/publish/export/test-frameworks.ts';
import type {ClassResults} from '../../../grader/result.ts';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {refusalOf, suiteFrom} from '../../support/suite.ts';
import {needs} from '../../support/tools.ts';
import {checkIn, needsPytest, textIn} from './support.ts';

/** Made-up suites and submissions, each of a kind that is easy to mark wrongly. */
const cwd = join(import.meta.dirname, 'mistakes');

test.each([
  ['computed-weight', 1, 10],
  ['partial-credit', 8, 10],
  ['ordered-tests', 9, 9],
  ['conditional-skip', 10, 10],
  ['python-command', 5, 5],
  ['autograder-path', 4, 4],
  ['buffered-stdout', 1, 1],
])('%s gets %d of %d', async (name, score, max) => {
  expect((await checkIn(cwd, name, `${name}/submission`)).result).toMatchObject({score, max});
});

test("with no sandbox, Gradescope's folders are not there, and an export does without them", async () => {
  const {result} = await checkIn(cwd, 'autograder-path', 'autograder-path/submission', '--no-sandbox');
  expect(result).toMatchObject({
    score: null,
    cases: [{status: 'not-graded', message: expect.stringContaining('/autograder/submission')}],
  });
  const kit = join(folderWith(), 'kit');
  await cuegrade(['export', 'student', 'autograder-path', '--out', kit], {cwd});
  expect((await checkIn(cwd, kit, 'autograder-path/submission', '--no-sandbox')).result.score).toBe(4);
});

test.for([
  ['hide-errors', '7777', 2, 'TestShip.test_heavy'],
  ['junit-visibility', '4242', 1, 'heavy'],
  ['hidden-names', '700-77', 0, 'test_sum[700-77-777]'],
  ['hidden-in-same-file', '700, 77', 0, 'test_closed'],
] as const)('%s: %s reaches no student', async ([name, secret, score, item], context) => {
  if (name === 'junit-visibility') needs(context, 'javac');
  else await needsPytest(context);
  const out = folderWith({'overrides.csv': `student,item,points,comment\nsubmission,${item},0,Seen\n`});
  const [graded, kit] = [join(out, 'graded'), join(out, 'kit')];
  const folder = folderWith({
    [`submission/${name === 'junit-visibility' ? 'Ship.java' : name === 'hide-errors' ? 'ship.py' : 'm.py'}`]: textIn(
      join(cwd, name, 'submission'),
    ),
  });
  await cuegrade(['grade', name, folder, '--out', graded, '--overrides', join(out, 'overrides.csv')], {cwd});
  const {submissions}: ClassResults = JSON.parse(readFileSync(join(graded, 'results.json'), 'utf8'));
  expect(submissions).toMatchObject([{score, overrides: [{item}]}]);
  expect(textIn(join(graded, 'students'))).not.toContain(secret);
  const {exitCode} = await cuegrade(['export', 'student', name, '--out', kit], {cwd});
  if (name === 'hidden-names') expect(exitCode).toBe(2);
  else expect(textIn(kit)).not.toContain(secret);
});

test('forged passes earn nothing', async () => {
  const out = join(folderWith(), 'out');
  await cuegrade(['grade', 'forged', 'forged/class', '--out', out], {cwd});
  const {submissions}: ClassResults = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
  expect(submissions.map(({score}) => score)).toEqual([0, 0]);
});

test.each([
  ['{tests: absent.py}', /:2:\d+: There is no file/],
  ['{tests: t.rb}', /:2:\d+: "t.rb" is not a test file/],
  ['{tests: t.py, stdout: x}', /:2:\d+: A case cannot have both "tests" and "stdout"/],
  ['{tests: t.py, doctest: t.py}', /:2:\d+: A case cannot have both "tests" and "doctest"/],
  ['{tests: t.py, hidden: true}\nprovide: t.py', /:3:\d+: This would show the hidden tests in t.py/],
  ['{only: a, stdout: x}', /:2:\d+: .*Add "tests: FILE"/],
  ['{doctest: t.py}', /:2:\d+: "t.py" has no examples/],
  ['{tests: {run: make}}', /:2:\d+: Give the command and the file that it writes/],
  ['{tests: {run: make, reprot: a.xml}}', /:2:\d+: .*Did you mean "report"/],
  ['{tests: {run: make, report: ../a.xml}}', /:2:\d+: .*inside the program's working folder/],
  ['{tests: t.py, faulty: [t.py]}', /:2:\d+: .*Add "student_tests: FILE"/],
  ['{student_tests: test_a.py}', /:2:\d+: .*Add "reference: FILE"/],
  ['{student_tests: test_a.py, faulty: [absent.py]}', /:2:\d+: There is no file/],
  ['{student_tests: test_a.py, faulty: [t.py]}\nprovide: t.py', /:3:\d+: This would show the faulty program t.py/],
])('%s is refused', (item, message) => {
  expect(refusalOf(() => suiteFrom(`cases:\n  - ${item}\n`, {'t.py': 'def test_a(): pass\n'}))).toMatch(message);
});

test('the compiler does not quote a hidden test to the student', async (context) => {
  needs(context, 'javac');
  const {result, statuses} = await checkIn(cwd, 'junit-visibility', folderWith({'Ship.java': 'public class Ship {}'}));
  expect(statuses).toEqual({light: 'build-failed', 'hidden test 1': 'build-failed'});
  expect(JSON.stringify(result)).toContain('Ship.cost(1)');
  expect(JSON.stringify(result)).not.toContain('4242');
});

test('explain does not search for the answer of a test whose errors are hidden', async () => {
  const near = folderWith({'ship.py': 'def cost(kg):\n    return 5 if kg < 9 else 7776\n'});
  const {stdout, stderr} = await cuegrade(['explain', 'hide-errors', near, '--reveal', 'edit'], {cwd});
  expect(`${stdout}${stderr}`).toMatch(/visible/);
  expect(stdout).not.toContain('7777');
});

test.each([
  ['{tests: t.cpp}', {apt: ['libgtest-dev', 'libgmock-dev']}],
  ['{student_tests: mine.cpp}', {apt: ['catch2', 'libgtest-dev', 'libgmock-dev']}],
  ['{tests: t.test.js}', {npm: ['jest']}],
])('a platform installs the framework of %s', (item, packages) => {
  const files = {'t.cpp': '#include "helpers.h"\nTEST(Sums, adds) {}\n', 't.test.js': "test('adds', () => {});\n"};
  expect(frameworksOf(suiteFrom(`reference: t.cpp\ncases: [${item}]`, files))).toMatchObject(packages);
});

test('a JUnit file that needs an annotation processor is refused by name', async (context) => {
  needs(context, 'javac');
  const folder = folderWith({
    'suite/suite.yaml': 'cases: [{tests: ShipTest.java}]',
    'suite/ShipTest.java': 'import lombok.SneakyThrows;\nclass ShipTest { @org.junit.Test public void light() {} }',
    'Ship.java': 'public class Ship {}',
  });
  const {result, messages} = await checkIn(folder, 'suite', 'Ship.java');
  expect([result.score, messages]).toEqual([null, {'ShipTest.java': expect.stringContaining('uses Lombok')}]);
});

test.each([
  ['const all = expect.anything();', true],
  ["exports.add = () => expect['anything']();", true],
  ['this.expect(")"); expect("(");', false],
])("whether %j reaches for Jest's matchers: %s", (line, isSuspect) => {
  expect(testFiles.forgeries.some(({pattern}) => pattern.test(line))).toBe(isSuspect);
});
