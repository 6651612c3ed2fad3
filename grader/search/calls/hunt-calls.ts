import type {Program} from '../../build/runner.ts';
import type {Grader} from '../../grading/grader.ts';
import {buildReference} from '../../grading/reference.ts';
import {passes} from '../../judge/verdict.ts';
import type {Value} from '../../languages/calls/literal.ts';
import {type LanguageId, languages} from '../../languages/registry.ts';
import type {Run} from '../../run/events.ts';
import {runAll} from '../../run/program.ts';
import {requestFor} from '../../run/request.ts';
import {Random} from '../../runtime/random.ts';
import type {Case} from '../../suite/model.ts';
import type {Budget} from '../hunt/search.ts';
import {caseFrom} from './expectation.ts';
import {Family} from './family.ts';
import {type Template, templateOf} from './template.ts';

/** The program under suspicion. A compiled language needs a build that holds the calls, so they are tried in batches. */
export interface Rival {
  readonly language: LanguageId;
  readonly role: 'submission' | 'reference';
  readonly constants: readonly number[];
  withBuild<T>(cases: readonly Case[], use: (program: Program) => Promise<T>): Promise<T | undefined>;
}

interface FilledCall {
  readonly template: Template;
  readonly values: readonly Value[];
}

interface CallTrial extends FilledCall {
  readonly testCase: Case;
}

export type CallFailure = CallTrial & {readonly run: Run};

const callsPerRound = 48;
const mostBarrenRounds = 3;
const mostShrinkings = 25;
/** A made-up argument may take the reference for ever, and a wrong function may loop on every smaller one. */
const exploringSeconds = 1;

const hurried = (testCase: Case): Case => ({
  ...testCase,
  limits: {...testCase.limits, seconds: Math.min(testCase.limits.seconds, exploringSeconds)},
});

/** Varies the arguments of a suite's calls, in search of one on which a program differs from the reference. */
export class CallHunter {
  readonly #grader: Grader;
  readonly #templates: readonly Template[];
  readonly #families = new Map<string, Family>();
  /** What the reference makes of each call, which many mutants can share. */
  readonly #verdicts = new Map<string, Case | undefined>();

  constructor(grader: Grader, cases: readonly Case[], ids: readonly LanguageId[]) {
    this.#grader = grader;
    this.#templates = cases.flatMap((each) => templateOf(each, [...new Set(ids)]) ?? []);
    const isUnchecked = ids.some((id) => languages[id].calls.indexesAreUnchecked);
    for (const {shape} of this.#templates) {
      this.#families.set(
        shape,
        new Family(
          this.#templates.filter((each) => each.shape === shape),
          isUnchecked,
        ),
      );
    }
  }

  #familyOf({shape}: Template): Family {
    return this.#families.get(shape) as Family;
  }

  #keyOf({template, values}: FilledCall): string {
    return JSON.stringify([template.fill(values), template.base.driver, template.base.seed]);
  }

  async #fairTrials(attempts: readonly FilledCall[]): Promise<CallTrial[]> {
    const fresh = attempts.filter((each) => !this.#verdicts.has(this.#keyOf(each)));
    const cases = fresh.map(({template, values}) => ({...template.base, ...template.fill(values)}));
    if (cases.length > 0) {
      const reference = await buildReference(this.#grader.runner, {...this.#grader.suite, cases});
      const requests = cases.map((each) => requestFor(hurried(each), 'reference'));
      const runs = await runAll(reference, requests).finally(() => reference.close());
      for (const [index, attempt] of fresh.entries()) {
        const peers = this.#templates.flatMap(({subject, base}) =>
          subject === attempt.template.subject ? [base] : [],
        );
        this.#verdicts.set(this.#keyOf(attempt), caseFrom(cases[index] as Case, runs[index] as Run, peers));
      }
    }
    return attempts.flatMap((each) => {
      const testCase = this.#verdicts.get(this.#keyOf(each));
      return testCase ? [{...each, testCase}] : [];
    });
  }

  async #firstFailure(trials: readonly CallTrial[], rival: Rival, isHurried = false): Promise<CallFailure | undefined> {
    if (trials.length === 0) return undefined;
    const cases = trials.map(({testCase}) => testCase);
    return rival.withBuild(cases, async (program) => {
      for (const trial of trials) {
        const run = await program.run(requestFor(isHurried ? hurried(trial.testCase) : trial.testCase, rival.role));
        if (!passes(trial.testCase, run)) return {...trial, run};
      }
      return undefined;
    });
  }

  async #shrunk(found: CallFailure, rival: Rival): Promise<CallFailure> {
    let best = found;
    for (let step = 0; step < mostShrinkings; step += 1) {
      const {template} = best;
      const tries = this.#familyOf(template).simpler(best.values).slice(0, callsPerRound);
      const smaller = await this.#firstFailure(
        await this.#fairTrials(tries.map((values) => ({template, values}))),
        rival,
        true,
      );
      if (!smaller) break;
      best = smaller;
    }
    const isSure = best === found || best.run.ending.kind !== 'timeout';
    return isSure ? best : ((await this.#firstFailure([best], rival)) ?? found);
  }

  /** A reference that draws with no seed differs from itself, and proves nothing. */
  async isSteady(testCase: Case): Promise<boolean> {
    const reference = await buildReference(this.#grader.runner, {...this.#grader.suite, cases: [testCase]});
    return passes(testCase, await reference.run(requestFor(testCase, 'reference')).finally(() => reference.close()));
  }

  async hunt(
    rival: Rival,
    budget: Budget,
    onProgress?: (games: number) => void,
  ): Promise<{games: number; found?: CallFailure}> {
    const own = this.#templates.map((template) => ({template, values: template.values, testCase: template.base}));
    const known = await this.#firstFailure(
      own.filter(({testCase}) => !testCase.bonus),
      rival,
    );
    if (known) return {games: own.length, found: await this.#shrunk(known, rival)};
    // A program is held to a bonus function only if it has one.
    const skipsBonus = await this.#firstFailure(
      own.filter(({testCase}) => testCase.bonus),
      rival,
    );
    let games = own.length;
    for await (const trials of this.#rounds(rival.constants, budget, skipsBonus !== undefined)) {
      games += trials.length;
      const found = await this.#firstFailure(trials, rival);
      onProgress?.(games);
      if (found && (await this.isSteady(found.testCase))) return {games, found: await this.#shrunk(found, rival)};
    }
    return {games};
  }

  /** The calls that a hunt would try, each asking for what the reference does. */
  async madeUp(constants: readonly number[], budget: Budget): Promise<Case[]> {
    const cases: Case[] = [];
    for await (const trials of this.#rounds(constants, budget, false))
      cases.push(...trials.map(({testCase}) => testCase));
    return cases;
  }

  async *#rounds(constants: readonly number[], budget: Budget, skipsBonus: boolean): AsyncGenerator<CallTrial[]> {
    const own = this.#templates.map((template) => ({template, values: template.values}));
    const starts = own.filter(({template, values}) => values.length > 0 && !(skipsBonus && template.base.bonus));
    const pool: FilledCall[] = [...starts];
    const tried = new Set(own.map((each) => this.#keyOf(each)));
    for (let round = 0, barren = 0; barren < mostBarrenRounds && pool.length > 0; round += 1) {
      const count = Math.min(callsPerRound, budget.mostGames - (pool.length - starts.length));
      if (count <= 0 || performance.now() >= budget.deadlineMs) break;
      const random = new Random(`${budget.seed} ${round}`);
      const attempts = Array.from({length: count}, (_, index): FilledCall => {
        const {template, values} = random.choice(index % 2 === 0 ? starts : pool);
        return {template, values: this.#familyOf(template).varied(values, constants, random)};
      });
      const trials = await this.#fairTrials(attempts.filter((each) => tried.size < tried.add(this.#keyOf(each)).size));
      barren = trials.length > 0 ? 0 : barren + 1;
      yield trials;
      pool.push(...trials);
    }
  }
}
