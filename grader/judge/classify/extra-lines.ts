import {once} from '../../once.ts';
import {type AlignedTurn, numbersOf} from '../align/align.ts';
import {type Line, tokensOfLines} from '../align/lines.ts';
import type {ExpectedLine, Message, Turn} from '../align/messages.ts';
import type {Step} from '../align/step.ts';
import {isNumber, type Token, tokensOf} from '../align/tokens.ts';
import type {FailedRun} from './failed-run.ts';
import type {Place} from './fault.ts';
import type {ValueReader} from './values.ts';
import {messageSaid, rivalNamed} from './words.ts';

export type Found = Omit<Place, 'run' | 'turn'>;

/** What giving a value away, or printing a message that does not belong, takes of a case. */
const shareOfGivingAway = 0.2;
const shareOfExtraMessage = 0.15;

/** To say the wrong thing is worse than to say nothing, so it takes this much of the rest of its case too. */
export const shareOfWrongMessage = 0.3;
const mostStepsSearched = 400;

const firstShowings = new WeakMap<readonly Turn[], ReadonlyMap<string, number>>();

/** The turn in which a case first shows each token. */
function firstShowing({testCase, suite}: FailedRun, {plain}: Token): number | undefined {
  const {turns} = suite.of(testCase);
  const showingsIn = ({index, lines}: Turn) => tokensOfLines(lines).map((token) => [token.plain, index] as const);
  return once(firstShowings, turns, () => new Map(turns.toReversed().flatMap(showingsIn))).get(plain);
}

const isKnown = (token: Token, turn: Turn, run: FailedRun): boolean =>
  turn.given.has(token.plain) || (firstShowing(run, token) ?? Number.POSITIVE_INFINITY) <= turn.index;

/** Whether a printed number tells something new: it is no input, no value shown so far, and not always the same. */
export function isResult(token: Token, line: Line, turn: Turn, run: FailedRun): boolean {
  return isNumber(token) && !isKnown(token, turn, run) && !run.habits.isSteady(line, token);
}

/** A value that the program drew, and that the case shows, or has typed, only later. */
export function givenAway(tokens: readonly Token[], line: Line, turn: Turn, run: FailedRun): Found | undefined {
  if (!turn.readsNext || run.evidence.drawn.length === 0) return undefined;
  const drawn = new Set(run.evidence.drawn.flatMap((result) => tokensOf(result).map(({plain}) => plain)));
  const last = run.suite.of(run.testCase).turns.at(-1) ?? turn;
  const secret = tokens.find((token) => {
    if (token.kind === 'symbol' || token.text.length < 2 || isKnown(token, turn, run)) return false;
    return (
      drawn.has(token.plain) &&
      (firstShowing(run, token) !== undefined || last.given.has(token.plain)) &&
      !line.isUnended
    );
  });
  return (
    secret && {
      code: 'gives-away',
      subject: '',
      expected: [],
      printed: [line],
      got: [secret],
      facts: [],
      share: shareOfGivingAway,
    }
  );
}

/** The picture or board of which a line with no words is one row, in some case. */
function stateDrawn({text, tokens}: Line, {suite}: FailedRun): Message | undefined {
  if (tokens.some(isNumber)) return undefined;
  const hasRow = ({lines}: Message) => lines.slice(0, mostStepsSearched).some((each) => each.text === text);
  return suite.messages.find((message) => suite.variationOf({message}).answers.size > 0 && hasRow(message));
}

/** What a row of a table is about: its values, apart from the last. */
const keyOfRow = ({tokens, echoes}: Line): string =>
  String(tokens.flatMap((token) => (isNumber(token) || echoes.has(token) ? token.plain : [])).slice(0, -1));

/**
 * Whether an extra row contradicts no row of its table. It counts none of something, in a list that leaves such rows
 * out, or it is one of a few that are about something else.
 */
function isSpareRow(line: Line, {lines, turns}: Message, {turn, steps}: AlignedTurn): boolean {
  if (lines.length <= turns.size) return false;
  const hasZero = ({tokens}: Line) => tokens.some(({plain}) => plain === '0');
  if (hasZero(line) && !lines.slice(0, mostStepsSearched).some(hasZero)) return true;
  const spare = steps.filter(({expected, printed}) => expected.length === 0 && printed[0]?.shape === line.shape);
  const key = keyOfRow(line);
  return key !== '' && 4 * spare.length <= turn.lines.length && turn.lines.every((row) => keyOfRow(row) !== key);
}

/** Which of the suite's messages an extra line could be. */
interface LineReading {
  readonly line: Line;
  /** The message that its words or its picture show it to be. */
  readonly said?: Message;
  /** That one, and any other whose values it shows. */
  readonly messages: ReadonlySet<Message>;
  /** It shows a state, such as a board or a balance, which a program may show once more without contradicting itself. */
  readonly isState: boolean;
}

/** An expected line of a turn, with the printed line that stands for it. */
interface LinePair {
  readonly wanted: ExpectedLine;
  readonly other: Line;
}

function readingOf(line: Line, run: FailedRun, reader: ValueReader): LineReading {
  const isState = (message: Message) => run.suite.variationOf({message}).isState;
  const standsFor = line.tokens.some(isNumber) ? [...reader.standsFor(line)] : [];
  const said =
    (line.words.length > 0 ? messageSaid(line.words, line, run)?.message : stateDrawn(line, run)) ??
    standsFor.find(isState);
  return {line, said, messages: new Set(said ? [said, ...standsFor] : standsFor), isState: !!said && isState(said)};
}

/** Whether a line only says again the numbers that the turn has given already, and so is no second answer. */
function isRepeated(line: Line, steps: readonly Step[]): boolean {
  if (!line.tokens.some(isNumber) || line.echoes.size > 0 || line.words.length === 0) return false;
  const isSame = (other: Line) => other.shape === line.shape && numbersOf(other) === numbersOf(line);
  return steps.some(({expected, printed}) => expected.length > 0 && printed.some(isSame));
}

/** The expected line that an extra one gives again with other values, such as a second `Total: 7` after `Total: 5`. */
function twinOf(
  {line, said, messages, isState}: LineReading,
  pairs: readonly LinePair[],
  {turn}: AlignedTurn,
  {suite}: FailedRun,
): ExpectedLine | undefined {
  const isEcho = line.words.length === 0 && line.text.trim() === turn.given.inputs.at(-1)?.trim();
  if (isEcho) return undefined;
  const isTwin = ({wanted, other}: LinePair) =>
    wanted.values.length > 0 &&
    suite.at(wanted).length > 0 &&
    other.text !== line.text &&
    (isState ? said === wanted.message : messages.has(wanted.message) || other.shape === line.shape);
  // Of the rows of a table, the one that starts in the same way is meant, or else the nearest.
  const distance = ({other}: LinePair) =>
    Math.abs(other.row - line.row + 0.1) - Number(other.tokens[0]?.plain === line.tokens[0]?.plain);
  return pairs.filter(isTwin).sort((one, other) => distance(one) - distance(other))[0]?.wanted;
}

/** Whether an extra line is a message that other input would bring in place of `wanted`, as `Odd` is for `Even`. */
function isRivalOf(wanted: ExpectedLine, {line, said, messages}: LineReading, {turn}: AlignedTurn, run: FailedRun) {
  const {rivals} = run.suite.variationOf(wanted);
  // A line that comes with each of several verdicts is no verdict itself.
  const isFrame = ({turns}: Message) =>
    rivals.filter((other) => other.turns.size < turns.size && [...other.turns].every((each) => turns.has(each)))
      .length > 1;
  const named = !said && line.words.length < 8 ? rivalNamed(wanted, line.words, run) : undefined;
  return rivals.some(
    (rival) => (rival === named || (messages.has(rival) && !rival.turns.has(turn))) && !isFrame(rival),
  );
}

/** A line that is one of the suite's messages, in the suite's words or the program's, where that is not due. */
function asMessage(line: Line, aligned: AlignedTurn, run: FailedRun, reader: ValueReader): Found | undefined {
  const [{turn}, {suite}] = [aligned, run];
  const reading = readingOf(line, run, reader);
  const {said, isState} = reading;
  const steps = aligned.steps.slice(-mostStepsSearched);
  const pairs = isRepeated(line, steps)
    ? []
    : steps.flatMap(({expected, printed: [other]}) => (other ? expected.map((wanted) => ({wanted, other})) : []));
  const twin = twinOf(reading, pairs, aligned, run);
  const all = twin
    ? [twin]
    : pairs.flatMap(({wanted}) => (!isState && isRivalOf(wanted, reading, aligned, run) ? wanted : []));
  const opposed = all.at(-1);
  if (twin && isSpareRow(line, twin.message, aligned)) {
    const subject = twin.message.key;
    return {code: 'extra-message', subject, expected: [], printed: [line], facts: [], share: shareOfExtraMessage};
  }
  if (opposed) {
    const facts = all.flatMap((each) => suite.at(each));
    return {
      code: 'rival',
      subject: opposed.message.key,
      expected: [opposed],
      printed: [line],
      facts,
      seen: line.text,
      share: said && said !== opposed.message ? shareOfWrongMessage : 0,
    };
  }
  const [first] = said?.lines ?? [];
  if (!first || !(suite.isChoice(first) || suite.variationOf(first).answers.size > 0)) return undefined;
  const isShownAgain = isState && line.tokens.filter(isNumber).every((token) => isKnown(token, turn, run));
  const share = isShownAgain || first.message.turns.has(turn) ? 0 : shareOfExtraMessage;
  // A turn with no fact in its lines shows only that the program says nothing there, and an extra message spoils that.
  const isSilent = share > 0 && turn.lines.every((each) => suite.at(each).length === 0);
  const facts = isSilent ? suite.of(run.testCase).facts.filter((fact) => fact.turn === turn) : [];
  return {code: 'extra-message', subject: first.message.key, expected: [], printed: [line], facts, share};
}

/** What a printed line that stands for no expected one amounts to. */
export function readExtra(line: Line, aligned: AlignedTurn, run: FailedRun, reader: ValueReader): Found {
  const {turn} = aligned;
  const place = {subject: line.shape, expected: [], printed: [line], facts: []};
  const grave = givenAway(line.tokens, line, turn, run) ?? asMessage(line, aligned, run, reader);
  if (grave) return grave;
  const result = line.tokens.find((token) => isResult(token, line, turn, run));
  if (result) return {...place, code: 'extra-value', got: [result]};
  // Added lines are grouped by their label. Those with no words of their own, such as drawings and echoes, differ from
  // case to case and count as one slip.
  return {
    ...place,
    code: 'added',
    subject: line.words.some((word) => word.length > 1 && !turn.given.has(word))
      ? (/^[^:]*:/.exec(line.shape)?.[0] ?? line.shape)
      : '',
  };
}
