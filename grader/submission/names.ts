import {posix} from 'node:path';
import {isSource} from '../languages/registry.ts';

/** What Canvas (`-1`, then a UUID), browsers (` (1)`), macOS (` 2`, ` copy`) and Windows (` - Copy`) add to a taken name. */
const copySuffix = /(-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[- ]\d{1,2}| ?\(\d{1,3}\)|( -)? copy)$/i;

export function stemOf(path: string): string {
  return posix.parse(path).name;
}

/** Source as `Tip.PY`, `tip.py.txt` or `tip.py.py` gets the extension that its tools expect. */
export function withPlainExtension(path: string): string {
  const shorter = path.replace(/(?<=\.(\w+))(-\d| ?\(\d+\))?\.(txt|\1)$/i, '');
  const source = [shorter, path].find(isSource);
  return source?.replace(/\.[^.]+$/, (extension) => extension.toLowerCase()) ?? path;
}

/** The name with one copy suffix taken off, then two, and so on. Any of them, or none, may be the real name. */
export function earlierNames(path: string): string[] {
  const {dir, name, ext} = posix.parse(path);
  const shorter = name.replace(copySuffix, '');
  if (shorter === name || shorter === '') return [];
  const earlier = posix.join(dir, shorter + ext);
  return [earlier, ...earlierNames(earlier)];
}

/** Later uploads have higher numbers. Canvas turns to UUIDs after the seventh. */
export function copyNumber(path: string): number {
  const suffix = copySuffix.exec(stemOf(path))?.[0] ?? '';
  return suffix.length > 36 ? 1000 : Number(/\d+/.exec(suffix)?.[0] ?? 0);
}

/** Equal for `wheel_of_fortune`, `Wheel of Fortune` and `WheelOfFortune`, and with or without accents. */
export function simplified(stem: string): string {
  return stem
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}

/** The top folder that all of these paths share, with its final `/`, or nothing. */
export function commonFolder(paths: readonly string[]): string {
  let folder = (paths[0] ?? '').replace(/[^/]*$/, '');
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, '');
  }
  return folder;
}
