import type {Fact, SuiteFacts} from '../../grader/judge/align/facts.ts';
import type {Line} from '../../grader/judge/align/lines.ts';
import type {ExpectedLine} from '../../grader/judge/align/messages.ts';
import {endOf, type Token} from '../../grader/judge/align/tokens.ts';
import {stderrStream} from '../../grader/judge/align/turns.ts';
import {ignoresLineBreaks} from '../../grader/judge/match/canonical.ts';
import {unmark} from '../../grader/judge/match/pattern.ts';
import {compareText} from '../../grader/judge/match/text.ts';
import {characterName, quote} from '../../grader/phrasing.ts';

/** What a case leaves open at either end of a line means nothing to a student. */
const readable = (text: string): string =>
  unmark(text)
    .replace(/^\s*\[\.\.\]|\[\.\.\]\s*$/g, '')
    .trim();

/** Lines in backticks, cut so that `token` stays in view. */
export function quoteLines(lines: readonly Line[], token?: Token): string {
  const line = lines.find(({tokens}) => token && tokens.includes(token));
  if (line && token && line.text.length > 70) return quote(readable(line.text), token.start);
  return quote(
    lines
      .slice(0, 20)
      .map(({text}) => readable(text))
      .join('\n'),
  );
}

/** Tokens of one line as they were written. */
export function quoteTokens(tokens: readonly Token[], lines: readonly Line[]): string {
  const [first, last] = [tokens[0], tokens.at(-1)];
  const line = lines.find((each) => [first, last].every((token) => token && each.tokens.includes(token)));
  return quote(
    line && first && last ? line.text.slice(first.start, endOf(last)) : tokens.map(({text}) => text).join(' '),
  );
}

export const streamName = (stream: string): string =>
  stream === stderrStream ? 'stderr' : `the file ${quote(stream)}`;

/** An expected line without the values that change from case to case, for use in a cause. */
export function outline(line: ExpectedLine | undefined, suite: SuiteFacts): string {
  if (!line) return 'a line';
  if (line.words.length === 0) {
    const next = line.turn.lines.slice(0, 200).find(({words, row}) => words.length > 0 && row > line.row);
    if (line.values.length === 0) return quote(readable(line.text));
    const what =
      line.tokens.every(({kind}) => kind === 'symbol') && line.message.key.length > 1 ? 'the picture' : 'the line';
    return next ? `${what} before ${outline(next, suite)}` : what === 'the line' ? 'the answer' : what;
  }
  const varies = line.message.lines.some((other) => other.text !== line.text);
  let [text, from] = ['', 0];
  for (const value of line.values.slice(0, 40)) {
    const [first, last] = [value.tokens[0], value.tokens.at(-1)];
    if (!first || !last || !(varies || suite.isAnswer(line, value) || line.turn.given.has(value.plain))) continue;
    text += `${line.text.slice(from, first.start)}…`;
    from = endOf(last);
  }
  return quote(readable(text + line.text.slice(from)).replace(/…(?:[,;\s]*…)+/g, '…'));
}

/** Where two lines first part, as offsets into each. */
export function partingOf(wanted: ExpectedLine, got: Line): {expected: number; actual: number} {
  const {compare: mode, tolerance} = wanted.turn.testCase;
  return compareText(wanted.text, got.text, {mode, tolerance, follower: 'input'}) ?? {expected: 0, actual: 0};
}

/** The first character at which two lines part, by name, since spacing and punctuation are hard to see in a quotation. */
export function firstCharacter(wanted: ExpectedLine, got: Line): string {
  const at = partingOf(wanted, got);
  const [due = '', shown = ''] = [unmark(wanted.text.slice(at.expected)), got.text.slice(at.actual)].map(
    (rest) => [...rest.slice(0, 2)][0],
  );
  const word = got.text.slice(0, at.actual).trimEnd().split(/\s/).at(-1)?.slice(-30) ?? '';
  const after = word && ` after ${quote(word)}`;
  const isSpacing = wanted.text.replace(/\s/g, '') === got.text.replace(/\s/g, '');
  if (isSpacing && !word && !ignoresLineBreaks(wanted.turn.testCase.compare))
    return 'the indentation is not the expected one';
  if (isSpacing && due === ' ' && shown.trim() === shown) return `a space is missing${after}`;
  if (isSpacing && shown === ' ' && due.trim() === due) return `there is an extra space${after}`;
  const name = (character: string) => (character ? characterName(character) : 'the end of the line');
  return `expected ${name(due)}${/\p{L}/u.test(due) && /\p{L}/u.test(shown) ? '' : after} but got ${name(shown)}`;
}

/** A fact as the list under a case names it. */
export function factLabel({line, value, turn, kind}: Fact, suite: SuiteFacts): string {
  if (!line) {
    const prompt = turn.lines.slice(-1).filter(({isPrompt}) => isPrompt);
    if (kind === 'runs') return 'runs through the case';
    return turn.readsNext
      ? `asks ${prompt.length > 0 ? quoteLines(prompt) : 'for more input'} when it should`
      : 'ends when it should';
  }
  const where = turn.stream ? ` in ${streamName(turn.stream)}` : '';
  const isOneOfSeveral =
    value && value.tokens.length > 0 && line.words.length > 0 && line.values.some(({slot}) => slot !== value.slot);
  if (!value && line.values.some((each) => suite.isAnswer(line, each)))
    return `the words of ${quoteLines([line])}${where}`;
  return `${isOneOfSeveral ? `${quoteTokens(value.tokens, [line])} in ` : ''}${quoteLines([line], value?.tokens[0])}${where}`;
}
