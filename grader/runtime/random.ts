import {currentHooks} from './hooks.ts';
import {logDraw} from './log-draw.ts';
import {type Seed, seedKey, unpredictableKey} from './seed-key.ts';
import {type ChoicesOptions, distinctIndexes, indexesWithRepeats} from './selections.ts';
import {Twister} from './twister.ts';

export type {ChoicesOptions};

/** An array, or a string, whose items are its code points. */
export type Sequence<Item> = Iterable<Item> & {readonly length: number};

type Integer = number | bigint;

function itemsOf<Item>(sequence: Sequence<Item>): readonly Item[] {
  return Array.isArray(sequence) ? sequence : [...sequence];
}

function whole(call: string, value: Integer): bigint {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value);
  const given = typeof value === 'string' ? `the string "${value}"` : String(value);
  throw new TypeError(`${call}() takes whole numbers (bigints from 2^53 up), not ${given}`);
}

function ofSameType(model: Integer, value: bigint): Integer {
  return typeof model === 'bigint' ? value : Number(value);
}

/** CPython's `random.Random`, draw for draw. The integer methods give a bigint when their first argument is one. */
export class Random {
  /** Made at the first draw, so that a generator that is never used, or is seeded at once, costs nothing. */
  #started: Twister | undefined;

  constructor(seed?: Seed | null) {
    // As in Python, a method keeps its generator when it is passed around: `const {randint} = random`.
    for (const name of Object.getOwnPropertyNames(Random.prototype) as (keyof Random | 'constructor')[]) {
      if (name !== 'constructor') Object.defineProperty(this, name, {value: this[name].bind(this), writable: true});
    }
    if (seed !== undefined && seed !== null) this.seed(seed);
  }

  get #twister(): Twister {
    if (!this.#started) {
      const caseSeed = currentHooks()?.seed;
      this.#started = new Twister(caseSeed === undefined ? unpredictableKey() : seedKey(BigInt(caseSeed)));
    }
    return this.#started;
  }

  /** With no seed, it uses the seed of the case being graded, or else an unpredictable one. */
  seed(seed?: Seed | null): void {
    this.#started = seed === undefined || seed === null ? undefined : new Twister(seedKey(seed));
    logDraw('seed', [seed ?? undefined], undefined);
  }

  random(): number {
    return logDraw('random', [], this.#twister.fraction());
  }

  uniform(low: number, high: number): number {
    return logDraw('uniform', [low, high], low + (high - low) * this.#twister.fraction());
  }

  getrandbits(count: number): number;
  getrandbits(count: bigint): bigint;
  getrandbits(count: Integer): Integer {
    if (whole('getrandbits', count) < 0n) throw new RangeError(`getrandbits() cannot give ${count} bits`);
    if (typeof count === 'number' && count > 53) {
      throw new RangeError(`A number holds only 53 bits: call getrandbits(${count}n) for a bigint`);
    }
    return logDraw('getrandbits', [count], ofSameType(count, this.#twister.bits(Number(count))));
  }

  /** One of `start`, `start + step` ... short of `stop`. With one argument, from 0 and short of that. */
  randrange(start: number, stop?: number, step?: number): number;
  randrange(start: bigint, stop?: bigint, step?: bigint): bigint;
  randrange(start: Integer, stop?: Integer, step?: Integer): Integer {
    if (stop === undefined && step !== undefined) throw new TypeError('randrange() needs a stop to go with its step');
    const first = stop === undefined ? 0n : whole('randrange', start);
    const width = whole('randrange', stop ?? start) - first;
    const stride = whole('randrange', step ?? 1);
    if (stride === 0n) throw new RangeError('randrange() cannot take a step of 0');
    const count = (width + stride + (stride > 0n ? -1n : 1n)) / stride;
    if (count <= 0n) throw new RangeError(`randrange() has no number to pick from ${first} to ${first + width}`);
    return logDraw('randrange', [start, stop, step], ofSameType(start, first + stride * this.#twister.below(count)));
  }

  /** From `low` to `high`, both included. */
  randint(low: number, high: number): number;
  randint(low: bigint, high: bigint): bigint;
  randint(low: Integer, high: Integer): Integer {
    const first = whole('randint', low);
    const count = whole('randint', high) - first + 1n;
    if (count <= 0n) throw new RangeError(`randint() has no number to pick from ${low} to ${high}`);
    return logDraw('randint', [low, high], ofSameType(low, first + this.#twister.below(count)));
  }

  choice<Item>(sequence: Sequence<Item>): Item {
    const items = itemsOf(sequence);
    if (items.length === 0) throw new RangeError('choice() cannot choose from an empty sequence');
    return logDraw('choice', [items], items[this.#twister.index(items.length)] as Item);
  }

  choices<Item>(sequence: Sequence<Item>, options: ChoicesOptions = {}): Item[] {
    const items = itemsOf(sequence);
    const chosen = indexesWithRepeats(this.#twister, items.length, options).map((index) => items[index] as Item);
    const {k = 1, weights, cumWeights} = options;
    return logDraw('choices', [items], chosen, {weights, cum_weights: cumWeights, k});
  }

  sample<Item>(sequence: Sequence<Item>, k: number): Item[] {
    const items = itemsOf(sequence);
    const chosen = distinctIndexes(this.#twister, items.length, k).map((index) => items[index] as Item);
    return logDraw('sample', [items], chosen, {k});
  }

  /** Reorders the array in place. */
  shuffle(items: unknown[]): void {
    for (let last = items.length - 1; last > 0; last -= 1) {
      const other = this.#twister.index(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    logDraw('shuffle', [items], undefined);
  }
}

/** The shared generator, which stands where Python has the functions of its `random` module. */
export const random: Random = new Random();
