import type {Program, Runner} from '../../build/runner.ts';
import {GraderError} from '../../errors.ts';
import {passes} from '../../judge/verdict.ts';
import {runAll} from '../../run/program.ts';
import {requestFor} from '../../run/request.ts';
import {type Mutant, mutatedText} from '../../source/mutants/mutants.ts';
import {sourceText} from '../../source/program-files.ts';
import type {Case} from '../../suite/model.ts';
import type {ReferenceSource} from '../reference-source.ts';

/** Builds a mutant for as long as `use` needs it. Undefined if it does not build, which is no test of the cases. */
export async function withMutant<T>(
  runner: Runner,
  {files, entry, spec}: ReferenceSource,
  mutant: Mutant,
  use: (program: Program) => Promise<T>,
): Promise<T | undefined> {
  const changed = Buffer.from(mutatedText(sourceText(files, mutant.file).text, mutant));
  const prepared = await runner.build({name: 'mutant', entry, files: new Map(files).set(mutant.file, changed)}, spec);
  if (prepared.kind === 'build-failed') return undefined;
  if (prepared.kind !== 'ready') throw new GraderError(prepared.message);
  try {
    return await use(prepared.program);
  } finally {
    await prepared.program.close();
  }
}

/** The first case that the program fails. Most mutants fail the first, so more run at once only as they pass. */
export async function firstFailed(program: Program, cases: readonly Case[]): Promise<Case | undefined> {
  for (let at = 0; at < cases.length; ) {
    const group = cases.slice(at, at + Math.min(8, Math.max(1, Math.floor(at / 2))));
    const runs = await runAll(
      program,
      group.map((each) => requestFor(each, 'reference')),
    );
    const failed = group.find((each, index) => runs[index] && !passes(each, runs[index]));
    if (failed) return failed;
    at += group.length;
  }
  return undefined;
}
