import {join} from 'node:path';
import {expect, test} from 'vitest';
import {folderWith} from '../support/folder.ts';
import {checkProgram} from '../support/run.ts';
import {needs} from '../support/tools.ts';

const suite = 'memory_check: true\nlimits: {memory_mb: 32}\ncases: [{transcript: "n? <<3>>\\n"}]';
const head = '#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n';
/** The body is on line 6. */
const program = (body: string, top = '') =>
  `${head}${top}\nint main(void) { int n; printf("n? "); scanf("%d", &n);\n${body}\nreturn 0; }\n`;

test.for([
  ['a.c', 'char *p = malloc(n); p = realloc(p, 9); free(p); fclose(fopen("x", "w")); rand();', ''],
  ['a.cpp', 'std::vector<int> v(n); std::cout << std::flush; exit(0);', '#include <iostream>\n#include <vector>'],
  ['a.cpp', 'std::vector<int> v(n); static std::vector<int> w(n); delete[] new int[n];', '#include <vector>'],
])('passes %s with %s', async ([file, body, top], context) => {
  needs(context, 'gcc', 'g++');
  const {cases} = await checkProgram(suite, {[file]: program(body, top)});
  expect(cases[0]?.status, cases[0]?.message).toBe('passed');
});

test.for([
  ['a.c', 'char *p = malloc(n); p[0] = 1;', 'leaked memory (3 bytes in 1 block)'],
  ['a.c', 'static char *kept; kept = strdup("a");', 'still not freed when it ended'],
  ['a.c', 'char *p = malloc(n); if (p) exit(0);', 'still not freed when it ended'],
  ['a.cpp', 'static int *kept = new int[n];', 'still not freed when it ended'],
  ['a.c', 'fputs("a", fopen("x", "w"));', 'never closed the file'],
  ['a.c', 'char *p = malloc(n); strcpy(p, n ? "abc" : ""); free(p);', 'wrote outside a block of memory'],
  ['a.c', 'int *p = malloc(4); free(p); n = *p;', 'read memory that it had already freed'],
  ['a.c', 'int a[3] = {0}; n = a[n];', 'outside an array'],
  ['a.c', 'n += 2147483647;', 'too large for its type'],
  ['a.c', 'int *p = NULL; *p = n;', 'used a null pointer'],
  ['a.cpp', 'std::vector<int> v(n); v.pop_back(); n = v[2];', 'an element that its container does not have'],
  ['a.cpp', 'new int[n];', 'leaked memory'],
])('fails %s with %s', async ([file, body, words], context) => {
  needs(context, 'gcc', 'g++');
  const result = await checkProgram(suite, {[file]: program(body, file === 'a.c' ? '' : '#include <vector>')});
  expect(result).toMatchObject({
    score: 0,
    findings: [{source: {file, line: 6}, message: expect.stringContaining(words)}],
  });
});

test('what the reference leaves at its end, a student may leave too', async (context) => {
  needs(context, 'gcc');
  const [keeps, opens] = ['static char *kept; kept = malloc(n);', 'fopen("x", "w");'];
  const reference = join(folderWith({'r.c': program(keeps)}), 'r.c');
  const causeFor = async (head: string, body: string) =>
    (await checkProgram(`${head}\n${suite}`, {'a.c': program(body)})).cases[0]?.cause;
  expect(await causeFor(`reference: ${reference}`, keeps)).toBeUndefined();
  expect(await causeFor(`reference: ${reference}`, keeps + opens)).toBe('leaves a file open');
});

test('the case’s limits still hold', async (context) => {
  needs(context, 'gcc');
  const {cases} = await checkProgram(suite, {
    'a.c': program('char *p = malloc(64 << 20); memset(p, 1, 64 << 20); free(p);'),
  });
  expect(cases[0]?.status).toBe('memory-limit');
});

test('is not graded where the sanitizers cannot be linked', async (context) => {
  needs(context, 'gcc');
  const withoutLibrary = 'flags: {c: [-nodefaultlibs, -lc]}\n';
  const {score, cases} = await checkProgram(withoutLibrary + suite, {'a.c': program('')});
  expect([score, cases[0]?.status, cases[0]?.message]).toEqual([
    null,
    'not-graded',
    expect.stringContaining('libasan'),
  ]);
});

test('checks a call, whose result is no leak', async (context) => {
  needs(context, 'gcc');
  const calls = 'memory_check: true\ncases: [{call: "copy(1)", returns: \'"a"\'}, {call: "copy(2)", returns: \'"a"\'}]';
  const source = `${head}char *copy(int n) { char *p = 0; while (n--) p = strdup("a"); return p; }`;
  const {cases} = await checkProgram(calls, {'a.c': source});
  expect(
    cases.map(({status}) => status),
    cases[0]?.message,
  ).toEqual(['passed', 'wrong']);
});

test('asks nothing of a language that looks after memory itself', async () => {
  expect((await checkProgram(suite, {'a.py': 'input("n? ")'})).score).toBe(1);
});
