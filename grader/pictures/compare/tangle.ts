import type {Detail, Flaw, Thing} from './differences.ts';
import {distance, tolerancePixels} from './geometry.ts';
import type {Sheet} from './sheet.ts';

// One wrong angle early in a spiral puts every later stroke elsewhere. A list of those strokes would explain nothing.

const lacking: readonly Detail['code'][] = ['missing', 'shape', 'moved', 'turned', 'mirrored', 'size'];
const surplus: readonly Detail['code'][] = ['extra', 'pen-down'];
const leastTangled = 8;

/** The first stroke at which two pictures that began alike go different ways. */
function partingOf(expected: Sheet, drawn: Sheet) {
  const [wanted = [], got = []] = [expected, drawn].map(({pieces}) => pieces.filter(({kind}) => kind === 'stroke'));
  const isApart = (index: number, end: 0 | 1): boolean => {
    const [one, other] = [wanted[index]?.segments[0][end], got[index]?.segments[0][end]];
    return !one || !other || distance(one, other) > tolerancePixels;
  };
  const index = got.findIndex((_, at) => isApart(at, 0) || isApart(at, 1));
  const sides = isApart(index, 0) ? {} : {expected: wanted[index]?.segments[0], actual: got[index]?.segments[0]};
  return {sides, origin: got[index]?.origin};
}

/** Reports many flaws of different kinds as one wrong shape, which costs as much as they did together. */
export function untangled(flaws: readonly Flaw[], whole: Thing, expected: Sheet, drawn: Sheet): readonly Flaw[] {
  const among = (codes: typeof lacking) =>
    flaws.filter(({detail, thing}) => codes.includes(detail.code) && thing.name !== 'text');
  const [lacks, extras] = [among(lacking), among(surplus)];
  const ways = new Set(
    lacks.map(({detail}) => JSON.stringify(detail, (_, each) => (typeof each === 'number' ? Math.round(each) : each))),
  );
  const isReplaced =
    Math.min(lacks.filter(({detail}) => detail.code === 'missing').length, extras.length) >= leastTangled;
  const isScattered = ways.size >= leastTangled && new Set(lacks.map(({detail}) => detail.code)).size > 1;
  if (!isReplaced && !isScattered) return flaws;
  const {sides, origin} = partingOf(expected, drawn);
  // Among so many strays, a few fall on an expected stroke of another colour by chance.
  const looks = among(['colour', 'covered', 'pen-width']);
  const tangled = new Set([...lacks, ...extras, ...(looks.length * 4 < lacks.length ? looks : [])]);
  const detail: Detail = {code: 'shape', name: 'shape', ...sides};
  return flaws.map((flaw) => (tangled.has(flaw) ? {...flaw, detail, thing: whole, origin} : flaw));
}
