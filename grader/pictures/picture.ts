import type {SourceLine} from '../result.ts';

/** A colour as `#rrggbb`, with the name that the program gave it by, if any. */
export interface Paint {
  readonly colour: string;
  readonly name?: string;
}

/** In pixels from the middle of the window, with `y` upwards, as a turtle counts them. */
export type Point = readonly [x: number, y: number];

/** The student's line that drew something, and the line that called its function. */
export interface Origin {
  readonly source: SourceLine;
  readonly caller?: SourceLine;
}

interface Painted extends Paint {
  readonly points: readonly Point[];
  /** One for each stroke of a line, or one for the whole shape. An expected picture has none. */
  readonly origins?: readonly (Origin | undefined)[];
}

/** Its ends and corners are round, so a line that stays at one point is a dot. */
export interface LineShape extends Painted {
  readonly kind: 'line';
  readonly width: number;
}

export interface FillShape extends Painted {
  readonly kind: 'fill';
}

/** One line of text, which stands on its only point. */
export interface TextShape extends Painted {
  readonly kind: 'text';
  readonly text: string;
  readonly align: 'left' | 'center' | 'right';
  /** In pixels. */
  readonly size: number;
}

export type Shape = LineShape | FillShape | TextShape;

/** What a program left in its window. */
export interface Picture {
  readonly background: Paint;
  readonly backgroundOrigin?: Origin;
  /** From the bottom to the top. */
  readonly shapes: readonly Shape[];
  /** Where the program chose its window's size in pixels. Nothing outside it can be seen. */
  readonly window?: readonly [width: number, height: number];
}

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export const white: Paint = {colour: '#ffffff', name: 'white'};
export const emptyPicture: Picture = {background: white, shapes: []};
export const home: Point = [0, 0];

export const paintOf = ({colour, name}: Paint): Paint => ({colour, ...(name && {name})});
export const samePoint = (one: Point, other: Point): boolean => one[0] === other[0] && one[1] === other[1];

export function isDot({kind, points}: Shape): boolean {
  return kind === 'line' && points.every((point) => samePoint(point, points[0] ?? home));
}

export function isBlank({shapes, background}: Picture): boolean {
  return shapes.length === 0 && background.colour === white.colour;
}

/** No font is at hand to measure, so this is an estimate. */
export function textWidth({text, size}: Pick<TextShape, 'text' | 'size'>): number {
  return [...text].length * size * 0.55;
}

/** How much of a text lies to the left of its point. */
export const shareToTheLeft = {left: 0, center: 0.5, right: 1} as const;

export function boxAround(points: Iterable<Point>, margin = 0): Box {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return {left: left - margin, right: right + margin, bottom: bottom - margin, top: top + margin};
}

export const cornersOf = ({left, right, bottom, top}: Box): Point[] => [
  [left, bottom],
  [right, top],
];

export const grown = (box: Box, margin: number): Box => boxAround(cornersOf(box), margin);

export function overlapOf(one: Box, other: Box): Box | undefined {
  const [left, right] = [Math.max(one.left, other.left), Math.min(one.right, other.right)];
  const [bottom, top] = [Math.max(one.bottom, other.bottom), Math.min(one.top, other.top)];
  return left <= right && bottom <= top ? {left, right, bottom, top} : undefined;
}

export function boxOfShape(shape: Shape): Box {
  if (shape.kind !== 'text') return boxAround(shape.points, shape.kind === 'line' ? shape.width / 2 : 0);
  const [[x, y] = home] = shape.points;
  const left = x - textWidth(shape) * shareToTheLeft[shape.align];
  return {left, right: left + textWidth(shape), bottom: y, top: y + shape.size * 1.15};
}

export function windowBox({window}: Picture): Box | undefined {
  return window && {left: -window[0] / 2, right: window[0] / 2, bottom: -window[1] / 2, top: window[1] / 2};
}

/** The box around all that is drawn, or around the turtle's home if nothing is. */
export function boxOfPicture({shapes}: Picture): Box {
  return boxAround(shapes.length > 0 ? shapes.flatMap((shape) => cornersOf(boxOfShape(shape))) : [home]);
}

/** How far beyond an expected picture a program's own is looked at. A stray line must not shrink both to a speck. */
const strayPixels = 400;

/** The part of the plane in which a picture is shown, or compared with `other`. */
export function frameOf(picture: Picture, other?: Picture): Box {
  const own = boxOfPicture(picture);
  const near = other?.shapes.length ? overlapOf(boxOfPicture(other), grown(own, strayPixels)) : undefined;
  const both = boxAround([own, near ?? own].flatMap(cornersOf));
  const frame = grown(both, Math.max(20, (both.right - both.left + both.top - both.bottom) / 40));
  const window = windowBox(picture);
  return window ? (overlapOf(frame, window) ?? window) : frame;
}
