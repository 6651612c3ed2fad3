import type {Files} from '../files.ts';
import type {RunRequest} from './events.ts';

const megabyte = 1024 * 1024;
const pageBytes = 4096;
/** With our own folders in front, this is still within the 1,024 bytes that macOS allows. */
const longestPathBytes = 800;

/** Leaves out what a zip can hold and a folder cannot: an overlong path, or a file with a folder's name. */
export function placeableFiles(files: Files): Files {
  const folders = new Set<string>();
  for (const path of files.keys()) {
    for (let at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) folders.add(path.slice(0, at));
  }
  return new Map([...files].filter(([path]) => !folders.has(path) && Buffer.byteLength(path) <= longestPathBytes));
}

/** The disk limit is for what a program writes. Whole megabytes are added, so that most cases still share a cell. */
export function withRoomForFiles(request: RunRequest, programFiles: Files): RunRequest {
  const given = [...programFiles.values(), ...(request.files?.values() ?? [])];
  const givenBytes = given.reduce((sum, bytes) => sum + bytes.length + pageBytes, 0);
  return {...request, limits: {...request.limits, diskMb: request.limits.diskMb + Math.ceil(givenBytes / megabyte)}};
}
