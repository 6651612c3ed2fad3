import {basename} from 'node:path';
import {visible} from '../../reports/visible.ts';
import {CannotRunHere, GraderError, messageOf, UsageError} from '../errors.ts';
import {passes} from '../judge/verdict.ts';
import type {CaseResult} from '../result.ts';
import type {Run} from '../run/events.ts';
import {runEach} from '../run/program.ts';
import {requestFor} from '../run/request.ts';
import type {Case, Suite} from '../suite/model.ts';
import {selectCases} from '../suite/select.ts';
import {quoted} from '../suite/suggest.ts';
import {statsOf} from '../suite/suite-files.ts';
import type {Grader} from './grader.ts';
import {judgeCase} from './judge-case.ts';

/** A copy of a suite may name a reference that was not handed on with it. */
export function hasReference({reference}: Suite): boolean {
  return reference !== undefined && statsOf(reference) !== undefined;
}

/** This machine cannot run the reference, and so no program's result here could be trusted. */
export class ReferenceCannotRun extends GraderError {}

function adviceOn({status}: CaseResult): string {
  if (status === 'timeout' || status === 'memory-limit' || status === 'output-limit') {
    return 'Raise the suite\'s "limits", or let "cuegrade record" do so.';
  }
  return 'Correct the case or the reference. "cuegrade verify" shows the whole run.';
}

type OnRun = (testCase: Case, run: Run) => unknown;

async function failuresOf(grader: Grader, onRun?: OnRun): Promise<CaseResult[]> {
  const cases = selectCases(grader.suite);
  const failures: CaseResult[] = [];
  const requests = cases.map((each) => requestFor(each, 'reference'));
  await runEach(await grader.reference(), requests, (run, index) => {
    const testCase = cases[index] as Case;
    onRun?.(testCase, run);
    if (passes(testCase, run)) return;
    const lack = run.steppedOver?.find((each) => each.lack)?.lack;
    if (lack) throw new CannotRunHere(lack);
    failures[index] = judgeCase(testCase, run);
  });
  return failures.filter(Boolean);
}

/**
 * A case that the reference fails would fail right programs too. That is a `UsageError` where the suite seems at fault,
 * and a `ReferenceCannotRun` where the machine does.
 */
export async function assertReferencePasses(grader: Grader, onRun?: OnRun): Promise<void> {
  const failures = await failuresOf(grader, onRun).catch((error: unknown) => {
    if (error instanceof UsageError) throw error;
    throw new ReferenceCannotRun(
      `${error instanceof CannotRunHere ? 'The reference cannot run. ' : ''}${messageOf(error)}`,
    );
  });
  const [first] = failures;
  if (!first) return;
  const others = failures.length > 1 ? ` and ${failures.length - 1} more` : '';
  const which = `The reference, ${basename(grader.suite.reference ?? '')}, fails the case ${quoted(first.name)}${others}`;
  const message = visible(`${which}, so right programs would too. ${first.message}`);
  throw first.status === 'not-graded'
    ? new ReferenceCannotRun(message)
    : new UsageError(`${message} ${adviceOn(first)}`);
}

/** Gives the step that comes before the first student's run. It does its work once, however often it is called. */
export function referenceFirst(grader: Grader): () => Promise<void> {
  let tried: Promise<void> | undefined;
  return () => {
    tried ??= hasReference(grader.suite) ? assertReferencePasses(grader) : Promise.resolve();
    return tried;
  };
}
