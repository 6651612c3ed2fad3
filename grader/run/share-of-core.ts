const probeMs = 200;
/** Reading a clock takes far less than this, even in a browser that rounds the time, so a longer gap is time off the core. */
const longestStepMs = 2;
const leastShare = 1 / 30;

/**
 * How much of a core a busy program gets just now, up to 1. It is measured by being such a program for a moment, which
 * needs nothing from the system, and so works in a browser too.
 */
export function shareOfCore(): number {
  const start = performance.now();
  let [now, runningMs] = [start, 0];
  while (now - start < probeMs) {
    const before = now;
    now = performance.now();
    if (now - before <= longestStepMs) runningMs += now - before;
  }
  return Math.max(leastShare, runningMs / (now - start));
}
