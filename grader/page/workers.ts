import {GraderError} from '../errors.ts';
import type {Files} from '../files.ts';
import type {InPage, PageJob, PageMessage, PageOutcome, WorkerMessage} from '../languages/page.ts';

/** A `data:` address gives a worker an origin of its own, so it shares no storage or channel with the page. */
const emptyWorker = `data:text/javascript,${encodeURIComponent('onmessage=({data})=>(0,eval)(data)')}`;

/** A worker stops a program itself where it can, which saves starting another. This is for when it cannot. */
const graceMs = 1000;

const mostSpare = 40;
const refillAfterMs = 300;

export interface WorkerOutcome extends PageOutcome {
  readonly stdout: Buffer;
  readonly stderr: Buffer;
}

/** Runs one language's jobs, one at a time. The next worker is started ahead of need. */
export class Workers {
  readonly #assets: Files;
  readonly #code: string;
  readonly #reuses: boolean;
  readonly #spare: Worker[] = [];
  #taken = 0;
  #refill?: ReturnType<typeof setTimeout>;

  constructor(assets: Files, {reusesWorker}: InPage) {
    this.#assets = assets;
    this.#code = new TextDecoder().decode(assets.get('worker.js'));
    this.#reuses = reusesWorker;
    this.#spare.push(this.#start());
  }

  #start(): Worker {
    const worker = new Worker(emptyWorker);
    worker.postMessage(this.#code);
    worker.postMessage({assets: this.#assets} satisfies PageMessage);
    return worker;
  }

  /** While the student reads the report, as many workers start as the next check will take. */
  #refillLater(): void {
    this.#taken += 1;
    this.#refill = setTimeout(() => {
      while (this.#spare.length <= Math.min(this.#taken, mostSpare)) this.#spare.push(this.#start());
      this.#taken = 0;
    }, refillAfterMs);
  }

  async run(job: PageJob, signal: AbortSignal): Promise<WorkerOutcome> {
    signal.throwIfAborted();
    clearTimeout(this.#refill);
    const worker = this.#spare.shift() ?? this.#start();
    if (!this.#reuses && this.#spare.length === 0) this.#spare.push(this.#start());
    const streams = {1: {chunks: [] as Uint8Array[], size: 0}, 2: {chunks: [] as Uint8Array[], size: 0}};
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isIdle = false;
    const outcome = await new Promise<PageOutcome>((resolve, reject) => {
      const stop = (exit: PageOutcome['exit']) => resolve({exit, files: new Map()});
      signal.onabort = () => reject(signal.reason);
      worker.onerror = ({message}) =>
        reject(new GraderError(`This browser could not run the program. ${message ?? ''}`));
      worker.onmessage = ({data}: MessageEvent<WorkerMessage>) => {
        if (data.kind === 'started') {
          timer ??= setTimeout(stop, job.seconds * 1000 + (this.#reuses ? graceMs : 0), {
            kind: 'timeout',
            clock: 'cpu',
          });
        } else if (data.kind === 'output') {
          const stream = streams[data.stream];
          if (stream.size <= job.outputBytes) stream.chunks.push(data.bytes);
          stream.size += data.bytes.length;
        } else if (data.kind === 'done') {
          isIdle = true;
          resolve(data);
        } else if (data.kind === 'failed') {
          reject(new GraderError(`This browser could not run the program. ${data.message}`));
        }
      };
      worker.postMessage({job} satisfies PageMessage);
    }).finally(() => {
      clearTimeout(timer);
      worker.onmessage = null;
      if (!this.#reuses || !isIdle) worker.terminate();
      if (this.#reuses) this.#spare.push(isIdle ? worker : this.#start());
      else this.#refillLater();
    });
    return {...outcome, stdout: Buffer.concat(streams[1].chunks), stderr: Buffer.concat(streams[2].chunks)};
  }
}
