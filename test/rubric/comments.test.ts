import {describe, expect, test} from 'vitest';
import {applyRule} from './support.ts';

describe('header_comment', () => {
  const rule = {kind: 'header-comment'} as const;

  test.each([
    ['a.py', '#!/usr/bin/env python3\n# Reads minds.\nx = 1\n'],
    ['a.py', '\n"""Reads minds."""\ndef f(): pass\n'],
    ['a.py', 'import random\n# Reads minds.\n\ndef f(): pass\n'],
    ['a.py', '####\n# 読心術のゲーム\n####\nx = 1\n'],
    ['a.js', '"use strict";\n// Reads minds.\nlet x;'],
    ['a.ts', '#!/usr/bin/env node\n/** Reads minds. */\nimport a from "a";'],
    ['a.c', '#include <stdio.h>\n/* Reads minds. */\nint main(void) {}'],
    ['a.cpp', '\n// Reads minds.\n#include <iostream>\nint main() {}'],
    ['A.java', 'import java.util.*;\n/** Reads minds. */\nclass A {}'],
  ])('finds it in %s, and the points are provisional: %j', async (file, source) => {
    expect(await applyRule(rule, {[file]: source})).toMatchObject({met: true, cited: [2], provisional: true});
  });

  test.each([
    ['a.py', 'print("# Reads minds.")\n'],
    ['a.py', '#!/usr/bin/env python3\n# -*- coding: utf-8 -*-\n# -----\nx = 1\n'],
    ['a.py', '# print("hello")\nx = 1\n# Too late.\n'],
    ['a.py', 'import random  # for letters\nx = 1\n'],
    ['a.py', 'import random\n\n# Picks a letter.\ndef f(): pass\n'],
    ['a.py', 'def f():\n    """Picks a letter."""\n'],
    ['a.js', 'const url = "http://example.test";'],
    ['a.c', 'char *s = "/* Reads minds. */";'],
  ])('finds none in %s: %j', async (file, source) => {
    expect(await applyRule(rule, {[file]: source})).toMatchObject({met: false, cited: [1], provisional: true});
  });
});

describe('section_comments', () => {
  const rule = {kind: 'section-comments'} as const;
  const work = (count: number) => 'print(1)\n'.repeat(count);
  const braced = '{\nf(1);\nf(2);\n}\n';

  test.each([
    [
      'a.py',
      'def a():\n    """First."""\n    f(1)\n    f(2)\n',
      'def b():\n    f(1)\n    f("# no")\n',
      '# Second.\n@cache\n',
    ],
    ['a.js', `// First.\nfunction a() ${braced}`, `const b = () => ${braced}`, '// Second.\n'],
    ['a.ts', `// First.\nfunction a() ${braced}`, `export function b(): void ${braced}`, '/** Second. */\n'],
    ['a.c', `// First.\nvoid a(void) ${braced}`, `void b(void) ${braced}`, '/* Second. */\n'],
    ['a.cpp', `// First.\nvoid a() ${braced}`, `void b() ${braced}`, '// Second.\ntemplate <class T>\n'],
    ['A.java', `class A {\n// First.\nvoid a() ${braced}`, `void b() ${braced}}`, '// Second.\n@Override\n'],
  ])('in %s each function needs its own', async (file, first, second, comment) => {
    const start = `${file.endsWith('.py') ? '#' : '//'} Header.\n\n${first}`;
    const line = start.split('\n').length;
    expect(await applyRule(rule, {[file]: start + second})).toMatchObject({
      met: false,
      message: `Add comments that say what happens in \`b\` (line ${line}).`,
      cited: [line],
    });
    expect(await applyRule(rule, {[file]: start + comment + second})).toMatchObject({met: true, provisional: true});
  });

  test('constants, one-statement functions and the call of main need none', async () => {
    const main = 'def main():\n    f(1)  # Plays.\n    f(2)\n';
    const guard = 'if __name__ == "__main__":\n    try:\n        main()\n    except EOFError:\n        pass\n';
    const source = `A = 1\nB = 2\nC = 3\nD = 4\ndef f(x):\n    return x\n${main}${guard}`;
    expect((await applyRule(rule, {'a.py': source})).met).toBe(true);
  });

  test('the header does not count twice', async () => {
    expect((await applyRule(rule, {'a.py': `# Header.\n${work(8)}`})).met).toBe(false);
    expect((await applyRule(rule, {'a.py': `# Header.\n${work(1)}`})).met).toBe(false);
  });

  test('one comment does not cover a long script', async () => {
    const start = `# Header.\n\n# Table.\n${work(15)}`;
    expect(await applyRule(rule, {'a.py': start + work(15)})).toMatchObject({met: false, cited: [4]});
    expect((await applyRule(rule, {'a.py': `${start}# Answer.\n${work(15)}`})).met).toBe(true);
  });
});
