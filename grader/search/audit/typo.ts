import {fixedText, spelledLines} from '../../author/fair/about.ts';
import {pointsOf} from '../../author/fair/wording.ts';
import type {Grader} from '../../grading/grader.ts';
import {turnsOf} from '../../judge/match/turns.ts';
import {requestFor} from '../../run/request.ts';
import {sum} from '../../score/totals.ts';
import type {Case} from '../../suite/model.ts';
import type {ReferenceSource} from '../reference-source.ts';
import {costOf} from './cost.ts';
import {withMutant} from './mutant-runs.ts';
import type {Mutant} from './mutants.ts';

/** A misspelling that was put into the reference, and what it cost. */
export interface Typo extends Mutant {
  readonly word: string;
  readonly misspelt: string;
  /** How many cases show it. */
  readonly cases: number;
  readonly cost: number;
  readonly max: number;
}

const mostTries = 8;

export function isDear({cost, max}: Typo): boolean {
  return cost > max / 8;
}

/** The suite's messages, those that most cases show first. */
function commonestMessages(graded: readonly Case[], all: readonly Case[]) {
  const messages = new Map<string, {text: string; shownBy: Set<Case>}>();
  for (const testCase of graded) {
    for (const line of spelledLines(testCase, all).flat()) {
      if (!line.message) continue;
      const known = messages.get(line.key) ?? {text: fixedText(line), shownBy: new Set()};
      messages.set(line.key, known);
      known.shownBy.add(testCase);
    }
  }
  return [...messages.values()].sort((left, right) => right.shownBy.size - left.shownBy.size);
}

/** Ways to double a letter of the message's longest word, on the source lines most like the message first. */
function misspellings(text: string, {sources}: ReferenceSource) {
  const words = text.match(/\p{L}+/gu) ?? [];
  const [word = ''] = words.toSorted((left, right) => right.length - left.length);
  if (word.length < 3) return [];
  const letters = [...word];
  const misspelt = letters.toSpliced(1, 0, letters[1] ?? '').join('');
  const inQuotes = new RegExp(`(?<=["'\`].*)(?<=\\P{L}|\\\\[nt])${word}(?!\\p{L})`, 'u');
  const likeness = ({before}: Mutant) => words.filter((each) => before.includes(each)).length;
  return sources
    .flatMap(({path: file, text: source}) =>
      source.split('\n').flatMap((before, row) => {
        const after = before.includes(word) ? before.replace(inQuotes, misspelt) : before;
        return after === before ? [] : [{file, line: row + 1, before, after, word, misspelt}];
      }),
    )
    .sort((left, right) => likeness(right) - likeness(left));
}

/** Misspells one word in the reference and grades that. Undefined if the cases spell out no word that its source has. */
export async function tryTypo(
  {suite, runner}: Grader,
  source: ReferenceSource,
  graded: readonly Case[],
): Promise<Typo | undefined> {
  const required = graded.filter(({bonus}) => !bonus);
  const tries = commonestMessages(required, suite.cases).flatMap(({text, shownBy}) =>
    misspellings(text, source).map((mutant) => ({mutant, shownBy})),
  );
  for (const {mutant, shownBy} of tries.slice(0, mostTries)) {
    const cost = await withMutant(runner, source, mutant, async (program) => {
      // The word may have been a name in the code, or part of another message.
      const run = await program.run(requestFor([...shownBy][0] as Case, 'reference'));
      const shows = turnsOf(run.events).outputs.some((output) => output.includes(mutant.misspelt));
      return shows ? costOf(program, suite, required) : undefined;
    });
    const max = sum([pointsOf(suite), suite.wording?.points ?? 0]);
    if (cost) return {...mutant, cases: cost.failed.length, cost: cost.points, max};
  }
  return undefined;
}
