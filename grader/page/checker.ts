import {studentPage} from '../../reports/html/submission/page.ts';
import {carriedFiles} from '../environment/carried-files.ts';
import {checkSubmission} from '../grading/check.ts';
import {Grader} from '../grading/grader.ts';
import type {Result} from '../result.ts';
import {unpackSuite} from '../suite/packed.ts';
import {openEngines, PageRunner} from './page-runner.ts';
import type {Picked} from './picked-files.ts';
import {nameOf, readPicked} from './picked-submission.ts';

export interface PageCheck {
  readonly result: Result;
  /** The student's page. */
  readonly page: string;
}

/** Gives a function that does in the page what `cuegrade check` does, by the same grader. */
export async function openChecker() {
  const engines = await openEngines();
  const suite = unpackSuite(carriedFiles());
  return async (
    picked: readonly Picked[],
    signal: AbortSignal,
    onProgress: (done: number, all: number) => void,
  ): Promise<PageCheck> => {
    const grader = new Grader(suite, new PageRunner(engines, signal));
    let done = 0;
    const onCase = () => onProgress(++done, suite.cases.length);
    const result = await checkSubmission(grader, nameOf(picked), () => readPicked(picked), {onCase});
    return {result, page: studentPage(result)};
  };
}
