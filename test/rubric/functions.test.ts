import {describe, expect, test} from 'vitest';
import {applyRule} from './support.ts';

describe('uses_functions', () => {
  const rule = {kind: 'uses-functions', atLeast: 1} as const;

  test.each([
    ['a.py', 'x = "é😀"\ndef show():\n    print(1)\nshow()\n'],
    ['a.py', 'x = 1\nshow = lambda: 1\nprint(list(map(show, [])))\n'],
    ['a.py', 'class A:\n    def show(self): pass\nA().show()\n'],
    ['a.py', 'x = 1\rdef show():\r    print(1)\rshow()\r'],
    ['a.js', '\nconst show = () => 1;\nshow();'],
    ['a.js', 'class A {\n show() {} }\nnew A().show();'],
    ['a.ts', '\nexport function show<T>(a: T): void {}\nshow(1);'],
    ['a.c', 'char *show(void);\nchar *show(void) { return 0; }\nint main(void) { show(); }'],
    ['a.cpp', 'struct A { int &show(); };\nint &A::show() { throw 1; }\nint main() { A().show(); }'],
    ['a.cpp', 'int main() {\nauto show = [] {};\nshow(); }'],
    ['A.java', 'class A {\nstatic void show() {}\npublic static void main(String[] a) { show(); } }'],
  ])('finds the function in %s: %j', async (file, source) => {
    expect(await applyRule(rule, {[file]: source})).toMatchObject({
      met: true,
      message: 'Defines and uses `show` (line 2).',
      lines: [{file, line: 2}],
    });
  });

  test.each([
    ['a.py', 'print("def show(): show()")\n# def show(): show()\n'],
    ['a.py', 'def main():\n    print(1)\nmain()\n'],
    ['a.py', 'def show():\n    show()\nprint("show")  # show()\nshow_all = 1\n'],
    ['a.js', 'const show = () => 1;\n[1].map((x) => x);'],
    ['a.ts', 'declare function show(): void;\nshow();'],
    ['a.c', 'void show(void);\nvoid show(void) {}\nint main(void) {}'],
    ['a.cpp', 'int main() {}'],
    ['A.java', 'class A { public static void main(String[] a) {} }'],
  ])('is not fooled by %s: %j', async (file, source) => {
    const result = await applyRule(rule, {[file]: source});
    expect(result.score).toBe(0);
    expect(result.lines).not.toEqual([]);
  });

  test('counts, and names a function that nothing calls', async () => {
    const {message} = await applyRule({...rule, atLeast: 2}, {'a.py': 'def a(): pass\ndef b(): pass\na()\n'});
    expect(message).toContain('The program uses only `a` (line 1). Nothing calls `b` (line 2).');
  });
});

describe('has_functions', () => {
  const rule = {kind: 'has-functions', names: ['main', 'choose_puzzle']} as const;

  test.each([
    ['a.py', 'def main(): pass\ndef choose_puzzle(): pass\n'],
    ['a.js', 'async function main() {}\nconst choosePuzzle = function () {};'],
    ['a.ts', 'function main() {}\nconst choosePuzzle = (): void => {};'],
    ['a.c', 'int main(void) {}\nconst char **choose_puzzle(void) {}'],
    ['a.cpp', 'int main() {}\ntemplate <class T> T choosePuzzle() {}'],
    ['A.java', 'class A { public static void main(String[] a) {}\nString choosePuzzle() { return ""; } }'],
  ])('accepts %s', async (file, source) => {
    expect(await applyRule(rule, {[file]: source})).toMatchObject({met: true, cited: [1, 2]});
  });

  test('asks for the exact name in Python, which does not use camelCase', async () => {
    expect(await applyRule(rule, {'a.py': 'def main(): pass\ndef choosePuzzle(): pass\n'})).toMatchObject({
      met: false,
      message: 'There is no function named `choose_puzzle`. Should `choosePuzzle` (line 2) be named `choose_puzzle`?',
      cited: [2],
    });
  });

  test('a prototype is no function', async () => {
    expect((await applyRule(rule, {'a.c': 'void choose_puzzle(void);\nint main(void) {}'})).met).toBe(false);
  });
});
