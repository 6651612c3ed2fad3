/** Works on `width` items at a time. After a failure it starts no more, and lets those under way finish first. */
export async function inParallel<Each>(
  items: readonly Each[],
  width: number,
  work: (item: Each) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  const failures: unknown[] = [];
  async function worker(): Promise<void> {
    for (const item of waiting) {
      if (failures.length > 0) return;
      await work(item).catch((error: unknown) => failures.push(error));
      // Saved results need no waiting, and would otherwise keep timers and Ctrl-C from their turn.
      await new Promise(setImmediate);
    }
  }
  await Promise.all(Array.from({length: Math.min(width, items.length)}, worker));
  if (failures.length > 0) throw failures[0];
}
