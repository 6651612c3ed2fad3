import {type Alias, isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap} from 'yaml';
import {bounds} from '../bounds.ts';
import {quoted} from '../suggest.ts';
import {holdsFileNames, literalText} from './literals.ts';
import type {YamlSource} from './source.ts';

export type Path = readonly PropertyKey[];

/** A value's node, with its key and mapping where it has them. */
export interface YamlEntry {
  readonly node: ParsedNode;
  readonly key?: Scalar.Parsed;
  readonly map?: YAMLMap.Parsed;
}

export type InspectScalar = (entry: YamlEntry & {readonly node: Scalar.Parsed}, path: Path) => void;

/** A YAML file as plain text, lists and objects, with aliases and `<<` merges expanded within bounds. */
export class YamlTree {
  readonly source: YamlSource;
  readonly value: unknown;
  readonly #inspect: InspectScalar | undefined;
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #anchored = new Set<ParsedNode>();
  readonly #targets = new Map<Alias, ParsedNode>();
  #values = 0;

  constructor(source: YamlSource, inspect?: InspectScalar) {
    this.source = source;
    this.#inspect = inspect;
    const node = source.document.contents;
    this.value = node ? this.#convert({node}, [], 0) : '';
  }

  #target(node: ParsedNode): ParsedNode {
    if (!isAlias(node)) return node;
    const target = this.#targets.get(node) ?? this.#anchors.get(node.source);
    const fix = 'Define it first, or put text that starts with * in quotes.';
    if (!target) this.source.refuse(node.range[0], `No anchor ${quoted(`&${node.source}`)} comes before this. ${fix}`);
    this.#targets.set(node, target);
    return target;
  }

  #convert(entry: YamlEntry, path: Path, depth: number): unknown {
    const {node} = entry;
    if (depth > bounds.nesting) this.source.refuseNesting(node.range[0]);
    if (++this.#values > bounds.values) this.source.refuseSize(node.range[0]);
    if (isAlias(node)) return this.#convert({node: this.#target(node)}, path, depth + 1);
    if (node.anchor && !this.#anchored.has(node)) {
      this.#anchored.add(node);
      this.#anchors.set(node.anchor, node);
    }
    if (node.tag && !/^tag:yaml\.org,2002:(str|seq|map|int|float|bool)$/.test(node.tag)) {
      this.source.refuse(node.range[0], 'YAML reads a leading ! as a tag, and drops it. Put the text in quotes.');
    }
    if (path.at(-1) === 'returns' && !holdsFileNames(path.at(-2))) return this.#literal(entry, path, depth);
    if (isSeq(node)) return node.items.map((item, index) => this.#convert({node: item}, [...path, index], depth + 1));
    if (isMap(node)) return this.#convertMap(node, path, depth + 1);
    this.#inspect?.({...entry, node}, path);
    return String(node.value ?? '');
  }

  #literal({node}: YamlEntry, path: Path, depth: number): string {
    // This holds its aliases and its size to the same bounds as everything else.
    if (!isScalar(node)) this.#convert({node}, [...path, 'returns', ''], depth + 1);
    else this.#inspect?.({node}, path);
    return literalText(node, this.source.text, (each) => this.#target(each ?? node));
  }

  #convertMap(map: YAMLMap.Parsed, path: Path, depth: number): Record<string, unknown> {
    const own: Record<string, unknown> = {};
    let merged: Record<string, unknown> = {};
    for (const {key, value: node} of map.items) {
      if (!isScalar(key) || key.value === '__proto__') {
        this.source.refuse(key.range[0], 'This cannot be a key. If it is text, put the whole value in quotes.');
      }
      const name = String(key.value);
      if (!node) {
        // Inside braces, the comma of `call: add(2, 3)` ends the value.
        const fix = /[)\]]$/.test(name) ? 'Put the text before it in quotes.' : 'Write "key: value", or quote text.';
        this.source.refuse(key.range[0], `${quoted(name)} has no value. ${fix}`);
      }
      if (Object.hasOwn(own, name)) {
        this.source.refuse(key.range[0], `${quoted(name)} is given twice. Remove one, or start a new item with "- ".`);
      }
      if (name !== '<<') {
        own[name] = this.#convert({node, key, map}, [...path, name], depth);
        continue;
      }
      for (const item of isSeq(node) ? node.items : [node]) {
        const fix = 'Give it the alias of a mapping, as in "<<: *common".';
        if (!isMap(this.#target(item))) this.source.refuse(item.range[0], `"<<" cannot merge this. ${fix}`);
        merged = {...(this.#convert({node: item}, path, depth) as object), ...merged};
      }
    }
    return {...merged, ...own};
  }

  #child(parent: ParsedNode, step: PropertyKey): YamlEntry | undefined {
    const container = this.#target(parent);
    if (isSeq(container)) {
      const node = container.items[Number(step)];
      return node && {node};
    }
    if (!isMap(container)) return undefined;
    let inherited: YamlEntry | undefined;
    for (const {key, value: node} of container.items) {
      if (!node || !isScalar(key)) continue;
      if (key.value === step) return {node, key, map: container};
      if (key.value !== '<<') continue;
      for (const item of isSeq(node) ? node.items : [node]) inherited ??= this.#child(item, step);
    }
    return inherited;
  }

  /** The entry at `path`, or the nearest one above it. */
  entryAt(path: Path): YamlEntry | undefined {
    const root = this.source.document.contents;
    if (!root) return undefined;
    let entry: YamlEntry = {node: root};
    for (const step of path) {
      const child = this.#child(entry.node, step);
      if (!child) break;
      entry = child;
    }
    return entry;
  }

  offsetOf(path: Path, part: 'key' | 'value' = 'value'): number {
    const entry = this.entryAt(path);
    return ((part === 'key' && entry?.key) || entry?.node)?.range[0] ?? 0;
  }

  refuse(path: Path, problem: string, part: 'key' | 'value' = 'value'): never {
    this.source.refuse(this.offsetOf(path, part), problem);
  }
}
