import {holes} from '../match/pattern.ts';
import {isWord, type Token, tokensOf, wordsIn} from './tokens.ts';

/** A line with text on it, expected or printed. */
export interface Line {
  readonly text: string;
  /** Its place in its turn's output: the line from 0, and the offset of its start. */
  readonly row: number;
  readonly offset: number;
  readonly blanksBefore: number;
  readonly tokens: readonly Token[];
  /** The words that repeat what was typed. */
  readonly echoes: ReadonlySet<Token>;
  /** Its other words. */
  readonly words: readonly string[];
  /** Equal for lines that differ only in their numbers and echoes. */
  readonly shape: string;
  /** Input is typed on this line. */
  readonly isUnended: boolean;
}

/** What a program has been given by some point of a case. */
export interface Given {
  /** The lines that were typed, or the words that were piped. */
  readonly inputs: readonly string[];
  /** Their tokens, in plain form. */
  has(plain: string): boolean;
}

/** A shorter word is in most sentences by chance. */
const shortestEcho = 3;

const noEchoes: ReadonlySet<Token> = new Set();

function echoesIn(tokens: readonly Token[], given: Given): ReadonlySet<Token> {
  const echoes = tokens.filter((token) => isWord(token) && token.text.length >= shortestEcho && given.has(token.plain));
  return echoes.length > 0 ? new Set(echoes) : noEchoes;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these marks stand for values, and no line has them.
const runOfMarks = /\0(?:(?: [,;|→➔➜⇒]| [-=] >)? \0)+|\x01(?:(?: [,;'"]){0,3} \x01)+/g;

/** Piped input is not shown, so a prompt that is asked again stays on the same line. */
const repeatedPrompt = /^([^:?>]{0,80}[:?>] )\1+/;

/** A line's text with each run of numbers or of echoes as one mark, so that a list has one shape at any length. */
export function shapeOf(tokens: readonly Token[], echoes: ReadonlySet<Token>): string {
  const marks = tokens.map((token) => (token.kind === 'number' ? '\0' : echoes.has(token) ? '\x01' : token.text));
  return marks
    .join(' ')
    .replace(runOfMarks, (run) => run.charAt(0))
    .replace(repeatedPrompt, '$1');
}

type Derived = Pick<Line, 'echoes' | 'words' | 'shape'>;

function withDerived(line: Omit<Line, keyof Derived>, {echoes, words, shape}: Derived): Line {
  const {text, row, offset, blanksBefore, tokens, isUnended} = line;
  return {text, row, offset, blanksBefore, tokens, isUnended, echoes, words, shape};
}

function lineWith(line: Omit<Line, keyof Derived>, echoes: ReadonlySet<Token>): Line {
  const {tokens} = line;
  const words = wordsIn(echoes.size > 0 ? tokens.filter((token) => !echoes.has(token)) : tokens);
  return withDerived(line, {echoes, words, shape: shapeOf(tokens, echoes)});
}

const lineSyntax = new RegExp(`[^\n${holes.lines}]*[\n${holes.lines}]|[^]+`, 'g');

/**
 * The lines of one turn's output. A `...` of the expected output is a line of its own. Most lines of a wrong turn are
 * right, and those are taken from `right`, the same turn as it should be, in place of being read again.
 */
export function linesOf(output: string, given: Given, readsNext: boolean, right: readonly Line[] = []): Line[] {
  const lines: Line[] = [];
  const texts = output.match(lineSyntax) ?? [];
  let [offset, blanksBefore, next] = [0, 0, 0];
  for (const [row, whole] of texts.entries()) {
    const text = whole.replace(/\r?\n$/, '');
    if (text.trim() === '') blanksBefore += 1;
    else {
      const isUnended = readsNext && text === whole && text !== holes.lines;
      if (right[next + 1]?.text === text && right[next]?.text !== text) next += 1;
      const same = right[next]?.text === text ? right[next++] : undefined;
      const tokens = same?.tokens ?? tokensOf(text);
      const line = {text, row, offset, blanksBefore, tokens, isUnended};
      lines.push(same ? withDerived(line, same) : lineWith(line, echoesIn(tokens, given)));
      blanksBefore = 0;
    }
    offset += whole.length;
  }
  return lines;
}

/** A word with the one before it, and with the one after it. */
function pairsAround(words: readonly Token[], index: number): string[] {
  const [before, own, after] = [-1, 0, 1].map((step) => words[index + step]?.plain);
  if (words.length === 1) return [`only ${own}`];
  return [...(before ? [`${before} ${own} >`] : []), ...(after ? [`< ${own} ${after}`] : [])];
}

/**
 * A typed word may be in a line's fixed text by chance, as `tea` is in a prompt that offers tea. It is no echo where
 * it stands beside the same word as it does, in these or in `others`, before anybody has typed it.
 */
export function withTrueEchoes<Each extends {readonly lines: readonly Line[]}>(
  turns: readonly Each[],
  others: readonly Pick<Each, 'lines'>[] = [],
): Each[] {
  const echoed = new Set<string>();
  for (const {lines} of turns)
    for (const {echoes} of lines) if (echoes.size > 0) for (const {plain} of echoes) echoed.add(plain);
  if (echoed.size === 0) return [...turns];
  const isEchoed = ({text, plain}: Token) => text.length >= shortestEcho && echoed.has(plain);
  const fixed = new Set<string>();
  for (const {lines} of [...turns, ...others])
    for (const {tokens, echoes} of lines) {
      if (!tokens.some(isEchoed)) continue;
      const words = tokens.filter(isWord);
      for (const [index, word] of words.entries()) {
        if (echoed.has(word.plain) && !echoes.has(word)) for (const pair of pairsAround(words, index)) fixed.add(pair);
      }
    }
  if (fixed.size === 0) return [...turns];
  const corrected = (line: Line): Line => {
    const words = line.echoes.size > 0 ? line.tokens.filter(isWord) : [];
    const echoes = words.filter(
      (word, index) => line.echoes.has(word) && !pairsAround(words, index).some((pair) => fixed.has(pair)),
    );
    return echoes.length < line.echoes.size ? lineWith(line, new Set(echoes)) : line;
  };
  return turns.map((turn) => ({...turn, lines: turn.lines.map(corrected)}));
}

/** Nearly every step has one line on each side, and `flatMap` is slow. */
export const wordsOfLines = (lines: readonly Line[]): readonly string[] =>
  lines.length === 1 ? (lines[0] as Line).words : lines.flatMap(({words}) => words);
export const tokensOfLines = (lines: readonly Line[]): readonly Token[] =>
  lines.length === 1 ? (lines[0] as Line).tokens : lines.flatMap(({tokens}) => tokens);

/** Whether the case lets any lines come here. */
export const isGap = ({text, tokens}: Line): boolean => tokens.length === 0 && text.trim() !== '';
