import {pointsOf} from '../../author/wording.ts';
import type {Grader} from '../../grading/grader.ts';
import {turnsOf} from '../../judge/match/turns.ts';
import {requestFor} from '../../run/request.ts';
import {sum} from '../../score/totals.ts';
import type {Mutant} from '../../source/mutants/mutants.ts';
import {expectedDialog} from '../../suite/checks.ts';
import type {Case} from '../../suite/model.ts';
import type {ReferenceSource} from '../reference-source.ts';
import {costOf} from './cost.ts';
import {withMutant} from './mutant-runs.ts';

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
/** Each word is looked for in the whole source, which would be slow for a case with a great deal of output. */
const mostWords = 200;

export function isDear({cost, max}: Typo): boolean {
  return cost > max / 8;
}

/** The lines that a case holds a program to. */
function expectedLines(testCase: Case): string[] {
  const {outputs, inputs} = turnsOf(expectedDialog(testCase) ?? []);
  return outputs.flatMap((output, turn) => {
    const lines = output.split('\n');
    return testCase.prompts === 'free' && turn < inputs.length ? lines.slice(0, -1) : lines;
  });
}

/** The words of the expected output, each with those of a line that holds it. Those that most cases show come first. */
function commonestWords(cases: readonly Case[]) {
  const found = new Map<string, {word: string; line: readonly string[]; shownBy: Set<Case>}>();
  for (const testCase of cases) {
    for (const text of expectedLines(testCase)) {
      const line = text.match(/\p{L}{3,}/gu) ?? [];
      for (const word of line) {
        const known = found.get(word) ?? {word, line, shownBy: new Set()};
        found.set(word, known);
        known.shownBy.add(testCase);
      }
    }
  }
  return [...found.values()].sort(
    (left, right) => right.shownBy.size - left.shownBy.size || right.word.length - left.word.length,
  );
}

/** Ways to double a letter of the word, on the source lines that have most of `words` first. */
function misspellings(word: string, words: readonly string[], {sources}: ReferenceSource) {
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
  const words = commonestWords(required).slice(0, mostWords);
  const tries = words.flatMap(({word, line, shownBy}) =>
    misspellings(word, line, source).map((mutant) => ({mutant, shownBy})),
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
