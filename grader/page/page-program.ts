import {CannotRunHere, GraderError} from '../errors.ts';
import type {Files} from '../files.ts';
import {type InPage, lackInPage, workFolder} from '../languages/page.ts';
import {CallAsides} from '../run/call-asides.ts';
import {tapDriver} from '../run/drivers/tap.ts';
import type {Run, RunRequest} from '../run/events.ts';
import {filesToCollect, finishedRun, withCall} from '../run/finished-run.ts';
import {type Program, withRun} from '../run/program.ts';
import type {Recipe} from '../run/recipe.ts';
import {RepeatedTimeouts} from '../run/repeated-timeouts.ts';
import {inputText} from '../run/request.ts';
import {shareOfCore} from '../run/share-of-core.ts';
import type {Workers} from './workers.ts';

export interface Engine {
  readonly inPage: InPage;
  readonly workers: Workers;
}

interface PageRecipe extends Pick<Recipe, 'files' | 'prepareCall'> {
  /** What the language's worker needs of the build. */
  readonly built: unknown;
}

interface PageBuild extends PageRecipe {
  readonly buildNumber: number;
  readonly signal: AbortSignal;
}

async function runOnce(
  {inPage, workers}: Engine,
  program: PageBuild,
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
  return run;
}

/** A load that is less than this much heavier than the one allowed for is within the noise of measuring it. */
const leastLoadGrowth = 1.3;

/** A browser has no clock for CPU time. After a timeout on a busy machine, the limit is stretched to match its load. */
function allowingForLoad(engine: Engine, built: PageBuild): (request: RunRequest, timeShare: number) => Promise<Run> {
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

let builds = 0;

/** A program that runs in the engine's workers. `signal` ends its runs, when the student chooses other files. */
export function pageProgram(engine: Engine, recipe: PageRecipe, signal: AbortSignal): Program {
  const built = {...recipe, buildNumber: ++builds, signal};
  const [timeouts, asides] = [new RepeatedTimeouts(), new CallAsides()];
  const runFairly = allowingForLoad(engine, built);
  const run = (request: RunRequest) =>
    timeouts.patiently(request, async (share) => ({run: await runFairly(request, share)}));
  return {
    run: (request) => asides.run(request, async (each) => (await run(each)).run),
    async close() {},
  };
}

/** The same program, whose submission is not graded if it fails for want of something that a computer has. */
export function mindingLacks(program: Program, {inPage}: Engine, files: Files): Program {
  const lackOf = (error: Parameters<InPage['lacks']>[0]): string | undefined => {
    const lacking = inPage.lacks(error, files);
    return lacking && lackInPage(lacking);
  };
  return withRun(program, async (request) => {
    const run = await program.run(request);
    const lack = run.ending.kind === 'exception' && lackOf(run.ending);
    if (lack) throw new CannotRunHere(lack);
    const steppedOver = run.steppedOver?.map((each) => ({...each, lack: each.error && lackOf(each.error)}));
    return steppedOver ? {...run, steppedOver} : run;
  });
}
