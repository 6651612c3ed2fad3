import {isInteger, numberOf} from '../../languages/calls/literal.ts';

/** Far above what a long calculation in doubles gathers, and far below any rounding that a program does on purpose. */
const doubleError = {relative: 1e-9, aboutZero: 1e-12};
/** The same for C's and Java's `float`, which has about seven digits. */
const singleError = {relative: 1e-6, aboutZero: 1e-6};
/** In a large number even a billionth can be a cent, so beyond this only its very last digits may differ. */
const mostAbsolute = 1e-4;
const lastDigits = 1e-13;

/** What subtracting two nearly equal doubles leaves, as `5.551115123125783e-17` is left by `0.1 + 0.2 - 0.3`. */
function isZeroOrResidue(value: number): boolean {
  return Math.abs(value) < doubleError.aboutZero && Number.isInteger(value * 2 ** 60);
}

/** Whether two numbers differ only as two right calculations in floating point may. */
export function differsByRounding(wantedText: string, gotText: string, isSingle = false): boolean {
  if (isInteger(wantedText) && isInteger(gotText)) return false;
  const [wanted, got] = [numberOf(wantedText), numberOf(gotText)];
  if (!Number.isFinite(wanted)) return wanted === got;
  const [gap, size] = [Math.abs(wanted - got), Math.abs(wanted)];
  const {relative, aboutZero} = isSingle ? singleError : doubleError;
  if (isZeroOrResidue(wanted)) return gap < aboutZero;
  if (isSingle) return gap <= relative * size;
  return gap <= Math.max(Math.min(relative * size, mostAbsolute), isInteger(wantedText) ? 0 : lastDigits * size);
}
