import {
  boxOfPicture,
  frameOf,
  home,
  type LineShape,
  type Origin,
  type Picture,
  type Point,
  type Shape,
  type TextShape,
  white,
} from '../picture.ts';
import {type Flaw, type PictureDifference, type PicturePart, shares, type Thing} from './differences.ts';
import {type Figure, figuresOf, outlineOf, type Piece, weightOf} from './figures.ts';
import {type Compared, detailsOf, flawsOfFigures, thingOf} from './flaws.ts';
import {centreOf, distanceToSegment, spread} from './geometry.ts';
import {mismatchesOf} from './mismatches.ts';
import {partsAndDifferences, type Target} from './parts.ts';
import {
  figurePutBack,
  outlineFrom,
  type Placement,
  placed,
  placementOf,
  putBack,
  withCirclesAligned,
} from './placement.ts';
import {gridFor} from './raster.ts';
import {Sheet, sameColour} from './sheet.ts';
import {untangled} from './tangle.ts';
import {flawsOfTexts, visibleTexts, weightOfText} from './texts.ts';

/**
 * How a drawing differs from the expected one in what can be seen. For a house with no door:
 *
 *     parts: [{label: 'rectangle', weight: 0.24, isRight: false}, {label: 'square', ...}, ...]
 *     differences: [{detail: {code: 'missing'}, thing: {name: 'rectangle', at: [50, 25]}, part: 0, ...}]
 */
export interface PictureOutcome {
  readonly parts: readonly PicturePart[];
  /** Most costly first. There are none if the pictures match. */
  readonly differences: readonly PictureDifference[];
  /** The outlines of what only the expected picture shows, and of what only the drawing shows. */
  readonly onlyExpected: readonly Shape[];
  readonly onlyDrawn: readonly Shape[];
}

/** What a background that is not white weighs beside all that is drawn on it. */
const backgroundShare = 0.15;
/** A moved picture is still recognised as the expected one if at most this share of either has no counterpart. */
const spareShare = 0.3;

interface Comparison {
  readonly expected: Compared;
  readonly actual: Compared;
  readonly flaws: readonly Flaw[];
}

function targetsOf(sheet: Sheet, texts: readonly TextShape[], flaws: readonly Flaw[]): Map<object, Target> {
  const spoiled = new Set(flaws.map(({spoils}) => spoils?.target));
  // What is drawn in the background's colour is on a blank screen too, so it earns nothing.
  const shows = (piece: Piece) => sheet.seen.has(piece) && !sameColour(piece.paint, sheet.background);
  const targets = new Map<object, Target>();
  for (const figure of sheet.figures) {
    if (spoiled.has(figure) || figure.pieces.some(shows))
      targets.set(figure, {label: figure.name, weight: weightOf(figure)});
  }
  for (const text of texts) targets.set(text, {label: 'text', weight: weightOfText(text)});
  const drawn = [...targets.values()].reduce((total, {weight}) => total + weight, 0);
  if (spoiled.has(sheet.background) || !sameColour(sheet.background, white) || drawn === 0)
    targets.set(sheet.background, {label: 'background', weight: drawn * backgroundShare || 1});
  return targets;
}

function wholeOutline({pieces, background}: Sheet) {
  return outlineFrom(pieces.filter(({paint}) => !sameColour(paint, background)).flatMap(outlineOf));
}

function marksOf({mismatches}: Compared): LineShape[] {
  const marks: (LineShape & {points: Point[]})[] = [];
  for (const [piece, {stretch}] of mismatches) {
    for (const [from, to] of stretch ? [stretch] : outlineOf(piece)) {
      const last = marks.at(-1)?.points;
      if (last?.at(-1) === from) last.push(to);
      else marks.push({kind: 'line', ...piece.paint, width: 1, points: [from, to]});
    }
  }
  return marks;
}

/** The line that drew nearest to a point, or else wrote last. */
function nearestOrigin(point: Point, {pieces}: Sheet, {shapes}: Picture): Origin | undefined {
  const apart = ({segments}: Piece) => Math.min(...spread(segments, 50).map((each) => distanceToSegment(point, each)));
  const nearest = spread(pieces, 2000).reduce<Piece | undefined>(
    (best, each) => (!best || apart(each) <= apart(best) ? each : best),
    undefined,
  );
  return nearest?.origin ?? shapes.at(-1)?.origins?.at(-1);
}

/** An extra part is reported where the student drew it, and not where it would be after undoing the picture's move. */
function whereDrawn(flaw: Flaw, placement: Placement): Flaw {
  const {detail, thing} = flaw;
  if (detail.code !== 'extra' && detail.code !== 'pen-down') return flaw;
  const side = detail.side && ([placed(detail.side[0], placement), placed(detail.side[1], placement)] as const);
  return {...flaw, thing: {...thing, at: placed(thing.at, placement)}, detail: side ? {...detail, side} : detail};
}

export function comparePictures(expected: Picture, drawn: Picture): PictureOutcome {
  const figures = figuresOf(expected);
  const grid = gridFor(
    figures.flatMap(({pieces}) => pieces),
    frameOf(expected, drawn),
  );
  const sheet = new Sheet(figures, expected.background, grid);
  const texts = visibleTexts(expected, sheet);
  const stops = texts.map(({points}) => points[0] ?? home);
  const whole: Thing = {name: 'picture', at: centreOf(boxOfPicture(expected))};

  function attempt(picture: Picture, drawnFigures: readonly Figure[]): Comparison {
    const drawnSheet = new Sheet(withCirclesAligned(drawnFigures, figures), picture.background, grid);
    const [ofExpected, ofDrawn] = mismatchesOf(sheet, drawnSheet, expected.window !== undefined);
    const sides = {expected: {sheet, mismatches: ofExpected}, actual: {sheet: drawnSheet, mismatches: ofDrawn}};
    const drawnTexts = visibleTexts({...picture, window: expected.window}, drawnSheet);
    return {
      ...sides,
      flaws: [...flawsOfFigures(sides.expected, sides.actual, stops), ...flawsOfTexts(texts, drawnTexts)],
    };
  }

  /** One slip at the start moves, turns or scales all that follows, and is then one flaw and not one for each figure. */
  function asOneSlip({actual, flaws}: Comparison): readonly Flaw[] | undefined {
    const [outline, drawnOutline] = [wholeOutline(sheet), wholeOutline(actual.sheet)];
    const placement = placementOf(outline, drawnOutline) ?? placementOf(outline, drawnOutline, spareShare);
    const details = placement ? detailsOf(placement, outline) : [];
    if (!placement || details.length === 0) return undefined;
    const shapes = drawn.shapes.map((shape) =>
      shape.kind === 'text' ? {...shape, points: shape.points.map((each) => putBack(each, placement))} : shape,
    );
    const putRight = actual.sheet.figures.map((figure) => figurePutBack(figure, placement));
    const rest = attempt({...drawn, shapes}, putRight).flaws.map((flaw) => whereDrawn(flaw, placement));
    const [only, ...others] = figures;
    const thing = only && others.length + texts.length === 0 ? thingOf(only) : whole;
    const origin = actual.sheet.pieces.find((each) => actual.mismatches.has(each))?.origin;
    const slip = details.map((detail) => ({
      detail,
      thing,
      spoils: {target: thing === whole ? undefined : only, share: shares[detail.code]},
      origin,
    }));
    return rest.length === 0 || slip.length + rest.length < flaws.length ? [...slip, ...rest] : undefined;
  }

  const first = attempt(drawn, figuresOf(drawn));
  function plainest(): readonly Flaw[] {
    const {flaws} = first;
    if (drawn.shapes.length === 0) return flaws.map(({spoils}) => ({detail: {code: 'blank'}, thing: whole, spoils}));
    const mayBeOneSlip =
      flaws.length > 1 || flaws.some(({detail}) => ['extra', 'missing', 'shape'].includes(detail.code));
    return (mayBeOneSlip && asOneSlip(first)) || untangled(flaws, whole, sheet, first.actual.sheet);
  }
  const flaws = [...plainest()];
  if (!sameColour(expected.background, drawn.background)) {
    flaws.push({
      detail: {code: 'colour', expected: expected.background, actual: drawn.background},
      thing: {name: 'background', at: home},
      spoils: {target: expected.background, share: 1},
      origin: drawn.backgroundOrigin,
    });
  }
  const {parts, differences} = partsAndDifferences(flaws, targetsOf(sheet, texts, flaws));
  const withOrigin = (difference: PictureDifference): PictureDifference => {
    const {origin, thing, detail} = difference;
    if (origin || thing.name === 'background') return difference;
    const near = nearestOrigin(
      detail.code === 'missing' && detail.side ? detail.side[0] : thing.at,
      first.actual.sheet,
      drawn,
    );
    return near ? {...difference, origin: near} : difference;
  };
  const atFault = new Set(first.flaws.flatMap(({spoils, drawnText}) => [spoils?.target, drawnText]));
  return {
    parts,
    differences: differences.map(withOrigin),
    onlyExpected: [...marksOf(first.expected), ...texts.filter((text) => atFault.has(text))],
    onlyDrawn: [...marksOf(first.actual), ...drawn.shapes.filter((text) => atFault.has(text))],
  };
}
