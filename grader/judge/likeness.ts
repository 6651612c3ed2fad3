import {distance} from 'fastest-levenshtein';

const charactersCompared = 400;

/** Whether a reader would take one line for an attempt at the other. */
export function areAlike(expected: string, actual: string): boolean {
  const start = (line: string) => line.slice(0, charactersCompared).toLowerCase();
  const [wanted, got] = [start(expected), start(actual)];
  return distance(wanted, got) <= 0.6 * Math.max(wanted.length, got.length);
}
