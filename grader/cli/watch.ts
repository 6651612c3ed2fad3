import {fstatSync, readdirSync, statSync} from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import {setTimeout as delay} from 'node:timers/promises';
import {messageOf, UsageError} from '../errors.ts';

const pollMs = 200;
const mostFiles = 2000;
/** Editors' swap files, and folders that tools fill. */
const unwatched = /^(\.|#|node_modules$|__pycache__$|venv$)|(~|\.sw.|\.cuegrade-draft)$/;

function stampOf(path: string): string {
  const stats = statSync(path, {throwIfNoEntry: false});
  // A log that our own output is sent to changes with every run, and is no reason for another.
  const isOurLog = stats?.ino && [1, 2].some((descriptor) => fstatSync(descriptor).ino === stats.ino);
  return isOurLog ? '' : `${path} ${stats?.mtimeMs} ${stats?.size}`;
}

function filesAround(path: string): string[] {
  const isFolder = statSync(path, {throwIfNoEntry: false})?.isDirectory();
  const folders = [isFolder ? path : dirname(path)];
  const files = isFolder ? [] : [path];
  for (const folder of folders) {
    if (files.length + folders.length > mostFiles) break;
    try {
      for (const entry of readdirSync(folder, {withFileTypes: true})) {
        if (!unwatched.test(entry.name)) (entry.isDirectory() ? folders : files).push(join(folder, entry.name));
      }
    } catch {
      // An unreadable folder holds nothing of the submission's.
    }
  }
  return files;
}

export interface Watched {
  readonly submission: string;
  /** The suite's files, as of its last load. */
  others(): readonly string[];
  /** Our own reports, which must not set off another run. */
  readonly ignored: readonly string[];
}

/**
 * Runs `check` now and after each change, until Ctrl-C. It polls, because change events go missing when an editor
 * replaces a file, and on shared and WSL drives.
 */
export async function watchAndCheck(watched: Watched, check: () => Promise<void>): Promise<never> {
  const ignored = new Set(watched.ignored.map((path) => resolve(path)));
  const near = (): string[] => filesAround(resolve(watched.submission));
  const snapshot = (paths: readonly string[]): string =>
    paths.flatMap((path) => (ignored.has(path) ? [] : stampOf(path))).join();
  for (let first = true; ; first = false) {
    const before = snapshot(near());
    if (process.stdout.isTTY) process.stdout.write('\x1b[H\x1b[2J');
    try {
      await check();
    } catch (error) {
      // A suite is often broken for a moment while it is edited, but a wrong command should end at once.
      if (first || !(error instanceof UsageError)) throw error;
      process.stderr.write(`cuegrade: ${messageOf(error)}\n`);
    }
    const others = snapshot(watched.others());
    process.stderr.write('\nWatching for changes. Press Ctrl-C to stop.\n');
    do await delay(pollMs);
    while (snapshot(near()) === before && snapshot(watched.others()) === others);
  }
}
