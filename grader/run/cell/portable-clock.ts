import type {Limits} from '../../suite/model.ts';
import type {Ending} from '../events.ts';
import {shareOfCore} from '../share-of-core.ts';
import type {Started} from './cell.ts';

// The time limits, on systems that do not show what a process is doing. Each check is given the time since the last.

type TimeCheck = (gapMs: number) => Ending | undefined;

/** Windows counts CPU time in steps of 16 ms, and a meter writes every 50 ms. */
const windowMs = 250;
/** A meter alone uses less than this in a window. */
const leastProgressSeconds = 0.005;

/** A run that ends within this time has passed neither limit. One that does not has still to be timed properly. */
function quickCheck({seconds, wallSeconds}: Limits): TimeCheck {
  let elapsedMs = 0;
  return (gapMs) => {
    elapsedMs += gapMs;
    return elapsedMs > Math.min(seconds, wallSeconds) * 1000 ? {kind: 'timeout', clock: 'wall'} : undefined;
  };
}

/**
 * Takes CPU time from the tap's meter, and counts the time in which that stands still as waiting. A program with no
 * meter may be waiting only for a core, so the wall limit is stretched by as much as the machine is overloaded.
 */
function meteredCheck({seconds, wallSeconds}: Limits, {cpuSeconds}: Started): TimeCheck {
  let startSeconds = 0;
  let waitedMs = 0;
  let allowedMs = wallSeconds * 1000;
  let window = {ms: 0, fromSeconds: 0};
  return (gapMs) => {
    const reading = cpuSeconds?.() ?? 0;
    // The first reading is the runtime's own start, which takes much longer on some systems than on others.
    startSeconds ||= reading;
    if (reading - startSeconds > seconds) return {kind: 'timeout', clock: 'cpu'};
    window.ms += gapMs;
    if (window.ms < windowMs) return undefined;
    if (reading - window.fromSeconds < leastProgressSeconds) waitedMs += window.ms;
    window = {ms: 0, fromSeconds: reading};
    if (waitedMs > allowedMs) allowedMs = (wallSeconds * 1000) / shareOfCore();
    return waitedMs > allowedMs ? {kind: 'timeout', clock: 'wall'} : undefined;
  };
}

/** The check for one run. Its time starts again with each lap. */
export function portableCheck(
  started: Started,
  {limits, isQuickTrial}: {readonly limits: Limits; readonly isQuickTrial?: boolean},
) {
  const newCheck = (): TimeCheck => (isQuickTrial ? quickCheck(limits) : meteredCheck(limits, started));
  let check = newCheck();
  return (gapMs: number, isNewLap: boolean): Ending | undefined => {
    if (isNewLap) check = newCheck();
    return check(gapMs);
  };
}
