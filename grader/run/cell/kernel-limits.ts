import type {Run} from '../events.ts';
import {isLow, isShortage, type LimitName, machineLimit} from '../system/machine-limits.ts';
import type {CellPlan} from './cell.ts';
import {loadingSeconds} from './loading.ts';
import {scratchBytes} from './watch.ts';

const megabyte = 1024 * 1024;
const threadStackBytes = 8 * megabyte;
const mostStackBytes = 1024 * megabyte;
/** Each of a runtime's threads reserves as much address space as the stack may take. */
const mostThreads = 64;

const memoryBytes = ({limits, overheadMb}: CellPlan): number => Math.ceil((limits.memoryMb + overheadMb) * megabyte);

/** Asking for more than we may have ourselves would stop the program from starting. */
function option(name: LimitName, soft: number, hard = soft): string {
  return `--${name}=${[soft, hard].map((figure) => Math.min(figure, machineLimit(name))).join(':')}`;
}

/** The runtime's allowance is left out, so that endless recursion overflows the stack before it fills the memory. */
function stackOption({limits}: CellPlan): string {
  const room = Math.min(machineLimit('as'), machineLimit('data')) / mostThreads;
  const wanted = Math.max(threadStackBytes, Math.min(limits.memoryMb * megabyte, mostStackBytes, room));
  return `--stack=${Math.floor(Math.min(wanted, machineLimit('stack')))}:`;
}

/**
 * Arguments for `prlimit`. The watcher enforces time and output exactly; these hold between its polls, and if the
 * grader itself is killed. `countProcesses` is for a program that has a user, or a user namespace, to itself.
 */
export function kernelLimits(plan: CellPlan, countProcesses: boolean): string[] {
  const {limits} = plan;
  const cpuSeconds = Math.ceil(limits.seconds) + 2 + (plan.loadsPackages ? loadingSeconds : 0);
  const fileBytes = Math.max(scratchBytes(limits), Math.ceil(limits.outputKb * 1024) + 10 * megabyte);
  const dataBytes = memoryBytes(plan);
  return [
    option('cpu', cpuSeconds, cpuSeconds + 1),
    option('fsize', fileBytes),
    '--core=0',
    option('nofile', 1024),
    // A warm parent's tap grows the stack itself, when a program asks for deep recursion.
    ...(plan.warmParent ? [] : [stackOption(plan)]),
    // A tap may raise the first figure for each thread's stack.
    ...(plan.capsAllocation
      ? [option('data', dataBytes, dataBytes + limits.processes * threadStackBytes + mostStackBytes)]
      : []),
    // The warm parent is one of them.
    ...(countProcesses ? [option('nproc', limits.processes + 1)] : []),
  ];
}

/** Whether a run may have ended at a limit of this machine's that is below the case's, which is not its fault. */
export function metMachineLimit(plan: CellPlan, {ending, stderr}: Run): boolean {
  if (ending.kind === 'exited' && ending.code === 0) return false;
  const {limits} = plan;
  if (ending.kind === 'memory-limit') return Math.min(machineLimit('as'), machineLimit('data')) < memoryBytes(plan);
  if (ending.kind === 'signal' && ending.signal === 'SIGXFSZ') return machineLimit('fsize') < scratchBytes(limits);
  if (ending.kind === 'signal' && ending.signal === 'SIGKILL') return machineLimit('cpu') <= limits.seconds;
  const wasRefused = isShortage(stderr) || /can't start new thread|unable to create .*thread/.test(stderr);
  return wasRefused && (isLow('nofile') || isLow('as') || machineLimit('nproc') <= limits.processes);
}
