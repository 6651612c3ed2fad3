import {capitalized, quote, type Reason} from '../../grader/phrasing.ts';
import type {Detail, PictureDifference, Size, Thing} from '../../grader/pictures/compare/differences.ts';
import type {Paint, Point} from '../../grader/pictures/picture.ts';

const whole = (value: number): string => String(Math.round(value) + 0);
const placeText = ([x, y]: Point): string => `(${whole(x)}, ${whole(y)})`;
const colourText = ({name, colour}: Paint): string => name ?? colour;
const sideText = ([from, to]: readonly [Point, Point]): string => `from ${placeText(from)} to ${placeText(to)}`;
const nounOf = ({name}: Pick<Thing, 'name'>): string => (name === 'lines' ? 'line' : name);
const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

/** Black is what a pen draws with until it is told otherwise, so it tells nothing apart. */
function colouredNoun(thing: Thing): string {
  const {paint} = thing;
  return paint?.name && paint.name !== 'black' ? `${paint.name} ${nounOf(thing)}` : nounOf(thing);
}

function thingText(thing: Thing, noun = colouredNoun(thing)): string {
  if (thing.name === 'picture') return 'the whole picture';
  if (thing.name === 'background') return 'the background';
  return thing.text === undefined ? `the ${noun} around ${placeText(thing.at)}` : `the text ${quote(thing.text)}`;
}

function sizeText([across, up]: Size, {name}: Thing): string {
  if (name === 'line') return `${whole(across)} long`;
  return name === 'circle' || name === 'dot'
    ? `${whole(across)} across`
    : `${whole(across)} wide and ${whole(up)} high`;
}

function offsetText([across, up]: Point): string {
  const ways = [
    ...(Math.abs(across) >= 1 ? [`${whole(Math.abs(across))} too far ${across > 0 ? 'right' : 'left'}`] : []),
    ...(Math.abs(up) >= 1 ? [`${whole(Math.abs(up))} too ${up > 0 ? 'high' : 'low'}`] : []),
  ];
  return ways.join(' and ');
}

function shapeText(detail: Extract<Detail, {code: 'shape'}>, thing: Thing): string {
  const isNamed = detail.name !== thing.name && !['shape', 'lines', 'curve'].includes(detail.name);
  const start = `${thingText(thing)} has the wrong shape${isNamed ? `: yours is ${withArticle(detail.name)}` : ''}.`;
  const {expected, actual} = detail;
  if (!expected || !actual) return start;
  const ends = `it should go to ${placeText(expected[1])}, but it goes to ${placeText(actual[1])}`;
  return `${start} From ${placeText(expected[0])} ${ends}. Check that turn and that distance.`;
}

function sentenceOf(detail: Detail, thing: Thing): string {
  const it = thingText(thing);
  switch (detail.code) {
    case 'blank':
      return 'the program drew nothing. Check that the pen is down, and that the function that draws is called.';
    case 'missing':
      if (!detail.side) return `${it} is missing.`;
      return thing.name === 'circle' || thing.name === 'curve'
        ? `part of ${it} is missing, from ${placeText(detail.side[0])} on.`
        : `part of ${it} is missing: there should be a line ${sideText(detail.side)}.`;
    case 'extra':
      if (thing.text !== undefined) return `there is an extra text, ${quote(thing.text)}, at ${placeText(thing.at)}.`;
      return `there is an extra ${colouredNoun(thing)} ${detail.side ? sideText(detail.side) : `around ${placeText(thing.at)}`}.`;
    case 'pen-down':
      return `there is an extra line ${sideText(detail.side)}, where the pen was left down. Call \`penup()\` before that move, and \`pendown()\` after it.`;
    case 'unfilled':
      return `${thingText(thing, nounOf(thing))} is not filled, and should be ${colourText(detail.paint)} inside. Draw it between \`begin_fill()\` and \`end_fill()\`.`;
    case 'filled':
      return `${thingText(thing, nounOf(thing))} is filled with ${colourText(detail.paint)}, and should be only an outline.`;
    case 'moved':
      return `${it} is moved: yours is ${offsetText(detail.by)}.`;
    case 'turned':
      return `${it} is turned: yours is ${Math.abs(detail.degreesLeft)} degrees too far to the ${detail.degreesLeft > 0 ? 'left' : 'right'}.`;
    case 'mirrored':
      return `${it} is mirrored. Check for \`left\` in place of \`right\`, or a wrong sign.`;
    case 'size':
      return `${it} is the wrong size: it should be ${sizeText(detail.expected, thing)}, but yours is ${sizeText(detail.actual, thing)}.`;
    case 'shape':
      return shapeText(detail, thing);
    case 'colour':
      return `${detail.of ? `the ${detail.of} of ` : ''}${thingText(thing, nounOf(thing))} is the wrong colour: it should be ${colourText(detail.expected)}, but yours is ${colourText(detail.actual)}.`;
    case 'covered':
      return `${it} is hidden behind something that is drawn after it. Draw the two in the other order.`;
    case 'pen-width':
      return `${it} should be drawn with \`pensize(${detail.expected})\`, but your pen is ${detail.actual} wide.`;
    case 'font-size':
      return `${it} is the wrong size: its font's size should be ${whole(detail.expected * 0.75)}, but yours is ${whole(detail.actual * 0.75)}.`;
    case 'words':
      return `the text at ${placeText(thing.at)} should be ${quote(detail.expected)}, but yours is ${quote(detail.actual)}.`;
  }
}

function causeOf(detail: Detail, thing: Thing): string {
  const it = thing.name === 'picture' || thing.name === 'background' ? `the ${thing.name}` : withArticle(nounOf(thing));
  const coloured = withArticle(colouredNoun(thing));
  const causes: Record<Detail['code'], string> = {
    blank: 'draws nothing',
    missing: 'side' in detail ? `part of ${coloured} is missing` : `${coloured} is missing`,
    extra: `an extra ${colouredNoun(thing)}`,
    'pen-down': 'an extra line where the pen was left down',
    unfilled: `${it} is not filled`,
    filled: `${it} should not be filled`,
    moved: `${it} is moved`,
    turned: `${it} is turned`,
    mirrored: `${it} is mirrored`,
    size: `${it} is the wrong size`,
    shape: `${it} has the wrong shape`,
    colour: `${it} is the wrong colour`,
    covered: `${coloured} is hidden`,
    'pen-width': 'the pen is the wrong width',
    'font-size': 'a text is the wrong size',
    words: 'a text has the wrong words',
  };
  return causes[detail.code];
}

/** A difference between two pictures, in a beginner's words. */
export function pictureInWords({detail, thing, count, origin}: PictureDifference): Reason {
  const others = count > 2 ? `${count - 1} more parts of the picture` : 'one more part of the picture';
  const more = count > 1 && thing.name !== 'picture' ? ` The same goes for ${others}.` : '';
  const isDrawn = !['missing', 'blank'].includes(detail.code) && thing.name !== 'picture';
  const {source, caller} = origin ?? {};
  const file = caller && caller.file !== source?.file ? ` of ${caller.file}` : '';
  const call = isDrawn && caller ? ` It is drawn in the call at line ${caller.line}${file}.` : '';
  return {
    message: `${capitalized(sentenceOf(detail, thing))}${more}${call}`,
    cause: causeOf(detail, thing),
    ...(source && {source, role: detail.code === 'missing' ? 'nearest' : 'drew'}),
  };
}
