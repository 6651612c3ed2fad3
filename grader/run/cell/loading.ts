import {setTimeout as delay} from 'node:timers/promises';
import {GraderError} from '../../errors.ts';
import type {Cell, CellPlan, Started} from './cell.ts';
import {processState, residentMb} from './proc.ts';

/** The longest that packages may take to load. */
export const loadingSeconds = 60;
const pollMs = 10;

/** What a program's packages took to load, which is allowed on top of its limits. */
export interface LoadingCost {
  readonly seconds: number;
  readonly memoryMb: number;
}

/** A tap loads them before it writes its first record. */
async function untilFirstRecord(cell: Cell, started: Started): Promise<void> {
  const ended = started.exit.then(
    () => true,
    () => true,
  );
  for (let waitedMs = 0; cell.streams.size('stdout') === 0; waitedMs += pollMs) {
    if (await Promise.race([ended, delay(pollMs, false)])) return;
    if (waitedMs < loadingSeconds * 1000) continue;
    started.kill();
    await ended;
    throw new GraderError(`The program's runtime and packages took more than ${loadingSeconds} seconds to load.`);
  }
}

/** Waits until a tapped program's own code starts. A warm parent has loaded its packages already. */
export async function loadingCost(
  cell: Cell,
  plan: Pick<CellPlan, 'loadsPackages'>,
  started: Started,
): Promise<LoadingCost> {
  // A meter shows nothing of a runtime's start, which on a busy machine can outlast the case's limits.
  if (!plan.loadsPackages && !started.cpuSeconds) return {seconds: 0, memoryMb: 0};
  if (started.parent) return {seconds: 0, memoryMb: residentMb(started.parent)};
  await untilFirstRecord(cell, started);
  const [process] = started.processes?.() ?? [];
  const state = process === undefined ? undefined : processState(process);
  if (process === undefined || !state) return {seconds: 0, memoryMb: 0};
  return {seconds: state.ownSeconds + state.childSeconds, memoryMb: residentMb(process)};
}
