import type {Bundle} from '../../languages/repair/repairs.ts';
import type {Program} from '../../run/program.ts';
import {withParsed} from '../../source/parse.ts';
import type {Case} from '../../suite/model.ts';
import {markOf} from './contrast.ts';
import {afterSteps, type RepairStep, type Version} from './version.ts';
import type {MarkRun, Workbench} from './workbench.ts';

/** Candidates that are ready to run. */
export interface Batch {
  /** Undefined for a step that is known not to build. */
  with<T>(step: RepairStep, use: (mark: MarkRun) => Promise<T>): Promise<T | undefined>;
  close(): Promise<void>;
}

/** A compiler may stop at one kind of error before it looks for the next. */
const mostBuilds = 5;
/** What each candidate adds to a compiled bundle, as a share of a build. */
const buildShare = 0.015;

async function bundled(
  bench: Workbench,
  {sources}: Version,
  steps: readonly RepairStep[],
  cases: readonly Case[],
  flags: readonly string[],
) {
  const {repairs, language, source} = bench;
  const refused = new Set<RepairStep>();
  for (let builds = 0; builds < mostBuilds; builds += 1) {
    const left = steps.filter((step) => !refused.has(step));
    const bundle = await withParsed(
      language,
      sources,
      (files) => repairs.bundle?.(files, source.entry ?? '', left) as Bundle,
    );
    if (!left.some((step) => bundle.select(step))) break;
    const built = await bench.build(sources, cases, {...bundle, flags: [...(bundle.flags ?? []), ...flags]});
    if (!bundle.given) bench.runs += left.length * buildShare * Math.max(repairs.effort.runsPerBuild, 5);
    if ('program' in built) return {refused, bundle, program: built.program};
    const blamed = bundle.blamed(built.output);
    if (blamed.length === 0) break;
    for (const step of blamed) refused.add(step as RepairStep);
  }
  return {refused};
}

/** Puts as many of the steps as it can into one build. Each of the rest gets its own, as do all where `flags` is undefined. */
export async function openBatch(
  bench: Workbench,
  version: Version,
  steps: readonly RepairStep[],
  flags: readonly string[] | undefined,
): Promise<Batch> {
  const cases = [...version.marks.keys()];
  const made: {refused?: Set<RepairStep>; bundle?: Bundle; program?: Program} = flags
    ? await bundled(bench, version, steps, cases, flags)
    : {};
  const {refused, bundle, program} = made;
  return {
    async with(step, use) {
      if (refused?.has(step)) return undefined;
      const given = bundle?.select(step);
      if (!given || !program) return bench.withBuild(afterSteps(version.sources, [step]), cases, use);
      return use(async (each) => markOf(each, await bench.runBriefly(program, each, given)));
    },
    close: async () => program?.close(),
  };
}
