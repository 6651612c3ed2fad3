import {overlapOf, type Point} from '../picture.ts';
import type {Piece} from './figures.ts';
import {
  between,
  distance,
  distanceToSegment,
  isInBox,
  type Segment,
  sameBox,
  slant,
  spread,
  tolerancePixels,
} from './geometry.ts';
import {pointOfCell} from './raster.ts';
import {rgbOf, type Sheet, sameColour, sameRgb} from './sheet.ts';

/** Why a piece that can be seen in one picture cannot be seen in the other. */
export interface PieceMismatch {
  /** `covered`: both pictures have it, and the other draws over it what this one draws under it. */
  readonly why: 'absent' | 'covered' | 'colour' | 'width';
  /** How much of what can be seen of the piece, from 0 to 1. */
  readonly share: number;
  /** What the other picture has in its place. */
  readonly counterpart?: Piece;
  /** If only a part of a stroke is absent, this is that part. */
  readonly stretch?: Segment;
}

export type Mismatches = ReadonlyMap<Piece, PieceMismatch>;

/** Fewer wrong cells than this in one figure are a speck of rounding. */
const leastWrongCells = 3;
const mostSamples = 8000;
/** Once this many pieces are wrong the verdict is sure, and only so many more are looked at to explain it. */
const enoughWrongPieces = 150;
/** Two strokes that are less slanted than this run side by side. */
const mostSlant = 0.35;
/** Pens that differ by one pixel look the same. */
const widthTolerance = 1;

/** For each piece, the cells in which it is on top while the other picture shows its colour nowhere near. */
function wrongCellsOf(own: Sheet, other: Sheet): Map<Piece, number[]> {
  const {columns, rows} = own.grid;
  const [ownCells, otherCells] = [own.cells, other.cells];
  const coloursOf = ({background, pieces}: Sheet) =>
    Int32Array.from([background, ...pieces.map(({paint}) => paint)], rgbOf);
  const [ownColours, otherColours] = [coloursOf(own), coloursOf(other)];
  const isShown = (rgb: number, cell: number): boolean => {
    const index = (otherCells[cell] as number) + 1;
    // An unpainted cell matches no painted one, so a black background does not count as a black line.
    return sameRgb(rgb, (index === 0 ? ownColours[0] : otherColours[index]) as number);
  };
  const isShownNear = (rgb: number, cell: number): boolean => {
    const column = cell % columns;
    const row = (cell - column) / columns;
    for (let y = Math.max(0, row - tolerancePixels); y <= Math.min(rows - 1, row + tolerancePixels); y += 1) {
      for (let x = Math.max(0, column - tolerancePixels); x <= Math.min(columns - 1, column + tolerancePixels); x += 1)
        if (isShown(rgb, y * columns + x)) return true;
    }
    return false;
  };
  const wrong: (number[] | undefined)[] = new Array(own.pieces.length);
  for (let cell = 0; cell < ownCells.length; cell += 1) {
    const index = ownCells[cell] as number;
    const rgb = ownColours[index + 1] as number;
    if (index < 0 || isShown(rgb, cell) || isShownNear(rgb, cell)) continue;
    wrong[index] ??= [];
    wrong[index].push(cell);
  }
  return new Map(own.pieces.flatMap((piece, index) => (wrong[index] ? [[piece, wrong[index]]] : [])));
}

const wasDrawn = (piece: Piece, point: Point, sheet: Sheet): boolean =>
  sheet.hasTwinOf(piece) || sheet.drawnAt(point, ({paint}) => sameColour(paint, piece.paint)) !== undefined;

/** A large fill may show through a gap that rounding opens in one picture and closes in the other. */
function isSliver(fill: Piece, [x, y]: Point, sheet: Sheet): boolean {
  const {box} = fill;
  const apart = tolerancePixels * sheet.grid.step;
  const isHidden = (across: number, up: number) =>
    [1, -1].every((side) => sheet.topAt([x + across * side, y + up * side]) !== fill);
  return Math.min(box.right - box.left, box.top - box.bottom) > 4 * apart && (isHidden(apart, 0) || isHidden(0, apart));
}

/** Which of two things is on top does not count where strokes cross or share a path, or along a fill's edge. */
function isOrderFree(under: Piece, top: Piece, point: Point, sheet: Sheet): boolean {
  if (under.kind === 'fill' && isSliver(under, point, sheet)) return true;
  if (top.kind === 'fill') return sheet.isAlongEdge(top, point, under.kind === 'stroke' ? under.width / 2 : 0);
  if (top.kind === 'dot' || under.kind === 'dot') return false;
  if (under.kind === 'fill') return sheet.isAlongEdge(under, point, top.width / 2);
  return (
    Math.abs(under.width - top.width) <= 2 * tolerancePixels || slant(under.segments[0], top.segments[0]) > mostSlant
  );
}

/**
 * Why a piece cannot be seen. Undefined if it is not to blame, as when the other picture has it under something extra.
 */
function blameAt(piece: Piece, point: Point, own: Sheet, other: Sheet): 'absent' | 'covered' | undefined {
  const top = other.topAt(point);
  const isUnderExtra = () => top !== undefined && !wasDrawn(top, point, own);
  const isBare = sameColour(piece.paint, own.background) && top && !sameBox(top.box, piece.box, own.reach);
  if (isBare && isUnderExtra()) return undefined;
  if (!wasDrawn(piece, point, other)) return 'absent';
  return !top || isOrderFree(piece, top, point, own) || isUnderExtra() ? undefined : 'covered';
}

/** A stroke of `sheet` that runs along the middle of this one, at a share of its length, and passes the test. */
function strokeAlong(stroke: Piece, share: number, sheet: Sheet, test: (piece: Piece) => boolean): Piece | undefined {
  const point = between(stroke.segments[0], share);
  const isAlong = ({kind, segments: [segment]}: Piece) =>
    kind === 'stroke' &&
    distanceToSegment(point, segment) <= sheet.reach &&
    slant(segment, stroke.segments[0]) < mostSlant;
  return sheet.drawnAt(point, (piece) => test(piece) && isAlong(piece));
}

function strokeAllAlong(stroke: Piece, sheet: Sheet, test: (piece: Piece) => boolean): Piece | undefined {
  return (
    strokeAlong(stroke, 0.1, sheet, test) &&
    strokeAlong(stroke, 0.9, sheet, test) &&
    strokeAlong(stroke, 0.5, sheet, test)
  );
}

/** Pens a few pixels apart in width paint cells that are all within the tolerance, so they are compared as pens. */
function otherPen(stroke: Piece, own: Sheet, other: Sheet): Piece | undefined {
  if (stroke.kind !== 'stroke' || !other.hasPenUnlike(stroke.width, widthTolerance)) return undefined;
  if (other.hasTwinOf(stroke) || sameColour(stroke.paint, own.background)) return undefined;
  const isAlike = ({paint}: Piece) => sameColour(paint, stroke.paint);
  const isAsWide = (piece: Piece, width: number) => Math.abs(piece.width - width) <= widthTolerance && isAlike(piece);
  if (strokeAlong(stroke, 0.5, other, (piece) => isAsWide(piece, stroke.width))) return undefined;
  const found = strokeAllAlong(stroke, other, isAlike);
  if (!found || strokeAlong(stroke, 0.5, own, (piece) => isAsWide(piece, found.width))) return undefined;
  // A wide line may be a fill in the other picture, and the outline of a fill in its own colour shows no width.
  const isSolid = (piece: Piece) => piece.kind !== 'stroke' && isAlike(piece);
  return other.drawnAt(between(stroke.segments[0], 0.5), isSolid) ? undefined : found;
}

/** What the other picture has in this very place in another colour, and whether this one has that as well. */
function otherColour(piece: Piece, point: Point, own: Sheet, other: Sheet) {
  const isUnlike = (each: Piece) => !sameColour(each.paint, piece.paint);
  const isInItsPlace = (each: Piece) => each.kind !== 'stroke' && sameBox(each.box, piece.box, own.reach);
  const found =
    piece.kind === 'stroke'
      ? (strokeAllAlong(piece, other, (each) => isUnlike(each) && !own.hasTwinOf(each)) ??
        strokeAllAlong(piece, other, isUnlike))
      : other.drawnAt(point, (each) => isInItsPlace(each) && isUnlike(each));
  if (!found) return undefined;
  const isAlike = ({paint}: Piece) => sameColour(paint, found.paint);
  const isInBoth =
    piece.kind === 'stroke'
      ? strokeAlong(piece, 0.5, own, isAlike)
      : own.drawnAt(point, (each) => each.kind !== 'stroke' && isAlike(each));
  return {counterpart: found, isInBoth: isInBoth !== undefined};
}

/** The part of a stroke that holds these cells. The tolerance hides the cells at a part's inner ends. */
function stretchOf({segments: [segment], width}: Piece, cells: readonly number[], {grid, reach}: Sheet): Segment {
  const length = distance(...segment);
  const distances = cells.map((cell) => distance(segment[0], pointOfCell(grid, cell)));
  const [start, end] = [distances.reduce((a, b) => Math.min(a, b)), distances.reduce((a, b) => Math.max(a, b))];
  const [hidden, nearEnd] = [tolerancePixels + 1 + width / 2, 3 * reach + width];
  return [
    start < nearEnd ? segment[0] : between(segment, (start - Math.floor(hidden)) / length),
    end > length - nearEnd ? segment[1] : between(segment, (end + Math.floor(hidden)) / length),
  ];
}

function mismatchesIn(own: Sheet, other: Sheet): Map<Piece, PieceMismatch> {
  const wrong = wrongCellsOf(own, other);
  const samplesEach = Math.max(1, Math.min(16, Math.floor(mostSamples / wrong.size)));
  const examine = (piece: Piece): PieceMismatch | undefined => {
    const pen = otherPen(piece, own, other);
    const cells = wrong.get(piece);
    if (pen || !cells) return pen && {why: 'width', share: 1, counterpart: pen};
    const points = spread(cells, samplesEach).map((cell) => pointOfCell(own.grid, cell));
    const blames = points.map((point) => blameAt(piece, point, own, other));
    const why = (['absent', 'covered'] as const).find((each) => blames.includes(each));
    const point = points[blames.indexOf(why)];
    if (!why || !point) return undefined;
    const share = (cells.length * blames.filter(Boolean).length) / points.length / (own.seen.get(piece) ?? 1);
    if (why === 'covered') return {why, share, counterpart: other.topAt(point)};
    const {counterpart, isInBoth} = otherColour(piece, point, own, other) ?? {};
    if (counterpart && !isInBoth) return {why: 'colour', share: 1, counterpart};
    return {
      why,
      share,
      counterpart,
      ...(piece.kind === 'stroke' && share < 0.9 && {stretch: stretchOf(piece, cells, own)}),
    };
  };
  const found = new Map<Piece, PieceMismatch>();
  const stride = Math.ceil(own.seen.size / enoughWrongPieces);
  let [wrongPieces, turn, last] = [0, 0, undefined as PieceMismatch | undefined];
  for (const {pieces} of own.figures) {
    const mismatches: [Piece, PieceMismatch][] = [];
    for (const piece of pieces.filter((each) => own.seen.has(each))) {
      const isExamined = wrongPieces < enoughWrongPieces || turn++ % stride === 0;
      const mismatch = isExamined ? examine(piece) : wrong.has(piece) || last?.why === 'width' ? last : undefined;
      if (!mismatch) continue;
      mismatches.push([piece, mismatch]);
      last = mismatch.stretch ? {why: 'absent', share: mismatch.share} : mismatch;
      wrongPieces += 1;
    }
    const cells = mismatches.reduce((total, [piece, {share}]) => total + share * (own.seen.get(piece) ?? 0), 0);
    if (cells < leastWrongCells) wrongPieces -= mismatches.splice(0).length;
    // An edge that two figures share is there in both colours. It is the wrong colour if the rest of its figure is.
    const isRecoloured = mismatches.some(([, {why}]) => why === 'colour');
    for (const [piece, mismatch] of mismatches) {
      const isShared = isRecoloured && mismatch.why === 'absent' && mismatch.counterpart;
      found.set(piece, isShared ? {...mismatch, why: 'colour'} : mismatch);
    }
  }
  return found;
}

/** What each picture shows that the other does not. `hasEdge`: nothing outside the grid can be seen. */
export function mismatchesOf(
  expected: Sheet,
  drawn: Sheet,
  hasEdge: boolean,
): [expected: Mismatches, drawn: Mismatches] {
  const [ofExpected, ofDrawn] = [mismatchesIn(expected, drawn), mismatchesIn(drawn, expected)];
  // Flaws are told of the expected picture's pieces, and some can be seen only from the drawing's side, such as a black
  // outline where one in the fill's own colour was expected.
  for (const [piece, {why, share, counterpart}] of ofDrawn) {
    if (why !== 'absent' && counterpart && !ofExpected.has(counterpart))
      ofExpected.set(counterpart, {why, share, counterpart: piece});
  }
  const {frame} = drawn.grid;
  for (const piece of hasEdge ? [] : drawn.pieces) {
    const isAway = !drawn.seen.has(piece) && !piece.segments.some((ends) => ends.some((end) => isInBox(end, frame)));
    const surrounds = piece.kind === 'fill' && overlapOf(piece.box, frame);
    if (isAway && !surrounds && !sameColour(piece.paint, drawn.background))
      ofDrawn.set(piece, {why: 'absent', share: 1});
  }
  return [ofExpected, ofDrawn];
}
