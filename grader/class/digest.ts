import {createHash, type Hash} from 'node:crypto';
import {once} from '../once.ts';

export function startDigest(): Hash {
  return createHash('sha256');
}

export function endDigest(hash: Hash): string {
  return hash.digest('hex').slice(0, 24);
}

export function digest(data: string | Uint8Array): string {
  return endDigest(startDigest().update(data));
}

/** A data file is shared by many cases, and may be large. */
const bytesDigests = new WeakMap<Uint8Array, string>();

function plainly(value: unknown): unknown {
  if (value instanceof RegExp) return String(value);
  if (value instanceof Map) return [...value].map((pair) => pair.map(plainly));
  if (!(value instanceof Uint8Array)) return value;
  return once(bytesDigests, value, () => digest(value));
}

/** Covers all that JSON does, and also maps (of bytes too) and regular expressions. */
export function digestOfValue(value: unknown): string {
  return digest(JSON.stringify([value], (_, each) => plainly(each)));
}
