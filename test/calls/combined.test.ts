import {expect, test} from 'vitest';
import {openGrader} from '../../grader/grading/grader.ts';
import {feedbackText} from '../../reports/feedback-text.ts';
import {studentPage} from '../../reports/html/submission/page.ts';
import {submissionOf} from '../support/run.ts';
import {suiteFrom} from '../support/suite.ts';
import {needs} from '../support/tools.ts';
import {failuresOf} from './support.ts';

type Tree = Record<string, string>;

async function grade(yaml: string, staff: Tree, files: Tree) {
  const grader = await openGrader(suiteFrom(yaml, staff));
  return grader.grade(submissionOf(files)).finally(() => grader.close());
}

const call = '{call: twice(2), returns: 4}';
const both = `program: sums\ncases: [${call}, {stdout: "42\\n"}]`;
const python = {functions: 'def twice(n):\n    return 2 * n\n', main: 'import sums\nprint(sums.twice(21))\n'};
const c = {
  functions: 'int twice(int n) { return 2 * n; }\n',
  main: '#include <stdio.h>\n#include "sums.h"\nint main(void) { printf("%d\\n", twice(21)); }\n',
};
const java = {
  functions: 'public class Sums { static int twice(int n) { return 2 * n; } }',
  main: 'public class Main { public static void main(String[] a) { System.out.println(Sums.twice(21)); } }',
};
const notebook = (source: string) => JSON.stringify({nbformat: 4, metadata: {}, cells: [{cell_type: 'code', source}]});
const unittest = `import unittest
from sums import twice
class Sums(unittest.TestCase):
    def test_twice(self):
        self.assertEqual(twice(2), 4)
`;

test.for<[string, string, string, Tree, Tree]>([
  ['a Python module and its program', 'python3', both, {}, {'sums.py': python.functions, 'main.py': python.main}],
  [
    'a JavaScript module and its program',
    'node',
    both,
    {},
    {
      'sums.js': 'function twice(n) { return 2 * n; }\nmodule.exports = {twice};',
      'main.js': 'console.log(require("./sums").twice(21));',
    },
  ],
  ['a Java class and its program', 'javac', both, {}, {'Sums.java': java.functions, 'Main.java': java.main}],
  [
    'a C file and its program',
    'gcc',
    both,
    {},
    {'sums.c': c.functions, 'sums.h': 'int twice(int n);', 'main.c': c.main},
  ],
  [
    'a provided Python driver',
    'python3',
    `provide: main.py\n${both}`,
    {'main.py': python.main},
    {'sums.py': python.functions},
  ],
  [
    'a provided C driver that knows nothing of the function',
    'gcc',
    `provide: main.c\n${both}`,
    {'main.c': '#include <stdio.h>\nint main(void) { puts("42"); }\n'},
    {'sums.c': c.functions},
  ],
  [
    'a provided Java driver',
    'javac',
    `provide: Main.java\n${both}`,
    {'Main.java': java.main},
    {'Sums.java': java.functions},
  ],
  [
    'an old copy of the module',
    'python3',
    `program: sums\ncases: [${call}]`,
    {},
    {'sums.py': python.functions, 'old/sums.py': python.functions.replace('2', '3'), 'main.py': python.main},
  ],
  [
    'a notebook among other files',
    'python3',
    `cases: [${call}]`,
    {},
    {'lab.ipynb': notebook(python.functions), 'hello.py': 'print("hello")\n'},
  ],
  [
    'a notebook under a test file',
    'python3',
    `program: sums\ncases: [${call}, {tests: test_sums.py}]`,
    {'test_sums.py': unittest},
    {'Lab 1.ipynb': notebook(python.functions)},
  ],
  [
    'a notebook beside a helper, under a test file',
    'python3',
    'cases: [{tests: test_sums.py}]',
    {'test_sums.py': `import helper\n${unittest}`},
    {'sums.ipynb': notebook(python.functions), 'helper.py': ''},
  ],
  [
    'parts with a call and a test file',
    'python3',
    'cases: [{program: sums, tests: test_sums.py}, {program: more, call: twice(2), returns: 4}]',
    {'test_sums.py': unittest},
    {'sums.py': python.functions, 'more.py': python.functions},
  ],
  [
    'a call under a memory check',
    'gcc',
    `memory_check: true\n${both}`,
    {},
    {'sums.c': c.functions, 'sums.h': 'int twice(int n);', 'main.c': c.main},
  ],
  [
    "Python's flags in a test file",
    'python3',
    'flags: {python: -O}\ncases: [{tests: test_sums.py}]',
    {'test_sums.py': unittest},
    {'sums.py': 'def twice(n):\n    return 0 if __debug__ else 2 * n\n'},
  ],
  [
    "Node's flags in a test file",
    'node',
    'flags: {javascript: --expose-gc}\ncases: [{tests: sums.test.js}]',
    {'sums.test.js': 'const test = require("node:test");\ntest("collects", () => require("./sums").collect());'},
    {'sums.js': 'exports.collect = () => gc();'},
  ],
  [
    "javac's flags in a test file",
    'javac',
    'flags: {java: --release 8 -parameters -ea -Xlint:all -Werror}\ncases: [{tests: SumsTest.java}]',
    {
      'SumsTest.java': `public class SumsTest { @org.junit.Test public void names() {
        java.util.List raw = new java.util.ArrayList();
        org.junit.Assert.assertEquals("n", Sums.class.getDeclaredMethods()[0].getParameters()[0].getName()); } }`,
    },
    {'Sums.java': java.functions},
  ],
])('right work passes with %s', async ([, tool, yaml, staff, files], context) => {
  needs(context, tool);
  expect(failuresOf(await grade(yaml, staff, files))).toEqual([]);
});

const rubric = 'rubric: [{no_warnings: true}, {forbids_calls: [max]}]';

test('warnings count in a called C file that has a header beside it', async (context) => {
  needs(context, 'gcc');
  const files = {'sums.c': '#include "sums.h"\nint twice(int n) {\n  int spare;\n  return 2 * n;\n}\n', 'sums.h': ''};
  const {rubric: [warnings] = []} = await grade(`${rubric}\ncases: [${call}]`, {}, files);
  expect(warnings).toMatchObject({score: 0, lines: [{file: 'sums.c', line: 3}]});
});

test('the rubric of a test file marks what the student wrote, and not what was provided', async (context) => {
  needs(context, 'python3');
  const yaml =
    'provide: helper.py\nrubric: [{allowed_imports: {python: []}}, {forbids_calls: [max]}]\ncases: [{tests: test_sums.py}]';
  const staff = {'helper.py': 'two = max(1, 2)\n', 'test_sums.py': unittest};
  const result = await grade(yaml, staff, {'sums.py': 'from helper import two\ndef twice(n):\n    return two * n\n'});
  expect(result.rubric?.filter(({score}) => score === 0)).toEqual([]);
  expect(result.score).toBe(3);
});

test('a memory fault in a called C file has its line, with a header beside it', async (context) => {
  needs(context, 'gcc');
  const source =
    '#include "sums.h"\nint twice(int n) {\n  int most = 2147483647;\n  most += n;\n  return most ? 4 : 0;\n}\n';
  const result = await grade(`memory_check: true\ncases: [${call}]`, {}, {'sums.c': source, 'sums.h': ''});
  expect(failuresOf(result)).toEqual([expect.stringContaining('line 4 of sums.c')]);
});

test('a program that does not build costs none of the calls into its module', async () => {
  const files = {
    'sums.js': 'exports.twice = (n) => 2 * n;\nfunction twice(n) { return 2 * n; }',
    'main.js': 'console.log(require("./sums").twice(21);',
  };
  const {cases} = await grade(both, {}, files);
  expect(cases.map(({status}) => status)).toEqual(['passed', 'build-failed']);
});

test('a checker that fails does not have the report say that nothing was run', async () => {
  const result = await grade(
    'checker: check.js\ncases: [{stdin: ""}]',
    {'check.js': 'process.exit(1);'},
    {'a.js': 'console.log(1)'},
  );
  for (const report of [feedbackText(result), studentPage(result)]) expect(report).toContain('No case could be graded');
});
