import {type BuiltModule, commonJsNames, commonJsSpecifier} from '../runtime/program.ts';
import {type Dependency, survey} from './dependencies.ts';
import {parseAs, parseModule} from './parse-module.ts';
import {SyntaxFault} from './syntax-fault.ts';

/** The code with each of these statements that clashes with nothing in it. They go last, where they move no line. */
function withStatements(code: string, statements: readonly string[]): string {
  return statements.reduce((current, statement) => {
    const longer = `${current}\n;${statement}`;
    return parseAs('module', longer) instanceof SyntaxFault ? current : longer;
  }, code);
}

/** `passedOnTypes` are types of this file that another may export again, and so must find among its exports. */
export function compileFile(
  path: string,
  code: string,
  passedOnTypes: readonly string[],
): {built: BuiltModule; dependencies: Dependency[]} {
  const first = parseModule(code, /\.m[jt]s$/i.test(path) ? 'module' : 'commonjs');
  // As CommonJS, a top-level `await (promise)` passes for a call of a function named `await`.
  const hasTopAwait = code.includes('await') && survey(first.tree).identifiers.has('await');
  const {format, tree} = hasTopAwait ? parseModule(code, 'module') : first;
  const {dependencies, exportNames, identifiers} = survey(tree);
  if (format === 'commonjs') return {built: {format, code, exportNames}, dependencies};
  const imports = new Map<string, string[]>();
  for (const {specifier = '', names} of dependencies) {
    imports.set(specifier, [...(imports.get(specifier) ?? []), ...names]);
  }
  const statements = [
    ...commonJsNames
      .filter((name) => identifiers.has(name))
      .map((name) => `import {${name}} from '${commonJsSpecifier}';`),
    ...passedOnTypes.map((name) => `let __type${name}; export {__type${name} as ${name}};`),
  ];
  return {built: {format, code: withStatements(code, statements), imports: Object.fromEntries(imports)}, dependencies};
}
