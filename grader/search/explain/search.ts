import type {SourceLine} from '../../result.ts';
import type {Case} from '../../suite/model.ts';
import {openBatch} from './batch.ts';
import type {Mark} from './contrast.ts';
import {type Lead, Leads} from './leads.ts';
import {type Plan, planFor} from './plan.ts';
import type {Prover} from './proof.ts';
import type {Screen} from './screen.ts';
import {type Sifted, sift} from './sift.ts';
import {
  afterSteps,
  failingIn,
  isLongShot,
  isStandstill,
  type RepairStep,
  standstill,
  type Version,
  withoutStep,
} from './version.ts';
import type {Workbench} from './workbench.ts';

export interface SearchOptions {
  readonly runs: number;
  readonly hints: readonly SourceLine[];
  readonly screen?: Screen;
  readonly onProgress?: (tried: number) => void;
}

export interface FoundRepair {
  readonly steps: readonly RepairStep[];
  readonly hunted?: number;
}

/** Fixed, and not the number of cores, so that the same candidates are tried in the same order on any machine. */
const stepsPerWave = 8;
const sharePerLongShot = 0.03;
const batchSizes = {screened: [160, 400], bundled: [40, 80, 160], alone: [8]};

/** Tries edits, the likeliest first, and goes on from those that help, until a version is proved or the runs are spent. */
export class RepairSearch {
  readonly leads: Leads;
  tried = 0;
  /** Steps that passed every case, and yet differed from the reference. */
  nearMiss?: readonly RepairStep[];
  readonly #bench: Workbench;
  readonly #prover: Prover;
  readonly #options: SearchOptions;
  /** The compiler's options for a bundle, in the order in which to try them. Once none is left, nothing is bundled. */
  #bundleFlags: (readonly string[])[];
  #isCalibrated = false;
  #breakers: Case[] = [];

  constructor(bench: Workbench, prover: Prover, version: Version, options: SearchOptions) {
    this.#bench = bench;
    this.#prover = prover;
    this.#options = options;
    this.leads = new Leads(version);
    const {bundle, bundleFlags = [[]]} = bench.repairs;
    const {run, build} = bench.source.spec;
    this.#bundleFlags =
      bundle && !run && !build && ![...version.marks.keys()].some(({test}) => test) ? [...bundleFlags] : [];
  }

  #flagsFor({marks}: Version): readonly string[] | undefined {
    const isUnbuilt = [...marks.values()].some(({broken, ending}) => broken && ending.kind === 'exited');
    return isUnbuilt ? undefined : this.#bundleFlags[0];
  }

  async #marksOf(version: Version): Promise<Map<Case, Mark> | undefined> {
    const [step, cases] = [standstill(version.sources), [...version.marks.keys()]];
    const batch = await openBatch(this.#bench, version, [step], this.#flagsFor(version));
    const all = batch.with(
      step,
      async (mark) => new Map(await Promise.all(cases.map(async (each) => [each, await mark(each)] as const))),
    );
    return all.finally(batch.close);
  }

  /** A bundle is of use only if the program does in it what it does alone. One that reads an unset variable may not. */
  async #calibrate(version: Version): Promise<void> {
    if (this.#isCalibrated || this.#options.screen || !this.#flagsFor(version)) return;
    this.#isCalibrated = true;
    for (; this.#bundleFlags.length > 1; this.#bundleFlags.shift()) {
      const marks = await this.#marksOf(version);
      if (marks && failingIn(version).every((each) => marks.get(each)?.distance !== 0)) return;
    }
  }

  async #planOf(lead: Lead): Promise<Plan> {
    await this.#calibrate(lead.version);
    if (!lead.isWhole)
      lead.version = {...lead.version, marks: (await this.#marksOf(lead.version)) ?? lead.version.marks};
    lead.isWhole = true;
    return planFor(this.#bench, lead.version, this.#options.hints, this.#options.screen);
  }

  /** The steps' marks, a few steps at a time. */
  async *#sifted({version, rounds}: Lead, plan: Plan): AsyncGenerator<Sifted[]> {
    const {screen} = this.#options;
    const flags = this.#flagsFor(version);
    const sizes = batchSizes[screen ? 'screened' : flags ? 'bundled' : 'alone'];
    const steps = plan.steps.splice(0, sizes[rounds] ?? sizes.at(-1));
    const cases = [...version.marks.keys()];
    if (screen) {
      this.tried += steps.length;
      yield (await screen.marks(version.sources, steps, cases)).map((marks, at) => ({
        step: steps[at] as RepairStep,
        marks,
        isWhole: true,
      }));
      return;
    }
    const batch = await openBatch(this.#bench, version, steps, flags);
    try {
      for (let at = 0; at < steps.length && this.#bench.runs < this.#options.runs; at += stepsPerWave) {
        const guards = [...new Set([...this.#breakers, ...cases])].filter(
          (each) => version.marks.get(each)?.distance === 0,
        );
        const wave = steps.slice(at, at + stepsPerWave);
        const results = await Promise.all(
          wave.map((step) => batch.with(step, (mark) => sift(version, step, plan.targetsOf(step), guards, mark))),
        );
        this.tried += results.filter(Boolean).length;
        this.#breakers = [
          ...new Set([...results.flatMap((each) => (each && 'broke' in each && each.broke) || []), ...this.#breakers]),
        ];
        yield results.filter((each) => each !== undefined && 'step' in each);
      }
    } finally {
      await batch.close();
    }
  }

  /** The steps without any that turn out not to be needed. */
  async #fewest(steps: readonly RepairStep[]): Promise<readonly RepairStep[]> {
    for (let index = 0; index < steps.length - 1; index += 1) {
      const fewer = withoutStep(steps, index);
      if (fewer && !(await this.#prover.firstFailure(afterSteps(this.#bench.source.sources, fewer))))
        return this.#fewest(fewer);
    }
    return steps;
  }

  /** A version that is refuted goes on as a lead, with the case that refuted it. */
  async #prove(lead: Lead, version: Version): Promise<FoundRepair | undefined> {
    let proof = await this.#prover.firstFailure(version.sources, failingIn(this.leads.root.version).slice(0, 3));
    const steps = proof ? version.steps : await this.#fewest(version.steps);
    const sources = afterSteps(this.#bench.source.sources, steps);
    const passesCases = !proof;
    proof ??= await this.#prover.hunt(sources);
    if (proof.kind === 'proved') {
      const isChance = !proof.hunted && this.#prover.mayBeChance(steps);
      return isChance ? undefined : {steps, hunted: proof.hunted};
    }
    if (passesCases) this.nearMiss ??= steps;
    if (version.marks.has(proof.testCase) && this.#bundleFlags.length > 1) this.#bundleFlags.shift();
    this.leads.add(lead, {sources, steps, marks: new Map(version.marks).set(proof.testCase, proof.mark)}, true);
    return undefined;
  }

  /** The marks with those on any counterexamples that the version has not met, which spares most ordinary builds. */
  async #withCounterexamples(version: Version): Promise<Version> {
    const unmet = this.#prover.counterexamples.filter((each) => !version.marks.has(each));
    if (!this.#options.screen || unmet.length === 0) return version;
    const [marks = []] = await this.#options.screen.marks(version.sources, [standstill(version.sources)], unmet);
    return {...version, marks: new Map([...version.marks, ...marks])};
  }

  /** Several changes may only make up for the lack of one, so the search goes on a little for a shorter repair. */
  async run(): Promise<FoundRepair | undefined> {
    let found = await this.#first(this.#options.runs);
    while (found && found.steps.length > 1) {
      const more = this.#options.runs * sharePerLongShot * found.steps.filter(isLongShot).length;
      const shorter = await this.#first(Math.min(this.#options.runs, this.#bench.runs + more), found.steps.length - 1);
      if (!shorter) break;
      found = shorter;
    }
    return found;
  }

  async #first(runs: number, mostSteps?: number): Promise<FoundRepair | undefined> {
    const isSpent = () => this.#bench.runs >= runs;
    for (let lead = this.leads.next(mostSteps); lead && !isSpent(); lead = this.leads.next(mostSteps)) {
      lead.plan ??= await this.#planOf(lead);
      for await (const results of this.#sifted(lead, lead.plan)) {
        for (const {step, marks, isWhole} of results) {
          const passes = isWhole && failingIn({marks}).length === 0;
          if (isStandstill(step) || (passes ? isSpent() && this.nearMiss : !this.leads.wants({marks}))) continue;
          let version: Version = {
            sources: afterSteps(lead.version.sources, [step]),
            steps: [...lead.version.steps, step],
            marks,
          };
          if (passes) version = await this.#withCounterexamples(version);
          const found =
            passes && failingIn(version).length === 0
              ? await this.#prove(lead, version)
              : this.leads.add(lead, version, isWhole);
          if (found) return found;
        }
        this.#options.onProgress?.(this.tried);
      }
      lead.rounds += 1;
    }
    return undefined;
  }
}
