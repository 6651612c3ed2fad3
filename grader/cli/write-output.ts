import {dirname} from 'node:path';
import {codeOf, messageOf, UsageError} from '../errors.ts';
import {makeFolders} from '../make-folders.ts';
import {writeAtomically} from '../write-atomically.ts';

/** Writes what a flag such as `--json` asked for. The path `-` is stdout. */
export function writeOutput(path: string, flag: string, text: string): void {
  if (path === '-') {
    process.stdout.write(text);
    return;
  }
  try {
    makeFolders(dirname(path));
    writeAtomically(path, text);
  } catch (error) {
    if (codeOf(error) === 'ENOSPC') throw error;
    const reason = messageOf(error).split(',')[0];
    throw new UsageError(`Cannot write ${path} (${reason}). Give --${flag} a file that you may write.`);
  }
}
