import type {Twister} from './twister.ts';

export interface ChoicesOptions {
  readonly weights?: readonly number[];
  readonly cumWeights?: readonly number[];
  /** How many to choose; 1 if left out. */
  readonly k?: number;
}

function runningTotals(weights: readonly number[]): number[] {
  let total = 0;
  return weights.map((weight) => {
    total += weight;
    return total;
  });
}

/** The first index whose total is above the point, or else the last. */
function indexAbove(totals: readonly number[], point: number): number {
  let low = 0;
  let high = totals.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (point < (totals[middle] as number)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The positions that `choices` picks among `length` items. */
export function indexesWithRepeats(twister: Twister, length: number, options: ChoicesOptions): number[] {
  const {weights, cumWeights, k = 1} = options;
  if (Array.isArray(options) || typeof options !== 'object') {
    throw new TypeError('choices() takes its options by name, as in choices(items, {weights: [1, 2], k: 3})');
  }
  if (!Number.isInteger(k)) throw new TypeError(`choices() needs a whole number for k, not ${String(k)}`);
  if (weights && cumWeights) throw new TypeError('choices() takes weights or cumWeights, not both');
  if (length === 0 && k > 0) throw new RangeError('choices() cannot choose from an empty sequence');
  const totals = weights ? runningTotals(weights) : cumWeights;
  if (!totals) return Array.from({length: k}, () => Math.floor(twister.fraction() * length));
  if (totals.length !== length) throw new RangeError(`choices() got ${totals.length} weights for ${length} items`);
  const total = totals.at(-1) ?? 0;
  if (!(total > 0 && Number.isFinite(total))) {
    throw new RangeError(`choices() needs weights with a finite total above 0, not ${total}`);
  }
  return Array.from({length: k}, () => indexAbove(totals, twister.fraction() * total));
}

/** CPython samples a population up to this size from a shrinking pool, and a larger one by retrying repeats. */
function largestPool(count: number): number {
  if (count <= 5) return 21;
  let table = 4;
  while (table < count * 3) table *= 4;
  return 21 + table;
}

/** The positions that `sample` picks among `length` items. */
export function distinctIndexes(twister: Twister, length: number, count: number): number[] {
  if (!(Number.isInteger(count) && count >= 0 && count <= length)) {
    throw new RangeError(`sample() can take from 0 to ${length} of these items, not ${String(count)}`);
  }
  const picked = new Set<number>();
  if (length > largestPool(count)) {
    while (picked.size < count) picked.add(twister.index(length));
  } else {
    const pool = Array.from({length}, (_, index) => index);
    for (let left = length; picked.size < count; left -= 1) {
      const slot = twister.index(left);
      picked.add(pool[slot] as number);
      pool[slot] = pool[left - 1] as number;
    }
  }
  return [...picked];
}
