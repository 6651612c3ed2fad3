import {type FoundImport, stringValue} from '../languages/syntax.ts';
import {callsIn} from './calls.ts';
import {type CodePlace, lineOf} from './nodes.ts';
import type {SourceFile} from './parse.ts';

export interface Import extends CodePlace {
  readonly module: string;
}

function importingCalls(file: SourceFile): FoundImport[] {
  const names = file.syntax.imports.calls?.join('|');
  // Searching the text first spares a walk over every call.
  if (!names || !new RegExp(`(${names})\\s*[(?/<'"]`).test(file.text)) return [];
  return callsIn(file, new RegExp(`^(${names})$`)).map(({node, args}) => [node, stringValue(args[0])]);
}

/** What the file loads when it runs. */
export function importsIn(file: SourceFile): Import[] {
  return [...file.syntax.imports.find(file.root), ...importingCalls(file)]
    .flatMap(([node, module]) => (module ? [{module, file: file.path, line: lineOf(node)}] : []))
    .sort((a, b) => a.line - b.line);
}
