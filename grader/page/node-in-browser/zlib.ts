import {Transform} from 'node:stream';
import {Inflate} from 'fflate';
// @ts-expect-error The zip reader's own checksum has no declared types.
import checksum from 'yauzl/crc32.js';

export const crc32: (bytes: Uint8Array) => number = checksum;

export function createInflateRaw(): Transform {
  const inflater = new Inflate((bytes) => stream.push(Buffer.from(bytes)));
  function push(bytes: Uint8Array, isLast: boolean, done: (error?: Error) => void): void {
    try {
      inflater.push(bytes, isLast);
    } catch (error) {
      done(error as Error);
      return;
    }
    done();
  }
  const stream: Transform = new Transform({
    transform: (bytes, _, done) => push(bytes, false, done),
    flush: (done) => push(new Uint8Array(), true, done),
  });
  return stream;
}
