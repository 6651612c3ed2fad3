import {basename, resolve} from 'node:path';
import {forStudent, type Result} from '../result.ts';
import {UnreadableSubmission} from '../submission/model.ts';
import {selectCases} from '../suite/select.ts';
import {resultWithoutRun} from './assemble.ts';
import type {Grader} from './grader.ts';

/** Grades the file, folder or zip at `path` as its student may see it: with nothing of hidden cases but their scores. */
export async function checkPath(grader: Grader, path: string, caseNames: readonly string[] = []): Promise<Result> {
  const cases = selectCases(grader.suite, caseNames);
  try {
    return forStudent(await grader.grade(await grader.read(path), {cases}));
  } catch (error) {
    if (!(error instanceof UnreadableSubmission)) throw error;
    return resultWithoutRun(grader.suite, basename(resolve(path)), 'missing', error.message, cases);
  }
}
