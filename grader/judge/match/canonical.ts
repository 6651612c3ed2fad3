import type {CompareMode} from '../../suite/model.ts';
import {nearestMode} from './kattis.ts';

/** What follows a stretch of output. Blank lines are ignored at the very end, but not before input. */
export type Follower = 'input' | 'end';

/** A text with all that its compare mode ignores taken out. */
export interface Canonical {
  readonly text: string;
  /** As long as `text`, but keeps a newline wherever the original had a line break. */
  readonly layout: string;
}

// The lookbehinds keep these linear: a long run of spaces is tried once, not once from each of its spaces.
const carriageReturns = /\r(?=\n)/g;
const lineEnds = /(?<![ \t])[ \t]+\r?(?=\n)|\r(?=\n)/g;
const wordGaps = /\p{White_Space}+/gu;
const looseGaps = /(?!(?<=\d)[.,:;!]\d)[\p{White_Space}.,:;!]+/gu;
const ignored = {exact: carriageReturns, lines: lineEnds, words: wordGaps, loose: looseGaps};

export function ignoresLineBreaks(mode: CompareMode): boolean {
  return ['words', 'loose'].includes(nearestMode(mode));
}

/** Whether the mode can treat this character as mere space between words. */
export function isGap(character: string | undefined, mode: CompareMode): boolean {
  return (mode === 'loose' ? /[\p{White_Space}.,:;!]/u : /\p{White_Space}/u).test(character ?? '');
}

/** Output at its limit is a megabyte, and a plain search of that is many times quicker than `lineEnds`. */
function dropsNothing(text: string, mode: CompareMode): boolean {
  return !ignoresLineBreaks(mode) && !/[ \t\r]\n/.test(text);
}

/** Lower case with every offset kept, which `toLowerCase` alone does not promise. */
export function foldCase(text: string): string {
  const lower = text.toLowerCase();
  if (lower.length === text.length && !lower.includes('ς')) return lower;
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** The range that is left once the mode has dropped what it ignores at either end. */
function keptRange(raw: string, mode: CompareMode, follower: Follower): [start: number, end: number] {
  let [start, end] = [0, raw.length];
  if (ignoresLineBreaks(mode)) {
    while (start < end && isGap(raw[start], mode)) start += 1;
    while (end > start && isGap(raw[end - 1], mode)) end -= 1;
  } else if (mode === 'lines') {
    const dropped = follower === 'end' ? ' \t\r\n' : ' \t';
    while (end > 0 && dropped.includes(raw.charAt(end - 1))) end -= 1;
  }
  return [start, end];
}

export function canonical(raw: string, mode: CompareMode, follower: Follower): Canonical {
  const kept = raw.slice(...keptRange(raw, mode, follower));
  if (!ignoresLineBreaks(mode)) {
    const text = dropsNothing(kept, mode) ? kept : kept.replace(ignored[nearestMode(mode)], '');
    return {text, layout: text};
  }
  const spaced = kept.replace(ignored[nearestMode(mode)], (gap) => (gap.includes('\n') ? '\n' : ' '));
  const layout = mode === 'loose' ? foldCase(spaced) : spaced;
  return {text: layout.replaceAll('\n', ' '), layout};
}

/** Where an offset of the canonical text lies in the original: before anything that was dropped there. */
export function rawOffset(raw: string, mode: CompareMode, follower: Follower, offset: number): number {
  const [start, end] = keptRange(raw, mode, follower);
  if (dropsNothing(raw, mode)) return start + offset;
  const keptOfGap = ignoresLineBreaks(mode) ? 1 : 0;
  let dropped = 0;
  for (const gap of raw.slice(start, end).matchAll(ignored[nearestMode(mode)])) {
    if (gap.index - dropped >= offset) break;
    dropped += gap[0].length - keptOfGap;
  }
  return start + offset + dropped;
}
