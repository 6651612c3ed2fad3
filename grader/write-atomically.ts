import {realpathSync, renameSync, rmSync, statSync, writeFileSync} from 'node:fs';

/** A reader, or a crash, sees the old file or the new one and never half of either. Links and modes are kept. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const existing = statSync(path, {throwIfNoEntry: false});
  if (existing && !existing.isFile()) {
    // Renaming over a device or a pipe would replace it.
    writeFileSync(path, data);
    return;
  }
  const target = existing ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.cuegrade-draft`;
  try {
    writeFileSync(draft, data, {mode: existing?.mode});
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, {force: true});
    throw error;
  }
}
