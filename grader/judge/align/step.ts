import type {PrintedTurn} from './habits.ts';
import {type Line, tokensOfLines, wordsOfLines} from './lines.ts';
import type {ExpectedLine} from './messages.ts';
import {likeness} from './tokens.ts';

/** Expected lines, and the printed lines that stand for them. One side is empty where lines are missing or extra. */
export interface Step {
  readonly expected: ExpectedLine[];
  readonly printed: Line[];
  /** The printed lines were found somewhere else, in this turn. */
  movedTo?: PrintedTurn;
}

const mostLinesRewrapped = 40;

function differs({expected, printed}: Step): boolean {
  const wanted = tokensOfLines(expected);
  const got = tokensOfLines(printed);
  return wanted.length !== got.length || wanted.some(({plain}, index) => plain !== got[index]?.plain);
}

/** Joins a stretch of steps that has the same text on both sides, with its lines broken in other places. */
export function rewrapped(steps: Step[]): Step[] {
  if (steps.length > mostLinesRewrapped) return steps;
  const [from, to] = [steps.findIndex(differs), steps.findLastIndex(differs) + 1];
  if (to - from < 2) return steps;
  const some = steps.slice(from, to);
  const whole = {expected: some.flatMap(({expected}) => expected), printed: some.flatMap(({printed}) => printed)};
  const isProse = whole.expected.every(({words, isPrompt}) => words.length > 1 && !isPrompt);
  if (!isProse) return steps;
  const lengthOf = (lines: readonly Line[]) => tokensOfLines(lines).length;
  const gapIn = ({expected, printed}: Step) => Math.abs(lengthOf(expected) - lengthOf(printed));
  // Typos keep the texts from being equal. If several lines differ in length by more than the whole does, text has
  // still moved from one line to another.
  const hasMoved = some.filter((step) => gapIn(step) > gapIn(whole) + 1).length > 1;
  const isAlike = hasMoved && likeness(wordsOfLines(whole.expected), wordsOfLines(whole.printed)) >= 0.9;
  return isAlike || !differs(whole) ? steps.toSpliced(from, some.length, whole) : steps;
}
