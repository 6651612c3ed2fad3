import {execa, type Options} from 'execa';
import {builtFile} from '../../grader/installation.ts';

export const bin = builtFile('cuegrade.cjs');

/** Runs the built command. It never rejects: assert on `exitCode`, `stdout` and `stderr`. */
export function cuegrade(args: string[], options: Options = {}) {
  return execa(process.execPath, [bin, ...args], {reject: false, stripFinalNewline: false, ...options});
}
