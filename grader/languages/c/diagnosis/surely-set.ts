import type {Node} from 'web-tree-sitter';
import {field} from '../../syntax.ts';
import type {DeclaredVariable} from './variables.ts';

/** Whether every way through a piece of code comes upon one of `setters`. */
function sets(node: Node | undefined, setters: readonly Node[]): boolean {
  if (!node) return false;
  const inside = setters.filter(({startIndex, endIndex}) => startIndex >= node.startIndex && endIndex <= node.endIndex);
  if (inside.length === 0) return false;
  if (inside.some(({id}) => id === node.id)) return true;
  const inField = (name: string) => sets(field(node, name), inside);
  switch (node.type) {
    case 'if_statement':
    case 'conditional_expression':
      return inField('condition') || (inField('consequence') && inField('alternative'));
    case 'for_statement':
    case 'while_statement':
      return inField('initializer') || inField('condition');
    case 'for_range_loop':
    case 'switch_statement':
    case 'case_statement':
      return false;
    default:
      return node.namedChildren.some((child) => sets(child, inside));
  }
}

function isSetBefore(read: Node, setters: readonly Node[]): boolean {
  for (let node: Node | null = read; node && node.type !== 'function_definition'; node = node.parent) {
    // The other branch of an `if` has not run, and neither has the last part of a `for`.
    const notRun = ['consequence', 'update'].map((name) => field(node?.parent, name)?.id);
    for (let before = node.previousNamedSibling; before; before = before.previousNamedSibling) {
      if (!notRun.includes(before.id) && sets(before, setters)) return true;
    }
  }
  return false;
}

/** Whether the syntax alone shows that a variable has a value at each read. */
export function isSurelySet({uses, dimensions}: DeclaredVariable): boolean {
  if (dimensions > 0) return uses[0]?.kind !== 'reads';
  const setters = uses.flatMap(({kind, node}) => (kind === 'reads' ? [] : [node]));
  return uses.every(({kind, node}) => kind !== 'reads' || isSetBefore(node, setters));
}
