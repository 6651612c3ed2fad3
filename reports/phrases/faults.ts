import type {Line} from '../../grader/judge/align/lines.ts';
import type {ExpectedLine} from '../../grader/judge/align/messages.ts';
import {isNumber} from '../../grader/judge/align/tokens.ts';
import type {Place} from '../../grader/judge/classify/fault.ts';
import {hasHoles} from '../../grader/judge/match/pattern.ts';
import {capitalized, quote, quoteInput, type Reason} from '../../grader/phrasing.ts';
import {inputOf} from '../../grader/suite/input.ts';
import {pictureInWords} from './drawing.ts';
import {endingInWords} from './ending.ts';
import {firstCharacter, outline, partingOf, quoteLines, quoteTokens, streamName} from './lines.ts';

/** The lines that had been typed when the fault showed. */
export function typedBefore({run: {testCase, evidence}, turn, unmet}: Place): readonly string[] {
  const count = turn?.index ?? evidence.outputs.length - 1;
  const typed = evidence.reordered ?? inputOf(testCase.driver).typed;
  return unmet || turn?.stream || evidence.order === 'unobserved' ? [] : typed.slice(0, count);
}

/** Names an input that holds white space, which a transcript hides and which trips many programs. */
function hiddenSpaceIn(typed: readonly string[], isLastNamed: boolean): string {
  const text = typed.findLast((each) => /^\s|\s$|\s\s|[^\S ]/.test(each));
  if (text === undefined) return '';
  const shown = quoteInput(text);
  const legend = [shown.includes('·') && '· is a space', shown.includes('→') && '→ is a tab']
    .filter(Boolean)
    .join(', ');
  if (text === typed.at(-1) && isLastNamed) return legend && ` In the input, ${legend}.`;
  return ` ${text === typed.at(-1) ? 'The last' : 'An earlier'} input was ${shown}${legend && ` (${legend})`}.`;
}

const andMore = (lines: readonly Line[]): string => (lines.length > 1 ? ` and ${lines.length - 1} more` : '');

/** Why a line ends in `None`, where one does. */
function strayNothing({printed, expected}: Place): Reason | undefined {
  const line = printed.find(({text}) => /(^|\s)(None|undefined)\s*$/.test(text));
  const word = line?.text.trim().split(/\s/).at(-1);
  if (!line || !word || expected.some(({text}) => text.includes(word))) return undefined;
  const why = line.isUnended
    ? 'That is what `input(print(...))` shows: give the prompt to `input` alone.'
    : 'That is what printing the result of a function that returns nothing shows.';
  return {message: `a stray \`${word}\` is printed. ${why}`, cause: `prints a stray \`${word}\``};
}

/** The cause of a habit of format, from the subject that `slips.ts` gives it. */
function habitCause(subject: string, line: string): string {
  const [, lost, added] = /^(.?) to (.?)$/u.exec(subject) ?? [];
  if (subject === 'rules') return 'lines that are drawn with symbols';
  if (lost && added) return `${quote(added)} in place of ${quote(lost)}`;
  if (lost || added) return lost ? `a missing ${quote(lost)}` : `an extra ${quote(added ?? '')}`;
  return subject === 'letter case' || subject === 'spacing'
    ? subject
    : `the spacing, letter case or punctuation of ${line}`;
}

function wrongValue({expected, printed, wanted = [], got = []}: Place): string {
  const [due, shown] = [quoteLines(expected, wanted[0]), quoteLines(printed, got[0])];
  if (due === shown) return `in ${shown}, the indentation is not the expected one.`;
  const isPartOfLine =
    wanted.length > 0 &&
    !/^[.!?,]*$/.test(got.map(({text}) => text).join('')) &&
    wanted.length < (expected[0]?.tokens.length ?? 0);
  const [one, other] = [expected, printed].map(([line]) => String(line?.tokens.map(({plain}) => plain).sort()));
  const order =
    one === other && /[\s,]/.test(due) && due.toLowerCase() !== shown.toLowerCase()
      ? ' The values are right, but not their order.'
      : '';
  if (!isPartOfLine) return `the program prints ${shown} in place of ${due}.${order}`;
  const what = wanted.every(isNumber) && got.every(isNumber) ? 'the number ' : '';
  return `expected ${what}${quoteTokens(wanted, expected)} but got ${quoteTokens(got, printed)}, in ${shown}.${order}`;
}

/** What the program does at the end of the run, where a wrong message has led to that. */
function sequelOf({run: {evidence}, turn}: Place): string {
  if (!turn || turn.stream || turn.index !== evidence.outputs.length - 1 || evidence.hasOpenEnd) return '';
  if (evidence.asksAtEnd) return turn.readsNext ? '' : ' It then asks for more input, where it should end.';
  return turn.readsNext && !evidence.stop ? ' It then ends, where it should ask for more input.' : '';
}

function missingLines({expected, linesInRow = 1}: Place): string {
  const first = quoteLines(expected.slice(0, 1));
  return linesInRow > 1 ? `${linesInRow} lines are missing, starting with ${first}.` : `the line ${first} is missing.`;
}

function extraCause({text, words, tokens, echoes}: Line): string {
  if (words.length === 0)
    return tokens.some(isNumber) || echoes.size > 0 ? 'an extra line of values' : 'an extra line of symbols';
  const blanked = [...echoes].reduce((rest, echo) => rest.replace(echo.text, '…'), text.trim().slice(0, 200));
  return `an extra line ${quote(blanked.replace(/\d+(\.\d+)?/g, '…'))}`;
}

function slipInWords(place: Place, line: string): Reason | undefined {
  const {code, subject, expected, printed, wanted = [], got = [], linesInRow = 1} = place;
  const [due, shown] = [quoteLines(expected), quoteLines(printed)];
  const [first, other] = [expected[0] as ExpectedLine, printed[0] as Line];
  switch (code) {
    case 'format':
      if (due.toLowerCase() === shown.toLowerCase() && [...due].filter((each, at) => each !== shown[at]).length > 1)
        return {
          message: `${shown} should read ${due}. Only the letter case differs.`,
          cause: habitCause(subject, line),
        };
      return {message: `in ${shown}, ${firstCharacter(first, other)}.`, cause: habitCause(subject, line)};
    case 'number-form': {
      const numbers = `expected the number ${quoteTokens(wanted, expected)} but got ${quoteTokens(got, printed)}`;
      return {
        message: `in ${shown}, ${numbers}. The value is right, but not the way it is written.`,
        cause: 'the way numbers are written',
      };
    }
    case 'misspelt': {
      const right = quoteTokens(wanted, expected);
      return {
        message: `in ${shown}, ${quoteTokens(got, printed)} should be spelt ${right}.`,
        cause: `${right} is misspelt`,
      };
    }
    case 'reworded':
      return strayNothing(place) ?? {message: `${shown} should read ${due}.`, cause: `other words for ${line}`};
    case 'line-break': {
      const what =
        other.tokens.length > first.tokens.length
          ? `a line break is missing after ${quoteLines([first])}`
          : `there is an extra line break after ${quoteLines([other])}`;
      return {message: `${what}.`, cause: 'line breaks'};
    }
    case 'blank-line': {
      if (!first || !other)
        return {message: 'the blank lines or the spacing are not the expected ones.', cause: 'blank lines'};
      const what = first.blanksBefore > other.blanksBefore ? 'a blank line is missing' : 'there is an extra blank line';
      return {message: `${what} before ${quoteLines([other])}.`, cause: 'blank lines'};
    }
    case 'prompt-break': {
      const [advice, where] = expected.at(-1)?.isUnended ? ['no', 'on the same line'] : ['a', 'below it'];
      const message = `the input is read in the wrong place. Print ${advice} line break after ${quoteLines(expected.slice(-1))}: the input is typed ${where}.`;
      return {message, cause: `${advice === 'no' ? 'a' : 'no'} line break after the prompt`};
    }
    case 'no-prompt':
      return {message: `the program reads input without the prompt ${due}.`, cause: `no prompt ${line}`};
    case 'left-out':
      return {message: missingLines(place), cause: `leaves out ${line}`};
    case 'added':
      return (
        strayNothing(place) ?? {
          message:
            linesInRow > 1
              ? `there are ${linesInRow} extra lines, starting with ${shown}.`
              : `${shown} is an extra line.`,
          cause: extraCause(other),
        }
      );
    default:
      return undefined;
  }
}

function orderOf({expected: [line], turn}: Place): string {
  const lines = turn?.lines ?? [];
  const at = line ? lines.indexOf(line) : -1;
  const [before, after] = [lines[at - 1], lines[at + 1]];
  if (after && !after.isPrompt) return `It should come before ${quoteLines([after])}.`;
  return before ? `It should come after ${quoteLines([before])}.` : 'It should come before the next input is read.';
}

/** Words that follow "after this was typed". */
function behaviourInWords(place: Place, line: string): Reason {
  const {code, run, expected, printed, wanted = [], got = []} = place;
  const [due, shown] = [quoteLines(expected.slice(0, 1)), quoteLines(printed)];
  const isAlone = printed[0]?.tokens.length === 1;
  const asked = printed[0]?.words.length ? `asks ${shown}` : 'asks for more input';
  const lines = expected.filter(({isPrompt}) => !isPrompt);
  const printFirst = lines.length > 0 ? `print ${quoteLines(lines.slice(0, 1))}${andMore(lines)}, and ` : '';
  const isSilent = run.evidence.outputs.every((output) => output.trim() === '') && !place.turn?.stream;
  switch (code) {
    case 'other-words':
      return {message: `the program prints ${shown} in place of ${due}.`, cause: `other words in place of ${line}`};
    case 'wrong-value':
      return {message: wrongValue(place), cause: `a wrong value in ${line}`};
    case 'rounding': {
      const [places = 0, given = 0] = [wanted, got].map(([token]) => /\.(\d+)/.exec(token?.text ?? '')?.[1]?.length);
      const how =
        places === given
          ? 'Its last digit is off by one'
          : `It has too ${places < given ? 'many' : 'few'} decimal places`;
      return {message: `${wrongValue(place)} ${how}.`, cause: 'the rounding of numbers'};
    }
    case 'wrong-message':
      return {
        message: `the program prints ${shown} in place of ${due}.${sequelOf(place)}`,
        cause: `something else in place of ${line}`,
      };
    case 'exchanged-labels': {
      const values = wanted.map(({text}) => quote(text)).join(' and ');
      return {
        message: `${values} have each other's labels: ${shown} should read ${quoteLines(expected)}.`,
        cause: `exchanged labels in ${line}`,
      };
    }
    case 'misplaced':
    case 'moved':
      return {message: `${shown} is out of place. ${orderOf(place)}`, cause: `${line} is out of place`};
    case 'rival':
      return {
        message: got[0]
          ? `${shown} has a value too many, ${quoteTokens(got, printed)}. It should read ${due}.`
          : `the program prints ${shown}, where nothing should come beside ${due}.`,
        cause: `a second answer beside ${line}`,
      };
    case 'extra-message':
      return {
        message: `the program prints ${shown}, which does not belong here.`,
        cause: extraCause(printed[0] as Line),
      };
    case 'extra-value':
      return {
        message: `${isAlone ? 'the program' : shown} shows ${quoteTokens(got, printed)}, a value that is not asked for.`,
        cause: expected.length > 0 ? `an extra value in ${line}` : extraCause(printed[0] as Line),
      };
    case 'gives-away':
      return {
        message: `${shown} gives away ${quoteTokens(got, printed)}, which should not be shown yet.`,
        cause: 'gives a value away too early',
      };
    case 'wrong-prompt':
      return {
        message: `the program ${asked}, where it should ${printFirst}ask ${quoteLines(expected.slice(-1))}.`,
        cause: `does not come to ${outline(expected.at(-1), run.suite)} when it should`,
      };
    case 'other-order':
      return {
        message: `the program ${asked}, where it should ask ${quoteLines(expected)}. It asks in another order, and was answered in that order.`,
        cause: 'asks its questions in another order',
      };
    case 'wrong-column':
      return {
        message: `${isAlone ? '' : `in ${shown}, `}${quoteTokens(got, printed)} stands in the wrong column of its table.`,
        cause: 'a value in the wrong column',
      };
    case 'asks-again':
      return {
        message: `the program ${asked}, where it should ${printFirst}end.`,
        cause: lines.length > 0 ? `goes on instead of ending with ${line}` : 'asks for input once too often',
      };
    case 'stops-early': {
      const start = place.turn?.lines.find(({tokens}) => tokens.length > 0);
      const next = `${printFirst}ask ${lines.length < expected.length ? quoteLines(expected.slice(-1)) : 'for more input'}`;
      if (isSilent)
        return {
          message: `the program prints nothing, and ends. It should ${start ? `start with ${quoteLines([start])}` : next}.`,
          cause: 'prints nothing',
        };
      return {message: `the program stops, where it should ${next}.`, cause: 'stops instead of asking for input'};
    }
    case 'missing':
      if (printed.length > 0)
        return {message: `the program prints ${shown} in place of ${due}.`, cause: `leaves out ${line}`};
      if (isSilent)
        return {message: `the program prints nothing, where it should print ${due}.`, cause: 'prints nothing'};
      return {
        message: hasHoles(place.turn?.text ?? '')
          ? `the program should show ${due}, but it does not do so here.`
          : missingLines(place),
        cause: `leaves out ${line}`,
      };
    default:
      return {
        message:
          expected.length > 0 && printed.length > 0
            ? `the program prints ${shown} in place of ${due}.`
            : 'the output is not the expected one.',
        cause: 'wrong output',
      };
  }
}

/** Names the first character that differs, where a quotation would not show it apart from the expected one. */
function hardToSee({expected: [wanted], printed: [got], code}: Place): string {
  if (!wanted || !got || !['reworded', 'misspelt', 'other-words', 'wrong-value', 'missing'].includes(code)) return '';
  const at = partingOf(wanted, got);
  const firsts = wanted.text.charAt(at.expected) + got.text.charAt(at.actual);
  return /[^ -~\ufdd0-\ufdd3]/.test(firsts) ? ` Where they part, ${firstCharacter(wanted, got)}.` : '';
}

/** One place as a sentence for the student, and as a short phrase with no values in it. */
export function placeInWords(place: Place): Reason {
  const {code, run, turn, unmet, expected} = place;
  const {evidence, testCase, suite} = run;
  const typed = typedBefore(place);
  if (unmet) return unmet.picture ? pictureInWords(unmet.picture) : unmet;
  if (evidence.stop && (code === 'ending' || (code === 'asks-again' && evidence.stop.call))) {
    const ending = endingInWords(evidence.stop, testCase.limits);
    return {...ending, message: ending.message + hiddenSpaceIn(typed, false)};
  }
  const line = outline(expected[0], suite);
  const shownAs = {...place, code: place.shownAs ?? code};
  const slip = slipInWords(shownAs, line);
  const {message: what, cause} = slip ?? behaviourInWords(shownAs, line);
  const message = what + (code === 'format' ? '' : hardToSee(place));
  if (turn?.stream)
    return {message: `In ${streamName(turn.stream)}: ${message}`, cause: `in ${streamName(turn.stream)}, ${cause}`};
  const last = typed.at(-1);
  if (slip) return {message: capitalized(message), cause};
  const told = last === undefined ? capitalized(message) : `After ${quoteInput(last)} was typed, ${message}`;
  const {blamedDraws, remarkOnDraws} = evidence;
  if (code === 'draws' && blamedDraws) return {...blamedDraws, message: `${told} ${blamedDraws.message}`};
  const hasRemark =
    remarkOnDraws &&
    remarkOnDraws.turn <= (turn?.index ?? 0) &&
    (['wrong-value', 'wrong-message', 'missing'].includes(code) ||
      (code === 'other-words' && !suite.variationOf(expected[0] as ExpectedLine).rivals.length));
  const remark = run.ignoresInput
    ? ' The program prints the same whatever it is given.'
    : hasRemark
      ? ` ${remarkOnDraws.message}`
      : '';
  return {message: told + remark + hiddenSpaceIn(typed, true), cause};
}
