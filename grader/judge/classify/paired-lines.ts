import type {Fact} from '../align/facts.ts';
import {type Line, wordsOfLines} from '../align/lines.ts';
import type {ExpectedLine} from '../align/messages.ts';
import type {Step} from '../align/step.ts';
import {endOf, isNumber, lacking, type Token, wordsIn} from '../align/tokens.ts';
import {groupBy} from '../align/variation.ts';
import {type Found, givenAway, isResult, shareOfWrongMessage} from './extra-lines.ts';
import type {FailedRun} from './failed-run.ts';
import {slipOf} from './slips.ts';
import type {Binding, ReadValues} from './values.ts';
import {meaningOf} from './words.ts';

/** A step that has lines on both sides, with its values read. */
export interface Reading extends ReadValues {
  readonly step: Step;
  readonly run: FailedRun;
}

const mostValuesTold = 50;

/** The facts that a wrong value spoils: its own, or those of its whole line if the value is no fact by itself. */
export function factsOf({line, value}: Binding, {suite}: FailedRun): readonly Fact[] {
  const own = suite.at(line).filter((fact) => fact.value === value);
  return own.length > 0 ? own : suite.at(line);
}

const lineWith = (token: Token, {printed}: Step): Line =>
  printed.find(({text}) => text.startsWith(token.text, token.start)) ?? (printed[0] as Line);

/**
 * A second answer that hedges the right one: an extra value right beside it with no label, as in `12 or 7`, or one of
 * many extra values.
 */
function rivalOf({line, value, got: [own]}: Binding, {step, run, ...read}: Reading): Token | undefined {
  if (!own || value.kind === 'text') return undefined;
  const surplus =
    value.kind === 'number'
      ? read.surplus
      : run.suite.variationOf(line).isChoice || line.values.length > 1
        ? []
        : read.spareEchoes;
  if (surplus.length > 3 + 2 * line.values.length) return surplus[0];
  const shown = lineWith(own, step);
  const lengthIn = ({values}: ExpectedLine) => values.filter(({slot}) => slot === value.slot).length;
  const isList = line.message.lines.slice(0, 200).some((other) => lengthIn(other) !== lengthIn(line));
  const isRow =
    line.words.length === 0 &&
    line.values.length > 1 &&
    line.message.lines.length > line.message.turns.size &&
    line.message.turns.size > 1;
  // Where the answer is always one of the inputs, another input is as much a candidate as any number.
  const isPicked = line.message.lines
    .slice(0, 200)
    .every(({values, turn}) => values.every(({plain}) => turn.given.has(plain)));
  return surplus.find((other) => {
    const between = shown.text.slice(Math.min(endOf(own), endOf(other)), Math.max(own.start, other.start));
    // As in "12 or 7", with no unit after it.
    const isAfterConjunction = /^,? \p{L}{1,4} $/u.test(between) && !/[\p{L}\d]/u.test(shown.text.slice(endOf(other)));
    if (lineWith(other, step) !== shown) return false;
    if (isAfterConjunction) return isResult(other, shown, line.turn, run);
    // A list runs on with whatever separator it has had so far.
    const runsOn = !/[\p{L}\d]/u.test(between) && (isList || shown.text.split(between).length > 3);
    if (runsOn && between.trim() !== '' && line.values.at(-1) === value && other.start > own.start) return true;
    return /^[\s,;]*$/.test(between) && (isList || (!isRow && (isPicked || !line.turn.given.has(other.plain))));
  });
}

/** The gravest thing that is wrong with the values of one expected line. */
function ofValues(line: ExpectedLine, own: readonly Binding[], reading: Reading): Found | undefined {
  const {step, run, surplus} = reading;
  const at = (code: Found['code'], some: readonly Binding[]): Found => {
    const {value, got} = some[0] as Binding;
    const seen = String(some.slice(0, mostValuesTold).flatMap((each) => each.got.map(({text}) => text)));
    const facts = [...new Set(some.flatMap((binding) => factsOf(binding, run)))];
    return {
      code,
      subject: line.message.key,
      expected: [line],
      printed: step.printed,
      wanted: value.tokens,
      got,
      seen,
      facts,
    };
  };
  const wrong = own.filter(
    ({value, state}) => state === 'wrong' || (state === 'absent' && run.suite.isNeeded(line, value)),
  );
  if (wrong.length > 0) return at('wrong-value', wrong);
  const isAllValues = line.values.length > 2 && run.suite.isChoice(line);
  const isAnswer = ({value}: Binding) => isAllValues || run.suite.isNeeded(line, value);
  const answers = surplus.length + reading.spareEchoes.length > 0 ? own.filter(isAnswer).slice(-mostValuesTold) : [];
  for (const binding of answers) {
    const rival = rivalOf(binding, reading);
    if (!rival) continue;
    // In a list, each value too many spoils one of the right ones.
    const others = answers.filter((each) => each !== binding && each.value.slot === binding.value.slot);
    return at('rival', [{...binding, got: [rival]}, ...others.slice(0, Math.max(0, surplus.length - 1))]);
  }
  const rounded = own.filter(({state}) => state === 'rounded');
  return rounded.length > 0 ? {...at('rounding', rounded), subject: '', facts: []} : undefined;
}

/** The printed words that are no part of a value, and no echo. */
function fixedWords({step: {expected, printed}, bindings}: Reading): string[] {
  const [used, due] = [new Set(bindings.flatMap(({got}) => got)), new Set(wordsOfLines(expected))];
  return printed.flatMap(({tokens, echoes}) =>
    wordsIn(tokens.filter((token) => !used.has(token) && (!echoes.has(token) || due.has(token.plain)))),
  );
}

/** What is wrong with one expected line: its values, its meaning, or nothing. */
function ofLine(
  line: ExpectedLine,
  own: readonly Binding[],
  allWords: readonly string[],
  reading: Reading,
): Found | undefined {
  const {step, run} = reading;
  const {suite, habits, evidence} = run;
  const inValues = ofValues(line, own, reading);
  const isFaulty = inValues?.code === 'wrong-value';
  const ofNeighbours = step.expected.slice(0, 20).flatMap((other) => (other === line ? [] : other.words));
  const words = lacking(allWords, lacking(ofNeighbours, line.words));
  const isGiven = ({kind, plain}: Token) => kind === 'symbol' || line.turn.given.has(plain);
  const telling = own.filter(({value}) => suite.isAnswer(line, value) || !value.tokens.every(isGiven));
  // A line counts as answered if its numbers are there, even where it leaves out the name that says whose they are.
  const numbers = telling.filter(({value}) => value.kind === 'number' && !line.turn.given.has(value.plain));
  const isShown = (some: readonly Binding[]) => some.length > 0 && some.every(({state}) => state !== 'absent');
  const hasAnswer = isShown(telling) || isShown(numbers);
  const affinity = (printed: Line) => habits.affinity(printed, line.message);
  const shown = step.printed.reduce((one, other) => (affinity(other) > affinity(one) ? other : one));
  const meaning = meaningOf(line, words, shown, hasAnswer, run);
  const facts = suite.wholeOf(line).flatMap((each) => suite.at(each));
  const place = {subject: line.message.key, expected: [line], printed: step.printed, facts, seen: String(words)};
  const lost = lacking(line.words, words);
  if (meaning.kind === 'both') return {...place, code: 'rival', share: shareOfWrongMessage};
  if (meaning.kind === 'other') {
    const holdsAnswers = suite.variationOf(line).answers.size > 0;
    if (facts.length === 0 && !holdsAnswers) return {...place, code: 'extra-message', subject: meaning.message.key};
    // If the program shows its usual board or balance here, the message is missing. Nothing wrong was said in its
    // place.
    if (suite.variationOf(meaning).isState && !holdsAnswers) return {...place, code: 'missing'};
    const links = [`between ${[line.message.key, meaning.message.key].sort()}`];
    // A right value under the label of another line of this turn is a copying mistake, and the value keeps its points.
    const isMislabelled = meaning.message.turns.has(line.turn) && hasAnswer && !isFaulty;
    return {...place, code: 'wrong-message', links, ...(isMislabelled ? {facts: []} : {share: shareOfWrongMessage})};
  }
  if (isFaulty && !hasAnswer && 2 * lost.length > line.words.length) return {...place, code: 'missing'};
  const isDrawn = lacking(words, line.words).some((word) => evidence.drawn.includes(`"${word}"`));
  if (isDrawn && lost.length === 1) return {...place, code: 'wrong-value'};
  if (meaning.kind === 'same') return inValues;
  if (inValues && isFaulty) return {...inValues, facts};
  return {...place, code: 'other-words', subject: `${line.message.key} as ${words.length > 0 ? words : shown.shape}`};
}

/** A value that no expected one accounts for, in a line that is otherwise right. */
function ofSurplus({step, surplus, run}: Reading): Found | undefined {
  const {turn} = step.expected[0] as ExpectedLine;
  for (const line of step.printed.slice(0, 20)) {
    const spare = line.tokens.filter((token) => !isNumber(token) || surplus.includes(token));
    const secret = givenAway(spare, line, turn, run);
    if (secret) return secret;
    const result = spare.find((token) => isResult(token, line, turn, run));
    if (result) return {code: 'extra-value', subject: line.shape, ...step, got: [result], facts: []};
  }
  return undefined;
}

/** The faults of a step, and then its slip. */
export function readPaired(reading: Reading): Found[] {
  const {step, bindings, run} = reading;
  const words = fixedWords(reading);
  const byLine = groupBy(bindings, ({line}) => line);
  const found = step.expected.flatMap((line) => ofLine(line, byLine.get(line) ?? [], words, reading) ?? []);
  const surplus = found.length === 0 && ofSurplus(reading);
  if (surplus) return [surplus];
  // A line with a fault is searched for a slip too only if that fault is one wrong number. Otherwise we cannot tell its
  // fixed words from its values.
  const isClear = ({code, wanted}: Found) =>
    (code === 'wrong-value' || code === 'rounding') && wanted?.length === 1 && wanted.every(isNumber);
  const canTell = found.length === 0 || (words.length > 0 && found.every(isClear));
  const slip = canTell && slipOf(step, words, bindings);
  return slip ? [...found, {...slip, ...step, facts: step.expected.flatMap((line) => run.suite.at(line))}] : found;
}
