import {readStdin} from '#runtime-environment';
import {currentHooks} from './hooks.ts';
import {sleep} from './sleep.ts';

/** Thrown by `input` when no line is left, and named as in Python. */
export class EOFError extends Error {
  override name = 'EOFError';
}

const newline = 0x0a;
const retrySeconds = 0.01;
let unread: Buffer = Buffer.alloc(0);

/** Empty at the end of input. */
function readBlock(): Buffer {
  const block = Buffer.allocUnsafe(16_384);
  for (;;) {
    try {
      return block.subarray(0, readStdin(block));
    } catch (error) {
      const {code} = error as NodeJS.ErrnoException;
      // Windows reports the end of a pipe as an error.
      if (code === 'EOF') return block.subarray(0, 0);
      // Stdin turns non-blocking once any process that shares it has opened it as a stream.
      if (code !== 'EAGAIN') throw error;
      sleep(retrySeconds);
    }
  }
}

function readLineFromStdin(): string | undefined {
  const blocks: Buffer[] = [];
  while (!unread.includes(newline)) {
    blocks.push(unread);
    unread = readBlock();
    if (unread.length === 0) return Buffer.concat(blocks).toString() || undefined;
  }
  const end = unread.indexOf(newline) + 1;
  blocks.push(unread.subarray(0, end));
  unread = unread.subarray(end);
  return Buffer.concat(blocks).toString();
}

/** Prints the prompt, waits for a line, and returns it without its line ending. */
export function input(prompt = ''): string {
  const hooks = currentHooks();
  if (hooks?.write) hooks.write(String(prompt));
  else process.stdout.write(String(prompt));
  const line = hooks ? hooks.readLine() : readLineFromStdin();
  if (line === undefined) throw new EOFError('The input ended while the program was waiting for a line.');
  return line.replace(/\r?\n?$/, '');
}
