import {whenLoaded, whenRead, wrap} from './builtins.ts';
import type {WriteRecord} from './output.ts';

/** Draws and sleeps are each logged this many times at most. */
export const mostLogged = 5000;

export interface Clock {
  /** All the time that has been skipped. */
  skippedMs(): number;
  /** Moves the program's clocks on. */
  skip(ms: number): void;
  /** Logs a sleep, and skips it. */
  sleep(seconds: number): void;
}

function tapDate(aheadMs: () => number): void {
  const RealDate = Date;
  const realNow = Date.now;
  const now = () => Math.floor(realNow() + aheadMs());
  RealDate.now = now;
  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  });
  RealDate.prototype.constructor = Date;
}

function tapStopwatches(skippedMs: () => number): void {
  const realNanoseconds = process.hrtime.bigint;
  const bigint = () => realNanoseconds() + BigInt(Math.round(skippedMs() * 1e6));
  const hrtime = (since: [number, number] = [0, 0]): [number, number] => {
    const nanoseconds = bigint() - BigInt(since[0]) * 1_000_000_000n - BigInt(since[1]);
    return [Number(nanoseconds / 1_000_000_000n), Number(nanoseconds % 1_000_000_000n)];
  };
  process.hrtime = Object.assign(hrtime, {bigint});
  wrap(process, 'uptime', (original) => original() + skippedMs() / 1000);
  whenRead<Performance>(globalThis, 'performance', (original) => {
    const stopwatch = original();
    wrap(stopwatch, 'now', (now) => now() + skippedMs());
    return stopwatch;
  });
  whenLoaded('perf_hooks', () => void globalThis.performance);
}

/** `Atomics.wait` is the usual blocking sleep. With workers it is a real wait, for one of them. */
function tapAtomics(clock: Clock): void {
  let alone = true;
  whenLoaded('worker_threads', () => {
    alone = false;
    return undefined;
  });
  wrap(Atomics, 'wait', (original, array, index, value, timeoutMs) => {
    if (!(alone && timeoutMs > 0 && timeoutMs < Infinity)) return original(array, index, value, timeoutMs);
    const outcome = original(array, index, value, 0);
    if (outcome === 'timed-out') clock.sleep(timeoutMs / 1000);
    return outcome;
  });
}

export function tapClock(startSeconds: number | undefined, record: WriteRecord): Clock {
  const shiftMs = startSeconds === undefined ? 0 : startSeconds * 1000 - Date.now();
  let skippedMs = 0;
  let sleeps = 0;
  const clock: Clock = {
    skippedMs: () => skippedMs,
    skip(ms) {
      // Whole microseconds, so that sums of sleeps stay round.
      skippedMs = Math.round((skippedMs + ms) * 1000) / 1000;
    },
    sleep(seconds) {
      clock.skip(seconds * 1000);
      sleeps += 1;
      if (sleeps <= mostLogged) record('S', seconds);
    },
  };
  tapDate(() => shiftMs + skippedMs);
  tapStopwatches(clock.skippedMs);
  tapAtomics(clock);
  return clock;
}
