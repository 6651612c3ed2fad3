import type {Node} from 'web-tree-sitter';
import {commentTypes, lastLineOf, lineOf, type Place} from './nodes.ts';
import type {SourceFile} from './parse.ts';

/** Comments on consecutive lines count as one. */
export interface Comment extends Place {
  readonly lastLine: number;
  /** `trailing` follows code on its line. */
  readonly position: 'own-line' | 'trailing';
}

const forTools =
  /^(#!|\W*(-\*-|coding[:=]|vim:|noqa\b|type: *ignore|(pylint|ruff|mypy|fmt|pyright):|eslint-|@ts-|biome-ignore|prettier-ignore|NOLINT|<reference ))/;
const disabledCall = /^[\s#/*]*[\w.:]+\(.*\);?[\s*/]*$/;

function saysSomething(text: string): boolean {
  return !forTools.test(text) && text.split('\n').some((line) => /\p{L}{2}/u.test(line) && !disabledCall.test(line));
}

/** Python has no block comment, so any string that stands alone serves as one. */
export function isDocstring(node: Node, file: SourceFile): boolean {
  return (
    file.language === 'python' &&
    node.type === 'expression_statement' &&
    node.childCount === 1 &&
    /^(concatenated_)?string$/.test(node.firstChild?.type ?? '')
  );
}

/** Comments and docstrings as the grammar sees them, whatever they say. */
export function commentNodesIn(file: SourceFile): Node[] {
  const types = file.language === 'python' ? [...commentTypes, 'expression_statement'] : commentTypes;
  return file.root
    .descendantsOfType(types)
    .filter((node) => commentTypes.includes(node.type) || isDocstring(node, file));
}

/** Comments written for a reader: not rules of dashes, directions to tools or calls that were switched off. */
export function commentsIn(file: SourceFile): Comment[] {
  const blocks: (Comment & {worded: boolean; type: string})[] = [];
  for (const node of commentNodesIn(file)) {
    const before = file.text.slice(node.startIndex - node.startPosition.column, node.startIndex);
    const position = before.trim() ? 'trailing' : 'own-line';
    const worded = saysSomething(node.text);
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
