import type {Case} from '../../suite/model.ts';
import type {Mark} from './contrast.ts';
import type {RepairStep, Version} from './version.ts';
import type {MarkRun} from './workbench.ts';

/** A step's marks. Where `isWhole` is false, only some cases were run, and the rest keep the marks that they had. */
export interface Sifted {
  readonly step: RepairStep;
  readonly marks: ReadonlyMap<Case, Mark>;
  readonly isWhole: boolean;
}

/** An edit this likely is worth a second look if it changes anything at all, as it may be one of two that are needed. */
const likelyCost = 2.6;
const mostTargets = 3;

/**
 * Runs no more cases than it takes to see that a step is no use, which is most often one. `guards` are the passing cases,
 * with those first that other steps have broken.
 */
export async function sift(
  version: Version,
  step: RepairStep,
  targets: readonly Case[],
  guards: readonly Case[],
  mark: MarkRun,
): Promise<Sifted | {readonly broke?: Case}> {
  const marks = new Map(version.marks);
  const run = new Set<Case>();
  const gainOn = async (each: Case): Promise<number> => {
    if (!run.has(each)) marks.set(each, await mark(each));
    run.add(each);
    return (version.marks.get(each) as Mark).distance - (marks.get(each) as Mark).distance;
  };
  let isCloser = false;
  for (const target of targets.slice(0, step.cost <= likelyCost ? mostTargets : 1)) {
    isCloser = (await gainOn(target)) > 1e-9;
    const [before, after] = [version.marks.get(target) as Mark, marks.get(target) as Mark];
    if (isCloser) break;
    if (after.distance >= 1 || after.distance > before.distance + 0.14) return {};
    if (after.signature === before.signature) return run.size > 1 ? {step, marks, isWhole: false} : {};
  }
  if (!isCloser) return step.cost <= likelyCost ? {step, marks, isWhole: false} : {};
  for (const guard of guards) if ((await gainOn(guard)) < 0) return {broke: guard};
  let losses = 0;
  for (const target of targets) {
    if ((await gainOn(target)) < -1e-9) losses += 1;
    if (losses > 1) return {};
  }
  return {step, marks, isWhole: true};
}
