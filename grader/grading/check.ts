import {basename, resolve} from 'node:path';
import type {ProgramMaker} from '../build/runner.ts';
import {forStudent, type Result} from '../result.ts';
import {type Submission, UnreadableSubmission} from '../submission/model.ts';
import {selectCases} from '../suite/select.ts';
import {resultWithoutRun} from './assemble.ts';
import type {AssessOptions, Grader} from './grader.ts';

/** Grades what `read` gives as its student may see it: with nothing of hidden cases but their scores. */
export async function checkSubmission(
  grader: Grader<ProgramMaker>,
  name: string,
  read: () => Promise<Submission>,
  options: AssessOptions,
): Promise<Result> {
  const {cases = selectCases(grader.suite)} = options;
  try {
    return forStudent(await grader.grade(await read(), {...options, cases}));
  } catch (error) {
    if (!(error instanceof UnreadableSubmission)) throw error;
    return resultWithoutRun(grader.suite, name, 'missing', error.message, cases);
  }
}

/** Grades the file, folder or zip at `path`, as `checkSubmission` does. */
export async function checkPath(grader: Grader, path: string, caseNames: readonly string[] = []): Promise<Result> {
  const cases = selectCases(grader.suite, caseNames);
  return checkSubmission(grader, basename(resolve(path)), () => grader.read(path), {cases});
}
