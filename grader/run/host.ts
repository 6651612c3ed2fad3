import {chmodSync, existsSync} from 'node:fs';
import {availableParallelism, homedir} from 'node:os';
import {join} from 'node:path';
import pLimit, {type LimitFunction} from 'p-limit';
import {GraderError, messageOf} from '../errors.ts';
import {packageRoot} from '../installation.ts';
import {onExit} from '../on-exit.ts';
import type {Validator} from '../suite/model.ts';
import {barePlan, type Cell, type CellPlan} from './cell/cell.ts';
import type {DirectSystem} from './cell/direct-cell.ts';
import {Streams} from './cell/streams.ts';
import {isRoot, keepToShareOfUsers} from './cell/temporary-user.ts';
import type {CellProgram} from './cell-program.ts';
import {inside} from './sandbox/file-system.ts';
import {startOrphanKiller} from './sandbox/orphan-killer.ts';
import type {Sandbox} from './sandbox/sandbox.ts';
import {SandboxCell} from './sandbox/sandbox-cell.ts';
import {sandboxTools} from './sandbox/sandbox-tools.ts';
import {makeFolder, removeFolder} from './system/folders.ts';
import {locate} from './system/locate.ts';
import {isShortage, mostJobs, withLimitsNamed} from './system/machine-limits.ts';
import {runTool} from './system/run-tool.ts';
import {makeTemporaryRoot} from './system/temporary-root.ts';
import {type TerminalSetup, writeTerminal} from './terminal/terminal.ts';

const coreCount = availableParallelism();

export interface HostOptions {
  /** `auto`, the default, uses the sandbox where there is one. */
  readonly sandbox?: 'auto' | 'required' | 'off';
  /** Use only what macOS and Windows have too. The default is the variable CUEGRADE_PORTABLE. */
  readonly portable?: boolean;
  /** With no sandbox, as root: run programs as an unprivileged user. */
  readonly dropRoot?: boolean;
  /** Paths that must stay hidden even if they lie inside a toolchain or a system folder. */
  readonly hide?: readonly string[];
  /** Programs to run at once. The default is one per core. */
  readonly jobs?: number;
  readonly share?: Share;
}

/** A host's place among several that grade one class on this machine. */
export interface Share {
  readonly index: number;
  readonly count: number;
  /** Holds the temporary folders of them all. */
  readonly folder: string;
}

/** This machine, as a place to run programs: a private temporary folder, and the best containment that works. */
export class Host {
  readonly linux: boolean;
  readonly direct: DirectSystem;
  /** Runs a build or a case when fewer than `jobs` are running, first come first served. */
  readonly inTurn: LimitFunction;
  /** Supplied by whoever builds programs here. In place of a checker or interactor comes why there is none. */
  buildValidator?: (validator: Validator) => Promise<CellProgram | string>;
  /**
   * With no /proc, taps are asked for their CPU time once any run has been slow. Until then the wall clock shows that
   * runs are within their limits, at no cost.
   */
  isMetering = false;
  readonly #root: string;
  readonly #share?: Share;
  readonly #forget: () => void;
  readonly #cells = new Set<Cell>();
  readonly #closing = new Set<Promise<void>>();
  #stopOrphanKiller?: () => void;
  #closed = false;
  #folders = 0;
  #terminal?: TerminalSetup;
  #sandbox?: Sandbox;
  #whyNoSandbox?: string;

  static async open(options: HostOptions): Promise<Host> {
    const host = new Host(options);
    host.#whyNoSandbox = options.sandbox === 'off' ? 'it was turned off' : await host.#findSandbox(options.hide ?? []);
    if (options.sandbox === 'required' && !host.sandboxed) {
      await host.close();
      throw new GraderError(
        `There is no sandbox here: ${host.#whyNoSandbox}. Run \`cuegrade doctor\` to see how to get one, ` +
          'or add --no-sandbox to run these programs with your own rights.',
      );
    }
    // Programs that run as another user reach their files through this folder.
    if (!host.sandboxed && host.direct.dropRoot) chmodSync(host.#root, 0o711);
    return host;
  }

  private constructor(options: HostOptions) {
    const portable = options.portable ?? !['', '0', undefined].includes(process.env.CUEGRADE_PORTABLE);
    this.linux = process.platform === 'linux' && !portable;
    this.direct = {
      proc: this.linux && existsSync('/proc/self/stat'),
      prlimit: this.linux ? locate('/usr/bin/prlimit', 'prlimit') : undefined,
      dropRoot: options.dropRoot === true && isRoot(),
    };
    this.#root = makeTemporaryRoot(this.linux, options.share?.folder);
    this.#share = options.share;
    if (options.share) keepToShareOfUsers(options.share.index, options.share.count);
    this.inTurn = pLimit(Math.min(options.jobs ?? coreCount, mostJobs()));
    // Processes end before the folders that they write to are removed.
    this.#forget = onExit(() => removeFolder(this.#root), {alwaysLast: true});
  }

  get jobs(): number {
    return this.inTurn.concurrency;
  }

  /** Programs per core, on the whole machine. */
  get crowding(): number {
    return Math.max(1, (this.jobs * (this.#share?.count ?? 1)) / coreCount);
  }

  /** A class has more jobs than cores, so a free job alone does not show one. */
  get hasIdleCore(): boolean {
    return this.inTurn.activeCount + this.inTurn.pendingCount < this.jobs / this.crowding;
  }

  /** Does `work` alone: after all earlier jobs have ended, and with no later one starting meanwhile. */
  alone<Value>(work: () => Promise<Value>): Promise<Value> {
    let turnsToTake = this.inTurn.concurrency;
    let begin: () => void;
    const done = new Promise<void>((resolve) => (begin = resolve)).then(work);
    const holdTurn = (): Promise<unknown> => {
      if (--turnsToTake === 0) begin();
      return Promise.allSettled([done]);
    };
    for (let turn = 0; turn < this.inTurn.concurrency; turn += 1) void this.inTurn(holdTurn);
    return done;
  }

  get sandboxed(): boolean {
    return this.#sandbox !== undefined;
  }

  get whyNoSandbox(): string | undefined {
    return this.#whyNoSandbox;
  }

  /** Looks for a sandbox by starting one, which is the only sure test. Gives the reason if none works. */
  async #findSandbox(hide: readonly string[]): Promise<string | undefined> {
    if (!this.linux) return 'it needs Linux';
    const tools = sandboxTools(this.direct.prlimit, this.#root);
    if (typeof tools === 'string') return tools;
    let reason: string | undefined;
    for (const sizesFolders of [true, false]) {
      this.#sandbox = {
        ...tools,
        sizesFolders,
        secrets: [packageRoot, homedir(), this.#share?.folder ?? this.#root, ...hide],
      };
      try {
        const trial = this.#openCell(barePlan);
        if (tools.setpriv) this.#stopOrphanKiller ??= startOrphanKiller(this.#root);
        this.discardCell(await trial);
        return undefined;
      } catch (error) {
        reason = messageOf(error).replace(/^The sandbox did not start: |\.?\n.*|\.$/gs, '');
        // A sandbox exists but fails, so advising the user to go without it would not help.
        if (isShortage(reason)) {
          await this.close();
          throw new GraderError(withLimitsNamed(`The sandbox could not start: ${reason}.`));
        }
      }
    }
    this.#sandbox = undefined;
    return reason;
  }

  /** A path that nothing has yet, inside the temporary folder. */
  newPath(): string {
    this.#folders += 1;
    return join(this.#root, String(this.#folders));
  }

  /** A run that we ended by closing must not be taken for a crash. */
  assertOpen(): void {
    if (this.#closed) throw new GraderError('The grader was stopped.');
  }

  async openCell(plan: CellPlan): Promise<Cell> {
    this.assertOpen();
    try {
      this.#terminal ??= writeTerminal(this.newPath());
      return await this.#openCell(this.#terminal.addTo(plan, this.sandboxed ? inside.terminal : undefined));
    } catch (error) {
      throw isShortage(messageOf(error)) ? new GraderError(withLimitsNamed(messageOf(error))) : error;
    }
  }

  async #openCell(plan: CellPlan): Promise<Cell> {
    this.assertOpen();
    const folder = makeFolder(this.newPath());
    const streams = new Streams(makeFolder(join(folder, 'streams')));
    if (plan.stdin === 'pipe') {
      const made = await runTool([locate('mkfifo') ?? 'mkfifo', '-m', '644', streams.path('stdin')]);
      if (!made.ok) throw new GraderError(`Cannot make a pipe for the program's input: ${made.output}`);
    } else {
      streams.reset(new Uint8Array());
    }
    if (!this.#sandbox) chmodSync(streams.folder, 0o700);
    const cell = this.#sandbox
      ? await SandboxCell.open(folder, streams, plan, this.#sandbox)
      : new (await import('./cell/direct-cell.ts')).DirectCell(folder, streams, plan, this.direct);
    this.#cells.add(cell);
    if (this.#closed) this.discardCell(cell);
    this.assertOpen();
    return cell;
  }

  /** The kernel takes a while to dismantle a sandbox, and only `close` needs to wait for that. */
  discardCell(cell: Cell): void {
    if (!this.#cells.delete(cell)) return;
    const closing = cell.close().finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }

  /** Adds to the paths that must stay hidden. */
  hide(paths: readonly string[]): void {
    if (this.#sandbox) this.#sandbox = {...this.#sandbox, secrets: [...this.#sandbox.secrets, ...paths]};
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const cell of this.#cells) this.discardCell(cell);
    await Promise.all(this.#closing);
    this.#stopOrphanKiller?.();
    this.#forget();
    removeFolder(this.#root);
  }
}
