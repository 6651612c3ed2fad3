import type {Node} from 'web-tree-sitter';
import type {DiagnosedFile} from '../../diagnosis.ts';
import {field} from '../../syntax.ts';
import {type ClueMaker, type Edits, lineOf} from './edits.ts';
import type {WarningMeaning} from './format-warnings.ts';
import {assigningCondition, meaningOf, strayLoopEnd, type Warning} from './warnings.ts';

/** The statement that a warning is about, or the function whose end it is about. */
function statementAt(root: Node, {line, column, text}: Warning): Node | undefined {
  const wanted = /reaches end|no return statement|does not return a value/.test(text)
    ? /^function_definition$/
    : /(?<!compound|case|labeled)_statement$|^declaration$|^for_range_loop$/;
  let node = root.descendantForPosition({row: line - 1, column: Math.max(column - 1, 0)});
  const isPart = (each: Node) =>
    (each.parent?.type === 'for_statement' && each.type === 'declaration') || each.text === ';';
  while (node && (!wanted.test(node.type) || isPart(node))) node = node.parent;
  return node ?? undefined;
}

/** A function that forgets its `return` does no harm while nothing uses its value. */
function isValueUsed(definition: Node, files: readonly DiagnosedFile[]): boolean {
  const name = /(\w+)\s*\(/.exec(field(definition, 'declarator')?.text ?? '')?.[1];
  const calls = files
    .flatMap(({root}) => root.descendantsOfType('call_expression'))
    .filter((call) => field(call, 'function')?.text.match(/\w+$/)?.[0] === name);
  // A function that the program never calls is called by a case, which uses its result.
  return name !== 'main' && (calls.length === 0 || calls.some(({parent}) => parent?.type !== 'expression_statement'));
}

/** The compiler is silent about a stray `;` unless the indentation gives it away, and about `=` in parentheses. */
function unwarned(root: Node): [statement: Node, said: string][] {
  const isPlainAssignment = (node: Node) =>
    node.parent?.type === 'parenthesized_expression' &&
    /^(?:&&|\|\|)$/.test(field(node.parent.parent, 'operator')?.text ?? '') &&
    /^\w+\s*=\s*(?:-?[\w.]+|'.+')$/.test(node.text);
  return root
    .descendantsOfType(['if_statement', 'for_statement', 'while_statement'])
    .flatMap((node): [Node, string][] => {
      if (field(node, 'body')?.text === ';' && node.nextNamedSibling?.type === 'compound_statement')
        return [[node, strayLoopEnd]];
      const assignments = field(node, 'condition')?.descendantsOfType('assignment_expression');
      return assignments?.some(isPlainAssignment) ? [[node, assigningCondition]] : [];
    });
}

export function warned(
  file: DiagnosedFile,
  files: readonly DiagnosedFile[],
  warnings: readonly Warning[],
): [Node, number, WarningMeaning][] {
  const told = warnings.flatMap((warning): [Node, number, WarningMeaning][] => {
    const node = `/${warning.path}`.endsWith(`/${file.path}`) ? statementAt(file.root, warning) : undefined;
    const meaning = node && meaningOf(warning, node.text);
    if (!meaning || (node.type === 'function_definition' && !isValueUsed(node, files))) return [];
    return [[node, warning.line, meaning]];
  });
  return [
    ...told,
    ...unwarned(file.root).map(([node, said]): [Node, number, WarningMeaning] => [node, lineOf(node), {said}]),
  ];
}

/** Rewrites a statement so that it prints a mark when it is reached. */
export function mark(
  file: string,
  [node, line, meaning]: [Node, number, WarningMeaning],
  edits: Edits,
  clues: ClueMaker[],
): void {
  const {said, isOfPrint, ...rest} = meaning;
  const printedBy = isOfPrint ? {first: lineOf(node), last: node.endPosition.row + 1} : undefined;
  const clue = {...rest, printedBy, message: `At line ${line} of ${file}, ${said}`, source: {file, line}};
  const meet = `CUEGRADE_MEET(${clues.push(() => clue) - 1}, 0)`;
  if (node.type === 'function_definition')
    edits.around({startIndex: node.endIndex - 1, endIndex: node.endIndex}, `;${meet};`);
  // This form leaves an `else` that follows with the `if` that it had.
  else if (node.type !== 'declaration') edits.around(node, `if (${meet}) {} else `);
  else if (node.parent?.type === 'compound_statement') edits.around(node, `${meet};`);
}
