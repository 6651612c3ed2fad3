import type {AnyNode, Program} from 'acorn';
import {harnessName, type PlannedPart} from '../runtime/harness.ts';
import {boundBy, childrenOf, namesOf, rootOf} from './names.ts';

/*
 * A called file runs whole, but for statements that deal with input, and a statement that throws fails alone. Those that
 * the call has no need of are asides. One that would draw the call's random numbers, or leave work for later, is skipped.
 */

interface CodePart {
  readonly gives: ReadonlySet<string>;
  readonly uses: ReadonlySet<string>;
  /** What is done with this top-level statement when the case's call does not need it. */
  readonly otherwise: 'runs' | 'aside' | 'reads-input' | 'skipped';
  readonly line: number;
}

export interface Definitions {
  /** The file with each part behind a guard, and every line where it was. */
  readonly code: string;
  /** What to do with each part, for code that has these names. */
  plan(names: Iterable<string>, skipsAsides?: boolean): PlannedPart[];
  /** Its functions, classes and methods. */
  readonly known: readonly string[];
  /** How many parameters each function has, where it takes no other number. */
  readonly parameters: ReadonlyMap<string, number>;
}

const inputSigns =
  /\bstdin\b|readFileSync\(\s*0|\b(input|prompt|readLine|question\w*|keyIn\w*|createInterface)\s*\(|\.(on|once)\s*\(\s*['"](line|close)|\b(rl|readline)\.close\(/;
const lingeringSigns =
  /\b(set(Timeout|Interval|Immediate)|random|rand(int|range)|choices?|shuffle|sample|uniform)\s*\(|\.(then|listen)\s*\(|\basync\b/;
const entryTest = /require\.main|import\.meta\.main|process\.argv|module\.parent/;

const isCallable = (node: AnyNode): boolean => 'params' in node || /^Class(Declaration|Expression)$/.test(node.type);

/** Whether running a node comes to one of these types of node, which defining a function does not. */
function reaches(node: AnyNode, types: RegExp): boolean {
  return types.test(node.type) || (!isCallable(node) && childrenOf(node).some((child) => reaches(child, types)));
}

/** The names of members that a node defines, as `add` is in `exports.add = ...` and in `{add() {}}`. */
function membersIn(node: AnyNode): string[] {
  if (node.type === 'MethodDefinition' || node.type === 'Property') return rootOf(node.key);
  const isMember = node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression';
  const own = isMember && node.left.type === 'MemberExpression' ? rootOf(node.left.property) : [];
  return [...own, ...childrenOf(node).flatMap(membersIn)];
}

/** Each name that the top level binds to a function or class. */
function callablesIn(statements: readonly AnyNode[]): Map<string, AnyNode> {
  const pairs = statements.flatMap((node): [AnyNode | null | undefined, AnyNode | null | undefined][] => {
    if (node.type === 'VariableDeclaration') return node.declarations.map(({id, init}) => [id, init]);
    return node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration' ? [[node.id, node]] : [];
  });
  return new Map(
    pairs.flatMap(([id, node]) => (id?.type === 'Identifier' && node && isCallable(node) ? [[id.name, node]] : [])),
  );
}

export function definitionsOf(code: string, tree: Program): Definitions {
  const statements = tree.body.map((node) => ('declaration' in node && node.declaration) || node);
  const callables = callablesIn(statements);
  const callableNames = new Map([...callables].map(([name, node]) => [name, namesOf(node)]));
  const textOf = ({start, end}: AnyNode) => code.slice(start, end);
  const parts: CodePart[] = [];
  const always = new Set<string>();
  const unset = new Set<string>();
  const insertions: [offset: number, text: string][] = [];

  /** The text of a node, and of the file's own functions that it leads to, with the names that they may change. */
  function reachOf(node: AnyNode) {
    const {used, changed, declared} = namesOf(node);
    const texts = [textOf(node)];
    for (const name of used) {
      const [callable, inner] = [callables.get(name), callableNames.get(name)];
      if (callable) texts.push(textOf(callable));
      for (const each of inner?.used ?? []) used.add(each);
      for (const each of inner?.changed ?? []) changed.add(each);
    }
    return {text: texts.join('\n'), changed: [...changed].filter((name) => !declared.has(name))};
  }

  function fateOf(node: AnyNode): CodePart['otherwise'] {
    if (node.type === 'IfStatement' && entryTest.test(textOf(node.test))) return 'skipped';
    if (exportedBy(node)) return 'runs';
    // A statement that uses the result of a skipped read would only fail, so it is skipped too.
    if ([...namesOf(node).used].some((name) => unset.has(name)) && !isCallable(node)) return 'skipped';
    if (!reaches(node, /^(Call|New|TaggedTemplate|Await|While|DoWhile|For)/)) return 'runs';
    const {text} = reachOf(node);
    if (inputSigns.test(text)) return 'reads-input';
    return lingeringSigns.test(text) ? 'skipped' : 'aside';
  }

  /** The names that a statement gives to a function, or to other modules. */
  function exportedBy(node: AnyNode): string[] | undefined {
    const expression = node.type === 'ExpressionStatement' ? node.expression : undefined;
    if (
      expression?.type === 'AssignmentExpression' &&
      (isCallable(expression.right) || /^(module|exports)\b/.test(textOf(node)))
    ) {
      return [...boundBy(expression.left), ...membersIn(expression)];
    }
    // `if (typeof module !== 'undefined') module.exports = ...`
    return node.type === 'IfStatement' && namesOf(node).changed.has('module')
      ? ['module', ...membersIn(node)]
      : undefined;
  }

  /** What running a statement may change. Nothing, if it is the file's own program. */
  function effectsOf(node: AnyNode): string[] {
    if (node.type === 'IfStatement' && entryTest.test(textOf(node.test))) return [];
    const exported = exportedBy(node);
    const {text, changed} = reachOf(node);
    if (exported || inputSigns.test(text)) return exported ?? [];
    const expression = node.type === 'ExpressionStatement' ? node.expression : undefined;
    const call = expression?.type === 'AwaitExpression' ? expression.argument : expression;
    if (call?.type !== 'CallExpression' || /^(console|process)\b/.test(textOf(call))) return changed;
    // A method may change its object, and any function what it is given.
    const owner = call.callee.type === 'MemberExpression' ? rootOf(call.callee) : [];
    return [...changed, ...owner, ...call.arguments.flatMap(rootOf)];
  }

  function addPart(gives: Iterable<string>, node: AnyNode): number {
    const part = {
      gives: new Set(gives),
      uses: namesOf(node).used,
      otherwise: fateOf(node),
      line: node.loc?.start.line ?? 1,
    };
    if (part.otherwise === 'reads-input' || (part.otherwise === 'skipped' && !node.type.endsWith('Statement'))) {
      for (const name of part.gives) unset.add(name);
    }
    return parts.push(part) - 1;
  }

  for (const [index, node] of statements.entries()) {
    if (node.type === 'VariableDeclaration') {
      for (const {id, init} of node.declarations) {
        const part = init && addPart(boundBy(id), init);
        if (!init || isCallable(init)) continue;
        const [awaits, isAsync] = reaches(init, /^Await/) ? ['await ', 'async '] : ['', ''];
        // An empty list can be taken apart by either kind of pattern.
        const otherwise = id.type === 'Identifier' ? 'void 0' : '[]';
        insertions.push(
          [init.start, `${awaits}${harnessName}.value(${part}, ${isAsync}() => (`],
          [init.end, `), ${otherwise})`],
        );
      }
    } else if ((node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') && node.id) {
      addPart([node.id.name], node);
      const members = node.type === 'ClassDeclaration' ? node.body.body : [];
      const atLoad = members.filter(
        (each) => each.type === 'StaticBlock' || (each.type === 'PropertyDefinition' && each.static),
      );
      const parent = node.type === 'ClassDeclaration' && node.superClass;
      for (const name of namesOf(...atLoad, ...(parent ? [parent] : [])).used) always.add(name);
    } else if (tree.body[index]?.type === 'ExportDefaultDeclaration') {
      if (node.type.endsWith('Declaration')) continue;
      addPart(membersIn(node), node);
      insertions.push([node.start, `${harnessName}.exported = (`], [node.end, ')']);
    } else if (!/^(Import|Export)/.test(node.type) && !('directive' in node && node.directive)) {
      const part = addPart(effectsOf(node), node);
      const handler = `} catch (error) { ${harnessName}.failed(${part}, error); }`;
      insertions.push([node.start, `;if (${harnessName}.runs(${part})) try {`], [node.end, handler]);
    }
  }

  const guarded = insertions.map(([offset, text], index) => code.slice(insertions[index - 1]?.[0] ?? 0, offset) + text);
  const ready = `${harnessName}.ready((__code) => eval(__code), typeof module === 'object' && module.exports);`;
  const isFixed = (node: AnyNode) =>
    'params' in node && node.params.every(({type}) => !/^(Assignment|Rest)/.test(type));
  return {
    code: `${guarded.join('')}${code.slice(insertions.at(-1)?.[0] ?? 0)}\n;${ready}`,
    known: [
      ...new Set([
        ...callables.keys(),
        ...statements.flatMap((node) => (/Class|Expression/.test(node.type) ? membersIn(node) : [])),
      ]),
    ],
    parameters: new Map(
      [...callables].flatMap(([name, node]) => ('params' in node && isFixed(node) ? [[name, node.params.length]] : [])),
    ),
    plan(names, skipsAsides) {
      const needed = new Set([...always, ...names]);
      const taken = new Set<number>();
      // A set's iterator also visits what is added on the way.
      for (const name of needed) {
        for (const [index, {gives, uses}] of parts.entries()) {
          if (!gives.has(name)) continue;
          taken.add(index);
          for (const each of uses) needed.add(each);
        }
      }
      return parts.map(({otherwise, line}, index) => {
        const fate = taken.has(index) ? 'needed' : skipsAsides && otherwise === 'aside' ? 'skipped' : otherwise;
        return {fate, line};
      });
    },
  };
}
