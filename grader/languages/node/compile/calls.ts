import {GraderError} from '../../../errors.ts';
import {type Call, namesIn, type PreparedCall} from '../../calls/call.ts';
import {parsePlainCall, type Value} from '../../calls/literal.ts';
import {spell} from '../../calls/spell.ts';
import {callStyle} from '../call-style.ts';
import {type CallData, harnessName} from '../runtime/harness.ts';
import type {BuiltProgram} from '../runtime/program.ts';
import {type Definitions, definitionsOf} from './definitions.ts';
import {parseModule} from './parse-module.ts';

function source(value: Value): string {
  if (value.kind === 'number') return value.text.replace('inf', 'Infinity').replace('nan', 'NaN');
  if (value.kind === 'dict') {
    const key = (each: Value) => (each.kind === 'string' ? source(each) : `[${source(each)}]`);
    return `{${value.entries.map(([name, each]) => `${key(name)}: ${source(each)}`).join(', ')}}`;
  }
  if (!('items' in value)) return spell(value, callStyle);
  const list = `[${value.items.map(source).join(', ')}]`;
  return value.kind === 'set' ? `new Set(${list})` : list;
}

/** `toJavaScript` takes the types out of a call that may have some. */
function prepareCall(
  call: Call,
  file: string,
  definitions: Definitions,
  toJavaScript: (code: string) => string,
): PreparedCall {
  const plain = parsePlainCall(call.expression);
  const shown = plain ? {...call, expression: `${plain.name}(${plain.args.map(source).join(', ')})`} : call;
  const own = Array.from(shown.setup.matchAll(/\b(?:const|let|var)\s+([\w$]+)/g), ([, name]) => name);
  const names = [...new Set(namesIn(shown))].filter((name) => !own.includes(name));
  const code = `(async () => {${shown.setup}\n;${harnessName}.calling();return [${shown.expression}\n]})`;
  const data: CallData = {
    code: toJavaScript(code),
    names,
    file,
    parts: definitions.plan(names, call.skipsAsides),
    known: definitions.known,
  };
  const takes = definitions.parameters.get(plain?.name ?? '');
  const isOff = plain && takes !== undefined && takes !== plain.args.length;
  const remark = isOff
    ? `Check its parameters: it has ${takes}, and the call gives it ${plain.args.length}.`
    : undefined;
  return {shown, data: JSON.stringify(data), remark};
}

/** The program with a second form of its entry, which is there to be called. */
export async function calledProgram(program: BuiltProgram, hasTypes: boolean) {
  const entry = program.modules[program.entry];
  if (!entry || entry.format === 'broken') throw new GraderError(`${program.entry} was not compiled.`);
  const definitions = definitionsOf(entry.code, parseModule(entry.code, entry.format).tree);
  const {stripTypes} = hasTypes ? await import('./strip-types.ts') : {stripTypes: undefined};
  const toJavaScript = (code: string): string => {
    try {
      return stripTypes?.('the call', code) ?? code;
    } catch {
      // The harness says what is wrong with it.
      return code;
    }
  };
  return {
    program: {...program, called: {...entry, code: definitions.code}},
    prepareCall: (call: Call) => prepareCall(call, program.entry, definitions, toJavaScript),
  };
}
