import type {Node} from 'web-tree-sitter';
import {field} from '../languages/syntax.ts';
import {type CodePlace, contains, lineOf} from './nodes.ts';
import type {SourceFile} from './parse.ts';

export interface Definition extends CodePlace {
  readonly name: string;
  readonly node: Node;
}

function nameOf(node: Node, {syntax}: SourceFile): string | undefined {
  if (syntax.types.functions.includes(node.type)) {
    return field(node, 'body') && (field(node, 'name') ?? syntax.buriedName?.(node))?.text;
  }
  const holder = node.parent;
  const nameField = syntax.holders[holder?.type ?? ''];
  const name = nameField ? field(holder, nameField) : field(node, 'name');
  return name?.text.split('.').at(-1);
}

/** Functions and methods that have a name and a body, nested ones included, in source order. */
export function functionsIn(file: SourceFile): Definition[] {
  return file.root.descendantsOfType([...file.syntax.types.functions, ...file.syntax.types.lambdas]).flatMap((node) => {
    const name = node.isNamed ? nameOf(node, file) : undefined;
    return name ? [{name, node, file: file.path, line: lineOf(node)}] : [];
  });
}

/** The places that only introduce a name: a C prototype, an import, or what a function is stored in. */
function onlyDeclares(name: Node, definition: Definition, {syntax}: SourceFile): boolean {
  const parent = name.parent;
  if (!parent) return false;
  if (syntax.types.declarers.includes(parent.type)) return true;
  return parent.id === definition.node.parent?.id && parent.type in syntax.holders;
}

/** Whether the function is named anywhere outside itself, as a call or as a value. */
export function isUsed(definition: Definition, files: readonly SourceFile[]): boolean {
  return files.some((file) => {
    const {name} = definition;
    // Searching the text first spares a walk over every name in the tree.
    for (let at = file.text.indexOf(name); at >= 0; at = file.text.indexOf(name, at + name.length)) {
      const node = file.root.descendantForIndex(at, at + name.length);
      if (!node || !file.syntax.types.names.includes(node.type) || node.text !== name) continue;
      const inside = file.path === definition.file && contains(definition.node, node);
      if (!inside && !onlyDeclares(node, definition, file)) return true;
    }
    return false;
  });
}
