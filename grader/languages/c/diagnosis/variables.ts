import type {Node} from 'web-tree-sitter';
import {field} from '../../syntax.ts';

/**
 * What an expression does with a variable. Whatever is not plainly a read `lends` it, and so counts as setting it.
 * `node` is the name, or for `assigns` the assignment and for `scans` the call.
 */
export type Use =
  | {readonly kind: 'reads' | 'lends' | 'assigns'; readonly node: Node}
  | {readonly kind: 'scans'; readonly node: Node; readonly position: number};

/** A local number, pointer or array that is declared with no value. */
export interface DeclaredVariable {
  readonly name: Node;
  readonly dimensions: number;
  readonly uses: Use[];
}

export interface VariableContext {
  /** Whether the function of this name is given copies of its arguments. */
  takesValues(name: string): boolean;
  readonly macros: string;
}

const readers = /^(?:binary_expression|update_expression|unary_expression|return_statement|condition_clause)$/;
const branches = /^(?:if|while|do|for|switch)_statement$|^conditional_expression$/;
const isSame = (one: Node | undefined, other: Node) => one?.id === other.id;

function useAsArgument(name: Node, argument: Node, isWholeArray: boolean, context: VariableContext): Use {
  const call = argument.parent?.parent as Node;
  const callee = field(call, 'function')?.text ?? '';
  const args = argument.parent?.namedChildren.filter(({type}) => type !== 'comment') ?? [];
  const index = args.findIndex((each) => isSame(each, argument));
  if (argument.type === 'pointer_expression') {
    const isCounted = callee === 'scanf' && args[0]?.type === 'string_literal' && !/%\w*n/.test(args[0].text);
    return isCounted ? {kind: 'scans', node: call, position: index} : {kind: 'lends', node: name};
  }
  const isRead = isWholeArray ? /^(?:strn?cat|strlen|puts|printf)$/.test(callee) : context.takesValues(callee);
  return {kind: isRead ? 'reads' : 'lends', node: name};
}

function useOf(name: Node, dimensions: number, context: VariableContext): Use {
  let [value, left] = [name, dimensions];
  for (let outer = value.parent; outer; outer = value.parent) {
    const isElement = left > 0 && outer.type === 'subscript_expression' && isSame(field(outer, 'argument'), value);
    if (!isElement && (outer.type !== 'parenthesized_expression' || branches.test(outer.parent?.type ?? ''))) break;
    [value, left] = [outer, left - Number(isElement)];
  }
  const outer = value.parent as Node;
  const operator = field(outer, 'operator')?.text;
  if (outer.type === 'argument_list') return useAsArgument(name, value, left > 0, context);
  if (operator === '&' && outer.type === 'pointer_expression' && outer.parent?.type === 'argument_list')
    return useAsArgument(name, outer, false, context);
  if (left > 0 || (operator === '>>' && isSame(field(outer, 'right'), value))) return {kind: 'lends', node: name};
  if (operator === '=' && isSame(field(outer, 'left'), value)) return {kind: 'assigns', node: outer};
  const isRead =
    readers.test(outer.type) ||
    /^(?:assignment_expression|subscript_expression|subscript_argument_list|parenthesized_expression)$/.test(
      outer.type,
    ) ||
    (branches.test(outer.type) && isSame(field(outer, 'condition'), value)) ||
    (outer.type === 'pointer_expression' && operator === '*') ||
    (outer.type === 'field_expression' && operator === '->') ||
    (outer.type === 'cast_expression' && !/^void$|&/.test(field(outer, 'type')?.text ?? '')) ||
    (outer.type === 'array_declarator' && isSame(field(outer, 'size'), value)) ||
    (outer.type === 'init_declarator' && field(outer, 'declarator')?.type === 'identifier');
  return {kind: isRead ? 'reads' : 'lends', node: name};
}

interface Declared extends DeclaredVariable {
  readonly scope: Node;
  readonly isWatched: boolean;
}

function declaredBy(declaration: Node): Declared[] {
  const isNumber = /^(?:primitive_type|sized_type_specifier)$/.test(field(declaration, 'type')?.type ?? '');
  const isPlain =
    declaration.type === 'declaration' && !/\b(?:static|extern|register|thread_local)\b/.test(declaration.text);
  const parent = declaration.type === 'declaration' ? declaration.parent : declaration;
  const scope = /^(?:case|labeled)_statement$|^condition_clause$|^preproc/.test(parent?.type ?? '')
    ? parent?.parent
    : parent;
  return declaration.childrenForFieldName('declarator').flatMap((declarator) => {
    const layers: string[] = [];
    let name: Node | undefined = declarator;
    for (; name && name.type !== 'identifier'; name = field(name, 'declarator') ?? name.lastNamedChild ?? undefined)
      layers.push(name.type);
    const dimensions = layers.filter((type) => type === 'array_declarator').length;
    const pointers = layers.filter((type) => type === 'pointer_declarator').length;
    const isWatched = isPlain && (isNumber || pointers > 0) && dimensions + pointers === layers.length;
    return name && scope ? [{name, dimensions, scope, isWatched, uses: []}] : [];
  });
}

/** The variables that a function declares. Empty if the function has anything that could set one unseen. */
export function variablesOf(body: Node, context: VariableContext): DeclaredVariable[] {
  const obscure = ['lambda_expression', 'function_definition', 'field_declaration_list', 'gnu_asm_expression'];
  if (body.hasError || body.descendantsOfType(obscure).length > 0) return [];
  const declared = body.descendantsOfType(['declaration', 'for_range_loop']).flatMap(declaredBy);
  const watched = declared.filter(({isWatched, name}) => isWatched && !context.macros.split(/\W+/).includes(name.text));
  const names = new Set(watched.map(({name}) => name.text));
  for (const node of names.size > 0 ? body.descendantsOfType('identifier') : []) {
    const {text, startIndex} = node;
    if (!names.has(text) || node.parent?.type === 'qualified_identifier') continue;
    const variable = declared.findLast(
      ({name, scope}) => name.startIndex <= startIndex && startIndex < scope.endIndex && name.text === text,
    );
    if (variable && !isSame(variable.name, node)) variable.uses.push(useOf(node, variable.dimensions, context));
  }
  return watched.filter(({uses}) => uses.some(({kind}) => kind === 'reads'));
}
