import {loadPyodide} from 'pyodide';
import {messageOf} from '../../errors.ts';
import type {Files} from '../../files.ts';
import {type PageJob, type PageMessage, type PageOutcome, tellPage, workFolder} from '../page.ts';
import {windowCommandSetting} from '../shared/window-commands.ts';
import {defaultToUtc} from '../shared/zone-and-locale.ts';
import type {PythonPageBuild} from './page.ts';

// Pyodide cannot fork, so this copies its memory once it is warm, and puts that copy back before each case.

/** The parts of Emscripten's module that are used. Python is run past Pyodide's own API, to which an exit is fatal. */
interface Emscripten {
  readonly HEAPU8: Uint8Array;
  // biome-ignore lint/suspicious/noExplicitAny: the package declares only a part of the file system
  readonly FS: any;
  readonly ___stack_pointer: {value: number};
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
}

const support = '/cuegrade';
const timeSignal = 10;
const bytesPerPage = 65_536;

class StopRun {
  constructor(readonly exit: PageOutcome['exit']) {}
}

async function load(assets: Files) {
  // Pyodide works out local times with JavaScript's dates.
  defaultToUtc();
  const text = (name: string) => new TextDecoder().decode(assets.get(name));
  globalThis.fetch = async (address) =>
    new Response(assets.get(String(address).replace(/.*\//, '')) as BodyInit, {
      headers: {'content-type': 'application/wasm'},
    });
  new Function(`${text('pyodide.asm.js')};globalThis._createPyodideModule = _createPyodideModule`)();
  const lockFileContents = JSON.stringify({...JSON.parse(text('pyodide-lock.json')), packages: {}});
  const base = 'https://page.invalid/';
  return loadPyodide({
    indexURL: base,
    packageBaseUrl: base,
    lockFileContents,
    env: {PYTHONHASHSEED: '0', USER: 'student', COLUMNS: '80', LINES: '24', ...windowCommandSetting},
    jsglobals: {},
  });
}

async function open(assets: Files): Promise<(job: PageJob<PythonPageBuild>) => PageOutcome> {
  const pyodide = await load(assets);
  const wasm = (pyodide as unknown as {_module: Emscripten})._module;
  const {FS} = wasm;
  const run = (code: string): void => {
    if (wasm._PyRun_SimpleString(wasm.stringToNewUTF8(code)) !== 0) throw new Error('Python did not start.');
  };
  const call = (name: string, ...values: unknown[]) =>
    run(`import cuegrade_tap.in_page; cuegrade_tap.in_page.${name}(*${JSON.stringify(values)})`);

  function remove(path: string): void {
    if (!FS.isDir(FS.lstat(path).mode)) {
      FS.unlink(path);
      return;
    }
    FS.chmod(path, 0o700);
    for (const name of FS.readdir(path).slice(2)) remove(`${path}/${name}`);
    FS.rmdir(path);
  }

  function fill(folder: string, files: Files): void {
    FS.chdir('/');
    if (FS.analyzePath(folder).exists) remove(folder);
    FS.mkdirTree(folder);
    for (const [path, bytes] of files) {
      FS.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ''));
      FS.writeFile(`${folder}/${path}`, bytes);
    }
  }

  const room = {1: 0, 2: 0, deadline: Number.POSITIVE_INFINITY, memoryBytes: Number.POSITIVE_INFINITY};
  for (const stream of [1, 2] as const) {
    const device = FS.makedev(90, stream);
    FS.registerDevice(device, {
      write(_: unknown, heap: Int8Array, offset: number, length: number): number {
        tellPage({kind: 'output', stream, bytes: new Uint8Array(heap.slice(offset, offset + length).buffer)});
        room[stream] -= length;
        if (room[stream] < 0) throw new StopRun({kind: 'signal', signal: 'SIGKILL'});
        return length;
      },
    });
    FS.mkdev(`/dev/stream${stream}`, device);
  }

  function openStreams(input: Uint8Array): void {
    for (const stream of FS.streams) if (stream) FS.closeStream(stream.fd);
    FS.writeFile(`${support}/stdin`, input);
    FS.open(`${support}/stdin`, 'r');
    for (const stream of [1, 2]) FS.open(`/dev/stream${stream}`, 'w');
  }

  // Python reads this as often as it looks for signals.
  let polls = 0;
  const isLate = () => performance.now() > room.deadline;
  const signals = Object.defineProperty({}, 0, {
    get: () => (++polls % 64 === 0 && isLate() ? timeSignal : 0),
    set() {},
  });
  pyodide.setInterruptBuffer(signals as Int32Array);
  const {grow} = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * bytesPerPage > room.memoryBytes) throw new RangeError('The limit is reached.');
    return grow.call(this, pages);
  };

  function keep(): () => void {
    const [memory, stack] = [wasm.HEAPU8.slice(), wasm.___stack_pointer.value];
    return () => {
      wasm.HEAPU8.set(memory);
      wasm.___stack_pointer.value = stack;
    };
  }

  fill(support, new Map([...assets].filter(([path]) => path.endsWith('.py'))));
  FS.writeFile(`${support}/site-packages.txt`, '');
  run(`import sys; sys.dont_write_bytecode = True; sys.path[0] = '${support}'; sys.path.append('${support}/library')`);
  call('set_up', timeSignal);
  const ownBytes = wasm.HEAPU8.length;
  const restoreBare = keep();
  let warm = {buildNumber: -1, restore: restoreBare};

  return ({built, buildNumber, files, input, tapSettings, args, collect, seconds, memoryMb, outputBytes}) => {
    openStreams(input);
    Object.assign(room, {1: outputBytes, 2: outputBytes, memoryBytes: ownBytes + memoryMb * 2 ** 20});
    fill('/tmp', new Map());
    if (warm.buildNumber !== buildNumber) {
      restoreBare();
      fill(`${support}/source`, built.files);
      call(
        'warm_up',
        `${support}/source`,
        built.entry,
        built.isCalled ? `${support}/site-packages.txt` : '',
        built.preloaded ?? [],
      );
      warm = {buildNumber, restore: keep()};
    }
    warm.restore();
    fill(workFolder, files);
    FS.chdir(workFolder);
    tellPage({kind: 'started'});
    room.deadline = performance.now() + seconds * 1000;
    let exit: PageOutcome['exit'] = {kind: 'exited', code: 1};
    try {
      call('run', args, tapSettings);
    } catch (error) {
      const {status} = error as {status?: number};
      if (error instanceof StopRun) exit = error.exit;
      else if (status !== undefined) exit = {kind: 'exited', code: status};
      else if (/call stack size|too much recursion/i.test(messageOf(error))) call('report_overflow');
      else exit = {kind: 'signal', signal: 'SIGSEGV'};
    }
    if (isLate()) exit = {kind: 'timeout', clock: 'cpu'};
    room.deadline = Number.POSITIVE_INFINITY;
    const written = collect.filter((path) => FS.isFile(FS.analyzePath(`${workFolder}/${path}`).object?.mode ?? 0));
    return {exit, files: new Map(written.map((path) => [path, FS.readFile(`${workFolder}/${path}`)]))};
  };
}

let opened: ReturnType<typeof open>;

globalThis.onmessage = async ({data}: MessageEvent<PageMessage>): Promise<void> => {
  if ('assets' in data) {
    opened = open(data.assets);
    return;
  }
  try {
    tellPage({kind: 'done', ...(await opened)(data.job as PageJob<PythonPageBuild>)});
  } catch (error) {
    tellPage({kind: 'failed', message: messageOf(error)});
  }
};
