import type {Program, Runner} from '../../build/runner.ts';
import {GraderError} from '../../errors.ts';
import {type Synonyms, synonymsFor, typingSynonyms} from '../../grading/synonyms.ts';
import type {LanguageId} from '../../languages/registry.ts';
import type {Overlay, Repairs} from '../../languages/repair/repairs.ts';
import type {Run} from '../../run/events.ts';
import {requestFor} from '../../run/request.ts';
import type {SourceText} from '../../source/parse.ts';
import type {Submission} from '../../submission/model.ts';
import type {Case} from '../../suite/model.ts';
import type {ReferenceSource} from '../reference-source.ts';
import {expectedTextOf, type Mark, markOf, unbuiltMark} from './contrast.ts';

export type CandidateBuild = {readonly program: Program} | {readonly output: string};

/** Runs one program on a case. */
export type MarkRun = (testCase: Case) => Promise<Mark>;

const slowdownAllowed = 5;
/** What a test and an endless run take from the search's budget, which counts runs of an ordinary case. */
const runsPerTest = 30;
const runsPerEndless = 8;

const asFiles = (texts: Iterable<readonly [string, string]>) =>
  [...texts].map(([path, text]) => [path, Buffer.from(text)] as const);

/** Builds and runs changed copies of one program, in the sandbox that the program itself gets, and counts the runs. */
export class Workbench {
  readonly runner: Runner;
  readonly source: ReferenceSource;
  readonly language: LanguageId;
  readonly repairs: Repairs;
  runs = 0;
  /** The longest that the student's own program took in a run that no limit ended. */
  #slowestSeconds = 0;
  /** Learnt from the first build, which is the student's own program. */
  #synonyms?: Promise<Synonyms | undefined>;

  constructor(runner: Runner, source: ReferenceSource, language: LanguageId, repairs: Repairs) {
    this.runner = runner;
    this.source = source;
    this.language = language;
    this.repairs = repairs;
  }

  submissionOf(sources: readonly SourceText[], overlay?: Overlay): Submission {
    const {files, entry} = this.source;
    const changed = sources.filter(({path, text}) =>
      this.source.sources.some((own) => own.path === path && own.text !== text),
    );
    const texts = [...changed.map(({path, text}) => [path, text] as const), ...(overlay?.texts ?? [])];
    return {name: 'candidate', entry, files: new Map([...files, ...asFiles(texts)])};
  }

  /** An ordinary build, unless there is an overlay. */
  async build(sources: readonly SourceText[], cases: readonly Case[], overlay?: Overlay): Promise<CandidateBuild> {
    const {spec} = this.source;
    const flags = {...spec.flags, [this.language]: [...(spec.flags?.[this.language] ?? []), ...(overlay?.flags ?? [])]};
    this.runs += this.repairs.effort.runsPerBuild;
    const built = await this.runner.build(this.submissionOf(sources, overlay), {...spec, rubric: [], cases, flags});
    if (built.kind === 'ready') {
      this.#synonyms ??= synonymsFor(built.program, spec);
      const synonyms = await this.#synonyms;
      if (synonyms) return {program: typingSynonyms(built.program, synonyms)};
      return built;
    }
    // Only our own options can be what the toolchain lacks, once the program itself has been built.
    if (built.kind === 'unavailable' && !overlay) throw new GraderError(built.message);
    return {output: built.kind === 'build-failed' ? built.output || built.message : built.message};
  }

  /** Runs a case with a short time limit, so that a candidate that loops for ever is stopped soon. */
  async runBriefly(program: Program, testCase: Case, given: ReadonlyMap<string, string> = new Map()): Promise<Run> {
    const request = requestFor(testCase, 'submission');
    const {limits} = request;
    const seconds = Math.min(
      limits.seconds,
      Math.max(this.repairs.effort.leastSeconds, this.#slowestSeconds * slowdownAllowed),
    );
    const expectedLength = expectedTextOf(testCase).length;
    const outputKb =
      expectedLength < 4000 && (expectedLength > 0 || testCase.call) ? Math.min(limits.outputKb, 32) : limits.outputKb;
    const run = await program.run({
      ...request,
      limits: {...limits, seconds, outputKb, wallSeconds: Math.min(limits.wallSeconds, seconds + 0.5)},
      files: new Map([...(request.files ?? []), ...asFiles(given)]),
    });
    this.runs += (testCase.test ? runsPerTest : 1) + (run.ending.kind === 'timeout' ? runsPerEndless : 0);
    return run;
  }

  /** Builds these sources by themselves, and gives `use` a way to run cases on them. */
  async withBuild<T>(
    sources: readonly SourceText[],
    cases: readonly Case[],
    use: (mark: MarkRun) => Promise<T>,
    limits: 'brief' | 'full' = 'brief',
  ): Promise<T> {
    const built = await this.build(sources, cases);
    if ('output' in built) return use(async () => this.#unbuilt(built.output));
    const {program} = built;
    const run = (each: Case) =>
      limits === 'brief' ? this.runBriefly(program, each) : program.run(requestFor(each, 'submission'));
    return use(async (each) => markOf(each, await run(each))).finally(() => program.close());
  }

  /**
   * How an ordinary build does on every case. Its pace sets the limit for candidates. Once it has twice used up its time
   * it gets that short limit itself, or an endless loop would cost a whole limit for each case.
   */
  async marks(sources: readonly SourceText[], cases: readonly Case[]): Promise<Map<Case, Mark>> {
    const built = await this.build(sources, cases);
    if ('output' in built) return new Map(cases.map((each) => [each, this.#unbuilt(built.output)]));
    const {program} = built;
    const marks = new Map<Case, Mark>();
    const timed = async (testCase: Case) => {
      const isEndless = [...marks.values()].filter(({ending}) => ending.kind === 'timeout').length >= 2;
      const startMs = performance.now();
      const run = await (isEndless
        ? this.runBriefly(program, testCase)
        : program.run(requestFor(testCase, 'submission')));
      const seconds = (performance.now() - startMs) / 1000;
      const mark = markOf(testCase, run);
      return {testCase, mark, seconds: mark.distance < 1 ? seconds : 0};
    };
    try {
      let slowest: Awaited<ReturnType<typeof timed>> | undefined;
      for (let at = 0; at < cases.length; at += 2) {
        for (const each of await Promise.all(cases.slice(at, at + 2).map(timed))) {
          marks.set(each.testCase, each.mark);
          if (each.seconds > (slowest?.seconds ?? 0)) slowest = each;
        }
      }
      // The first run pays for the sandbox, and any may have waited for a core.
      if (slowest) this.#slowestSeconds = Math.min(slowest.seconds, (await timed(slowest.testCase)).seconds);
      return marks;
    } finally {
      await program.close();
    }
  }

  #unbuilt(output: string): Mark {
    return unbuiltMark(
      output,
      this.source.sources.map(({path}) => path),
    );
  }
}
