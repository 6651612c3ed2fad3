import type {Grader, JudgedCase} from '../../grading/grader.ts';
import type {Assessment} from '../../score/assessment.ts';
import type {Submission} from '../../submission/model.ts';

export interface Assessed {
  readonly assessment: Assessment;
  /** The cases that were run, which are all but the known ones. */
  readonly ran: readonly JudgedCase[];
}

/** Runs and judges one submission, in this process or in a worker. `known` cases are not run again. */
export type Assessor = (submission: Submission, known: ReadonlyMap<string, JudgedCase>) => Promise<Assessed>;

export function assessorOf(grader: Grader): Assessor {
  return async (submission, known) => {
    const ran: JudgedCase[] = [];
    const assessment = await grader.assess(submission, {known, onCase: (judged) => ran.push(judged)});
    return {assessment, ran};
  };
}
