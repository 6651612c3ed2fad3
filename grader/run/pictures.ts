import * as z from 'zod/mini';
import {
  home,
  isDot,
  type LineShape,
  type Origin,
  type Picture,
  type Point,
  type Shape,
  samePoint,
  shareToTheLeft,
  type TextShape,
  textWidth,
} from '../pictures/picture.ts';
import type {SourceLine} from '../result.ts';

/** Where a tap writes what the program would show in a window. docs/taps.md describes it. */
export const picturesFile = '.cuegrade-pictures';

/** What a program would have shown in windows. */
export interface Windows {
  readonly drawing?: Picture;
  /** The turtles themselves, which are shown with a drawing and never compared. */
  readonly turtles?: readonly Shape[];
  /** It made plots. Only a run with `trace: 'figures'` renders them, each as a PNG in base 64. */
  readonly hasPlots?: true;
  readonly figures?: readonly string[];
  /** The program asked to be told of keys or clicks. */
  readonly listens?: true;
  /** Set if the program was stopped for drawing too much: the number of strokes that is allowed. */
  readonly strokeLimit?: number;
  readonly stoppedAt?: SourceLine;
  /** Set if the program was stopped for opening a real window: the library that it used. */
  readonly refused?: string;
}

const lineHeight = 1.15;

/** Built at first use, since most runs draw nothing. The student's process writes the file, so nothing is assumed. */
function recordSchema() {
  const isPixels = (value: unknown) => typeof value === 'number' && Math.abs(value) <= 1e6;
  const numbers = z.custom<number[]>((value) => Array.isArray(value) && value.every(isPixels));
  const size = z.number().check(z.minimum(0), z.maximum(1e6));
  const name = z.string().check(z.regex(/^[a-z\d ]{1,40}$/));
  const paint = {colour: z.string().check(z.regex(/^#[\da-f]{6}$/)), name: z.optional(name)};
  const place = z.array(z.nullable(z.union([z.string(), z.number()])));
  const drawn = {...paint, points: numbers, places: numbers};
  const shapes = z.array(
    z.discriminatedUnion('kind', [
      z.object({kind: z.literal('line'), ...drawn, width: size}),
      z.object({kind: z.literal('fill'), ...drawn}),
      z.object({kind: z.literal('text'), ...drawn, text: z.string(), align: z.enum(['left', 'center', 'right']), size}),
    ]),
  );
  return z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('drawing'),
      background: z.object({...paint, place: z.number()}),
      shapes,
      turtles: shapes,
      places: z.array(place),
      window: z.optional(z.tuple([size, size])),
    }),
    z.object({kind: z.literal('figure'), png: z.string().check(z.regex(/^iVBORw0KGgo[\w+/=]*$/))}),
    z.object({kind: z.literal('endless'), strokes: size, place}),
    z.object({kind: z.literal('window'), library: name}),
    z.object({kind: z.enum(['call', 'plots', 'listens'])}),
  ]);
}

let schema: ReturnType<typeof recordSchema> | undefined;
type DrawingRecord = Extract<z.infer<ReturnType<typeof recordSchema>>, {kind: 'drawing'}>;

function originOf([file, line, callerFile, callerLine]: DrawingRecord['places'][number]): Origin | undefined {
  const lineOf = (path: unknown, number: unknown) =>
    typeof path === 'string' && typeof number === 'number' ? {file: path.slice(0, 255), line: number} : undefined;
  const [source, caller] = [lineOf(file, line), lineOf(callerFile, callerLine)];
  return source && {source, ...(caller && {caller})};
}

/** Tk stands a block of text on the point, and starts each of its lines at the block's left edge. */
function linesOfText(shape: TextShape): TextShape[] {
  const [[x, y] = home] = shape.points;
  const texts = shape.text
    .split('\n')
    .map((text) => text.replace(/\s/g, ' ').replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd'));
  const widest = texts.reduce((most, text) => Math.max(most, textWidth({...shape, text})), 0);
  const left = Math.round(x - widest * shareToTheLeft[shape.align]);
  return texts.flatMap((text, index): TextShape[] => {
    if (text.trim() === '') return [];
    const up = Math.round(y + (texts.length - 1 - index) * shape.size * lineHeight);
    return [texts.length === 1 ? {...shape, text} : {...shape, text, align: 'left', points: [[left, up]]}];
  });
}

function continues(before: Shape | undefined, line: LineShape): boolean {
  if (before?.kind !== 'line' || before.colour !== line.colour || before.width !== line.width) return false;
  return samePoint(before.points.at(-1) ?? home, line.points[0] ?? home) && !isDot(line) && !isDot(before);
}

/** Turtle cuts a long line into several, which are joined again here. */
function shapesOf(records: DrawingRecord['shapes'], origins: readonly (Origin | undefined)[]): Shape[] {
  const shapes: Shape[] = [];
  let open = {points: [] as Point[], origins: [] as (Origin | undefined)[]};
  for (const {points: numbers, places, ...rest} of records) {
    const points = Array.from(
      {length: numbers.length >> 1},
      (_, at): Point => [(numbers[2 * at] ?? 0) + 0, (numbers[2 * at + 1] ?? 0) + 0],
    );
    if (points.length < {text: 1, line: 2, fill: 3}[rest.kind]) continue;
    const count = rest.kind === 'line' ? points.length - 1 : 1;
    const own = Array.from({length: count}, (_, at) => origins[places[at] ?? places[0] ?? -1]);
    const shape = {...rest, points, origins: own};
    if (shape.kind === 'text') {
      for (const line of linesOfText(shape)) shapes.push(line);
    } else if (shape.kind === 'line' && continues(shapes.at(-1), shape)) {
      for (const point of points.slice(1)) open.points.push(point);
      for (const origin of own) open.origins.push(origin);
    } else {
      shapes.push(shape);
      open = shape;
    }
  }
  return shapes;
}

function recordIn(line: string) {
  schema ??= recordSchema();
  try {
    return schema.safeParse(JSON.parse(line)).data;
  } catch {
    // A kill has cut it short.
    return undefined;
  }
}

export function windowsIn(file: Uint8Array): Windows {
  let windows: Windows = {};
  for (const record of Buffer.from(file).toString().split('\n', 1000).map(recordIn)) {
    if (record?.kind === 'drawing') {
      const {window} = record;
      const {place, ...background} = record.background;
      const origins = record.places.map(originOf);
      const shapes = shapesOf(record.shapes, origins);
      const drawing = {background, backgroundOrigin: origins[place], shapes, ...(window && {window})};
      windows = {...windows, drawing, turtles: shapesOf(record.turtles, origins)};
    } else if (record?.kind === 'figure') windows = {...windows, figures: [...(windows.figures ?? []), record.png]};
    else if (record?.kind === 'endless')
      windows = {...windows, strokeLimit: record.strokes, stoppedAt: originOf(record.place)?.source};
    else if (record?.kind === 'window') windows = {...windows, refused: record.library};
    else if (record?.kind === 'plots') windows = {...windows, hasPlots: true};
    else if (record?.kind === 'listens') windows = {...windows, listens: true};
    // What a file shows as it loads is no part of its call.
    else if (record?.kind === 'call') windows = {};
  }
  return windows;
}
