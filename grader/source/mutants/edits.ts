import type {Node} from 'web-tree-sitter';
import {field, type NodeKind} from '../../languages/syntax.ts';
import {isComment} from '../comments.ts';
import type {SourceFile} from '../parse.ts';

/** Puts `text` in the place of `node`. */
export interface NodeEdit {
  readonly node: Node;
  readonly text: string;
}

type Swaps = Readonly<Record<string, string>>;

function bothWays(swaps: Swaps): Swaps {
  return {...swaps, ...Object.fromEntries(Object.entries(swaps).map(([a, b]) => [b, a]))};
}

const operatorSwaps = {
  ...bothWays({'<': '<=', '>': '>=', '==': '!=', '&&': '||', '+': '-', '*': '/', '+=': '-=', '*=': '/=', '++': '--'}),
  ...{'%': '*', '%=': '*='},
};
const reversals = bothWays({'<': '>=', '>': '<='});
const opposites = bothWays({min: 'max', floor: 'ceil', any: 'all', some: 'every', true: 'false', True: 'False'});

function swapped(node: Node, swaps: Swaps): NodeEdit[] {
  return Object.hasOwn(swaps, node.text) ? [{node, text: swaps[node.text] as string}] : [];
}

/** No run tells `random() < p` from `random() <= p`, so such a comparison is turned round instead. */
function operatorEdits(node: Node, {syntax}: SourceFile): NodeEdit[] {
  const comparesDraw = node.namedChildren.some((side) => /random\(\)$/i.test(side.text));
  const swaps = {...operatorSwaps, ...syntax.edits.operatorSlips, ...(comparesDraw && reversals)};
  return node.children.filter((child) => !child.isNamed).flatMap((operator) => swapped(operator, swaps));
}

/** One step up and down in the last digit. Hexadecimal, octal and exponents are masks and sizes more than logic. */
function numberEdits(node: Node): NodeEdit[] {
  const [, digits, suffix] = /^((?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)([a-zA-Z]{0,3})$/.exec(node.text.trim()) ?? [];
  if (digits === undefined || digits.length > 15 || /^[xXbBoO]/.test(suffix ?? '')) return [];
  const places = digits.split('.')[1]?.length ?? 0;
  const point = digits.endsWith('.') ? '.' : '';
  return [1, -1].map((step) => {
    const value = (Number(digits) + step / 10 ** places).toFixed(places) + point + suffix;
    // `a-0` must not become `a--1`.
    const clashes =
      value.startsWith('-') && node.previousSibling?.endIndex === node.startIndex && node.previousSibling.text === '-';
    return {node, text: node.text.replace(/\S+/, clashes ? `(${value})` : value)};
  });
}

function callEdits(node: Node, {syntax}: SourceFile): NodeEdit[] {
  const callee = field(node, 'function') ?? node;
  const name = field(callee, 'attribute') ?? field(callee, 'property') ?? field(callee, 'name') ?? callee;
  const receiver = field(callee, 'object');
  const tidies = syntax.edits.tidyingMethods?.includes(name.text) && field(node, 'arguments')?.namedChildCount === 0;
  return tidies && receiver ? [{node, text: receiver.text}] : swapped(name, opposites);
}

function negationEdits(node: Node): NodeEdit[] {
  const operand = node.lastNamedChild;
  return operand && ['!', 'not'].includes(node.firstChild?.text ?? '') ? [{node, text: operand.text}] : [];
}

function dropEdits(node: Node, file: SourceFile): NodeEdit[] {
  const returnsValue = node.type === 'return_statement' && node.namedChildCount > 0;
  return returnsValue || isComment(node, file) ? [] : [{node, text: file.syntax.edits.emptyStatement}];
}

type Editor = (node: Node, file: SourceFile) => NodeEdit[];

const editorsByKind: readonly (readonly [NodeKind, Editor])[] = [
  ['operations', operatorEdits],
  ['numbers', numberEdits],
  ['truths', (node) => swapped(node, opposites)],
  ['calls', callEdits],
  ['negations', negationEdits],
  ['statements', dropEdits],
];

/** Every small slip that could be made in the file. */
export function editsIn(file: SourceFile): (NodeEdit & {readonly kind: NodeKind})[] {
  const {types, edits} = file.syntax;
  const editors = new Map(editorsByKind.flatMap(([kind, editor]) => types[kind].map((type) => [type, {kind, editor}])));
  return file.root
    .descendantsOfType([...editors.keys()])
    .filter((node) => node.isNamed && !edits.isInert?.(node))
    .flatMap((node) => {
      const found = editors.get(node.type);
      return found ? found.editor(node, file).map((edit) => ({...edit, kind: found.kind})) : [];
    });
}
