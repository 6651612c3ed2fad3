import type {Node} from 'web-tree-sitter';
import {field} from '../languages/syntax.ts';
import {type CodePlace, lineOf} from './nodes.ts';
import type {SourceFile} from './parse.ts';

export interface CallSite extends CodePlace {
  /** The last word of what is called: `seed` for `random.seed(1)`, and `Random` for `new java.util.Random(1)`. */
  readonly name: string;
  readonly args: readonly Node[];
  readonly node: Node;
}

/** The calls, in source order, whose name passes the test. */
export function callsIn(file: SourceFile, wanted: RegExp): CallSite[] {
  const {calls, comments} = file.syntax.types;
  return file.root.descendantsOfType(calls).flatMap((node) => {
    const callee = file.syntax.callees.map((name) => field(node, name)).find(Boolean);
    const name = /[\w$]+$/.exec(callee?.text.slice(-100) ?? '')?.[0];
    if (!name || !wanted.test(name)) return [];
    const args = (field(node, 'arguments')?.namedChildren ?? []).filter((each) => !comments.includes(each.type));
    return [{name, args, node, file: file.path, line: lineOf(node)}];
  });
}
