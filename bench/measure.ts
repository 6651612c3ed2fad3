import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {processState, readProc} from '../grader/run/cell/proc.ts';

/** The command line that runs one of a commit's commands. */
export type Cuegrade = (name: string, ...args: string[]) => string[];

export interface Measurement {
  readonly seconds: number;
  /** The highest resident memory of the process, added to that of each of its workers. */
  readonly peakMb: number;
  /** The main thread's part of the CPU time of the process and of all that it started and waited for. */
  readonly mainShare: number;
}

/** Both sides get this alone: variables such as NODE_EXTRA_CA_CERTS or PYTHONPATH change start-up times. */
function environment(): NodeJS.ProcessEnv {
  const {PATH, HOME, XDG_CACHE_HOME} = process.env;
  return {PATH, HOME, XDG_CACHE_HOME, LANG: 'C.UTF-8'};
}

const childSeconds = (): number => processState('/proc/self')?.childSeconds ?? 0;

function peakMbWithWorkers(id = 0): number {
  const children = readProc(`/proc/${id}/task/${id}/children`)?.trim().split(' ') ?? [];
  const workers = children.filter((child) => readProc(`/proc/${child}/cmdline`)?.includes('entry/process.js'));
  const peakKb = (each: string | number) =>
    Number(/VmHWM:\s*(\d+)/.exec(readProc(`/proc/${each}/status`) ?? '')?.[1] ?? 0);
  return [id, ...workers].reduce<number>((total, each) => total + peakKb(each), 0) / 1024;
}

/** Times a whole process, which must succeed. It is started bare, so that a wrapper's cost does not pad both sides. */
export async function measure([file = '', ...args]: readonly string[]): Promise<Measurement> {
  const [startedAt, secondsBefore] = [performance.now(), childSeconds()];
  const child = spawn(file, args, {env: environment(), stdio: ['ignore', 'ignore', 'pipe']});
  let complaints = '';
  child.stderr.on('data', (chunk: Buffer) => {
    complaints += chunk.toString();
  });
  let [peakMb, mainSeconds] = [0, 0];
  const timer = setInterval(() => {
    peakMb = Math.max(peakMb, peakMbWithWorkers(child.pid));
    mainSeconds = processState(`/proc/${child.pid}/task/${child.pid}`)?.ownSeconds ?? mainSeconds;
  }, 100);
  const [code] = await once(child, 'exit');
  clearInterval(timer);
  if (code !== 0) throw new Error(`${[file, ...args].join(' ')} ended with ${code}.\n${complaints}`);
  return {
    seconds: (performance.now() - startedAt) / 1000,
    peakMb,
    mainShare: mainSeconds / (childSeconds() - secondsBefore),
  };
}

export const secondsOf = (turns: readonly Measurement[]): number[] => turns.map(({seconds}) => seconds);

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Measures the commands in turns, so that a change in the machine's load falls on all alike. */
export async function inTurns(
  turns: number,
  ...commands: ((turn: number) => readonly string[])[]
): Promise<Measurement[][]> {
  const times = commands.map((): Measurement[] => []);
  for (let turn = 0; turn < turns; turn += 1) {
    for (const [index, command] of commands.entries()) times[index]?.push(await measure(command(turn)));
  }
  return times;
}
