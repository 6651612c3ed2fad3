import {EventEmitter} from 'node:events';
import {format, inspect} from 'node-inspect-extracted';
import path from 'pathe';
import {hooksKey, type RuntimeHooks} from '../../../runtime/hooks.ts';
import * as runtime from '../../../runtime/index.ts';
import {seedKey} from '../../../runtime/seed-key.ts';
import {Twister} from '../../../runtime/twister.ts';
import {callFile} from '../../calls/call.ts';
import {type PageJob, tellPage, workFolder} from '../../page.ts';
import {mostLogged, tapClock} from '../runtime/clock.ts';
import {harnessName, openHarness} from '../runtime/harness.ts';
import {type BuiltProgram, isRelative, resolveAmong, runtimeSpecifier} from '../runtime/program.ts';
import {screen} from '../runtime/terminal.ts';
import {promiseTimers} from '../runtime/timer-promises.ts';
import {tapTimers} from '../runtime/timers.ts';
import {openConsoleInput} from './console-input.ts';
import {openFiles} from './files.ts';
import {ended, openStreams, ownPlaces, type PageStreams} from './streams.ts';

function placeIn(stack?: string): [file: string, line: number | ''] {
  const [place] = ownPlaces(stack);
  return [place?.file ?? '', place?.line ?? ''];
}

function lacks(what: string): never {
  throw new Error(`A browser lacks ${what}.`);
}

/** Wraps one of Node's modules, so that using a part which the page lacks throws an error that says so. */
function partial(name: string, parts: object): object {
  const isProbe = (key: string | symbol) => typeof key !== 'string' || ['__esModule', 'then', 'default'].includes(key);
  return new Proxy(parts, {
    get: (target, key) =>
      key in target || isProbe(key) ? Reflect.get(target, key) : () => lacks(`${name}.${String(key)}`),
  });
}

/** A browser has these too, where a program that uses one as a variable without declaring it would fail. */
const browserNames = ['close', 'location', 'name', 'self'];

function replaceGlobals(globals: object): void {
  for (let owner = globalThis; owner; owner = Object.getPrototypeOf(owner))
    for (const name of [...browserNames, ...Object.keys(globals)]) Reflect.deleteProperty(owner, name);
  Object.assign(globalThis, globals);
}

function tapDraws(streams: PageStreams, seed: string | undefined, sleep: RuntimeHooks['sleep']): void {
  let draws = 0;
  const draw: RuntimeHooks['draw'] = (call, args, result) => {
    if (++draws <= mostLogged) streams.record('D', call, result, ...placeIn(new Error().stack), ...args);
  };
  const twister = seed === undefined ? undefined : new Twister(seedKey(BigInt(seed)));
  const {random} = Math;
  const hooks: RuntimeHooks = {
    seed,
    sleep,
    draw,
    readLine: () => streams.read().toString() || undefined,
    write: (text) => streams.write(1, text),
  };
  // The runtime takes its entropy from `Math.random`, which is no draw of the program's.
  Math.random = () => {
    const value = twister?.fraction() ?? random();
    if (new Error().stack?.split('\n', 3).join().includes(`${workFolder}/`)) draw('Math.random', [], String(value));
    return value;
  };
  Object.defineProperty(globalThis, hooksKey, {value: hooks});
}

function start(
  program: BuiltProgram,
  builtIns: Record<string, object>,
  files: ReadonlyMap<string, Uint8Array>,
): unknown {
  const loaded = new Map<string, {exports: unknown}>();
  function load(file: string): unknown {
    const built = program.modules[file];
    if (!built || built.format === 'broken') throw new SyntaxError(built?.message);
    const module = {exports: {}, parent: file === program.entry ? null : {}};
    loaded.set(file, module);
    const __filename = `${workFolder}/${file}`;
    const scope = {exports: module.exports, require, module, __filename, __dirname: path.dirname(__filename)};
    function require(specifier: string): unknown {
      if (!isRelative(specifier)) return builtIns[specifier.replace(/^node:/, '')] ?? lacks(`the module ${specifier}`);
      const found = resolveAmong([...Object.keys(program.modules), ...files.keys()], file, specifier);
      if (!found) throw new Error(`Cannot find module '${specifier}' among the files submitted.`);
      if (found.endsWith('.json')) return JSON.parse(new TextDecoder().decode(files.get(found)));
      if (!loaded.has(found)) load(found);
      return loaded.get(found)?.exports;
    }
    require.main = loaded.get(program.entry);
    const meta = {
      url: `file://${__filename}`,
      filename: __filename,
      dirname: scope.__dirname,
      main: file === program.entry,
    };
    const [names, code] = [
      `${Object.keys(scope)}, __importMeta`,
      built.code.replace(/^((?:"use strict";)?)#!/, '$1//'),
    ];
    // An ES module gets a block of its own, since it may declare names such as `__dirname` itself.
    const wrapped =
      built.format === 'module'
        ? `async function (${names}) {'use strict'; {${code}\n}}`
        : `function (${names}) {${code}\n}`;
    const source = `(${wrapped})\n//# sourceURL=${__filename}`;
    // biome-ignore lint/security/noGlobalEval: running the student's code is this worker's whole job
    return globalThis.eval(source).call(module.exports, ...Object.values(scope), meta);
  }
  return load(program.entry);
}

/** Runs a built program as Node would, with as much of Node as a first course uses. */
export async function runJob(job: PageJob<BuiltProgram>): Promise<void> {
  const files = new Map(job.files);
  const streams = openStreams(job, files);
  const [, , seed, clockStart] = job.tapSettings.split(' ').map((field) => (field === '-' ? undefined : field));
  const {stdin, feed, readline} = openConsoleInput(streams);
  const exit = (code = Number(process.exitCode ?? 0)) => streams.end({kind: 'exited', code});
  const output = (stream: 1 | 2) => ({
    ...screen,
    fd: stream,
    write: (data: string) => streams.write(stream, data) ?? true,
  });
  const realNow = performance.now.bind(performance);
  const process = Object.assign(new EventEmitter(), {
    ...{stdin, stdout: output(1), stderr: output(2), exit, exitCode: undefined, env: {}, platform: 'linux'},
    argv: ['node', `${workFolder}/${job.built.entry}`, ...job.args],
    cwd: () => workFolder,
    uptime: () => realNow() / 1000,
    hrtime: {bigint: () => BigInt(Math.round(realNow() * 1e6))},
    nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) => queueMicrotask(() => callback(...args)),
  });
  const print =
    (stream: 1 | 2) =>
    (...values: unknown[]) =>
      streams.write(stream, `${format(...values)}\n`);
  const console = partial('console', {
    log: print(1),
    info: print(1),
    debug: print(1),
    error: print(2),
    warn: print(2),
    clear() {},
  });
  const setImmediate = (callback: () => void, ...args: unknown[]) => setTimeout(callback, 0, ...args);
  const clearImmediate = (timer: number) => clearTimeout(timer);
  const globals = {process: partial('process', process), global: globalThis, performance};
  replaceGlobals({...globals, console, Buffer, setImmediate, clearImmediate});
  const clock = tapClock(clockStart === undefined ? undefined : Number(clockStart), streams.record);
  const timers = tapTimers(clock, () => {});
  tapDraws(streams, seed, clock.sleep);

  function crash(thrown: unknown): void {
    try {
      if (thrown === ended) return;
      const error = thrown instanceof Error ? thrown : undefined;
      streams.record('X', error?.name ?? 'Error', error?.message ?? inspect(thrown), ...placeIn(error?.stack));
      streams.write(2, `${error ?? `Uncaught ${inspect(thrown)}`}\n`);
      exit(1);
    } catch {
      // This catches `ended`, which was thrown only to stop the program's code.
    }
  }
  for (const name of ['error', 'unhandledrejection']) {
    addEventListener(name, (event) => {
      event.preventDefault();
      crash(event instanceof ErrorEvent ? event.error : (event as PromiseRejectionEvent).reason);
    });
  }

  const fs = openFiles(files, streams) as {promises: object};
  const url = {
    URL,
    fileURLToPath: (address: string) => new URL(address).pathname,
    pathToFileURL: (name: string) => new URL(`file://${name}`),
  };
  const parts = {
    fs,
    'fs/promises': fs.promises,
    readline,
    'readline/promises': readline,
    'timers/promises': promiseTimers({} as never),
    process,
    path,
    url,
    os: {EOL: '\n'},
    util: {format, inspect},
  };
  const builtIns = Object.fromEntries(Object.entries(parts).map(([name, each]) => [name, partial(name, each)]));
  const {port1, port2} = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  let program = job.built;
  try {
    tellPage({kind: 'started'});
    streams.record('T');
    const call = files.get(callFile);
    if (call && program.called) {
      files.delete(callFile);
      if (call.length === 0) exit(0);
      const harness = openHarness(JSON.parse(new TextDecoder().decode(call)), {
        record: streams.record,
        finish: () => exit(0),
        crash,
      });
      Object.defineProperty(globalThis, harnessName, {value: harness});
      program = {...program, modules: {...program.modules, [program.entry]: program.called}};
    }
    Promise.resolve(start(program, {...builtIns, events: EventEmitter, [runtimeSpecifier]: runtime}, files)).catch(
      crash,
    );
    // A rejection that nothing handles is reported a task after it happens.
    for (;;) {
      await nextTask().then(nextTask);
      if (timers.nextInMs() !== undefined) timers.fireNext();
      else if (!feed()) break;
    }
    process.emit('exit', 0);
    exit();
  } catch (error) {
    crash(error);
  }
}
