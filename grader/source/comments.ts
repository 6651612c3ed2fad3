import type {Node} from 'web-tree-sitter';
import {type CodePlace, lastLineOf, lineOf} from './nodes.ts';
import type {SourceFile} from './parse.ts';

/** Comments on consecutive lines count as one. */
export interface SourceComment extends CodePlace {
  readonly lastLine: number;
  /** `trailing` follows code on its line. */
  readonly position: 'own-line' | 'trailing';
}

const forTools = /^(#!|\W*(-\*-|vim:))/;
const disabledCall = /^[\s#/*]*[\w.:]+\(.*\);?[\s*/]*$/;

function saysSomething(text: string, {syntax}: SourceFile): boolean {
  if (forTools.test(text) || syntax.directives?.test(text)) return false;
  return text.split('\n').some((line) => /\p{L}{2}/u.test(line) && !disabledCall.test(line));
}

/** A comment or a docstring as the grammar sees it, whatever it says. */
export function isComment(node: Node, {syntax}: Pick<SourceFile, 'syntax'>): boolean {
  return node.type === 'expression_statement'
    ? !!syntax.isDocstring?.(node)
    : syntax.types.comments.includes(node.type);
}

export function commentNodesIn(file: SourceFile): Node[] {
  const types = [...file.syntax.types.comments, ...(file.syntax.isDocstring ? ['expression_statement'] : [])];
  return file.root.descendantsOfType(types).filter((node) => isComment(node, file));
}

/** Comments written for a reader: not rules of dashes, directions to tools or calls that were switched off. */
export function commentsIn(file: SourceFile): SourceComment[] {
  const blocks: (SourceComment & {worded: boolean; type: string})[] = [];
  for (const node of commentNodesIn(file)) {
    const before = file.text.slice(node.startIndex - node.startPosition.column, node.startIndex);
    const position = before.trim() ? 'trailing' : 'own-line';
    const worded = saysSomething(node.text, file);
    const [line, lastLine] = [lineOf(node), lastLineOf(node)];
    const last = blocks.at(-1);
    const adjoins = last?.position === 'own-line' && position === 'own-line' && last.lastLine + 1 === line;
    if (adjoins && last.type === node.type) {
      blocks[blocks.length - 1] = {
        ...last,
        line: last.worded ? last.line : line,
        lastLine,
        worded: last.worded || worded,
      };
    } else {
      blocks.push({file: file.path, line, lastLine, position, worded, type: node.type});
    }
  }
  return blocks.filter((block) => block.worded);
}
