import {type Box, type Paint, type Picture, type Shape, white} from '../picture.ts';
import type {PictureOutcome} from './compare.ts';
import {rgbOf, sameColour} from './sheet.ts';

/** Blue and orange stay apart for people who cannot tell red from green. */
const onlyExpected: Paint = {colour: '#0b62d6'};
const onlyDrawn: Paint = {colour: '#e8590c'};

/** A picture's shapes in pale greys, which still show which parts are darker. */
function faded({shapes, background}: Picture): Shape[] {
  return shapes.map((shape) => {
    const rgb = rgbOf(shape);
    const lightness = ((rgb >> 16) * 0.3 + ((rgb >> 8) & 255) * 0.6 + (rgb & 255) * 0.1) / 255;
    const grey = Math.round(shape.kind === 'fill' ? 215 + lightness * 30 : 175 + lightness * 40).toString(16);
    return {...shape, name: undefined, colour: sameColour(shape, background) ? white.colour : `#${grey.repeat(3)}`};
  });
}

/** Both pictures in grey, with the outline of what only one of them shows picked out. */
export function overlayOf(expected: Picture, drawn: Picture, outcome: PictureOutcome, frame: Box): Picture {
  const unit = Math.max(frame.right - frame.left, frame.top - frame.bottom) / 300;
  const marked = (shapes: readonly Shape[], paint: Paint, width: number): Shape[] =>
    shapes.map((shape) => ({...shape, ...paint, name: undefined, ...(shape.kind === 'line' && {width: width * unit})}));
  // Where both are in one place, as with a wrong colour, the narrower mark leaves the wider one in sight.
  const marks = [...marked(outcome.onlyExpected, onlyExpected, 4), ...marked(outcome.onlyDrawn, onlyDrawn, 2)];
  return {background: white, shapes: [...faded(expected), ...faded(drawn), ...marks]};
}
