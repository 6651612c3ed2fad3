// `#environment` in the exported page. `node.ts` says what each function is for.

import {sha256 as hash} from '@noble/hashes/sha2';
import {GraderError} from '../errors.ts';
import {carriedFiles} from './carried-files.ts';

type InNode = typeof import('./node.ts');

/** The build fills this in. */
declare const nodeModuleNames: readonly string[];

export const isNodeModule: InNode['isNodeModule'] = (name) =>
  name.startsWith('node:') || nodeModuleNames.includes(name);

const strictDecoder = new TextDecoder('utf-8', {fatal: true});

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    strictDecoder.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export const readBuiltFile: InNode['readBuiltFile'] = (path) => {
  const bytes = carriedFiles().get(`dist/${path}`);
  if (!bytes) throw new GraderError(`This page does not carry ${path}.`);
  return bytes;
};

export const sha256: InNode['sha256'] = (text, encoding) => Buffer.from(hash(text)).toString(encoding);

/** A page cannot interrupt its own code, so there is no limit. */
export const withinTime: InNode['withinTime'] = (_limitMs, work) => work();

export const assertCompiles: InNode['assertCompiles'] = (code, parameters) => {
  new Function(...parameters, code.replace(/^#!/, '//'));
};

export const withoutEarlyOptimising: InNode['withoutEarlyOptimising'] = (instantiate) => instantiate();

/** No signal reaches a program in a browser. */
export const signalName: InNode['signalName'] = () => undefined;
