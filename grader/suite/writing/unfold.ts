import {isMap, isNode, isSeq, type ParsedNode, visit, type YAMLMap, type YAMLSeq} from 'yaml';
import type {YamlSource} from '../yaml/source.ts';
import type {TextEdit} from './edits.ts';

/*
 * Text of several lines can be written as a block only outside brackets. These functions take the brackets off a case,
 * and off its list, and leave each key and value as its author spelt it.
 */

/** An anchor, a tag or a comment between the brackets would be lost with them. */
function canUnfold(collection: YAMLMap.Parsed | YAMLSeq.Parsed): boolean {
  let hasComment = false;
  visit(collection, (_, node) => {
    if (node !== collection && isNode(node) && (node.comment || node.commentBefore)) hasComment = true;
  });
  return collection.flow === true && !hasComment && !collection.anchor && !collection.tag;
}

/** A stretch of the file, with any further lines of it moved to the right of `column`. */
function textBetween({text}: YamlSource, start: number, end: number, column: number): string {
  return text.slice(start, end).replace(/\n[ \t]*/g, `\n${' '.repeat(column + 2)}`);
}

/** The map's pairs, one to a line. The first line has no indentation, since it follows a dash. */
function unfoldedMap(source: YamlSource, map: YAMLMap.Parsed, column: number): string {
  const pairs = map.items.map(({key, value}) => {
    const written = textBetween(source, key.range[1], (value ?? key).range[1], column).replace(/^\s*:?\s*/, '');
    return `${source.text.slice(key.range[0], key.range[1])}: ${written}`;
  });
  return pairs.join(`\n${' '.repeat(column)}`);
}

/** The edits that put `chosen` items of a list under a top-level key, and the list itself, on lines of their own. */
export function unfoldItems(source: YamlSource, list: ParsedNode, chosen: readonly ParsedNode[]): TextEdit[] {
  const root = source.document.contents;
  if (!isSeq(list) || !isMap(root) || root.flow) return [];
  const isUnfolded = (item: ParsedNode): item is YAMLMap.Parsed =>
    chosen.includes(item) && isMap(item) && item.items.length > 0 && canUnfold(item);
  if (!list.flow) {
    return list.items.filter(isUnfolded).map((map) => {
      const [start, end] = map.range;
      return {start, end, text: unfoldedMap(source, map, source.columnAt(start))};
    });
  }
  if (!canUnfold(list) || list.items.some(({anchor, tag}) => anchor || tag)) return [];
  const dashes = source.columnAt(root.range[0]) + 2;
  const items = list.items.map((item) =>
    isUnfolded(item)
      ? unfoldedMap(source, item, dashes + 2)
      : textBetween(source, item.range[0], item.range[1], dashes),
  );
  const start = source.text.slice(0, list.range[0]).replace(/[ \t]*\n?[ \t]*$/, '').length;
  return [{start, end: list.range[1], text: items.map((item) => `\n${' '.repeat(dashes)}- ${item}`).join('')}];
}
