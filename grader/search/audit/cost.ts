import type {Program} from '../../build/runner.ts';
import {assess} from '../../grading/assess.ts';
import {judgeRun} from '../../grading/judge-case.ts';
import {resultVersion} from '../../result.ts';
import type {Run} from '../../run/events.ts';
import {runAll} from '../../run/program.ts';
import {requestFor} from '../../run/request.ts';
import {scoreOf} from '../../score/score.ts';
import {sum, totals} from '../../score/totals.ts';
import type {Case, Suite} from '../../suite/model.ts';

export interface Cost {
  readonly points: number;
  /** The cases that the program does not pass, those that lose the most first. */
  readonly failed: readonly Case[];
}

/** Whether any failure of this case costs points, so that a mutant that fails it need not be scored. */
export function alwaysCosts({points, bonus, formatCredit}: Case, {wording}: Suite): boolean {
  return points > 0 && !bonus && (wording ? wording.points > 0 && wording.each > 0 : formatCredit < 1);
}

/** What a changed reference would lose if it were handed in and graded on these cases. */
export async function costOf(program: Program, suite: Suite, cases: readonly Case[]): Promise<Cost> {
  const runs = await runAll(
    program,
    cases.map((each) => requestFor(each, 'reference')),
  );
  const judged = new Map(cases.map((each, index) => [each.name, judgeRun(each, runs[index] as Run)]));
  const verdicts = [...judged.values()].map(({result}) => result);
  const names = {suite: suite.name, submission: 'mutant'};
  const result = {version: resultVersion, ...names, ...totals(verdicts, undefined), cases: verdicts} as const;
  const assessment = assess(suite, result, judged);
  const scored = scoreOf({...assessment, wording: suite.wording});
  const lost = new Map(scored.cases.map(({name, score, max}) => [name, max - score]));
  const failed = cases.filter(({name}) => judged.get(name)?.result.status !== 'passed');
  return {
    points: sum([...lost.values(), ...(scored.rubric ?? []).map(({score, max}) => max - score)]),
    failed: failed.sort((left, right) => (lost.get(right.name) ?? 0) - (lost.get(left.name) ?? 0)),
  };
}
