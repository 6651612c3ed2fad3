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

function echoesIn(tokens: readonly Token[], given: Given): Set<Token> {
  return new Set(
    tokens.filter((token) => isWord(token) && token.text.length >= shortestEcho && given.has(token.plain)),
  );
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

function lineWith(line: Omit<Line, 'echoes' | 'words' | 'shape'>, echoes: ReadonlySet<Token>): Line {
  const {text, row, offset, blanksBefore, tokens, isUnended} = line;
  const words = wordsIn(echoes.size > 0 ? tokens.filter((token) => !echoes.has(token)) : tokens);
  return {text, row, offset, blanksBefore, tokens, isUnended, echoes, words, shape: shapeOf(tokens, echoes)};
}

const lineSyntax = new RegExp(`[^\n${holes.lines}]*[\n${holes.lines}]|[^]+`, 'g');

/** The lines of one turn's output. A `...` of the expected output is a line of its own. */
export function linesOf(output: string, given: Given, readsNext: boolean): Line[] {
  const lines: Line[] = [];
  const texts = output.match(lineSyntax) ?? [];
  let [offset, blanksBefore] = [0, 0];
  for (const [row, whole] of texts.entries()) {
    const text = whole.replace(/\r?\n$/, '');
    if (text.trim() === '') blanksBefore += 1;
    else {
      const tokens = tokensOf(text);
      const isUnended = readsNext && text === whole && text !== holes.lines;
      lines.push(lineWith({text, row, offset, blanksBefore, tokens, isUnended}, echoesIn(tokens, given)));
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
  others: readonly Each[] = [],
): Each[] {
  const echoed = new Set<string>();
  for (const {lines} of turns) for (const {echoes} of lines) for (const {plain} of echoes) echoed.add(plain);
  if (echoed.size === 0) return [...turns];
  const fixed = new Set<string>();
  for (const {lines} of [...turns, ...others])
    for (const {tokens, echoes} of lines) {
      if (!tokens.some(({plain}) => echoed.has(plain))) continue;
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
