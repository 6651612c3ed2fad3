import {overlapOf, type Point} from '../../pictures/picture.ts';
import type {Piece} from './figures.ts';
import {between, distanceToSegment, isInBox, sameBox, slant, spread, tolerancePixels} from './geometry.ts';
import {pointOfCell} from './raster.ts';
import {rgbOf, type Sheet, sameColour, sameRgb} from './sheet.ts';

/** Why a piece that can be seen in one picture cannot be seen in the other. */
export interface Mismatch {
  /** `covered`: both pictures have it, and the other draws over it what this one draws under it. */
  readonly why: 'absent' | 'covered' | 'colour' | 'width';
  /** How much of what can be seen of the piece, from 0 to 1. */
  readonly share: number;
  /** What the other picture has in its place, unless it is `absent`. */
  readonly counterpart?: Piece;
}

export type Mismatches = ReadonlyMap<Piece, Mismatch>;

/** Fewer wrong cells than this in one figure are a speck of rounding. */
const leastWrongCells = 3;
const mostSamples = 20_000;
/** Two strokes that are less slanted than this run side by side. */
const mostSlant = 0.35;
/** Pens that differ by one pixel look the same. */
const widthTolerance = 1;

/** For each piece, the cells in which it is on top while the other picture shows its colour nowhere near. */
function wrongCellsOf(own: Sheet, other: Sheet): Map<Piece, number[]> {
  const {columns, rows} = own.grid;
  const coloursOf = (sheet: Sheet) =>
    Int32Array.from([sheet.background, ...sheet.pieces.map(({paint}) => paint)], rgbOf);
  const [ownColours, otherColours] = [coloursOf(own), coloursOf(other)];
  const isShown = (rgb: number, cell: number): boolean => {
    const index = (other.cells[cell] as number) + 1;
    // A wrong background is one difference, and not one more for each thing that was rubbed out with it.
    return sameRgb(rgb, otherColours[index] as number) || (index === 0 && rgb === ownColours[0]);
  };
  const isShownNear = (rgb: number, cell: number): boolean => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    for (let y = Math.max(0, row - tolerancePixels); y <= Math.min(rows - 1, row + tolerancePixels); y += 1) {
      for (let x = Math.max(0, column - tolerancePixels); x <= Math.min(columns - 1, column + tolerancePixels); x += 1)
        if (isShown(rgb, y * columns + x)) return true;
    }
    return false;
  };
  const wrong: (number[] | undefined)[] = new Array(own.pieces.length);
  for (let cell = 0; cell < own.cells.length; cell += 1) {
    const index = own.cells[cell] as number;
    const rgb = ownColours[index + 1] as number;
    if (index < 0 || isShown(rgb, cell) || isShownNear(rgb, cell)) continue;
    wrong[index] ??= [];
    wrong[index].push(cell);
  }
  return new Map(own.pieces.flatMap((piece, index) => (wrong[index] ? [[piece, wrong[index]]] : [])));
}

const wasDrawn = (piece: Piece, point: Point, sheet: Sheet): boolean =>
  sheet.hasTwinOf(piece) || sheet.drawnAt(point, ({paint}) => sameColour(paint, piece.paint)) !== undefined;

/** Which of two things is on top does not count where strokes cross or share a path, or run along a fill's edge. */
function isOrderFree(one: Piece, other: Piece, point: Point, sheet: Sheet): boolean {
  const [stroke, rest] = one.kind === 'stroke' ? [one, other] : [other, one];
  if (stroke.kind !== 'stroke' || rest.kind === 'dot') return false;
  if (rest.kind === 'fill') return sheet.isAlongEdge(rest, point, stroke.width / 2);
  const isAsWide = Math.abs(stroke.width - rest.width) <= 2 * tolerancePixels;
  return isAsWide || slant(stroke.segments[0], rest.segments[0]) > mostSlant;
}

/** Says nothing where the piece is not to blame, as when the other picture has it under something extra. */
function blameAt(piece: Piece, point: Point, own: Sheet, other: Sheet): 'absent' | 'covered' | undefined {
  const top = other.topAt(point);
  const isUnderExtra = () => top !== undefined && !wasDrawn(top, point, own);
  if (sameColour(piece.paint, own.background) && isUnderExtra() && !(top && sameBox(top.box, piece.box, own.reach)))
    return undefined;
  if (!wasDrawn(piece, point, other)) return 'absent';
  return !top || isUnderExtra() || isOrderFree(piece, top, point, own) ? undefined : 'covered';
}

/** A stroke of the other picture that runs along the middle of this one at a point of it, and passes the test. */
function strokeAlong(stroke: Piece, point: Point, other: Sheet, test: (piece: Piece) => boolean): Piece | undefined {
  return other.drawnAt(
    point,
    (piece) =>
      piece.kind === 'stroke' &&
      test(piece) &&
      slant(piece.segments[0], stroke.segments[0]) < mostSlant &&
      distanceToSegment(point, piece.segments[0]) <= other.reach,
  );
}

/** The same, where there is one at each of three points along it. */
function strokeAllAlong(stroke: Piece, other: Sheet, test: (piece: Piece) => boolean): Piece | undefined {
  const at = (share: number) => strokeAlong(stroke, between(stroke.segments[0], share), other, test);
  return at(0.1) && at(0.9) && at(0.5);
}

/** Pens a few pixels apart in width paint cells that are all within the tolerance, so they are compared as pens. */
function otherPen(stroke: Piece, own: Sheet, other: Sheet): Piece | undefined {
  if (stroke.kind !== 'stroke' || other.hasTwinOf(stroke) || sameColour(stroke.paint, own.background)) return undefined;
  const middle = between(stroke.segments[0], 0.5);
  const isAlike = ({paint}: Piece) => sameColour(paint, stroke.paint);
  const isAsWide = (piece: Piece, width: number) => isAlike(piece) && Math.abs(piece.width - width) <= widthTolerance;
  if (strokeAlong(stroke, middle, other, (piece) => isAsWide(piece, stroke.width))) return undefined;
  const found = strokeAllAlong(stroke, other, isAlike);
  if (!found || strokeAlong(stroke, middle, own, (piece) => isAsWide(piece, found.width))) return undefined;
  // A wide line may be a fill in the other picture, and the outline of a fill in its own colour shows no width.
  const isSolid = (piece: Piece) => piece.kind !== 'stroke' && isAlike(piece);
  return other.drawnAt(middle, isSolid) ? undefined : found;
}

function otherColour(piece: Piece, point: Point, own: Sheet, other: Sheet, wrong: ReadonlyMap<Piece, unknown>) {
  const isWrongColour = (each: Piece) => wrong.has(each) && !sameColour(each.paint, piece.paint);
  if (piece.kind === 'stroke') return strokeAllAlong(piece, other, isWrongColour);
  const isInItsPlace = (each: Piece) => each.kind !== 'stroke' && sameBox(each.box, piece.box, own.reach);
  return other.drawnAt(point, (each) => isInItsPlace(each) && isWrongColour(each));
}

function mismatchesIn(own: Sheet, other: Sheet, wrong: Map<Piece, number[]>, otherWrong: Map<Piece, number[]>) {
  const found = new Map<Piece, Mismatch>();
  const samplesEach = Math.max(1, Math.min(16, Math.floor(mostSamples / wrong.size)));
  const blameOf = (piece: Piece): Mismatch | undefined => {
    const cells = wrong.get(piece) ?? [];
    const points = spread(cells, samplesEach).map((cell) => pointOfCell(own.grid, cell));
    const blames = points.map((point) => blameAt(piece, point, own, other));
    const why = (['absent', 'covered'] as const).find((each) => blames.includes(each));
    const point = points[blames.indexOf(why)];
    if (!why || !point) return undefined;
    const share = (cells.length * blames.filter(Boolean).length) / points.length / (own.seen.get(piece) ?? 1);
    if (why === 'covered') return {why, share, counterpart: other.topAt(point)};
    const counterpart = otherColour(piece, point, own, other, otherWrong);
    return counterpart ? {why: 'colour', share: 1, counterpart} : {why, share};
  };
  for (const {pieces} of own.figures) {
    const mismatches = pieces.flatMap((piece): [Piece, Mismatch][] => {
      const counterpart = own.seen.has(piece) ? otherPen(piece, own, other) : undefined;
      const mismatch: Mismatch | undefined = counterpart ? {why: 'width', share: 1, counterpart} : blameOf(piece);
      return mismatch ? [[piece, mismatch]] : [];
    });
    const cells = mismatches.reduce((total, [piece, {share}]) => total + share * (own.seen.get(piece) ?? 0), 0);
    if (cells >= leastWrongCells) for (const [piece, mismatch] of mismatches) found.set(piece, mismatch);
  }
  return found;
}

/** What each picture shows that the other does not. `hasEdge`: nothing outside the grid can be seen. */
export function mismatchesOf(
  expected: Sheet,
  drawn: Sheet,
  hasEdge: boolean,
): [expected: Mismatches, drawn: Mismatches] {
  const [expectedWrong, drawnWrong] = [wrongCellsOf(expected, drawn), wrongCellsOf(drawn, expected)];
  const ofDrawn = mismatchesIn(drawn, expected, drawnWrong, expectedWrong);
  for (const piece of hasEdge ? [] : drawn.pieces) {
    const isAway = !drawn.seen.has(piece) && !piece.segments.flat().some((point) => isInBox(point, drawn.grid.frame));
    const surrounds = piece.kind === 'fill' && overlapOf(piece.box, drawn.grid.frame);
    if (isAway && !surrounds && !sameColour(piece.paint, drawn.background))
      ofDrawn.set(piece, {why: 'absent', share: 1});
  }
  return [mismatchesIn(expected, drawn, expectedWrong, drawnWrong), ofDrawn];
}
