import type {PageStreams} from './streams.ts';

const mostLogged = 5000;

/** Replaces the timers with ones that are logged and skipped, and moves the clocks on by as much. */
export function openClock({record}: PageStreams, startSeconds: number | undefined) {
  const [RealDate, realNow] = [Date, performance.now.bind(performance)];
  const offsetMs = startSeconds === undefined ? 0 : startSeconds * 1000 - Date.now();
  const timers = new Map<object, {dueMs: number; everyMs?: number; run(): void}>();
  let [skippedMs, sleeps] = [0, 0];

  function sleep(seconds: number): void {
    if (++sleeps <= mostLogged) record('S', seconds);
    skippedMs += seconds * 1000;
  }

  const setter =
    (repeats: boolean) =>
    (callback: (...args: unknown[]) => void, delayMs = 0, ...args: unknown[]): object => {
      const handle = {ref: () => handle, unref: () => handle};
      const waitMs = Math.max(Number(delayMs) || 0, 0);
      timers.set(handle, {
        dueMs: skippedMs + waitMs,
        everyMs: repeats ? waitMs : undefined,
        run: () => callback(...args),
      });
      return handle;
    };
  const [setTimeout, clear] = [setter(false), (handle: object) => void timers.delete(handle)];
  const now = (): number => Math.round(RealDate.now() + offsetMs + skippedMs);
  performance.now = () => realNow() + skippedMs;
  Object.assign(globalThis, {
    setTimeout,
    setInterval: setter(true),
    setImmediate: (callback: () => void, ...args: unknown[]) => setTimeout(callback, 0, ...args),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
    Date: new Proxy(RealDate, {
      construct: (target, args, made) => Reflect.construct(target, args.length > 0 ? args : [now()], made),
      get: (target, name) => (name === 'now' ? now : Reflect.get(target, name)),
    }),
  });

  /** Runs the timer that is due first. False if there is none. */
  function runNext(): boolean {
    const [next] = [...timers].sort(([, left], [, right]) => left.dueMs - right.dueMs);
    if (!next) return false;
    const [handle, timer] = next;
    if (timer.dueMs > skippedMs) sleep((timer.dueMs - skippedMs) / 1000);
    if (timer.everyMs === undefined) timers.delete(handle);
    else timer.dueMs = skippedMs + timer.everyMs;
    timer.run();
    return true;
  }

  const promises = {
    setTimeout: (delayMs: number, value: unknown) => new Promise((done) => setTimeout(() => done(value), delayMs)),
  };
  return {sleep, runNext, promises};
}
