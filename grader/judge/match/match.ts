import {type Canonical, ignoresLineBreaks} from './canonical.ts';
import {commonLengths} from './common-length.ts';
import {isWithin, numberSyntax} from './numbers.ts';
import type {Atom, Rules} from './pattern.ts';

/** How far a failed match got, in the canonical texts. */
export interface FurthestMatch {
  readonly expected: number;
  readonly actual: number;
  /** Some attempt used up the actual text, so more output could have made it match. */
  readonly ranOut: boolean;
}

const failed = -1;
const numberHere = new RegExp(numberSyntax, 'y');

function afterNumber(atom: Atom, text: string, at: number, {tolerance}: Rules): number {
  numberHere.lastIndex = at;
  const found = /\d/.test(text.charAt(at - 1)) && text[at] !== '-' ? undefined : numberHere.exec(text)?.[0];
  if (tolerance && found && isWithin(tolerance, atom.text, found)) return at + found.length;
  return text.startsWith(atom.text, at) ? at + atom.text.length : failed;
}

/** When the hole beside an edge is empty, the mode may have merged or dropped the edge's white space. */
function afterEdge(atom: Atom, text: string, at: number, {mode, follower}: Rules): number {
  if (text.startsWith(atom.text, at)) return at + atom.text.length;
  if (ignoresLineBreaks(mode)) {
    // `[..]:[..]` has to match `12:30`, whose colon is kept for standing between digits.
    if (mode === 'loose' && /[.,:;!]/.test(text.charAt(at))) return at + 1;
    return at === 0 || at === text.length || text[at - 1] === ' ' ? at : failed;
  }
  if (at === text.length && follower === 'end') return at;
  const lineBreaks = atom.text.slice(0, atom.text.lastIndexOf('\n') + 1);
  const end = at + lineBreaks.length;
  return text.startsWith(lineBreaks, at) && (end === text.length || text[end] === '\n') ? end : failed;
}

/** The next place where a hole that began at `start` could end, after `at`. */
function widen(atom: Atom, {text, layout}: Canonical, start: number, at: number, rules: Rules): number {
  if (at === text.length) return failed;
  if (atom.kind === 'text') return layout[at] === '\n' ? failed : at + 1;
  if (atom.kind === 'prompt') return at > start && layout[at - 1] === '\n' ? failed : at + 1;
  if (atom.kind === 'spaces') return text[at] === ' ' || text[at] === '\t' ? at + 1 : failed;
  const byWords = ignoresLineBreaks(rules.mode);
  const next = text.indexOf(byWords ? ' ' : '\n', at);
  if (next >= 0) return next + 1;
  return byWords || rules.follower === 'end' ? text.length : failed;
}

const mostAtomsTriedEverywhere = 500;

/**
 * Numbers with a tolerance cannot be searched for as text can. A long run of them after the last `...` has a fixed count
 * of lines or words, so this gives the one place from which it can reach the end.
 */
function anchoredTail(atoms: readonly Atom[], text: string, {mode}: Rules): {hole: number; start: number} | undefined {
  const hole = atoms.findLastIndex(({kind}) => kind !== 'literal' && kind !== 'number' && kind !== 'edge');
  if (atoms[hole]?.kind !== 'lines' || atoms.length - hole <= mostAtomsTriedEverywhere) return undefined;
  const separator = ignoresLineBreaks(mode) ? ' ' : '\n';
  const tail = atoms.slice(hole + 1).map((atom) => (atom.kind === 'literal' ? atom.text : ''));
  let at = text.length;
  for (let left = tail.join('').split(separator).length; left > 0; left -= 1) {
    at = at > 0 ? text.lastIndexOf(separator, at - 1) : failed;
  }
  return {hole, start: at + 1};
}

/**
 * Undefined for a match. Holes are widened leftmost first, so each is entered at ever later places and need never try
 * a place twice. That bounds the work by holes times length, where a regular expression could take for ever.
 */
export function match(atoms: readonly Atom[], actual: Canonical, rules: Rules): FurthestMatch | undefined {
  const {text} = actual;
  const starts = new Int32Array(atoms.length);
  // For a hole, the last place tried. For a literal, the most of it that has matched.
  const marks = new Int32Array(atoms.length).fill(failed);
  const scanners: ((at: number) => number)[] = [];
  const tail = anchoredTail(atoms, text, rules);
  const open: number[] = [];
  const stop = {expected: -1, actual: 0, ranOut: false};

  function fail({offset}: Atom, length: number, at: number): number {
    const [expected, hole] = [offset + length, open.at(-1) ?? 0];
    // If nothing matches after a `[..]`, the fault is where its line ends, and not in the text that it stands for.
    const isWider = length === 0 && atoms[hole]?.kind === 'text' && stop.actual >= (starts[hole] ?? 0);
    if (expected > stop.expected || (expected === stop.expected && isWider))
      [stop.expected, stop.actual] = [expected, at];
    stop.ranOut ||= at >= text.length;
    return failed;
  }

  function afterLiteral(atom: Atom, index: number, at: number): number {
    const best = marks[index] ?? failed;
    // Repetitive output tends to fail at the same character each time, so that one is looked at first.
    if (best > 0 && at + best < text.length && best < atom.text.length && text[at + best] !== atom.text[best]) {
      return failed;
    }
    const isWholeAtFirstTry = !scanners[index] && text.startsWith(atom.text, at);
    scanners[index] ??= commonLengths(atom.text, text);
    const length = isWholeAtFirstTry ? atom.text.length : scanners[index](at);
    if (length === atom.text.length && (index < atoms.length - 1 || at + length === text.length)) return at + length;
    marks[index] = Math.max(best, length);
    return fail(atom, length, at + length);
  }

  function advance(atom: Atom, index: number, at: number): number {
    if (atom.kind === 'literal') return afterLiteral(atom, index, at);
    if (atom.kind === 'number' || atom.kind === 'edge') {
      const end = (atom.kind === 'number' ? afterNumber : afterEdge)(atom, text, at, rules);
      return end === failed ? fail(atom, 0, at) : end;
    }
    // A prompt's last place is the start of the next line, from which a new attempt can go further.
    const isNewLine = atom.kind === 'prompt' && at === marks[index] && at !== starts[index];
    if (at <= (marks[index] ?? failed) && !isNewLine) return failed;
    // `...` can take up whatever an earlier hole might have.
    if (atom.kind === 'lines') open.length = 0;
    if (index === tail?.hole) {
      stop.ranOut = true;
      return Math.max(at, tail.start);
    }
    open.push(index);
    starts[index] = marks[index] = at;
    return at;
  }

  for (let index = 0, at = 0; index < atoms.length; index += 1) {
    at = advance(atoms[index] as Atom, index, at);
    while (at === failed) {
      const hole = open.at(-1);
      if (hole === undefined) return stop;
      at = widen(atoms[hole] as Atom, actual, starts[hole] ?? 0, marks[hole] ?? 0, rules);
      if (at === failed) open.pop();
      else [index, marks[hole]] = [hole, at];
    }
  }
  return undefined;
}
