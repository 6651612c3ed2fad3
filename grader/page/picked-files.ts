import {isIgnored} from '../submission/reading/ignored-files.ts';

export interface Picked {
  /** It starts with the name of the chosen folder, if it was in one. */
  readonly path: string;
  readonly file: File;
}

export function pickedFiles(list: FileList | null): Picked[] {
  return Array.from(list ?? [], (file) => ({path: file.webkitRelativePath || file.name, file}));
}

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{path: entry.fullPath.slice(1), file}];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  // A folder is listed in batches.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.filter(({name}) => !isIgnored(name)).map(filesUnder))).flat());
  }
}

/** A page that is opened from disk may be refused a dropped folder's entries, but is always given the plain files. */
export async function droppedFiles({items, files}: DataTransfer): Promise<Picked[]> {
  const plain = pickedFiles(files);
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (!entries.some(({isDirectory}) => isDirectory)) return plain;
  return (await Promise.all(entries.map(filesUnder)).catch(refuseFolder)).flat();
}

function refuseFolder(): never {
  throw new Error('This browser does not hand over a dropped folder. Use "Choose a folder" instead.');
}
