import type {Node} from 'web-tree-sitter';
import {isComment} from './comments.ts';
import {type Definition, functionsIn} from './functions.ts';
import {type CodePlace, contains, lastLineOf, lineOf} from './nodes.ts';
import type {SourceFile} from './parse.ts';

/** A function, or a stretch of statements outside any function. */
export interface Section extends CodePlace {
  /** A function's name. */
  readonly name?: string;
  readonly lastLine: number;
  /** The last line of code above it, or 0. A comment below that line introduces the section. */
  readonly follows: number;
}

/** The statements at the top of the file that do something, so neither comments nor imports. */
export function statementsIn(file: SourceFile): Node[] {
  const {types, preambleText} = file.syntax;
  const isPreamble = (node: Node) => types.preamble.includes(node.type) || preambleText?.test(node.text);
  return file.root.namedChildren.filter((node) => !isComment(node, file) && !isPreamble(node));
}

/** Looks past what belongs to the definition itself, such as a decorator, `export const f =` or `template`. */
function lineOfCodeAbove(start: Node, file: SourceFile): number {
  let node = start;
  while (file.syntax.types.wrappers.includes(node.parent?.type ?? '')) node = node.parent ?? node;
  const line = lineOf(node);
  for (let at: Node | null = node; at; at = at.parent) {
    for (let before = at.previousSibling; before; before = before.previousSibling) {
      if (!isComment(before, file) && lastLineOf(before) < line) return lastLineOf(before);
    }
  }
  return 0;
}

/** Constants explain themselves, and so does the call that starts `main`. */
function doesWork(statement: Node, {syntax}: SourceFile): boolean {
  if (/class|struct|enum|interface|namespace|preproc|^(declaration|type_)/.test(statement.type)) return false;
  if (/\bmain\s*\(/.test(statement.text)) return false;
  if (/^(if|for|while|do|try|with)_/.test(statement.type)) return true;
  return statement.descendantsOfType(syntax.types.calls).length > 0;
}

export function sectionsIn(file: SourceFile): Section[] {
  const outermost: Definition[] = [];
  // In source order, a nested function comes after the one around it.
  for (const each of functionsIn(file)) {
    const last = outermost.at(-1);
    if (!last || !contains(last.node, each.node)) outermost.push(each);
  }
  const sections: Section[] = outermost.map(({name, node, line}) => {
    return {file: file.path, name, line, lastLine: lastLineOf(node), follows: lineOfCodeAbove(node, file)};
  });
  let stretch: Section | undefined;
  const stretches = new Map<number, Section>();
  let passed = 0;
  for (const statement of statementsIn(file)) {
    const before = passed;
    while ((outermost[passed]?.node.startIndex ?? Infinity) < statement.endIndex) passed += 1;
    if (passed > before) {
      stretch = undefined;
    } else if (doesWork(statement, file)) {
      const lastLine = lastLineOf(statement);
      stretch ??= {file: file.path, line: lineOf(statement), lastLine, follows: sections[passed - 1]?.lastLine ?? 0};
      stretches.set(stretch.line, {...stretch, lastLine});
    }
  }
  return [...sections, ...stretches.values()].sort((a, b) => a.line - b.line);
}
