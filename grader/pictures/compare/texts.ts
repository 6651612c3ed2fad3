import {
  boxOfShape,
  home,
  overlapOf,
  type Picture,
  type Point,
  paintOf,
  shareToTheLeft,
  type TextShape,
  textWidth,
  windowBox,
} from '../picture.ts';
import {type Detail, type Flaw, shares, type Thing} from './differences.ts';
import {centreOf, distance, minus, tolerancePixels} from './geometry.ts';
import {type Sheet, sameColour} from './sheet.ts';

/** Sizes of font within this ratio of each other look the same. */
const fontTolerance = 1.15;
const mostRivals = 200;

const wordsOf = ({text}: TextShape): string => text.trim().replace(/ +/g, ' ');
const middleOf = (text: TextShape): Point => centreOf(boxOfShape(text));

export const weightOfText = (text: TextShape): number => Math.sqrt(2 * (textWidth(text) + text.size));

function thingOfText(text: TextShape): Thing {
  return {name: 'text', at: text.points[0] ?? home, text: wordsOf(text)};
}

/** Leaves out a text that is under a fill, in the colour of what is behind it, or written over by the same words. */
export function visibleTexts(picture: Picture, sheet: Sheet): TextShape[] {
  const edge = windowBox(picture);
  const byPlace = new Map<string, TextShape>();
  for (const [layer, shape] of picture.shapes.entries()) {
    if (shape.kind !== 'text' || (edge && !overlapOf(edge, boxOfShape(shape)))) continue;
    const [x, y] = middleOf(shape);
    const isHidden = [-0.4, 0, 0.4].every((share) => {
      const top = sheet.topAt([x + share * textWidth(shape), y]);
      const isCovered = top && top.layer > layer && (top.kind === 'fill' || top.width >= shape.size);
      return isCovered || sameColour(top?.paint ?? picture.background, shape);
    });
    const place = `${x} ${y} ${shape.size} ${shape.text}`;
    if (isHidden) byPlace.delete(place);
    else byPlace.set(place, shape);
  }
  return [...byPlace.values()];
}

/** How far the drawn text is from its place, unless that is too little to count. */
function offsetOf(expected: TextShape, drawn: TextShape): Point | undefined {
  const [across, up] = minus(drawn.points[0] ?? home, expected.points[0] ?? home);
  // A text's width is only estimated, so one that is aligned another way has more room.
  const realigned = textWidth(expected) * (shareToTheLeft[expected.align] - shareToTheLeft[drawn.align]);
  const room = tolerancePixels + 1;
  const isInPlace = Math.abs(across + realigned) <= room + Math.abs(realigned) / 4 && Math.abs(up) <= room;
  return isInPlace ? undefined : [across + realigned, up];
}

function flawsOfPair(expected: TextShape, drawn: TextShape): Flaw[] {
  const flaws: Flaw[] = [];
  const add = (detail: Detail, share: number) =>
    flaws.push({
      detail,
      thing: thingOfText(expected),
      spoils: {target: expected, share},
      drawnText: drawn,
      origin: drawn.origins?.[0],
    });
  const [wanted, got, by] = [wordsOf(expected), wordsOf(drawn), offsetOf(expected, drawn)];
  if (wanted !== got) add({code: 'words', expected: wanted, actual: got}, shares.words);
  if (by) add({code: 'moved', by}, shares.moved);
  if (!sameColour(expected, drawn))
    add({code: 'colour', expected: paintOf(expected), actual: paintOf(drawn)}, shares.colour);
  if (Math.max(expected.size / drawn.size, drawn.size / expected.size) > fontTolerance)
    add({code: 'font-size', expected: expected.size, actual: drawn.size}, shares['font-size']);
  return flaws;
}

/** Pairs texts by their words and place, then by their place alone, and then by their words alone. */
export function flawsOfTexts(expected: readonly TextShape[], drawn: readonly TextShape[]): Flaw[] {
  const [unpaired, spare] = [new Set(expected), new Set(drawn)];
  const flaws: Flaw[] = [];
  const pair = (keyOf: (text: TextShape) => string, mustBeInPlace: boolean, rivals = Number.POSITIVE_INFINITY) => {
    const byKey = new Map<string, Set<TextShape>>();
    for (const text of spare) byKey.set(keyOf(text), (byKey.get(keyOf(text)) ?? new Set()).add(text));
    for (const text of unpaired) {
      const candidates = byKey.get(keyOf(text));
      if (!candidates || candidates.size > rivals) continue;
      let [nearest, least] = [undefined as TextShape | undefined, Number.POSITIVE_INFINITY];
      for (const each of candidates) {
        const apart = distance(each.points[0] ?? home, text.points[0] ?? home);
        if (apart < least && !(mustBeInPlace && offsetOf(text, each))) [nearest, least] = [each, apart];
      }
      if (!nearest) continue;
      flaws.push(...flawsOfPair(text, nearest));
      for (const [set, each] of [
        [unpaired, text],
        [spare, nearest],
        [candidates, nearest],
      ] as const)
        set.delete(each);
    }
  };
  pair((text) => `${text.points} ${text.text}`, true);
  pair(wordsOf, true);
  pair(() => '', true, mostRivals);
  pair(wordsOf, false, mostRivals);
  const missing = [...unpaired].map(
    (text): Flaw => ({detail: {code: 'missing'}, thing: thingOfText(text), spoils: {target: text, share: 1}}),
  );
  const extra = [...spare].map((text): Flaw => {
    return {
      detail: {code: 'extra'},
      thing: thingOfText(text),
      extraWeight: weightOfText(text),
      drawnText: text,
      origin: text.origins?.[0],
    };
  });
  return [...flaws, ...missing, ...extra];
}
