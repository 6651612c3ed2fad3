import {type Box, grown, home, overlapOf, type Point} from '../picture.ts';
import {type Detail, type Flaw, type Size, shares, type Thing} from './differences.ts';
import {type Figure, figureOf, outlineOfFigure, type Piece, sidesOf, weightOf} from './figures.ts';
import {centreOf, distance, distanceToSegment, minus, type Segment, tolerancePixels} from './geometry.ts';
import type {Mismatches, PieceMismatch} from './mismatches.ts';
import {type Outline, outlineFrom, type Placement, placementOf} from './placement.ts';
import {type Sheet, sameColour} from './sheet.ts';

/** A picture, with what it shows that the other does not. */
export interface Compared {
  readonly sheet: Sheet;
  readonly mismatches: Mismatches;
}

/** With more wrong figures than this, they are only reported as missing or extra, and not matched with each other. */
const mostPaired = 250;
const mostRivals = 6;

export function thingOf({name, box, pieces}: Figure): Thing {
  return {name, at: centreOf(box), paint: pieces[0].paint};
}

const sizeOf = ({left, right, bottom, top}: Box): Size => [right - left, top - bottom];

/** What a placement does to an outline, gravest first. */
export function detailsOf(placement: Placement, expected: Outline): (Detail & {code: keyof typeof shares})[] {
  const {from, to, scale, isMirrored, angle} = placement;
  const size = expected.segments.length === 1 ? ([distance(...expected.first), 0] as const) : sizeOf(expected.box);
  const degreesLeft = Math.round((Math.atan2(Math.sin(angle), Math.cos(angle)) * 180) / Math.PI);
  const isTurned = Math.abs(degreesLeft * (Math.PI / 180) * Math.max(...size)) > tolerancePixels;
  const details: ReturnType<typeof detailsOf> = [];
  if (scale.some((each) => each !== 1))
    details.push({code: 'size', expected: size, actual: [size[0] * scale[0], size[1] * scale[1]]});
  if (isMirrored) details.push({code: 'mirrored'});
  else if (isTurned) details.push({code: 'turned', degreesLeft});
  const isMoved = details.length === 0 && distance(from, to) > tolerancePixels;
  return isMoved ? [{code: 'moved', by: minus(to, from)}] : details;
}

function piecesWith(why: PieceMismatch['why'], {pieces}: Figure, {mismatches}: Compared): Piece[] {
  return pieces.filter((piece) => mismatches.get(piece)?.why === why);
}

/** How much of what can be seen of a figure's strokes, or else of its fill, these pieces of it get wrong. */
function shareOf(pieces: readonly Piece[], figure: Figure, {sheet, mismatches}: Compared): number {
  const isStrokes = pieces.every(({kind}) => kind === 'stroke');
  const cellsOf = (among: readonly Piece[], part: (piece: Piece) => number) =>
    among.reduce(
      (cells, each) => cells + ((each.kind === 'stroke') === isStrokes ? part(each) * (sheet.seen.get(each) ?? 0) : 0),
      0,
    );
  const share = cellsOf(pieces, (each) => mismatches.get(each)?.share ?? 0) / (cellsOf(figure.pieces, () => 1) || 1);
  // Where a missing figure touches another, the tolerance makes a little of it seem to be there.
  return share > 0.85 ? 1 : share;
}

/** The straight lines that these pieces make, less what of them the other picture has. */
function wrongSides(pieces: readonly Piece[], {mismatches}: Compared): Segment[] {
  const strokes = pieces.filter(({kind}) => kind === 'stroke');
  return sidesOf(strokes.map((stroke) => mismatches.get(stroke)?.stretch ?? stroke.segments[0]));
}

const firstSide = (pieces: readonly Piece[]): Segment | undefined =>
  sidesOf(pieces.flatMap(({kind, segments}) => (kind === 'stroke' ? segments : [])))[0];

const wrongStrokes = (figure: Figure, side: Compared) =>
  piecesWith('absent', figure, side).filter(({kind}) => kind === 'stroke');

/** Whether a figure's outline was drawn and its fill was not. */
function lacksOnlyFill(figure: Figure, side: Compared): boolean {
  const [first, ...strokes] = figure.pieces;
  const isOutlined = strokes.some((each) => side.sheet.seen.has(each)) && wrongStrokes(figure, side).length === 0;
  return first.kind === 'fill' && side.mismatches.get(first)?.why === 'absent' && isOutlined;
}

function colourDetail(figure: Figure, piece: Piece, actual: Piece): Detail {
  const isFilled = figure.pieces[0].kind === 'fill' && figure.pieces.length > 1;
  const isTwoTone = isFilled && figure.pieces.some(({paint}) => !sameColour(paint, piece.paint));
  const of = piece.kind === 'fill' ? 'fill' : 'outline';
  return {code: 'colour', expected: piece.paint, actual: actual.paint, ...(isTwoTone && {of})};
}

/** The flaws of a figure that is in the wrong place or of the wrong size, where `drawn` is that figure. */
function flawsOfPlacement(figure: Figure, drawn: Figure, outlineOf: (figure: Figure) => Outline): Flaw[] {
  const placement = placementOf(outlineOf(figure), outlineOf(drawn));
  const details = placement ? detailsOf(placement, outlineOf(figure)) : [];
  if (details.length === 0) return [];
  const [[piece], [drawnPiece]] = [figure.pieces, drawn.pieces];
  const flaws: [Detail, number][] = details.map((detail) => [detail, shares[detail.code]]);
  if (piece.kind !== 'stroke' && drawnPiece.kind === 'stroke')
    flaws.push([{code: 'unfilled', paint: piece.paint}, shares.unfilled]);
  else if (piece.kind === 'stroke' && drawnPiece.kind !== 'stroke')
    flaws.push([{code: 'filled', paint: drawnPiece.paint}, shares.unfilled]);
  else if (!sameColour(piece.paint, drawnPiece.paint))
    flaws.push([colourDetail(figure, piece, drawnPiece), shares.colour]);
  // Any two lines, or any two circles, have the same shape. To be paired they must touch, or differ in one property
  // only.
  if (flaws.length > 1 && !overlapOf(grown(figure.box, tolerancePixels), drawn.box)) return [];
  const {origin} = drawnPiece;
  return flaws.map(([detail, share]) => ({detail, thing: thingOf(figure), spoils: {target: figure, share}, origin}));
}

/** The flaw of a figure where `drawn` begins along the same path and then leaves it. */
function flawsOfShape(figure: Figure, drawn: Figure, expected: Compared, actual: Compared): Flaw[] {
  const [wanted, got] = [piecesWith('absent', figure, expected), piecesWith('absent', drawn, actual)];
  const [wantedSide, gotSide] = [firstSide(wanted), firstSide(got)];
  const isSolid = figure.pieces[0].kind !== 'stroke' && drawn.pieces[0].kind !== 'stroke';
  const partsThere = wantedSide && gotSide && distance(wantedSide[0], gotSide[0]) <= 2 * tolerancePixels;
  const [across, up] = sizeOf(overlapOf(figure.box, drawn.box) ?? {left: 0, right: 0, bottom: 0, top: 0});
  const overlaps = [figure, drawn].every(({box}) => across * up * 2 > sizeOf(box)[0] * sizeOf(box)[1]);
  const isAlike = sameColour(figure.pieces[0].paint, drawn.pieces[0].paint);
  if (!isAlike || !(partsThere || (overlaps && (isSolid || figure.name !== 'lines')))) return [];
  const detail: Detail = {code: 'shape', name: drawn.name, ...(partsThere && {expected: wantedSide, actual: gotSide})};
  const share = Math.max(shareOf(wanted, figure, expected), shares.size);
  const origin = (got.find(({kind}) => kind === 'stroke') ?? got[0])?.origin;
  // A figure that goes far beyond the expected one is not reported as that figure in a wrong shape.
  const extraWeight = Math.max(0, weightOf(drawn) - 2 * weightOf(figure));
  return [
    {detail, thing: thingOf(figure), spoils: {target: figure, share}, origin, ...(extraWeight > 0 && {extraWeight})},
  ];
}

function flawsOfLooks(figure: Figure, expected: Compared): Flaw[] {
  const groups = [
    ...[true, false].map((isStroke) =>
      piecesWith('colour', figure, expected).filter(({kind}) => (kind === 'stroke') === isStroke),
    ),
    piecesWith('width', figure, expected),
    piecesWith('covered', figure, expected),
  ];
  return groups.flatMap((pieces, index): Flaw[] => {
    const [piece] = pieces;
    const {why, counterpart} = (piece && expected.mismatches.get(piece)) ?? {};
    // The outline of a fill in the fill's own colour is not a second mistake.
    const isSaid = index === 1 && groups[0]?.[0] && piece && sameColour(groups[0][0].paint, piece.paint);
    if (!piece || !counterpart || isSaid) return [];
    const detail: Detail =
      why === 'colour'
        ? colourDetail(figure, piece, counterpart)
        : why === 'width'
          ? {code: 'pen-width', expected: piece.width, actual: counterpart.width}
          : {code: 'covered'};
    const share = shares[detail.code as keyof typeof shares] * Math.max(shareOf(pieces, figure, expected), 0.25);
    return [{detail, thing: thingOf(figure), spoils: {target: figure, share}, origin: counterpart.origin}];
  });
}

function flawOfAbsence(figure: Figure, expected: Compared): Flaw {
  const [thing, pieces] = [thingOf(figure), piecesWith('absent', figure, expected)];
  const spoils = (share: number) => ({target: figure, share});
  if (lacksOnlyFill(figure, expected))
    return {detail: {code: 'unfilled', paint: figure.pieces[0].paint}, thing, spoils: spoils(shares.unfilled)};
  const share = shareOf(pieces, figure, expected);
  const isOutline = figure.pieces[0].kind === 'fill' && pieces[0]?.kind === 'stroke';
  const side = share < 1 || isOutline ? wrongSides(pieces, expected)[0] : undefined;
  return {
    detail: {code: 'missing', ...(side && {side})},
    thing,
    spoils: spoils(isOutline ? share * shares.colour : share),
  };
}

/** Stretches of a figure's pieces that are all extra. */
function extraRuns(figure: Figure, {mismatches}: Compared): Piece[][] {
  const runs: Piece[][] = [[]];
  for (const piece of figure.pieces) {
    if (mismatches.get(piece)?.why === 'absent') runs.at(-1)?.push(piece);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

/** `isStop` tells the points at which a turtle has reason to be, and between which it should go with its pen up. */
function flawsOfExtra(figure: Figure, actual: Compared, isStop: (point: Point) => boolean): Flaw[] {
  const [first] = figure.pieces;
  const [thing, {origin}] = [thingOf(figure), first];
  if (lacksOnlyFill(figure, actual))
    return [
      {detail: {code: 'filled', paint: first.paint}, thing, extraWeight: weightOf(figure) * shares.unfilled, origin},
    ];
  if (first.kind !== 'stroke' && actual.mismatches.has(first))
    return [{detail: {code: 'extra'}, thing, extraWeight: weightOf(figure), origin}];
  return extraRuns(figure, actual).map((run): Flaw => {
    const sides = wrongSides(run, actual);
    const side: Segment = [sides[0]?.[0] ?? home, sides.at(-1)?.[1] ?? home];
    const isWhole = run.length === figure.pieces.length;
    const stretch = isWhole ? figure : figureOf(sides.length > 1 ? 'lines' : 'line', run);
    const ends = [run[0]?.segments[0][0] ?? home, run.at(-1)?.segments[0][1] ?? home];
    const isJourney = sides.length <= 2 && distance(...side) > 0 && ends.every(isStop);
    const detail: Detail = isJourney ? {code: 'pen-down', side} : {code: 'extra', ...(sides.length === 1 && {side})};
    return {detail, thing: thingOf(stretch), extraWeight: weightOf(stretch), origin: run[0]?.origin};
  });
}

/** Whether two lines set out together and only end apart. One that goes on to another stop has its pen down instead. */
function isLengthened(figure: Figure, drawn: Figure, isStop: (point: Point) => boolean): boolean {
  const [wanted, got] = [firstSide(figure.pieces), firstSide(drawn.pieces)];
  if (!wanted || !got || distance(wanted[0], got[0]) > tolerancePixels) return false;
  const isShorter = distanceToSegment(got[1], wanted) <= tolerancePixels;
  return isShorter || (distanceToSegment(wanted[1], got) <= tolerancePixels && !isStop(got[1]));
}

/** Explains the mismatches, figure by figure. `stops` are the places of the expected picture's texts. */
export function flawsOfFigures(expected: Compared, actual: Compared, stops: readonly Point[]): Flaw[] {
  const absentIn = (side: Compared) =>
    new Set(side.sheet.figures.filter((figure) => piecesWith('absent', figure, side).length > 0));
  const [missing, extra] = [absentIn(expected), absentIn(actual)];
  const outlines = new Map<Figure, Outline>();
  const outlineOf = (figure: Figure): Outline =>
    outlines.get(figure) ?? (outlines.set(figure, outlineFrom(outlineOfFigure(figure))).get(figure) as Outline);
  const flaws: Flaw[] = [];
  const paired = new Set<Figure>();
  const settle = (figure: Figure, drawn: Figure, found: readonly Flaw[]): void => {
    flaws.push(...found);
    paired.add(figure);
    missing.delete(figure);
    extra.delete(drawn);
  };
  const pairUp = (explain: (figure: Figure, drawn: Figure) => Flaw[]): void => {
    for (const figure of missing.size > mostPaired ? [] : [...missing]) {
      const apart = ({box}: Figure) => distance(centreOf(box), centreOf(figure.box));
      const rivals = [...extra].slice(0, 2 * mostPaired).sort((one, other) => apart(one) - apart(other));
      const [best] = rivals
        .slice(0, mostRivals)
        .map((drawn) => ({drawn, found: explain(figure, drawn)}))
        .filter(({found}) => found.length > 0)
        .sort((one, other) => one.found.length - other.found.length);
      if (best) settle(figure, best.drawn, best.found);
    }
  };
  pairUp((figure, drawn) => flawsOfPlacement(figure, drawn, outlineOf));
  pairUp((figure, drawn) => flawsOfShape(figure, drawn, expected, actual));
  const isStop = (point: Point): boolean =>
    [home, ...stops].some((stop) => distance(stop, point) <= tolerancePixels) ||
    expected.sheet.drawnAt(point, ({segments}) =>
      segments.some((ends) => ends.some((end) => distance(end, point) <= expected.sheet.reach)),
    ) !== undefined;
  // A line that is too long or too short is wrong in one picture only.
  const linesOf = ({sheet}: Compared) => sheet.figures.filter(({name}) => name === 'line').slice(0, mostPaired);
  for (const figure of linesOf(expected).filter((each) => !paired.has(each))) {
    const drawn = linesOf(actual).find(
      (each) => missing.has(figure) !== extra.has(each) && isLengthened(figure, each, isStop),
    );
    const found = drawn ? flawsOfPlacement(figure, drawn, outlineOf) : [];
    if (drawn && found.length > 0) settle(figure, drawn, found);
  }
  return [
    ...flaws,
    ...expected.sheet.figures.flatMap((figure) => (paired.has(figure) ? [] : flawsOfLooks(figure, expected))),
    ...[...missing].map((figure) => flawOfAbsence(figure, expected)),
    ...[...extra].flatMap((figure) => flawsOfExtra(figure, actual, isStop)),
  ];
}
