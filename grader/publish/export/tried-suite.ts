import type {RunnerOptions} from '../../build/runner.ts';
import {openGrader} from '../../grading/grader.ts';
import {assertReferencePasses, hasReference, ReferenceCannotRun} from '../../grading/reference-first.ts';
import type {Leftover} from '../../languages/diagnosis.ts';
import {checkOf, withCheck} from '../../suite/checks.ts';
import type {Case, Suite} from '../../suite/model.ts';

export interface TriedSuite {
  /** The suite to export. It has no reference if that cannot run on this machine. */
  readonly suite: Suite;
  readonly remarks: readonly string[];
}

/** An export has no reference to compare leftover memory and open files with, so each case stores what it allows. */
function withLeftovers(testCase: Case, allows: ReadonlyMap<string, readonly Leftover[]>): Case {
  const [check, left = []] = [checkOf(testCase, 'memory-check'), allows.get(testCase.name)];
  return check && left.length > 0
    ? withCheck(testCase, {...check, allows: [...new Set([...(check.allows ?? []), ...left])]})
    : testCase;
}

/** Nothing is exported that the reference fails. This machine need not have all that the platform will, though. */
export async function triedOnReference(suite: Suite, options: RunnerOptions = {}): Promise<TriedSuite> {
  if (!hasReference(suite)) return {suite, remarks: []};
  const grader = await openGrader(suite, options);
  try {
    const allows = new Map<string, readonly Leftover[]>();
    await assertReferencePasses(grader, ({name}, {memory}) =>
      allows.set(name, (memory?.kind === 'clean' && memory.leftovers) || []),
    );
    return {suite: {...suite, cases: suite.cases.map((each) => withLeftovers(each, allows))}, remarks: []};
  } catch (error) {
    const required = await grader.runner.toolchains.required();
    const shortfalls = await Promise.all(required.map((id) => grader.runner.toolchains.shortfall(id)));
    if (!(error instanceof ReferenceCannotRun) || !shortfalls.some(Boolean)) throw error;
    return {suite: {...suite, reference: undefined}, remarks: [`The cases were not tried. ${error.message}`]};
  } finally {
    await grader.close();
  }
}
