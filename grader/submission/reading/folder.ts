import {codeOf} from '../../errors.ts';
import {type Child, childrenOf, exclusion, fileOnDisk, realPath} from '../disk.ts';
import {submissionLimits} from '../limits.ts';
import {UnreadableSubmission} from '../model.ts';
import {byPath, type FileListing, type ListedFile, someOf} from './listing.ts';

/** Stops at the limits, so that pointing it at a home folder is refused at once. */
export function listFolder(folder: string, exclude: readonly string[]): FileListing {
  const root = realPath(folder);
  const isExcluded = exclusion(root, exclude);
  const files: ListedFile[] = [];
  const notes: string[] = [];
  const excluded: string[] = [];
  let seen = 0;

  function add(path: string, child: Child, depth: number): void {
    if (++seen > submissionLimits.files) {
      throw new UnreadableSubmission(
        `The folder holds more than ${submissionLimits.files} files and folders. Name the program's file, or give it a folder of its own.`,
      );
    }
    if (child.kind === 'link-that-leaves') notes.push(`Left out ${path}: it is a link that leaves the folder.`);
    else if (isExcluded(child.location)) excluded.push(path);
    else if (child.kind === 'file') files.push(fileOnDisk(path, child.location));
    else if (depth >= submissionLimits.folderDepth) notes.push(`Left out ${path}: it is nested too deeply.`);
    else walk(child.location, `${path}/`, depth + 1);
  }

  function walk(location: string, prefix: string, depth: number): void {
    for (const child of childrenOf(location, root)) {
      try {
        add(prefix + child.name, child, depth);
      } catch (error) {
        // A name that is not UTF-8 cannot be opened again, and an editor's file may vanish during the walk.
        if (codeOf(error) !== 'ENOENT') throw error;
        notes.push(`Left out ${prefix}${child.name}: it could not be opened under that name.`);
      }
    }
  }

  walk(root, '', 0);
  if (files.length === 0 && excluded.length > 0) {
    notes.push(`Left out ${someOf(excluded.sort())}, as the suite's own. Name the program's file or folder.`);
  }
  return {files: files.sort(byPath), notes};
}
