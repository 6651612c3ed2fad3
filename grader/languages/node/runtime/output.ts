import {type Callable, whenLoaded, whenRead, wrap} from './builtins.ts';
import {ownPlaces} from './frames.ts';
import {fs} from './fs.ts';
import {openWhereabouts, type Tracer} from './whereabouts.ts';

const {writeSync} = fs;
const exit = process.exit.bind(process);

const writesBeforeBlocks = 2000;
const blockCharacters = 16_384;

/** Writes one record of docs/taps.md, after all the output that came before it. */
export type WriteRecord = (...fields: readonly (string | number)[]) => void;

/** Ends the process without running the program's `exit` listeners, which could print. */
export function stopAtOnce(): never {
  process.removeAllListeners('exit');
  return exit(0);
}

/** Takes text past the stream's machinery, which costs more than all else in a printing loop. */
function shortenPath(stream: NodeJS.WriteStream, hold: (text: string) => void): void {
  if (Object.hasOwn(stream, 'write')) return;
  const write: Callable = stream.write.bind(stream);
  stream.write = (text: unknown, ...others: unknown[]) => {
    const isPlain = typeof text === 'string' && others.length === 0;
    if (!isPlain || stream.writableCorked || stream.writableEnded) return write(text, ...others);
    hold(text);
    return true;
  };
}

/** Loading Node's streams is a tenth of a short run, so the console does without until the program uses one. */
function bypassStreamForConsole(): (text: string) => void {
  let stream: NodeJS.WriteStream | undefined;
  whenRead<NodeJS.WriteStream>(process, 'stdout', (original) => {
    stream = original();
    return stream;
  });
  const write = (text: string) => (stream ? stream.write(text) : fs.writeSync(1, text));
  Object.assign(console, {_stdout: {write, listenerCount: () => 1, once() {}, removeListener() {}}});
  // Finding out that a file has no colours would load them all the same.
  const colorMode = Object.getOwnPropertySymbols(console).find((symbol) => symbol.description === 'kColorMode');
  if (colorMode) Object.assign(console, {[colorMode]: false});
  return write;
}

/** Gathers a flood of small writes into blocks, so that endless printing meets the output limit before the CPU limit. */
export function tapOutput(
  mark: string,
  isTraced = false,
): {record: WriteRecord; whereabouts?: Tracer; write: (text: string) => void} {
  let held = '';
  let mostHeld = blockCharacters;
  let writes = 0;

  function flush(): void {
    const block = held;
    held = '';
    if (block) writeSync(1, block);
  }

  function hold(text: string): void {
    held += text;
    if (held.length >= mostHeld) flush();
  }

  function stopGathering(): undefined {
    mostHeld = 0;
    flush();
  }

  wrap(fs, 'writeSync', (original, file, data, ...place) => {
    if (file !== 1) return original(file, data, ...place);
    writes += 1;
    whereabouts?.beforePrint();
    if (writes === writesBeforeBlocks && !isTraced) shortenPath(process.stdout, hold);
    if (writes > writesBeforeBlocks && typeof data === 'string' && place.length === 0) {
      hold(data);
      return Buffer.byteLength(data);
    }
    flush();
    return original(file, data, ...place);
  });
  const flushFirst = (original: Callable, ...args: unknown[]) => {
    flush();
    return original(...args);
  };
  for (const name of ['writeFileSync', 'writevSync']) wrap(fs, name, flushFirst);
  for (const name of ['reallyExit', 'kill', 'abort']) wrap(process, name, flushFirst);
  process.on('exit', stopGathering);
  // A child writes to the same file, past what is held here.
  whenLoaded('child_process', stopGathering);

  // Node ignores the signal for a file that has grown past its limit, and `console.log` ignores the failed write,
  // so endless printing would run on to the time limit. Removing the last listener restores the default.
  process.on('SIGXFSZ', flush).off('SIGXFSZ', flush);

  const record: WriteRecord = (...fields) => {
    flush();
    writeSync(1, `\x01${mark}${fields.map((field) => String(field).replace(/[\t\r\n]/g, ' ')).join('\t')}\n`);
  };
  const whereabouts = isTraced ? openWhereabouts(record, ownPlaces) : undefined;
  return {record, whereabouts, write: bypassStreamForConsole()};
}
