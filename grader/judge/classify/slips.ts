import {fits} from '../align/align.ts';
import {type Line, tokensOfLines, wordsOfLines} from '../align/lines.ts';
import type {ExpectedLine} from '../align/messages.ts';
import type {Step} from '../align/step.ts';
import {isMisspelling, isNumber, isWord} from '../align/tokens.ts';
import {ignoresLineBreaks} from '../match/canonical.ts';
import type {Place} from './fault.ts';
import type {Binding} from './values.ts';

export type Slip = Pick<Place, 'code' | 'subject' | 'wanted' | 'got' | 'links' | 'seen'>;

/** All misplaced line breaks and blank lines of a program count as one slip. */
const ofLayout = {subject: '', links: ['layout']};

/** What is left of `these` once each of `those` has taken away one that equals it. */
function only(these: readonly string[], those: readonly string[]): string[] {
  const spare = those.slice(0, 200);
  return these.slice(0, 200).filter((each) => !spare.includes(each) || !spare.splice(spare.indexOf(each), 1));
}

/** A habit of spacing, of letter case or of one punctuation mark is one slip, however many messages have it. */
function habitOf(wanted: ExpectedLine, got: Line): string | undefined {
  const [due, shown] = [wanted, got].map(({text}) => text.replace(/\s/g, ''));
  if (due === shown) return 'spacing';
  if (due?.toLowerCase() === shown?.toLowerCase()) return 'letter case';
  if (wanted.values.some(({kind}) => kind === 'text')) return undefined;
  if ([wanted, got].some(({text}) => /([^\p{L}\d\s.!?])\1\1/u.test(text))) return 'rules';
  const [before = [], after = []] = [wanted, got].map(({tokens}) =>
    tokens.flatMap(({kind, text}) => (kind === 'symbol' ? text : [])),
  );
  const [lost = [], added = []] = [only(before, after), only(after, before)].map((some) => [...new Set(some)]);
  return lost.length > 1 || added.length > 1 || lost.length + added.length === 0 ? undefined : `${lost} to ${added}`;
}

/** How a step whose values and meaning are right still differs from its case. `words` are its printed fixed words. */
export function slipOf(
  {expected, printed}: Step,
  words: readonly string[],
  bindings: readonly Binding[],
): Slip | undefined {
  const [wanted, got] = [expected[0], printed[0]];
  if (!wanted || !got) return undefined;
  const fold = (some: readonly string[]) => some.map((word) => word.toLowerCase());
  const [due, shown] = [fold(wordsOfLines(expected)), fold(words)];
  const links = expected.map(({message}) => `slip in ${message.key}`);
  const [lost, added] = [only(due, shown), only(shown, due)];
  const find = (lines: readonly Line[], plain?: string) =>
    tokensOfLines(lines)
      .filter((token) => isWord(token) && token.plain === plain)
      .slice(0, 1);
  if (due.join('') !== shown.join('')) {
    const isTypo = lost.length === 1 && added.length === 1 && isMisspelling(lost[0] as string, added[0] as string);
    if (isTypo)
      return {
        code: 'misspelt',
        subject: `${lost} as ${added}`,
        wanted: find(expected, lost[0]),
        got: find(printed, added[0]),
        links,
      };
    return {
      code: 'reworded',
      subject: lost.length + added.length > 0 ? `${lost} as ${added}` : wanted.message.key,
      links,
    };
  }
  const {compare} = wanted.turn.testCase;
  const whole = (lines: readonly Line[]) => lines.map(({text}) => text).join('\n');
  if (fits({...wanted, text: whole(expected)}, {...got, text: whole(printed)})) return undefined;
  const reformed = bindings.find(
    ({value, state, got: [token]}) =>
      value.kind === 'number' &&
      state === 'right' &&
      token?.plain === value.plain &&
      token.text !== value.tokens[0]?.text,
  );
  if (bindings.some(({state}) => state === 'rounded' || state === 'wrong')) return undefined;
  if (reformed) return {code: 'number-form', subject: '', wanted: reformed.value.tokens, got: reformed.got};
  const isRewrapped = expected.length > 1 && wanted.tokens.length !== got.tokens.length;
  if ((expected.length !== printed.length || isRewrapped) && !ignoresLineBreaks(compare))
    return {code: 'line-break', ...ofLayout};
  const valuesIn = ({tokens, echoes}: Line) => tokens.filter(isNumber).length + echoes.size;
  const isOtherwiseNumbered = valuesIn(wanted) !== valuesIn(got) && bindings.every(({value}) => value.kind !== 'text');
  const habit = isOtherwiseNumbered ? undefined : habitOf(wanted, got);
  return habit
    ? {code: 'format', subject: habit}
    : {code: isOtherwiseNumbered ? 'reworded' : 'format', subject: wanted.message.key, links};
}

/** Blank lines, and where input is typed, under a compare mode that counts them. */
export function layoutSlip(step: Step, before: Step | undefined, didRead: boolean): Slip | undefined {
  const [wanted, got] = [step.expected[0], step.printed[0]];
  if (!wanted || !got || step.movedTo || ignoresLineBreaks(wanted.turn.testCase.compare)) return undefined;
  const [prompt, asked] = [step.expected.at(-1), step.printed.at(-1)];
  if (prompt?.isPrompt && didRead && prompt.isUnended !== asked?.isUnended) return {code: 'prompt-break', ...ofLayout};
  const isInStep = before
    ? before.expected.length === 1 && before.printed.length === 1
    : wanted === wanted.turn.lines[0];
  return isInStep && wanted.blanksBefore !== got.blanksBefore ? {code: 'blank-line', ...ofLayout} : undefined;
}
