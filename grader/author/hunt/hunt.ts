import {GraderError, UsageError} from '../../errors.ts';
import {caseWithoutRun} from '../../grading/assemble.ts';
import type {Grader} from '../../grading/grader.ts';
import {drawsOf} from '../../judge/draws/log.ts';
import {judgeCase, passes} from '../../judge/judge-case.ts';
import type {CaseResult} from '../../result.ts';
import {requestFor} from '../../run/request.ts';
import type {Submission} from '../../submission/model.ts';
import type {Case} from '../../suite/model.ts';
import {selectCases} from '../../suite/select.ts';
import {namedUniquely} from '../case-names.ts';
import {referenceSource, sourcesOf, textOf} from '../reference-source.ts';
import {type Difference, differenceOn, type Suspect} from './duel.ts';
import {numbersIn} from './learn/kinds.ts';
import {lessonsFrom} from './learn/lessons.ts';
import {shaperFor} from './learn/shapes.ts';
import {Referee} from './referee.ts';
import {type Budget, search} from './search.ts';
import {shrink} from './shrink/shrink.ts';

export interface HuntOptions {
  /** How long to search; 20 by default. Shrinking comes on top. */
  readonly seconds?: number;
  /** Stop after this many games. Given alone, it lifts the time limit. */
  readonly games?: number;
  /** Seeds the hunt's own choices. */
  readonly seed?: string;
  readonly onProgress?: (progress: HuntProgress) => void;
}

export type HuntProgress =
  {readonly stage: 'searching'; readonly games: number} | {readonly stage: 'shrinking'; readonly lines: number};

export type HuntOutcome = {readonly games: number; readonly notes: readonly string[]} & (
  | {readonly kind: 'nothing'}
  | {readonly kind: 'found'; readonly testCase: Case; readonly result: CaseResult}
  | {readonly kind: 'build-failed'; readonly result: CaseResult}
);

const defaultSeconds = 20;

export async function hunt(grader: Grader, submission: Submission, options: HuntOptions = {}): Promise<HuntOutcome> {
  const {suite, runner} = grader;
  const seconds = options.seconds ?? (options.games === undefined ? defaultSeconds : Infinity);
  const budget = {
    seed: options.seed ?? '0',
    mostGames: options.games ?? Infinity,
    deadlineMs: performance.now() + seconds * 1000,
  };
  const [firstCase] = selectCases(suite);
  const referenceText = textOf((await referenceSource(suite)).sources);
  const prepared = await runner.build(submission, suite);
  if (prepared.kind === 'missing') throw new UsageError(prepared.message);
  if (prepared.kind === 'unavailable') throw new GraderError(prepared.message);
  if (prepared.kind === 'build-failed') {
    const failure = caseWithoutRun({...(firstCase as Case), hidden: false}, 'build-failed', prepared.message);
    return {kind: 'build-failed', result: {...failure, stderr: prepared.output}, games: 0, notes: []};
  }
  const {program, language, files = submission.files, entry} = prepared;
  try {
    const constants = numbersIn(`${referenceText}\n${textOf(await sourcesOf(files, entry))}`);
    const suspect: Suspect = {program, role: 'submission', language, constants};
    return await pursue(grader, suspect, referenceText, budget, options.onProgress);
  } finally {
    await program.close();
  }
}

async function failedCases(cases: readonly Case[], {program}: Suspect): Promise<Case[]> {
  const runs = await program.runAll(cases.map((each) => requestFor(each, 'submission')));
  return cases.filter((each, index) => runs[index] && !passes(each, runs[index]));
}

async function pursue(
  grader: Grader,
  suspect: Suspect,
  referenceText: string,
  budget: Budget,
  onProgress: HuntOptions['onProgress'],
): Promise<HuntOutcome> {
  const {suite} = grader;
  const [reference, shapeOf] = [await grader.reference(), shaperFor(referenceText)];
  // Hidden cases are not even learnt from, so nothing of them can turn up in a game.
  const visible = suite.cases.filter((each) => !each.hidden);
  const lessons = await lessonsFrom(visible, reference, shapeOf);
  const graded = lessons.map(({game}) => game.base).filter((each) => !each.referenceOnly);
  const failed = await failedCases(graded, suspect);
  const skipsBonus = failed.some((each) => each.bonus) && graded.some((each) => !each.bonus);
  const binds = (each: Case): boolean => !each.referenceOnly && !(each.bonus && skipsBonus);
  const referee = new Referee(suite, reference, lessons, shapeOf, binds);
  const notes = skipsBonus ? ['The program fails a bonus case, so bonus behaviour was left alone.'] : [];

  // The cases' own inputs come first. Where hunt would fault one that the program passes, hunt has misread the suite.
  const onCases = await Promise.all(
    referee.lessons.map(({game, run}) => {
      const trial = referee.trialOf(game, run);
      return trial && differenceOn(trial, suspect);
    }),
  );
  const isKnownFault = (each?: Difference): boolean => each !== undefined && failed.includes(each.trial.game.base);
  if (onCases.some((each) => each && !isKnownFault(each))) {
    const name = onCases.find((each) => each && !isKnownFault(each))?.trial.game.base.name;
    notes.push(
      `On the input of "${name}" the program differs from the reference and still passes, so games like that one were left alone.`,
    );
  }
  const openings = referee.lessons.filter((_, index) => !onCases[index]);
  const known = onCases.find(isKnownFault);
  if (!known && openings.length === 0) {
    throw new GraderError(
      'The program differs from the reference on every case and still passes, so hunt cannot tell a fault from a free choice.',
    );
  }
  const {difference, games} = known
    ? {difference: known, games: 0}
    : await search(referee, suspect, openings, budget, (count) => onProgress?.({stage: 'searching', games: count}));
  const failure = failed.find(binds);
  if (failure) notes.push(`The program also fails the suite's case "${failure.name}". "cuegrade check" shows how.`);
  const total = games + onCases.length;
  if (!difference) return {kind: 'nothing', games: total, notes};

  const {trial, run} = await shrink(difference, referee, suspect, budget.seed, (lines) =>
    onProgress?.({stage: 'shrinking', lines}),
  );
  const testCase = namedUniquely(trial.testCase, 'found by hunt', suite.cases);
  const result = judgeCase(testCase, run, {expectedDraws: trial.run.tapped ? drawsOf(trial.run) : undefined});
  return {kind: 'found', testCase, result, games: total, notes};
}
