import {grown, type Paint, type Point, samePoint} from '../picture.ts';
import type {Figure, Piece} from './figures.ts';
import {between, clipped, distance, distanceToSegment, encloses, isInBox, tolerancePixels} from './geometry.ts';
import {type Grid, paint} from './raster.ts';

/** How far red, green and blue may each be off, out of 255. This allows for rounding, and is too little to see. */
const colourTolerance = 6;
const binCells = 16;
/** A bin's number is its row times this, plus its column. */
const binsInRow = 4096;
const binAndNeighbours = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * binsInRow + column));

const rgbs = new WeakMap<Paint, number>();

export function rgbOf(paint: Paint): number {
  const rgb = rgbs.get(paint) ?? rgbs.set(paint, Number.parseInt(paint.colour.slice(1), 16)).get(paint);
  return rgb as number;
}

export function sameRgb(one: number, other: number): boolean {
  return (
    one === other ||
    (Math.abs((one >> 16) - (other >> 16)) <= colourTolerance &&
      Math.abs(((one >> 8) & 255) - ((other >> 8) & 255)) <= colourTolerance &&
      Math.abs((one & 255) - (other & 255)) <= colourTolerance)
  );
}

export const sameColour = (one: Paint, other: Paint): boolean =>
  one.colour === other.colour || sameRgb(rgbOf(one), rgbOf(other));

/** A hash that is the same for a stroke in either direction, and seldom the same for two strokes. */
function hashOf({segments: [[from, to]]}: Piece): number {
  const ofPoint = ([x, y]: Point) =>
    Math.imul(Math.round(x * 10) ^ Math.imul(Math.round(y * 10), 40_503), 0x2c1b_3c6d) >> 3;
  return ofPoint(from) + ofPoint(to);
}

function isTwin(one: Piece, other: Piece): boolean {
  const [[from, to], [otherFrom, otherTo]] = [one.segments[0], other.segments[0]];
  const hasEnds = samePoint(from, otherFrom)
    ? samePoint(to, otherTo)
    : samePoint(from, otherTo) && samePoint(to, otherFrom);
  return hasEnds && one.width === other.width && one.paint.colour === other.paint.colour;
}

function fileUnder(groups: Map<number, Piece[]>, key: number, piece: Piece): void {
  const group = groups.get(key);
  if (!group) groups.set(key, [piece]);
  else if (group.at(-1) !== piece) group.push(piece);
}

/** One picture, painted so as to say what can be seen at a point, and indexed so as to say what was drawn there. */
export class Sheet {
  readonly figures: readonly Figure[];
  readonly background: Paint;
  readonly grid: Grid;
  /** From the bottom to the top. */
  readonly pieces: readonly Piece[];
  /** For each cell of the grid, the index of the piece on top, or -1. */
  readonly cells: Int32Array;
  /** Over how many cells each piece can be seen, for those that can. */
  readonly seen = new Map<Piece, number>();
  /** How far apart two things may be and yet be in the same place, with the rounding to a cell. */
  readonly reach: number;
  readonly #pens = {thinnest: Number.POSITIVE_INFINITY, widest: 0};
  #byHash?: Map<number, Piece[]>;
  #bins?: {readonly small: Map<number, Piece[]>; readonly large: Piece[]};

  constructor(figures: readonly Figure[], background: Paint, grid: Grid) {
    this.figures = figures;
    this.background = background;
    this.grid = grid;
    this.reach = (tolerancePixels + 0.5) * grid.step;
    this.pieces = figures.flatMap(({pieces}) => pieces).sort((one, other) => one.layer - other.layer);
    for (const {width} of this.pieces.filter(({kind}) => kind === 'stroke')) {
      this.#pens.thinnest = Math.min(this.#pens.thinnest, width);
      this.#pens.widest = Math.max(this.#pens.widest, width);
    }
    this.cells = paint(this.pieces, grid);
    const counts = new Int32Array(this.pieces.length + 1);
    for (let cell = 0; cell < this.cells.length; cell += 1) (counts[(this.cells[cell] as number) + 1] as number) += 1;
    for (const [index, piece] of this.pieces.entries())
      if (counts[index + 1]) this.seen.set(piece, counts[index + 1] ?? 0);
  }

  topAt([x, y]: Point): Piece | undefined {
    const {frame, step, columns} = this.grid;
    if (!isInBox([x, y], frame)) return undefined;
    const cell = Math.round((y - frame.bottom) / step) * columns + Math.round((x - frame.left) / step);
    return this.pieces[this.cells[cell] ?? -1];
  }

  /** Whether this picture has the very same stroke or dot. It spares a search for most pieces of a right picture. */
  hasTwinOf(piece: Piece): boolean {
    if (!this.#byHash) {
      this.#byHash = new Map();
      for (const each of this.pieces) if (each.kind !== 'fill') fileUnder(this.#byHash, hashOf(each), each);
    }
    return piece.kind !== 'fill' && this.#byHash.get(hashOf(piece))?.some((each) => isTwin(each, piece)) === true;
  }

  hasPenUnlike(width: number, tolerance: number): boolean {
    return width - this.#pens.thinnest > tolerance || this.#pens.widest - width > tolerance;
  }

  #binAt([x, y]: Point): number {
    const {frame, step} = this.grid;
    return (
      Math.floor((y - frame.bottom) / step / binCells) * binsInRow + Math.floor((x - frame.left) / step / binCells)
    );
  }

  #sortIntoBins() {
    const [small, large] = [new Map<number, Piece[]>(), [] as Piece[]];
    const binPixels = binCells * this.grid.step;
    const around = grown(this.grid.frame, binPixels);
    for (const piece of this.pieces) {
      const isLarge = piece.kind === 'fill' || piece.width > 2 * binPixels;
      if (isLarge) large.push(piece);
      const segment = isLarge ? undefined : clipped(piece.segments[0], around);
      const steps = segment ? Math.ceil(distance(...segment) / (binPixels / 3)) : -1;
      const offsets = piece.width > binPixels / 4 ? binAndNeighbours : [0];
      for (let at = 0, last = Number.NaN; segment && at <= steps; at += 1) {
        const bin = this.#binAt(between(segment, at / (steps || 1)));
        if (bin !== last) for (const offset of offsets) fileUnder(small, bin + offset, piece);
        last = bin;
      }
    }
    return {small, large};
  }

  /** A piece that was drawn at this point and passes the test, even if something later hides it. */
  drawnAt(point: Point, test: (piece: Piece) => boolean): Piece | undefined {
    this.#bins ??= this.#sortIntoBins();
    const isThere = (piece: Piece) =>
      isInBox(point, piece.box, this.reach) &&
      test(piece) &&
      ((piece.kind === 'fill' && encloses(piece.segments, point)) || this.isAlongEdge(piece, point));
    // A piece within reach was sampled within half a bin of the point, and so is in one of the four nearest bins.
    const half = (binCells * this.grid.step) / 2;
    const corner = this.#binAt([point[0] - half, point[1] - half]);
    for (const offset of [0, 1, binsInRow, binsInRow + 1]) {
      const found = this.#bins.small.get(corner + offset)?.find(isThere);
      if (found) return found;
    }
    return this.#bins.large.find(isThere);
  }

  /** Whether a point is on a stroke or a dot, or within `margin` of a fill's edge. */
  isAlongEdge({segments, width}: Piece, point: Point, margin = 0): boolean {
    return segments.some((segment) => distanceToSegment(point, segment) <= this.reach + width / 2 + margin);
  }
}
