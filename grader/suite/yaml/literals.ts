import {type Document, isMap, isScalar, isSeq, type ParsedNode, visit} from 'yaml';
import {literalAt, parseLiteral} from '../../languages/calls/literal.ts';
import {spellString} from '../../languages/calls/spell.ts';

/*
 * `returns` is spelt as in JSON or Python. YAML cannot read `[(1, 'a')]` or `{1, 2}`, and would lose the difference
 * between `5` and `"5"`, so its value is taken from the file's own text.
 */

export interface LiteralSpan {
  readonly start: number;
  readonly end: number;
}

/** Under these, `returns` would be the name of a file. */
export const holdsFileNames = (key: unknown): boolean => key === 'files' || key === 'output_files';

/** Finds text after `returns:` that may be a literal. Some of it may turn out to lie inside a transcript. */
export function literalSpans(text: string): LiteralSpan[] {
  let reached = 0;
  return [...text.matchAll(/\breturns["']?:[ \t]+(?=[[({"'])/g)].flatMap(({index, 0: opening}) => {
    const start = index + opening.length;
    const end = start < reached ? undefined : literalAt(text, start)?.end;
    if (end === undefined || !/^[ \t]*([,}#\n]|$)/.test(text.slice(end, end + 200))) return [];
    reached = end;
    return [{start, end}];
  });
}

/** The text with a blank string in place of each span, and everything else where it was. */
export function masked(text: string, spans: readonly LiteralSpan[]): string {
  const parts = spans.map(({start, end}, index) => {
    const blank = text.slice(start + 1, end - 1).replace(/[^\n]/g, ' ');
    return `${text.slice(spans[index - 1]?.end ?? 0, start)}"${blank}"`;
  });
  return parts.join('') + text.slice(spans.at(-1)?.end ?? 0);
}

/** Keeps the spans that are really the value of a `returns`. */
export function confirmedSpans(document: Document.Parsed, spans: readonly LiteralSpan[]): LiteralSpan[] {
  if (spans.length === 0) return [];
  const starts = new Set<number | undefined>();
  visit(document, {
    Pair(_, {key, value}) {
      if (isScalar(key) && holdsFileNames(key.value)) return visit.SKIP;
      if (isScalar(key) && key.value === 'returns' && isScalar(value)) starts.add(value.range?.[0]);
      return undefined;
    },
  });
  return spans.filter(({start}) => starts.has(start));
}

/** The literal that a node spells. YAML's own lists, mappings and bare words are put as JSON would have them. */
export function literalText(node: ParsedNode, text: string, resolve: (node: ParsedNode | null) => ParsedNode): string {
  const written = text.slice(node.range[0], node.range[1]).trim();
  if (parseLiteral(written) && !(isSeq(node) && !node.flow)) return written;
  const inner = (each: ParsedNode | null) => literalText(resolve(each), text, resolve);
  if (isSeq(node)) return `[${node.items.map(inner).join(', ')}]`;
  if (isMap(node)) {
    const members = node.items.map(({key, value}) => (value ? `${inner(key)}: ${inner(value)}` : inner(key)));
    return `{${members.join(', ')}}`;
  }
  if (!isScalar(node)) return written;
  const isWords = /^\p{L}[^()[\]{}]*$/u.test(written) && !/^(none|null|nil|true|false)$/i.test(written);
  return node.type === 'PLAIN' && !isWords ? written : spellString(String(node.value));
}
