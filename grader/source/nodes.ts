import type {Node} from 'web-tree-sitter';

/** A line of a program's source, counted from 1. */
export interface CodePlace {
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
