import {capitalized, counted, quote, sourcePlace} from '../../phrasing.ts';
import type {PlacedDraw} from './log.ts';
import {isPortable} from './steps.ts';

/** A call as a student would write it. The log keeps only the length of a list. */
export function callText(draw: PlacedDraw): string {
  const args = draw.args.map((each) =>
    each.replace(/\[(\d+)\]$/, (_, length) => `<${counted(Number(length), 'item')}>`),
  );
  return quote(`${isPortable(draw) ? 'random.' : ''}${draw.call}(${args.join(', ')})`);
}

/** "Line 31 of game.py called `random.random()`", as far as the language tells the place. */
export function called(draw: PlacedDraw): string {
  const place = draw.line === undefined ? 'the program' : sourcePlace(draw);
  return `${capitalized(place)} called ${callText(draw)}`;
}

/** The function alone, for a `cause`: its arguments differ from case to case. */
export function callName(draw: PlacedDraw): string {
  return quote(`${isPortable(draw) ? 'random.' : ''}${draw.call}`);
}
