import {decodeText} from '../decode-text.ts';
import type {Files} from '../files.ts';
import {languages} from '../languages/registry.ts';
import type {ChosenTest} from '../languages/tests/test-file.ts';
import {testLanguageOf} from '../languages/tests/test-language.ts';
import {once} from '../once.ts';
import type {Run, RunRequest} from '../run/events.ts';
import type {Cores, Program} from '../run/program.ts';
import {placeableFiles} from '../run/system/folders.ts';
import {runTests, runWithout, type TestPlan, type TestRuns} from '../run/tests/run-tests.ts';
import {layOutForTests, withoutOwnTests} from '../submission/arranging/test-layout.ts';
import type {Submission} from '../submission/model.ts';
import type {Case, ProgramSpec} from '../suite/model.ts';
import {isSecret} from '../suite/secret.ts';
import type {Build} from './build.ts';
import {besideTests, filesToBuild} from './files-to-build.ts';
import {runStudentTests} from './student-tests.ts';

/** Where tests are built: on this machine, or in the exported page. */
export interface TestSite {
  /** The program that runs `test` among all these files, of which `given` are the suite's. The caller closes it. */
  build(test: ChosenTest, files: Files, given: Files): Promise<Build>;
  /** Runs a suite's `build` among the files. Gives what it leaves there, or the build that has failed. */
  make?(command: string, files: Files): Promise<Files | Build>;
  readonly cores?: Cores;
  readonly lacksLaps?: boolean;
}

/** A submission, as its tests need it. */
export interface Tested {
  /** Laid out as the tests import them. */
  readonly files: Files;
  readonly entry?: string;
  /** As they were handed in, with any tests of the student's own. */
  readonly handedIn?: Files;
  readonly provided?: Files;
  /** Tests that come from one file run together. */
  readonly cases?: readonly Case[];
  /** The build for the cases that are not tests. */
  readonly whole?: Build;
}

function unmade(build: Exclude<Build, {kind: 'ready'}>): Run {
  const detail = build.kind === 'build-failed' ? build.output : undefined;
  return runWithout({kind: build.kind === 'unavailable' ? 'unavailable' : 'unbuilt', message: build.message, detail});
}

/** The build's program, or one whose every run says why there is none. */
export function programOf(build: Build): Program {
  return build.kind === 'ready' ? build.program : {run: async () => unmade(build), close: async () => {}};
}

const hasPassed = ({test}: Run): boolean => test?.kind === 'passed';

/** Nothing that the program printed or raised comes through, since it has seen the test's values. */
function sealedRun({test}: Run, message: string): Run {
  if (test?.kind === 'unavailable') return runWithout(test);
  if (test?.kind === 'passed') return runWithout({kind: 'passed', message: ''});
  return runWithout({kind: 'failed', message, isWhole: true, share: test?.share});
}

/** The run that tells how a case went: that of its first test to fail. */
function runFor({keys, skippedRows = Infinity, sealed}: ChosenTest, {tests, rest, isComplete}: TestRuns): Run {
  if (!keys)
    return isComplete ? {...(tests.find(({run}) => !hasPassed(run))?.run ?? tests[0]?.run ?? rest), tests} : rest;
  const runs = keys.map((key) => {
    const found = tests.find((each) => each.key === key);
    if (!found || !hasPassed(found.run) || found.skippedRows <= skippedRows) return found?.run ?? rest;
    return {...found.run, test: {kind: 'skipped', message: 'some of its rows did not run'}} as const;
  });
  const run = runs.find((each) => !hasPassed(each)) ?? runs[0] ?? rest;
  return sealed ? sealedRun(run, sealed) : run;
}

const settingsOf = ({test, driver, seed, now, limits}: Case): string =>
  JSON.stringify([test?.kind, test?.file, test?.command, driver, seed, now, limits]);

/**
 * A submission that is also run by test files. Each file has a build of its own, made when it is first needed, so no
 * case can read a file that it was not given, and one that does not compile costs only its own tests.
 */
export class TestedProgram implements Program {
  readonly cores?: Cores;
  readonly #site: TestSite;
  readonly #tested: Tested;
  readonly #fileSets: Files[] = [];
  readonly #batches = new Map<string, readonly string[]>();
  readonly #runs = new Map<string, Promise<TestRuns>>();

  constructor(site: TestSite, tested: Tested) {
    this.cores = site.cores;
    this.#site = site;
    this.#tested = tested;
  }

  async run(request: RunRequest): Promise<Run> {
    const {test} = request;
    const {whole = {kind: 'unavailable', message: 'This suite has only test files.'}, provided = []} = this.#tested;
    if (!test) return programOf(whole).run(request);
    if (test.unavailable) return unmade({kind: 'unavailable', message: test.unavailable});
    const given = new Map([...provided, ...(request.files ?? [])]);
    if (test.kind === 'student') {
      return runStudentTests(test, this.#tested.handedIn ?? new Map(), (program, own) =>
        this.#runFile(request, test, {own: program, given: new Map([...own, ...given]), mode: 'student'}),
      );
    }
    const keys = this.#batchOf(test);
    const {input, seed, now, limits} = request;
    const name = JSON.stringify([
      this.#numberOf(given),
      test.file,
      test.command,
      test.onStandIn,
      keys,
      input,
      seed,
      now,
      limits,
    ]);
    const mode = test.onStandIn ? 'stand-in' : 'submission';
    const runs = once(this.#runs, name, () =>
      this.#runFile(request, test, {own: this.#tested.files, given, mode, keys}),
    );
    return runFor(test, await runs);
  }

  /** The tests that run in one process with this one. A hidden test may count on the visible ones before it. */
  #batchOf(test: ChosenTest): readonly string[] | undefined {
    const {cases = []} = this.#tested;
    const own = cases.find((each) => each.test === test);
    if (!own || !test.keys) return test.keys;
    const settings = settingsOf(own);
    return once(this.#batches, `${isSecret(own)} ${settings}`, () => {
      const others = cases.filter((each) => settingsOf(each) === settings && (isSecret(own) || !isSecret(each)));
      return [...new Set(others.flatMap((each) => each.test?.keys ?? []))];
    });
  }

  /** One number for equal sets of files, which an exported suite lists again for each test. */
  #numberOf(files: Files): number {
    const isSame = (other: Files) =>
      other.size === files.size &&
      [...files].every(
        ([path, bytes]) => other.has(path) && Buffer.compare(bytes, other.get(path) as Uint8Array) === 0,
      );
    const known = this.#fileSets.findIndex(isSame);
    return known >= 0 ? known : this.#fileSets.push(files) - 1;
  }

  async #runFile(
    request: RunRequest,
    test: ChosenTest,
    {own, given, mode, keys}: {readonly own: Files; readonly given: Files} & Pick<TestPlan, 'mode' | 'keys'>,
  ): Promise<TestRuns> {
    const id = testLanguageOf(test);
    const language = id && languages[id].tests;
    const all = new Map([...(id ? besideTests(own, id, test.file, given.get(test.file)) : own), ...given]);
    // A report that was handed in is no report.
    if (!id) all.delete(test.file);
    const files = language?.arrange?.(all, test) ?? all;
    const build = await this.#site.build(test, files, given);
    if (build.kind !== 'ready') {
      const isSuites = build.kind === 'build-failed' && build.isInTests && mode !== 'student';
      const rest = unmade(
        isSuites ? {kind: 'unavailable', message: `${test.file} cannot run. ${build.message}`} : build,
      );
      return {tests: [], rest, isComplete: false, hasStarted: false};
    }
    try {
      if (!id) {
        const {runReportingCommand} = await import('../run/tests/junit-report.ts');
        return await runReportingCommand(build.program, {...request, files}, test.file);
      }
      const plan = {file: test.file, mode, keys, entry: this.#tested.entry, lacksLaps: this.#site.lacksLaps};
      const staff = mode === 'student' ? [] : [...given.keys()];
      const startSeconds = language?.startSeconds(decodeText(files.get(test.file) ?? Buffer.of())) ?? 0;
      return await runTests(build.program, {...request, files}, {...plan, given: staff, startSeconds});
    } finally {
      await build.program.close();
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#runs.values());
    if (this.#tested.whole?.kind === 'ready') await this.#tested.whole.program.close();
  }
}

/** A submission for a suite that has tests. `buildOthers` builds it for the cases that are not tests. */
export async function buildForTests(
  site: TestSite,
  submission: Submission,
  spec: ProgramSpec & {readonly cases?: readonly Case[]; readonly defaults?: Pick<Case, 'files'>},
  buildOthers: (cases: readonly Case[]) => Promise<Build>,
): Promise<Build> {
  const {cases = [], provide = new Map()} = spec;
  const handedIn = placeableFiles(submission.files);
  const laid = await layOutForTests({...submission, files: handedIn}, spec, cases, provide);
  if (laid.kind === 'missing') return laid;
  const others = cases.filter(({test}) => !test);
  const whole = others.length > 0 ? await buildOthers(others) : undefined;
  const shown = {...laid, files: new Map([...laid.files, ...provide]), provided: [...provide.keys()]};
  let {files} = filesToBuild(laid, []);
  // Beside `run`, the command builds the program for the other cases.
  if (spec.build && !spec.run && site.make) {
    const made = await site.make(spec.build, new Map([...files, ...provide, ...(spec.defaults?.files ?? [])]));
    if ('kind' in made) return {...shown, ...made};
    files = made;
  }
  return {
    ...(whole?.entry ? whole : shown),
    // The tests may know a notebook's script by another name than the other cases do.
    notebooks: new Map([...(laid.notebooks ?? []), ...(whole?.notebooks ?? [])]),
    kind: 'ready',
    tested: withoutOwnTests(laid),
    program: new TestedProgram(site, {files, entry: laid.entry, handedIn, provided: provide, cases, whole}),
  };
}
