import type {Need} from '../build/toolchain/toolchains.ts';
import {messageOf} from '../errors.ts';
import type {Grader} from '../grading/grader.ts';
import {assertReferencePasses, hasReference} from '../grading/reference-first.ts';
import {hasExpectation} from '../suite/select.ts';
import type {Checkup} from './finding.ts';

function findingOf({name, isMet, found, isPackage}: Need): Checkup {
  if (isMet) return {name, works: true, detail: found ?? ''};
  const fix = isPackage ? 'Add --install to install it.' : 'Install it, and put it on the PATH.';
  return {name, works: false, detail: `${found ? `This machine has ${found}.` : 'Not found.'} ${fix}`};
}

/** Looks for each thing that the suite requires. If all are here, the reference shows whether they are enough. */
export async function tryRequirements(grader: Grader, install: boolean): Promise<Checkup[]> {
  const {toolchains} = grader.runner;
  const findings = new Map<string, Checkup>();
  for (const id of await toolchains.required()) {
    if (install) await toolchains.installPackages(id);
    for (const need of await toolchains.needs(id)) findings.set(need.name, findingOf(need));
  }
  const needs = [...findings.values()];
  const {cases} = grader.suite;
  const isRecorded = cases.length > 0 && cases.every(hasExpectation);
  if (!hasReference(grader.suite) || !isRecorded || needs.some(({works}) => !works)) return needs;
  const outcome = await assertReferencePasses(grader).then(
    () => ({works: true, detail: 'passes every case'}),
    (error: unknown) => ({works: false, detail: messageOf(error)}),
  );
  return [...needs, {name: 'The reference', ...outcome}];
}
