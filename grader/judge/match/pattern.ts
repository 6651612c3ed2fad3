import type {CompareMode, Tolerance} from '../../suite/model.ts';
import {canonical, type Follower, ignoresLineBreaks} from './canonical.ts';
import {numberSyntax} from './numbers.ts';

/** Unicode noncharacters stand for the open places in expected text, so that it can be made canonical as a whole. */
export const holes = {
  /** `[..]` */
  text: '\ufdd0',
  /** `...` and its line break. */
  lines: '\ufdd1',
  /** Where input was read at an unknown moment: the spaces that may end a prompt. */
  spaces: '\ufdd2',
  /** The same under `prompts: free`: any text, and the line break that may end it. */
  prompt: '\ufdd3',
} as const;

export type HoleKind = keyof typeof holes;

/** `offset` is the atom's place in the canonical expected text. An `edge` is white space that touches a hole. */
export interface Atom {
  readonly kind: 'literal' | 'number' | 'edge' | HoleKind;
  readonly text: string;
  readonly offset: number;
}

export interface Rules {
  readonly mode: CompareMode;
  readonly follower: Follower;
  readonly tolerance?: Tolerance;
}

const anyHole = '[\ufdd0-\ufdd3]';
const holeKinds = new Map(Object.entries(holes).map(([kind, mark]) => [mark as string, kind as HoleKind]));

export function hasHoles(marked: string): boolean {
  return /[\ufdd0-\ufdd3]/.test(marked);
}

export function markWildcards(text: string, follower: Follower): string {
  const anyLines = follower === 'end' ? /(?<![^\n])\.\.\.[ \t]*(?:\r?\n|$)/g : /(?<![^\n])\.\.\.[ \t]*\r?\n/g;
  return text.replace(anyLines, holes.lines).replaceAll('[..]', holes.text);
}

/** The text as its author would write it. */
export function unmark(marked: string): string {
  return marked
    .replaceAll(holes.text, '[..]')
    .replaceAll(holes.lines, '...\n')
    .replaceAll(holes.prompt, '[..]')
    .replaceAll(holes.spaces, ' ');
}

function edgeSyntax(mode: CompareMode): string[] {
  if (ignoresLineBreaks(mode)) return [` (?=${anyHole})`, `(?<=${anyHole}) `];
  return mode === 'lines' ? [`(?<![ \\t\\n])[ \\t\\n]+(?=${anyHole})`] : [];
}

export function compile(marked: string, {mode, follower, tolerance}: Rules): Atom[] {
  const {text} = canonical(marked, mode, follower);
  const special = [...(hasHoles(text) ? [anyHole, ...edgeSyntax(mode)] : []), ...(tolerance ? [numberSyntax] : [])];
  const atoms: Atom[] = [];
  let offset = 0;
  for (const {0: found, index} of special.length > 0 ? text.matchAll(new RegExp(special.join('|'), 'g')) : []) {
    if (index > offset) atoms.push({kind: 'literal', text: text.slice(offset, index), offset});
    atoms.push({kind: holeKinds.get(found) ?? (/\d/.test(found) ? 'number' : 'edge'), text: found, offset: index});
    offset = index + found.length;
  }
  // The last literal may be empty: it is where the end of the text is checked.
  atoms.push({kind: 'literal', text: text.slice(offset), offset});
  return atoms;
}
