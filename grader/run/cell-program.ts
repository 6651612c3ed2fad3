import {CannotRunHere, GraderError} from '../errors.ts';
import type {Files} from '../files.ts';
import {CallAsides} from './call-asides.ts';
import type {Cell} from './cell/cell.ts';
import {metMachineLimit} from './cell/kernel-limits.ts';
import {cleanScratch} from './cell/scratch.ts';
import type {Run, RunRequest} from './events.ts';
import type {Host} from './host.ts';
import type {Cores, Program} from './program.ts';
import type {Recipe} from './recipe.ts';
import {RepeatedTimeouts} from './repeated-timeouts.ts';
import {type Attempt, runCase} from './run-case.ts';
import {removeFolder} from './system/folders.ts';
import {withLimitsNamed} from './system/machine-limits.ts';
import type {Connection} from './validators/bare-driver.ts';

const megabyte = 1024 * 1024;
const pageBytes = 4096;

/** The disk limit is for what a program writes. Whole megabytes are added, so that most cases still share a cell. */
function withRoomForFiles(request: RunRequest, programFiles: Files): RunRequest {
  const given = [...programFiles.values(), ...(request.files?.values() ?? [])];
  const givenBytes = given.reduce((sum, bytes) => sum + bytes.length + pageBytes, 0);
  return {...request, limits: {...request.limits, diskMb: request.limits.diskMb + Math.ceil(givenBytes / megabyte)}};
}

/** The kernel's limit on CPU time cannot be reset between tests, so it must cover all of them together. */
function withAllLaps(request: RunRequest): RunRequest {
  const {limits, laps} = request;
  return laps ? {...request, limits: {...limits, seconds: limits.seconds * (laps.most + 1)}} : request;
}

export interface ProgramParts {
  readonly host: Host;
  readonly recipe: Recipe;
  /** The build's folder, removed with the program. */
  readonly folder?: string;
  /** Whether a program of ours starts under the same limits, which tells a broken toolchain from a broken submission. */
  readonly toolchainWorks?: (request: RunRequest) => Promise<boolean>;
}

/** A program that runs in this machine's cells, and keeps the idle ones. Every run gets a fresh process and a clean folder. */
export class CellProgram implements Program {
  readonly #parts: ProgramParts;
  readonly #timeouts = new RepeatedTimeouts();
  readonly #asides = new CallAsides();
  readonly #idle: {readonly key: string; readonly cell: Cell}[] = [];

  constructor(parts: ProgramParts) {
    this.#parts = parts;
  }

  get recipe(): Recipe {
    return this.#parts.recipe;
  }

  get cores(): Cores {
    const {host, recipe} = this.#parts;
    return recipe.loadsPackages && host.sandboxed ? {hasIdleCore: false, jobs: host.jobs, isSlowToJoin: true} : host;
  }

  async run(request: RunRequest): Promise<Run> {
    if (request.validation) {
      const {runValidated} = await import('./validators/validate.ts');
      return runValidated(this.#parts.host, this, request, request.validation);
    }
    const run = await this.#asides.run(request, (each) => this.#runChecked(each));
    const steppedOver = run.steppedOver?.map((each) => ({
      ...each,
      lack: each.error && this.recipe.lacks?.(each.error),
    }));
    return steppedOver ? {...run, steppedOver} : run;
  }

  /** Throws where the machine, and not the program, has decided how the run went. */
  async #runChecked(request: RunRequest): Promise<Run> {
    const {run, doubt} = await this.#runFairly(withRoomForFiles(request, this.recipe.files));
    if (metMachineLimit(this.recipe.plan(request), run)) {
      throw new GraderError(withLimitsNamed('The program met a limit that is lower than the suite allows.'));
    }
    const lack = run.ending.kind === 'exception' && this.recipe.lacks?.(run.ending);
    if (lack) throw new CannotRunHere(lack);
    if (!doubt) return run;
    const reason = run.stderr.trim().split('\n').slice(-3).join(' ').slice(0, 400);
    const failure = (what: string) => new GraderError(withLimitsNamed(`${what} ${reason}`.trim()));
    // A parent runs none of the student's code, and no program can signal it.
    if (doubt === 'parent-lost') throw failure('The process that starts each case has died.');
    if (!(await this.#parts.toolchainWorks?.(request)))
      throw failure("The language's own runtime does not start here, under this case's limits.");
    // A tap's first record comes before any of the student's code, so an error with no record before it is the tap's.
    const hasFailed = run.ending.kind === 'exited' && run.ending.code !== 0 && reason !== '';
    if (this.recipe.tapped && hasFailed && run.events.length === 0)
      throw failure("cuegrade's own code stopped before the program started.");
    // The kernel ends a program this way, before it starts, when its global arrays alone pass the limit.
    const tooLarge =
      run.ending.kind === 'signal' && run.ending.signal === 'SIGSEGV' && this.recipe.plan(request).capsAllocation;
    return tooLarge && this.#parts.host.direct.prlimit ? {...run, ending: {kind: 'memory-limit'}} : run;
  }

  /** One run through a connection, in a turn that the caller already holds. */
  async runConnected(request: RunRequest, connection: Connection): Promise<Run> {
    return (await this.#attempt(withRoomForFiles(request, this.recipe.files), 1, {connection})).run;
  }

  /** Whether a program of ours, which reads nothing, gets as far as starting. */
  starts(request: Omit<RunRequest, 'input'>): Promise<boolean> {
    return this.run({...request, input: {kind: 'piped', text: ''}}).then(
      () => true,
      () => false,
    );
  }

  /** With no /proc, a run that is late by the wall clock may only have been crowded out, so it runs again alone. */
  async #runFairly(request: RunRequest): Promise<Attempt> {
    const {host} = this.#parts;
    const first = await host.inTurn(() => this.#runPatiently(request));
    const {ending} = first.run;
    // No mark depends on a traced run.
    if (host.direct.proc || request.trace || ending.kind !== 'timeout' || ending.clock === 'cpu') return first;
    host.isMetering = true;
    return host.alone(() => this.#attempt(request, 1));
  }

  #runPatiently(request: RunRequest): Promise<Attempt> {
    return this.#timeouts.patiently(request, async (timeShare) => {
      const attempt = await this.#attempt(request, timeShare);
      const needsPipe = attempt.wasOverwritten && process.platform === 'linux';
      return needsPipe ? this.#attempt(request, timeShare, {throughPipe: true}) : attempt;
    });
  }

  async #attempt(
    request: RunRequest,
    timeShare: number,
    {connection, throughPipe}: {connection?: Connection; throughPipe?: boolean} = {},
  ): Promise<Attempt> {
    const {host, recipe} = this.#parts;
    // A warm parent has its tap in place already.
    const plan = {
      ...recipe.plan(withAllLaps(request)),
      ...(connection && {stdin: connection.stdin, warmParent: undefined}),
    };
    const key = JSON.stringify([plan.limits, plan.stdin, plan.mounts]);
    const index = this.#idle.findIndex((idle) => idle.key === key);
    // With no match, the index of -1 takes the newest idle cell, which is closed below. So cells do not pile up when
    // the cases have many different limits.
    const [taken] = this.#idle.splice(index, 1);
    const reused = taken?.key === key && taken.cell.reusable ? taken.cell : undefined;
    if (taken && !reused) host.discardCell(taken.cell);
    const cell = reused ?? (await host.openCell(plan));
    let keep = false;
    try {
      const attempt = await runCase(cell, recipe, request, {
        timeShare,
        connection,
        throughPipe,
        isMetering: host.isMetering,
        crowding: host.crowding,
      });
      host.assertOpen();
      keep = cell.reusable && !attempt.doubt && cleanScratch(cell);
      return attempt;
    } finally {
      if (keep) this.#idle.push({key, cell});
      else host.discardCell(cell);
    }
  }

  async close(): Promise<void> {
    for (const {cell} of this.#idle.splice(0)) this.#parts.host.discardCell(cell);
    if (this.#parts.folder) removeFolder(this.#parts.folder);
  }
}
