import {once} from '../../once.ts';
import type {CaseResult} from '../../result.ts';
import type {Case} from '../../suite/model.ts';
import type {AlignedTurn, Aligner} from '../align/align.ts';
import type {SuiteFacts} from '../align/facts.ts';
import type {Habits, PrintedTurn} from '../align/habits.ts';
import {type Line, linesOf} from '../align/lines.ts';
import type {ExpectedLine, Turn} from '../align/messages.ts';
import {mostAligned} from '../align/turns.ts';
import {holes} from '../match/pattern.ts';
import {ownLinePrompt} from '../match/prompts.ts';
import type {Evidence} from './evidence.ts';

export interface JudgedRun {
  readonly testCase: Case;
  readonly result: CaseResult;
  /** Only for a failure. */
  readonly evidence?: Evidence;
}

/** A failed run beside its case. */
export interface FailedRun extends JudgedRun {
  readonly evidence: Evidence;
  readonly suite: SuiteFacts;
  readonly habits: Habits;
  /** The program prints the same in every case, whatever it is given. */
  readonly ignoresInput: boolean;
  /** Every turn that the run came to, and each file that it wrote wrongly. */
  readonly printed: readonly PrintedTurn[];
  /** Those of them that differ from the case. */
  readonly aligned: readonly AlignedTurn[];
}

/** A flood is read only as far as it could stand for the expected lines. Its end is kept, for the answer or a prompt may be there. */
function readable(text: string, turn: Turn, didRead: boolean, right?: readonly Line[]): Line[] {
  const lines = linesOf(text.slice(0, 2 * mostAligned.characters), turn.given, didRead, right);
  const most = Math.min(3 * turn.lines.length, turn.lines.length + 100) + 150;
  return lines.length > most ? [...lines.slice(0, most - 50), ...lines.slice(-50)] : lines;
}

const rightTurns = new WeakMap<Turn, readonly Line[]>();

/** Most turns of a failed run are right, and those are read once for a whole class. */
function linesPrinted(text: string, turn: Turn, didRead: boolean): readonly Line[] {
  const right = once(rightTurns, turn, () => readable(turn.text, turn, turn.readsNext));
  return text === turn.text && didRead === turn.readsNext ? right : readable(text, turn, didRead, right);
}

/** A run that passed printed what was expected. */
export function printedTurns({testCase, evidence}: JudgedRun, suite: SuiteFacts): PrintedTurn[] {
  const written = new Map(evidence?.written);
  return suite.of(testCase).turns.flatMap((turn) => {
    if (!evidence) return {turn, lines: turn.lines, didRead: turn.readsNext};
    const text = turn.stream ? written.get(turn.stream) : evidence.outputs[turn.index];
    const didRead = !turn.stream && (turn.index < evidence.outputs.length - 1 || evidence.asksAtEnd);
    return text === undefined ? [] : {turn, lines: linesPrinted(text, turn, didRead), didRead};
  });
}

/** Leaves out of a turn what its case leaves open: a free prompt, or whatever follows the end of a partial case. */
function comparedPart({turn, lines, didRead}: PrintedTurn, {outputs, hasOpenEnd}: Evidence, isLast: boolean) {
  const {testCase} = turn;
  const [expected, printed] = [[...turn.lines], [...lines]];
  const [wanted, last] = [expected.at(-1), printed.at(-1)];
  if (isLast && hasOpenEnd && wanted)
    expected.push({...wanted, text: holes.lines, tokens: [], words: [], values: []} satisfies ExpectedLine);
  const isFree = testCase.prompts === 'free' && turn.readsNext;
  if (isFree && wanted?.isPrompt && didRead) expected.pop();
  const omitsPrompt = isLast && testCase.partial && !wanted?.isPrompt;
  const hasOwnLine = isFree && didRead && ownLinePrompt(outputs[turn.index] ?? '') !== '';
  if ((last?.isUnended && (isFree || omitsPrompt)) || hasOwnLine) printed.pop();
  return {turn, expected, lines: printed, didRead};
}

export function alignRun(
  printed: readonly PrintedTurn[],
  evidence: Evidence,
  aligner: Aligner,
  suite: SuiteFacts,
): AlignedTurn[] {
  const wrongTurns = new Set(evidence.wrongTurns);
  return aligner.align(
    printed.flatMap((each) => {
      const {turn} = each;
      const isLast = turn === suite.of(turn.testCase).turns.findLast(({stream}) => !stream);
      return turn.stream || wrongTurns.has(turn.index) ? comparedPart(each, evidence, isLast) : [];
    }),
  );
}
