import type {Node} from 'web-tree-sitter';
import {contains, field, lineOf, type Place} from './nodes.ts';
import type {SourceFile} from './parse.ts';

export interface Definition extends Place {
  readonly name: string;
  readonly node: Node;
}

const declaredTypes = [
  'function_definition',
  'function_declaration',
  'generator_function_declaration',
  'method_definition',
  'method_declaration',
  'constructor_declaration',
];

/** These have a name only when they are stored under one. */
const expressionTypes = ['lambda', 'lambda_expression', 'arrow_function', 'function_expression', 'generator_function'];

const holderFields: Readonly<Record<string, string>> = {
  assignment: 'left',
  assignment_expression: 'left',
  variable_declarator: 'name',
  init_declarator: 'declarator',
  public_field_definition: 'name',
  field_definition: 'property',
  pair: 'key',
};

/** C and C++ bury the name under pointers, references and scopes. */
function declaredName(declarator: Node | undefined): Node | undefined {
  let node = declarator;
  while (node && /declarator$|^qualified_identifier$|^template_function$/.test(node.type)) {
    node = field(node, 'declarator') ?? field(node, 'name') ?? node.lastNamedChild ?? undefined;
  }
  return node;
}

function nameOf(node: Node): string | undefined {
  if (declaredTypes.includes(node.type)) {
    return field(node, 'body') && (field(node, 'name') ?? declaredName(field(node, 'declarator')))?.text;
  }
  const holder = node.parent;
  const nameField = holderFields[holder?.type ?? ''];
  const name = nameField ? field(holder, nameField) : field(node, 'name');
  return name?.text.split('.').at(-1);
}

/** Functions and methods that have a name and a body, nested ones included, in source order. */
export function functionsIn(file: SourceFile): Definition[] {
  return file.root.descendantsOfType([...declaredTypes, ...expressionTypes]).flatMap((node) => {
    const name = node.isNamed ? nameOf(node) : undefined;
    return name ? [{name, node, file: file.path, line: lineOf(node)}] : [];
  });
}

const nameTypes = ['identifier', 'property_identifier', 'field_identifier', 'shorthand_property_identifier'];

/** The places that only introduce a name: a C prototype, an import, or what a function is stored in. */
function onlyDeclares(name: Node, definition: Definition): boolean {
  const parent = name.parent;
  if (!parent) return false;
  if (/^(function_declarator|import_specifier|export_specifier|dotted_name)$/.test(parent.type)) return true;
  return parent.id === definition.node.parent?.id && parent.type in holderFields;
}

/** Whether the function is named anywhere outside itself, as a call or as a value. */
export function isUsed(definition: Definition, files: readonly SourceFile[]): boolean {
  return files.some((file) => {
    const {name} = definition;
    // Searching the text first spares a walk over every name in the tree.
    for (let at = file.text.indexOf(name); at >= 0; at = file.text.indexOf(name, at + name.length)) {
      const node = file.root.descendantForIndex(at, at + name.length);
      if (!node || !nameTypes.includes(node.type) || node.text !== name) continue;
      const inside = file.path === definition.file && contains(definition.node, node);
      if (!inside && !onlyDeclares(node, definition)) return true;
    }
    return false;
  });
}
