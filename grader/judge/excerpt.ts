import type {Position} from '../result.ts';

const wholeUpToCharacters = 16_000;
const longestLine = 320;
const linesAtEachEnd = 8;
const linesAroundFocus = 25;

/** JSON and XML cannot carry a lone surrogate. In a run's output, one stands for a byte that is not UTF-8. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, (half) => {
    const code = half.charCodeAt(0);
    const isByte = code >= 0xdc80 && code <= 0xdcff;
    return isByte ? `\\x${(code - 0xdc00).toString(16).toUpperCase()}` : `\\u${code.toString(16).toUpperCase()}`;
  });
}

/** How many lines of the original a line of an excerpt stands for, if it is the mark of a cut. */
export function linesLeftOut(line: string): number | undefined {
  const count = /^\[\.\.\. (\d{1,9}) lines left out \.\.\.\]$/.exec(line)?.[1];
  return count === undefined ? undefined : Number(count);
}

const charactersLeftOut = (count: number) => (count > 0 ? `[... ${count} characters left out ...]` : '');

/** A line as it is stored, and where `column` has gone in it. */
function storeLine(line: string, column: number, limit: number): {text: string; column: number} {
  const characters = [...line];
  const start = characters.length > limit ? Math.max(0, column - 1 - limit / 2) : 0;
  const before = charactersLeftOut(start) + wellFormed(characters.slice(start, column - 1).join(''));
  const after = wellFormed(characters.slice(column - 1, start + limit).join(''));
  return {text: before + after + charactersLeftOut(characters.length - start - limit), column: [...before].length + 1};
}

/** Endless output has hundreds of thousands of lines, and making a string of each takes longer than judging it. */
function lineEnds(text: string): number[] {
  const ends: number[] = [];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) ends.push(at);
  ends.push(text.length);
  return ends;
}

/** The text, well formed and cut to a small size that keeps `focus` in view, and where `focus` is in what is left. */
export function excerpt(text: string, focus: Position): {text: string; focus: Position} {
  const isShort = text.length <= wholeUpToCharacters;
  if (isShort && wellFormed(text) === text) return {text, focus};
  const ends = lineEnds(text);
  const [focusStart, tailStart] = [focus.line - 1 - linesAroundFocus, ends.length - linesAtEachEnd];
  const kept: string[] = [];
  let moved = focus;
  for (let index = 0; index < ends.length; index += 1) {
    const next = index < focus.line + linesAroundFocus ? Math.min(focusStart, tailStart) : tailStart;
    // The mark of a cut would be no shorter than a single line.
    if (!isShort && index >= linesAtEachEnd && next - index > 1) {
      kept.push(`[... ${next - index} lines left out ...]`);
      index = next;
    }
    const line = text.slice((ends[index - 1] ?? -1) + 1, ends[index]);
    const isFocus = index + 1 === focus.line;
    const stored = storeLine(line, isFocus ? focus.column : 1, isShort ? wholeUpToCharacters : longestLine);
    kept.push(stored.text);
    if (isFocus) moved = {line: kept.length, column: stored.column};
  }
  return {text: kept.join('\n'), focus: moved};
}

/** An excerpt of text that has no place of special interest. */
export function shortened(text: string): string {
  return excerpt(text, {line: 1, column: 1}).text;
}
