// A loaded suite as files, for the exported page, which has no folder to load it from.

import {GraderError} from '../errors.ts';
import type {Files} from '../files.ts';
import {once} from '../once.ts';
import type {Suite} from './model.ts';

/** A value that JSON cannot hold, or that holds others. Each number is the position of another value in the list. */
type Tagged =
  | readonly ['undefined' | 'bytes']
  | readonly ['number', string]
  | readonly ['pattern', source: string, flags: string]
  | readonly ['list', readonly number[]]
  | readonly ['map' | 'object', readonly (readonly [key: number, value: number])[]];

type Packed = string | number | boolean | null | Tagged;

const listFile = 'suite/values.json';
const bytesFile = (position: number): string => `suite/${position}`;

/** Each value is listed once, so that what the cases share, such as a data file, is carried once and is shared again. */
export function packSuite(suite: Suite): Files {
  const files = new Map<string, Uint8Array>();
  const list: Packed[] = [];
  const positions = new Map<unknown, number>();
  const pairs = (entries: [unknown, unknown][]) => entries.map(([key, value]) => [add(key), add(value)] as const);

  function packed(value: unknown, position: number): Packed {
    if (value === undefined) return ['undefined'];
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (typeof value === 'number') return Number.isFinite(value) ? value : ['number', String(value)];
    if (value instanceof RegExp) return ['pattern', value.source, value.flags];
    if (Array.isArray(value)) return ['list', value.map(add)];
    if (value instanceof Map) return ['map', pairs([...value])];
    if (Object.getPrototypeOf(value) === Object.prototype) return ['object', pairs(Object.entries(value))];
    if (!(value instanceof Uint8Array)) throw new GraderError(`A page cannot carry the suite's ${String(value)}.`);
    files.set(bytesFile(position), value);
    return ['bytes'];
  }

  function add(value: unknown): number {
    const known = positions.get(value);
    if (known !== undefined) return known;
    const position = positions.size;
    positions.set(value, position);
    list[position] = packed(value, position);
    return position;
  }

  add(suite);
  return files.set(listFile, new TextEncoder().encode(JSON.stringify(list)));
}

export function unpackSuite(files: Files): Suite {
  const list: Packed[] = JSON.parse(new TextDecoder().decode(files.get(listFile)));
  const values = new Map<number, unknown>();

  function unpacked(position: number): unknown {
    const item = list[position];
    if (typeof item !== 'object' || item === null) return item;
    switch (item[0]) {
      case 'undefined':
        return undefined;
      case 'bytes':
        return files.get(bytesFile(position));
      case 'number':
        return Number(item[1]);
      case 'pattern':
        return new RegExp(item[1], item[2]);
      case 'list':
        return item[1].map(valueAt);
      default: {
        const entries = item[1].map(([key, value]) => [valueAt(key), valueAt(value)] as const);
        return item[0] === 'map' ? new Map(entries) : Object.fromEntries(entries);
      }
    }
  }

  function valueAt(position: number): unknown {
    return once(values, position, () => unpacked(position));
  }

  return valueAt(0) as Suite;
}
