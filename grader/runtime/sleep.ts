import {currentHooks} from './hooks.ts';

/** Blocks for a number of seconds. A graded run logs the sleep and skips it. */
export function sleep(seconds: number): void {
  if (!(Number.isFinite(seconds) && seconds >= 0)) {
    throw new RangeError(`sleep() takes a number of seconds from 0 up, not ${String(seconds)}`);
  }
  const hooks = currentHooks();
  if (hooks) hooks.sleep(seconds);
  else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, seconds * 1000);
}
