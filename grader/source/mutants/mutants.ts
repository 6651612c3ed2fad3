import type {LanguageId} from '../../languages/registry.ts';
import type {NodeKind} from '../../languages/syntax.ts';
import {functionsIn} from '../functions.ts';
import {type CodePlace, lineOf} from '../nodes.ts';
import {type SourceFile, type SourceText, withParsed} from '../parse.ts';
import {editsIn} from './edits.ts';

/** The reference with one line changed. */
export interface Mutant extends CodePlace {
  readonly before: string;
  readonly after: string;
  /** What was changed, and the function that it is in. */
  readonly kind?: NodeKind;
  readonly within?: string;
}

function mutantsIn(file: SourceFile): Mutant[] {
  const lines = file.text.split('\n');
  const mutants = new Map<string, Mutant>();
  const functions = functionsIn(file);
  for (const {node, text, kind} of editsIn(file)) {
    const {startPosition: start, endPosition: end} = node;
    const before = lines[start.row];
    if (before === undefined || start.row !== end.row) continue;
    const after = before.slice(0, start.column) + text + before.slice(end.column);
    const holder = functions.find(
      (each) => each.node.startIndex <= node.startIndex && node.endIndex <= each.node.endIndex,
    );
    mutants.set(`${start.row} ${after}`, {
      file: file.path,
      line: lineOf(node),
      before,
      after,
      kind,
      within: holder?.name,
    });
  }
  return [...mutants.values()].sort((a, b) => a.line - b.line);
}

export function mutantsOf(language: LanguageId, sources: readonly SourceText[]): Promise<Mutant[]> {
  return withParsed(language, sources, (files) => files.flatMap(mutantsIn));
}

export function mutatedText(text: string, {line, after}: Mutant): string {
  return text
    .split('\n')
    .with(line - 1, after)
    .join('\n');
}
