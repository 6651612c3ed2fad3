import type {Node} from 'web-tree-sitter';
import {field} from '../languages/syntax.ts';
import type {SourceFile} from './parse.ts';

// A function can be used without being called by its name: stored, passed to another, or looked up by a string.

export interface Mention {
  readonly node: Node;
  /** The name with whatever it is a member of, as in `list.sort`. */
  readonly text: string;
}

/** In C and Java, a member that is not called is a variable, and so `a.length` has no part in this. */
const memberOf = /^(attribute|member_expression|qualified_identifier)$/;
const variableOf = /^(field_expression|field_access)$/;
const listsNames = /_pattern$|^pattern_list$|^as_pattern_target$|parameters$|_declarator$|^enumerator$/;
const namingFields = ['name', 'declarator', 'pattern', 'alias', 'parameter'];
const valueFields = ['value', 'right', 'default_value'];

const holds = (parent: Node, fields: readonly string[], node: Node): boolean =>
  fields.some((name) => field(parent, name)?.id === node.id);

/** The name together with its owner, where it is a member. */
function withOwner(name: Node): Node {
  const {parent} = name;
  return parent && memberOf.test(parent.type) && parent.endIndex === name.endIndex ? parent : name;
}

function roleOf(node: Node, {syntax}: SourceFile): 'defines' | 'value' | 'other' {
  const {parent} = node;
  if (!parent) return 'other';
  if (holds(parent, valueFields, node)) return 'value';
  if (parent.type === 'pair' && node.type === 'property_identifier') return 'defines';
  const isLabel = /^(keyword_argument|method_reference)$/.test(parent.type) || variableOf.test(parent.type);
  const isCallee = syntax.types.calls.includes(parent.type) && holds(parent, syntax.callees, node);
  if (isLabel || isCallee || /import|^dotted_name$|^using/.test(parent.type)) return 'other';
  // In `max.value` it is an object, whose member is what counts. These members call the function that they are of.
  if (memberOf.test(parent.type)) return /\.(call|apply|bind|__call__)$/.test(parent.text) ? 'value' : 'other';
  const isTarget = /assignment|^for/.test(parent.type) && holds(parent, ['left'], node);
  if (
    !isTarget &&
    !holds(parent, namingFields, node) &&
    !listsNames.test(parent.type) &&
    parent.type !== 'typed_parameter'
  ) {
    return 'value';
  }
  // `sorted = sorted` defines nothing new.
  return valueFields.some((name) => field(parent, name)?.text === node.text) ? 'other' : 'defines';
}

/** As in `getattr(items, "sort")` and `items["sort"]()`. */
function lookedUpIn({root, syntax}: SourceFile, wanted: ReadonlySet<string>): Mention[] {
  return root.descendantsOfType(syntax.types.calls).flatMap((node) => {
    const callee =
      syntax.callees
        .map((name) => field(node, name))
        .find(Boolean)
        ?.text.slice(-100) ?? '';
    const args = /^(getattr|eval|(operator\.)?methodcaller)$/.test(callee) ? field(node, 'arguments')?.text : undefined;
    const [, owner = '', name = ''] =
      (args ? /^\((?:([\w.]+),\s*)?["'](\w+)/.exec(args) : /([\w.]*)\[["'`](\w+)["'`]\]$/.exec(callee)) ?? [];
    return wanted.has(name) ? [{node, text: `${owner}.${name}`}] : [];
  });
}

/** Each file's uses of these names other than in calls, unless the program has a variable or function so named. */
export function mentionsIn(files: readonly SourceFile[], wanted: ReadonlySet<string>): Map<SourceFile, Mention[]> {
  const found = files.map((file) =>
    file.root
      .descendantsOfType(file.syntax.types.names)
      .filter(({text}) => wanted.has(text))
      .map((name) => ({name: name.text, node: withOwner(name), role: roleOf(withOwner(name), file)})),
  );
  const defined = new Set(found.flat().flatMap(({name, role}) => (role === 'defines' ? name : [])));
  return new Map(
    files.map((file, index) => {
      const values = (found[index] ?? []).filter(({name, role}) => role === 'value' && !defined.has(name));
      const lookedUp = lookedUpIn(file, wanted).filter(({text}) => !defined.has(text.split('.').at(-1) ?? ''));
      return [file, [...values.map(({node}) => ({node, text: node.text})), ...lookedUp]];
    }),
  );
}
