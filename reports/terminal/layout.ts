import {eastAsianWidth} from 'get-east-asian-width';
import {visible} from '../visible.ts';
import {type Ink, paint, type TerminalOptions, type TerminalStyle} from './style.ts';

/** The columns that a terminal gives to text with no control characters. string-width would slow `check`'s start. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text) {
    if (!/[\p{Mn}\p{Me}\u200d]/u.test(character)) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

/** Cuts text into pieces of at most `width` columns, wherever that falls. */
export function chop(text: string, width: number): string[] {
  const pieces: string[] = [];
  let [piece, used] = ['', 0];
  for (const character of text) {
    const own = widthOf(character);
    if (used + own > width && piece !== '') {
      pieces.push(piece);
      [piece, used] = ['', 0];
    }
    [piece, used] = [piece + character, used + own];
  }
  return [...pieces, piece];
}

/** Breaks between words. Quoted text stays on one line where it fits, as its spaces may be the point. */
function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const words = (paragraph.match(/(?:`[^`]*`|[^ ])+/g) ?? [])
      .flatMap((word) => (widthOf(word) > width ? word.split(' ') : word))
      .flatMap((word) => chop(word, width));
    const lines: string[] = [];
    for (const word of words) {
      const last = lines.at(-1);
      if (last !== undefined && widthOf(last) + 1 + widthOf(word) <= width) lines[lines.length - 1] = `${last} ${word}`;
      else lines.push(word);
    }
    return lines.length > 0 ? lines : [''];
  });
}

/** Untrusted text, made visible and wrapped, after a `lead` such as `  Hint: ` that later lines hang under. */
export function paragraph(style: TerminalStyle, lead: string, text: string, leadInks: Ink[] = [], inks: Ink[] = []) {
  const hanging = widthOf(lead) > style.width / 4 ? 4 : widthOf(lead);
  const lines = wrap(visible(text).replaceAll('\t', '\\t'), style.width - widthOf(lead));
  return lines.map((line, index) =>
    ((index === 0 ? paint(style, lead, ...leadInks) : ' '.repeat(hanging)) + paint(style, line, ...inks)).trimEnd(),
  );
}

/** A titled block of a program's or compiler's own lines. `keep` says which end matters when there are too many. */
export function block(style: TerminalStyle, title: string, text: string, most: number, keep: 'start' | 'ends') {
  const room = style.width - 4;
  const lines = visible(text).replaceAll('\t', '    ').trimEnd().split('\n');
  const head = keep === 'start' ? most : Math.floor(most / 3);
  const shown = (line: string) => {
    const pieces = chop(line.slice(0, room * 8), room);
    const kept = pieces.length > 3 ? [...pieces.slice(0, 3), '…'] : pieces;
    return kept.map((piece) => `  ${paint(style, '│', 'dim')} ${piece}`.trimEnd());
  };
  const cut = lines.length - most;
  const body =
    cut > 1
      ? [
          ...lines.slice(0, head).flatMap(shown),
          paint(style, `  ┊ (${cut} more lines)`, 'dim'),
          ...lines.slice(head + cut).flatMap(shown),
        ]
      : lines.flatMap(shown);
  return [paint(style, `  ${title}`, 'dim'), ...body];
}

/** `✗ name` with its verdict after it, or beneath it where the line is too short for both. */
export function heading(style: TerminalStyle, mark: string, ink: Ink, title: string, verdict: string): string[] {
  const lines = paragraph(style, `${mark} `, title, [ink, 'bold'], ['bold']);
  const fits = lines.length === 1 && widthOf(`${mark} ${visible(title)}  ${verdict}`) <= style.width;
  return fits
    ? [`${lines[0]}  ${paint(style, verdict, ink)}`]
    : [...lines, ...paragraph(style, '  ', verdict, [], [ink])];
}

export const namesListed = 4;

export function listed(names: readonly string[]): string {
  const shown = names.length > namesListed + 1 ? names.slice(0, namesListed) : names;
  const more = names.length - shown.length;
  return shown.join('; ') + (more > 0 ? `; and ${more} more` : '');
}

/** A command is never wrapped, so that it can be copied. */
export function rerunLines(options: TerminalOptions, caseName: string): string[] {
  const rerun = options.rerun?.(caseName);
  return rerun ? [`${paint(options, '  Rerun:', 'dim')} ${visible(rerun).replaceAll('\n', '\\n')}`] : [];
}
