import {readFileSync} from 'node:fs';
import {deserialize, serialize} from 'node:v8';
import type {RunnerOptions} from '../../build/runner.ts';
import {openGrader} from '../../grading/grader.ts';
import type {Suite} from '../../suite/model.ts';
import {type Assessor, assessorOf} from './assessor.ts';
import {keepHeapSmall} from './small-heap.ts';

/* The program of a worker: a grader of its own, with its share of the jobs. The build bundles it as `worker.js`. */

/** What every worker of a pool needs, which it reads once from a file. */
export interface WorkerSetup {
  readonly suite: Suite;
  /** `jobs` is for the whole pool. */
  readonly runner: RunnerOptions & {readonly jobs: number};
  readonly workers: number;
  readonly folder: string;
}

export interface WorkerTask {
  readonly setupFile: string;
  /** The arguments of an `Assessor`. Tasks and answers travel as bytes, since the pool copies each of them twice. */
  readonly request: Uint8Array;
}

async function open(setupFile: string): Promise<Assessor> {
  const {suite, runner, workers, folder}: WorkerSetup = deserialize(readFileSync(setupFile));
  const index = Number(process.env.TINYPOOL_WORKER_ID) - 1;
  const jobs = Math.floor((runner.jobs + index) / workers);
  return assessorOf(await openGrader(suite, {...runner, jobs, share: {index, count: workers, folder}}));
}

let assessor: Promise<Assessor> | undefined;

export async function assess({setupFile, request}: WorkerTask): Promise<Uint8Array> {
  assessor ??= open(setupFile);
  const [submission, known]: Parameters<Assessor> = deserialize(request);
  return serialize(await (await assessor)(submission, known));
}

keepHeapSmall();

// However the main process ends, the programs that run here end with it.
process.on('disconnect', () => process.exit());
