import {
  type Box,
  boxAround,
  cornersOf,
  type FillShape,
  home,
  isDot,
  type LineShape,
  type Origin,
  type Paint,
  type Picture,
  type Point,
  paintOf,
  samePoint,
} from '../picture.ts';
import {
  centreOf,
  cross,
  distance,
  edgesOf,
  lengthOf,
  minus,
  type Segment,
  segmentsAlong,
  slant,
  tolerancePixels,
} from './geometry.ts';

// Figures give differences their names and their points. Whether two pictures match never depends on how they are cut
// into figures, which follows the order of the strokes.

/** The smallest unit that is compared by itself: one straight stroke, one dot or one fill. */
export interface Piece {
  readonly kind: 'stroke' | 'dot' | 'fill';
  readonly paint: Paint;
  /** The pen's width, or 0 for a fill. */
  readonly width: number;
  /** A fill's edges, or the one segment of a stroke or a dot. */
  readonly segments: readonly [Segment, ...Segment[]];
  readonly box: Box;
  /** Its shape's place in the picture, from the bottom. */
  readonly layer: number;
  readonly origin?: Origin;
}

export type FigureName =
  | 'line'
  | 'lines'
  | 'curve'
  | 'dot'
  | 'circle'
  | 'triangle'
  | 'square'
  | 'rectangle'
  | 'pentagon'
  | 'hexagon'
  | 'octagon'
  | 'star'
  | 'shape';

/** What a person would point at: a closed outline with its fill, a run of strokes, or a dot. */
export interface Figure {
  readonly name: FigureName;
  readonly pieces: readonly [Piece, ...Piece[]];
  /** Around the middle of its strokes, or around a dot. */
  readonly box: Box;
}

export function pieceOf({kind, paint, width, segments, layer, origin}: Omit<Piece, 'box'>): Piece {
  const box = boxAround(kind === 'fill' ? segments.map((edge) => edge[0]) : segments[0], width / 2);
  return {kind, paint, width, segments, layer, origin, box};
}

export function figureOf(name: FigureName, pieces: readonly Piece[]): Figure {
  const points: Point[] = [];
  for (const {kind, box, segments} of pieces) points.push(...(kind === 'stroke' ? segments[0] : cornersOf(box)));
  return {name, pieces: pieces as Figure['pieces'], box: boxAround(points)};
}

/** Joins strokes that continue in a straight line, which gives the path's sides. */
export function sidesOf(segments: readonly Segment[]): Segment[] {
  const sides: Segment[] = [];
  for (const segment of segments) {
    const last = sides.at(-1);
    // Points are rounded to a tenth of a pixel, which bends a short stroke by that much.
    const isStraightOn =
      last &&
      slant(last, segment) * Math.min(distance(...segment), 30) < 0.2 &&
      distance(last[0], segment[1]) > Math.max(distance(...last), distance(...segment));
    if (isStraightOn) sides[sides.length - 1] = [last[0], segment[1]];
    else if (!samePoint(...segment)) sides.push(segment);
  }
  return sides;
}

const turnBetween = (one: Segment, other: Segment): number => {
  const [before, after] = [minus(one[1], one[0]), minus(other[1], other[0])];
  return (Math.atan2(cross(before, after), before[0] * after[0] + before[1] * after[1]) * 180) / Math.PI;
};

const namesBySides: Readonly<Record<number, FigureName>> = {3: 'triangle', 5: 'pentagon', 6: 'hexagon', 8: 'octagon'};

function nameOfLoop(path: readonly Point[]): FigureName {
  const joined = sidesOf(edgesOf(path));
  // The path may start in the middle of a side.
  const sides = sidesOf([...joined.slice(1), ...joined.slice(0, 1)]);
  const box = boxAround(path);
  const radius = (box.right - box.left + box.top - box.bottom) / 4;
  const isRound = path.every((point) => Math.abs(distance(point, centreOf(box)) - radius) < 0.3 + radius / 25);
  const turns = sides.map((side, index) => turnBetween(side, sides[(index + 1) % sides.length] as Segment));
  const rounds = Math.round(Math.abs(turns.reduce((total, turn) => total + turn, 0)) / 360);
  if (isRound && sides.length > 10 && turns.every((turn) => Math.abs(turn) < 45)) return 'circle';
  const lengths = sides.map((side) => distance(...side));
  const isEven = lengths.every((length) => Math.abs(length - (lengths[0] ?? 0)) <= tolerancePixels);
  if (sides.length === 4 && rounds === 1 && turns.every((turn) => Math.abs(Math.abs(turn) - 90) < 2))
    return isEven ? 'square' : 'rectangle';
  const zigzags = turns.every((turn, index) => turn * (turns.at(index - 1) ?? 0) < 0);
  if (isEven && sides.length > 4 && (rounds > 1 || zigzags)) return 'star';
  return (rounds === 1 && namesBySides[sides.length]) || 'shape';
}

function nameOfStrokes(strokes: readonly Piece[]): FigureName {
  const segments = strokes.map((each) => each.segments[0]);
  const sides = sidesOf(segments);
  const [start, end] = [sides[0]?.[0] ?? home, sides.at(-1)?.[1] ?? home];
  if (sides.length > 2 && distance(start, end) <= tolerancePixels) return nameOfLoop(segments.map(([from]) => from));
  if (sides.length === 1) return 'line';
  const isSmooth = sides.slice(1).every((side, index) => Math.abs(turnBetween(sides[index] as Segment, side)) < 30);
  return isSmooth && sides.length > 2 ? 'curve' : 'lines';
}

/** Cuts a path wherever it comes back to a corner that it has passed, having gone round something. */
function runsIn(strokes: readonly Piece[]): Piece[][] {
  const runs: Piece[][] = [];
  // For each corner since the last cut: the stroke that left it, and twice the area swept before that.
  const corners = new Map<string, {index: number; swept: number}>();
  let [start, swept] = [0, 0];
  for (const [index, {segments}] of strokes.entries()) {
    const [[from, to]] = segments;
    corners.set(`${from[0]} ${from[1]}`, {index, swept});
    swept += cross(from, to);
    const earlier = corners.get(`${to[0]} ${to[1]}`);
    if (!earlier || Math.abs(swept - earlier.swept) < 20) continue;
    runs.push(strokes.slice(start, earlier.index), strokes.slice(earlier.index, index + 1));
    start = index + 1;
    corners.clear();
  }
  return [...runs, strokes.slice(start)].filter((run) => run.length > 0);
}

function strokesOf(line: LineShape, layer: number): Piece[] {
  const [paint, {width, origins}] = [paintOf(line), line];
  return segmentsAlong(line.points)
    .map((segment, index) =>
      pieceOf({kind: 'stroke', paint, width, layer, segments: [segment], origin: origins?.[index]}),
    )
    .filter(({segments}) => !samePoint(...segments[0]));
}

/** A fill, with the strokes that were drawn along its edge as it was made. */
function filledFigure(fill: FillShape, layer: number, after: readonly Piece[]): Figure {
  const edges = edgesOf(fill.points).filter((edge) => !samePoint(...edge));
  const segments = (edges.length > 0 ? edges : [[home, home]]) as unknown as Piece['segments'];
  const inside = pieceOf({kind: 'fill', paint: paintOf(fill), width: 0, segments, layer, origin: fill.origins?.[0]});
  const parting = after.findIndex(({segments: [[from, to]]}, index) => {
    const edge = edges[index];
    return !edge || !samePoint(edge[0], from) || !samePoint(edge[1], to);
  });
  return figureOf(nameOfLoop(fill.points), [inside, ...(parting < 0 ? after : after.slice(0, parting))]);
}

export function figuresOf({shapes}: Picture): Figure[] {
  const strokes = shapes.map((shape, layer) => (shape.kind === 'line' ? strokesOf(shape, layer) : []));
  return shapes.flatMap((shape, layer): Figure[] => {
    if (shape.kind === 'text') return [];
    if (shape.kind === 'fill') {
      const figure = filledFigure(shape, layer, strokes[layer + 1] ?? []);
      strokes[layer + 1]?.splice(0, figure.pieces.length - 1);
      return [figure];
    }
    if (!isDot(shape)) return runsIn(strokes[layer] ?? []).map((run) => figureOf(nameOfStrokes(run), run));
    const [at = home] = shape.points;
    const dot = {kind: 'dot', paint: paintOf(shape), width: shape.width, layer, origin: shape.origins?.[0]} as const;
    return [figureOf('dot', [pieceOf({...dot, segments: [[at, at]]})])];
  });
}

/** A piece's middle line, or the edge of a fill or a dot. */
export function outlineOf({kind, segments, width}: Piece): readonly Segment[] {
  if (kind !== 'dot') return segments;
  const [[[x, y]]] = segments;
  const angles = Array.from({length: 32}, (_, step) => (step * Math.PI) / 16);
  return edgesOf(angles.map((angle) => [x + (Math.cos(angle) * width) / 2, y + (Math.sin(angle) * width) / 2]));
}

/** A filled figure's strokes lie along its fill's edge, and add nothing to it. */
export function outlineOfFigure({pieces}: Figure): readonly Segment[] {
  return pieces[0].kind === 'stroke' ? pieces.flatMap(outlineOf) : outlineOf(pieces[0]);
}

/** A large figure counts for more than a small one, but less than in proportion, or a door would hardly count. */
export function weightOf(figure: Figure): number {
  return Math.sqrt(lengthOf(outlineOfFigure(figure)));
}
