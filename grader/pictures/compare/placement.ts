import {type Box, boxAround, home, type Point} from '../picture.ts';
import {type Figure, figureOf, outlineOfFigure, type Piece, pieceOf} from './figures.ts';
import {
  angleOf,
  between,
  centreOf,
  distance,
  distanceToSegment,
  edgesOf,
  hullOf,
  lengthOf,
  minus,
  type Segment,
  spread,
  tolerancePixels,
} from './geometry.ts';

/** How to lay an expected outline on a drawn one: about `from`, mirror it, scale it and turn it, then put that at `to`. */
export interface Placement {
  readonly from: Point;
  readonly to: Point;
  readonly isMirrored: boolean;
  readonly scale: readonly [across: number, up: number];
  /** To the left, in radians. */
  readonly angle: number;
}

/** What is needed to tell whether two outlines have one shape. None of it but `first` depends on the order of strokes. */
export interface Outline {
  readonly segments: readonly Segment[];
  readonly first: Segment;
  readonly box: Box;
  readonly hull: readonly Point[];
  /** The length and the centre of the hull's edge. */
  readonly girth: number;
  readonly centre: Point;
  readonly samples: readonly Point[];
}

const mostAngles = 24;
/** Among more segments than this, any point may lie on one by chance. */
const denseSegments = 2000;

export function outlineFrom(segments: readonly Segment[]): Outline {
  const hull = hullOf(segments.flat());
  const edges = edgesOf(hull);
  const girth = lengthOf(edges);
  const mean = (axis: 0 | 1) =>
    edges.reduce((total, edge) => total + between(edge, 0.5)[axis] * distance(...edge), 0) / (girth || 1);
  const shares = segments.length > denseSegments ? [0, 1] : [0, 0.3, 0.7, 1];
  const samples = spread(segments, 30).flatMap((segment) => shares.map((share) => between(segment, share)));
  const first = segments[0] ?? [home, home];
  return {segments, first, box: boxAround(hull), hull, girth, centre: [mean(0), mean(1)], samples};
}

function turned([x, y]: Point, angle: number): Point {
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

export function placed(point: Point, {from, to, isMirrored, scale, angle}: Placement): Point {
  const [x, y] = minus(point, from);
  const [across, up] = turned([x * scale[0], y * scale[1] * (isMirrored ? -1 : 1)], angle);
  return [across + to[0], up + to[1]];
}

export function putBack(point: Point, {from, to, isMirrored, scale, angle}: Placement): Point {
  const [x, y] = turned(minus(point, to), -angle);
  return [x / scale[0] + from[0], (y / scale[1]) * (isMirrored ? -1 : 1) + from[1]];
}

function shift(from: Point, to: Point): Placement {
  return {from, to, isMirrored: false, scale: [1, 1], angle: 0};
}

/** A drawn figure where it would be without the placement. */
export function figurePutBack({name, pieces}: Figure, placement: Placement): Figure {
  const moved = (piece: Piece) => piece.segments.map((ends) => ends.map((end) => putBack(end, placement)));
  return figureOf(
    name,
    pieces.map((piece) => pieceOf({...piece, segments: moved(piece) as unknown as Piece['segments']})),
  );
}

/** The placements worth trying, with the simplest to explain first. */
function* candidates(expected: Outline, drawn: Outline): Generator<Placement> {
  const isSameSize = Math.abs(drawn.girth - expected.girth) <= 2 * tolerancePixels;
  const ratio = isSameSize ? 1 : drawn.girth / expected.girth;
  const aligned = (from: Point, to: Point, wanted: Point, got: Point, isMirrored: boolean): Placement => {
    const angle = angleOf(minus(got, to)) - angleOf(minus(wanted, from)) * (isMirrored ? -1 : 1);
    return {from, to, isMirrored, scale: [ratio, ratio], angle};
  };
  // A square drawn with `right` for `left` could also be called moved, but mirrored is the true explanation.
  if (isSameSize && distance(expected.first[0], drawn.first[0]) <= tolerancePixels) {
    for (const isMirrored of [false, true])
      yield aligned(expected.first[0], drawn.first[0], expected.first[1], drawn.first[1], isMirrored);
  }
  yield {...shift(expected.centre, drawn.centre), scale: [ratio, ratio]};
  const farthest = expected.hull.reduce((one, other) =>
    distance(other, expected.centre) > distance(one, expected.centre) ? other : one,
  );
  const reach = distance(farthest, expected.centre) * ratio;
  const corners = drawn.hull.filter((each) => Math.abs(distance(each, drawn.centre) - reach) <= tolerancePixels);
  const size = ({angle}: Placement) => -Math.cos(angle);
  for (const isMirrored of [false, true]) {
    yield* spread(corners, mostAngles)
      .map((corner) => aligned(expected.centre, drawn.centre, farthest, corner, isMirrored))
      .sort((one, other) => size(one) - size(other));
  }
  // A round picture has too many corners to try, but one that was drawn in the same order says which is which.
  const index = expected.segments.findIndex((ends) => ends.includes(farthest));
  const same = drawn.segments[index]?.[expected.segments[index]?.indexOf(farthest) ?? 0];
  if (same) yield aligned(expected.centre, drawn.centre, farthest, same, false);
  const [wanted, got] = [expected.box, drawn.box];
  const scale = [
    (got.right - got.left) / (wanted.right - wanted.left),
    (got.top - got.bottom) / (wanted.top - wanted.bottom),
  ] as const;
  if (scale.every((each) => each > 0.05 && each < 20)) yield {...shift(centreOf(wanted), centreOf(got)), scale};
}

function liesOn(samples: readonly Point[], move: (point: Point) => Point, outline: Outline, spare: number): boolean {
  const isDense = outline.segments.length > denseSegments;
  const apart = isDense
    ? (point: Point, ends: Segment) => Math.min(distance(point, ends[0]), distance(point, ends[1]))
    : distanceToSegment;
  let misses = 0;
  return samples.every((sample) => {
    const point = move(sample);
    if (!outline.segments.some((segment) => apart(point, segment) <= tolerancePixels)) misses += 1;
    return misses <= (isDense ? 0 : spare) * samples.length;
  });
}

/** How the drawn outline is the expected one, if it is. `spare` is the share of each that may lack a counterpart. */
export function placementOf(expected: Outline, drawn: Outline, spare = 0): Placement | undefined {
  const isOnlyOneDense = expected.segments.length > denseSegments !== drawn.segments.length > denseSegments;
  if (expected.girth === 0 || drawn.girth === 0 || isOnlyOneDense) return undefined;
  for (const placement of candidates(expected, drawn)) {
    const fits =
      liesOn(expected.samples, (point) => placed(point, placement), drawn, spare) &&
      liesOn(drawn.samples, (point) => putBack(point, placement), expected, spare);
    if (fits) return placement;
  }
  return undefined;
}

interface Circle {
  readonly figure: Figure;
  readonly start: Point;
  readonly centre: Point;
  readonly radius: number;
  /** The places where the student may have meant its centre to be. */
  readonly meant: readonly Point[];
  /** Whether it has as many sides as turtle's own `circle` would give a circle of its size. */
  readonly isTurtles: boolean;
}

function circleOf(figure: Figure): Circle {
  const sides = outlineOfFigure(figure);
  const [first, last] = [sides[0] as Segment, sides.at(-1) as Segment];
  const mean = (axis: 0 | 1) => sides.reduce((total, [from]) => total + from[axis], 0) / sides.length;
  const [start, centre] = [first[0], [mean(0), mean(1)] as const];
  const radius = distance(start, centre);
  const halfStepAside = [first, last].map((side) => minus(centre, minus(between(side, 0.5), start)));
  const isTurtles = Math.abs(sides.length - 0.5 - Math.min(11 + radius / 6, 59.5)) < 0.6;
  return {figure, start, centre, radius, meant: [centre, ...halfStepAside], isTurtles};
}

/**
 * Moves each drawn circle onto the expected one that it was meant to be. Going `forward` and then `left` in small steps
 * puts a circle half a step to one side of where `circle` puts it, although both start at the same point.
 */
export function withCirclesAligned(drawn: readonly Figure[], expected: readonly Figure[]): readonly Figure[] {
  const circlesIn = (figures: readonly Figure[]) => figures.filter(({name}) => name === 'circle').map(circleOf);
  const isNear = (one: Point, other: Point) => distance(one, other) <= tolerancePixels;
  const wanted = circlesIn(expected);
  const moved = new Map<Figure, Figure>();
  for (const got of circlesIn(drawn)) {
    const missOf = ({meant}: Circle) =>
      Math.min(...meant.flatMap((one) => got.meant.map((other) => distance(one, other))));
    const rivals = wanted.filter(
      (each) => isNear(each.start, got.start) && Math.abs(each.radius - got.radius) <= tolerancePixels,
    );
    if (rivals.some(({centre}) => distance(centre, got.centre) < 0.5)) continue;
    const [best] = rivals
      .filter((each) => !(each.isTurtles && got.isTurtles) && missOf(each) <= tolerancePixels)
      .sort((one, other) => missOf(one) - missOf(other));
    if (best) moved.set(got.figure, figurePutBack(got.figure, shift(best.centre, got.centre)));
  }
  return drawn.map((figure) => moved.get(figure) ?? figure);
}
