/** An expected thing with the printed thing that stands for it. Either may be alone. */
export type Pair<Left, Right> = readonly [Left, Right] | readonly [Left, undefined] | readonly [undefined, Right];

/** The most pairs that are weighed in one search. */
const mostCells = 40_000;
const windowLength = 24;

function bestPairs<Left, Right>(
  left: readonly Left[],
  right: readonly Right[],
  score: (one: Left, other: Right) => number,
): Pair<Left, Right>[] {
  const width = right.length + 1;
  // The best total from each place to the ends.
  const best = new Float64Array((left.length + 1) * width);
  const at = (row: number, column: number) => best[row * width + column] ?? 0;
  const isPaired = new Uint8Array(best.length);
  for (let row = left.length - 1; row >= 0; row -= 1) {
    for (let column = right.length - 1; column >= 0; column -= 1) {
      const gain = score(left[row] as Left, right[column] as Right);
      const [paired, skipped] = [gain + at(row + 1, column + 1), Math.max(at(row + 1, column), at(row, column + 1))];
      isPaired[row * width + column] = Number(gain > 0 && paired >= skipped - 1e-9);
      best[row * width + column] = Math.max(paired, skipped);
    }
  }
  const pairs: Pair<Left, Right>[] = [];
  for (let [row, column] = [0, 0]; row < left.length || column < right.length; ) {
    if (isPaired[row * width + column]) pairs.push([left[row++] as Left, right[column++] as Right]);
    else if (row < left.length && (column === right.length || at(row + 1, column) >= at(row, column + 1))) {
      pairs.push([left[row++] as Left, undefined]);
    } else pairs.push([undefined, right[column++] as Right]);
  }
  return pairs;
}

/**
 * Pairs two lists in order, so that the scores of the pairs have the greatest total. A score of 0 never pairs. Lists
 * that are too long for that are paired a window at a time, which keeps the work in proportion to their length.
 */
export function pairUp<Left, Right>(
  left: readonly Left[],
  right: readonly Right[],
  score: (one: Left, other: Right) => number,
): Pair<Left, Right>[] {
  const pairs: Pair<Left, Right>[] = [];
  let [row, column] = [0, 0];
  for (let searches = 0; (left.length - row) * (right.length - column) > mostCells; searches += 1) {
    const length = searches * windowLength ** 2 < mostCells ? windowLength : 1;
    const found = bestPairs(left.slice(row, row + length), right.slice(column, column + length), score);
    // What is alone at the end of a window may have its partner in the next.
    const lastPaired = found.findLastIndex(([one, other]) => one !== undefined && other !== undefined);
    for (const pair of lastPaired < 0 ? found : found.slice(0, lastPaired + 1)) {
      pairs.push(pair);
      row += Number(pair[0] !== undefined);
      column += Number(pair[1] !== undefined);
    }
  }
  return pairs.concat(bestPairs(left.slice(row), right.slice(column), score));
}
