import {GraderError, UsageError} from '../../errors.ts';
import {caseWithoutRun} from '../../grading/assemble.ts';
import type {Grader} from '../../grading/grader.ts';
import {judgeCase} from '../../grading/judge-case.ts';
import {drawsOf} from '../../judge/draws/log.ts';
import type {CaseResult} from '../../result.ts';
import {chooseEntry} from '../../submission/entry.ts';
import type {Submission} from '../../submission/model.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {isInParts, partsOf} from '../../suite/parts.ts';
import {selectCases} from '../../suite/select.ts';
import {CallHunter, type Rival} from '../calls/hunt-calls.ts';
import {namedUniquely} from '../case-names.ts';
import {referenceSource, sourcesOf, textOf} from '../reference-source.ts';
import type {Suspect} from './compare-programs.ts';
import {numbersIn} from './learn/kinds.ts';
import {type ShapeOf, shaperFor} from './learn/shapes.ts';
import {review} from './review.ts';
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

/** Hunts in each part that the submission has, with an equal share of the time, until one shows a fault. */
async function huntParts(grader: Grader, submission: Submission, options: HuntOptions): Promise<HuntOutcome> {
  const parts: Suite[] = [];
  const notes: string[] = [];
  for (const part of partsOf(grader.suite).filter(({cases}) => cases.some((each) => !each.referenceOnly))) {
    const chosen = await chooseEntry(submission, part);
    if (chosen.kind === 'missing') notes.push(chosen.message);
    else parts.push(part);
  }
  if (parts.length === 0) throw new UsageError(notes.join(' '));
  const allSeconds = options.seconds ?? (options.games === undefined ? defaultSeconds : undefined);
  let games = 0;
  for (const part of parts) {
    const outcome = await hunt(grader.forPart(part), submission, {
      ...options,
      seconds: allSeconds && allSeconds / parts.length,
    });
    games += outcome.games;
    notes.push(...outcome.notes);
    if (outcome.kind === 'build-failed') return {...outcome, games, notes};
    if (outcome.kind === 'nothing') continue;
    return {...outcome, games, notes, testCase: namedUniquely(outcome.testCase, 'found by hunt', grader.suite.cases)};
  }
  return {kind: 'nothing', games, notes};
}

export async function hunt(grader: Grader, submission: Submission, options: HuntOptions = {}): Promise<HuntOutcome> {
  const {suite} = grader;
  if (isInParts(suite)) return huntParts(grader, submission, options);
  const seconds = options.seconds ?? (options.games === undefined ? defaultSeconds : Infinity);
  const budget = {
    seed: options.seed ?? '0',
    mostGames: options.games ?? Infinity,
    deadlineMs: performance.now() + seconds * 1000,
  };
  const [firstCase] = selectCases(suite);
  const referenceText = textOf((await referenceSource(suite)).sources);
  const prepared = await grader.build(submission);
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
    const calls = suite.cases.filter((each) => each.call && !each.hidden && !each.referenceOnly);
    const wholes = suite.cases.filter((each) => !each.call);
    if (wholes.length === suite.cases.length)
      return await pursue(grader, wholes, suspect, shaperFor(referenceText), budget, options.onProgress);
    const hasWholes = wholes.some((each) => !each.hidden);
    if (calls.length === 0 && !hasWholes)
      throw new UsageError('hunt grows its calls from visible cases, and this suite has none.');
    const share = hasWholes
      ? {...budget, mostGames: Math.ceil(budget.mostGames / 2), deadlineMs: performance.now() + seconds * 500}
      : budget;
    const called = await pursueCalls(grader, calls, submission, suspect, share, options.onProgress);
    if (called.kind === 'found' || !hasWholes) return called;
    const rest = {...budget, mostGames: Math.floor(budget.mostGames / 2)};
    const played = await pursue(grader, wholes, suspect, shaperFor(referenceText), rest, (progress) =>
      options.onProgress?.('games' in progress ? {...progress, games: called.games + progress.games} : progress),
    );
    return {...played, games: played.games + called.games};
  } finally {
    await program.close();
  }
}

async function pursueCalls(
  grader: Grader,
  cases: readonly Case[],
  submission: Submission,
  {language, constants}: Suspect,
  budget: Budget,
  onProgress: HuntOptions['onProgress'],
): Promise<HuntOutcome> {
  const {suite, runner} = grader;
  const own = (await referenceSource(suite)).language;
  if (!language || !own) throw new UsageError('hunt can call only a program in a language that cuegrade knows.');
  const rival: Rival = {
    language,
    constants,
    role: 'submission',
    async withBuild(tried, use) {
      const built = await runner.build(submission, {
        ...suite,
        cases: [...suite.cases.filter((each) => !each.hidden), ...tried],
      });
      if (built.kind !== 'ready') throw new GraderError(built.message);
      return use(built.program).finally(() => built.program.close());
    },
  };
  const hunter = new CallHunter(grader, cases, [own, language]);
  const {games, found} = await hunter.hunt(rival, budget, (count) => onProgress?.({stage: 'searching', games: count}));
  if (!found) return {kind: 'nothing', games, notes: []};
  const testCase = namedUniquely(found.testCase, 'found by hunt', suite.cases);
  return {kind: 'found', testCase, result: judgeCase(testCase, found.run), games, notes: []};
}

async function pursue(
  grader: Grader,
  cases: readonly Case[],
  program: Suspect,
  shapeOf: ShapeOf,
  budget: Budget,
  onProgress: HuntOptions['onProgress'],
): Promise<HuntOutcome> {
  const {suite} = grader;
  const {
    referee,
    suspect,
    games: gamesSoFar,
    openings,
    known,
    doubtful,
    notes: remarks,
  } = await review({...suite, cases}, await grader.reference(), program, shapeOf);
  if (!known && openings.length === 0) {
    throw new GraderError(
      'The program differs from the reference on every case and still passes, so hunt cannot tell a fault from a free choice.',
    );
  }
  const searched = known
    ? {difference: known, games: 0}
    : await search(referee, suspect, openings, budget, (count) =>
        onProgress?.({stage: 'searching', games: gamesSoFar + count}),
      );
  const games = gamesSoFar + searched.games;
  const slip = suspect.slips?.first;
  const notes = slip ? [...remarks, `Slips of wording were passed over. The first: ${slip}`] : remarks;
  if (!searched.difference) {
    const doubt = `The program passes "${doubtful?.name}" with other output than the reference's, so that case was left out.`;
    return {kind: 'nothing', games, notes: doubtful ? [...notes, doubt] : notes};
  }
  const {trial, run} = await shrink(searched.difference, referee, suspect, budget.seed, (lines) =>
    onProgress?.({stage: 'shrinking', lines}),
  );
  const testCase = namedUniquely(trial.testCase, 'found by hunt', suite.cases);
  const result = judgeCase(testCase, run, {expectedDraws: trial.run.tapped ? drawsOf(trial.run) : undefined});
  // A case's own message is about its first difference, which may be a slip.
  const fault = suspect.slips?.faultIn(testCase, run);
  const told = fault && fault.order > 0 && {message: fault.message, cause: fault.cause, difference: undefined};
  return {kind: 'found', testCase, result: {...result, ...told}, games, notes};
}
