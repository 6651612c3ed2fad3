import {expect, test} from 'vitest';
import {mutantsOf} from '../../../grader/source/mutants/mutants.ts';
import type {LanguageId} from '../../../grader/suite/model.ts';

async function changed(language: LanguageId, text: string) {
  return (await mutantsOf(language, [{path: 'a', text}])).map((mutant) => mutant.after.trim());
}

test.each([
  ['python', 'def f():\n  if BODY:\n    g("é😀", a + b)', 'a < 5 and not b', 'pass'],
  ['javascript', 'if (BODY)\n  g("é😀", a + b);', 'a < 5 && !b', ';'],
  ['typescript', 'if (BODY)\n  g("é😀", a + b);', 'a < 5 && !b', ';'],
  ['c', 'void f(void) {\nif (BODY)\n  g("é😀", a + b);\n}', 'a < 5 && !b', ';'],
  ['cpp', 'void f() {\nif (BODY)\n  g("é😀", a + b);\n}', 'a < 5 && !b', ';'],
  ['java', 'class A { void f() {\nif (BODY)\n  g("é😀", a + b);\n} }', 'a < 5 && !b', ';'],
] as const)('%s: comparisons, constants, operators and statements', async (language, frame, condition, nothing) => {
  const line = frame.split('\n').find((each) => each.includes('BODY')) as string;
  const swaps = [
    ['<', '<='],
    ['5', '6'],
    ['5', '4'],
    [/and|&&/, language === 'python' ? 'or' : '||'],
    [/not |!/, ''],
  ] as const;
  const conditions = swaps.map(([from, to]) => line.trim().replace('BODY', condition.replace(from, to)));
  const call = `g("é😀", a - b)${language === 'python' ? '' : ';'}`;
  expect((await changed(language, frame.replace('BODY', condition))).sort()).toEqual(
    [...conditions, call, nothing].sort(),
  );
});

test.each([
  ['python', '"""1 + 1"""\n# a < b\nimport os', []],
  ['python', 'if random.random() <= p: ...', ['if random.random() > p: ...']],
  ['python', 'if a not in b.lower(): ...', ['if a in b.lower(): ...', 'if a not in b: ...']],
  ['typescript', 'type A = 1 | true;\nlet a: Array<0> = f("1 < 2");', []],
  ['typescript', 'let a = b-0n;', ['let a = b+0n;', 'let a = b-1n;', 'let a = b-(-1n);']],
  ['c', '#define P 0.75f\nint main(void) { char a[80]; return 0; }', ['#define P 0.76f', '#define P 0.74f']],
  ['java', 'class A { long a = Math.min(0x1F, b); }', ['class A { long a = Math.max(0x1F, b); }']],
] as const)('%s: %j', async (language, source, expected) => {
  expect(await changed(language, source)).toEqual(expected);
});
