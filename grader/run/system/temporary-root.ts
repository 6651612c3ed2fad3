import {mkdtempSync, realpathSync, statfsSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {GraderError, messageOf} from '../../errors.ts';
import {readProc} from '../cell/proc.ts';

const memoryFolder = '/dev/shm';
const leastFreeBytes = 1024 ** 3;

/** Containers give it 64 MB and forbid running programs from it. */
function isMemoryFolderUsable(): boolean {
  const options = readProc('/proc/self/mounts')
    ?.match(/(?<= \/dev\/shm tmpfs )\S+/g)
    ?.at(-1);
  if (!options?.startsWith('rw') || options.includes('noexec')) return false;
  const {bavail, bsize} = statfsSync(memoryFolder);
  return bavail * bsize > leastFreeBytes;
}

/** A private folder for one runner. It is in memory if it can be, as emptying a file on disk takes as long as a case. */
export function makeTemporaryRoot(linux: boolean, within?: string): string {
  try {
    const parent = within ?? (linux && !process.env.TMPDIR && isMemoryFolderUsable() ? memoryFolder : tmpdir());
    return realpathSync(mkdtempSync(join(parent, 'cuegrade-')));
  } catch (error) {
    throw new GraderError(`Cannot make a temporary folder (${messageOf(error)}). Set TMPDIR to a writable one.`);
  }
}
