import type {Build} from '../build/build.ts';
import {prepareCall, withCalledEntry} from '../build/calls.ts';
import {filesToBuild} from '../build/files-to-build.ts';
import type {ProgramMaker} from '../build/runner.ts';
import {CannotRunHere, GraderError} from '../errors.ts';
import {checkElsewhere, type InPage, lackInPage, workFolder} from '../languages/page.ts';
import {type LanguageId, languageIds, languages, titlesOf} from '../languages/registry.ts';
import {CallAsides} from '../run/call-asides.ts';
import {tapDriver} from '../run/drivers/tap.ts';
import type {Run, RunRequest} from '../run/events.ts';
import {filesToCollect, finishedRun, withCall} from '../run/finished-run.ts';
import type {Program} from '../run/program.ts';
import type {Recipe} from '../run/recipe.ts';
import {RepeatedTimeouts} from '../run/repeated-timeouts.ts';
import {inputText} from '../run/request.ts';
import {shareOfCore} from '../run/share-of-core.ts';
import {chooseEntry} from '../submission/entry.ts';
import type {Submission} from '../submission/model.ts';
import type {Suite} from '../suite/model.ts';
import {carriedFiles} from './node-in-browser/fs.ts';
import {Workers} from './workers.ts';

interface Engine {
  readonly inPage: InPage;
  readonly workers: Workers;
}

interface Built extends Pick<Recipe, 'files' | 'prepareCall'> {
  readonly built: unknown;
  readonly buildNumber: number;
  /** Ends its runs when the student chooses other files. */
  readonly signal: AbortSignal;
}

async function runOnce(
  {inPage, workers}: Engine,
  program: Built,
  request: RunRequest,
  timeShare: number,
): Promise<Run> {
  const {limits, input: given} = request;
  const collect = filesToCollect(request);
  const {call, args, files = []} = withCall(request, program);
  const input = Buffer.from(inputText(given));
  const cell = {streams: {reset() {}}, inputOffset: () => 0};
  const driver = tapDriver(cell, request, inputText(given), given.kind === 'typed' ? given.lines : []);
  const mostBytes = Math.floor(limits.outputKb * 1024);
  const {stdout, stderr, ...outcome} = await workers.run(
    {
      ...{built: program.built, buildNumber: program.buildNumber, input, args, collect, memoryMb: limits.memoryMb},
      files: new Map([...program.files, ...files]),
      tapSettings: driver.tapSettings ?? '',
      seconds: limits.seconds * inPage.slowness * timeShare,
      outputBytes: mostBytes + (driver.recordBytes ?? 0),
    },
    program.signal,
  );
  const stream = (bytes: Buffer) => ({bytes, size: bytes.length});
  const finished = {...outcome, stdout: stream(stdout), stderr: stream(stderr), folders: [workFolder], call};
  const {run, neverStarted} = finishedRun(finished, driver, {tapped: true}, mostBytes);
  if (neverStarted) throw new GraderError(`The program did not start in this browser. ${run.stderr.slice(-400)}`);
  const lackOf = (error: Parameters<InPage['lacks']>[0]): string | undefined => {
    const lacking = inPage.lacks(error, program.files);
    return lacking && lackInPage(lacking);
  };
  const lack = run.ending.kind === 'exception' && lackOf(run.ending);
  if (lack) throw new CannotRunHere(lack);
  const steppedOver = run.steppedOver?.map((each) => ({...each, lack: each.error && lackOf(each.error)}));
  return steppedOver ? {...run, steppedOver} : run;
}

/** A load that is less than this much heavier than the one allowed for is within the noise of measuring it. */
const leastLoadGrowth = 1.3;

/** A browser has no clock for CPU time. After a timeout on a busy machine, the limit is stretched to match its load. */
function allowingForLoad(engine: Engine, built: Built): (request: RunRequest, timeShare: number) => Promise<Run> {
  let stretch = 1;
  return async (request, timeShare) => {
    for (;;) {
      const run = await runOnce(engine, built, request, timeShare * stretch);
      const load = run.ending.kind === 'timeout' && !request.trace ? 1 / shareOfCore() : 0;
      if (load < stretch * leastLoadGrowth) return run;
      stretch = load;
    }
  };
}

function programOf(engine: Engine, built: Built): Program {
  const [timeouts, asides] = [new RepeatedTimeouts(), new CallAsides()];
  const runFairly = allowingForLoad(engine, built);
  const run = (request: RunRequest) =>
    timeouts.patiently(request, async (share) => ({run: await runFairly(request, share)}));
  return {
    run: (request) => asides.run(request, async (each) => (await run(each)).run),
    async close() {},
  };
}

/** By the language's folder. */
type Engines = ReadonlyMap<string, Engine>;

/** Starts a worker for each language that the page carries, so that it is ready when the student is. */
export async function openEngines(): Promise<Engines> {
  const engines = new Map<string, Engine>();
  for (const folder of new Set(languageIds.map((id) => languages[id].folder))) {
    const prefix = `/cuegrade/dist/page/${folder}/`;
    const assets = [...carriedFiles].filter(([path]) => path.startsWith(prefix));
    if (assets.length === 0) continue;
    const {inPage}: {inPage: InPage} = await import(`../languages/${folder}/page.ts`);
    const workers = new Workers(new Map(assets.map(([path, bytes]) => [path.slice(prefix.length), bytes])), inPage);
    engines.set(folder, {inPage, workers});
  }
  return engines;
}

let builds = 0;

/** For one check, builds and runs in a browser's workers what a `Runner` does in cells. */
export class PageRunner implements ProgramMaker {
  readonly #engines: Engines;
  readonly #signal: AbortSignal;

  constructor(engines: Engines, signal: AbortSignal) {
    this.#engines = engines;
    this.#signal = signal;
  }

  async build(submission: Submission, suite: Suite): Promise<Build> {
    const chosen = await chooseEntry(withCalledEntry(submission, suite.cases, suite.program), suite);
    if (chosen.kind === 'missing') return chosen;
    const {entry = '', language} = chosen as typeof chosen & {language: LanguageId};
    const engine = this.#engines.get(languages[language].folder);
    if (!engine) {
      const message = `This page does not run ${titlesOf([language])}. ${checkElsewhere}`;
      return {...chosen, kind: 'unavailable', message};
    }
    const {files, notes} = filesToBuild(chosen, suite.cases);
    const made = await engine.inPage.build({files, entry, isCalled: suite.cases.some(({call}) => call !== undefined)});
    if ('kind' in made) return {...chosen, ...made};
    const built: Built = {
      ...made,
      files,
      buildNumber: ++builds,
      signal: this.#signal,
      prepareCall: (call) => prepareCall(call, language, made),
    };
    return {...chosen, notes, kind: 'ready', program: programOf(engine, built), warnings: ''};
  }

  /** The workers last as long as the page. */
  async close(): Promise<void> {}
}
