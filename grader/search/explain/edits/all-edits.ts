import type {Node} from 'web-tree-sitter';
import {type Edit, editOf, lineEnd, replacing} from '../../../languages/repair/edit.ts';
import type {Editable, Repairs} from '../../../languages/repair/repairs.ts';
import {field} from '../../../languages/syntax.ts';
import type {RepairKind} from '../../../repair.ts';
import {editsIn} from '../../../source/mutants/edits.ts';
import type {SourceFile} from '../../../source/parse.ts';
import {additionEdits} from './additions.ts';
import {echoEdits} from './echoes.ts';
import {editable} from './editable.ts';
import {formatEdits} from './formats.ts';
import {Layout} from './layout.ts';
import {moveEdits} from './moves.ts';
import {operatorEdits} from './operators.ts';
import {ruleEdits} from './rewrites.ts';
import {syntaxEdits} from './syntax.ts';
import {type TextClues, textEdits} from './text.ts';
import {valueEdits} from './values.ts';

/** What the failing cases suggest. */
export interface Clues extends TextClues {
  /** Numbers that the expected output has whatever the input. */
  readonly numbers: readonly string[];
  /** The names that the cases call. */
  readonly called: readonly string[];
  /** The lines of this file at which it fails to parse or to build. */
  readonly broken: readonly number[];
}

/** The slips that `audit` makes are also their own cures. Those of operators and statements are covered more widely here. */
function slipEdits(file: SourceFile): Edit[] {
  const {numbers, truths, negations} = file.syntax.types;
  return editsIn(file).flatMap(({node, text}) => {
    const isConstant = [...numbers, ...truths].includes(node.type);
    const kind: RepairKind | undefined = isConstant
      ? 'constant'
      : negations.includes(node.type)
        ? 'condition'
        : undefined;
    return kind ? [editOf(file.text, kind, 1.5, node, replacing(node, text))] : [];
  });
}

/** An edit without the text at either end that it leaves unchanged, so that equal edits look alike. */
function trimmed(source: string, edit: Edit): Edit {
  const {text} = edit;
  let [head, tail] = [0, 0];
  const most = Math.min(text.length, edit.end - edit.start);
  while (head < most && text[head] === source[edit.start + head]) head += 1;
  while (tail < most - head && text[text.length - 1 - tail] === source[edit.end - 1 - tail]) tail += 1;
  // Half of a surrogate pair is no character.
  if (/[\ud800-\udbff]/.test(text[head - 1] ?? '')) head -= 1;
  if (tail > 0 && /[\udc00-\udfff]/.test(text[text.length - tail] ?? '')) tail -= 1;
  return {...edit, start: edit.start + head, end: edit.end - tail, text: text.slice(head, text.length - tail)};
}

/** The bodies of functions that are yet to be written. Whatever made one of them pass would be a guess at the cases. */
function stubsIn(file: Editable, layout: Layout): Node[] {
  const isFiller = ({text}: Node) => /^(pass|\.\.\.|return( None| null)?;?|["'].*["'])$/s.test(text);
  return file
    .all(file.syntax.types.functions.join(' '))
    .flatMap((each) => field(each, 'body') ?? [])
    .filter((body) => layout.statementsIn(body).every(isFiller));
}

/** Every distinct edit that might repair the file, the likeliest first. */
export function allEdits(source: SourceFile, repairs: Repairs, clues: Clues): Edit[] {
  const file = editable(source, repairs);
  const layout = new Layout(file, repairs);
  const edits = [
    ...(clues.broken.length > 0 ? syntaxEdits(file, repairs, clues.broken) : []),
    ...slipEdits(source),
    ...operatorEdits(file, repairs),
    ...valueEdits(file, repairs, clues),
    ...ruleEdits(file, repairs),
    ...(repairs.edits?.(file) ?? []),
    ...moveEdits(file, repairs, layout),
    ...additionEdits(file, repairs, layout),
    ...echoEdits(file, repairs, layout),
    ...formatEdits(file, repairs, clues.contrasts),
    ...textEdits(file, repairs, layout, clues),
  ];
  const seen = new Set<string>();
  const stubs = clues.broken.length > 0 ? [] : stubsIn(file, layout);
  return edits
    .filter(({start}) => !stubs.some((body) => body.startIndex <= start && start <= lineEnd(file.text, body.endIndex)))
    .map((edit) => trimmed(file.text, edit))
    .sort((a, b) => a.cost - b.cost)
    .filter(
      ({start, end, text}) => (start < end || text !== '') && seen.size < seen.add(`${start} ${end} ${text}`).size,
    );
}
