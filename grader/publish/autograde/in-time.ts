import {withCalledEntry} from '../../build/calls.ts';
import {caseWithoutRun, gradedCases, resultWithoutRun} from '../../grading/assemble.ts';
import {assess} from '../../grading/assess.ts';
import {type Grader, type JudgedCase, visibleSeedingLogs} from '../../grading/grader.ts';
import {assessInParts} from '../../grading/parts.ts';
import {type Result, resultVersion} from '../../result.ts';
import type {Assessment} from '../../score/assessment.ts';
import {scoreOf} from '../../score/score.ts';
import {totals} from '../../score/totals.ts';
import {chooseEntry} from '../../submission/entry.ts';
import type {Submission} from '../../submission/model.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {isInParts} from '../../suite/parts.ts';
import {byFinding} from '../../suite/rulings.ts';

/** Kept back for the platform's own start-up, and for writing the results on a busy machine. */
const reserveSeconds = (limitSeconds: number) => Math.min(45, limitSeconds / 4);

const longestTimerMs = 2 ** 31 - 1;

/**
 * Marks the cases that have finished, and the rubric, when time runs out. Nothing is built, since a slow program may
 * still occupy the runner.
 */
async function assessSoFar(
  suite: Suite,
  submission: Submission,
  selected: readonly Case[],
  done: Map<string, JudgedCase>,
): Promise<Assessment> {
  const message = "The platform's time for grading ran out before this case finished.";
  const cases = selected.map((each) => done.get(each.name)?.result ?? caseWithoutRun(each, 'timeout', message));
  const chosen = await chooseEntry(withCalledEntry(submission, selected, suite.program), suite);
  if (chosen.kind === 'missing' && suite.otherParts && !selected.some(({name}) => done.has(name))) {
    return {result: resultWithoutRun(suite, submission.name, 'missing', chosen.message, selected)};
  }
  const {entry, language, provided, lead, files = submission.files} = chosen.kind === 'chosen' ? chosen : {};
  const {checkRubric} = await import('../../rubric/check.ts');
  const evidence = {files, entry, language, provided, lead, runs: visibleSeedingLogs(selected, done)};
  const rubric = suite.rubric.length > 0 ? await checkRubric(suite.rubric, evidence) : undefined;
  const notes = [
    "Grading stopped just short of the platform's time limit, and unfinished cases earned nothing. " +
      'If your program is not slow, ask the course staff to raise the limit.',
  ];
  const names = {suite: suite.name, submission: submission.name, entry, language};
  const result: Result = {version: resultVersion, ...names, ...totals(cases, rubric), cases, rubric, notes};
  return assess(suite, result, done);
}

async function partialResult(suite: Suite, submission: Submission, done: Map<string, JudgedCase>): Promise<Result> {
  const assessPart = (part: Suite, cases: readonly Case[]) => assessSoFar(part, submission, cases, done);
  const cases = gradedCases(suite);
  return scoreOf(
    await (isInParts(suite) ? assessInParts(suite, submission.name, cases, assessPart) : assessPart(suite, cases)),
    byFinding(suite.rulings),
  );
}

/**
 * A platform gives nothing for a run that passes its limit, so this stops short of it and keeps the finished cases.
 * Programs may then still be running, until the process exits.
 */
export async function gradeInTime(grader: Grader, submission: Submission, limitSeconds: number): Promise<Result> {
  const done = new Map<string, JudgedCase>();
  const leftMs = (limitSeconds - reserveSeconds(limitSeconds) - process.uptime()) * 1000;
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), Math.min(Math.max(0, leftMs), longestTimerMs));
  });
  const grading = grader.grade(submission, {onCase: (judged) => done.set(judged.result.name, judged)});
  const result = await Promise.race([grading, timeUp]).finally(() => clearTimeout(timer));
  return result ?? partialResult(grader.suite, submission, done);
}
