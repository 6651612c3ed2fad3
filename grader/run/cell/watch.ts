import {statfsSync} from 'node:fs';
import type {Limits} from '../../suite/model.ts';
import type {Ending} from '../events.ts';
import type {Cell, Exit, Started} from './cell.ts';
import {portableCheck} from './portable-clock.ts';
import {processState, readProc, residentMb, shareMb, threadsOf} from './proc.ts';

const usualPollMs = 15;
/** A longer gap between polls means that we were stopped or asleep, which is not the program's doing. */
const longestGapMs = 250;
/** However busy the machine, a run ends after this many times its wall limit. */
const lastResortFactor = 30;
/** Empty files take no space, but each takes memory and time to remove. */
const mostFiles = 10_000;
const readsAtEndOfInput = 100;

/** Unlike `performance`, this loads nothing. */
const nowMs = (): number => process.uptime() * 1000;

export interface Bounds {
  readonly limits: Limits;
  readonly overheadMb: number;
  /** Whether stdout has passed its limit at this size. The default is for a stdout with nothing else in it. */
  readonly isTooMuchOutput?: (sizeBytes: number) => boolean;
  /** How many programs are running for each core. */
  readonly crowding: number;
  /** With no /proc: stop the program as soon as it could have passed a time limit, as the caller will run it again. */
  readonly isQuickTrial?: boolean;
  /** For a program with no tap: the size of its piped input, to notice it reading on and on at the end. */
  readonly untappedInputBytes?: number;
  readonly isExcused?: () => boolean;
  /** Whether the program has begun a new piece of work since the last call, which starts its time limits again. */
  readonly beganLap?: () => boolean;
  /** Polling costs time, and limits that are far off need less of it. */
  readonly pollMs?: number;
}

function outputBreach({streams}: Cell, {limits, isTooMuchOutput}: Bounds): Ending | undefined {
  const [size, mostBytes] = [streams.size('stdout'), limits.outputKb * 1024];
  if (isTooMuchOutput?.(size) ?? size > mostBytes) return {kind: 'output-limit', stream: 'stdout'};
  if (streams.size('stderr') > mostBytes) return {kind: 'output-limit', stream: 'stderr'};
  return undefined;
}

function diskBreach(cell: Cell, limits: Limits): Ending | undefined {
  if (!cell.ownDisk) return undefined;
  const {blocks, bfree, bsize, files, ffree} = statfsSync(cell.scratch);
  const over = (blocks - bfree) * bsize > scratchBytes(limits) || files - ffree > mostFiles;
  return over ? {kind: 'signal', signal: 'SIGXFSZ'} : undefined;
}

export function scratchBytes(limits: Limits): number {
  return Math.ceil(limits.diskMb * 1024 * 1024);
}

/** Counts the reads that returned nothing, for a process whose stdin is at its end. */
function emptyReadCounter(inputBytes: number): (processes: string[]) => number {
  const earlier = new Map<string, {calls: number; bytes: number}>();
  return (processes) => {
    let most = 0;
    for (const folder of processes) {
      if (Number(/^pos:\s*(\d+)/.exec(readProc(`${folder}/fdinfo/0`) ?? '')?.[1]) !== inputBytes) continue;
      const counts = /^rchar: (\d+)\n.*\nsyscr: (\d+)/.exec(readProc(`${folder}/io`) ?? '');
      const now = {bytes: Number(counts?.[1]), calls: Number(counts?.[2])};
      const before = earlier.get(folder);
      if (before?.bytes === now.bytes) most = Math.max(most, now.calls - before.calls);
      else earlier.set(folder, now);
    }
    return most;
  };
}

/** Forked processes share pages. Counting each page once is slow, so it is done only when the plain sum is too much. */
function usesMoreMemory(processes: readonly string[], mostMb: number): boolean {
  const passes = (measure: (folder: string) => number): boolean =>
    processes.reduce((sum, folder) => sum + measure(folder), 0) > mostMb;
  return passes(residentMb) && (processes.length === 1 || passes(shareMb));
}

/** Measures CPU time, memory and time spent blocked, so that a crowded machine gives the same verdicts. */
function usageCheck(started: Started, list: () => string[], bounds: Bounds) {
  const {limits, untappedInputBytes} = bounds;
  const emptyReads = untappedInputBytes === undefined ? undefined : emptyReadCounter(untappedInputBytes);
  let blockedMs = 0;
  let secondsEarlier = 0;
  let secondsBeforeLap = 0;
  let reapedEarlier: number | undefined;
  return (gapMs: number, isNewLap: boolean): Ending | undefined => {
    const processes = list();
    const parent = started.parent ? processState(started.parent) : undefined;
    reapedEarlier ??= parent?.childSeconds ?? 0;
    let seconds = (parent?.childSeconds ?? reapedEarlier) - reapedEarlier;
    let busy = parent?.busy ?? false;
    const threaded: string[] = [];
    for (const folder of processes) {
      const state = processState(folder);
      if (!state) continue;
      seconds += state.ownSeconds + state.childSeconds;
      busy ||= state.busy;
      if (state.threads > 1) threaded.push(folder);
    }
    // Listing a runtime's threads costs more than all the rest, and is needless while its CPU time keeps up with the clock.
    const keptUp = (seconds - secondsEarlier) * 1000 > gapMs / 2;
    secondsEarlier = seconds;
    if (isNewLap) [secondsBeforeLap, blockedMs] = [seconds, 0];
    busy ||= threaded.some((folder) => keptUp || threadsOf(folder).some((thread) => processState(thread)?.busy));
    if (!busy && !bounds.isExcused?.()) blockedMs += gapMs;
    if (usesMoreMemory(processes, limits.memoryMb + bounds.overheadMb)) return {kind: 'memory-limit'};
    if (emptyReads && emptyReads(processes) > readsAtEndOfInput) return {kind: 'wants-input'};
    if (seconds - secondsBeforeLap > limits.seconds) return {kind: 'timeout', clock: 'cpu'};
    return blockedMs > limits.wallSeconds * 1000 ? {kind: 'timeout', clock: 'wall'} : undefined;
  };
}

/** Waits for the program, and kills it at the first limit that it passes. Most cases end before the first poll. */
export async function watch(cell: Cell, started: Started, bounds: Bounds): Promise<Ending | Exit> {
  const usageBreach = started.processes
    ? usageCheck(started, started.processes, bounds)
    : portableCheck(started, bounds);
  const mostMs = bounds.limits.wallSeconds * 1000 * lastResortFactor * bounds.crowding;
  let breach: Ending | undefined;
  let failure: {readonly error: unknown} | undefined;
  let elapsedMs = 0;
  let polledAt = nowMs();
  const timer = setInterval(() => {
    const gapMs = Math.min(nowMs() - polledAt, longestGapMs);
    polledAt = nowMs();
    elapsedMs += gapMs;
    try {
      const isNewLap = bounds.beganLap?.() ?? false;
      if (isNewLap) elapsedMs = 0;
      breach = outputBreach(cell, bounds) ?? diskBreach(cell, bounds.limits) ?? usageBreach(gapMs, isNewLap);
    } catch (error) {
      // Thrown from a timer, it would end the grader and with it the whole class.
      failure = {error};
    }
    if (elapsedMs > mostMs) breach ??= {kind: 'timeout', clock: 'wall'};
    if (!breach && !failure) return;
    clearInterval(timer);
    started.kill();
  }, bounds.pollMs ?? usualPollMs);
  try {
    const exit = await started.exit;
    if (failure) throw failure.error;
    if (breach) return breach;
    if (exit.kind === 'signal' && exit.signal === 'SIGXCPU') return {kind: 'timeout', clock: 'cpu'};
    return diskBreach(cell, bounds.limits) ?? exit;
  } finally {
    clearInterval(timer);
  }
}
