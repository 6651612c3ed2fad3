import {chmodSync, closeSync, openSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as delay} from 'node:timers/promises';
import {execa, execaSync} from 'execa';
import {GraderError} from '../../errors.ts';
import {onExit} from '../../on-exit.ts';
import {makeFolder, removeFolder} from '../system/folders.ts';
import {withLimitsNamed} from '../system/machine-limits.ts';
import type {Cell, CellPlan, Exit, Job, Owner, Started} from './cell.ts';
import {environmentFor} from './environment.ts';
import {kernelLimits} from './kernel-limits.ts';
import {idsIn} from './proc.ts';
import {processFinder} from './process-finder.ts';
import type {Streams} from './streams.ts';
import {temporaryUser} from './temporary-user.ts';

/** What an uncontained run can use. With neither `proc` nor `prlimit`, this is the portable path. */
export interface DirectSystem {
  readonly proc: boolean;
  readonly prlimit?: string;
  readonly dropRoot: boolean;
}

const windows = process.platform === 'win32';

function kill(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Runs each case as a process of its own, with no sandbox. */
export class DirectCell implements Cell {
  readonly streams: Streams;
  readonly scratch: string;
  readonly workFolder: string;
  readonly owner?: Owner;
  readonly ownDisk = false;
  readonly reusable = true;
  readonly #folder: string;
  readonly #plan: CellPlan;
  readonly #system: DirectSystem;
  #stdin?: number;
  #running?: Started;

  constructor(folder: string, streams: Streams, plan: CellPlan, system: DirectSystem) {
    this.#folder = folder;
    this.#plan = plan;
    this.#system = system;
    this.streams = streams;
    this.owner = system.dropRoot ? temporaryUser() : undefined;
    this.scratch = makeFolder(join(folder, 'scratch'));
    this.workFolder = join(this.scratch, 'work');
  }

  start(job: Job): Started {
    const {proc, prlimit} = this.#system;
    const user = this.owner;
    const limiter = prlimit ? [prlimit, ...kernelLimits(this.#plan, user !== undefined), '--'] : [];
    const [file = '', ...args] = [...limiter, ...job.command];
    const older = new Set(proc ? idsIn('/proc') : []);
    this.#closeInput();
    this.#stdin = openSync(this.streams.path('stdin'), 'r');
    // A descriptor opened for appending cannot be duplicated for writing by every Windows runtime.
    const outputs = (['stdout', 'stderr'] as const).map((name) =>
      openSync(this.streams.path(name), windows ? 'r+' : 'a'),
    );
    const meter = job.isMetered ? this.#newMeter() : undefined;
    const subprocess = execa(file, args, {
      cwd: job.cwd ?? this.workFolder,
      env: {
        ...environmentFor(this.#plan, this.scratch, process.env.PATH ?? ''),
        CUEGRADE_TAP: job.tapSettings,
        CUEGRADE_METER: meter,
      },
      extendEnv: false,
      // execa's types know only the standard descriptors, but it passes on any.
      stdio: [this.#stdin, ...outputs] as unknown as ['inherit', 'inherit', 'inherit'],
      detached: !windows,
      windowsVerbatimArguments: file === 'cmd.exe',
      cleanup: false,
      reject: false,
      ...user,
    });
    for (const descriptor of outputs) closeSync(descriptor);
    const {pid} = subprocess;
    const find = proc && pid ? processFinder(older, pid, this.#folder, user) : undefined;

    const killAll = (): number => {
      const left = find?.() ?? [];
      if (pid && !windows) kill(-pid);
      else if (pid && subprocess.exitCode === null) {
        // Only taskkill reaches the program's children, but it may be absent or forbidden.
        execaSync('taskkill', ['/f', '/t', '/pid', `${pid}`], {reject: false});
        kill(pid);
      }
      for (const id of left) kill(Number(id));
      return left.length;
    };
    const forget = onExit(killAll);
    const exit = subprocess.then(async (result): Promise<Exit> => {
      for (let tries = 0; killAll() > 0 && tries < 1000; tries += 1) await delay(2);
      forget();
      this.#running = undefined;
      if (result.signal) return {kind: 'signal', signal: result.signal};
      if (result.exitCode !== undefined) return {kind: 'exited', code: result.exitCode};
      throw new GraderError(withLimitsNamed(`Could not start ${job.command[0]}: ${result.originalMessage}`));
    });
    this.#running = {
      exit,
      kill: killAll,
      processes: find && (() => find().map((id) => `/proc/${id}`)),
      cpuSeconds: meter === undefined ? undefined : () => (statSync(meter, {throwIfNoEntry: false})?.size ?? 0) / 1000,
    };
    return this.#running;
  }

  /** The tap sets this file's size to its CPU time in milliseconds. Unlike text, a size is never read half written. */
  #newMeter(): string {
    const path = join(this.#folder, 'meter');
    writeFileSync(path, '');
    chmodSync(path, 0o666);
    return path;
  }

  inputOffset(): number {
    // Our descriptor shares its offset with the program's, and reading the rest is the portable way to learn it.
    return this.#stdin === undefined ? 0 : statSync(this.streams.path('stdin')).size - readFileSync(this.#stdin).length;
  }

  #closeInput(): void {
    if (this.#stdin !== undefined) closeSync(this.#stdin);
    this.#stdin = undefined;
  }

  async close(): Promise<void> {
    this.#running?.kill();
    await this.#running?.exit.catch(() => undefined);
    this.#closeInput();
    this.streams.close();
    removeFolder(this.#folder);
  }
}
