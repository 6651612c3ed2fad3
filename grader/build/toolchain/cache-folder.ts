import {accessSync, constants, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {join, resolve} from 'node:path';
import {buildInfo} from '../../installation.ts';
import {removeFolder, shareWithAllUsers} from '../../run/system/folders.ts';

const keepMs = 30 * 24 * 60 * 60 * 1000;

function removeOldVersions(root: string): void {
  for (const name of readdirSync(root).filter((each) => /^[\da-f]{16}$/.test(each))) {
    if (Date.now() - statSync(join(root, name)).mtimeMs > keepMs) removeFolder(join(root, name));
  }
}

export function cacheRoot(): string {
  return resolve(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache'), 'cuegrade');
}

/** Where this build keeps found toolchains and compiled taps (never results), or undefined if it cannot be written. */
export function cacheFolder(): string | undefined {
  try {
    const root = cacheRoot();
    const folder = join(root, buildInfo().fingerprint);
    if (mkdirSync(folder, {recursive: true, mode: 0o700})) removeOldVersions(root);
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return undefined;
  }
}

/** Makes a folder unless it is there. It appears whole or not at all. */
export async function makeWhole(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(folder)) return;
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    await fill(draft);
    shareWithAllUsers(draft, 0o755);
    renameSync(draft, folder);
  } catch (error) {
    removeFolder(draft);
    // Another grader may have made it meanwhile.
    if (!existsSync(folder)) throw error;
  }
}
