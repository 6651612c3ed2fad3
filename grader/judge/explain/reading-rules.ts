import {quote} from '../../phrasing.ts';
import {atLine, type Comparison, isBlank, outline, type Rule, saySame} from './comparison.ts';
import type {OutputPlace} from './output-place.ts';

const isAtPrompt = ({readsNext, index, lines}: OutputPlace) => readsNext && index === lines.length - 1;
const promptIn = ({lines}: OutputPlace) => lines.at(-1) ?? '';
const nextText = ({lines, index}: OutputPlace) => lines.slice(index).find((line) => !isBlank(line)) ?? '';
/** One last line before a read may be just a prompt in other words, so it shows nothing about timing. */
const mayBePrompt = ({readsNext, lines, index}: OutputPlace) =>
  readsNext && lines.slice(index).filter((line) => !isBlank(line)).length < 2;
const askedWith = (prompt: string) => (isBlank(prompt) ? '' : ` with ${quote(prompt.trim())}`);

/** Both sides are on their way to the same request for input. */
function headForSamePrompt(comparison: Comparison): boolean {
  const {expected, actual} = comparison;
  return expected.readsNext && actual.readsNext && saySame(comparison, promptIn(expected), promptIn(actual));
}

const stoppedEarly: Rule = (comparison) => {
  const {expected, actual} = comparison;
  if (actual.readsNext || !isBlank(actual.rest) || (isBlank(expected.rest) && !expected.readsNext)) return undefined;
  const isMidLine = actual.offset > 0 && !isBlank(expected.line.slice(expected.offset));
  if (isMidLine) return undefined;
  const next = nextText(expected).trim();
  const stopped = actual.position.line === 1 && isBlank(actual.line) ? 'printed nothing' : 'stopped early';
  if (isBlank(expected.rest) || isAtPrompt(expected)) {
    const message = `${atLine(comparison)}: the program ${stopped}; it should ask for input here${askedWith(promptIn(expected))}.`;
    return {
      kind: 'content',
      message,
      cause: stopped === 'stopped early' ? 'stops instead of asking for input' : 'prints nothing',
    };
  }
  return {
    kind: 'content',
    message: `${atLine(comparison)}: the program ${stopped}; it should ${stopped === 'stopped early' ? 'go on to print' : 'start with'} ${quote(next)}.${stopped === 'stopped early' ? ' That line is missing.' : ''}`,
    cause: stopped === 'stopped early' ? `stops without printing ${outline(comparison, next)}` : 'prints nothing',
  };
};

const readBeforePrompt: Rule = (comparison) => {
  const {expected, actual} = comparison;
  if (!isAtPrompt(actual) || !isBlank(actual.line) || !expected.readsNext || isBlank(expected.rest)) return undefined;
  const next = nextText(expected).trim();
  const what = isAtPrompt(expected) ? `prompting; it should print ${quote(next)} first` : `printing ${quote(next)}`;
  return {
    kind: isAtPrompt(expected) ? 'slip' : 'content',
    message: `${atLine(comparison)}: the program read input before ${what}.`,
    cause: `reads input before printing ${outline(comparison, next)}`,
  };
};

const askedTooEarly: Rule = (comparison) => {
  const {expected, actual} = comparison;
  if (!isAtPrompt(actual) || mayBePrompt(expected) || isBlank(expected.rest)) return undefined;
  if (headForSamePrompt(comparison) || saySame(comparison, expected.line, actual.line) || actual.offset > 3)
    return undefined;
  const next = nextText(expected).trim();
  const when = expected.readsNext ? 'too early' : 'once too often';
  return {
    kind: 'content',
    message: `${atLine(comparison)}: the program asked for input ${when}${askedWith(actual.line)}. It should print ${quote(next)} here.`,
    cause: `asks for input instead of printing ${outline(comparison, next)}`,
  };
};

const askedTooLate: Rule = (comparison) => {
  const {expected, actual} = comparison;
  if (!isAtPrompt(expected) || isBlank(actual.rest)) return undefined;
  const wentOnFromPrompt = isBlank(expected.rest) && !isAtPrompt(actual) && !isBlank(expected.line);
  const skippedPrompt = !mayBePrompt(actual) && actual.offset === 0 && !headForSamePrompt(comparison);
  if (!wentOnFromPrompt && !skippedPrompt) return undefined;
  const printed = actual.rest.trim().split('\n', 1)[0] ?? '';
  const late = actual.readsNext ? 'asked for input too late' : 'did not ask for input';
  return {
    kind: 'content',
    message: `${atLine(comparison)}: the program ${late}. It should read a line here${askedWith(expected.line)}, but it printed ${quote(printed)}.`,
    cause: `prints on instead of asking${isBlank(expected.line) ? '' : ` ${outline(comparison, expected.line)}`}`,
  };
};

const promptOnOwnLine: Rule = (comparison) => {
  const {expected, actual} = comparison;
  if (!expected.readsNext || !actual.readsNext || !isBlank(expected.rest + actual.rest)) return undefined;
  if (isBlank(expected.line) || expected.rest.includes('\n') === actual.rest.includes('\n')) return undefined;
  const prompt = quote(expected.line.trim());
  const [advice, cause] = isAtPrompt(expected)
    ? [`Print no line break after ${prompt}: the input is typed on the same line.`, 'a line break after the prompt']
    : [`Print a line break after ${prompt}: the input is typed below it.`, 'no line break after the prompt'];
  return {kind: 'slip', message: `${atLine(comparison)}: the input is read in the wrong place. ${advice}`, cause};
};

/** Differences in when the program read input, or that it never got that far. */
export const readingRules: readonly Rule[] = [
  stoppedEarly,
  readBeforePrompt,
  promptOnOwnLine,
  askedTooEarly,
  askedTooLate,
];
