import {diffArrays} from 'diff';
import type {Follower} from './canonical.ts';
import {markWildcards} from './pattern.ts';
import {compareText} from './text.ts';

/** Text is merged at two levels in the same way: as lines around `...`, and as words around `[..]`. */
interface Level {
  isHole(item: string): boolean;
  matches(old: string, fresh: string): boolean;
  rewrite(old: string, fresh: string): string;
}

function matches(pattern: string, text: string, follower: Follower): boolean {
  return !compareText(markWildcards(pattern, follower), text, {mode: 'exact', follower});
}

/** The items beside a hole stand for as many new items, and the hole takes the rest. */
function mergeChange(old: readonly string[], fresh: readonly string[], level: Level): string[] {
  const rewritten = (from: readonly string[], to: readonly string[]) =>
    to.map((item, index) => level.rewrite(from[index] ?? '', item));
  const hole = old.find(level.isHole);
  if (hole === undefined) return rewritten(old, fresh);
  const before = old.indexOf(hole);
  const after = old.slice(old.findLastIndex(level.isHole) + 1);
  const tail = fresh.slice(Math.max(before, fresh.length - after.length));
  return [...rewritten(old, fresh.slice(0, before)), hole, ...rewritten(after, tail)];
}

function merge(old: readonly string[], fresh: readonly string[], level: Level): string {
  const comparator = (left: string, right: string) => !level.isHole(left) && level.matches(left, right);
  // The shared end is set aside first, or the diff might pair it with something that a hole should take.
  let [oldEnd, freshEnd] = [old.length, fresh.length];
  while (oldEnd > 0 && freshEnd > 0 && comparator(old[oldEnd - 1] ?? '', fresh[freshEnd - 1] ?? '')) {
    [oldEnd, freshEnd] = [oldEnd - 1, freshEnd - 1];
  }
  const changes = diffArrays(old.slice(0, oldEnd), fresh.slice(0, freshEnd), {comparator, maxEditLength: 1000}) ?? [];
  let merged = '';
  let [oldFrom, freshFrom, oldTo, freshTo] = [0, 0, 0, 0];
  for (const {added, removed, count} of changes) {
    if (removed) oldTo += count;
    else if (added) freshTo += count;
    else {
      merged += mergeChange(old.slice(oldFrom, oldTo), fresh.slice(freshFrom, freshTo), level).join('');
      merged += old.slice(oldTo, oldTo + count).join('');
      [oldFrom, freshFrom] = [oldTo, freshTo] = [oldTo + count, freshTo + count];
    }
  }
  const rest = mergeChange(old.slice(oldFrom, oldEnd), fresh.slice(freshFrom, freshEnd), level);
  return merged + [...rest, ...old.slice(oldEnd)].join('');
}

const wordsOf = (line: string) => line.match(/\[\.\.\]|[\p{L}\p{N}]+|[\s\S]/gu) ?? [];
const linesOf = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

const words: Level = {
  isHole: (word) => word === '[..]',
  matches: (old, fresh) => old === fresh,
  rewrite: (_old, fresh) => fresh,
};

const lines: Level = {
  isHole: (line) => /^\.\.\.[ \t]*\n?$/.test(line),
  matches: (old, fresh) => old === fresh || (old.includes('[..]') && matches(old, fresh, 'input')),
  rewrite(old, fresh) {
    const merged = old.includes('[..]') ? merge(wordsOf(old), wordsOf(fresh), words) : fresh;
    return matches(merged, fresh, 'input') ? merged : fresh;
  },
};

/** New output, with the old text's wildcards wherever they still fit. The result always matches the new output. */
export function keepWildcards(old: string, fresh: string, follower: Follower): string {
  if (countWildcards(old) === 0) return fresh;
  if (matches(old, fresh, follower)) return old;
  const merged = merge(linesOf(old), linesOf(fresh), lines);
  return matches(merged, fresh, follower) ? merged : fresh;
}

export function countWildcards(text: string): number {
  return text.match(/\[\.\.\]|^\.\.\.[ \t]*$/gm)?.length ?? 0;
}
