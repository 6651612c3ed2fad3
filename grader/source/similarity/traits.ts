import {TokenHash, WinnowFilter} from '@dodona/dolos-core';
import type {ComparedProgram} from './program.ts';
import type {SourceToken, Tokens} from './tokens.ts';

/** The kinds of thing that two programs can have in common. The first three are structure, and the rest are details. */
export const traitKinds = ['statement', 'phrase', 'flow', 'name', 'literal', 'comment', 'line', 'mistake'] as const;
export type TraitKind = (typeof traitKinds)[number];

export type Trait = string | number;
export type Traits = Readonly<Record<TraitKind, ReadonlySet<Trait>>>;

/** Tokens in a phrase. Short phrases outlast small changes within a statement. */
export const phraseLength = 5;
const phrases = new WinnowFilter(phraseLength, 1);
/** Longer, and telling which names are the same. That is what sets apart short programs for one task. */
const flowLength = 9;
const flows = new WinnowFilter(flowLength, 1);
const hasher = new TokenHash();
const mostRepeats = 8;

/** Words that can be exchanged without thought. */
const standIns = new Map(Object.entries({'>': '<', '>=': '<=', while: 'for', let: 'var', const: 'var', '===': '=='}));

function shapeOf({kind, text}: SourceToken): string {
  return kind === 'word' ? (standIns.get(text) ?? text) : `<${kind}>`;
}

/** A name that was used just before is written as the distance back to that use, which renaming cannot change. */
function flowOf(run: readonly SourceToken[]): string[] {
  const lastUse = new Map<string, number>();
  return run.map((token, index) => {
    if (token.kind !== 'name') return shapeOf(token);
    const distance = index - (lastUse.get(token.text) ?? -Infinity);
    lastUse.set(token.text, index);
    return distance <= flowLength ? `<name ${distance}>` : '<name>';
  });
}

const hashesOf = (filter: WinnowFilter, texts: string[]): number[] => filter.fingerprints(texts).map(({hash}) => hash);

/** The trait of the first use of the phrase that starts at each token. */
export function phrasesIn(run: readonly SourceToken[]): number[] {
  return hashesOf(phrases, run.map(shapeOf)).map((hash) => hash * mostRepeats);
}

/** Each statement by itself, which outlasts others being added or moved. */
function statementsIn(run: readonly SourceToken[]): number[] {
  const starts = run.flatMap(({opens}, at) => (opens || at === 0 ? at : []));
  return starts.map((start, at) => hasher.hashToken(flowOf(run.slice(start, starts[at + 1])).join(' ')) * mostRepeats);
}

/** A second use is a trait of its own, so that how often something is done counts too. */
function withRepeats(firstUses: readonly number[]): Set<number> {
  const traits = new Set<number>();
  for (const first of firstUses) {
    let repeat = 0;
    while (repeat < mostRepeats - 1 && traits.has(first + repeat)) repeat += 1;
    traits.add(first + repeat);
  }
  return traits;
}

/** Every three words in a row of a line, so that a comment still matches when it is trimmed or added to. */
export function commentTraits(comment: string): string[] {
  return comment.split('\n').flatMap((line) => {
    const words = line.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    return words.slice(0, Math.max(words.length - 2, 1)).map((_, index) => words.slice(index, index + 3).join(' '));
  });
}

const longestTrait = 200;

export function traitsOf({sources, findings = []}: ComparedProgram, {runs, comments}: Tokens): Traits {
  const texts = (...kinds: SourceToken['kind'][]): Set<string> =>
    new Set(runs.flat().flatMap(({kind, text}) => (kinds.includes(kind) && text ? text.slice(0, longestTrait) : [])));
  const lines = sources.flatMap(({text}) => text.split('\n')).map((line) => line.trimStart().slice(0, longestTrait));
  return {
    statement: withRepeats(runs.flatMap(statementsIn)),
    phrase: withRepeats(runs.flatMap(phrasesIn)),
    flow: withRepeats(runs.flatMap((run) => hashesOf(flows, flowOf(run)).map((hash) => hash * mostRepeats))),
    name: texts('name'),
    literal: texts('number', 'string'),
    comment: new Set(comments.flatMap(commentTraits)),
    // With its spacing, of which everyone has habits of their own.
    line: new Set(lines.filter((line) => /\w/.test(line))),
    mistake: new Set(findings.map(({id}) => id)),
  };
}
