import {closeSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {namingFile} from './errors.ts';

type Writable = string | Uint8Array | Iterable<string>;

function write(path: string, contents: Writable, mode?: number): void {
  const descriptor = openSync(path, 'w', mode);
  try {
    const chunks = typeof contents === 'string' || contents instanceof Uint8Array ? [contents] : contents;
    for (const chunk of chunks) writeFileSync(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * A reader, or a crash, sees the old file or the new one and never half of either. Links and modes are kept.
 * write-file-atomic breaks that promise on a full disk, where it puts half a file in place: write-atomically.test.ts.
 */
export function writeAtomically(path: string, contents: Writable): void {
  const existing = statSync(path, {throwIfNoEntry: false});
  if (existing && !existing.isFile()) {
    // Renaming over a device or a pipe would replace it.
    namingFile(path, () => write(path, contents));
    return;
  }
  const target = existing ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.cuegrade-draft`;
  try {
    namingFile(path, () => write(draft, contents, existing?.mode));
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, {force: true});
    throw error;
  }
}
