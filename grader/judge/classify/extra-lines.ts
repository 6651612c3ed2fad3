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

/** A line that is one of the suite's messages, in the suite's words or the program's, where that is not due. */
function asMessage(line: Line, aligned: AlignedTurn, run: FailedRun, reader: ValueReader): Found | undefined {
  const [{turn, steps}, {suite}] = [aligned, run];
  const numbers = line.tokens.filter(isNumber);
  const standsFor = numbers.length > 0 ? [...reader.standsFor(line)] : [];
  const said =
    (line.words.length > 0 ? messageSaid(line.words, line, run)?.message : stateDrawn(line, run)) ??
    standsFor.find((message) => suite.variationOf({message}).isState);
  const messages = new Set<Message>([...(said ? [said] : []), ...standsFor]);
  const hasAnswers = (wanted?: ExpectedLine) => wanted !== undefined && suite.variationOf(wanted).answers.size > 0;
  const isEcho = line.words.length === 0 && line.text.trim() === turn.given.inputs.at(-1)?.trim();
  // A state that is shown once more rivals no message.
  const isState = said !== undefined && suite.variationOf({message: said}).isState;
  const isTwin = (wanted: ExpectedLine, other: Line) =>
    wanted.values.length > 0 &&
    suite.at(wanted).length > 0 &&
    !isEcho &&
    other.text !== line.text &&
    (said && isState ? said === wanted.message : messages.has(wanted.message) || other.shape === line.shape);
  const isRival = (wanted: ExpectedLine) => {
    const {rivals} = suite.variationOf(wanted);
    // What comes with each of several verdicts is no verdict itself.
    const isFrame = ({turns}: Message) =>
      rivals.filter((other) => other.turns.size < turns.size && [...other.turns].every((each) => turns.has(each)))
        .length > 1;
    const named = !said && line.words.length < 8 ? rivalNamed(wanted, line.words, run) : undefined;
    return rivals.some(
      (rival) => (rival === named || (messages.has(rival) && !rival.turns.has(turn))) && !isFrame(rival),
    );
  };
  const paired = steps
    .slice(-mostStepsSearched)
    .flatMap(({expected, printed: [other]}) => (other ? expected.map((wanted) => ({wanted, other})) : []));
  // Of the rows of a table, the one that starts in the same way is meant, or else the nearest.
  const away = ({other}: (typeof paired)[number]) =>
    Math.abs(other.row - line.row + 0.1) - Number(other.tokens[0]?.plain === line.tokens[0]?.plain);
  // To say the same numbers once more is to give no second answer.
  const isSaid = ({expected, printed}: Step) =>
    expected.length > 0 && printed.some((other) => other.shape === line.shape && numbersOf(other) === numbersOf(line));
  const isRepeat =
    numbers.length > 0 &&
    line.echoes.size === 0 &&
    line.words.length > 0 &&
    steps.slice(-mostStepsSearched).some(isSaid);
  const [twin] = (isRepeat ? [] : paired)
    .filter(({wanted, other}) => isTwin(wanted, other))
    .sort((one, other) => away(one) - away(other));
  const all = (twin ? [twin] : paired.filter(({wanted}) => !isState && !isRepeat && isRival(wanted))).map(
    ({wanted}) => wanted,
  );
  const opposed = all.at(-1);
  if (twin && isSpareRow(line, twin.wanted.message, aligned)) {
    const subject = twin.wanted.message.key;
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
  if (!first || !(suite.isChoice(first) || hasAnswers(first))) return undefined;
  const isShownAgain = isState && numbers.every((token) => isKnown(token, turn, run));
  const share = isShownAgain || first.message.turns.has(turn) ? 0 : shareOfExtraMessage;
  // Where a turn should print nothing, its silence is the fact.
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
  // Drawings and echoes differ from case to case, and are one habit all the same.
  return {
    ...place,
    code: 'added',
    subject: line.words.some((word) => word.length > 1 && !turn.given.has(word))
      ? (/^[^:]*:/.exec(line.shape)?.[0] ?? line.shape)
      : '',
  };
}
