import {UsageError} from '../../errors.ts';
import type {Grader} from '../../grading/grader.ts';
import {judgeCase} from '../../grading/judge-case.ts';
import {passes} from '../../judge/verdict.ts';
import {titlesOf} from '../../languages/registry.ts';
import type {CaseResult} from '../../result.ts';
import {requestFor} from '../../run/request.ts';
import {sum} from '../../score/totals.ts';
import {type Mutant, mutantsOf} from '../../source/mutants/mutants.ts';
import type {Case} from '../../suite/model.ts';
import {isInParts, partsOf} from '../../suite/parts.ts';
import {hasExpectation, requireExpectations} from '../../suite/select.ts';
import {namedUniquely} from '../case-names.ts';
import {type ReferenceSource, referenceSource} from '../reference-source.ts';
import {Catches, redundantCases} from './catches.ts';
import {alwaysCosts, costOf} from './cost.ts';
import {type Fairness, fairnessOf} from './fairness.ts';
import {proposeCases} from './fix.ts';
import {firstFailed, withMutant} from './mutant-runs.ts';
import {tryTypo} from './typo.ts';

export interface AuditOptions {
  /** Hunt for a case that catches each survivor. */
  readonly fix?: boolean;
  /** Games to try on each survivor. */
  readonly games?: number;
  readonly onProgress?: (progress: AuditProgress) => void;
}

export interface AuditProgress {
  readonly stage: 'mutants' | 'survivors';
  readonly done: number;
  readonly total: number;
}

export interface Audit {
  readonly caught: number;
  /** These lose no points, even if they fail the case `noticedBy`. `proposal` is a new case that would catch one. */
  readonly survivors: readonly (Mutant & {readonly proposal?: Case; readonly noticedBy?: string})[];
  readonly fairness: Fairness;
  /** Only a `reference_only` case notices these, so students are free to do likewise. They are not scored. */
  readonly leftOpen: readonly Mutant[];
  readonly unbuilt: number;
  readonly redundant: readonly Case[];
  /** These cases took no part. */
  readonly failedByReference: readonly CaseResult[];
  /** Undefined unless asked for. */
  readonly proposals?: readonly Case[];
}

/** Fixed, so that the order in which cases are tried, and with it the result, does not depend on the machine. */
const mutantsPerRound = 6;
const leastSeconds = 0.5;
const slowdownAllowed = 5;

/** Runs the cases on the reference. Those that it passes get a limit that stops a looping mutant soon. */
async function usableCases(grader: Grader): Promise<{usable: Case[]; failed: CaseResult[]}> {
  const reference = await grader.reference();
  const [passed, failed]: [Case[], CaseResult[]] = [[], []];
  let slowestSeconds = 0;
  // A student's own tests run on the suite's programs, so a fault in the student's program is nothing to them.
  for (const each of grader.suite.cases.filter((one) => hasExpectation(one) && one.test?.kind !== 'student')) {
    const startMs = performance.now();
    const run = await reference.run(requestFor(each, 'reference'));
    const result = judgeCase(each, run);
    if (result.status !== 'passed') {
      failed.push(result);
      continue;
    }
    slowestSeconds = Math.max(slowestSeconds, (performance.now() - startMs) / 1000);
    const exactly: Case = {...each, compare: 'exact'};
    passed.push(each.referenceOnly && passes(exactly, run) ? exactly : each);
  }
  const seconds = Math.max(leastSeconds, slowestSeconds * slowdownAllowed);
  const usable = passed.map((each) => ({
    ...each,
    limits: {...each.limits, seconds: Math.min(each.limits.seconds, seconds)},
  }));
  return {usable, failed};
}

async function mutantsFor(source: ReferenceSource): Promise<Mutant[]> {
  if (source.language) return mutantsOf(source.language, source.sources);
  throw new UsageError(`audit can change a reference only in ${titlesOf()}.`);
}

/** Each part's reference is tried against that part's cases. */
async function auditParts(grader: Grader, options: AuditOptions): Promise<Audit> {
  const {suite} = grader;
  const audits: Audit[] = [];
  for (const part of partsOf(suite)) audits.push(await audit(grader.forPart(part), options));
  const renamed = new Map<Case | undefined, Case>();
  for (const each of audits.flatMap(({proposals = []}) => proposals)) {
    renamed.set(each, namedUniquely(each, each.name, [...suite.cases, ...renamed.values()]));
  }
  return {
    caught: sum(audits.map(({caught}) => caught)),
    survivors: audits.flatMap(({survivors}) =>
      survivors.map((each) => ({...each, proposal: renamed.get(each.proposal)})),
    ),
    fairness: fairnessOf(suite, undefined),
    leftOpen: audits.flatMap(({leftOpen}) => leftOpen),
    unbuilt: sum(audits.map(({unbuilt}) => unbuilt)),
    redundant: audits.flatMap(({redundant}) => redundant),
    failedByReference: audits.flatMap(({failedByReference}) => failedByReference),
    proposals: options.fix ? [...renamed.values()] : undefined,
  };
}

/** Measures the cases by how many small faults in the reference cost points. */
export async function audit(grader: Grader, options: AuditOptions = {}): Promise<Audit> {
  const {suite, runner} = grader;
  if (isInParts(suite)) return auditParts(grader, options);
  requireExpectations(
    suite,
    suite.cases.filter((each) => !each.referenceOnly),
  );
  const source = await referenceSource(suite);
  const mutants = await mutantsFor(source);
  const {usable, failed} = await usableCases(grader);
  const [graded, pinning] = [usable.filter((each) => !each.referenceOnly), usable.filter((each) => each.referenceOnly)];
  const catches = new Catches();
  const costly = graded.filter((each) => alwaysCosts(each, suite));
  const lenient = graded.filter((each) => !costly.includes(each));
  const noticedBy = new Map<Mutant, string | undefined>();
  const fateOf = (mutant: Mutant) =>
    withMutant(runner, source, mutant, async (program): Promise<Case | 'left-open' | 'survived'> => {
      const catcher = await firstFailed(program, catches.likeliestFirst(mutant, costly));
      if (catcher) return catcher;
      if (!(await firstFailed(program, lenient)))
        return (await firstFailed(program, pinning)) ? 'left-open' : 'survived';
      const {
        points,
        failed: [dearest],
      } = await costOf(program, suite, graded);
      noticedBy.set(mutant, dearest?.name);
      return points > 0 && dearest ? dearest : 'survived';
    });
  const fates: Awaited<ReturnType<typeof fateOf>>[] = [];
  for (let at = 0; at < mutants.length; at += mutantsPerRound) {
    const round = mutants.slice(at, at + mutantsPerRound);
    fates.push(...(await Promise.all(round.map(fateOf))));
    for (const [index, mutant] of round.entries()) {
      const fate = fates[at + index];
      if (typeof fate === 'object') catches.add(mutant, fate);
    }
    options.onProgress?.({stage: 'mutants', done: fates.length, total: mutants.length});
  }
  const redundant = await redundantCases(graded, catches, (mutant, cases) =>
    withMutant(runner, source, mutant, (program) => firstFailed(program, cases)),
  );
  const survivors = mutants.filter((_, index) => fates[index] === 'survived');
  const unnoticed = survivors.filter((each) => !noticedBy.get(each));
  const proposals =
    options.fix && graded.some(({test}) => !test) ? await proposeCases(grader, source, unnoticed, options) : undefined;
  return {
    caught: fates.filter((fate) => typeof fate === 'object').length,
    survivors: survivors.map((mutant) => ({
      ...mutant,
      proposal: proposals?.get(mutant),
      noticedBy: noticedBy.get(mutant),
    })),
    fairness: fairnessOf(suite, await tryTypo(grader, source, graded)),
    leftOpen: mutants.filter((_, index) => fates[index] === 'left-open'),
    unbuilt: fates.filter((fate) => fate === undefined).length,
    redundant,
    failedByReference: failed,
    proposals: proposals && [...new Set(proposals.values())],
  };
}

/** The percentage of mutants caught, counting those that the proposed cases would catch. */
export function scoreOf({caught, survivors}: Audit): number {
  const total = caught + survivors.length;
  return total === 0 ? 100 : (100 * (caught + survivors.filter((each) => each.proposal).length)) / total;
}
