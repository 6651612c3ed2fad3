import {commentNodesIn, commentsIn, type SourceComment} from '../source/comments.ts';
import {lastLineOf, lineOf} from '../source/nodes.ts';
import type {SourceFile} from '../source/parse.ts';
import {type Section, sectionsIn, statementsIn} from '../source/sections.ts';
import {code, listed, type RuleVerdict, topOf, where} from './finding.ts';

/* All three are in lines of code. A function's first line counts, so one of a single statement needs no comment. */
const leastFunctionLines = 3;
const leastStretchLines = 4;
const mostLinesPerComment = 20;

/** A comment above the first statement. Below the imports and right on top of a function, it is that function's. */
function headerOf(
  file: SourceFile,
  comments: readonly SourceComment[],
  sections: readonly Section[],
): SourceComment | undefined {
  const first = statementsIn(file)[0];
  const comment = comments.find((each) => each.position === 'own-line');
  if (!comment || (first && comment.line > lineOf(first))) return undefined;
  const below = sections.find((each) => each.name !== undefined && each.line === comment.lastLine + 1);
  return below && below.follows > 0 && below.name !== 'main' ? undefined : comment;
}

export function headerComment(files: readonly SourceFile[]): RuleVerdict {
  const [entry] = files;
  const header = entry && headerOf(entry, commentsIn(entry), sectionsIn(entry));
  if (header) return {met: true, message: `A header comment starts on ${where(header, files)}.`, lines: [header]};
  const message = `Start ${entry?.path} with a comment that says what the program does.`;
  return {met: false, message, lines: topOf(files)};
}

/** The numbers of the lines that hold more than comments and brackets. */
function codeLinesIn(file: SourceFile): number[] {
  const lines = file.text.split('\n');
  for (const node of commentNodesIn(file)) {
    const first = lineOf(node) - 1;
    lines[first] = lines[first]?.slice(0, node.startPosition.column) ?? '';
    lines.fill('', first + 1, lastLineOf(node));
  }
  return lines.flatMap((line, index) => (/[^\s{}()[\];]/.test(line) ? [index + 1] : []));
}

/** The items whose line lies in this range, from a list that is in the order of its lines. */
function between<Item>(
  items: readonly Item[],
  lineOfItem: (item: Item) => number,
  first: number,
  last: number,
): Item[] {
  const countBelow = (line: number): number => {
    let [low, high] = [0, items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (lineOfItem(items[middle] as Item) < line) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return items.slice(countBelow(first), countBelow(last + 1));
}

/** The section, or its parts, that go without a comment. Outside functions, only comments divide code into parts. */
function bareParts(section: Section, comments: readonly SourceComment[], codeLines: readonly number[]): Section[] {
  if (comments.length === 0) return [section];
  if (section.name !== undefined) return [];
  const cuts = [section.line, ...comments.map((each) => Math.max(each.line, section.line)), section.lastLine + 1];
  return cuts.flatMap((cut, index) => {
    const lines = between(codeLines, Number, cut, (cuts[index + 1] ?? cut) - 1);
    return lines.length > mostLinesPerComment
      ? [{...section, line: lines[0] ?? cut, lastLine: lines.at(-1) ?? cut}]
      : [];
  });
}

function review(file: SourceFile, role: 'entry' | 'helper'): {bare: Section[]; comments: SourceComment[]} {
  const [all, sections, codeLines] = [commentsIn(file), sectionsIn(file), codeLinesIn(file)];
  const header = role === 'entry' ? headerOf(file, all, sections) : undefined;
  const comments = all.filter((each) => each !== header);
  const bare = sections.flatMap((section) => {
    const size = between(codeLines, Number, section.line, section.lastLine).length;
    if (size < (section.name === undefined ? leastStretchLines : leastFunctionLines)) return [];
    const own = between(comments, ({line}) => line, section.follows + 1, section.lastLine);
    return bareParts(section, own, codeLines);
  });
  return {bare, comments};
}

export function sectionComments(files: readonly SourceFile[]): RuleVerdict {
  const reviews = files.map((file, index) => review(file, index === 0 ? 'entry' : 'helper'));
  const bare = reviews.flatMap((each) => each.bare);
  const comments = reviews.flatMap((each) => each.comments);
  if (bare.length > 0) {
    const names = bare.map((each) =>
      each.name === undefined
        ? `the code from ${where(each, files)} to line ${each.lastLine}`
        : `${code(each.name)} (${where(each, files)})`,
    );
    return {met: false, message: `Add comments that say what happens in ${listed(names)}.`, lines: bare};
  }
  if (comments.length === 0) {
    return {met: false, message: 'Add a comment to each main section, apart from the header.', lines: topOf(files)};
  }
  return {met: true, message: 'Each main section has a comment.', lines: comments};
}
