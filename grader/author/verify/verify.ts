import type {RunnerOptions} from '../../build/runner.ts';
import {GraderError} from '../../errors.ts';
import {resultWithoutRun} from '../../grading/assemble.ts';
import {type Grader, openGrader} from '../../grading/grader.ts';
import {counted} from '../../phrasing.ts';
import type {Result} from '../../result.ts';
import {UnreadableSubmission} from '../../submission/model.ts';
import {bundledSuiteNames, loadSuite} from '../../suite/load.ts';
import type {Suite} from '../../suite/model.ts';
import {requireExpectations} from '../../suite/select.ts';
import {hasUnlistedTests} from '../../suite/test-cases.ts';
import type {Verified} from './check.ts';
import {checkReference} from './check-reference.ts';
import {checkSample} from './check-sample.ts';
import {type Sample, samplesOf} from './samples.ts';

export interface Verification {
  readonly suite: Suite;
  readonly checks: readonly Verified[];
  /** The runner's line about a missing sandbox. */
  readonly notice?: string;
}

async function gradeSample(grader: Grader, {name, path}: Sample): Promise<Result> {
  try {
    return await grader.grade(await grader.read(path));
  } catch (error) {
    if (!(error instanceof UnreadableSubmission)) throw error;
    return resultWithoutRun(grader.suite, name, 'missing', error.message);
  }
}

/** Samples that are as labelled fold into one line. */
async function checkSamples(grader: Grader, samples: readonly Sample[]): Promise<Verified[]> {
  const checks: Verified[] = [];
  const queue = samples.entries();
  const work = async () => {
    for (const [index, sample] of queue) checks[index] = checkSample(sample, await gradeSample(grader, sample));
  };
  await Promise.all(Array.from({length: grader.runner.jobs}, work));
  const others = checks.filter((check) => check.outcome !== 'passed');
  const passed = checks.length - others.length;
  const title = `${counted(passed, 'sample submission')} got the expected result`;
  return passed > 0 ? [{outcome: 'passed', title}, ...others] : others;
}

/** A reference whose language is not installed must not keep the samples, or other suites, from being checked. */
function unverified(error: unknown): Verified[] {
  if (!(error instanceof GraderError)) throw error;
  return [{outcome: 'not-graded', title: 'The reference could not be checked', advice: error.message}];
}

/** Verifies the named suites, or all the bundled ones, in turn. All are read first, so a bad file is reported at once. */
export async function* verifySuites(names: readonly string[], options: RunnerOptions): AsyncGenerator<Verification> {
  const wanted = names.length > 0 ? names : bundledSuiteNames();
  if (wanted.length === 0)
    throw new GraderError('This copy of cuegrade has no bundled suites. Name a suite to verify.');
  const plans = wanted.map((name) => {
    const suite = loadSuite(name);
    requireExpectations(suite, suite.cases);
    // Labels may name tests, which have no names yet.
    return {suite, samples: hasUnlistedTests(suite) ? undefined : samplesOf(suite)};
  });
  for (const {suite, samples} of plans) {
    const grader = await openGrader(suite, options);
    try {
      const checks = [
        ...(await checkReference(grader).catch(unverified)),
        ...(await checkSamples(grader, samples ?? samplesOf(grader.suite))),
      ];
      yield {suite: grader.suite, checks, notice: grader.runner.notice};
    } finally {
      await grader.close();
    }
  }
}
