import type {Tolerance} from '../../suite/model.ts';

/** A bare point starts a number, as in Java's `.50`, unless it ends a word or is part of an ellipsis. */
export const numberSyntax = String.raw`-?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:[eE][+-]?\d+)?`;

const integer = /^-?\d{1,400}$/;

export function isWithin(tolerance: Tolerance, expected: string, actual: string): boolean {
  const [wanted, got] = [Number(expected), Number(actual)];
  if (!Number.isFinite(wanted) || !Number.isFinite(got)) return expected === actual;
  const allowed = Math.max(tolerance.absolute, tolerance.relative * Math.abs(wanted));
  // Above 2^53, different integers round to the same double.
  if (integer.test(expected) && integer.test(actual)) {
    return Math.abs(Number(BigInt(expected) - BigInt(actual))) <= allowed;
  }
  // 2.501 - 2.5 comes out a hair over 0.001 in binary, and the bound itself should pass.
  return (
    Math.abs(wanted - got) <= allowed + Math.min(allowed, 2 * Number.EPSILON * Math.max(Math.abs(wanted), allowed))
  );
}
