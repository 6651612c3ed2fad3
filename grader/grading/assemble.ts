import {type CaseResult, type Result, resultVersion, type Status} from '../result.ts';
import {sum, totals} from '../score/totals.ts';
import type {Case, Suite} from '../suite/model.ts';

export function caseWithoutRun(testCase: Case, status: Status, message: string): CaseResult {
  const {name, points, hidden, bonus, shownAs} = testCase;
  const marks = {...(hidden && {hidden}), ...(bonus && {bonus}), ...(shownAs && {shownAs})};
  return {name, status, score: 0, max: points, message, transcript: '', ...marks};
}

const graded = new WeakMap<Suite['cases'], readonly Case[]>();

/** A suite gives the same list each time, so that the judge reads its facts only once for a class. */
export function gradedCases({cases}: Suite): readonly Case[] {
  const known = graded.get(cases) ?? cases.filter((each) => !each.referenceOnly);
  graded.set(cases, known);
  return known;
}

/** The rubric is about the whole program, so it counts only when every case does. */
export function rubricFor(suite: Suite, cases: readonly Case[]): Suite['rubric'] {
  return cases.length === gradedCases(suite).length ? suite.rubric : [];
}

/** The result for a submission that is missing or could not be graded. It has no score, which is not a zero. */
export function resultWithoutRun(
  suite: Suite,
  submission: string,
  status: 'missing' | 'not-graded',
  message: string,
  selected: readonly Case[] = gradedCases(suite),
): Result {
  const cases = selected.map((each) => caseWithoutRun(each, status, message));
  const items = selected.length === gradedCases(suite).length ? [...suite.rubric, suite.wording ?? []].flat() : [];
  const max = sum([totals(cases).max, ...items.map((item) => item.points)]);
  return {version: resultVersion, suite: suite.name, submission, score: null, max, cases};
}
