import {existsSync, writeFileSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import {join} from 'node:path';
import {deserialize, serialize} from 'node:v8';
import Tinypool from 'tinypool';
import type {RunnerOptions} from '../../build/runner.ts';
import {GraderError, UsageError} from '../../errors.ts';
import type {Grader} from '../../grading/grader.ts';
import {builtFile} from '../../installation.ts';
import {makeFolder} from '../../run/system/folders.ts';
import {type Assessor, assessorOf} from './assessor.ts';
import {keepHeapSmall} from './small-heap.ts';
import type {WorkerSetup, WorkerTask} from './worker.ts';

/** A smaller class is graded before a worker has repaid its start. */
const leastSubmissions = 40;
/** Starting and judging programs takes under half as long as they run, so one worker keeps this many jobs going. */
const jobsPerWorker = 2;
/** Beyond this the main process, which saves every result, sets the pace, and more workers only take memory. */
const mostWorkers = 8;

/**
 * Judging makes much short-lived garbage, and the cores that V8's collector would borrow are busy with programs. These
 * save a quarter of the time that judging takes, for 10 MB.
 */
const engineFlags = ['--min-semi-space-size=4', '--single-threaded-gc'];

const workerFile = builtFile('worker.js');

function workersFor(submissions: number, jobs: number): number {
  // The copy of cuegrade in an export checks one submission at a time, and is carried without a worker.
  if (submissions < leastSubmissions || !existsSync(workerFile)) return 0;
  return Math.min(Math.floor(Math.min(jobs, availableParallelism() + 1) / jobsPerWorker), mostWorkers);
}

/** An error arrives from a worker as plain data, and one about the pool itself as an `Error`. */
function rethrow({name, message}: Pick<Error, 'name' | 'message'>): never {
  throw name === 'UsageError' ? new UsageError(message) : new GraderError(message);
}

/**
 * Shares a class out among worker processes, each of which builds, runs, judges and traces whole submissions.
 * They are not threads: a thread gets no signal, so it could not end its programs at Ctrl-C, and each start of a
 * sandbox would copy the memory map of all the threads.
 */
export class AssessorPool {
  /** How many submissions to have under way. One more for each process keeps it busy while a result is saved. */
  readonly concurrency: number;
  readonly #grader: Grader;
  readonly #options: RunnerOptions;
  readonly #workers: number;
  #started?: {readonly pool: Tinypool; readonly setupFile: string; readonly restoreHeap: () => void};

  /** `options` are those that `grader` was opened with. It does the work itself where workers would not pay. */
  constructor(grader: Grader, options: RunnerOptions, submissions: number) {
    this.#grader = grader;
    this.#options = options;
    this.#workers = workersFor(submissions, grader.runner.jobs);
    this.concurrency = grader.runner.jobs + Math.max(this.#workers, 1);
  }

  #start() {
    const {suite, runner} = this.#grader;
    const workers = this.#workers;
    // The workers' folders lie inside ours, so that they go with it, and are hidden from programs as it is.
    const folder = makeFolder(runner.host.newPath());
    const setupFile = join(folder, 'setup');
    const setup: WorkerSetup = {
      suite,
      runner: {...this.#options, jobs: runner.jobs, onWarning: undefined},
      workers,
      folder,
    };
    writeFileSync(setupFile, serialize(setup), {mode: 0o600});
    const pool = new Tinypool({
      filename: workerFile,
      name: 'assess',
      runtime: 'child_process',
      serialization: 'advanced',
      minThreads: workers,
      maxThreads: workers,
      concurrentTasksPerWorker: Math.ceil(this.concurrency / workers),
      env: process.env as Record<string, string>,
      execArgv: engineFlags,
    });
    // This is a worker that died with nothing in hand. The pool starts another, and no submission is the worse for it.
    pool.on('error', () => {});
    return {pool, setupFile, restoreHeap: keepHeapSmall()};
  }

  /** The workers start with the first submission that has to be run. If one dies, this fails for those that it had. */
  readonly assess: Assessor = async (submission, known) => {
    if (this.#workers === 0) return assessorOf(this.#grader)(submission, known);
    this.#started ??= this.#start();
    const {pool, setupFile} = this.#started;
    const task: WorkerTask = {setupFile, request: serialize([submission, known])};
    return deserialize(await pool.run(task).catch(rethrow));
  };

  async close(): Promise<void> {
    this.#started?.restoreHeap();
    await this.#started?.pool.destroy();
  }
}
