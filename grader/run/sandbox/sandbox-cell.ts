import {type ChildProcess, spawn} from 'node:child_process';
import {once} from 'node:events';
import {closeSync, openSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {GraderError, messageOf} from '../../errors.ts';
import {onExit} from '../../on-exit.ts';
import type {Cell, CellPlan, Exit, Job, Owner, Started} from '../cell/cell.ts';
import {environmentFor, systemPath} from '../cell/environment.ts';
import {idsIn, readProc} from '../cell/proc.ts';
import type {Streams} from '../cell/streams.ts';
import {temporaryUser} from '../cell/temporary-user.ts';
import {emptyFolder, makeFolder, removeFolder} from '../system/folders.ts';
import {inside} from './file-system.ts';
import {exitFrom, forkingParent, parentStdinDescriptor, shellParent, workFolder} from './parent-protocol.ts';
import {bubblewrapArguments, type Sandbox} from './sandbox.ts';

const startLimitMs = 60_000;
/** The parent's own CPU time counts against the kernel's limit, so it is replaced long before that matters. */
const mostRuns = 1000;

interface ParentReply {
  readonly text: string;
  /** What else the parent printed since its last answer. */
  readonly remarks: string;
}

/**
 * One sandbox, whose parent starts a fresh process for each case. The parent does nothing else: we lay out and empty
 * the scratch folder from outside, and end the whole sandbox at a limit or when a case leaves a process behind.
 */
export class SandboxCell implements Cell {
  readonly streams: Streams;
  readonly workFolder = workFolder;
  readonly owner?: Owner;
  readonly ownDisk = true;
  readonly #folder: string;
  readonly #protocol;
  readonly #subprocess: ChildProcess;
  /** Settles once every process in the sandbox is gone. */
  readonly #gone: Promise<unknown>;
  #listener?: (answer: ParentReply | undefined) => void;
  #heard = '';
  #complaints = '';
  #ended = false;
  #killed = false;
  #runs = 0;
  #parentId?: number;
  /** Holding the scratch folder open lets us read it even after the sandbox has gone. */
  #scratch?: number;
  #offsetAtKill?: number;

  static async open(folder: string, streams: Streams, plan: CellPlan, sandbox: Sandbox): Promise<SandboxCell> {
    const cell = new SandboxCell(folder, streams, plan, sandbox);
    const timer = setTimeout(() => cell.#kill(), startLimitMs);
    try {
      const answer = await cell.#ask(cell.#protocol.greeting);
      if (!answer) throw new GraderError(`The sandbox did not start: ${cell.#complaints.trim() || 'no reason given'}`);
      cell.#parentId = JSON.parse(readFileSync(join(folder, 'info'), 'utf8'))['child-pid'];
      cell.#scratch = openSync(`/proc/${cell.#parentId}/root${inside.scratch}`, 'r');
      if (plan.warmParent && plan.loadsPackages) await cell.#loadPackages();
      else cell.#subprocess.stdin?.write('\n');
      return cell;
    } catch (error) {
      await cell.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private constructor(folder: string, streams: Streams, plan: CellPlan, sandbox: Sandbox) {
    this.#folder = folder;
    this.#protocol = plan.warmParent ? forkingParent : shellParent;
    this.streams = streams;
    this.owner = sandbox.setpriv ? temporaryUser() : undefined;
    const info = openSync(join(folder, 'info'), 'w');
    const filter = sandbox.filterFile ? [openSync(sandbox.filterFile, 'r')] : [];
    const {stdout, stderr} = streams.descriptors;
    // Loading execa would be a tenth of a student's wait.
    this.#subprocess = spawn(sandbox.bwrap, bubblewrapArguments(sandbox, plan, streams.folder, this.owner), {
      env: environmentFor(plan, inside.scratch, systemPath),
      cwd: '/',
      stdio: ['pipe', 'pipe', 'pipe', info, stdout, stderr, ...filter],
      // Ctrl-C must reach us alone, or a case that it ends would look like a crash.
      detached: true,
    });
    for (const descriptor of [info, ...filter]) closeSync(descriptor);
    this.#subprocess.stdout?.on('data', (chunk: Buffer) => this.#hear(chunk.toString('latin1')));
    this.#subprocess.stderr?.on('data', (chunk: Buffer) => {
      this.#complaints = (this.#complaints + chunk.toString()).slice(-2000);
    });
    const forget = onExit(() => this.#kill());
    // A request to a parent that has just gone is answered by its end.
    this.#subprocess.stdin?.on('error', () => {});
    const closed = once(this.#subprocess, 'close').catch((error: unknown) => {
      this.#complaints ||= messageOf(error);
    });
    this.#gone = closed.then(() => {
      forget();
      this.#ended = true;
      this.#listener?.(undefined);
    });
  }

  /** Packages want a home folder for their caches. It is emptied again, or only the first case would find them. */
  async #loadPackages(): Promise<void> {
    makeFolder(`${this.scratch}/tmp`, this.owner);
    if (!(await this.#ask('\n'))) {
      throw new GraderError(`The program's packages did not load within a minute. ${this.#complaints}`.trim());
    }
    emptyFolder(this.scratch);
  }

  get scratch(): string {
    return `/proc/self/fd/${this.#scratch}`;
  }

  get reusable(): boolean {
    return !this.#ended && !this.#killed && this.#runs < mostRuns;
  }

  #hear(text: string): void {
    this.#heard += text;
    const answer = /^=(.*)\n/m.exec(this.#heard);
    if (!answer) return;
    const remarks = this.#heard.slice(0, answer.index);
    this.#heard = '';
    this.#listener?.({text: answer[1] ?? '', remarks});
  }

  #ask(request: string): Promise<ParentReply | undefined> {
    if (this.#ended) return Promise.resolve(undefined);
    if (request) this.#subprocess.stdin?.write(request);
    return new Promise((resolve) => {
      this.#listener = resolve;
    });
  }

  /** The end of process 1 is the end of every process in its namespace. */
  #kill(): void {
    if (this.#ended || this.#killed) return;
    this.#killed = true;
    try {
      if (this.#parentId) process.kill(this.#parentId, 'SIGKILL');
      else this.#subprocess.kill('SIGKILL');
    } catch {
      // It has ended already.
    }
  }

  start(job: Job): Started {
    this.#runs += 1;
    const stop = (): void => {
      this.#offsetAtKill = this.inputOffset();
      this.#kill();
    };
    const exit = this.#ask(this.#protocol.request(job)).then(async (answer): Promise<Exit> => {
      if (answer?.text.endsWith('strays')) stop();
      if (this.#killed) await this.#gone;
      if (!answer) return {kind: 'lost', stderr: this.#complaints};
      return exitFrom(Number.parseInt(answer.text, 10), answer.remarks !== '');
    });
    const parent = `/proc/${this.#parentId}`;
    const proc = `${parent}/root/proc`;
    const processes = (): string[] => idsIn(proc).flatMap((id) => (id === '1' ? [] : [`${proc}/${id}`]));
    return {exit, parent, processes, kill: stop};
  }

  inputOffset(): number {
    if (this.#offsetAtKill !== undefined) return this.#offsetAtKill;
    const info = readProc(`/proc/${this.#parentId}/fdinfo/${parentStdinDescriptor}`);
    return Number(/^pos:\s*(\d+)/.exec(info ?? '')?.[1] ?? 0);
  }

  async close(): Promise<void> {
    this.#kill();
    await this.#gone;
    if (this.#scratch !== undefined) closeSync(this.#scratch);
    this.streams.close();
    removeFolder(this.#folder);
  }
}
