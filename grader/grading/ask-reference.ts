import {CannotRunHere} from '../errors.ts';
import {passes} from '../judge/verdict.ts';
import {once} from '../once.ts';
import type {Run, RunRequest} from '../run/events.ts';
import type {Program} from '../run/program.ts';
import {requestFor} from '../run/request.ts';
import {hasCrashed} from '../run/validators/facts.ts';
import type {Case} from '../suite/model.ts';

/** The reference's run of a case, or undefined where there is no reference, or it cannot run here. */
export type ReferenceRuns = (testCase: Case) => Promise<Run | undefined>;

/** Each case is run at most once, and only when a student's run raises a question about it. */
export function referenceRuns(reference: () => Promise<Program>): ReferenceRuns {
  const known = new Map<Case, Promise<Run | undefined>>();
  return (testCase) =>
    once(known, testCase, () =>
      reference()
        .then((program) => program.run(requestFor(testCase, 'reference')))
        .catch(() => undefined),
    );
}

/** Decides what a student's run alone cannot, mostly by looking at what the reference does in the same case. */
export async function settled(
  program: Program,
  testCase: Case,
  request: RunRequest,
  run: Run,
  ofReference: ReferenceRuns,
): Promise<Run> {
  const {memory, validation, steppedOver} = run;
  if (steppedOver && !passes(testCase, run)) {
    const lack = steppedOver.find((each) => each.lack)?.lack;
    if (lack) throw new CannotRunHere(lack);
    // A cell's failure costs nothing by itself, but it is the likeliest reason for output that is missing.
    const {file, line, error} = steppedOver.find(({why}) => why === 'cell') ?? {};
    if (error && run.ending.kind === 'exited') return {...run, ending: {kind: 'exception', ...error, file, line}};
  }
  if (memory?.kind === 'fault' && memory.leftover) {
    const own = (await ofReference(testCase))?.memory;
    const allows = own?.kind === 'clean' ? own.leftovers : undefined;
    if (allows?.includes(memory.leftover)) return program.run({...request, checksMemory: {allows}});
  }
  if (validation?.kind === 'ran' && hasCrashed(validation)) {
    const own = await ofReference(testCase);
    if (own && passes(testCase, own)) return {...run, validation: {...validation, acceptsReference: true}};
  }
  return run;
}
