import type {Node} from 'web-tree-sitter';
import {field} from '../languages/syntax.ts';
import {type CodePlace, lastLineOf, lineOf} from './nodes.ts';
import type {SourceFile} from './parse.ts';

interface Loop extends CodePlace {
  readonly lastLine: number;
  readonly isCounted: boolean;
}

/** Whether a loop plainly comes to an end: it goes through a collection, or counts towards its bound undisturbed. */
function isCounted(loop: Node): boolean {
  if (!loop.type.includes('for')) return false;
  const body = field(loop, 'body');
  const head = loop.text.slice(0, body && body.startIndex - loop.startIndex).replace(/\s/g, '');
  if (!head.includes(';')) return true;
  const [, up, down] = /;(?:(\w+)<[^;]+;(?:\1\+[+=]|\+\+\1)|(\w+)>[^;]+;(?:\2-[-=]|--\2))/.exec(head) ?? [];
  const counter = up ?? down;
  const change = new RegExp(`\\b${counter}\\s*(?:[-+*/%]?=(?!=)|--|\\+\\+)|(?:--|&)${counter}\\b`);
  return counter !== undefined && !change.test(body?.text ?? '');
}

/**
 * The loop that a program does not get out of, given stacks from while it was stuck. That is the innermost around all
 * of them, unless it plainly ends and one further out does not.
 */
export function loopAround(
  stacks: readonly (readonly CodePlace[])[],
  files: readonly SourceFile[],
): CodePlace | undefined {
  const loops = files.flatMap(({root, path, syntax}) =>
    root
      .descendantsOfType(syntax.types.loops)
      .map((node): Loop => ({file: path, line: lineOf(node), lastLine: lastLineOf(node), isCounted: isCounted(node)}))
      .reverse(),
  );
  const holds = (loop: Loop, {file, line}: CodePlace) =>
    file === loop.file && line >= loop.line && line <= loop.lastLine;
  const aroundAll = loops.filter((loop) => stacks.every((stack) => stack.some((frame) => holds(loop, frame))));
  const outwards = (stacks.at(-1) ?? []).flatMap((frame) => aroundAll.filter((loop) => holds(loop, frame)));
  const loop = outwards.find((each) => !each.isCounted) ?? outwards[0];
  return loop && {file: loop.file, line: loop.line};
}
