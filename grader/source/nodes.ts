import type {Node} from 'web-tree-sitter';

/** A line of a program's source, counted from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

export function lineOf(node: Node): number {
  return node.startPosition.row + 1;
}

/** A preprocessor line takes in its own line break, which starts no further line of it. */
export function lastLineOf(node: Node): number {
  const {row, column} = node.endPosition;
  return column === 0 && row > node.startPosition.row ? row : row + 1;
}

export function contains(outer: Node, inner: Node): boolean {
  return outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
}

export function field(node: Node | null | undefined, name: string): Node | undefined {
  return node?.childForFieldName(name) ?? undefined;
}

/** The text between a string literal's quotes, or undefined for anything else. */
export function stringValue(node: Node | null | undefined): string | undefined {
  return node?.type.includes('string') ? /^["'`<](.*)["'`>]$/s.exec(node.text)?.[1] : undefined;
}

/* The grammars mostly agree on names, and a name that one lacks matches nothing, so one list serves all six. */

export const commentTypes = ['comment', 'line_comment', 'block_comment'];

export const loopTypes = [
  'while_statement',
  'do_statement',
  'for_statement',
  'for_in_statement',
  'for_range_loop',
  'enhanced_for_statement',
];

export const callTypes = [
  'call',
  'call_expression',
  'method_invocation',
  'new_expression',
  'object_creation_expression',
];
