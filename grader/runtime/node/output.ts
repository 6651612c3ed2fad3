import fs from 'node:fs';
import {whenLoaded, wrap} from './builtins.ts';

const {writeSync} = fs;
const exit = process.exit.bind(process);

const writesBeforeBlocks = 2000;
const blockBytes = 16_384;

/** Draws and sleeps are each logged this many times at most. */
export const mostLogged = 5000;

/** Writes one record of docs/taps.md, after all the output that came before it. */
export type WriteRecord = (...fields: readonly (string | number)[]) => void;

/** Ends the process without running the program's `exit` listeners, which could print. */
export function stopAtOnce(): never {
  process.removeAllListeners('exit');
  return exit(0);
}

function bytesOf(data: unknown, place: unknown[]): Buffer | undefined {
  if (place.some((each) => each !== undefined && each !== null)) return undefined;
  return typeof data === 'string' || data instanceof Uint8Array ? Buffer.from(data) : undefined;
}

/** Gathers a flood of small writes into blocks, so that endless printing meets the output limit before the CPU limit. */
export function tapOutput(mark: string): WriteRecord {
  let held: Buffer[] = [];
  let heldBytes = 0;
  let writesLeft = writesBeforeBlocks;

  function flush(): void {
    if (held.length === 0) return;
    const block = Buffer.concat(held);
    held = [];
    heldBytes = 0;
    writeSync(1, block);
  }

  function stopGathering(): undefined {
    writesLeft = Infinity;
    flush();
  }

  wrap(fs, 'writeSync', (original, file, data, ...place) => {
    if (file !== 1) return original(file, data, ...place);
    writesLeft -= 1;
    const bytes = writesLeft < 0 && bytesOf(data, place);
    if (!bytes) {
      flush();
      return original(file, data, ...place);
    }
    held.push(bytes);
    heldBytes += bytes.length;
    if (heldBytes >= blockBytes) flush();
    return bytes.length;
  });
  const flushFirst = (original: (...args: unknown[]) => unknown, ...args: unknown[]) => {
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

  return (...fields) => {
    flush();
    writeSync(1, `\x01${mark}${fields.map((field) => String(field).replace(/[\t\r\n]/g, ' ')).join('\t')}\n`);
  };
}
