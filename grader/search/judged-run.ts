import {judgeCase} from '../grading/judge-case.ts';
import {evidenceOf} from '../judge/findings/evidence.ts';
import type {JudgedRun} from '../judge/findings/find-faults.ts';
import {verdictOf} from '../judge/verdict.ts';
import type {Run} from '../run/events.ts';
import type {Case} from '../suite/model.ts';

/** A run as the search for faults takes it. */
export function judgedRun(testCase: Case, run: Run): JudgedRun {
  const verdict = verdictOf(testCase, run);
  const isFailure = verdict.status !== 'passed' && verdict.status !== 'not-graded';
  const evidence = isFailure ? evidenceOf(testCase, run, verdict) : undefined;
  return {testCase, result: judgeCase(testCase, run, {verdict}), evidence};
}
