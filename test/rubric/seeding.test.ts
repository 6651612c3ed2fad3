import {expect, test} from 'vitest';
import {checkProgram} from '../support/run.ts';
import {needs} from '../support/tools.ts';
import {applyRule} from './support.ts';

const suite = 'rubric: [{seeds_once: true}]\ncases: [{name: a, stdin: "", exit_code: 0}]\n';

async function judged(files: Record<string, string>) {
  const [item] = (await checkProgram(suite, files)).rubric ?? [];
  return {met: item.score === item.max, message: item.message, cited: item.lines.map(({line}) => line)};
}

test.each([
  [
    'once, under another name',
    'from random import seed as s, random\ns(1)\nrandom()',
    true,
    [2],
    'Seeds once on line 2',
  ],
  [
    'in one branch of two',
    'import random\nif 1: random.seed(1)\nelse: random.seed(2)\nrandom.random()',
    true,
    [2],
    'once',
  ],
  ['a generator of its own', 'import random\nr = random.Random(1)\nr.random()', true, [2], 'once'],
  [
    'on every turn',
    'import random\ndef turn():\n  random.seed(1)\nturn()\nturn()',
    false,
    [3],
    'second time on line 3',
  ],
  [
    'late',
    'import random\ndef f(): random.seed(1)\nrandom.random()\nf()',
    false,
    [3, 2],
    'before the generator is seeded',
  ],
  ['never', 'import random\nrandom.random()', false, [2], 'with no seed set'],
])('the run shows a program that seeds %s', async (_, source, met, cited, words) => {
  expect(await judged({'a.py': source})).toEqual({met, cited, message: expect.stringContaining(words)});
});

const script = 'import {random} from "cuegrade/runtime";\nSEED\nrandom.random();';
const c = '#include "cuegrade_random.h"\nint main(void) { SEED\ncuegrade_random(); }';
const java = 'class A { public static void main(String[] a) {\nSEED\nCuegradeRandom.random(); } }';
const programs = [
  [
    'a.py',
    'import random\nSEED\nrandom.random()',
    'random.seed(1)',
    'for _ in "ab": random.seed(1); random.random()',
    [],
  ],
  ['a.js', script, 'random.seed(1);', 'for (const _ of "ab") { random.seed(1); random.random(); }', []],
  ['a.ts', script, 'random.seed(1);', 'for (const _ of "ab") { random.seed(1); random.random(); }', []],
  ['a.c', c, 'cuegrade_seed(1);', 'for (int i = 0; i < 2; i++) { cuegrade_seed(1); cuegrade_random(); }', ['gcc']],
  ['a.cpp', c, 'cuegrade_seed(1);', 'for (int i = 0; i < 2; i++) { cuegrade_seed(1); cuegrade_random(); }', ['g++']],
  [
    'A.java',
    java,
    'CuegradeRandom.seed(1);',
    'for (int i : new int[2]) { CuegradeRandom.seed(i); CuegradeRandom.random(); }',
    ['javac'],
  ],
] as const;

test.for(programs)('the run of %s is judged', async ([file, frame, , looped, tools], context) => {
  needs(context, ...tools);
  const result = await judged({[file]: frame.replace('SEED', looped)});
  expect(result).toEqual({met: false, cited: [2], message: expect.stringContaining('second time')});
});

test.each(programs)('with no run, the source of %s is judged', async (file, frame, once, looped) => {
  const messageFor = async (seeding: string) =>
    (await applyRule({kind: 'seeds-once'}, {[file]: frame.replace('SEED', seeding)})).message;
  expect(await messageFor(once)).toContain('Seeds once on line 2');
  expect(await messageFor(looped)).toContain('in a loop on line 2');
  expect(await messageFor(`${once}\n${once}`)).toContain('second time on line 3');
  expect(await messageFor('')).toContain('never seeded');
});
