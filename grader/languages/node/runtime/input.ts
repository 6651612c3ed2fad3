import {fs} from './fs.ts';
import {stopAtOnce, type WriteRecord} from './output.ts';

const {fstatSync, readSync} = fs;

const newline = 10;
const linesBeforeBlocks = 1000;
const blockBytes = 65536;
const mostReadsAtEnd = 100;

/** The case's input. Each read is a request for it, and gives no bytes at the end of piped input. */
export interface TappedInput {
  readonly mode: 'typed' | 'piped';
  /** The rest of the current line, or as much of it as fits. */
  readLine(mostBytes?: number): Buffer;
  /** What one read would give: a line at a terminal, and as much as fits from a pipe. */
  readChunk(mostBytes?: number): Buffer;
  readToEnd(): Buffer;
  /** So much has been read that lines are no longer counted one by one. */
  isInBulk(): boolean;
}

export function openInput(mode: TappedInput['mode'], record: WriteRecord, onReadAtEnd?: () => void): TappedInput {
  let whole: Buffer | undefined;
  let handedOver = 0;
  let position = 0;
  let lines = 0;
  let readsAtEnd = 0;

  /** Reading at a position leaves the file's offset alone. */
  function peek(): Buffer {
    const bytes = Buffer.allocUnsafe(fstatSync(0).size);
    return bytes.subarray(0, readSync(0, bytes, 0, bytes.length, 0));
  }

  const isInBulk = () => mode === 'piped' && lines >= linesBeforeBlocks;
  const endOfLine = (bytes: Buffer, from: number) => bytes.indexOf(newline, from) + 1 || bytes.length;

  function handOver(bytes: Buffer): void {
    const count = endOfLine(bytes, isInBulk() ? handedOver + blockBytes : handedOver) - handedOver;
    readSync(0, Buffer.allocUnsafe(count), 0, count, null);
    handedOver += count;
    lines += 1;
    record('R', count);
  }

  function reachEnd(): void {
    readsAtEnd += 1;
    onReadAtEnd?.();
    if (mode === 'typed' || readsAtEnd > mostReadsAtEnd) {
      record('W');
      stopAtOnce();
    }
    if (readsAtEnd === 1) record('E');
  }

  function read(extent: 'line' | 'all', mostBytes: number): Buffer {
    whole ??= peek();
    if (position === whole.length) reachEnd();
    const start = position;
    position = Math.min(extent === 'line' ? endOfLine(whole, start) : whole.length, start + mostBytes);
    while (handedOver < position) handOver(whole);
    return whole.subarray(start, position);
  }

  const readChunk = (mostBytes = blockBytes) => read(mode === 'typed' ? 'line' : 'all', mostBytes);

  return {
    mode,
    isInBulk,
    readChunk,
    readLine: (mostBytes = Infinity) => read('line', mostBytes),
    readToEnd() {
      const chunks: Buffer[] = [];
      for (let chunk = readChunk(); chunk.length > 0; chunk = readChunk()) chunks.push(chunk);
      return Buffer.concat(chunks);
    },
  };
}
