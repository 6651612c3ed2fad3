import {isMap, isScalar, isSeq, type ParsedNode, type YAMLMap} from 'yaml';
import type {YamlSource} from '../yaml/source.ts';
import {blockFields, type Fields, inline, listItem} from './emit.ts';
import {unfoldItems} from './unfold.ts';

/** Replaces one stretch of a file, so that comments and layout everywhere else stay as they are. */
export interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let edited = '';
  let kept = 0;
  for (const edit of edits.toSorted((left, right) => left.start - right.start)) {
    edited += text.slice(kept, edit.start) + edit.text;
    kept = Math.max(kept, edit.end);
  }
  return edited + text.slice(kept);
}

/** Where a node's own text ends, before any comments that follow it. */
function contentEnd(node: ParsedNode): number {
  const last = isSeq(node) && !node.flow ? node.items.at(-1) : isMap(node) && !node.flow && node.items.at(-1)?.value;
  return last ? contentEnd(last) : node.range[1];
}

function lineEnd(text: string, offset: number): number {
  return text[offset - 1] === '\n' ? offset : text.indexOf('\n', offset) + 1 || text.length;
}

/** Whole lines in place of a stretch that runs to the end of a line. */
function linesEdit(source: YamlSource, start: number, end: number, lines: string): TextEdit {
  const opening = start === end && start > 0 && source.text[start - 1] !== '\n' ? '\n' : '';
  // Under `|+`, blank lines that came after would become part of the text.
  const blanks = lines.endsWith('\n\n') ? (/^[ \n]*\n/.exec(source.text.slice(end))?.[0].length ?? 0) : 0;
  return {start, end: end + blanks, text: opening + lines};
}

/** The comments within a stretch of a file that belong to `node`. */
function commentsIn(source: YamlSource, node: ParsedNode, start: number, end: number): string[] {
  const isBlockText = isScalar(node) && node.type?.startsWith('BLOCK');
  const scalars = isSeq(node) ? node.items : [node];
  const blanked = scalars.map(({range: [from, to]}) => ({
    start: (isBlockText ? lineEnd(source.text, from + 1) : from) - start,
    end: to - start,
    text: '',
  }));
  return applyEdits(source.text.slice(start, end), blanked).match(/#.*/g) ?? [];
}

function addKeys(source: YamlSource, map: YAMLMap.Parsed, fields: Fields): TextEdit {
  if (!map.flow) {
    const end = lineEnd(source.text, contentEnd(map));
    return linesEdit(source, end, end, blockFields(fields, source.columnAt(map.items[0]?.key.range[0] ?? 0)));
  }
  const end = map.items.at(-1)?.value?.range[1];
  const start = end ?? map.range[0] + 1;
  return {start, end: start, text: `${end ? ', ' : ''}${inline(fields).slice(1, -1)}`};
}

/** Writes keys into a mapping: in the place of the key `replaced` if that is there, and otherwise at the end. */
export function setKeys(
  source: YamlSource,
  map: YAMLMap.Parsed,
  fields: Fields,
  replaced = Object.keys(fields)[0],
): TextEdit {
  const pair = map.items.find(({key}) => isScalar(key) && key.value === replaced);
  if (!pair?.value) return addKeys(source, map, fields);
  const start = pair.key.range[0];
  const column = source.columnAt(start);
  const {anchor} = pair.value;
  const plain = map.flow ? inline(fields).slice(1, -1) : blockFields(fields, column).trimStart();
  const written = anchor && plain.startsWith(`${replaced}:`) ? plain.replace(':', () => `: &${anchor}`) : plain;
  if (map.flow) return {start, end: pair.value.range[1], text: written};
  const end = lineEnd(source.text, contentEnd(pair.value));
  const comments = commentsIn(source, pair.value, start, end);
  if (comments.length === 1 && /^[^"\n]*(:|\|2?[+-]?|: true)\n/.test(written)) {
    return linesEdit(
      source,
      start,
      end,
      written.replace('\n', () => ` ${comments[0]}\n`),
    );
  }
  return linesEdit(source, start, end, comments.map((each) => `${each}\n${' '.repeat(column)}`).join('') + written);
}

/** Adds items at the end of the top-level list under `key`, which may be empty or missing. */
export function appendItems(source: YamlSource, key: string, items: readonly Fields[]): TextEdit {
  const root = source.document.contents;
  if (!isMap(root)) return linesEdit(source, source.text.length, source.text.length, blockFields({[key]: items}, 0));
  const list = root.items.find((pair) => isScalar(pair.key) && pair.key.value === key)?.value;
  const last = isSeq(list) ? list.items.at(-1) : undefined;
  if (!isSeq(list) || !last) return setKeys(source, root, {[key]: items});
  const [unfolded] = unfoldItems(source, list, []);
  if (unfolded) {
    const end = lineEnd(source.text, unfolded.end);
    const added = items.map((item) => listItem(item, source.columnAt(root.range[0]) + 2)).join('');
    const lines = `${unfolded.text}${source.text.slice(unfolded.end, end).trimEnd()}\n${added}`;
    return linesEdit(source, unfolded.start, end, lines);
  }
  if (list.flow) {
    return {start: last.range[1], end: last.range[1], text: items.map((item) => `, ${inline(item)}`).join('')};
  }
  const end = lineEnd(source.text, contentEnd(last));
  const column = source.columnAt(list.range[0]);
  return linesEdit(source, end, end, items.map((item) => listItem(item, column)).join(''));
}
