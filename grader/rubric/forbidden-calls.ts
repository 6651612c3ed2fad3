import type {Node} from 'web-tree-sitter';
import {field} from '../languages/syntax.ts';
import {mentionsIn} from '../source/mentions.ts';
import {type CodePlace, lineOf} from '../source/nodes.ts';
import type {SourceFile} from '../source/parse.ts';
import {code, listed, type RuleVerdict, topOf, where} from './finding.ts';

/** `std::sort`, `a?.b` and `p->f` as words between dots, without arguments of any kind. */
function dotted(text: string): string {
  let plain = text
    .slice(-300)
    .replace(/::|->|\?\./g, '.')
    .replace(/require\(\s*['"](?:node:)?([\w/]+)['"]\s*\)/g, '$1');
  for (let before = ''; before !== plain; )
    [before, plain] = [plain, plain.replace(/\([^()]*\)|<[^<>]*>|\[[^[\]]*\]/g, '')];
  return plain.replace(/\s/g, '');
}

function calleeOf(node: Node, {syntax}: SourceFile): string {
  const callee = syntax.callees.map((name) => field(node, name)).find(Boolean)?.text ?? '';
  const owner = field(node, 'object')?.text;
  return dotted(owner ? `${owner}.${callee}` : callee);
}

/** What each name stands for, by an import or an assignment. `*` has the modules that are imported whole. */
function aliasesIn(files: readonly SourceFile[]): Map<string, string[]> {
  const aliases = new Map<string, string[]>();
  const add = (name: string, meaning: string) => aliases.set(name, [...(aliases.get(name) ?? []), dotted(meaning)]);
  for (const {root, syntax} of files) {
    for (const [name, meaning] of syntax.aliases(root)) add(name, meaning);
    for (const node of root.descendantsOfType(Object.keys(syntax.holders))) {
      const name = field(node, syntax.holders[node.type] ?? '')?.text ?? '';
      const value = (field(node, 'right') ?? field(node, 'value'))?.text.replace(/^&/, '') ?? '';
      const isName = /^(require\([^()]*\)|[\w$]+|\[\])((\.|::)[\w$]+)*$/.test(value);
      if (isName) add(/^\(\s*\*\s*(\w+)\)/.exec(name)?.[1] ?? name, value);
    }
  }
  return aliases;
}

/** Every name that a callee may stand for, itself included. */
function meaningsOf(callee: string, aliases: ReadonlyMap<string, string[]>): string[] {
  const found = new Set([callee]);
  for (const name of found) {
    if (found.size > 50) break;
    const [head = '', ...rest] = name.split('.');
    for (const meaning of aliases.get(head) ?? []) found.add([meaning, ...rest].join('.'));
    if (rest.length === 0) for (const module of aliases.get('*') ?? []) found.add(`${module}.${head}`);
  }
  return [...found];
}

/** A student who is told not to call `sort` may well write a `sort`. */
function definedNames(files: readonly SourceFile[]): Set<string | undefined> {
  return new Set(
    files.flatMap(({root, syntax}) =>
      root
        .descendantsOfType(syntax.types.functions)
        .map((node) => (field(node, 'name') ?? syntax.buriedName?.(node))?.text),
    ),
  );
}

/** A bare name forbids any function or method of that name. `math.sqrt` forbids that one alone. */
export function forbidsCalls(names: readonly string[], files: readonly SourceFile[]): RuleVerdict {
  const aliases = aliasesIn(files);
  const defined = definedNames(files);
  const isOwn = (callee: string): boolean => defined.has(callee.replace(/^(self|this|cls)\./, ''));
  const forbiddenAs = (meanings: readonly string[]) =>
    names.find((each) => meanings.some((meant) => `.${meant}`.endsWith(`.${dotted(each).replace(/^\./, '')}`)));
  const lastWords = new Set([...names, ...aliases.keys()].map((name) => dotted(name).split('.').at(-1) ?? ''));
  const mentions = mentionsIn(files, lastWords);
  const uses = files.flatMap((file) => {
    const calls = file.root
      .descendantsOfType([...file.syntax.types.calls, 'method_reference'])
      .map((node) => ({node, callee: node.type === 'method_reference' ? dotted(node.text) : calleeOf(node, file)}));
    const values = (mentions.get(file) ?? []).map(({node, text}) => ({node, callee: dotted(text)}));
    return [...calls, ...values].flatMap(({node, callee}): (CodePlace & {name: string})[] => {
      const name = isOwn(callee) ? undefined : forbiddenAs(meaningsOf(callee, aliases));
      return name ? [{name, file: file.path, line: lineOf(node)}] : [];
    });
  });
  if (uses.length === 0) return {met: true, message: `Does not call ${listed(names.map(code))}.`, lines: topOf(files)};
  const used = listed([...new Set(uses.map((each) => `${code(each.name)} (${where(each, files)})`))]);
  return {met: false, message: `The program uses ${used}, which the assignment does not allow.`, lines: uses};
}
