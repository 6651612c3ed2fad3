import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {readProc} from '../grader/run/cell/proc.ts';

export interface Measurement {
  readonly seconds: number;
  /** The highest resident memory of the process itself. */
  readonly peakMb: number;
}

/** Both sides get this alone: variables such as NODE_EXTRA_CA_CERTS or PYTHONPATH change start-up times. */
const env = {PATH: process.env.PATH, HOME: process.env.HOME, LANG: 'C.UTF-8'};

/** Times a whole process, which must succeed. It is started bare, so that a wrapper's cost does not pad both sides. */
export async function measure([file = '', ...args]: readonly string[]): Promise<Measurement> {
  const startedAt = performance.now();
  const child = spawn(file, args, {env, stdio: ['ignore', 'ignore', 'pipe']});
  let complaints = '';
  child.stderr.on('data', (chunk: Buffer) => {
    complaints += chunk.toString();
  });
  let peakMb = 0;
  const timer = setInterval(() => {
    peakMb = Math.max(
      peakMb,
      Number(/VmHWM:\s*(\d+)/.exec(readProc(`/proc/${child.pid}/status`) ?? '')?.[1] ?? 0) / 1024,
    );
  }, 250);
  const [code] = await once(child, 'exit');
  clearInterval(timer);
  if (code !== 0) throw new Error(`${[file, ...args].join(' ')} ended with ${code}.\n${complaints}`);
  return {seconds: (performance.now() - startedAt) / 1000, peakMb};
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The seconds that each command took, in turns so that a change in the machine's load falls on all alike. */
export async function inTurns(
  turns: number,
  ...commands: ((turn: number) => readonly string[])[]
): Promise<number[][]> {
  const times = commands.map((): number[] => []);
  for (let turn = 0; turn < turns; turn += 1) {
    for (const [index, command] of commands.entries()) times[index]?.push((await measure(command(turn))).seconds);
  }
  return times;
}
