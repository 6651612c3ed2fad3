import type {CompareMode, Tolerance} from '../../suite/model.ts';
import type {TextDifference} from './text.ts';

/* Kattis's default validator works on bytes in the C locale, so only ASCII has spaces and letter case. */

const spaces = /[ \t-\r]*/y;
const token = /[^ \t-\r]*/y;
const decimal = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const hexadecimal = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/i;

type KattisMode = Extract<CompareMode, `kattis${string}`>;

export const isKattisMode = (mode: CompareMode): mode is KattisMode => mode.startsWith('kattis');

/** Our own mode that is most like it, for wildcards and for explanations. */
export function nearestMode(mode: CompareMode): Exclude<CompareMode, KattisMode> {
  if (!isKattisMode(mode)) return mode;
  return mode.endsWith('space') ? 'exact' : mode.includes('case') ? 'words' : 'loose';
}

function take(pattern: RegExp, text: string, from: number): string {
  pattern.lastIndex = from;
  return pattern.exec(text)?.[0] ?? '';
}

/** As `scanf` reads it. Infinities and NaN are compared as text. */
function numberIn(word: string): number | undefined {
  let value = decimal.test(word) ? Number(word) : Number.NaN;
  const [isHex, sign, whole = '', fraction = '', power = '0'] = hexadecimal.exec(word) ?? [];
  if (isHex) value = Number.parseInt(sign + whole + fraction, 16) * 2 ** (Number(power) - 4 * fraction.length);
  return Number.isFinite(value) ? value : undefined;
}

const lowered = (word: string): string => word.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function sameToken(wanted: string, got: string, mode: CompareMode, tolerance?: Tolerance): boolean {
  if (wanted === got) return true;
  const number = tolerance && numberIn(wanted);
  if (!tolerance || number === undefined) return !mode.includes('case') && lowered(wanted) === lowered(got);
  const error = Math.abs(number - (numberIn(got) ?? Number.NaN));
  return error <= tolerance.absolute || error <= tolerance.relative * Math.abs(number);
}

export function compareAsKattis(
  expected: string,
  actual: string,
  mode: CompareMode,
  tolerance?: Tolerance,
): TextDifference | undefined {
  let [left, right] = [0, 0];
  while (left < expected.length || right < actual.length) {
    for (const pattern of [spaces, token]) {
      const [wanted, got] = [take(pattern, expected, left), take(pattern, actual, right)];
      const isSame =
        pattern === token ? sameToken(wanted, got, mode, tolerance) : wanted === got || !mode.endsWith('space');
      if (!isSame) {
        let common = 0;
        const areNumbers = numberIn(wanted) !== undefined && numberIn(got) !== undefined;
        while (!areNumbers && wanted[common] === got[common]) common += 1;
        return {expected: left + common, actual: right + common, stopsShort: right + common === actual.length};
      }
      [left, right] = [left + wanted.length, right + got.length];
    }
  }
  return undefined;
}
