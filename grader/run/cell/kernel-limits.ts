import type {CellPlan} from './cell.ts';
import {scratchBytes} from './watch.ts';

const megabyte = 1024 * 1024;
const threadStackBytes = 8 * megabyte;

/**
 * Arguments for `prlimit`. The watcher enforces time and output exactly; these hold between its polls, and if the
 * grader itself is killed. `countProcesses` is for a program that has a user, or a user namespace, to itself.
 */
export function kernelLimits(plan: CellPlan, countProcesses: boolean): string[] {
  const {limits} = plan;
  const cpuSeconds = Math.ceil(limits.seconds) + 2;
  const fileBytes = Math.max(scratchBytes(limits), Math.ceil(limits.outputKb * 1024) + 10 * megabyte);
  const dataBytes = Math.ceil((limits.memoryMb + plan.overheadMb) * megabyte);
  return [
    `--cpu=${cpuSeconds}:${cpuSeconds + 1}`,
    `--fsize=${fileBytes}`,
    '--core=0',
    '--nofile=1024',
    // A tap may raise the first figure for each thread's stack.
    ...(plan.capsAllocation ? [`--data=${dataBytes}:${dataBytes + limits.processes * threadStackBytes}`] : []),
    // The warm parent is one of them.
    ...(countProcesses ? [`--nproc=${limits.processes + 1}`] : []),
  ];
}
