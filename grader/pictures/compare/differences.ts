import type {Origin, Paint, Point, TextShape} from '../picture.ts';
import type {FigureName} from './figures.ts';
import type {Segment} from './geometry.ts';

/** The thing that a difference is about. */
export interface Thing {
  readonly name: FigureName | 'text' | 'picture' | 'background';
  /** The middle of the thing. */
  readonly at: Point;
  readonly paint?: Paint;
  readonly text?: string;
}

export type Size = readonly [across: number, up: number];
type BothSides<Value> = {readonly expected: Value; readonly actual: Value};

/** What is wrong with a thing. */
export type Detail =
  | {readonly code: 'blank' | 'mirrored' | 'covered'}
  /** `side` is the first that is missing, where the rest of the thing is there. */
  | {readonly code: 'missing'; readonly side?: Segment}
  | {readonly code: 'extra'; readonly side?: Segment}
  | {readonly code: 'pen-down'; readonly side: Segment}
  | {readonly code: 'unfilled' | 'filled'; readonly paint: Paint}
  | {readonly code: 'moved'; readonly by: Point}
  | {readonly code: 'turned'; readonly degreesLeft: number}
  | ({readonly code: 'size'} & BothSides<Size>)
  | ({readonly code: 'shape'; readonly name: FigureName} & Partial<BothSides<Segment>>)
  | ({readonly code: 'colour'; readonly of?: 'fill' | 'outline'} & BothSides<Paint>)
  | ({readonly code: 'pen-width' | 'font-size'} & BothSides<number>)
  | ({readonly code: 'words'} & BothSides<string>);

/** One difference in one thing, before like ones are put together. */
export interface Flaw {
  readonly detail: Detail;
  readonly thing: Thing;
  /** The expected figure or text whose points it takes, and what share of them. With no target, it takes from all. */
  readonly spoils?: {readonly target?: object; readonly share: number};
  /** For something that the expected picture lacks, the weight that it would have there. */
  readonly extraWeight?: number;
  readonly drawnText?: TextShape;
  readonly origin?: Origin;
}

/** The share of a thing's points that each kind of flaw takes. The rest is for what is right about it. */
export const shares = {
  moved: 0.3,
  turned: 0.4,
  mirrored: 0.4,
  size: 0.5,
  colour: 0.3,
  unfilled: 0.35,
  covered: 0.5,
  'pen-width': 0.15,
  'font-size': 0.2,
  words: 0.6,
} as const;

/** A share of the expected picture's points. */
export interface PicturePart {
  readonly label: string;
  /** The weights of a picture's parts add up to 1. */
  readonly weight: number;
  readonly isRight: boolean;
}

export interface PictureDifference {
  readonly detail: Detail;
  /** Names the difference without any number, so that one mistake has the same subject in every case. */
  readonly subject: string;
  readonly thing: Thing;
  /** How many things differ in this way. `thing` and `detail` are of the first. */
  readonly count: number;
  /** The index of the part that is wrong because of it. */
  readonly part: number;
  /** The line that drew it, or for what is missing, the one that drew nearest to it. */
  readonly origin?: Origin;
}
