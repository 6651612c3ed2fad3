import {distance} from 'fastest-levenshtein';
import {once} from '../../once.ts';
import {hasHoles} from '../match/pattern.ts';
import {compareText} from '../match/text.ts';
import type {SuiteFacts} from './facts.ts';
import {findText, isRoundedOtherwise, isSameNumber} from './find-value.ts';
import type {Habits, PrintedTurn} from './habits.ts';
import {isGap, type Line, tokensOfLines, wordsOfLines} from './lines.ts';
import type {ExpectedLine, SlotValue} from './messages.ts';
import {pairUp} from './pair-up.ts';
import {rewrapped, type Step} from './step.ts';
import {isNumber, lacking, lettersIn, likeness, type Token} from './tokens.ts';

export interface AlignedTurn extends PrintedTurn {
  readonly steps: Step[];
}

/** Whether a line is what a pattern with `[..]` or a tolerance asks for. */
export function fits({text, turn}: ExpectedLine, line: Line, mode = turn.testCase.compare): boolean {
  const {tolerance} = turn.testCase;
  return text === line.text || !compareText(text, line.text, {mode, tolerance, follower: 'input'});
}

const isPaired = ({expected, printed}: Step): boolean => expected.length > 0 && printed.length > 0;
const isDrawn = ({tokens}: Line): boolean => tokens.every(({kind}) => kind === 'symbol');
const mostStepsMoved = 40;

const knownNumbers = new WeakMap<Line, string>();

/** Equal for lines that show the same numbers, in any order. */
export function numbersOf(line: Line): string {
  return once(knownNumbers, line, () =>
    String(line.tokens.flatMap((each) => (isNumber(each) ? each.plain : [])).sort()),
  );
}

/** A line above this row is right and in its place, so no other line need be weighed against it. */
function firstRowInDoubt(expected: readonly ExpectedLine[], printed: readonly Line[]): number {
  const index = expected.findIndex(
    (wanted, at) =>
      wanted.text !== printed[at]?.text || wanted.row !== printed[at].row || wanted.isPrompt || isGap(wanted),
  );
  return Math.min(expected.at(index)?.row ?? 0, printed[index]?.row ?? 0, printed.at(-1)?.row ?? 0);
}

/** Says which printed lines stand for which expected ones, for one program. */
export class Aligner {
  readonly #suite: SuiteFacts;
  readonly #habits: Habits;

  constructor(suite: SuiteFacts, habits: Habits) {
    this.#suite = suite;
    this.#habits = habits;
  }

  #answersIn(wanted: ExpectedLine): SlotValue[] {
    return wanted.values.filter((value) => this.#suite.isAnswer(wanted, value));
  }

  /** A number that is neither an input nor always the same may be a result. */
  #mayBeResult(wanted: ExpectedLine, line: Line, token: Token): boolean {
    return isNumber(token) && !wanted.turn.given.has(token.plain) && !this.#habits.isSteady(line, token);
  }

  /** From 0 to 1: how many of some values a line shows. */
  #shown(wanted: ExpectedLine, values: readonly SlotValue[], line: Line): number {
    const {tolerance} = wanted.turn.testCase;
    const tokens = line.tokens.slice(0, 200);
    const worthOf = (value: SlotValue): number => {
      const [own] = value.tokens;
      if (value.kind === 'text') return Number(Boolean(findText(value, line.tokens, wanted)?.length));
      if (!own || value.kind === 'echo') return Number(tokens.some(({plain}) => plain === value.plain));
      return tokens.some((token) => isSameNumber(own, token, tolerance))
        ? 1
        : 0.8 * Number(tokens.some((token) => isRoundedOtherwise(own, token)));
    };
    const some = values.slice(0, 12);
    return some.reduce((total, value) => total + worthOf(value), 0) / (some.length || 1);
  }

  /** How surely a line stands for an expected one, by what the two have in common. 0 if they have too little. */
  #kinship(wanted: ExpectedLine, line: Line, printed: PrintedTurn): number {
    if (isGap(wanted)) return 0;
    const isLast = printed.didRead && line === printed.lines.at(-1);
    // Of several lines that are the same, the one in the same row is meant.
    if (wanted.text === line.text || (hasHoles(wanted.text) && fits(wanted, line, 'loose')))
      return 7 + Number(wanted.isPrompt && isLast) + Number(wanted.row === line.row) / 1000;
    const answers = this.#answersIn(wanted);
    const isAlike = wanted.shape === line.shape || (wanted.values.length === 0 && isDrawn(wanted) && isDrawn(line));
    const words =
      wanted.words.length + line.words.length === 0 ? Number(isAlike) / 2 : likeness(wanted.words, line.words);
    if (wanted.isPrompt && line.isUnended) return 5 + words;
    const isOnlyInput =
      answers.every(({plain}) => wanted.turn.given.has(plain)) && line.tokens.filter(isNumber).length > answers.length;
    const values =
      answers.length > 0
        ? this.#shown(wanted, answers, line) * (isOnlyInput ? 0.45 : 1)
        : 0.3 * this.#shown(wanted, wanted.values, line);
    const habit = this.#habits.affinity(line, wanted.message);
    const hasValues = values >= 0.5 && (habit >= 0.3 || words > 0 || answers.some(({plain}) => plain.length > 1));
    if (words < 0.5 && !hasValues) return 0;
    const isSameRow = wanted.values.length > 1 && numbersOf(wanted) === numbersOf(line);
    return (
      2.5 * words + 2 * values + Number(isSameRow) + habit + Number(wanted.isPrompt && isLast) - Number(line.isUnended)
    );
  }

  /** How surely a line stands for an expected one, where the two are left over at the same place in a turn. */
  #neighbourliness(wanted: ExpectedLine, line: Line, printed: PrintedTurn): number {
    const isLast = printed.didRead && line === printed.lines.at(-1);
    if (wanted.isPrompt || line.isUnended) return Number(wanted.isPrompt && isLast) * 0.8;
    const answers = this.#answersIn(wanted);
    const hasResult = line.tokens.some((token) => this.#mayBeResult(wanted, line, token));
    const isWorded = (each: Line) => each.words.some(({length}) => length > 1);
    const isAlike = isWorded(wanted) === isWorded(line);
    const common =
      likeness(wanted.words, line.words) +
      this.#shown(wanted, wanted.values, line) +
      this.#habits.affinity(line, wanted.message);
    if (answers.length > 0) {
      const needsNumber = answers.some(({kind}) => kind === 'number');
      const [one = '', other = ''] = [wanted, line].map(({text}) => text.slice(0, 200));
      if (needsNumber && isDrawn(line)) return 0;
      return (
        0.1 +
        common +
        (needsNumber
          ? Number(hasResult) + Number(line.tokens.some(isNumber))
          : Number(isAlike) + 1 - distance(one, other) / Math.max(one.length, other.length))
      );
    }
    if (this.#suite.isChoice(wanted)) return !isDrawn(line) ? 0.1 + common + Number(isAlike) / 2 : 0;
    return isAlike && !hasResult ? 0.05 + common / 2 : 0;
  }

  #paired(
    expected: readonly ExpectedLine[],
    lines: readonly Line[],
    score: (wanted: ExpectedLine, line: Line) => number,
  ): Step[] {
    // Squares let one sure pair outweigh two doubtful ones, as when two lines have changed places.
    return pairUp(expected, lines, (wanted, line) => Math.max(0, score(wanted, line)) ** 2).map(([wanted, line]) => ({
      expected: wanted ? [wanted] : [],
      printed: line ? [line] : [],
    }));
  }

  /** Whether a step's printed lines also hold an expected line that has none of its own. */
  #holds({expected, printed}: Step, wanted: ExpectedLine): boolean {
    const used = expected.flatMap(({values}) => values.flatMap(({tokens}) => tokens.map(({plain}) => plain)));
    const isSpare = ({plain}: Token) => !used.includes(plain) || !used.splice(used.indexOf(plain), 1);
    const [line] = printed;
    if (!line || isGap(wanted) || used.length > 100) return false;
    const tokens = printed.flatMap((each) => each.tokens.slice(0, 400)).filter(isSpare);
    const words = lacking(wordsOfLines(printed), wordsOfLines(expected));
    const answers = this.#answersIn(wanted);
    if (answers.length > 0 && this.#shown(wanted, answers, {...line, tokens}) >= 0.5) return true;
    const own = lacking(wanted.words, wordsOfLines(expected));
    if (own.length > 0 && lettersIn(lacking(own, words)) <= lettersIn(own) / 2) return true;
    // The line holds a message in the program's own words if, over all the runs, it is printed mostly when that message
    // is due.
    const affinities = [wanted, ...expected].map(({message}) => this.#habits.affinity(line, message));
    return (
      this.#suite.isChoice(wanted) &&
      words.length > 0 &&
      answers.length === 0 &&
      (affinities[0] ?? 0) > Math.max(0.5, ...affinities.slice(1))
    );
  }

  /** Whether a printed line that stands for nothing is the rest of a step's message. */
  #completes({expected, printed}: Step, line: Line): boolean {
    const [wanted] = expected;
    const [first] = printed;
    if (!wanted || !first || wanted.text === first.text) return false;
    // A line that is word for word another of the suite's messages cannot be the first half of this one.
    if ((this.#suite.messageOf(first) ?? wanted.message) !== wanted.message) return false;
    const tokens = tokensOfLines(printed);
    const shown = new Set(tokens.map(({plain}) => plain));
    const absent = this.#answersIn(wanted).filter((value) =>
      value.kind === 'text' ? !findText(value, tokens, wanted) : !shown.has(value.plain),
    );
    const isRoomy = tokens.filter(isNumber).length < wanted.values.length || absent.some(({kind}) => kind === 'text');
    if (isRoomy && absent.some((value, index) => index < 12 && this.#shown(wanted, [value], line) > 0)) return true;
    const lost = lacking(wanted.words, wordsOfLines(printed));
    if (lost.length === 0 || line.words.length === 0 || line.isUnended) return false;
    if (lettersIn(lacking(line.words, lost)) <= lettersIn(line.words) / 2) return true;
    return (
      this.#suite.isChoice(wanted) && !line.tokens.some(isNumber) && this.#habits.affinity(line, wanted.message) >= 0.6
    );
  }

  /** Lets a line that is alone join the step before or after it, where a line break is missing or extra. */
  #joined(steps: Step[]): Step[] {
    if (steps.every(isPaired)) return steps;
    const sweep = (some: Step[], side: 'push' | 'unshift'): Step[] => {
      const kept: Step[] = [];
      for (const step of some) {
        const host = kept.findLast(
          (each, index) =>
            isPaired(each) || index < kept.length - 4 || (step.printed.length > 0 && each.printed.length > 0),
        );
        const [[wanted], [line]] = [step.expected, step.printed];
        if (!host || !isPaired(host) || isPaired(step)) kept.push(step);
        else if (wanted && this.#holds(host, wanted)) host.expected[side](wanted);
        else if (line && this.#completes(host, line)) host.printed[side](line);
        else kept.push(step);
      }
      return kept;
    };
    return sweep(sweep(steps, 'push').reverse(), 'unshift').reverse();
  }

  /**
   * Pairs a line that is missing in one place with one that is extra in another. Only a line with a value is looked for
   * in an earlier turn.
   */
  #findMoves(turns: readonly AlignedTurn[]): void {
    const alone = turns.flatMap((aligned) =>
      aligned.steps
        .filter((step) => !isPaired(step))
        .slice(0, 2 * mostStepsMoved)
        .map((step) => ({aligned, step})),
    );
    const extra = alone.filter(({step}) => step.printed.length > 0).slice(0, 2 * mostStepsMoved);
    for (const {aligned, step} of alone.filter((each) => each.step.expected.length > 0).slice(0, mostStepsMoved)) {
      const wanted = step.expected[0] as ExpectedLine;
      const answers = this.#answersIn(wanted);
      const isOneOfMany = answers.length > 0 && wanted.message.lines.length > wanted.message.turns.size;
      const scores = extra.map(
        ({
          aligned: other,
          step: {
            printed: [line],
          },
        }) => {
          if (!line || other.turn.stream !== aligned.turn.stream) return 0;
          if (other === aligned)
            return isOneOfMany && this.#shown(wanted, answers, line) < 1 ? 0 : this.#kinship(wanted, line, other);
          const isWhole =
            answers.length > 0 ? this.#shown(wanted, answers, line) >= 0.8 : other.turn.index > aligned.turn.index;
          const isNear = answers.length > 0 || other.turn.index === aligned.turn.index + 1;
          return isWhole && isNear && !line.isUnended && !wanted.isPrompt ? this.#kinship(wanted, line, other) - 1 : 0;
        },
      );
      const found = extra[scores.indexOf(Math.max(1.5, ...scores))];
      if (!found) continue;
      step.printed.push(...found.step.printed.splice(0));
      step.movedTo = found.aligned;
    }
  }

  /** Pairs what is still alone between two steps. Next to a `...`, any line may come, so none is extra. */
  #filled(printed: AlignedTurn): AlignedTurn {
    const {steps} = printed;
    if (steps.every(isPaired)) return printed;
    const filled: Step[] = [];
    let [expected, lines]: [ExpectedLine[], Line[]] = [[], []];
    const flush = () => {
      const wanted = expected.filter((line) => !isGap(line));
      const isFree = wanted.length < expected.length;
      const paired = this.#paired(wanted, isFree ? [] : lines, (one, line) =>
        this.#neighbourliness(one, line, printed),
      );
      for (const step of this.#joined(paired)) filled.push(step);
      [expected, lines] = [[], []];
    };
    for (const step of steps) {
      if (isPaired(step)) {
        if (!step.movedTo) flush();
        filled.push(step);
      } else if (step.expected[0]) expected.push(step.expected[0]);
      else if (step.printed[0]) lines.push(step.printed[0]);
    }
    flush();
    return {...printed, steps: filled};
  }

  /** Aligns the wrong turns of one run. */
  align(turns: readonly (PrintedTurn & {readonly expected: readonly ExpectedLine[]})[]): AlignedTurn[] {
    const aligned = turns.map((printed) => {
      const {turn, lines, didRead, expected} = printed;
      const from = firstRowInDoubt(expected, lines);
      const steps = this.#paired(expected, lines, (wanted, line) =>
        wanted.row !== line.row && Math.min(wanted.row, line.row) < from ? 0 : this.#kinship(wanted, line, printed),
      );
      return {turn, lines, didRead, steps: this.#joined(rewrapped(steps))};
    });
    this.#findMoves(aligned);
    return aligned.map((each) => this.#filled(each));
  }
}
