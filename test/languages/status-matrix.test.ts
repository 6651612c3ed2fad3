import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {checkProgram} from '../support/run.ts';
import {needs} from '../support/tools.ts';

/** Each of these is both a case's name and the input that makes the fixtures end so. */
const limitsByStatus = {
  passed: '{}',
  format: '{}',
  wrong: '{}',
  'input-exhausted': '{}',
  crashed: '{}',
  timeout: '{seconds: 0.5}',
  'output-limit': '{output_kb: 16}',
  'memory-limit': '{memory_mb: 32, seconds: 10}',
};

const suite = `cases:\n${Object.entries(limitsByStatus)
  .map(
    ([status, limits]) => `- {name: ${status}, limits: ${limits}, transcript: "Mode: <<${status}>>\\nTotal: 12\\n"}\n`,
  )
  .join('')}`;

/** Python has no build, so its syntax error is met on running it. */
const languages = [
  {file: 'misbehave.py', tool: 'python3', badSyntax: 'crashed'},
  {file: 'misbehave.js', tool: undefined, badSyntax: 'build-failed'},
  {file: 'misbehave.ts', tool: undefined, badSyntax: 'build-failed'},
  {file: 'misbehave.c', tool: 'gcc', badSyntax: 'build-failed'},
  {file: 'misbehave.cpp', tool: 'g++', badSyntax: 'build-failed'},
  {file: 'Misbehave.java', tool: 'javac', badSyntax: 'build-failed'},
];

describe.for(languages)('$file', ({file, tool, badSyntax}) => {
  const source = readFileSync(join(import.meta.dirname, 'mistakes', file), 'utf8');
  const tools = tool === undefined ? [] : [tool];

  test('gets each status that a run can end in', async (context) => {
    needs(context, ...tools);
    const {cases} = await checkProgram(suite, {[file]: source});
    expect(cases.map(({name, status}) => [name, status])).toEqual(Object.keys(limitsByStatus).map((s) => [s, s]));
  });

  test(`is ${badSyntax} with a syntax error`, async (context) => {
    needs(context, ...tools);
    const result = await checkProgram('cases: [{name: one, stdout: "1"}]', {[file]: '\n\n) (\n'});
    expect(result).toMatchObject({score: 0, cases: [{status: badSyntax}]});
  });

  test('is missing when it is not handed in', async () => {
    const result = await checkProgram(suite, {[`${file}.pdf`]: '%PDF-1.4'});
    expect(result.score).toBeNull();
    expect(new Set(result.cases.map(({status}) => status))).toEqual(new Set(['missing']));
  });

  // JavaScript and TypeScript run on the grader's own Node.js, which cannot be absent.
  if (tool === undefined) return;

  test('is not-graded, and never a zero, without its toolchain', async () => {
    const folder = folderWith({'suite.yaml': suite, [`work/${file}`]: source});
    const {exitCode, stdout} = await cuegrade(['check', 'suite.yaml', `work/${file}`, '--json', '-'], {
      cwd: folder,
      env: {PATH: folder, HOME: folder},
      extendEnv: false,
    });
    expect(exitCode).toBe(3);
    const result = JSON.parse(stdout as string);
    expect([result.score, result.cases[0].status]).toEqual([null, 'not-graded']);
  });
});
