// `#runtime-environment` is this file in Node, and `browser.ts` in the exported page. It is apart from the grader's
// `#environment`, since it is loaded into every student's program.

import {readSync} from 'node:fs';
import {createRequire} from 'node:module';

/** Gives the number of bytes read, which is 0 at the end of input. */
export function readStdin(into: Uint8Array): number {
  return readSync(0, into);
}

export function sha512Hex(text: string): string {
  // Loaded here because few programs need it, and it would slow the start of all.
  const {createHash} = createRequire(process.execPath)('node:crypto') as typeof import('node:crypto');
  return createHash('sha512').update(text).digest('hex');
}
