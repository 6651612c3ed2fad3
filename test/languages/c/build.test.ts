import {readFileSync} from 'node:fs';
import {beforeEach, expect, test} from 'vitest';
import {builtFile} from '../../../grader/installation.ts';
import {hasMain, localImports} from '../../../grader/languages/c/sources.ts';
import {needs} from '../../support/tools.ts';
import {outcome} from '../builds.ts';

const printing = (value: string, top = '') =>
  `#include <stdio.h>\n${top}\nint main(void) { printf("%d", ${value}); }\n`;

beforeEach((context) => needs(context, 'gcc', 'g++'));

test('helpers build with or without a header, from other folders, or pasted in with #include', async () => {
  const top = '#include "one.h"\n#include "ten.c"\nint hundred(void);';
  const files = {
    'src/-my game é.c': `\uFEFF${printing('one() + ten() + hundred()', top)}`,
    'include/one.h': 'int one(void);',
    'src/one.c': '#include <math.h>\nint one(void) { volatile double x = 1; return sqrt(x); }',
    'src/ten.c': 'int ten(void) { return 10; }',
    '@more.c': 'int hundred(void) { return 100; }',
  };
  expect(await outcome(files)).toBe('111');
});

test('the maths library is linked also where no header names it', async () => {
  const top = 'double sqrt(double);\nvolatile double square = 49;';
  expect(await outcome({'main.c': printing('(int)sqrt(square)', top)})).toBe('7');
});

test("source files share one generator, also through the student's own copy", async () => {
  const include = '#include "cuegrade_random.h"\n';
  const files = {
    'game.c': printing('(cuegrade_randint(1, 6), roll())', `${include}int roll(void);`),
    'dice/dice.c': `${include}int roll(void) { return cuegrade_randint(1, 6); }`,
    'dice/cuegrade_random.h': readFileSync(builtFile('runtime/c/cuegrade_random.h')),
  };
  expect(await outcome(files)).toBe('2');
});

test('a broken draft and a test with its own main do not stop the named program', async () => {
  const files = {'tip.c': printing('1'), 'draft.c': 'not C at all', 'test.c': printing('2')};
  expect(await outcome(files, {program: 'tip'})).toBe('1');
});

test('two mains, with nothing to choose between them, get a clear message', async () => {
  const {message} = (await outcome({'a.c': printing('1'), 'b.c': printing('2')})) as {message: string};
  expect(message).toMatch(/a\.c.*b\.c/);
});

test("a compile error is the compiler's own text, under the student's file name", async () => {
  expect(await outcome({'tip.c': printing('total')})).toMatchObject({
    kind: 'build-failed',
    message: expect.stringMatching(/^tip\.c does not compile: line 3: .*total/),
    output: expect.stringMatching(/^tip\.c:3:\d+: error/m),
  });
});

test.for([
  [printing('helper()', 'int helper(void);'), 'helper is used but never defined'],
  ['int mian(void) { return 0; }', 'no main function'],
])('a link error is explained, without our paths: %#', async ([source = '', message = '']) => {
  const failure = (await outcome({'tip.c': source})) as {message: string; output: string};
  expect(failure.message).toContain(message);
  expect(failure.output).toContain('undefined reference');
  expect(failure.output).not.toMatch(/\/|\.o\b|collect2/);
});

test('C++20 builds too', async () => {
  expect(await outcome({'tip.cpp': printing('three()', 'consteval int three() { return 3; }')})).toBe('3');
});

test('a main in a comment, a string, a call or a declaration is none', () => {
  expect(hasMain('int\nmain (int argc, char *argv[])\n{ }')).toBe(true);
  expect(hasMain('// int main() {\n/* int main() { */ char *s = "main() {"; int main(); void domain() {}')).toBe(false);
});

test('a file needs its headers and their sources', () => {
  const nearby = ['a.c', 'dice.h', 'dice.c', 'old.h', 'other.c'];
  expect(localImports('a.c', '#include "dice.h"\n// #include "old.h"\n', nearby)).toEqual(['dice.h', 'dice.c']);
});
