/**
 * Tells how much of `literal` stands at a place in `text`. It remembers the furthest match, as the Z algorithm does, so
 * that asking at every line of repetitive output takes linear time in all.
 */
export function commonLengths(literal: string, text: string): (at: number) => number {
  let overlaps: Int32Array | undefined;

  function scanner(subject: string): (at: number) => number {
    let [start, end] = [0, 0];
    return (at) => {
      let length = 0;
      if (at >= start && at < end) {
        length = Math.min(overlapAt(at - start), end - at);
        if (length < end - at) return length;
      }
      while (length < literal.length && subject[at + length] === literal[length]) length += 1;
      [start, end] = [at, at + length];
      return length;
    };
  }

  /** How much of the literal's start stands again at this offset in it. */
  function overlapAt(offset: number): number {
    if (!overlaps) {
      overlaps = new Int32Array(literal.length).fill(literal.length);
      const inItself = scanner(literal);
      for (let at = 1; at < literal.length; at += 1) overlaps[at] = inItself(at);
    }
    return overlaps[offset] ?? 0;
  }

  return scanner(text);
}
