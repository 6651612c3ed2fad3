import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {refuseUsage, shownPath, statsOf} from '../suite-files.ts';
import type {YamlTree} from '../yaml/tree.ts';

/* All that would change a verdict or a score in a Kattis package, and that cuegrade cannot do, is refused here. */

/** A key, the values of it that are refused, and why. */
type RefusedKey = readonly [key: string, values: RegExp, why: string];

const checksSource = 'cuegrade runs no validator on source code. Remove it to accept that.';
const runsOnce = 'cuegrade runs a program once for each case.';
const scoresCases = 'Its validator gives scores, and cuegrade passes or fails each case.';
const pointEach = 'cuegrade gives each case one point of its own. Remove the key to accept that.';
const allOrNothing = `It scores a group as a whole, as in all-or-nothing groups. ${pointEach}`;
const ownScores = `It sets how cases and groups are scored. ${pointEach}`;
const unchecked = 'cuegrade does not check that. Remove the key to accept that.';

const problemKeys: readonly RefusedKey[] = [
  ['validation', /score/, scoresCases],
  ['validation', /multi-pass/, runsOnce],
  ['type', /multi-pass/, runsOnce],
  ['type', /submit-answer/, 'cuegrade grades programs, and not files of answers.'],
  ['languages', /^(?!all$)./, unchecked],
  ['limits.code', /./, unchecked],
  ['libraries', /./, unchecked],
];

/** A legacy package sums a point for each case by default, as cuegrade does. */
const scoredByGroup: RefusedKey = [
  'type',
  /scoring/,
  `Its groups are all-or-nothing unless they say otherwise. ${pointEach}`,
];

const groupKeys: readonly RefusedKey[] = [
  ['grading', /custom/, ownScores],
  ['grader_flags', /\b(min|max|avg)\b/, allOrNothing],
  ['score_aggregation', /min|pass-fail/, allOrNothing],
  ['scoring.aggregation', /min|pass-fail/, allOrNothing],
  ['grading.aggregation', /min|pass-fail/, allOrNothing],
  ...['require_pass', 'scoring.require_pass', 'scoring.require-pass'].map((key) => [key, /./, allOrNothing] as const),
  ...['max_score', 'scoring.score', 'grading.score'].map((key) => [key, /./, ownScores] as const),
  ['accept_score', /^(?!1(\.0*)?$)./, ownScores],
  ['reject_score', /[1-9]/, ownScores],
  ['static_validation', /^(?!false$)./, checksSource],
  ['static_validation_score', /./, checksSource],
  ['output_validator', /./, 'cuegrade runs one validator for the whole problem. Remove the key.'],
];

export function valueAt(tree: YamlTree | undefined, path: readonly string[]): unknown {
  return path.reduce((parent, key) => (parent as Record<string, unknown> | undefined)?.[key], tree?.value);
}

function refuseKeys(tree: YamlTree | undefined, refusals: readonly RefusedKey[]): void {
  for (const [key, values, why] of refusals) {
    const value = valueAt(tree, key.split('.')) ?? '';
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    if (values.test(text)) tree?.refuse(key.split('.'), `"${key}: ${text}" cannot be honoured. ${why}`);
  }
}

export function refuseUnsupportedGroup(group: YamlTree | undefined): void {
  refuseKeys(group, groupKeys);
}

export function refuseFolder(path: string, why: string): void {
  if (statsOf(path)?.isDirectory() && readdirSync(path).some((name) => !name.startsWith('.'))) {
    refuseUsage(`${shownPath(path)}/ cannot be honoured. ${why}`);
  }
}

export function isLegacy(problem: YamlTree | undefined): boolean {
  return /^legacy/.test(String(valueAt(problem, ['problem_format_version']) ?? 'legacy'));
}

export function refuseUnsupportedProblem(folder: string, problem: YamlTree | undefined): void {
  refuseFolder(join(folder, 'static_validator'), checksSource);
  refuseFolder(join(folder, 'include'), 'Its files would be added to each submission. Write a suite.yaml instead.');
  refuseKeys(problem, isLegacy(problem) ? problemKeys : [...problemKeys, scoredByGroup]);
}
