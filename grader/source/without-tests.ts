import type {Node} from 'web-tree-sitter';
import {field} from '../languages/syntax.ts';
import type {ListedTest} from '../languages/tests/test-file.ts';
import {isComment} from './comments.ts';
import {contains} from './nodes.ts';
import type {SourceFile} from './parse.ts';

type TestPlace = Pick<ListedTest, 'line' | 'method'>;

const holdsStatements =
  /^(module|program|translation_unit|block|statement_block|class_body|declaration_list|preproc_(if|ifdef|else))$/;

function statementsIn(node: Node, file: SourceFile): Node[] {
  const children = node.namedChildren.filter((child) => !isComment(child, file));
  return children.flatMap((child) => [
    ...(holdsStatements.test(node.type) ? [child] : []),
    ...statementsIn(child, file),
  ]);
}

/** The names that a statement gives a meaning. */
function namesDefinedBy(statement: Node): string[] {
  const nameOf = (node?: Node): string[] => {
    const inner = ['definition', 'declarator', 'name', 'left'].map((name) => field(node, name)).find(Boolean);
    return inner ? nameOf(inner) : /identifier$/.test(node?.type ?? '') ? [node?.text ?? ''] : [];
  };
  const direct = nameOf(statement);
  const isList = /^(expression_statement|(lexical|variable)_declaration)$/.test(statement.type);
  return direct.length > 0 || !isList ? direct : statement.namedChildren.flatMap(nameOf);
}

/** The statements that define a test: the innermost of those at its line, or else all that have its name. */
function definitionsOf({line, method}: TestPlace, statements: readonly Node[]): Node[] {
  if (!line) return statements.filter((each) => method && namesDefinedBy(each).includes(method));
  const around = statements.filter((each) => each.startPosition.row < line && line - 1 <= each.endPosition.row);
  const starting = around.filter((each) => each.startPosition.row === line - 1);
  return starting.length > 0
    ? starting.filter((each) => !starting.some((other) => other !== each && contains(other, each)))
    : around.slice(-1);
}

/** A statement's extent, with the comments above and after it, and the block that follows a macro such as `TEST_CASE(...)`. */
function spanOf(statement: Node, file: SourceFile): [start: number, end: number] {
  let [first, last] = [statement, statement];
  const endsLine = (node: Node) => node.previousSibling?.endPosition.row === node.startPosition.row;
  while (first.previousSibling && isComment(first.previousSibling, file) && !endsLine(first.previousSibling))
    first = first.previousSibling;
  for (let next = last.nextSibling; next; next = last.nextSibling) {
    const isBody = next.type === 'compound_statement' && !/[;}]$/.test(last.text);
    if (!isBody && !(isComment(next, file) && endsLine(next))) break;
    last = next;
  }
  return [first.startIndex, last.endIndex];
}

function without(spans: readonly (readonly [number, number])[], {text, syntax}: SourceFile): string {
  let [rest, reached] = ['', 0];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start < reached) continue;
    rest += text.slice(reached, start) + syntax.edits.emptyStatement + text.slice(start, end).replace(/[^\n]/g, '');
    reached = end;
  }
  return rest + text.slice(reached);
}

/**
 * A test file without the `hidden` tests, with every other line where it was. A class, suite or loop that has no `shown`
 * test goes whole, and so do the tables and helpers that nothing else uses. Only a run can tell whether the rest works.
 */
export function withoutTests(file: SourceFile, hidden: readonly TestPlace[], shown: readonly TestPlace[]): string {
  const statements = statementsIn(file.root, file);
  const kept = shown.flatMap((each) => definitionsOf(each, statements));
  const holdsNoneKept = (node: Node) => !kept.some((each) => contains(node, each));
  const wordsIn = (text: string) => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
  const removed = hidden
    .flatMap((each) => definitionsOf(each, statements))
    .map((node) => statements.find((outer) => contains(outer, node) && holdsNoneKept(outer)) ?? node);
  const candidates = statements.filter((each) => holdsNoneKept(each) && !kept.some((test) => contains(test, each)));
  for (;;) {
    const spans = removed.map((each) => spanOf(each, file));
    const rest = without(spans, file);
    const [gone, left] = [new Set(removed.flatMap(({text}) => wordsIn(text))), wordsIn(rest)];
    const countIn = (words: readonly string[], name: string) => words.filter((word) => word === name).length;
    const isOrphan = (node: Node, name: string) =>
      gone.has(name) && countIn(left, name) === countIn(wordsIn(node.text), name);
    const orphans = candidates.filter((each) => {
      const names = removed.some((other) => contains(other, each)) ? [] : namesDefinedBy(each);
      return names.length > 0 && names.every((name) => isOrphan(each, name));
    });
    if (orphans.length === 0) return rest;
    removed.push(...orphans);
  }
}
