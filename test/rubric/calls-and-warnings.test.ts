import {expect, test} from 'vitest';
import {languageOf} from '../../grader/languages/registry.ts';
import {checkRubric} from '../../grader/rubric/check.ts';
import {checkProgram, submissionOf} from '../support/run.ts';
import {needs} from '../support/tools.ts';

test.for<[string, string, string, boolean]>([
  ['a.py', 'sort', 'xs.sort()', false],
  ['a.py', 'math.sqrt', 'from math import sqrt as root\nroot(2)', false],
  ['a.py', 'math.sqrt', 'import math as m\nf = m.sqrt\nf(2)', false],
  ['a.py', 'math.sqrt', 'from math import *\nsqrt(2)', false],
  ['a.py', 'math.sqrt', 'import cmath\ncmath.sqrt(2)', true],
  ['a.py', 'sum', '# sum(x)\nsum = 0\nprint("sum(x)", sum, checksum(1))', true],
  ['a.py', 'sort', 'def sort(xs):\n    return xs\nsort([])', true],
  ['a.py', 'sort', 'def sort(xs):\n    xs.sort()\nsort([])', false],
  ['a.py', 'sorted', 'order = sorted', false],
  ['a.py', 'sorted', 'def order(x): return next(map(sorted, [x]))', false],
  ['a.py', 'sorted', 'def order(x, sorted=sorted): return [sorted][0](x)', false],
  ['a.py', 'sort', 'getattr(xs, "sort")()', false],
  ['a.py', 'sort', 'for each in map(list.sort, lists): pass', false],
  ['a.py', 'math.sqrt', 'from math import sqrt as root\nmap(root, xs)', false],
  ['a.py', 'math.sqrt', 'from math import sqrt', true],
  ['a.py', 'max', 'def within(x, min, max: int): return min < x < max', true],
  ['a.py', 'max', 'for min, max in ranges: print(max)', true],
  ['a.py', 'max', 'class R:\n    def __init__(self, m): self.max = m\n    def top(self): return self.max', true],
  ['a.py', 'sort', 'frame.groupby("a", sort=False)', true],
  ['a.js', 'Math.max', 'const most = (xs) => Reflect.apply(Math.max, null, xs);', false],
  ['a.js', 'Math.max', 'Math.max.apply(null, xs);', false],
  ['a.js', 'sort', 'Array.prototype.sort.call(xs);', false],
  ['a.js', 'sort', 'xs["sort"]();', false],
  ['a.js', 'max', 'let max = 0; const range = {max}; f(max, range.max);', true],
  ['a.js', 'max', 'const range = {max: 3}; f(range.max);', true],
  ['a.c', 'strcmp', 'void f(void) { qsort(words, 3, 8, strcmp); }', false],
  ['a.c', 'abs', 'struct p { int abs; }; int f(struct p *q, int abs) { return q->abs + abs; }', true],
  ['A.java', 'max', 'class A { int max; int f() { return this.max + max; } }', true],
  ['A.java', 'length', 'class A { int f(int[] a) { return a.length; } }', true],
  ['a.js', 'Math.max', 'const {max: most} = Math;\nmost(1, 2);', false],
  ['a.ts', 'fs.readFileSync', 'import {readFileSync as read} from "node:fs";\nread(0);', false],
  ['a.js', 'sort', 'xs.map(f)?.sort();', false],
  ['A.java', 'Arrays.sort', 'import static java.util.Arrays.sort;\nclass A { void f() { sort(xs); } }', false],
  ['A.java', 'Arrays.sort', 'class A { void f() { Collections.sort(xs); } }', true],
  ['A.java', 'Math.max', 'class A { void f() { s.reduce(Math::max); } }', false],
  ['a.c', 'strlen', '#define LENGTH strlen\nint f(char *s) { return LENGTH(s); }', false],
  ['a.cpp', 'std::sort', 'using namespace std;\nvoid f() { sort(v.begin(), v.end()); }', false],
  ['a.cpp', 'max', 'int f() { return std::max<int>(1, 2); }', false],
])('%s without %s: %j', async ([entry, name, source, isMet]) => {
  const evidence = {...submissionOf({[entry]: source}), entry, language: languageOf(entry), runs: []};
  const [result] = await checkRubric(
    [{name: 'rule', points: 1, rule: {kind: 'forbids-calls', names: [name]}}],
    evidence,
  );
  expect(result?.score, result?.message).toBe(Number(isMet));
});

test.for([
  ['gcc', 'a.c', 'int main(void) {\n@\nreturn 0; }', 'int unused;'],

  ['python3', 'a.py', 'x = 1\n@\n', 'y = x is 1'],
  ['javac', 'A.java', 'class A { public static void main(String[] a) {\n@\n} }', 'new java.util.ArrayList().add(1);'],
])('no_warnings with %s', async ([tool, file, source, slip], context) => {
  needs(context, tool);
  const suite = 'rubric: [{no_warnings: true}]\ncases: [{stdout: ""}]';
  const itemFor = async (line: string) => (await checkProgram(suite, {[file]: source.replace('@', line)})).rubric?.[0];
  expect(await itemFor('')).toMatchObject({score: 1, message: 'Builds with no warnings.'});
  expect(await itemFor(slip)).toMatchObject({score: 0, lines: [{file, line: 2}]});
});

test('a rule against something earns only beside working code, however that is worded', async () => {
  const rubric = 'rubric: [{forbids_calls: [sorted], points: 3}, {no_warnings: true}, {header_comment: true}]';
  const cases = [1, 2, 3].map((n) => `{stdin: "${n}", stdout: "Twice that is ${2 * n}\\n"}`);
  const suite = `${rubric}\nwording: {points: 1}\ncases: [${cases}]`;
  const scoresOf = async (source: string) =>
    (await checkProgram(suite, {'a.py': source})).rubric?.slice(0, 3).map(({score}) => score);
  expect(await scoresOf('# todo\n')).toEqual([0, 0, 1]);
  expect(await scoresOf('I did not get to this one, sorry\n')).toEqual([0, 0, 0]);
  expect(await scoresOf('print("Twice this is", 2 * int(input()))\n')).toEqual([3, 1, 0]);
});
