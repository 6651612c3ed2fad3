import {type Program, parse} from 'acorn';
import {assertCompiles} from '#environment';
import {messageOf} from '../../../errors.ts';
import {commonJsNames} from '../runtime/program.ts';
import {SyntaxFault} from './syntax-fault.ts';

export type Format = 'commonjs' | 'module';

export function parseAs(format: Format, code: string): Program | SyntaxFault {
  try {
    return parse(code, {ecmaVersion: 'latest', sourceType: format, locations: true});
  } catch (error) {
    const {loc} = error as {loc?: {line: number; column: number}};
    return new SyntaxFault(messageOf(error), loc?.line ?? 1, loc && loc.column + 1);
  }
}

/** V8's own verdict, in the words that the student gets from Node. The code is compiled, and never run. */
function faultAsCommonJs(code: string): SyntaxFault | undefined {
  try {
    assertCompiles(code, commonJsNames);
    return undefined;
  } catch (error) {
    const [, line, indent] = /^source:(\d+)\n.*\n(?:([ \t]*)\^)?/.exec((error as Error).stack ?? '') ?? [];
    return new SyntaxFault(messageOf(error), Number(line ?? 1), indent === undefined ? undefined : indent.length + 1);
  }
}

const aboutModules = /import|export|await|already been declared/;

/** Takes the code in whichever style it is valid, whatever the file's name. `preferred` settles a tie. */
export function parseModule(code: string, preferred: Format): {format: Format; tree: Program} {
  const asModule = preferred === 'module' ? parseAs('module', code) : undefined;
  if (asModule && !(asModule instanceof SyntaxFault)) return {format: 'module', tree: asModule};
  const fault = faultAsCommonJs(code);
  const format = fault ? 'module' : 'commonjs';
  const tree = (fault && asModule) || parseAs(format, code);
  if (!(tree instanceof SyntaxFault)) return {format, tree};
  // The style that got further is the one that the student meant.
  const sameFault = fault?.line === tree.line && !aboutModules.test(fault.message);
  throw fault && (fault.line > tree.line || sameFault) ? fault : tree;
}
