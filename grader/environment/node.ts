// What grading asks of the JavaScript engine that it runs on. `#environment` is this file in Node, and `browser.ts` in
// the exported page.

import {readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {constants} from 'node:os';
import {compileFunction, createContext, Script} from 'node:vm';
import {codeOf} from '../errors.ts';
import {builtFile} from '../installation.ts';

export {isUtf8} from 'node:buffer';
export {isBuiltin as isNodeModule} from 'node:module';

interface SlowModules {
  crypto: typeof import('node:crypto');
  v8: typeof import('node:v8');
}

const loaded: Partial<SlowModules> = {};

/** These modules take milliseconds to load, and most runs of `check` use none of them. */
function onDemand<Name extends keyof SlowModules>(name: Name): SlowModules[Name] {
  loaded[name] ??= createRequire(process.execPath)(`node:${name}`);
  return loaded[name] as SlowModules[Name];
}

/** A file that the build put in `dist/`, such as `report/page.css`. */
export function readBuiltFile(path: string): Uint8Array {
  return readFileSync(builtFile(path));
}

export function sha256(text: string, encoding: 'base64' | 'hex'): string {
  return onDemand('crypto').createHash('sha256').update(text).digest(encoding);
}

let timed: {script: Script; scope: {work?: () => unknown}} | undefined;

/** Gives nothing if `work` takes too long. Only a script with a timeout can interrupt code that never yields. */
export function withinTime<Value extends NonNullable<unknown>>(limitMs: number, work: () => Value): Value | undefined {
  timed ??= {script: new Script('work()'), scope: createContext({})};
  timed.scope.work = work;
  try {
    return timed.script.runInContext(timed.scope, {timeout: limitMs});
  } catch (error) {
    if (codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    timed.scope.work = undefined;
  }
}

/** Throws the engine's own `SyntaxError` unless `code` is a function's body. Its stack calls the code `source`. */
export function assertCompiles(code: string, parameters: readonly string[]): void {
  compileFunction(code, parameters, {filename: 'source'});
}

const usualTieringBudget = 1_800_000;
const raisedTieringBudget = 200_000_000;

/**
 * V8 starts to optimise a grammar's huge lexer after a single file, and Node then waits for that work at exit, which
 * takes longer than a whole `check`. A module keeps the budget it was instantiated with, so only a class run tiers up.
 */
export async function withoutEarlyOptimising<Module>(instantiate: () => Promise<Module>): Promise<Module> {
  const {setFlagsFromString} = onDemand('v8');
  setFlagsFromString(`--wasm-tiering-budget=${raisedTieringBudget}`);
  try {
    return await instantiate();
  } finally {
    setFlagsFromString(`--wasm-tiering-budget=${usualTieringBudget}`);
  }
}

export function signalName(number: number): string | undefined {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
}
