import {availableParallelism} from 'node:os';
import {resolve} from 'node:path';
import pMap from 'p-map';
import type {RunnerOptions} from '../build/runner.ts';
import {openGrader, withTestsListed} from '../grading/grader.ts';
import {hasReference, referenceFirst} from '../grading/reference-first.ts';
import {buildInfo} from '../installation.ts';
import {type HandIn, listHandIn, readHandIn, receiptOf} from '../lms/hand-in.ts';
import type {Platform} from '../lms/registry.ts';
import {realPath} from '../submission/disk.ts';
import {submissionLimits} from '../submission/limits.ts';
import {withZone} from '../suite/keys/late.ts';
import type {Suite} from '../suite/model.ts';
import {selectCases} from '../suite/select.ts';
import {digest, digestOfValue} from './digest.ts';
import {openClass} from './intake/open-class.ts';
import type {Roster} from './intake/roster.ts';
import {type SuiteKeys, suiteKeys} from './keys.ts';
import {type Explainer, filesKey, regrader} from './regrade.ts';
import type {ResultSource} from './result-source.ts';
import type {ClassOutline} from './saved/store.ts';
import {parseShard, type Shard, wholeClass} from './shard.ts';
import {AssessorPool} from './workers/pool.ts';

export interface GradingOptions {
  /** As `I/N`: grade only that part of the class, for `mergeShards` to join. */
  readonly shard?: string;
  /** Here `sandbox` is `required` unless you say otherwise. */
  readonly runner?: RunnerOptions;
  /** How `grade --explain` searches. */
  readonly explainer?: Explainer;
}

export interface GradingSummary {
  /** The LMS whose download this is. Absent if the class is a plain folder or file per student. */
  readonly platform?: Platform;
  /** How many cases were run. Cases whose saved results were reused do not count. */
  readonly casesRun: number;
  readonly remarks: readonly string[];
}

/** Every shard reads the whole class, as a resubmission can keep its files' names and sizes. */
async function contentKey(handIn: HandIn): Promise<string> {
  const contents: unknown[] = [];
  try {
    for (const {path, bytes, refusal, read} of listHandIn(handIn).files) {
      contents.push(path, refusal || bytes > submissionLimits.zipBytes ? bytes : digest(await read()));
    }
  } catch {
    // The shard that grades it reports the fault.
  }
  return digestOfValue([handIn.identity, contents]);
}

async function outlineOf(
  suite: Suite,
  keys: SuiteKeys,
  {handIns, remarks, platform}: Roster,
  shard: Shard,
): Promise<ClassOutline> {
  const identities = handIns.map(({identity}) => identity);
  const cases = suite.cases.map(({name, points, bonus, referenceOnly, test}) => ({
    name,
    points,
    bonus,
    referenceOnly,
    ...(test && {isTest: true}),
  }));
  const wording = suite.wording ? [{name: 'wording', points: suite.wording.points}] : [];
  const rulings = (suite.rulings ?? []).map(({finding, ruling, comment}) => ({finding, ruling, comment}));
  return {
    shard,
    keys: {
      suite: digestOfValue([suite.name, keys, suite.late, ...rulings]),
      class: digestOfValue(shard.count > 1 ? await pMap(handIns, contentKey, {concurrency: 4}) : identities),
      grader: buildInfo().fingerprint,
    },
    identities,
    platform,
    receipts: handIns.map(receiptOf),
    items: {cases, rubric: [...suite.rubric, ...wording]},
    late: suite.late && withZone(suite.late),
    rulings,
    remarks,
  };
}

/** Opens a folder or an LMS zip, whose submissions are graded as `use` asks for them. No program sees `ownFiles`. */
export async function withGrading<Outcome extends Pick<GradingSummary, 'remarks'>>(
  written: Suite,
  classPath: string,
  {ownFiles, ...options}: GradingOptions & {readonly ownFiles: readonly string[]},
  use: (source: ResultSource) => Promise<Outcome>,
): Promise<Outcome & GradingSummary> {
  const shard = options.shard === undefined ? wholeClass : parseShard(options.shard);
  const suite = await withTestsListed(written, {...options.runner, sandbox: options.runner?.sandbox ?? 'required'});
  const keys = suiteKeys(suite, selectCases(suite));
  // A reference that lies elsewhere in the class is a student's own submission, and must still be graded.
  const reference = realPath(classPath) === realPath(suite.folder) ? suite.reference : undefined;
  const exclude = [...ownFiles, suite.folder, ...suite.sources, reference ?? []].flat();
  const roster = await openClass(classPath, {program: suite.program, dates: suite.late?.dates, exclude});
  try {
    const outline = await outlineOf(suite, keys, roster, shard);
    // One more job than there are cores keeps every core busy while the kernel sets up a sandbox.
    const {sandbox = 'required', hide = [], jobs = availableParallelism() + 1} = options.runner ?? {};
    const hidden = [...hide, resolve(classPath), ...ownFiles];
    const runnerOptions = {...options.runner, sandbox, jobs, hide: hidden};
    const grader = await openGrader(suite, runnerOptions);
    // An explainer runs programs in this process, and so needs the jobs here.
    const pool = new AssessorPool(grader, runnerOptions, options.explainer ? 0 : roster.handIns.length / shard.count);
    const tryReference = referenceFirst(grader);
    const regrade = regrader(suite, grader, pool.assess, tryReference, options.explainer);
    const handIns = new Map(roster.handIns.map((each) => [each.identity.submission, each]));
    let casesRun = 0;
    const outcome = await use({
      outline,
      tryReference,
      preview: {
        suite: suite.name,
        keys: {cases: keys.cases, grader: outline.keys.grader},
        filesOf: (submission) => readHandIn(handIns.get(submission) as HandIn).then(filesKey, () => undefined),
      },
      concurrency: pool.concurrency,
      async resultOf(submission, earlier, epoch) {
        const shared = {...keys, grader: outline.keys.grader, epoch};
        const graded = await regrade(handIns.get(submission) as HandIn, earlier, shared);
        casesRun += graded.casesRun;
        return graded;
      },
    }).finally(() => pool.close().finally(() => grader.close()));
    const untried =
      suite.reference && !hasReference(suite)
        ? `There is no ${suite.reference}, so the suite was not tried on its reference first.`
        : [];
    const remarks = [grader.runner.notice ?? [], untried, ...outcome.remarks].flat();
    return {...outcome, remarks, platform: roster.platform, casesRun};
  } finally {
    roster.close();
  }
}
