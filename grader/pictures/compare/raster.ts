import {type Box, overlapOf, type Point} from '../picture.ts';
import type {Piece} from './figures.ts';
import {acrossAt, clipped, distance, edgesOf, type Segment} from './geometry.ts';

/** The pixels on which two pictures are painted to be compared. */
export interface Grid {
  readonly frame: Box;
  /** The side of one cell, in a turtle's pixels. It is 1 unless the expected picture is very large. */
  readonly step: number;
  readonly columns: number;
  readonly rows: number;
}

const longestSideCells = 1600;
/** Painting this many cells takes about a tenth of a second. */
const mostExpectedWork = 50e6;
const mostWork = 4 * mostExpectedWork;

/** About how many cells a piece paints, where cells are pixels. */
function workOf({kind, box, segments, width}: Piece, frame: Box): number {
  const seen = overlapOf(box, frame);
  if (!seen) return 0;
  const [across, up] = [seen.right - seen.left, seen.top - seen.bottom];
  if (kind !== 'fill') return Math.min((distance(...segments[0]) + width) * width, (across + 1) * (up + 1));
  return across * up + 10 * segments.reduce((rows, [from, to]) => rows + Math.min(Math.abs(to[1] - from[1]), up), 0);
}

export function gridFor(expected: readonly Piece[], frame: Box): Grid {
  const [width, height] = [frame.right - frame.left, frame.top - frame.bottom];
  const work = expected.reduce((total, piece) => total + workOf(piece, frame), 0);
  const step = Math.max(1, Math.max(width, height) / longestSideCells, Math.sqrt(work / mostExpectedWork));
  // Whole numbers fall in the middle of a cell, so that a level line is not split between two rows by rounding.
  const [left, bottom] = [Math.floor(frame.left), Math.floor(frame.bottom)];
  const [columns, rows] = [Math.ceil(width / step) + 2, Math.ceil(height / step) + 2];
  return {
    frame: {left, bottom, right: left + (columns - 1) * step, top: bottom + (rows - 1) * step},
    step,
    columns,
    rows,
  };
}

export function pointOfCell({frame, step, columns}: Grid, cell: number): Point {
  return [frame.left + (cell % columns) * step, frame.bottom + Math.floor(cell / columns) * step];
}

/** For each cell, the index of the piece on top there, or -1. Past a bound on the work, the lowest are left out. */
export function paint(pieces: readonly Piece[], {frame, step, columns, rows}: Grid): Int32Array {
  const cells = new Int32Array(columns * rows).fill(-1);
  const inCells = ([x, y]: Point): Point => [(x - frame.left) / step, (y - frame.bottom) / step];

  function paintRow(index: number, row: number, from: number, to: number): void {
    const [first, end] = [Math.max(0, Math.ceil(from)), Math.min(columns, Math.ceil(to))];
    if (first < end) cells.fill(index, row * columns + first, row * columns + end);
  }

  function paintPolygon(index: number, edges: readonly Segment[]): void {
    const crossings = new Map<number, number[]>();
    for (const edge of edges) {
      const [low, high] = [Math.min(edge[0][1], edge[1][1]), Math.max(edge[0][1], edge[1][1])];
      for (let row = Math.max(0, Math.ceil(low)); row < Math.min(rows, high); row += 1) {
        const found = crossings.get(row);
        if (found) found.push(acrossAt(edge, row));
        else crossings.set(row, [acrossAt(edge, row)]);
      }
    }
    for (const [row, found] of crossings) {
      found.sort((one, other) => one - other);
      for (let at = 1; at < found.length; at += 2) paintRow(index, row, found[at - 1] as number, found[at] as number);
    }
  }

  function paintDisc(index: number, [x, y]: Point, radius: number): void {
    for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(rows, y + radius); row += 1) {
      const reach = Math.sqrt(radius ** 2 - (row - y) ** 2);
      paintRow(index, row, x - reach, x + reach);
    }
  }

  /** A pen's track is its two ends and the rectangle between them. */
  function paintWide(index: number, [from, to]: Segment, radius: number): void {
    paintDisc(index, to, radius);
    const length = distance(from, to);
    if (length === 0) return;
    paintDisc(index, from, radius);
    const [across, up] = [((from[1] - to[1]) * radius) / length, ((to[0] - from[0]) * radius) / length];
    const beside = ([x, y]: Point, side: number): Point => [x + across * side, y + up * side];
    const edges = edgesOf([beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)]);
    const [low, high] = [Math.min(from[1], to[1]) - Math.abs(up), Math.max(from[1], to[1]) + Math.abs(up)];
    for (let row = Math.max(0, Math.ceil(low)); row < Math.min(rows, high); row += 1) {
      let left = Number.POSITIVE_INFINITY;
      let right = Number.NEGATIVE_INFINITY;
      for (const edge of edges) {
        if (edge[0][1] > row === edge[1][1] > row) continue;
        left = Math.min(left, acrossAt(edge, row));
        right = Math.max(right, acrossAt(edge, row));
      }
      paintRow(index, row, left, right);
    }
  }

  /** A thin line takes one cell at each step along it, so that it has no gaps. */
  function paintThin(index: number, [[x, y], [toX, toY]]: Segment): void {
    const steps = Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y), 1));
    const [across, up] = [(toX - x) / steps, (toY - y) / steps];
    for (let at = 0; at <= steps; at += 1)
      cells[Math.round(y + up * at) * columns + Math.round(x + across * at)] = index;
  }

  let room = mostWork * step * step;
  const lowest = pieces.findLastIndex((piece) => {
    room -= workOf(piece, frame);
    return room < 0;
  });
  for (const [index, {kind, segments, width}] of pieces.entries()) {
    if (index <= lowest) continue;
    const isThin = kind !== 'fill' && width / step < 2.5;
    const seen = isThin ? [clipped(segments[0], frame)].filter((each) => each !== undefined) : segments;
    const placed = seen.map(([from, to]): Segment => [inCells(from), inCells(to)]);
    if (kind === 'fill') paintPolygon(index, placed);
    else if (placed[0] && isThin) paintThin(index, placed[0]);
    else if (placed[0]) paintWide(index, placed[0], width / step / 2);
  }
  return cells;
}
