import {capitalized, quote, quoteInput, type Reason} from '../../phrasing.ts';
import {placeIn} from '../explain/output-place.ts';
import {describeRefusal} from '../explain/refusal.ts';
import {explainLine} from '../explain/text.ts';
import {ignoresLineBreaks} from '../match/canonical.ts';
import {unmark} from '../match/pattern.ts';
import {compareText} from '../match/text.ts';
import type {Line} from '../wording/lines.ts';
import type {Expected} from '../wording/vocabulary.ts';
import {type Difference, isReordered} from './differences.ts';
import {didRead, type FailedRun} from './failed-run.ts';
import {hasOtherNumerals, lacksRounding, misspeltWords, repeatsInput} from './fault-key.ts';
import type {Pair} from './pair-lines.ts';

/** What a case leaves open at either end of a line means nothing to a student. */
const readable = (text: string): string =>
  unmark(text)
    .replace(/^\s*\[\.\.\]|\[\.\.\]\s*$/g, '')
    .trim();

const shown = (line?: Line): string => quote(readable(line?.text ?? ''));

/** A line without its values, or where a line of data stands. */
function outline(line: Expected | undefined, {expected}: FailedRun, turn: number): string {
  if (!line) return 'a line';
  if (!line.message) {
    const next = expected[turn]?.find(({message, row}) => message && row > line.row);
    const what =
      line.key === '#number' || line.key === '#text' ? 'the line' : `the lines with ${quote(line.key.slice(1))}`;
    if (!next && what === 'the line') return 'the answer';
    return next ? `${what} before ${outline(next, {expected} as FailedRun, turn)}` : what;
  }
  const isFixed = line.message.isProven && line.message.hasFixedNumbers && !line.message.hasTexts;
  const starts = new Map((isFixed ? [] : line.values).map(({start, text}) => [start, text.length]));
  let text = '';
  for (let at = 0; at < line.text.length; at += starts.get(at) ?? 1) text += starts.has(at) ? '…' : line.text[at];
  return quote(readable(text).replace(/…(?:[,;\s]*…)+/g, '…'));
}

function inLine(pair: Pair, {testCase, wanted}: FailedRun): string {
  const {compare: mode, tolerance, wildcards} = testCase;
  const unbroken = ({text}: Line) => ({text: ignoresLineBreaks(mode) ? text.replace(/ *\n/g, ' ') : text});
  const [expected, actual] = [unbroken(pair.expected), unbroken(pair.actual)];
  const at = compareText(expected.text, actual.text, {mode, tolerance, follower: 'end'}) ?? {expected: 0, actual: 0};
  const place = (text: string, side: 'expected' | 'actual') =>
    placeIn({outputs: [`${text}\n`], inputs: []}, 0, at[side], side);
  const sides = {expected: place(expected.text, 'expected'), actual: place(actual.text, 'actual')};
  return explainLine({...sides, inputs: wanted.inputs, wildcards, tolerance});
}

const afterInput = (input: string | undefined, text: string): string =>
  capitalized(input === undefined ? text : `after ${quoteInput(input)} was typed, ${text}`);

export const describeQuitting = (input?: string): Reason => ({
  message: afterInput(input, 'the program ends, where it should ask for input.'),
  cause: 'stops instead of asking for input',
});

export function describe(difference: Difference, run: FailedRun): Reason {
  const {type, turn, expected, actual, pair} = difference;
  const [wanted, got] = [expected[0], actual[0]];
  const line = outline(wanted, run, turn);
  const input = run.wanted.inputs[turn - 1];
  const after = (text: string) => afterInput(input, text);
  const more = (lines: readonly Line[]) => (lines.length > 1 ? ` and ${lines.length - 1} more` : '');
  const detail = () => {
    const text = inLine(pair as Pair, run);
    return text.includes(shown(got).slice(0, -1)) ? text : `in ${shown(got)}, ${text}`;
  };
  const goesOn = didRead(run, turn) && turn === run.wanted.inputs.length && !run.testCase.partial;
  const sequel = goesOn ? ' It then asks for more input, where it should end.' : '';
  const isLastTurn = !didRead(run, turn) && !run.evidence.ending;
  const endsEarly = isLastTurn && turn < run.wanted.inputs.length ? ' It then ends, with input still to come.' : '';
  switch (type) {
    case 'format':
      if (hasOtherNumerals(difference)) return {message: capitalized(detail()), cause: 'the way numbers are written'};
      return {message: capitalized(detail()), cause: `the spacing, letter case or punctuation of ${line}`};
    case 'reworded': {
      const [typo] = misspeltWords(pair as Pair);
      if (typo) return {message: capitalized(detail()), cause: `${quote(typo)} is misspelt`};
      return {message: `${shown(got)} should read ${shown(pair?.expected)}.`, cause: `other words for ${line}`};
    }
    case 'layout':
      return {
        message: after('the line breaks or blank lines are not the expected ones.'),
        cause: 'line breaks or blank lines',
      };
    case 'unprompted':
      return {message: `The program reads input without the prompt ${shown(wanted)}.`, cause: `no prompt ${line}`};
    case 'harmless':
    case 'extra': {
      if (!got) return {message: `The line ${shown(wanted)} is missing.`, cause: 'a missing rule line'};
      const next =
        difference.after || /\p{L}/u.test(got.text) ? undefined : run.expected[turn]?.find((each) => each.message);
      const place = next ? ` before ${shown(next)}` : '';
      const isNothing = /^(None|undefined)$/.test(got.text.trim());
      const why = isNothing ? ' That is what printing the result of a function that returns nothing shows.' : sequel;
      const message = `${after(`the program prints the extra line ${shown(got)}${more(actual)}${place}.`)}${why}`;
      if (repeatsInput(difference, run)) return {message, cause: 'prints back what was typed'};
      if (!/\p{L}/u.test(got.text) && /\d/.test(got.text)) return {message, cause: 'an extra line of numbers'};
      return {message, cause: `an extra line ${quote(got.text.trim().replace(/\d+(\.\d+)?/g, '…'))}`};
    }
    case 'value':
      if (lacksRounding(difference)) return {message: after(detail()), cause: 'numbers that are not rounded'};
      if (!isReordered(difference)) return {message: after(detail()), cause: `a wrong value in ${line}`};
      return {
        message: `${after(detail())} The values are right, but not their order.`,
        cause: `the order of the values in ${line}`,
      };
    case 'replaced':
      if (goesOn) {
        const message = `the program should print ${shown(wanted)} and end, but it prints ${shown(got)} and asks for more input.`;
        return {message: after(message), cause: `goes on instead of ending with ${line}`};
      }
      return {
        message: after(`the program prints ${shown(got)} in place of ${shown(wanted)}.${endsEarly}`),
        cause: `something else in place of ${line}`,
      };
    case 'missing': {
      const stops = !didRead(run, turn) && run.expected[turn]?.at(-1) === expected.at(-1);
      const isSilent = run.got.outputs.join('').trim() === '';
      if (stops && isSilent)
        return {message: `The program prints nothing; it should start with ${shown(wanted)}.`, cause: 'prints nothing'};
      if (stops)
        return {message: after(`the program ends without printing ${shown(wanted)}.`), cause: `ends without ${line}`};
      return {
        message: after(`the program leaves out the line ${shown(wanted)}${more(expected)}.${sequel}`),
        cause: `leaves out ${line}`,
      };
    }
    case 'absent': {
      const isElsewhere = run.got.outputs[turn]?.toLowerCase().includes(readable(wanted?.text ?? '').toLowerCase());
      const lack = isElsewhere ? 'it is not in the expected place' : 'it does not';
      return {
        message: after(`the program should show ${shown(wanted)}, but ${lack}.`),
        cause: `does not meet ${quote(run.testCase.name)}`,
      };
    }
    case 'moved': {
      const other = pair?.jumped?.[0];
      const side = other && wanted && other.row > wanted.row ? 'before' : 'after';
      return {
        message: `${shown(got)} is out of place: it should come ${side} ${shown(other)}.`,
        cause: `${line} is out of place`,
      };
    }
    case 'refused':
    case 'accepted': {
      const prompt = outline(run.expected[turn - 1]?.at(-1), run, turn - 1);
      const cause = `${type === 'refused' ? 'refuses valid' : 'accepts invalid'} input at ${prompt}`;
      const should =
        type === 'accepted' && wanted && !wanted.isPrompt && !wanted.message?.runsOn
          ? ` It should say ${shown(wanted)}.`
          : '';
      return {message: capitalized(describeRefusal(type, input ?? '')) + should, cause};
    }
    case 'read':
      return didRead(run, turn)
        ? {
            message: after('the program asks for more input, where it should end.'),
            cause: 'asks for input once too often',
          }
        : describeQuitting(input);
    case 'unaligned':
      return {message: after('the output is not the expected one.'), cause: 'wrong output'};
  }
}
