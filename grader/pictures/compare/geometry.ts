import type {Box, Point} from '../picture.ts';

/** Things that are this many pixels apart count as being in the same place. */
export const tolerancePixels = 2;

export type Segment = readonly [from: Point, to: Point];

export const minus = (one: Point, other: Point): Point => [one[0] - other[0], one[1] - other[1]];
export const cross = (one: Point, other: Point): number => one[0] * other[1] - one[1] * other[0];
export const angleOf = ([x, y]: Point): number => Math.atan2(y, x);
export const centreOf = ({left, right, bottom, top}: Box): Point => [(left + right) / 2, (bottom + top) / 2];

export function distance(one: Point, other: Point): number {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2);
}

export function between([from, to]: Segment, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function distanceToSegment(point: Point, segment: Segment): number {
  // This is the innermost loop, where taking the points apart into names would cost more than the sums.
  const x = segment[0][0] - point[0];
  const y = segment[0][1] - point[1];
  const across = segment[1][0] - segment[0][0];
  const up = segment[1][1] - segment[0][1];
  const share = Math.max(0, Math.min(-(x * across + y * up) / (across * across + up * up || 1), 1));
  return Math.sqrt((x + across * share) ** 2 + (y + up * share) ** 2);
}

/** The sine of the angle between two segments, which is 0 where they run side by side. */
export function slant(one: Segment, other: Segment): number {
  const area = cross(minus(one[1], one[0]), minus(other[1], other[0]));
  return Math.abs(area) / (distance(...one) * distance(...other) || 1);
}

export function segmentsAlong(points: readonly Point[]): Segment[] {
  return points.slice(1).map((to, index) => [points[index] as Point, to]);
}

export const edgesOf = (polygon: readonly Point[]): Segment[] => segmentsAlong([...polygon, ...polygon.slice(0, 1)]);
export const lengthOf = (segments: readonly Segment[]): number =>
  segments.reduce((total, each) => total + distance(...each), 0);

/** The x at which a segment reaches this y. The segment must not be horizontal. */
export function acrossAt([from, to]: Segment, y: number): number {
  return from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]);
}

/** Whether a polygon holds a point, by the even-odd rule with which Tk fills it. */
export function encloses(edges: readonly Segment[], [x, y]: Point): boolean {
  let isInside = false;
  for (const edge of edges) if (edge[0][1] > y !== edge[1][1] > y && acrossAt(edge, y) > x) isInside = !isInside;
  return isInside;
}

export function isInBox(point: Point, box: Box, margin = 0): boolean {
  const x = point[0];
  const y = point[1];
  return x >= box.left - margin && x <= box.right + margin && y >= box.bottom - margin && y <= box.top + margin;
}

export function sameBox(one: Box, other: Box, margin: number): boolean {
  return (['left', 'right', 'bottom', 'top'] as const).every((side) => Math.abs(one[side] - other[side]) <= margin);
}

/** The part of a segment that lies in a box. */
export function clipped(segment: Segment, box: Box): Segment | undefined {
  if (isInBox(segment[0], box) && isInBox(segment[1], box)) return segment;
  let [start, end] = [0, 1];
  for (const [axis, least, most] of [
    [0, box.left, box.right],
    [1, box.bottom, box.top],
  ] as const) {
    const [from, step] = [segment[0][axis], segment[1][axis] - segment[0][axis]];
    if (step === 0 && (from < least || from > most)) return undefined;
    if (step === 0) continue;
    const shares = [(least - from) / step, (most - from) / step];
    [start, end] = [Math.max(start, Math.min(...shares)), Math.min(end, Math.max(...shares))];
  }
  return start <= end ? [between(segment, start), between(segment, end)] : undefined;
}

/** The corners of the convex hull, by Andrew's monotone chain. */
export function hullOf(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  const half = (ordered: readonly Point[]) => {
    const kept: Point[] = [];
    for (const point of ordered) {
      const turnsLeft = (before: Point, last: Point) => cross(minus(last, before), minus(point, before)) > 0;
      while (kept.length > 1 && !turnsLeft(kept.at(-2) as Point, kept.at(-1) as Point)) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** At most `count` of the items, evenly spread. */
export function spread<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  return Array.from({length: count}, (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)] as Item);
}
