// What the zip reader needs of Node's `zlib` and `util` to run in the exported page. Readers that
// are written for browsers use web streams, which in Node take several times the time and memory for a class's zip.

import {Transform} from 'node:stream';
import {Inflate} from 'fflate';

// @ts-expect-error yauzl's own checksum, for old versions of Node, has no declared types.
export {default as crc32} from 'yauzl/crc32.js';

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

export function inherits(child: {prototype: object}, parent: {prototype: object}): void {
  Object.setPrototypeOf(child.prototype, parent.prototype);
}
