import {crc32} from 'node:zlib';
import yauzl, {type Entry, type ZipFile} from 'yauzl';
import {isUtf8} from '#environment';
import {codeOf, messageOf} from '../../errors.ts';
import {inMegabytes, submissionLimits} from '../limits.ts';
import {UnreadableSubmission} from '../model.ts';
import {isIgnored, withoutEnvironments} from './ignored-files.ts';
import {byPath, type ListedFile} from './listing.ts';

export interface OpenZip {
  readonly files: readonly ListedFile[];
  /** Those that the zip lists, or that hold ignored files. Others follow from the files' paths. */
  readonly folders: readonly string[];
  readonly entryCount: number;
  close(): void;
}

/** Text shrinks about fivefold. Past this, a large entry can only be meant to fill memory. */
const largestExpansion = 100;

/** The disk's faults are the grader's; all else that goes wrong is the zip's. */
function asUnreadable(error: unknown, name: string): unknown {
  if (error instanceof UnreadableSubmission || /^E[A-Z]+$/.test(codeOf(error) ?? '')) return error;
  const detail = messageOf(error).replace(/\..*/s, '').toLowerCase();
  return new UnreadableSubmission(`${name} is corrupt or not a zip (${detail}).`);
}

function pathOf(entry: Entry): string {
  // macOS writes UTF-8 names without setting the flag that says so.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? 0x800 : 0);
  const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
  return name.normalize().replace(/^(\.\/+)+|(?<=\/)(\.?\/)+/g, '');
}

function refusalOf(entry: Entry, name: string): string | undefined {
  if (/^(\/|[a-z]:\/)|(^|\/)\.\.?(\/|$)|\0/i.test(name)) return 'has a path that leaves its folder';
  if (name.split('/').some((part) => Buffer.byteLength(part) > 255)) return 'has too long a name';
  if (name.split('/').length > submissionLimits.folderDepth) return 'is nested too deeply';
  if (entry.isEncrypted()) return 'is protected by a password';
  const bytes = entry.uncompressedSize;
  if (bytes > submissionLimits.fileBytes && bytes > entry.compressedSize * largestExpansion) {
    return `expands hugely, to ${inMegabytes(bytes)}`;
  }
  return undefined;
}

function listed(zip: ZipFile, entry: Entry, path: string, zipName: string): ListedFile {
  const refusal = refusalOf(entry, path);
  const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
  async function read(): Promise<Uint8Array> {
    try {
      // The stream fails as soon as it gives more than the entry's stated size.
      const chunks: Buffer[] = [];
      for await (const chunk of await zip.openReadStreamPromise(entry)) chunks.push(chunk);
      const content = Buffer.concat(chunks);
      if (crc32(content) !== entry.crc32) throw new Error('a checksum is wrong');
      return content;
    } catch (error) {
      throw asUnreadable(error, zipName);
    }
  }
  return {path, bytes: entry.uncompressedSize, read, ...(refusal && {refusal}), ...(isLink && {link: true})};
}

/** Lists a zip, given by path or in memory. Nothing is unpacked until it is read, and nothing is written to disk. */
export async function openZip(source: string | Uint8Array, name: string, maxEntries: number): Promise<OpenZip> {
  // With its own decoding, yauzl gives up on a whole zip for one bad name.
  const options = {autoClose: false, decodeStrings: false};
  let opened: ZipFile | undefined;
  try {
    const zip = await (typeof source === 'string'
      ? yauzl.openPromise(source, options)
      : yauzl.fromBufferPromise(Buffer.from(source.buffer, source.byteOffset, source.length), options));
    opened = zip;
    if (zip.entryCount > maxEntries) {
      throw new UnreadableSubmission(`${name} has ${zip.entryCount} entries, and the limit is ${maxEntries}.`);
    }
    const files: ListedFile[] = [];
    const folders = new Set<string>();
    for await (const entry of zip.eachEntry()) {
      const path = pathOf(entry);
      const names = path.split('/');
      const ignoredAt = names.includes('..') ? -1 : names.findIndex(isIgnored);
      // A student who handed in nothing but ignored files is still a student.
      if (ignoredAt >= 0 || path === '' || path.endsWith('/')) folders.add(names.slice(0, ignoredAt).join('/'));
      else files.push(listed(zip, entry, path, name));
    }
    folders.delete('');
    return {
      files: withoutEnvironments(files).sort(byPath),
      folders: [...folders],
      entryCount: zip.entryCount,
      close: () => zip.close(),
    };
  } catch (error) {
    opened?.close();
    throw asUnreadable(error, name);
  }
}
