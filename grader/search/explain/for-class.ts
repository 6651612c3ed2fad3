import {digestOfValue} from '../../class/digest.ts';
import type {Grader} from '../../grading/grader.ts';
import {referenceSubmission} from '../../grading/reference.ts';
import {withoutEdit} from '../../repair.ts';
import type {Result} from '../../result.ts';
import type {Submission} from '../../submission/model.ts';
import {isSecret} from '../../suite/secret.ts';
import {explain} from './explain.ts';

/** The result with its repairs. Those that it has are kept, since any change to the work or the suite takes them away. */
export async function withRepairs(grader: Grader, submission: Submission, result: Result): Promise<Result> {
  const {suite} = grader;
  const fails = result.cases.some(({status, bonus}) => !bonus && !['passed', 'missing', 'not-graded'].includes(status));
  if (!fails || result.score === null) return result;
  try {
    const reference = suite.reference && digestOfValue((await referenceSubmission(suite)).files);
    if (result.repairs && result.repairs.reference === reference) return result;
    const visible = await explain(grader, submission);
    // What cannot pass the visible cases cannot pass them all.
    const isSettled = !suite.cases.some(isSecret) || (!visible.found && visible.failing.length > 0);
    const instructor = isSettled ? visible : await explain(grader, submission, {withHidden: true});
    return {...result, repairs: {student: withoutEdit(visible), instructor, reference}};
  } catch (error) {
    // A search that breaks down must not cost a mark. The next run tries it again.
    if (process.env.CUEGRADE_DEBUG) console.error(error);
    return result;
  }
}
