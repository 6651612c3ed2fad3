import type {ClassIndex} from './class-index.ts';
import {type ComparedProgram, tokensOf} from './program.ts';
import type {SourceToken} from './tokens.ts';
import {commentTraits, phraseLength, phrasesIn, type TraitKind, traitsOf} from './traits.ts';

export interface LineRange {
  readonly file: string;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** Code that is the same in two programs, but for names, literals and layout. */
export interface Passage {
  readonly sides: readonly [LineRange, LineRange];
  /** Much of the class has it too. */
  readonly isCommon: boolean;
}

export interface RareDetail {
  readonly kind: Extract<TraitKind, 'name' | 'literal' | 'comment' | 'mistake'>;
  readonly text: string;
  /** How many submissions besides these two have it. */
  readonly others: number;
}

export interface SimilarityEvidence {
  /** The weightiest first. */
  readonly passages: readonly Passage[];
  readonly details: readonly RareDetail[];
}

const shortestPassageTokens = 10;
/** Bounds the work on a program that repeats one line many times. */
const mostStarts = 20;
/** A passage is common if even its rarest phrase is less rare than this. */
const commonRarity = 0.3;
const detailRarity = 0.55;
const mostDetailsOfAKind = 8;

/** A phrase, with its first and last token. Undefined between runs. */
type PhraseAt = {readonly trait: number; readonly first: SourceToken; readonly last: SourceToken} | undefined;

function stepsOf(runs: readonly (readonly SourceToken[])[]): PhraseAt[] {
  return runs.flatMap((run) => [
    ...phrasesIn(run).map((trait, at) => ({
      trait,
      first: run[at] as SourceToken,
      last: run[at + phraseLength - 1] as SourceToken,
    })),
    ...Array.from({length: phraseLength}, () => undefined),
  ]);
}

interface Match {
  readonly starts: readonly [number, number];
  readonly length: number;
}

/** Every stretch of equal steps that cannot be made longer, longest first. */
function matchesOf(left: readonly PhraseAt[], right: readonly PhraseAt[]): Match[] {
  const places = new Map<number, number[]>();
  for (const [at, step] of right.entries()) {
    const known = (step && places.get(step.trait)) ?? [];
    if (step && known.length < mostStarts) places.set(step.trait, [...known, at]);
  }
  const agree = (here: number, there: number): boolean => !!left[here] && left[here].trait === right[there]?.trait;
  const matches = left.flatMap((step, here) =>
    ((step && places.get(step.trait)) ?? []).flatMap((there): Match[] => {
      if (agree(here - 1, there - 1)) return [];
      let length = 1;
      while (agree(here + length, there + length)) length += 1;
      return length + phraseLength > shortestPassageTokens ? [{starts: [here, there], length}] : [];
    }),
  );
  return matches.sort((a, b) => b.length - a.length);
}

function passagesOf(left: readonly PhraseAt[], right: readonly PhraseAt[], index: ClassIndex): Passage[] {
  const taken = new Set<PhraseAt>();
  const found: (Passage & {weight: number})[] = [];
  for (const {starts, length} of matchesOf(left, right)) {
    const here = left.slice(starts[0], starts[0] + length);
    const there = right.slice(starts[1], starts[1] + length);
    const isFree = (at: number): boolean => !taken.has(here[at]) && !taken.has(there[at]);
    // A longer match may have taken either end, but never the middle alone.
    const free = [...here.keys()].filter(isFree);
    if (free.length + phraseLength <= shortestPassageTokens) continue;
    for (const at of free) taken.add(here[at]).add(there[at]);
    const counts = free.map((at) => index.holderCount('phrase', here[at]?.trait ?? 0));
    if (counts.every((count) => count === 0)) continue;
    const weight = counts.reduce((total, count) => total + index.rarity(count), 0);
    const isCommon = counts.every((count) => index.rarity(count) < commonRarity);
    const span = (steps: readonly PhraseAt[]): LineRange => {
      const [start, end] = [steps[free[0] ?? 0], steps[free.at(-1) ?? 0]];
      return {file: start?.first.file ?? '', firstLine: start?.first.line ?? 1, lastLine: end?.last.line ?? 1};
    };
    found.push({sides: [span(here), span(there)], isCommon, weight});
  }
  return found.sort((a, b) => b.weight - a.weight);
}

/** What a person needs in order to judge a pair. */
export async function evidenceOf(
  first: ComparedProgram,
  second: ComparedProgram,
  index: ClassIndex,
): Promise<SimilarityEvidence> {
  const [left, right] = [await tokensOf(first), await tokensOf(second)];
  const [ours, theirs] = [traitsOf(first, left), traitsOf(second, right)];

  /** Each text is as rare as the rarest of its traits, if the other program has most of them. */
  function rare(kind: RareDetail['kind'], texts: readonly (readonly [text: string, traits: string[]])[]): RareDetail[] {
    const details = [...new Map(texts)].flatMap(([text, traits]) => {
      const counts = traits.filter((each) => theirs[kind].has(each)).map((each) => index.holderCount(kind, each));
      const [count = 0] = counts.filter(Boolean).sort((a, b) => a - b);
      const isRare = counts.length > traits.length / 2 && index.rarity(count) >= detailRarity;
      return isRare ? [{kind, text, others: count - 2}] : [];
    });
    return details.sort((a, b) => a.others - b.others || b.text.length - a.text.length).slice(0, mostDetailsOfAKind);
  }
  const asWritten = (kind: 'name' | 'literal') =>
    [...ours[kind]].map((trait): [string, string[]] => [String(trait), [String(trait)]]);
  const mistakes = (first.findings ?? []).map(({id, cause}): [string, string[]] => [cause, [id]]);
  const commentLines = left.comments.flatMap((comment) => comment.split('\n'));
  const comments = commentLines.map((line): [string, string[]] => [line.trim(), commentTraits(line)]);
  return {
    passages: passagesOf(stepsOf(left.runs), stepsOf(right.runs), index),
    details: [
      ...rare('mistake', mistakes),
      ...rare('comment', comments),
      ...rare('literal', asWritten('literal')),
      ...rare('name', asWritten('name')),
    ],
  };
}
