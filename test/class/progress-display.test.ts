import {expect, test} from 'vitest';
import {progressDisplay} from '../../grader/class/progress-display.ts';

/** A class of 100 in which the first 50 results were saved, and the rest take a second each. */
function writesTo(screen: {isTTY?: boolean; columns?: number}, env = {}) {
  const writes: string[] = [];
  let nowMs = 0;
  const display = progressDisplay({...screen, write: (text) => writes.push(text)}, env, () => nowMs);
  for (let done = 0; done <= 100; done++) {
    nowMs = Math.max(0, done - 50) * 1000;
    display.update({done, total: 100});
  }
  display.close();
  return writes;
}

test('a terminal gets one line, redrawn with the time left and cleared at the end', () => {
  const writes = writesTo({isTTY: true, columns: 56});
  expect(writes).toContain('\r[###############.....] 75/100, about 25 s left\x1b[K');
  expect([writes.join('').includes('\n'), writes.at(-1)]).toEqual([false, '\r\x1b[K']);
});

test('a log gets a few plain lines, also when CI gives it a terminal', () => {
  const writes = writesTo({});
  expect(writes.slice(-2)).toEqual(['Graded 90 of 100, about 10 s left\n', 'Graded 100 of 100\n']);
  expect(writes.length).toBeLessThan(12);
  expect(writesTo({isTTY: true}, {CI: 'true'})).toEqual(writes);
});
