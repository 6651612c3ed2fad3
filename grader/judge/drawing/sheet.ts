import {grown, type Paint, type Point} from '../../pictures/picture.ts';
import type {Figure, Piece} from './figures.ts';
import {between, clipped, distance, distanceToSegment, encloses, isInBox, tolerancePixels} from './geometry.ts';
import {type Grid, paint} from './raster.ts';

/** Of each of red, green and blue, out of 255. It allows for rounding, and no eye would see it. */
const colourTolerance = 6;
const binCells = 16;

export const rgbOf = ({colour}: Paint): number => Number.parseInt(colour.slice(1), 16);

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

/** The same for a stroke or a dot whichever way it was drawn. */
function keyOf({segments: [[from, to]], paint: {colour}, width}: Piece): string {
  const [first, second] = (from[0] - to[0] || from[1] - to[1]) < 0 ? [from, to] : [to, from];
  return `${first[0]} ${first[1]} ${second[0]} ${second[1]} ${colour} ${width}`;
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
  #keys?: Set<string>;
  #bins?: {readonly small: Map<number, Piece[]>; readonly large: Piece[]};

  constructor(figures: readonly Figure[], background: Paint, grid: Grid) {
    this.figures = figures;
    this.background = background;
    this.grid = grid;
    this.reach = (tolerancePixels + 0.5) * grid.step;
    this.pieces = figures.flatMap(({pieces}) => pieces).sort((one, other) => one.layer - other.layer);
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
    this.#keys ??= new Set(this.pieces.filter(({kind}) => kind !== 'fill').map(keyOf));
    return piece.kind !== 'fill' && this.#keys.has(keyOf(piece));
  }

  #binAt([x, y]: Point): number {
    const {frame, step} = this.grid;
    return Math.floor((y - frame.bottom) / step / binCells) * 4096 + Math.floor((x - frame.left) / step / binCells);
  }

  #sortIntoBins() {
    const [small, large] = [new Map<number, Piece[]>(), [] as Piece[]];
    const binPixels = binCells * this.grid.step;
    const around = grown(this.grid.frame, binPixels);
    for (const piece of this.pieces) {
      const isLarge = piece.kind === 'fill' || piece.width > binPixels / 4;
      if (isLarge) large.push(piece);
      const segment = isLarge ? undefined : clipped(piece.segments[0], around);
      const steps = segment ? Math.ceil(distance(...segment) / (binPixels / 3)) : -1;
      for (let at = 0; segment && at <= steps; at += 1) {
        const bin = this.#binAt(between(segment, at / (steps || 1)));
        const found = small.get(bin);
        if (!found) small.set(bin, [piece]);
        else if (found.at(-1) !== piece) found.push(piece);
      }
    }
    return {small, large};
  }

  /** A piece that was drawn at this point and passes the test, even if something later hides it. */
  drawnAt(point: Point, test: (piece: Piece) => boolean): Piece | undefined {
    this.#bins ??= this.#sortIntoBins();
    const isThere = (piece: Piece) =>
      isInBox(point, piece.box, this.reach) &&
      (piece.kind === 'fill' || this.isAlongEdge(piece, point)) &&
      test(piece) &&
      (piece.kind !== 'fill' || encloses(piece.segments, point) || this.isAlongEdge(piece, point));
    // A piece within reach was sampled within half a bin of the point, and so is in one of the four nearest bins.
    const half = (binCells * this.grid.step) / 2;
    const corner = this.#binAt([point[0] - half, point[1] - half]);
    for (const offset of [0, 1, 4096, 4097]) {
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
