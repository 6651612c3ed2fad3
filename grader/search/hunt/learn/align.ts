import {pairUp} from '../../../judge/align/pair-up.ts';
import {markWildcards} from '../../../judge/match/pattern.ts';
import {compareText} from '../../../judge/match/text.ts';
import type {Tolerance} from '../../../suite/model.ts';

export const anyLines = '...';
export const anyText = '[..]';

function fits(pattern: string, line: string, tolerance?: Tolerance): boolean {
  return !compareText(markWildcards(pattern, 'input'), line, {mode: 'loose', follower: 'input', tolerance});
}

/** A printed line with the expected line that stands for it, or a place where any lines may come. */
export type Pairing = {readonly line: string; readonly pattern?: string} | typeof anyLines;

/**
 * Finds which expected line stands for which printed one. Lines that `...` swallowed get no pattern, and so do those
 * that cannot be paired because the case breaks its lines elsewhere: in doubt, a line is free.
 */
export function align(patterns: readonly string[], lines: readonly string[], tolerance?: Tolerance): Pairing[] {
  const isGap = (pattern: string): boolean => pattern.trimEnd() === anyLines;
  const lastGap = patterns.findLastIndex(isGap);
  const pairs = pairUp([...patterns.entries()], [...lines.entries()], ([row, pattern], [at, line]) => {
    if (isGap(pattern) || !fits(pattern, line, tolerance)) return 0;
    // What follows the last `...` belongs to the end, though a pattern such as `[..]` would fit sooner.
    return 1 + (row > lastGap ? at : -at) / (2 * patterns.length * lines.length);
  });
  return pairs.map(([wanted, printed]) => (printed ? {line: printed[1], pattern: wanted?.[1]} : anyLines));
}

/** Opens the same part of `line` that `pattern` opened of `model`, and keeps the rest of `line`. */
export function carryOver(pattern: string, model: string, line: string): string {
  const otherwise = fits(pattern, line) ? pattern : anyText;
  const fixed = pattern.split(anyText).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const openParts = new RegExp(`^${fixed.join('(.*?)')}\\s*$`).exec(model.slice(0, 300))?.slice(1);
  if (!openParts) return otherwise;
  let [done, rest] = ['', line];
  for (const [index, part] of openParts.entries()) {
    const closes = index === openParts.length - 1 && pattern.trimEnd().endsWith(anyText);
    const at = closes ? rest.lastIndexOf(part) : rest.indexOf(part);
    if (at < 0 || (part === '' && !closes && index > 0)) return otherwise;
    done += rest.slice(0, at) + anyText;
    rest = rest.slice(at + part.length);
  }
  return done + rest;
}
