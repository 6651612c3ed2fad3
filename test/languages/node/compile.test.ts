import {builtinModules} from 'node:module';
import {expect, test} from 'vitest';
import {GraderError} from '../../../grader/errors.ts';
import {compileProgram} from '../../../grader/languages/node/compile/program.ts';
import {typescript as language} from '../../../grader/languages/node/language.ts';
import {submissionOf} from '../../support/run.ts';

const compile = (files: Record<string, string>) => compileProgram(submissionOf(files).files, Object.keys(files)[0]);

test.each([
  [
    'main.js',
    'let a = 1;\nconsole.log(a;\n',
    'main.js:2\nconsole.log(a;\n            ^\nSyntaxError: missing ) after argument list\n',
  ],
  ['main.js', "import fs from 'fs';\nlet = = 1;\n", /^main.js:2\n/],
  ['main.js', 'console.log(await 1);\n\nlet a, a;\n', /^main.js:3\n.*already been declared/s],
  ['main.js', 'function f() {\r\n  await g();\r\n}\r\n', /^main.js:2\n {2}await g\(\);\n.*outside an async function/s],
  ['main.ts', 'type A = 1;\nlet a: A = ;\n', 'main.ts:2\nlet a: A = ;\n           ^\nSyntaxError: Unexpected token\n'],
  [
    'main.ts',
    'const a: number = 1;\nconst a: string = "";\n',
    /^main.ts:2\nconst a: string = "";\nSyntaxError: .*already/,
  ],
])('a syntax error in %s is shown at its place: %j', async (path, source, output) => {
  const expected = typeof output === 'string' ? output : expect.stringMatching(output);
  expect(await compile({[path]: source})).toMatchObject({kind: 'build-failed', output: expected});
});

test('a syntax error in a helper fails the build, and one in an unused file does not', async () => {
  const files = {'main.js': "require('./used');", 'unused.js': '('};
  expect(await compile({...files, 'used.js': '\n)'})).toMatchObject({message: 'used.js has a syntax error on line 2.'});
  expect(await compile({...files, 'used.js': ''})).toMatchObject({entry: 'main.js'});
});

test.each(["const prompt = require('prompt-sync')();", "import ask from 'prompt-sync/index.js'; ask();"])(
  'a package that is not there is named: %s',
  async (source) => {
    expect(await compile({'main.ts': source})).toMatchObject({
      kind: 'build-failed',
      message: expect.stringMatching(/^The package "prompt-sync" is not available. Check its spelling/),
    });
  },
);

test.each([
  ['a namespace', '\nexport namespace A.B {\n  console.log(1);\n}'],
  ['a decorator', 'class A {\n  @logged f() {}\n}'],
])("%s is the grader's limit, and is never dropped or failed", async (feature, source) => {
  const refusal = compile({'main.ts': source});
  await expect(refusal).rejects.toThrow(GraderError);
  await expect(refusal).rejects.toThrow(`Line 2 of main.ts has ${feature}`);
});

test('nesting too deep to parse is a failed build', async () => {
  expect(await compile({'main.js': `a = ${'['.repeat(100_000)}`})).toMatchObject({kind: 'build-failed'});
});

test('a helper is told from a program, and found from it', () => {
  expect(language.hasMain('export function f() {\n  g();\n}\n')).toBe(false);
  expect(language.hasMain('module.exports = {f};\n')).toBe(false);
  expect(language.hasMain('export function main() {}\nmain();\n')).toBe(true);
  expect(language.hasMain('exports.f = f;\nif (require.main === module) f();\n')).toBe(true);
  const source = "import {a} from './a.js';\nconst b = require(`../b`);\nimport 'c';";
  expect(language.localImports('src/main.ts', source, ['src/a.ts', 'b.json', 'src/c.ts'])).toEqual([
    'src/a.ts',
    'b.json',
  ]);
});

test('the standard library has each public module of this Node', () => {
  expect(builtinModules.filter((name) => !name.startsWith('_') && !language.syntax.imports.isStandard(name))).toEqual(
    [],
  );
});
