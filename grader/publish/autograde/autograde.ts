import {existsSync, rmSync, statSync} from 'node:fs';
import {basename, dirname, join, posix, resolve} from 'node:path';
import type {RunnerOptions} from '../../build/runner.ts';
import {messageOf} from '../../errors.ts';
import {resultWithoutRun} from '../../grading/assemble.ts';
import {type Grader, openGrader} from '../../grading/grader.ts';
import {packageRoot} from '../../installation.ts';
import {type Outcome, outcomeOf} from '../../result.ts';
import {UnreadableSubmission} from '../../submission/model.ts';
import {readSubmission} from '../../submission/read.ts';
import {loadSuite} from '../../suite/load.ts';
import type {Suite} from '../../suite/model.ts';
import type {PlatformName} from '../export/target.ts';
import {makeResultsFolder, writeResult} from './hand-over.ts';
import {gradeInTime} from './in-time.ts';
import {type AutogradePlatform, type GradedUpload, platforms} from './platforms.ts';
import {protect} from './protect.ts';
import {withToolchainNote} from './toolchain-note.ts';

export interface AutogradeJob {
  readonly suitePath: string;
  readonly submissionPath: string;
  /** The folder for the platform's result files. */
  readonly out: string;
  readonly timeLimitSeconds: number;
}

async function openContained(suite: Suite, options: RunnerOptions): Promise<Grader> {
  const grader = await openGrader(suite, options);
  const choices = await grader.runner.reachableToolchains();
  if (Object.keys(choices).length === 0) return grader;
  await grader.close();
  return openGrader(suite, {...options, ...choices});
}

async function grade(platform: AutogradePlatform, suite: Suite, job: AutogradeJob): Promise<GradedUpload> {
  const {submissionPath: path} = job;
  try {
    if (!existsSync(path)) throw new UnreadableSubmission(`Nothing was submitted: there is no ${path}.`);
    const submission = await readSubmission(path, {exclude: [suite.folder, packageRoot]});
    const grader = await openContained(suite, {dropRoot: true, jobs: platform.jobs, hide: [resolve(job.out)]});
    if (grader.runner.notice) process.stderr.write(`${grader.runner.notice}\n`);
    protect(grader.runner, suite, job.out);
    const folder = statSync(path).isDirectory() ? path : dirname(path);
    const paths = [...submission.files.keys()].map((file) => posix.join(folder, file));
    const result = await gradeInTime(grader, submission, job.timeLimitSeconds);
    return {suite: grader.suite, paths, result: await withToolchainNote(result, grader)};
  } catch (error) {
    const status = error instanceof UnreadableSubmission ? 'missing' : 'not-graded';
    return {suite, paths: [], result: resultWithoutRun(suite, basename(resolve(path)), status, messageOf(error))};
  }
}

/** Grades one submission on a platform. The caller must exit afterwards, which ends any program still running. */
export async function autograde(name: PlatformName, job: AutogradeJob): Promise<Outcome> {
  const platform = platforms[name];
  const pathOf = (file: string) => join(job.out, file);
  makeResultsFolder(job.out);
  // A student's checkout may come with a result of its own, or a link by that name.
  for (const file of Object.keys(platform.files)) rmSync(pathOf(file), {recursive: true, force: true});
  const graded = await grade(platform, loadSuite(job.suitePath), job);
  for (const [file, textOf] of Object.entries(platform.files)) {
    const text = textOf(graded);
    if (text !== undefined) writeResult(pathOf(file), text);
  }
  platform.announce(graded);
  const outcome = outcomeOf(graded.result);
  return outcome === 'failed' ? platform.whenCasesFail : outcome;
}
