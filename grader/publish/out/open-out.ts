import {existsSync, readdirSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {dataFolder} from '../../class/saved/store.ts';
import {GraderError, isOutOfRoom, UsageError} from '../../errors.ts';
import {makeFolders} from '../../make-folders.ts';
import {blameOut} from '../../submission/disk.ts';
import {lockFolder} from './lock.ts';
import {type OwnFiles, openOwnFiles} from './own-files.ts';
import {instructorFolder, similarityFolder, studentFolder} from './places.ts';

/** A run that was killed in the middle of a write leaves its draft behind. */
function removeDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    if (/\.\d+\.cuegrade-draft$/.test(name)) rmSync(join(folder, name), {force: true});
  }
}

function explained(error: unknown, out: string): unknown {
  if (isOutOfRoom(error)) {
    const file = (error as NodeJS.ErrnoException).path ?? 'a file';
    return new GraderError(
      `The disk that holds ${out} is full, so ${file} was not written. Finished results are saved: make room, and run the same command to carry on.`,
    );
  }
  return blameOut(error, out);
}

/** Runs `work` as the only writer of `out`, once it is sure that nobody else's files are at `paths`. */
export async function withOut<Value>(
  out: string,
  paths: readonly string[],
  work: (files: OwnFiles) => Promise<Value>,
  subfolders: readonly string[] = [studentFolder, instructorFolder],
): Promise<Value> {
  const folders = [out, ...[dataFolder, ...subfolders].map((name) => join(out, name))];
  let release: (() => Promise<void>) | undefined;
  try {
    const file = folders.find((folder) => existsSync(folder) && !statSync(folder).isDirectory());
    if (file) throw new UsageError(`${file} is a file, and has to be a folder. Move it, or choose another --out.`);
    // A refusal should leave no trace in a folder that was never ours.
    if (!existsSync(join(out, dataFolder))) openOwnFiles(out).claim(paths);
    for (const folder of folders) makeFolders(folder);
    release = await lockFolder(join(out, dataFolder));
    for (const folder of [...folders, join(out, similarityFolder)].filter(existsSync)) removeDrafts(folder);
    const files = openOwnFiles(out);
    files.claim(paths);
    return await work(files);
  } catch (error) {
    throw explained(error, out);
  } finally {
    await release?.();
  }
}
