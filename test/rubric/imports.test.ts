import {expect, test} from 'vitest';
import {applyRule} from './support.ts';

const rule = {kind: 'allowed-imports', modules: {python: ['random']}} as const;

test.each([
  ['a.py', 'from __future__ import annotations\nimport random as r\nfrom random import seed\n"import os"\n# import os'],
  ['a.js', 'const fs = require("fs");\nconst {random} = require("cuegrade/runtime");\nimport("node:readline");'],
  ['a.ts', 'import {input} from "cuegrade/runtime";\nimport type {A} from "zod";\nexport const a = "lodash";'],
  ['a.c', '#include <stdio.h>\n#include <sys/types.h>\n#include "cuegrade_random.h"\n// #include <gmp.h>'],
  ['a.cpp', '#include <iostream>\n#include <bits/stdc++.h>\n#include <math.h>\n#include "cuegrade_random.h"'],
  ['A.java', 'package game;\nimport java.util.*;\nimport static game.A.b;\nclass A { CuegradeRandom r; }'],
])('allows %s: %j', async (file, source) => {
  const result = await applyRule(rule, {[file]: source});
  expect(result.met).toBe(true);
  expect(result.lines).not.toEqual([]);
});

test.each([
  ['a.py', '\nimport random, sys', 'sys'],
  ['a.py', 'def f():\n    from os.path import join', 'os.path'],
  ['a.py', '\n__import__("time")', 'time'],
  ['a.py', '\nimport randomness', 'randomness'],
  ['a.js', '\nconst _ = require("lodash");', 'lodash'],
  ['a.ts', '\nexport * from "lodash";', 'lodash'],
  ['a.ts', '\nimport _ = require("lodash");', 'lodash'],
  ['a.c', '\n#include <gmp.h>', 'gmp.h'],
  ['a.cpp', '\n#include <boost/random.hpp>', 'boost/random.hpp'],
  ['A.java', '\nimport org.junit.Test;\nclass A {}', 'org.junit.Test'],
])('refuses %s: %j', async (file, source, module) => {
  const result = await applyRule(rule, {[file]: source});
  expect(result).toMatchObject({met: false, cited: [2]});
  expect(result.message).toContain(`imports \`${module}\` (line 2)`);
});

test('Python without a list gets its standard library', async () => {
  const open = {kind: 'allowed-imports', modules: {}} as const;
  expect(await applyRule(open, {'a.py': 'import os.path\nimport numpy\n'})).toMatchObject({met: false, cited: [2]});
});

test("Java's list also binds names written in full", async () => {
  const scannerOnly = {kind: 'allowed-imports', modules: {java: ['java.util.Scanner']}} as const;
  const source =
    'import java.util.Scanner;\nclass A { java.util.List<String> a;\nint b = java.util.Arrays.hashCode(c); }';
  expect(await applyRule(scannerOnly, {'A.java': source})).toMatchObject({met: false, cited: [2, 3]});
});

test("the student's own module is allowed and is checked, and another program in the folder is not", async () => {
  const files = {'a.py': 'import moves\n', 'moves.py': 'import random\n', 'other.py': 'import os\n'};
  expect((await applyRule(rule, files)).met).toBe(true);
  const result = await applyRule(rule, {...files, 'moves.py': '\nimport math\n'});
  expect(result).toMatchObject({met: false, lines: [{file: 'moves.py', line: 2}]});
  expect(result.message).toContain('line 2 of moves.py');
});
