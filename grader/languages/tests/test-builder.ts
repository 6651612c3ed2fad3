import type {Files} from '../../files.ts';
import type {BuildFailure, BuildJob, Launch} from '../builder.ts';
import {type LanguageId, languages} from '../registry.ts';
import type {ChosenTest} from './test-file.ts';

/** The job's entry is the test file. */
export interface TestJob extends BuildJob {
  readonly test: Pick<ChosenTest, 'kind' | 'onStandIn'>;
}

/** Builds a submission together with one test file. */
export interface TestBuilder {
  /**
   * For a harness that needs no build of the submission: the only file to build, chosen for this test file. That
   * program then serves a whole class, and finds each submission in its working folder.
   */
  start?(test: ChosenTest, files: Files): {file: string; source: string};
  /** Throws `FrameworkMissing` where the build can tell. */
  build(job: TestJob): Promise<Launch | BuildFailure>;
}

/** Its message says how to get the framework. */
export class FrameworkMissing extends Error {}

export async function loadTestBuilder(id: LanguageId): Promise<TestBuilder> {
  return (await import(`../${languages[id].folder}/test-harness.ts`)).tests;
}
