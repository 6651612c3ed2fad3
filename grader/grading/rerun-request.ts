import type {Build} from '../build/build.ts';
import type {Evidence} from '../judge/classify/evidence.ts';
import type {CaseResult} from '../result.ts';
import type {RunRequest} from '../run/events.ts';
import {requestFor} from '../run/request.ts';
import type {Case} from '../suite/model.ts';

export type ReadyBuild = Extract<Build, {kind: 'ready'}>;

export type Judged = ReadonlyMap<string, {readonly result: CaseResult; readonly evidence?: Evidence}>;

/** Turns a failure into undefined. A rerun only explains a mark, so its failure must not stop the grading. */
export function orNothing<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (process.env.CUEGRADE_DEBUG) console.error(error);
    return undefined;
  });
}

/**
 * A case's request with nothing to judge it, and with `lines` in place of its own input if they are given. None for a
 * case that the program does not run by itself.
 */
export function rerunOf(testCase: Case, lines?: readonly string[]): RunRequest | undefined {
  const {validation, checksMemory: _checksMemory, ...request} = requestFor(testCase, 'submission');
  return testCase.test || validation?.role === 'interactor'
    ? undefined
    : {...request, ...(lines && {input: {kind: 'typed', lines}})};
}
