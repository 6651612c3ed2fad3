import {type Callable, whenLoaded, wrap} from './builtins.ts';
import type {Clock} from './clock.ts';
import {promiseTimers} from './timer-promises.ts';

/** The program's timers. They fire in the order of skipped time alone, which is the same on every run. */
export interface Timers {
  /** How long until the next one is due, if any of them keeps the program alive. */
  nextInMs(): number | undefined;
  /** Skips to the next one, and runs it. */
  fireNext(): void;
}

const longestDelayMs = 2 ** 31 - 1;

export function tapTimers(clock: Clock, onUse: () => void): Timers {
  const queue: Timeout[] = [];
  let count = 0;

  class Timeout {
    readonly id = ++count;
    dueMs = 0;
    state: 'holding' | 'loose' | 'closed' = 'holding';
    constructor(
      readonly run: () => void,
      readonly delayMs: number,
      readonly repeats: boolean,
    ) {}
    refresh(): this {
      if (this.state === 'closed') return this;
      if (this.dueMs > 0) remove(this);
      this.dueMs = clock.skippedMs() + this.delayMs;
      queue.splice(queue.findLastIndex((timer) => timer.dueMs <= this.dueMs) + 1, 0, this);
      onUse();
      return this;
    }
    close(): this {
      this.state = 'closed';
      remove(this);
      return this;
    }
    ref(): this {
      if (this.state === 'loose') this.state = 'holding';
      return this;
    }
    unref(): this {
      if (this.state === 'holding') this.state = 'loose';
      return this;
    }
    hasRef(): boolean {
      return this.state !== 'loose';
    }
    [Symbol.toPrimitive](): number {
      return this.id;
    }
  }

  function remove(timer: Timeout): void {
    const index = queue.indexOf(timer);
    if (index >= 0) queue.splice(index, 1);
  }

  const waitMs = (timer: Timeout) => Math.max(0, Math.round((timer.dueMs - clock.skippedMs()) * 1000) / 1000);

  function fireNext(): void {
    const timer = queue[0];
    if (!timer) return;
    // A delay of 0, which Node raises to 1, only yields to other work.
    if (timer.delayMs > 1 && waitMs(timer) > 0) clock.sleep(waitMs(timer) / 1000);
    else clock.skip(waitMs(timer));
    if (timer.repeats) timer.refresh();
    else remove(timer);
    timer.run();
  }

  for (const name of ['setTimeout', 'setInterval']) {
    wrap(globalThis, name, (original, callback: Callable, delay, ...args) => {
      if (typeof callback !== 'function') return original(callback);
      const delayMs = delay >= 1 && delay <= longestDelayMs ? Number(delay) : 1;
      const timer: Timeout = new Timeout(() => callback.apply(timer, args), delayMs, name === 'setInterval');
      return timer.refresh();
    });
  }
  for (const name of ['clearTimeout', 'clearInterval']) {
    wrap(globalThis, name, (original, given) => {
      const timer = typeof given === 'object' ? given : queue.find(({id}) => id === Number(given));
      return timer instanceof Timeout ? void timer.close() : original(given);
    });
  }

  return {
    fireNext,
    nextInMs: () => (queue[0] && queue.some((timer) => timer.state === 'holding') ? waitMs(queue[0]) : undefined),
  };
}

/** Makes Node's `timers` modules and `util.promisify` use the timers of `tapTimers`, which must be in place. */
export function tapTimerModules(): void {
  const custom = Symbol.for('nodejs.util.promisify.custom');
  globalThis.setTimeout = new Proxy(globalThis.setTimeout, {
    get: (target, key) => (key === custom ? require('node:timers/promises').setTimeout : Reflect.get(target, key)),
  });
  const {setTimeout, setInterval, clearTimeout, clearInterval} = globalThis;
  // Stand-ins, since Node's own code takes its timers from the real modules.
  whenLoaded('timers/promises', promiseTimers);
  whenLoaded<object>('timers', (real) => ({
    ...real,
    ...{setTimeout, setInterval, clearTimeout, clearInterval},
    promises: require('node:timers/promises'),
  }));
}
