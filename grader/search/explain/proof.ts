import {GraderError, UsageError} from '../../errors.ts';
import type {Grader} from '../../grading/grader.ts';
import {languageOf} from '../../languages/registry.ts';
import {sum} from '../../score/totals.ts';
import type {SourceText} from '../../source/parse.ts';
import type {Case} from '../../suite/model.ts';
import {isSecret} from '../../suite/secret.ts';
import {CallHunter} from '../calls/hunt-calls.ts';
import {startsQuickly} from '../hunt/compare-programs.ts';
import {hunt} from '../hunt/hunt.ts';
import {numbersIn} from '../hunt/learn/kinds.ts';
import {referenceSource, textOf} from '../reference-source.ts';
import {givenText} from './clues.ts';
import {expectedTextOf, type Mark} from './contrast.ts';
import {isBareCall, type Screen} from './screen.ts';
import type {RepairStep} from './version.ts';
import type {Workbench} from './workbench.ts';

export type Proof =
  /** `hunted` is the number of made-up inputs on which it agreed with the reference. */
  | {readonly kind: 'proved'; readonly hunted?: number}
  | {readonly kind: 'refuted'; readonly testCase: Case; readonly mark: Mark};

const games = {quick: 240, slow: 36};
const runsPerScreenedHunt = 40;
const costPerAnswer = 2;

/** Some suites give a hunt nothing to go on. The claim then rests on the cases, and says so. */
function withoutHunt(error: unknown): undefined {
  if (error instanceof UsageError || error instanceof GraderError) return undefined;
  throw error;
}

/** Puts a repaired program to the tests that a claim rests on: an ordinary build, every case, and a short hunt. */
export class Prover {
  readonly #grader: Grader;
  readonly #bench: Workbench;
  readonly #cases: readonly Case[];
  readonly #screen?: Screen;
  #madeUp?: Promise<{hunter: CallHunter; cases: Case[]} | undefined>;
  /** Made-up cases on which an earlier candidate differed from the reference. */
  readonly counterexamples: Case[] = [];

  constructor(grader: Grader, bench: Workbench, cases: readonly Case[], screen?: Screen) {
    this.#screen = screen;
    this.#grader = grader;
    this.#bench = bench;
    this.#cases = cases;
  }

  /** Among thousands of edits, some together fit a few answers by chance. The less likely they are, the more it takes. */
  mayBeChance(steps: readonly RepairStep[]): boolean {
    const answers = this.#cases.map((each) => new Set(expectedTextOf(each).match(/[^\n\0]+/g)).size || 1);
    const guesses = steps.map(({cost}) => cost).filter((cost) => cost >= 1);
    return guesses.length > 1 && sum(guesses) > 1 + costPerAnswer * sum(answers);
  }

  /** The first of the cases that an ordinary build fails. Those in `twice` run again, in case a pass was luck. */
  firstFailure(sources: readonly SourceText[], twice: readonly Case[] = []): Promise<Proof | undefined> {
    const cases = [...this.counterexamples, ...this.#cases];
    const use: Parameters<Workbench['withBuild']>[2] = async (markOn) => {
      const all = [...twice, ...cases];
      for (let at = 0; at < all.length; at += 2) {
        const pair = await Promise.all(
          all.slice(at, at + 2).map(async (testCase) => ({testCase, mark: await markOn(testCase)})),
        );
        this.#bench.runs += pair.length;
        const failure = pair.find(({mark}) => mark.distance > 0);
        if (failure) return {kind: 'refuted', ...failure};
      }
      return undefined;
    };
    return this.#bench.withBuild(sources, cases, use, 'full') as Promise<Proof | undefined>;
  }

  async #makeUpCalls(mostGames: number) {
    const {language, sources} = await referenceSource(this.#grader.suite);
    if (!language || !this.#cases.every(isBareCall)) return undefined;
    const visible = this.#cases.filter((each) => !isSecret(each));
    const hunter = new CallHunter(this.#grader, visible, [language, this.#bench.language]);
    const constants = numbersIn(textOf([...sources, ...this.#bench.source.sources]));
    const cases = await hunter.madeUp(constants, {seed: '0', mostGames, deadlineMs: Infinity});
    return {hunter, cases: cases.sort((a, b) => givenText(a).length - givenText(b).length)};
  }

  /** A hunt whose calls are made up once for all candidates, and made in one run. Undefined where that settles nothing. */
  async #screenedHunt(sources: readonly SourceText[], mostGames: number): Promise<Proof | undefined> {
    if (!this.#screen) return undefined;
    this.#madeUp ??= this.#makeUpCalls(mostGames).catch(withoutHunt);
    const {hunter, cases = []} = (await this.#madeUp) ?? {};
    if (!hunter || cases.length === 0) return undefined;
    const testCase = await this.#screen.firstFailure(sources, cases);
    if (!testCase) return {kind: 'proved', hunted: cases.length};
    const mark = await this.#bench.withBuild(sources, [testCase], (markOn) => markOn(testCase));
    if (mark.distance === 0 || !(await hunter.isSteady(testCase))) return undefined;
    this.#bench.runs += runsPerScreenedHunt;
    this.counterexamples.push(testCase);
    return {kind: 'refuted', testCase, mark};
  }

  async hunt(sources: readonly SourceText[]): Promise<Proof> {
    const {suite} = this.#grader;
    const bench = this.#bench;
    if (!suite.reference) return {kind: 'proved'};
    const isQuick = startsQuickly(bench.language) && startsQuickly(languageOf(suite.reference));
    const options = {games: games[isQuick ? 'quick' : 'slow']};
    const screened = await this.#screenedHunt(sources, options.games);
    if (screened) return screened;
    const outcome = await hunt(this.#grader, bench.submissionOf(sources), options).catch(withoutHunt);
    if (outcome?.kind !== 'found') return {kind: 'proved', ...(outcome?.games && {hunted: outcome.games})};
    const {testCase} = outcome;
    bench.runs += bench.repairs.effort.runs / 20;
    this.counterexamples.push(testCase);
    return {kind: 'refuted', testCase, mark: await bench.withBuild(sources, [testCase], (mark) => mark(testCase))};
  }
}
