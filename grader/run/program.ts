import type {Run, RunRequest} from './events.ts';

/** The cores that programs on one machine share. */
export interface Cores {
  readonly hasIdleCore: boolean;
  /** How many programs may run at once. */
  readonly jobs: number;
  /** Each further core would first load the program's packages again, which takes as long as dozens of cases. */
  readonly isSlowToJoin?: boolean;
}

/**
 * A built program, wherever it runs: in a cell, in a browser's worker, or behind a wrapper that changes its requests.
 * Every run starts afresh, and runs may overlap.
 */
export interface Program {
  run(request: RunRequest): Promise<Run>;
  close(): Promise<void>;
  /** Without this, `runAll` makes one run at a time. A wrapper passes on that of the program inside it. */
  readonly cores?: Cores;
}

/** The same program, with another way to answer a request. */
export function withRun(program: Program, run: Program['run']): Program {
  return {run, close: () => program.close(), cores: program.cores};
}

/** Several programs that answer as one, as the parts of an assignment do. */
export function routed(programs: readonly Program[], choose: (request: RunRequest) => Program): Program {
  return {
    run: (request) => choose(request).run(request),
    async close() {
      for (const program of programs) await program.close();
    },
    cores: programs.find(({cores}) => cores)?.cores,
  };
}

/** A second cell costs about this much, so it is worth opening on an idle core for cases that take longer. */
const worthHelpMs = 40;
/** Even the quickest cases take that long when there are this many. */
const casesWorthHelp = 16;
/** A case this slow may take cores from other submissions, so that it is not left running alone at the end. */
const demandsHelpMs = 500;

/** Hands over each run as it ends, and keeps none. A few quick cases share one cell; others spread over the cores. */
export async function runEach(
  program: Program,
  requests: readonly RunRequest[],
  onRun: (run: Run, index: number) => unknown,
): Promise<void> {
  const {cores = {hasIdleCore: false, jobs: 1}} = program;
  const workers: Promise<void>[] = [];
  const failures: unknown[] = [];
  let next = 0;
  let hasRun = false;
  let ticksSinceProgress = 0;
  const work = async (): Promise<void> => {
    while (next < requests.length && failures.length === 0) {
      const index = next++;
      const run = await program.run(requests[index] as RunRequest);
      hasRun = true;
      ticksSinceProgress = 0;
      await onRun(run, index);
    }
  };
  const addWorker = (): number => workers.push(work().catch((error: unknown) => void failures.push(error)));
  const timer = setInterval(() => {
    ticksSinceProgress += 1;
    if (cores.isSlowToJoin && !hasRun) return;
    const wanted = cores.hasIdleCore ? requests.length - next > 2 : ticksSinceProgress * worthHelpMs > demandsHelpMs;
    if (wanted && workers.length < cores.jobs) addWorker();
  }, worthHelpMs);
  addWorker();
  if (cores.hasIdleCore && requests.length >= casesWorthHelp) addWorker();
  for (const worker of workers) await worker;
  clearInterval(timer);
  if (failures.length > 0) throw failures[0];
}

/** The runs, in the requests' order. */
export async function runAll(program: Program, requests: readonly RunRequest[]): Promise<Run[]> {
  const runs: Run[] = [];
  await runEach(program, requests, (run, index) => {
    runs[index] = run;
  });
  return runs;
}
