import {refusalIn} from '../explain/refusal.ts';
import {ignoresLineBreaks} from '../match/canonical.ts';
import {holes} from '../match/pattern.ts';
import {compareText} from '../match/text.ts';
import {isEverydayWord} from '../wording/english.ts';
import type {Line} from '../wording/lines.ts';
import {ownWords} from '../wording/reading.ts';
import {close, mayMeanTheSame, nearestMessage} from '../wording/same-meaning.ts';
import type {Token} from '../wording/tokens.ts';
import type {Expected} from '../wording/vocabulary.ts';
import type {Step} from './align.ts';
import {type AlignedTurn, didRead, type FailedRun, shouldRead} from './failed-run.ts';
import {wordsBeside} from './learn-phrasebook.ts';
import {isData, type Pair, type Pairing} from './pair-lines.ts';

/** Each type of difference, and whether it is wording. */
export const isWording = {
  /** The expected words, with other spacing, letter case or punctuation. */
  format: true,
  reworded: true,
  layout: true,
  harmless: true,
  unprompted: true,
  value: false,
  /** Other text in the place of the expected. */
  replaced: false,
  missing: false,
  /** A case looks for a name or a number in lines that are otherwise free, and it is not there. */
  absent: false,
  extra: false,
  moved: false,
  refused: false,
  accepted: false,
  /** The right output, but input is read on one side only. */
  read: false,
  unaligned: false,
} as const;

export interface Difference {
  readonly type: keyof typeof isWording;
  readonly turn: number;
  readonly expected: readonly Expected[];
  readonly actual: readonly Line[];
  readonly pair?: Pair;
  /** The last line of the turn that was printed before it. */
  readonly after?: Line;
}

/** Whether a line has the expected values, in another order. */
export function isReordered({type, pair}: Difference): boolean {
  if (type !== 'value' || !pair) return false;
  const left = pair.actual.tokens.map(({text}) => text);
  const isFound = ({text}: Token) => left.includes(text) && left.splice(left.indexOf(text), 1);
  return (
    !pair.reading?.keepsValues &&
    pair.expected.values.length > 1 &&
    pair.expected.values.every(isFound) &&
    Boolean(pair.expected.message)
  );
}

const mostHarmlessLines = 6;

/** The key of the suite's message or data that a printed line is, if it is any. */
export function keyOfPrinted(line: Line, pairing: Pairing): string | undefined {
  const {vocabulary, phrasebook} = pairing;
  if (isData(line, pairing)) return vocabulary.isDecoration(line) ? undefined : vocabulary.dataKey(line);
  const words = ownWords(line, pairing);
  return phrasebook?.keyOf(words) ?? nearestMessage(words, vocabulary)?.words.join(' ');
}

/** Whether a line takes up what an answer speaks of, and gives it another number or leaves it open. */
function isSecondAnswer(line: Line, {message, words, values}: Expected, pairing: Pairing): boolean {
  if (!message || message.isPrompt) return false;
  const said = ownWords(line, pairing);
  if (!said.some((word) => words.includes(word) && !isEverydayWord(word))) return false;
  if (said.includes('or') && message.siblings.some(({isAnswer}) => isAnswer)) return true;
  const isRival = (token: Token) =>
    token.kind === 'number' && !pairing.isGiven(token) && !values.some(({text}) => text === token.text);
  return !message.hasFixedNumbers && !message.hasTexts && line.tokens.some(isRival);
}

/** An extra line must not hedge the answer, pass for one of the suite's messages, or give away earlier input. */
function isHarmless(line: Line, run: FailedRun, {turn, pairing}: AlignedTurn): boolean {
  const key = keyOfPrinted(line, pairing);
  const expected = run.expected[turn] ?? [];
  // A bare number, as left behind from debugging, cannot pass for an answer in a suite that labels all of its own.
  const isLabelled = ({message, values}: Expected) => message && (message.isPrompt || values.length > 0);
  if (key) return key === '#number' && !run.vocabulary.dataKeys.has(key) && expected.some(isLabelled);
  if (turn === run.wanted.inputs.length && expected.some((each) => isSecondAnswer(line, each, pairing))) return false;
  const shown = new Set(expected.flatMap(({tokens}) => tokens.map(({folded}) => folded)));
  const rivals = expected.flatMap(
    ({message}) => message?.siblings.flatMap((each) => (each.isAnswer ? each.theirs : [])) ?? [],
  );
  const words = ownWords(line, pairing);
  const justTyped = run.wanted.inputs[turn - 1]?.toLowerCase();
  return line.tokens.every(({kind, folded}) => {
    if (kind !== 'word' || shown.has(folded)) return true;
    return words.includes(folded)
      ? !rivals.includes(folded)
      : folded.length < 3 || justTyped?.includes(folded) !== false;
  });
}

function typeOfPair(steps: readonly Step[], index: number, pairing: Pairing): Difference['type'] | undefined {
  const {expected, reading, parts, actual} = steps[index] as Pair;
  if (!reading) return undefined;
  const {phrasebook, vocabulary} = pairing;
  if (
    phrasebook?.knows(expected, reading) &&
    mayMeanTheSame(expected, reading, wordsBeside(steps, index, pairing), vocabulary)
  ) {
    const isRebroken = (parts.length > 1 || actual.text.includes('\n')) && !ignoresLineBreaks(pairing.testCase.compare);
    return reading.form ? 'reworded' : isRebroken ? 'layout' : 'format';
  }
  const printed = keyOfPrinted(actual, pairing);
  const isSameMessage = printed ? printed === expected.key : (phrasebook?.likeness(expected, reading) ?? 0) >= close;
  return !expected.message || (isSameMessage && (!reading.keepsValues || reading.addsValues)) ? 'value' : 'replaced';
}

/** Whether two neighbouring lines that are both right have other line breaks between them. */
function hasOtherBreaks(steps: readonly Step[]): boolean {
  return steps.some((step, index) => {
    const before = index === 0 ? undefined : steps[index - 1];
    if (step.kind !== 'pair' || step.jumped || (before && (before.kind !== 'pair' || before.jumped))) return false;
    const end = (line?: Line) => (line ? line.row + line.text.split('\n').length : 0);
    const [wanted, got] = [step.expected.row - end(before?.expected), step.actual.row - end(before?.actual)];
    return wanted !== got && !step.expected.context.startsWith('#text');
  });
}

function lineDifferences(run: FailedRun, aligned: AlignedTurn, steps: readonly Step[]): Difference[] {
  const {turn, pairing} = aligned;
  const extras = steps.flatMap((step) => (step.kind === 'extra' ? [step.actual] : []));
  const isOutermost = turn === 0 || turn === run.wanted.inputs.length;
  const repeats = extras.length - new Set(extras.map(({text}) => text)).size;
  const isChatty = extras.length > mostHarmlessLines * (isOutermost ? 6 : 1) || repeats > 3;
  // An unknown line beside a missing message may be a wrong message in its place.
  const mayBeHarmless = !isChatty && !steps.some((step) => step.kind === 'missing' && step.expected.message);
  const found: (Pick<Difference, 'turn' | 'pair' | 'after'> & {
    type: Difference['type'];
    expected: Expected[];
    actual: Line[];
  })[] = [];
  let after: Line | undefined;
  let open: (typeof found)[number] | undefined;
  for (const [index, step] of steps.entries()) {
    if (step.kind === 'pair') {
      open = undefined;
      if (!step.jumped) after = step.actual;
      const sides = {turn, expected: [...step.parts], actual: [step.actual], pair: step};
      const type = typeOfPair(steps, index, pairing);
      if (type) found.push({type, ...sides});
      if (step.jumped) found.push({type: 'moved', ...sides});
      continue;
    }
    const isDecoration =
      step.kind === 'missing' && !step.expected.message && run.vocabulary.isDecoration(step.expected);
    const harmless = isDecoration || (step.kind === 'extra' && mayBeHarmless && isHarmless(step.actual, run, aligned));
    if (!open || (open.type === 'harmless') !== harmless) {
      open = {type: harmless ? 'harmless' : step.kind, turn, expected: [], actual: [], after};
      found.push(open);
    }
    if (!harmless && open.type !== step.kind) open.type = 'replaced';
    if (step.kind === 'missing') open.expected.push(step.expected);
    else open.actual.push(step.actual);
  }
  return found;
}

/** A program that reads in the right place, and never shows that prompt, has only worded it as nothing. */
function isUnprompted({type, expected}: Difference, {phrasebook}: Pairing): boolean {
  return (
    type === 'missing' &&
    expected.every((line) => line.isPrompt && line.values.length === 0 && !phrasebook?.hasPrinted(line))
  );
}

/** A wrong value says more about the cause than the row that it adds to a picture, so it leads. */
function withValueFirst(found: Difference[]): Difference[] {
  const [first, second] = found.filter(({type}) => !isWording[type]);
  const isRow = first?.type === 'extra' && first.actual.every(({tokens}) => tokens.every(({kind}) => kind !== 'word'));
  if (!isRow || second?.type !== 'value') return found;
  return found.map((each) => (each === first ? second : each === second ? first : each));
}

const isFragment = ({text}: Line): boolean => text.startsWith(holes.text) && text.trimEnd().endsWith(holes.text);

/** Among free lines, which one was meant for a fragment is anyone's guess. So none is blamed. */
function withAbsences(found: Difference[], run: FailedRun, turn: number): Difference[] {
  const expected = run.expected[turn] ?? [];
  const isFree = expected.every((line) => line.tokens.length === 0 || isFragment(line));
  if (!isFree || !expected.some(({text}) => text === holes.lines)) return found;
  if (shouldRead(run, turn) && !didRead(run, turn)) return [{type: 'read', turn, expected: [], actual: []}];
  return found.map((each) => {
    const [wanted] = each.expected;
    const isAbsent = wanted?.tokens.length && !isWording[each.type] && each.type !== 'moved';
    return isAbsent ? {type: 'absent', turn: each.turn, expected: [wanted], actual: []} : each;
  });
}

/** Every difference in one turn, in order. There is at least one. */
export function differencesIn(run: FailedRun, aligned: AlignedTurn): Difference[] {
  const {turn, steps} = aligned;
  const {testCase, wanted, got, evidence} = run;
  const expected = run.expected[turn] ?? [];
  const whole = (type: Difference['type']): Difference => ({type, turn, expected, actual: []});
  if (!steps) return [whole('unaligned')];
  const found = withAbsences(lineDifferences(run, aligned, steps), run, turn);
  const [first, ...others] = found.filter(({type}) => !isWording[type]);
  const readsAlike = shouldRead(run, turn) === didRead(run, turn);
  const [wantedText, gotText] = [wanted.outputs[turn] ?? '', got.outputs[turn] ?? ''];
  const rules = {follower: 'end', tolerance: testCase.tolerance} as const;
  if (first) {
    const hasPicture = expected.some(({message, key}) => !message && !['#number', '#text'].includes(key));
    // `loose` would also forgive the letter case of a value, which is not wording.
    const unpunctuated = (text: string) => text.replace(/(?<!\d)[.,:;!]|[.,:;!](?!\d)/g, ' ');
    const isRebroken = !compareText(unpunctuated(wantedText), unpunctuated(gotText), {mode: 'words', ...rules});
    if (readsAlike && !hasPicture && isRebroken) return [whole('layout')];
    if (first.type === 'read') return found;
    const refusal = refusalIn(wanted, got, turn, {shouldRead: shouldRead(run, turn), didRead: didRead(run, turn)});
    if (readsAlike && [first, ...others].every((each) => isUnprompted(each, aligned.pairing)))
      return found.map((each) => (isWording[each.type] ? each : {...each, type: 'unprompted'}));
    if (!refusal) return withValueFirst(found);
    const sides = {expected: [first, ...others].flatMap((each) => each.expected), actual: first.actual};
    return [{type: refusal, turn, ...sides}, ...found.filter(({type}) => isWording[type])];
  }
  const hasOpenings = testCase.wildcards || testCase.prompts === 'free';
  if (evidence.cutTurns.includes(turn)) found.push({...whole('unaligned'), expected: []});
  else if (!readsAlike) found.push({...whole('read'), expected: expected.slice(-1)});
  else if (found.length === 0)
    found.push(
      whole(!compareText(wantedText, gotText, {mode: 'loose', ...rules}) || !hasOpenings ? 'layout' : 'unaligned'),
    );
  else if (!ignoresLineBreaks(testCase.compare) && !hasOpenings && hasOtherBreaks(steps)) found.push(whole('layout'));
  return found;
}
