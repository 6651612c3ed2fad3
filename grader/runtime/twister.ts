const size = 624;
const shift = 397;

/** Matsumoto and Nishimura's MT19937, with CPython's ways of turning its words into numbers. */
export class Twister {
  readonly #state = new Int32Array(size);
  #position = 0;

  constructor(key: readonly number[]) {
    const state = this.#state;
    let previous = 19_650_218;
    for (let index = 0; index < size; index += 1) {
      state[index] = previous;
      previous = (Math.imul(previous ^ (previous >>> 30), 1_812_433_253) + index + 1) | 0;
    }
    // Two passes stir the key in, each going round words 1 to 623 from where the last one stopped.
    const keySteps = Math.max(size, key.length);
    previous = state[0] as number;
    for (let step = 0; step < keySteps + size - 1; step += 1) {
      const index = 1 + (step % (size - 1));
      const keyIndex = step % key.length;
      const factor = step < keySteps ? 1_664_525 : 1_566_083_941;
      const addend = step < keySteps ? (key[keyIndex] as number) + keyIndex : -index;
      previous = (((state[index] as number) ^ Math.imul(previous ^ (previous >>> 30), factor)) + addend) | 0;
      state[index] = previous;
    }
    state[0] = 1 << 31;
  }

  /** Renews one word at a time rather than all 624 at once, since most programs draw only a few. */
  #word(): number {
    const state = this.#state;
    const index = this.#position;
    this.#position = (index + 1) % size;
    const joined = ((state[index] as number) & 0x8000_0000) | ((state[this.#position] as number) & 0x7fff_ffff);
    let word = (state[(index + shift) % size] as number) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908_b0df : 0);
    state[index] = word;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c_5680;
    word ^= (word << 15) & 0xefc6_0000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  /** From 0 up to but not including 1, with 53 random bits. */
  fraction(): number {
    return ((this.#word() >>> 5) * 2 ** 26 + (this.#word() >>> 6)) / 2 ** 53;
  }

  bits(count: number): bigint {
    let value = 0n;
    for (let done = 0; done < count; done += 32) {
      value |= BigInt(this.#word() >>> Math.max(0, 32 - (count - done))) << BigInt(done);
    }
    return value;
  }

  /** From 0 up to but not including `limit`, which must be positive. */
  below(limit: bigint): bigint {
    const count = limit.toString(2).length;
    for (;;) {
      const value = this.bits(count);
      if (value < limit) return value;
    }
  }

  /** The same draws as `below`, without the cost of bigints, for the length of an array. */
  index(length: number): number {
    for (;;) {
      const value = this.#word() >>> Math.clz32(length);
      if (value < length) return value;
    }
  }
}
