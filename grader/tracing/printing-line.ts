import type {SourceLine} from '../result.ts';
import type {Listing} from './listing.ts';
import type {Printed, Stack, Trace} from './trace.ts';

const literal = /"""[\s\S]*?"""|'''[\s\S]*?'''|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
/** Escapes, conversions and the fields of a template, which are not printed as they are written. */
const notText = /\\.|%[-+ #\d.]*[hl]*[a-z]|\{[^{}\n]*\}/gi;
const word = /\p{L}+|([^\p{L}\d\s])\1{2,}/gu;
const mostStatementLines = 40;
const mostSpansTried = 200;

const wordsIn = (text: string): string[] => text.slice(0, 2000).match(word) ?? [];

/** The words in the literals of the statement that starts at a frame, line by line. */
function wordsOfStatement({file, line}: SourceLine, listing: Listing): string[][] {
  const text = listing
    .linesOf(file)
    .slice(line - 1, line - 1 + mostStatementLines)
    .join('\n');
  const blank = (part: string) => part.replace(/[^\n]/g, '_');
  const code = text.replace(literal, (part) => '_'.repeat(part.length));
  let [depth, end] = [0, 0];
  for (; end < code.length && (depth > 0 || code[end] !== '\n'); end += 1) {
    depth += Number(code[end] === '(') - Number(code[end] === ')');
  }
  const statement = text.slice(0, end);
  let [kept, from] = ['', 0];
  for (const {0: part, index} of statement.matchAll(literal)) {
    kept += `${blank(statement.slice(from, index)).replaceAll('_', '')} ${part.replace(notText, ' ')}`;
    from = index + part.length;
  }
  return kept.split('\n').map(wordsIn);
}

/** The line of a frame's statement whose literals have the most of these words, if any has one. */
function holderOf(frame: SourceLine, words: readonly string[], listing: Listing): SourceLine | undefined {
  const counts = wordsOfStatement(frame, listing).map((held) => words.filter((each) => held.includes(each)).length);
  const most = Math.max(...counts);
  return most > 0 ? {file: frame.file, line: frame.line + counts.indexOf(most)} : undefined;
}

/** How many of a stack's innermost frames are seen, elsewhere in the run, to pass on text that a caller holds. */
function helperDepth(stack: Stack, {spans}: Trace, listing: Listing): number {
  const isSame = (frame: SourceLine, index: number) =>
    stack[index]?.file === frame.file && stack[index]?.line === frame.line;
  const depths = spans.slice(0, mostSpansTried).map((span) => {
    if (!span.stack[0] || !isSame(span.stack[0], 0)) return 0;
    const depth = span.stack.findIndex((frame) => holderOf(frame, wordsIn(span.text), listing));
    return depth > 0 && depth < stack.length && span.stack.slice(0, depth).every(isSame) ? depth : 0;
  });
  return Math.max(0, ...depths);
}

/** What a program gathers in a buffer of its own comes out where that is flushed, so only its words can place it. */
function onlyHolder(file: string, words: readonly string[], listing: Listing): SourceLine | undefined {
  const counts = listing.linesOf(file).map((text) => {
    const held = wordsIn(text.match(literal)?.join(' ').replace(notText, ' ') ?? '');
    return words.filter((each) => held.includes(each)).length;
  });
  const most = counts.reduce((one, other) => Math.max(one, other));
  const index = counts.indexOf(most);
  return most * 2 > words.length && index === counts.lastIndexOf(most) ? {file, line: index + 1} : undefined;
}

/** The line to show for some output. Where a helper prints it, that is the line that gave the helper its text. */
export function printingLine({span, line, column}: Printed, trace: Trace, listing: Listing): SourceLine | undefined {
  const {stack} = span;
  const words = wordsIn(line);
  const atFault = [...line.slice(0, 2000).matchAll(word)].find(
    ({0: text, index}) => index <= column && column <= index + text.length,
  )?.[0];
  const holders = (wanted: readonly string[]) => stack.filter((frame) => holderOf(frame, wanted, listing));
  const frame = holders(atFault ? [atFault] : [])[0] ?? holders(words)[0];
  if (!frame && stack[0] && /\b(?:flush|close)\s*\(\s*\);?$/.test(listing.textOf(stack[0])) && span.text.includes('\n'))
    return onlyHolder(stack[0].file, words, listing) ?? stack[0];
  if (!frame) return stack[stack.length > 1 ? helperDepth(stack, trace, listing) : 0];
  return holderOf(frame, atFault ? [atFault, atFault, ...words] : words, listing);
}

const assignment = /^\s*(?:[\w<>[\]]+\s+){0,2}([\w$]+)\s*(?:[-+*/%]|\/\/)?=(?!=)(.*)/;
/** Arithmetic, or a call that does more than convert or print. */
const work = /[\w)\]]\s*[-*/%]+\s*[\w(]|(?<![\w$])(?!(?:f?print\w*|str|format|log|write|join|toFixed|puts)\b)[\w$]+\(/;

/** A statement's code, with the fields of its templates and without its text. */
function codeOf(text: string): string {
  return text
    .replace(literal, (part) => ` ${(part.match(/(?<=\{)[^{}:]*/g) ?? []).join(', ')} `)
    .replace(/(\/\/ |#).*/, '');
}

/**
 * The line that worked out a wrong value: the one that printed it, if that does any work, or else the only line that
 * computes a variable which it prints. A line that merely prints has no bearing on the fault, so there may be none.
 */
export function workingLine(printer: SourceLine, listing: Listing): SourceLine | undefined {
  const code = codeOf(listing.textOf(printer));
  if (work.test(code) || (/\+/.test(code) && !/\s\s\+|\+\s\s/.test(code))) return printer;
  const names = new Set(code.match(/[\w$]+/g));
  const [line, other] = listing.linesOf(printer.file).flatMap((text, index) => {
    const [, name = '', value = ''] = assignment.exec(codeOf(text.slice(0, 500))) ?? [];
    const isWorkedOut =
      /[-+*/%]=/.test(text) || ((work.test(value) || value.includes('+')) && !/input|next|read|scan/i.test(value));
    return names.has(name) && isWorkedOut ? index + 1 : [];
  });
  return line && !other ? {file: printer.file, line} : undefined;
}
