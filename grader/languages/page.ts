import type {Files} from '../files.ts';
import type {BuildFailure, Launch} from './builder.ts';
import type {ChosenTest} from './tests/test-file.ts';

/** One case, as a worker is given it. Expected output is never part of it. */
export interface PageJob<Built = unknown> {
  /** What the language's `build` made. `buildNumber` changes when that does. */
  readonly built: Built;
  readonly buildNumber: number;
  /** The working folder. */
  readonly files: Files;
  readonly input: Uint8Array;
  readonly tapSettings: string;
  readonly args: readonly string[];
  readonly collect: readonly string[];
  readonly seconds: number;
  readonly memoryMb: number;
  /** For stdout with its records, and again for stderr. */
  readonly outputBytes: number;
}

export interface PageOutcome {
  readonly exit:
    | {readonly kind: 'exited'; readonly code: number}
    | {readonly kind: 'signal'; readonly signal: string}
    | {readonly kind: 'timeout'; readonly clock: 'cpu'};
  readonly files: Files;
}

export type WorkerMessage =
  /** The program's own time starts here. */
  | {readonly kind: 'started'}
  | {readonly kind: 'output'; readonly stream: 1 | 2; readonly bytes: Uint8Array}
  | ({readonly kind: 'done'} & PageOutcome)
  | {readonly kind: 'failed'; readonly message: string};

/** A worker gets its assets first, and then its jobs, one at a time. */
export type PageMessage = {readonly assets: Files} | {readonly job: PageJob};

export const workFolder = '/work';

/** The part of a language that runs in the exported page. Its folder's `page.ts` exports it as `inPage`. */
export interface InPage {
  /** A worker can serve many cases, because it puts back all that each has changed. */
  readonly reusesWorker: boolean;
  /** How much longer than on a computer a program may take. */
  readonly slowness: number;
  build(source: {
    readonly files: Files;
    readonly entry: string;
    readonly isCalled: boolean;
  }): Promise<({readonly built: unknown} & Pick<Launch, 'prepareCall'>) | BuildFailure>;
  /** The whole program that runs a test among these files, which it finds in its working folder. */
  buildTests?(test: ChosenTest, files: Files): {readonly built: unknown; readonly files: Files};
  /** What an uncaught error shows the program to need that a browser lacks, if anything. */
  lacks(error: {readonly type: string; readonly message: string}, files: Files): string | undefined;
}

export const checkElsewhere = 'This is not a failure: check it with the cuegrade command.';

export function lackInPage(what: string): string {
  return `Your program needs what a browser does not have: ${what}. ${checkElsewhere}`;
}

/** For use inside a worker. */
export function tellPage(message: WorkerMessage): void {
  (globalThis as unknown as Worker).postMessage(message);
}
