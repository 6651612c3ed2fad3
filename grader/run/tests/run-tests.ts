import {jobFile, type ListedTest, type TestOutcome} from '../../languages/tests/test-file.ts';
import type {Run, RunRequest, TestRun} from '../events.ts';
import type {Program} from '../program.ts';
import {type Reported, readRecords, type Stretch} from './records.ts';

/** What a harness is to do. */
export interface TestPlan {
  readonly file: string;
  /** `student`: the tests are the student's own, so they may change what they like. */
  readonly mode: 'submission' | 'stand-in' | 'student';
  /** The files that are the suite's and not the student's. */
  readonly given: readonly string[];
  /** The submission's main file. */
  readonly entry?: string;
  /** Without these, every test runs. */
  readonly keys?: readonly string[];
  readonly startSeconds: number;
  /** The program takes no notice of `RunRequest.laps`. */
  readonly lacksLaps?: boolean;
}

/** The tests that ran, in their order, and the run that stands for any other. */
export interface TestRuns {
  readonly tests: readonly TestRun[];
  readonly rest: Run;
  /** The framework came to the end of the file. */
  readonly isComplete: boolean;
  /** False where nothing could be built, so that no program has had a say in `rest`. */
  readonly hasStarted: boolean;
}

/** Room in the output for one test's records. */
const recordKb = 16;
/** How many tests to allow time for, while their number is not known. */
const supposedTests = 500;
const spareLaps = 50;
/** A file of a student's own could otherwise make up new tests that hang for ever. */
const mostUnlistedProcesses = 50;

/** The run of a case for which nothing could be started. */
export function runWithout(test: TestOutcome): Run {
  const nothing = {events: [], sawEndOfInput: false, unreadLines: 0, files: new Map(), tapped: false};
  return {...nothing, ending: {kind: 'exited', code: 0}, stderr: test.detail ?? '', order: 'observed', test};
}

/** Only a harness's report can pass a test, never the way in which the process ends. */
function runOf(process: Run, parts: readonly Reported['loading'][], reported?: TestOutcome): Run {
  const outcome = reported ?? (process.ending.kind === 'exited' ? {kind: 'left', message: ''} : undefined);
  const errors = parts.map(({stderr}) => stderr).join('');
  const stderr = [errors.trimEnd(), outcome?.detail].filter(Boolean).join('\n');
  const run = {...process, events: parts.flatMap(({events}) => events), stderr, outputBeforeReads: undefined};
  if (!outcome) return run;
  const told = {...run, test: outcome, sawEndOfInput: false};
  if (outcome.kind !== 'raised' || outcome.share !== undefined) return {...told, ending: {kind: 'exited', code: 0}};
  const {type = '', message, file, line} = outcome;
  if (/^(OutOf)?MemoryError$/.test(type)) return {...told, ending: {kind: 'memory-limit'}};
  return {...told, ending: {kind: 'exception', type, message, file, line}};
}

/** A test with several rows is told by its first row that fails. */
function testRunOf(process: Run, {loading}: Reported, rows: readonly Stretch[]): TestRun {
  const outcomes = rows.flatMap((row) => row.outcomes.map((outcome) => ({row, outcome})));
  const skipped = outcomes.filter(({outcome}) => outcome.kind === 'skipped');
  const unended = rows.find((row) => row.outcomes.length === 0);
  const telling =
    outcomes.find(({outcome}) => outcome.kind !== 'passed' && outcome.kind !== 'skipped') ??
    (unended ? undefined : (outcomes.find(({outcome}) => outcome.kind === 'passed') ?? skipped[0]));
  const row = (telling?.row ?? unended) as Stretch;
  const skippedRows = rows.reduce((sum, each) => sum + each.skippedRows, skipped.length);
  return {...row.test, skippedRows, run: runOf(process, [loading, row], telling?.outcome)};
}

function jobText(mark: string, plan: TestPlan, done: readonly string[]): string {
  const keys = [...(plan.keys ?? []).map((key) => `+${key}`), ...done.map((key) => `-${key}`)];
  return `${[mark, plan.mode, plan.file, plan.entry ?? '', plan.given.join('\t'), ...keys].join('\n')}\n`;
}

async function runProcess(program: Program, request: RunRequest, plan: TestPlan, done: readonly string[]) {
  const {input, seed, now, limits, files} = request;
  const mark = `\x02${Math.random().toString(36).slice(2, 10).padEnd(8, '0')}`;
  const count = plan.keys?.length ?? supposedTests;
  const process = await program.run({
    input,
    seed,
    now,
    limits: {
      ...limits,
      seconds: limits.seconds + plan.startSeconds,
      wallSeconds: limits.wallSeconds + plan.startSeconds,
      outputKb: limits.outputKb + recordKb * Math.min(count, supposedTests),
    },
    laps: {mark, most: 2 * count + spareLaps},
    files: new Map(files).set(jobFile, Buffer.from(jobText(mark, plan, done))),
  });
  return {process, reported: readRecords(process, mark)};
}

/** The tests of which a process has given the whole story. The others must run again. */
function settledBy(process: Run, reported: Reported, plan: TestPlan): TestRun[] {
  const byKey = new Map<string, Stretch[]>();
  for (const each of reported.stretches) byKey.set(each.test.key, [...(byKey.get(each.test.key) ?? []), each]);
  const last = reported.stretches.at(-1);
  const {kind} = process.ending;
  // Earlier tests may have used up most of a limit that does not start again, so the last one gets a process of its own.
  const isShared = kind === 'memory-limit' || kind === 'output-limit' || (kind === 'timeout' && plan.lacksLaps);
  const isBlamed = (row: Stretch) => reported.isDone || (row === last && (byKey.size === 1 || !isShared));
  const mayHaveMore = (rows: Stretch[]) => !reported.isDone && rows.some(({test}) => test.hasRows);
  return [...byKey.values()]
    .filter((rows) => rows.every((row) => row.outcomes.length > 0 || isBlamed(row)))
    .map((rows) => ({rows, test: testRunOf(process, reported, rows)}))
    .filter(({rows, test}) => !(test.run.test?.kind === 'passed' && mayHaveMore(rows)))
    .map(({test}) => test);
}

/**
 * Runs a file's tests in one process, in the framework's order. After a hang or a crash, a new process carries on with
 * the tests that are left.
 */
export async function runTests(program: Program, request: RunRequest, plan: TestPlan): Promise<TestRuns> {
  const tests = new Map<string, TestRun>();
  const result = (rest: Run, isComplete: boolean) => ({tests: [...tests.values()], rest, isComplete, hasStarted: true});
  const absent = runWithout({kind: 'skipped', message: `${plan.file} did not define it when it ran`});
  for (let count = 1; ; count += 1) {
    const {process, reported} = await runProcess(program, request, plan, [...tests.keys()]);
    const isNew = ({key}: ListedTest) => !tests.has(key) && (plan.keys?.includes(key) ?? true);
    const settled = settledBy(process, reported, plan).filter(isNew);
    for (const each of settled) tests.set(each.key, each);
    const left = plan.keys?.filter((key) => !tests.has(key));
    const stopped = runOf(process, [reported.loading], reported.fault);
    if (reported.fault) return result(stopped, false);
    if (reported.isDone || left?.length === 0) return result(absent, true);
    if (settled.length > 0 && (left || count < mostUnlistedProcesses)) continue;
    if (!reported.isLoaded || !left || left.length === 1) return result(stopped, false);
    // It stopped in set-up that only some of the tests may need, so each now runs by itself.
    for (const key of left) {
      const alone = await runTests(program, request, {...plan, keys: [key]});
      tests.set(key, alone.tests[0] ?? {key, id: key, skippedRows: 0, run: alone.rest});
    }
    return result(absent, true);
  }
}
