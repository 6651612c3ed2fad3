import {withLf} from './unmet.ts';

/**
 * A number as it is printed. A dash after a word or a number is no sign, as in `3-7`. Commas group digits unless the
 * whole could as well be a list, as `100,200` could.
 */
const printedNumber =
  /(?:(?<![\w)-])-)?(?:(?<![\d,])(?:\d{1,2}(?:,\d{3})+|\d{3}(?:,0\d\d)+)(?!,?\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:[eE][+-]?\d+)?/g;

/** The places inside numbers at which a text may not start, and those at which it may not end. */
function cutsIn(output: string): {starts: Uint8Array; ends: Uint8Array} {
  const [starts, ends] = [new Uint8Array(output.length + 1), new Uint8Array(output.length + 1)];
  for (const {0: number, index} of output.matchAll(printedNumber)) {
    // Zeros in front, and at the end of a fraction, change no value.
    const first = index + number.search(/[^0]|0$/);
    const isFraction = /^[^eE]*\.\d+$/.test(number);
    const last = index + (isFraction ? number.replace(/(?<!0)0+$/, '').replace(/\.$/, '') : number).length;
    starts.fill(1, first + 1, index + number.length);
    ends.fill(1, index + number.search(/\d/) + 1, last);
  }
  return {starts, ends};
}

/** Text may be part of a word, but a number matches only a whole number: `7` is in `7.0`, and not in `-17` or `7.5`. */
export function holdsText(stdout: string, wanted: string): boolean {
  const [output, text] = [withLf(stdout), withLf(wanted)];
  if (!/\d/.test(text) || !output.includes(text)) return output.includes(text);
  const {starts, ends} = cutsIn(output);
  for (let at = output.indexOf(text); at >= 0; at = output.indexOf(text, at + 1)) {
    if (!starts[at] && !ends[at + text.length]) return true;
  }
  return false;
}
