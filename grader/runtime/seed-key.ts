import {sha512Hex} from '#runtime-environment';

export type Seed = number | bigint | string;

function stringSeed(text: string): bigint {
  return BigInt(`0x${Buffer.from(text).toString('hex')}${sha512Hex(text)}`);
}

/** A 64-bit CPython seeds with a float's hash, read as unsigned: the fraction's value modulo 2^61 - 1. */
function fractionSeed(fraction: number): bigint {
  let numerator = Math.abs(fraction);
  let halvings = 0;
  for (; !Number.isInteger(numerator); halvings += 1) numerator *= 2;
  const size = (BigInt(numerator) << BigInt(61 - (halvings % 61))) % (2n ** 61n - 1n);
  const hash = fraction < 0 ? -size : size;
  return BigInt.asUintN(64, hash === -1n ? -2n : hash);
}

function asInteger(seed: Seed): bigint {
  if (typeof seed === 'string') return stringSeed(seed);
  if (typeof seed === 'bigint' || Number.isInteger(seed)) return BigInt(seed);
  if (Number.isFinite(seed)) return fractionSeed(seed);
  throw new TypeError(`seed() takes a number, a bigint or a string, not ${String(seed)}`);
}

/** The 32-bit words, lowest first, that CPython starts its generator from. The sign plays no part. */
export function seedKey(seed: Seed): number[] {
  const digits = asInteger(seed).toString(16).replace('-', '');
  const key: number[] = [];
  for (let end = digits.length; end > 0; end -= 8) key.push(Number(`0x${digits.slice(Math.max(0, end - 8), end)}`));
  return key;
}

export function unpredictableKey(): number[] {
  return Array.from({length: 4}, () => Math.floor(Math.random() * 2 ** 32));
}
