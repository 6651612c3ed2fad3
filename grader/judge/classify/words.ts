import {once} from '../../once.ts';
import type {Habits} from '../align/habits.ts';
import type {Line} from '../align/lines.ts';
import type {ExpectedLine, Message} from '../align/messages.ts';
import {isNumber, lacking, lettersIn, likeness} from '../align/tokens.ts';
import {foldCase} from '../match/canonical.ts';
import type {FailedRun} from './failed-run.ts';

/*
 * These two lists can only turn an evident slip into a question for a person. They forgive nothing, so a suite in
 * another language loses a safeguard and no more.
 */
const negators = new Set(
  'not no never cannot none nothing nicht kein keine não nao ne pas non niet inte ei nie не'.split(' '),
);
const verdicts = new Set(
  `yes true false right wrong correct correctly incorrect incorrectly good bad win wins won lose loses lost winner loser
   pass passed passes fail failed fails success successful successfully accepted granted approved allowed refused rejected
   denied declined valid invalid even odd high higher low lower big small long short positive negative hit miss missed
   open closed before after above below more less greater hot cold`.split(/\s+/),
);

const isNegator = (word: string): boolean => negators.has(word.toLowerCase()) || word.endsWith("n't");

/** Whether the change could turn the meaning round. Beside a right answer, a verdict that is only left out cannot. */
function raisesDoubt(lost: readonly string[], added: readonly string[], hasAnswer: boolean): boolean {
  if ([...lost, ...added].filter(isNegator).length % 2 === 1) return true;
  const hasPrefix = (words: readonly string[], others: readonly string[]) =>
    words.some((word) => others.some((other) => other.length > 3 && word.endsWith(other)));
  if (hasPrefix(lost, added) || hasPrefix(added, lost)) return true;
  const [losesOne, addsOne] = [lost, added].map((words) => words.some((word) => verdicts.has(word)));
  return hasAnswer ? Boolean(losesOne && addsOne) : Boolean(losesOne || (addsOne && lettersIn(lost) > 3));
}

function differsInEnding(one: string, other: string): boolean {
  const stem = Math.max(3, Math.min(one.length, other.length) - 1);
  return Math.abs(one.length - other.length) <= 3 && one.length >= stem && other.startsWith(one.slice(0, stem));
}

const mostMessagesSearched = 300;

interface Said {
  readonly message: Message;
  readonly likeness: number;
}

function nearestMessage(words: readonly string[], messages: readonly Message[]): Said | undefined {
  let best: Said | undefined;
  for (const message of messages.slice(0, mostMessagesSearched)) {
    const score = likeness(message.words, words);
    if (score >= 0.8 && score > (best?.likeness ?? 0)) best = {message, likeness: score};
  }
  return best;
}

/** A program prints the same wrong words many times, so they are looked up once for all of its runs. */
const nearestMessages = new WeakMap<Habits, Map<string, Said | undefined>>();

/** The suite's message that some words plainly are, if there is one. */
export function messageSaid(words: readonly string[], line: Line, {suite, habits}: FailedRun): Said | undefined {
  const exact = suite.messageOf(line);
  if (exact) return {message: exact, likeness: 1.1};
  const known = once(nearestMessages, habits, () => new Map());
  return once(known, String(words), () => nearestMessage(words, suite.messages));
}

/** The rival whose own words are all here: those that set it apart from the expected message. */
export function rivalNamed(wanted: ExpectedLine, words: readonly string[], {suite}: FailedRun): Message | undefined {
  return suite.variationOf(wanted).rivals.find((rival) => {
    const own = lacking(rival.words, wanted.words);
    const isTelling = lettersIn(own) > 2 || own.some((word) => /^\p{Lu}$/u.test(word) && words[0] !== word);
    return isTelling && !rival.turns.has(wanted.turn) && own.every((word) => words.includes(word));
  });
}

/** The words of a message that its nearest rival does not have. */
function ownWords(wanted: ExpectedLine, {suite}: FailedRun): readonly string[] {
  const scored = suite.variationOf(wanted).rivals.map(({words}) => ({words, score: likeness(words, wanted.words)}));
  const [nearest] = scored.sort((one, other) => other.score - one.score);
  const own = lacking(wanted.words, nearest?.words ?? []);
  return own.length > 0 ? own : wanted.words;
}

/** The rival that the program's line goes with at least as well as it does with the expected message. */
function rivalServed(wanted: ExpectedLine, line: Line, {suite, habits}: FailedRun, least: number): Message | undefined {
  const order = (message: Message) => suite.messages.indexOf(message);
  return suite.variationOf(wanted).rivals.find((rival) => {
    const lead = habits.affinity(line, rival) - least;
    const isApart = ![...rival.turns].some((turn) => wanted.message.turns.has(turn));
    return isApart && (lead > 0 || (lead === 0 && least > 0 && order(rival) < order(wanted.message)));
  });
}

export type Meaning =
  | {readonly kind: 'same' | 'doubtful'}
  /** `both`: it says what it should, and a rival too. */
  | {readonly kind: 'other' | 'both'; readonly message: Message};

/** What the words that stand for an expected line mean. `hasAnswer`: the line's answers are shown, and right. */
export function meaningOf(
  wanted: ExpectedLine,
  printed: readonly string[],
  line: Line,
  hasAnswer: boolean,
  run: FailedRun,
): Meaning {
  const {suite, habits} = run;
  const isChoice = suite.isChoice(wanted);
  if (wanted.isPrompt) return {kind: 'same'};
  // Where the number is right, a singular for a plural, as in `2 box`, does not change the meaning.
  const inDueForm = (word: string) =>
    (hasAnswer && !wanted.words.includes(word) && wanted.words.find((due) => differsInEnding(due, word))) || word;
  const words = printed.map(inDueForm);
  if (String(words) !== String(printed) && String(words) === String(wanted.words)) return {kind: 'same'};
  const said = messageSaid(words, line, run);
  const tells = (each?: ExpectedLine) => each && (suite.isChoice(each) || suite.variationOf(each).answers.size > 0);
  if (!tells(wanted) && !tells(said?.message.lines[0])) return {kind: 'same'};
  const isOther = said && said.message !== wanted.message && said.likeness > likeness(wanted.words, words) + 0.05;
  // A line with values is not taken for another message just because it borrows the words of a prompt or a heading.
  const isTaken = tells(said?.message.lines[0]) || (!hasAnswer && !line.tokens.some(isNumber));
  if (
    said &&
    isOther &&
    isTaken &&
    (said.message.words.length > 0 || wanted.words.length === 0 || wanted.values.length === 0)
  )
    return {kind: 'other', message: said.message};
  if (wanted.words.length > 0 && foldCase(String(words)) === foldCase(String(wanted.words))) return {kind: 'same'};
  const [lost, added] = [lacking(wanted.words, words), lacking(words, wanted.words)];
  if (!isChoice || (lost.length + added.length === 0 && wanted.words.length > 0)) return {kind: 'same'};
  const own = ownWords(wanted, run);
  const kept = 1 - lettersIn(lacking(own, words)) / lettersIn(own);
  const rival = rivalNamed(wanted, words, run);
  if (rival && (kept === 0 || !hasAnswer)) {
    const isPartOfIt = lacking(wanted.words, rival.words).length === 0;
    const isBoth = kept === 1 && likeness(words, [...wanted.words, ...rival.words]) >= 0.75;
    if (kept === 0 || isBoth) return {kind: kept === 0 || isPartOfIt ? 'other' : 'both', message: rival};
  }
  // The same sentence with a rival's word in place of its own, as "failed" for "correctly".
  const isTurnedBy = ({words: theirs}: Message) =>
    likeness(theirs, wanted.words) >= 0.5 &&
    added.some((word) => word.length > 3 && theirs.includes(word)) &&
    lost.some((word) => own.includes(word));
  const turned = likeness(words, wanted.words) >= 0.6 && suite.variationOf(wanted).rivals.find(isTurnedBy);
  if (turned) return kept < 0.5 ? {kind: 'other', message: turned} : {kind: 'doubtful'};
  const isDoubted = raisesDoubt(lost, added, hasAnswer);
  // A message that only leaves words out may lose more of them than one that also adds words, before it becomes a
  // question.
  if (kept >= (added.length === 0 ? 0.45 : 0.65) && !isDoubted) return {kind: 'same'};
  if (hasAnswer) {
    const isMerged = suite.hasTellingWords(wanted) && rivalServed(wanted, line, run, 0.2) !== undefined;
    return {kind: isMerged || isDoubted ? 'doubtful' : 'same'};
  }
  if (suite.variationOf(wanted).answers.size > 0) return {kind: 'doubtful'};
  const served = rivalServed(wanted, line, run, habits.affinity(line, wanted.message));
  if (!served) return {kind: 'doubtful'};
  // Where the same words always stand for two messages, only a person can say which of them they fit, if not both.
  const isForRival = likeness(served.words, words) > likeness(wanted.words, words) + 0.1;
  const isSure = run.ignoresInput || isForRival || !habits.isAlwaysFor(line, wanted.message);
  return isSure ? {kind: 'other', message: served} : {kind: 'doubtful'};
}
