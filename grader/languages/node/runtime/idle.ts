import {wrap} from './builtins.ts';
import type {Clock} from './clock.ts';
import type {TappedInput} from './input.ts';
import {type StdinStreams, tapStdinStreams} from './stdin-stream.ts';
import {tapTimerModules, tapTimers} from './timers.ts';

const realSetInterval = setInterval;

/**
 * When a timer and a read are both pending, a person would answer a question before any timer but an immediate one,
 * and would otherwise sit through the program's pauses. `totalMs` keeps an endless interval from holding input back.
 */
const patience = {
  asking: {pauseMs: 10, totalMs: 100},
  listening: {pauseMs: 10_000, totalMs: 60_000},
};

const busyTickMs = 10;

/** These, and workers, can keep the event loop going for good. Anything else that Node lists is work that will end. */
const longLived = /^(TCP|UDP|Pipe|Process|MessagePort|FSEvent|StatWatcher|Immediate)/;

/** Hands over input and skips to timers whenever the program has nothing else to do, which Node says exactly. */
export function driveWhenIdle(input: TappedInput, clock: Clock): StdinStreams {
  const stdin = tapStdinStreams(input, watchBusyLoop);
  const timers = tapTimers(clock, watchBusyLoop);
  tapTimerModules();
  let waitedMs = 0;
  let busyMs = 0;
  let watching = false;

  function feed(): void {
    waitedMs = 0;
    stdin.feed();
  }

  function nextStep(): (() => void) | undefined {
    const interest = stdin.interest();
    const pauseMs = timers.nextInMs();
    if (interest === 'none') return pauseMs === undefined ? undefined : timers.fireNext;
    const limit = patience[input.mode === 'piped' ? 'asking' : interest];
    if (pauseMs === undefined || pauseMs >= limit.pauseMs || waitedMs + pauseMs > limit.totalMs) return feed;
    waitedMs += pauseMs;
    return timers.fireNext;
  }

  /** A program with a server, a worker or a child process is never idle, so there timers take their real time. */
  function watchBusyLoop(): void {
    if (watching) return;
    watching = true;
    realSetInterval(() => {
      const isBusy = process.getActiveResourcesInfo().every((name) => longLived.test(name));
      // Ticks are counted only in an unbroken row, which one slow turn on a loaded machine cannot fake.
      busyMs = isBusy ? busyMs + busyTickMs : 0;
      if (busyMs <= busyTickMs) return;
      const timerIsDue = busyMs >= (timers.nextInMs() ?? Infinity);
      if (!timerIsDue && stdin.interest() === 'none') return;
      busyMs = 0;
      (timerIsDue ? timers.fireNext : feed)();
    }, busyTickMs).unref();
  }

  wrap(process, 'emit', (original, event, ...args) => {
    if (event !== 'beforeExit') return original(event, ...args);
    busyMs = 0;
    const step = nextStep();
    if (!step && !stdin.endUnread()) return original(event, ...args);
    setImmediate(() => step?.());
    return true;
  });
  return stdin;
}
