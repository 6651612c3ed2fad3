import {basename} from 'node:path';
import type {Build, Program, ProgramMaker} from '../build/runner.ts';
import {GraderError, UsageError} from '../errors.ts';
import {drawsOf} from '../judge/draws/log.ts';
import {passes} from '../judge/verdict.ts';
import {languageOf} from '../languages/registry.ts';
import type {Draw, Run} from '../run/events.ts';
import {routed} from '../run/program.ts';
import type {Submission} from '../submission/model.ts';
import {kindOfPath, readSubmission} from '../submission/read.ts';
import type {Case, Suite} from '../suite/model.ts';
import {isInParts, partsOf} from '../suite/parts.ts';
import type {ReferenceRuns} from './ask-reference.ts';

export async function referenceSubmission(suite: Suite): Promise<Submission> {
  if (suite.reference) {
    kindOfPath(suite.reference, 'reference');
    return readSubmission(suite.reference, {exclude: suite.sources});
  }
  throw new UsageError(
    `The suite "${suite.name}" has no reference. Add "reference: FILE" to it, naming a correct program.`,
  );
}

/** A reference may be in any language, so one that we know is run as such, whatever command starts submissions. */
export function referenceSpec(suite: Suite): Suite {
  const standsAlone = suite.run !== undefined && languageOf(suite.reference ?? '') !== undefined;
  const named = (command = ''): boolean => command.includes(basename(suite.reference ?? ''));
  return standsAlone && !named(suite.run) && !named(suite.build) ? {...suite, run: undefined, build: undefined} : suite;
}

/** The reference of a suite that is not in parts, or of one part. */
export async function referenceBuild(runner: ProgramMaker, suite: Suite): Promise<Extract<Build, {kind: 'ready'}>> {
  const prepared = await runner.build(await referenceSubmission(suite), referenceSpec(suite));
  if (prepared.kind === 'ready') return prepared;
  if (prepared.kind === 'unavailable') throw new GraderError(`The reference cannot run. ${prepared.message}`);
  const output = prepared.kind === 'build-failed' ? `\n${prepared.output.trimEnd()}` : '';
  throw new UsageError(`The reference ${suite.reference} does not build. ${prepared.message}${output}`);
}

export async function buildReference(runner: ProgramMaker, suite: Suite): Promise<Program> {
  if (!isInParts(suite)) return (await referenceBuild(runner, suite)).program;
  const byPart = new Map<string | undefined, Program>();
  for (const part of partsOf(suite)) byPart.set(part.program, (await referenceBuild(runner, part)).program);
  const programs = [...byPart.values()];
  return routed(programs, ({part}) => byPart.get(part) ?? byPart.get(suite.program) ?? (programs[0] as Program));
}

/** Finds the draws that a case should make: those that `record` stored, or else the reference's own. */
export function expectedDrawsFinder(
  suite: Suite,
  ofReference: ReferenceRuns,
): (testCase: Case, run: Run) => Promise<readonly Draw[] | undefined> {
  return async (testCase, run) => {
    const {storedDraws} = await import('../suite/draw-log.ts');
    const stored = storedDraws(suite, testCase);
    if (stored || !suite.reference || drawsOf(run).length === 0) return stored;
    const own = await ofReference(testCase);
    // If the reference fails the case, its draws are not the ones that gave the expected output.
    return own?.tapped && passes(testCase, own) ? drawsOf(own) : undefined;
  };
}
