import {findText, hasSameCells, isRoundedOtherwise, isSameNumber} from '../align/find-value.ts';
import {type Line, tokensOfLines, wordsOfLines} from '../align/lines.ts';
import type {ExpectedLine, Message, SlotValue} from '../align/messages.ts';
import type {Step} from '../align/step.ts';
import {isNumber, likeness, type Token, tokensOf, wordsIn} from '../align/tokens.ts';
import {groupBy} from '../align/variation.ts';
import type {FailedRun} from './failed-run.ts';

/** What became of one expected value. */
export interface Binding {
  readonly line: ExpectedLine;
  readonly value: SlotValue;
  /** `absent`: nothing stands in its place. */
  state: 'right' | 'rounded' | 'wrong' | 'absent';
  got: readonly Token[];
}

export interface ReadValues {
  readonly bindings: readonly Binding[];
  /** The printed numbers that stand for no value. */
  readonly surplus: readonly Token[];
  /** The printed words that repeat an input, and stand for no value. */
  readonly spareEchoes: readonly Token[];
}

/** `100,200` is one number or a list of two, and `4,5` is two or has a decimal comma, whichever is expected. */
function regrouped(tokens: readonly Token[], wanted: readonly Binding[], lines: readonly Line[]): Token[] {
  const due = new Set(wanted.map(({value}) => value.plain));
  const hasFraction = wanted.some(({value}) => value.tokens[0]?.text.includes('.'));
  const numbers: Token[] = [];
  for (const token of tokens) {
    const [last, {start, text}] = [numbers.at(-1), token];
    const joined = last && hasFraction && tokens.length > wanted.length && `${last.text},${text}`;
    const parts = text.includes(',') && !due.has(token.plain) ? tokensOf(text.replaceAll(',', ' ')) : [];
    if (
      last &&
      joined &&
      /^-?\d+,\d+$/.test(joined) &&
      lines.some((line) => line.text.startsWith(joined, last.start))
    ) {
      numbers.splice(-1, 1, {...last, text: joined, plain: tokensOf(joined.replace(',', '.'))[0]?.plain ?? ''});
    } else if (parts.length > 0 && parts.every(({plain}) => due.has(plain))) {
      numbers.push(...parts.map((part) => ({...part, start: start + part.start})));
    } else numbers.push(token);
  }
  return numbers;
}

/** Whether the words are much the same and in the same order, so that each slot is known by its place. */
function hasSameFrame({expected, printed}: Step, least: number): boolean {
  const [wanted, got] = [wordsOfLines(expected), wordsOfLines(printed)];
  const shared = (words: readonly string[], others: readonly string[]) =>
    String(words.slice(0, 60).filter((word) => others.includes(word)));
  return (
    wanted.length + got.length === 0 || (likeness(wanted, got) >= least && shared(wanted, got) === shared(got, wanted))
  );
}

function stateOf({line, value}: Binding, token: Token): Binding['state'] {
  const own = value.tokens[0] as Token;
  if (value.kind === 'echo') {
    // Where the reference changes the letter case of what was typed, that change is the answer.
    const isAsTyped = ({text}: Token) => line.turn.given.inputs.some((input) => input.includes(text));
    return value.plain === token.plain && (isAsTyped(own) || !isAsTyped(token)) ? 'right' : 'wrong';
  }
  if (isSameNumber(own, token, line.turn.testCase.tolerance)) return 'right';
  return isRoundedOtherwise(own, token) ? 'rounded' : 'wrong';
}

const longestSearch = 400;

/** Some numbers without a run of them that only repeats the input, as in "Of 3, 9 and 4 the largest is 9". */
function withoutInput(numbers: readonly Token[], {turn: {given}}: ExpectedLine): readonly Token[] {
  const typed = tokensOf(given.inputs.slice(-12).join(' ').slice(0, longestSearch)).filter(isNumber);
  if (typed.length < 2 || numbers.length <= typed.length) return numbers;
  const start = numbers.findIndex((_, from) => typed.every(({plain}, at) => numbers[from + at]?.plain === plain));
  return start < 0 ? numbers : numbers.toSpliced(start, typed.length);
}

/** Reads the values of each step of one program's runs. */
export class ValueReader {
  /** For a slot in a line that has more numbers than it should: how often each of them was the right one. */
  readonly #votes = new Map<string, number[]>();
  /** The program's own lines that have been the only one to show a message's answer. */
  readonly #standIns = new Map<string, Set<Message>>();

  constructor(runs: readonly FailedRun[]) {
    for (const {aligned, suite} of runs) {
      for (const {steps, lines} of aligned) {
        for (const step of steps.slice(0, longestSearch)) {
          const [[line], [printed]] = [step.expected, step.printed];
          if (!line || !printed) continue;
          const answers = line.values
            .filter((value) => value.kind === 'number' && suite.isAnswer(line, value))
            .slice(0, 12);
          if (answers.length === 0) continue;
          for (const value of answers) this.#vote(step, {line, value, state: 'absent', got: []});
          const shows = ({tokens}: Line) => answers.every((value) => tokens.some(({plain}) => plain === value.plain));
          if (lines.length > longestSearch || lines.filter(shows).some((each) => each !== printed) || !shows(printed))
            continue;
          this.#standIns.set(printed.shape, (this.#standIns.get(printed.shape) ?? new Set()).add(line.message));
        }
      }
    }
  }

  standsFor({shape}: Line): ReadonlySet<Message> {
    return this.#standIns.get(shape) ?? new Set();
  }

  #ballotOf({expected, printed}: Step, {line, value}: Binding) {
    const numbers = withoutInput(tokensOfLines(printed).filter(isNumber), line);
    const isAlone = line.values.every((other) => other === value || other.slot !== value.slot);
    const hasChoice =
      numbers.length > expected.flatMap(({values}) => values).filter(({kind}) => kind === 'number').length;
    return isAlone && hasChoice ? {numbers, key: `${line.message.key} ${value.slot} ${printed[0]?.shape}`} : undefined;
  }

  #vote(step: Step, binding: Binding): void {
    const {numbers, key} = this.#ballotOf(step, binding) ?? {};
    if (!numbers || !key) return;
    const votes = this.#votes.get(key) ?? [];
    this.#votes.set(key, votes);
    for (const [back, token] of numbers.toReversed().slice(0, longestSearch).entries()) {
      votes[back] = (votes[back] ?? 0) + Number(stateOf(binding, token) !== 'wrong');
    }
  }

  /**
   * The number in the position where this program usually prints the answer. A right number elsewhere in the line may
   * be there by luck.
   */
  #usualPlace(step: Step, binding: Binding): Token | undefined {
    const {numbers, key = ''} = this.#ballotOf(step, binding) ?? {};
    const votes = this.#votes.get(key) ?? [];
    const most = Math.max(0, ...votes);
    return most > 0 ? numbers?.at(-1 - votes.indexOf(most)) : undefined;
  }

  /** Binds numbers, or echoes, to the tokens of that kind. Gives the tokens that are left. */
  #bind(step: Step, wanted: readonly Binding[], tokens: readonly Token[], {suite}: FailedRun): Token[] {
    if (wanted.length === 0) return [...tokens];
    const spare = new Set(tokens);
    const take = (binding: Binding, token: Token) => {
      [binding.state, binding.got] = [stateOf(binding, token), [token]];
      spare.delete(token);
    };
    const isAsMany = wanted.length === tokens.length;
    const isInPlace = (binding: Binding, index: number) => stateOf(binding, tokens[index] as Token) !== 'wrong';
    const isAnswer = ({line, value}: Binding) => suite.isAnswer(line, value);
    // In a sum with the right result, the operands may stand either way round.
    const isRightSum = () =>
      wanted.some(isAnswer) &&
      wanted.every((each, at) => each.line.text.includes('=') && (!isAnswer(each) || isInPlace(each, at)));
    const isByPlace = isAsMany && (wanted.every(isInPlace) || (hasSameFrame(step, 0.8) && !isRightSum()));
    if (wanted.length > longestSearch || isByPlace) {
      for (const [index, token] of tokens.slice(0, wanted.length).entries()) take(wanted[index] as Binding, token);
      return [...spare];
    }
    const [answers, others] = [wanted.filter(isAnswer), wanted.filter((each) => !isAnswer(each))];
    const open = (some: readonly Binding[]) => some.filter(({state}) => state === 'absent');
    for (const binding of answers) {
      const usual = binding.value.kind === 'number' && this.#usualPlace(step, binding);
      if (usual && spare.has(usual)) take(binding, usual);
    }
    const results = new Set(answers[0] ? withoutInput(tokens, answers[0].line) : tokens);
    const isScarce = results.size < answers.length;
    const searched = (binding: Binding) =>
      [...spare].slice(0, 2 * longestSearch).filter((each) => isScarce || !isAnswer(binding) || results.has(each));
    for (const state of ['right', 'rounded']) {
      for (const binding of open([...answers, ...others])) {
        const token = searched(binding).find((each) => stateOf(binding, each) === state);
        if (token) take(binding, token);
      }
    }
    for (const binding of open(isAsMany && hasSameFrame(step, 0.5) ? [...answers, ...others] : answers)) {
      const left = searched(binding);
      const token = left.find(({plain}) => !binding.line.turn.given.has(plain)) ?? left.at(-1);
      if (token) take(binding, token);
    }
    // The numbers of a list must come in their order.
    for (const list of groupBy(
      answers.filter(({state}) => state === 'right'),
      ({line, value}) => `${line.row} ${value.slot}`,
    ).values()) {
      const places = list.map(({got}) => tokens.indexOf(got[0] as Token));
      for (const [index, binding] of list.entries())
        if ((places[index] ?? 0) < (places[index - 1] ?? 0)) binding.state = 'wrong';
    }
    return [...spare];
  }

  read(step: Step, run: FailedRun): ReadValues {
    const bindings = step.expected.flatMap((line) =>
      line.values.map((value): Binding => ({line, value, state: 'absent', got: []})),
    );
    const ofKind = (kind: SlotValue['kind']) => bindings.filter(({value}) => value.kind === kind);
    let tokens = tokensOfLines(step.printed);
    for (const binding of ofKind('text')) {
      const [row, another] = step.printed;
      const isSameRow = row && !another && step.expected.length === 1 ? hasSameCells(binding.line, row) : undefined;
      const found = isSameRow ? tokens : (isSameRow ?? findText(binding.value, tokens, binding.line));
      const afterLabel = tokens.slice(
        tokens.findLastIndex(({text, plain}) => text === ':' || binding.line.words.includes(plain)) + 1,
      );
      const got = new Set(found || afterLabel);
      [binding.state, binding.got] = [found ? 'right' : 'wrong', [...got]];
      tokens = tokens.filter((token) => !got.has(token));
    }
    const fixed = new Set(wordsOfLines(step.expected));
    const echoes = tokens.filter(
      (token) => !fixed.has(token.plain) && step.printed.some((line) => line.echoes.has(token)),
    );
    const spareEchoes = this.#bind(step, ofKind('echo'), echoes, run);
    const numbers = ofKind('number');
    return {
      bindings,
      spareEchoes,
      surplus: this.#bind(step, numbers, regrouped(tokens.filter(isNumber), numbers, step.printed), run),
    };
  }
}

/** The words on one side of a value, up to the next value or the end of its line. */
function labelOf(token: Token | undefined, lines: readonly Line[], side: -1 | 1): string[] {
  const line = lines.find(({tokens}) => token && tokens.includes(token));
  if (!line || !token) return [];
  const at = line.tokens.indexOf(token);
  const beside = side < 0 ? line.tokens.slice(0, at).reverse() : line.tokens.slice(at + 1);
  const end = beside.findIndex((each) => isNumber(each) || line.echoes.has(each));
  return wordsIn(beside.slice(0, end < 0 ? undefined : end));
}

const mostValuesCrossed = 16;

/** Two right values of one turn, each under the label that belongs to the other. */
export function exchangedLabels(bindings: readonly Binding[], printed: readonly Line[]): [Binding, Binding][] {
  const right = bindings.filter(({state, got}) => state !== 'wrong' && got.length === 1).slice(0, mostValuesCrossed);
  if (right.length < 2) return [];
  return ([-1, 1] as const).flatMap((side) => {
    const labels = right.map((binding) => ({
      binding,
      due: labelOf(binding.value.tokens[0], [binding.line], side),
      shown: labelOf(binding.got[0], printed, side),
    }));
    type Label = (typeof labels)[number];
    // The word nearest to a value decides, of those that only one of the two labels has.
    const isUnder = (one: Label, other: Label) => {
      const nearest = one.shown.find(
        (word) => /^\p{Lu}|.../u.test(word) && one.due.includes(word) !== other.due.includes(word),
      );
      return nearest !== undefined && other.due.includes(nearest);
    };
    return labels.flatMap((one, index) =>
      labels
        .slice(index + 1)
        .flatMap((other): [Binding, Binding][] =>
          one.binding.value.plain !== other.binding.value.plain && isUnder(one, other) && isUnder(other, one)
            ? [[one.binding, other.binding]]
            : [],
        ),
    );
  });
}
