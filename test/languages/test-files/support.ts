import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {expect, type TestContext} from 'vitest';
import type {Result} from '../../../grader/result.ts';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {skipUnless} from '../../support/tools.ts';

export type Texts = Record<string, string>;

export const under = (folder: string, files: Texts) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

export async function checkIn(cwd: string, ...args: string[]) {
  const {stdout, stderr} = await cuegrade(['check', ...args, '--json', '-'], {cwd});
  expect(stdout, String(stderr)).not.toBe('');
  const result: Result = JSON.parse(String(stdout));
  const of = <Key extends 'status' | 'message' | 'score' | 'max'>(key: Key) =>
    Object.fromEntries(result.cases.map((each) => [each.name, each[key]]));
  return {result, stderr, statuses: of('status'), messages: of('message'), scores: of('score'), points: of('max')};
}

export function check(suite: Texts, submission: Texts, ...flags: string[]) {
  return checkIn(folderWith({...under('suite', suite), ...under('mine', submission)}), 'suite', 'mine', ...flags);
}

export const suiteOf = (file: string, source: string, more: Texts = {}) => ({
  'suite.yaml': `limits: {seconds: 0.3}\ncases:\n  - {tests: ${file}, points: 10}\n`,
  [file]: source,
  ...more,
});

/** All the text in a folder, but for the page, whose suite is packed. */
export function textIn(folder: string): string {
  expect(existsSync(folder)).toBe(true);
  const files = readdirSync(folder, {recursive: true, withFileTypes: true}).filter((each) => each.isFile());
  return files
    .map(({parentPath, name}) => (name === 'check.html' ? '' : readFileSync(join(parentPath, name), 'utf8')))
    .join('\n');
}

export async function needsPytest(context: TestContext) {
  const {failed} = await execa('python3', ['-c', 'import pytest'], {reject: false});
  skipUnless(context, !failed, 'pytest is not installed');
}
