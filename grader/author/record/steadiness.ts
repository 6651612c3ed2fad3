import {isDeepStrictEqual} from 'node:util';
import type {Program} from '../../build/runner.ts';
import {drawsOf} from '../../judge/draws/log.ts';
import {passes} from '../../judge/verdict.ts';
import type {Run} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';
import {runReference} from './reference-run.ts';

export interface Steadiness {
  /** The reference's output differs from run to run by enough to fail the case. */
  readonly outputVaries: boolean;
  readonly drawsVary: boolean;
}

/**
 * Runs the reference again. Two runs can agree by luck, or by falling in the same second, so a case with no seed also
 * gets a run with one, which moves both the generator and the clock.
 */
export async function steadinessOf(reference: Program, recorded: Case, first: Run): Promise<Steadiness> {
  const variants = recorded.seed === undefined ? [recorded, {...recorded, seed: '1'}] : [recorded];
  const runs = await Promise.all(variants.map((each) => runReference(reference, each)));
  return {
    outputVaries: runs.some((run) => !passes({...recorded, compare: 'exact'}, run)),
    drawsVary: runs.some((run) => !isDeepStrictEqual(drawsOf(run), drawsOf(first))),
  };
}

export function unsteadyWarning({seed, wildcards}: Case, {outputVaries, drawsVary}: Steadiness): string | undefined {
  if (!outputVaries && !(drawsVary && seed === undefined && !wildcards)) return undefined;
  const cause = drawsVary ? 'its random draws are not seeded' : 'it may be reading the clock';
  const cover = 'cover what varies with [..] and "wildcards: true"';
  const fix =
    seed === undefined
      ? `Set a "seed", which fixes the generator and the clock, or ${cover}.`
      : `Remove the cause, or ${cover}.`;
  return `Two runs of the reference differ: ${cause}. ${fix}`;
}
