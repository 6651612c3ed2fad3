import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {Ajv} from 'ajv';
import {expect, test} from 'vitest';
import {parse} from 'yaml';
import {packageRoot} from '../../grader/installation.ts';
import {suiteJsonSchema} from '../../grader/suite/json-schema.ts';
import {bundledSuiteNames, loadSuite} from '../../grader/suite/load.ts';
import {allKeys} from '../../grader/suite/yaml/schema.ts';
import {refusalOf, suiteFrom} from '../support/suite.ts';

const published = readFileSync(join(packageRoot, 'suite.schema.json'), 'utf8');
const validate = new Ajv({allowUnionTypes: true}).compile(JSON.parse(published));
const editorAccepts = (yaml: string) => validate(parse(yaml, {merge: true, maxAliasCount: -1}));

test("the published schema is the loader's own (to update it: npm run schema)", () => {
  expect(published).toBe(suiteJsonSchema());
});

test('the manual mentions every key', () => {
  const manual = ['suite-format', 'rubric']
    .map((page) => readFileSync(join(packageRoot, `docs/${page}.md`), 'utf8'))
    .join();
  expect(allKeys.map(({name}) => name).filter((name) => !new RegExp(`\`${name}[\`:]`).test(manual))).toEqual([]);
});

test.each([
  ['wording: {each: 1}\ncases: [{stdout: a}]', 'Say what wording is worth'],
  ['wording: {points: 1}\ncases: [{name: wording, stdout: a}]', 'has that name'],
  ['wording: {points: 1}\nrubric: [{name: wording, seeds_once: true}]', 'has that name'],
])('the loader refuses %j', (yaml, words) => {
  expect(refusalOf(() => suiteFrom(yaml))).toContain(words);
});

test('it accepts the bundled suites', () => {
  const refused = bundledSuiteNames().filter((name) => !editorAccepts(readFileSync(loadSuite(name).path, 'utf8')));
  expect(refused).toEqual([]);
});

test.each([
  'x-shared: {points: 2}',
  'seed: 123456789012345678901234567890',
  'tolerance: {relative: 0.1}',
  'contains: [3.10, True]',
  'files: {a: 007, b: {from: suite.yaml}}',
  'rubric: [{uses_functions: 2}, {seeds_once: true}]',
])('editor and loader both accept %s', (line) => {
  const yaml = `${line}\ncases: [{name: 1, stdout: 2}]`;
  expect(editorAccepts(yaml)).toBe(true);
  expect(suiteFrom(yaml).cases).toHaveLength(1);
});

test.each([
  'pionts: 2',
  'points: -1',
  'compare: fuzzy',
  'hidden: maybe',
  'seed: 1.5',
  'version: 2',
  'limits: {second: 1}',
  'args: -v',
  'rubric: [{uses_functions: false}]',
])('editor and loader both refuse %s', (line) => {
  const yaml = `${line}\ncases: [{stdout: a}]`;
  expect(editorAccepts(yaml)).toBe(false);
  expect(refusalOf(() => suiteFrom(yaml))).toMatch(/^suite\.yaml:1:\d+: /);
});
