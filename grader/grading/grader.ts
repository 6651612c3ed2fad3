import {dirname, join, resolve, sep} from 'node:path';
import {
  type Build,
  openRunner,
  type Program,
  type ProgramMaker,
  type Runner,
  type RunnerOptions,
} from '../build/runner.ts';
import {CannotRunHere, messageOf, UsageError} from '../errors.ts';
import {inputAsAsked} from '../judge/align/asking-order.ts';
import type {Evidence} from '../judge/classify/evidence.ts';
import {mayPassByLuck} from '../judge/draws/lucky.ts';
import {verdictOf} from '../judge/verdict.ts';
import {once} from '../once.ts';
import {type CaseResult, type Result, type RubricResult, resultVersion} from '../result.ts';
import {type SeedingLog, seedingLogOf} from '../rubric/seeding-log.ts';
import type {RunRequest} from '../run/events.ts';
import {runEach} from '../run/program.ts';
import {requestFor} from '../run/request.ts';
import type {Assessment} from '../score/assessment.ts';
import {scoreOf} from '../score/score.ts';
import {totals} from '../score/totals.ts';
import type {Submission} from '../submission/model.ts';
import {readSubmission} from '../submission/read.ts';
import type {Case, Suite} from '../suite/model.ts';
import {isInParts} from '../suite/parts.ts';
import {byFinding, rulingsFile} from '../suite/rulings.ts';
import {selectCases} from '../suite/select.ts';
import {hasUnlistedTests} from '../suite/test-cases.ts';
import {referenceRuns, settled} from './ask-reference.ts';
import {caseWithoutRun, resultWithoutRun, rubricFor} from './assemble.ts';
import {assess} from './assess.ts';
import {figuresOf} from './figures.ts';
import {Inquiry} from './inquiry.ts';
import {judgeRun} from './judge-case.ts';
import {withCellsNamed} from './notebook-places.ts';
import {assessInParts} from './parts.ts';
import {buildReference, expectedDrawsFinder} from './reference.ts';
import {withSynonyms} from './synonyms.ts';
import {suspicionsOf} from './tests/suspicions.ts';

/** A case's result, with what the rubric and the findings need of its run. */
export interface JudgedCase {
  readonly result: CaseResult;
  readonly seedingLog: SeedingLog;
  /** What is needed to find the case's faults. Absent if it passed. */
  readonly evidence?: Evidence;
}

export interface AssessOptions {
  /** The default is every graded case. With fewer, the rubric is left out. */
  readonly cases?: readonly Case[];
  /** Cases whose results still hold, by name. They are not run again. */
  readonly known?: ReadonlyMap<string, JudgedCase>;
  readonly onCase?: (judged: JudgedCase) => void;
}

type Built = Extract<Build, {kind: 'ready' | 'build-failed'}>;

export function visibleSeedingLogs(cases: readonly Case[], judged: ReadonlyMap<string, JudgedCase>): SeedingLog[] {
  return cases.flatMap(({name, hidden}) => (hidden ? [] : (judged.get(name)?.seedingLog ?? [])));
}

/** Grades submissions against one suite: build, run, judge. */
export class Grader<Maker extends ProgramMaker = Runner> {
  readonly suite: Suite;
  readonly runner: Maker;
  readonly #referenceRuns = referenceRuns(() => this.reference());
  readonly #expectedDraws: ReturnType<typeof expectedDrawsFinder>;
  readonly #buildReference: () => Promise<Program>;
  readonly #partReferences = new Map<string | undefined, Promise<Program>>();
  #reference?: Promise<Program>;

  constructor(suite: Suite, runner: Maker, reference = () => buildReference(runner, suite)) {
    this.#buildReference = reference;
    this.suite = suite;
    this.runner = runner;
    this.#expectedDraws = expectedDrawsFinder(suite, this.#referenceRuns);
  }

  /** Reads a submission, leaving out the suite's own files where they share a folder. */
  read(path: string): Promise<Submission> {
    const {folder, sources, reference} = this.suite;
    const folders = [folder, join(folder, 'submissions')].filter(
      (each) => !(resolve(path) + sep).startsWith(each + sep),
    );
    // The reference is normally left out. Someone who names its own folder, inside the suite's, wants it checked.
    const isOwnFolder = resolve(path).startsWith(folder + sep) && resolve(path) === dirname(reference ?? '');
    return readSubmission(path, {
      exclude: [
        ...sources,
        ...folders,
        ...['draws.json', 'check.html', rulingsFile].map((name) => join(folder, name)),
        ...(reference && !isOwnFolder ? [reference] : []),
      ],
    });
  }

  async build(submission: Submission): Promise<Build> {
    return withSynonyms(await this.runner.build(submission, this.suite), this.suite);
  }

  reference(): Promise<Program> {
    this.#reference ??= this.#buildReference();
    return this.#reference;
  }

  /** A grader for one part of the suite. It shares this one's runner, and is not closed by itself. */
  forPart(part: Suite): Grader<Maker> {
    const reference = () => once(this.#partReferences, part.program, () => buildReference(this.runner, part));
    return new Grader(part, this.runner, reference);
  }

  /** Hidden cases are in the result in full; `forStudent` takes them out. */
  async grade(submission: Submission, options: AssessOptions = {}): Promise<Result> {
    return scoreOf(await this.assess(submission, options), byFinding(this.suite.rulings));
  }

  /** Runs and judges, and leaves the scoring to the caller. */
  async assess(submission: Submission, options: AssessOptions = {}): Promise<Assessment> {
    const {suite} = this;
    const cases = options.cases ?? selectCases(suite);
    if (isInParts(suite)) {
      return assessInParts(suite, submission.name, cases, (part, own) =>
        this.forPart(part).assess(submission, {...options, cases: own}),
      );
    }
    let prepared: Build | undefined;
    let assessment: Assessment;
    try {
      prepared = await this.build(submission);
      if (prepared.kind === 'missing' || prepared.kind === 'unavailable') {
        const status = prepared.kind === 'missing' ? 'missing' : 'not-graded';
        assessment = {result: resultWithoutRun(suite, submission.name, status, prepared.message, cases)};
      } else {
        assessment = await this.#assessBuilt(submission.name, prepared, cases, options);
      }
    } catch (error) {
      if (error instanceof UsageError) throw error;
      if (process.env.CUEGRADE_DEBUG) console.error(error);
      const message = `${error instanceof CannotRunHere ? '' : 'The grader failed: '}${messageOf(error)}`;
      assessment = {result: resultWithoutRun(suite, submission.name, 'not-graded', message, cases)};
    } finally {
      if (prepared?.kind === 'ready') await prepared.program.close();
    }
    const {entry, language, notes: ofBuild = []} = prepared ?? {};
    const notes = [...ofBuild, ...(assessment.result.notes ?? [])];
    const facts = {...(entry && {entry}), ...(language && {language}), ...(notes.length > 0 && {notes})};
    return withCellsNamed({...assessment, result: {...assessment.result, ...facts}}, prepared?.notebooks);
  }

  async #assessBuilt(
    name: string,
    built: Built,
    selected: readonly Case[],
    options: AssessOptions,
  ): Promise<Assessment> {
    const items = rubricFor(this.suite, selected);
    const rubricChecker = items.length > 0 ? await import('../rubric/check.ts') : undefined;
    if (built.language) rubricChecker?.preloadRubric(items, built.language);
    const judged = new Map(options.known);
    const inquiry = built.kind === 'ready' ? new Inquiry(this.suite, built, judged) : undefined;
    if (built.kind === 'ready') {
      const wanted = selected.filter((each) => !judged.has(each.name));
      // Hidden cases run last, so that nothing a program learns from them can reach a case that the student sees.
      for (const hidden of [false, true]) {
        const batch = wanted.filter((each) => each.hidden === hidden);
        if (hidden && batch.length > 0) await inquiry?.finishWithVisible(selected);
        await this.#runAndJudge(built.program, batch, (one) => {
          judged.set(one.result.name, one);
          options.onCase?.(one);
        });
      }
    }
    const cases = selected.map((each) =>
      built.kind === 'ready'
        ? (judged.get(each.name) as JudgedCase).result
        : caseWithoutRun(each, 'build-failed', built.message),
    );
    const runs = visibleSeedingLogs(selected, judged);
    const evidence = {...built, files: built.files ?? new Map(), runs, failedToBuild: built.kind === 'build-failed'};
    const rubric: RubricResult[] | undefined = await rubricChecker?.checkRubric(items, evidence);
    const holds = suspicionsOf(built, selected, cases);
    const result: Result = {
      version: resultVersion,
      suite: this.suite.name,
      submission: name,
      ...totals(cases, rubric),
      cases,
      ...(rubric && {rubric}),
      ...(holds.length > 0 && {holds}),
      ...(built.kind === 'build-failed' && {buildOutput: built.output}),
    };
    const assessment = assess(this.suite, result, judged);
    return inquiry?.into(assessment) ?? assessment;
  }

  async #runAndJudge(program: Program, cases: readonly Case[], onCase: (judged: JudgedCase) => void): Promise<void> {
    const requests = cases.map((each) => requestFor(each, 'submission'));
    await runEach(program, requests, async (first, index) => {
      const testCase = cases[index] as Case;
      let request = requests[index] as RunRequest;
      let run = await settled(program, testCase, request, first, this.#referenceRuns);
      let verdict = verdictOf(testCase, run);
      // A program that asks in another order can show what else it has right only if it is answered in that order.
      const lines = this.suite.wording && verdict.mismatch && inputAsAsked(testCase, run);
      if (lines) {
        request = {...request, input: {kind: 'typed', lines}};
        run = await settled(program, testCase, request, await program.run(request), this.#referenceRuns);
        verdict = verdictOf(testCase, run);
      }
      const needsDraws = run.tapped && (verdict.status !== 'passed' || mayPassByLuck(testCase, run));
      const expectedDraws = needsDraws ? await this.#expectedDraws(testCase, run) : undefined;
      const figures = await figuresOf(program, request, run);
      const {result, evidence} = judgeRun(testCase, run, {verdict, expectedDraws, figures});
      onCase({result, seedingLog: seedingLogOf(run), evidence});
    });
  }

  async close(): Promise<void> {
    await this.runner.close();
  }
}

/**
 * Opens a grader, and lists the suite's tests. If the suite is given as a function, it loads while the sandbox is being
 * tried.
 */
export async function openGrader(source: Suite | (() => Suite), options: RunnerOptions = {}): Promise<Grader> {
  const opening = openRunner(options);
  try {
    const suite = typeof source === 'function' ? source() : source;
    const runner = await opening;
    runner.toolchains.require(suite.requires);
    runner.host.hide([suite.folder, ...suite.sources, ...(suite.reference ? [suite.reference] : [])]);
    if (!hasUnlistedTests(suite)) return new Grader(suite, runner);
    const {listTests} = await import('./tests/list.ts');
    return new Grader(await listTests(suite, runner, options.onWarning), runner);
  } catch (error) {
    await opening.then(
      (runner) => runner.close(),
      () => undefined,
    );
    throw error;
  }
}

/** The suite with a case for each of its tests, for a command that needs their names before it has a grader. */
export async function withTestsListed(suite: Suite, options: RunnerOptions = {}): Promise<Suite> {
  if (!hasUnlistedTests(suite)) return suite;
  const grader = await openGrader(suite, options);
  await grader.close();
  return grader.suite;
}
