import {posix} from 'node:path';
import {isSource} from '../../languages/registry.ts';
import {inMegabytes, submissionLimits} from '../limits.ts';
import {type Submission, UnreadableSubmission} from '../model.ts';
import {type FileListing, isZip, type ListedFile} from './listing.ts';

/** What one submission has used of its limits, over all the zips in it. */
interface LimitsUsed {
  files: number;
  bytes: number;
  zips: number;
  zipBytes: number;
  zipEntries: number;
}

interface Unpacked {
  readonly files: Map<string, Uint8Array>;
  readonly notes: string[];
}

function refuse(reason: string): never {
  throw new UnreadableSubmission(`The submission was refused: ${reason}.`);
}

function count(files: readonly ListedFile[], tally: LimitsUsed): void {
  tally.files += files.length;
  tally.bytes += files.reduce((sum, file) => sum + file.bytes, 0);
  const advice = 'Leave out what the program does not need';
  if (tally.files > submissionLimits.files) refuse(`it has more than ${submissionLimits.files} files. ${advice}`);
  if (tally.bytes > submissionLimits.totalBytes) {
    refuse(`it holds more than ${inMegabytes(submissionLimits.totalBytes)}. ${advice}`);
  }
}

/** A link becomes the file that it points to, if there is one. */
async function resolveLinks(files: readonly ListedFile[], prefix: string): Promise<ListedFile[]> {
  const resolved = files.filter((file) => !file.link);
  const byName = new Map(resolved.map((file) => [file.path, file]));
  for (const link of files.filter((file) => file.link && file.bytes <= 4096).slice(0, submissionLimits.files)) {
    const target = Buffer.from(await link.read()).toString();
    const path = posix.join(posix.dirname(link.path), target);
    if (posix.isAbsolute(target) || /^\.\.(\/|$)/.test(path)) {
      refuse(`${prefix}${link.path} is a link that leaves its folder`);
    }
    const file = byName.get(path);
    if (file) resolved.push({...file, path: link.path});
  }
  return resolved;
}

async function unpackZip(file: ListedFile, prefix: string, depth: number, tally: LimitsUsed): Promise<Unpacked> {
  const name = prefix + file.path;
  if (depth >= submissionLimits.zipDepth) refuse(`${name} is a zip inside ${depth} others`);
  if (++tally.zips > submissionLimits.zips) refuse(`it has more than ${submissionLimits.zips} zips`);
  if (tally.zipBytes + file.bytes > submissionLimits.zipBytes) {
    refuse(`with ${name}, its zips are over ${inMegabytes(submissionLimits.zipBytes)}`);
  }
  tally.zipBytes += file.bytes;
  const {openZip} = await import('./zip.ts');
  const zip = await openZip(await file.read(), name, submissionLimits.zipEntries - tally.zipEntries);
  tally.zipEntries += zip.entryCount;
  try {
    return await unpack(zip.files, `${name}/`, depth + 1, tally);
  } finally {
    zip.close();
  }
}

async function unpack(
  listed: readonly ListedFile[],
  prefix: string,
  depth: number,
  tally: LimitsUsed,
): Promise<Unpacked> {
  for (const {path, refusal} of listed) if (refusal) refuse(`${prefix}${path} ${refusal}`);
  const all = await resolveLinks(listed, prefix);
  const plain = all.filter((file) => !isZip(file.path));
  const kept = plain.filter((file) => file.bytes <= submissionLimits.fileBytes);
  count(kept, tally);
  const notes = plain
    .filter((file) => file.bytes > submissionLimits.fileBytes)
    .map(({path}) => `Left out ${prefix}${path}: it is over ${inMegabytes(submissionLimits.fileBytes)}.`);
  const files = new Map<string, Uint8Array>();
  for (const file of kept) files.set(prefix + file.path, await file.read());

  for (const zip of all.filter((file) => isZip(file.path))) {
    try {
      const inner = await unpackZip(zip, prefix, depth, tally);
      for (const [path, content] of inner.files) files.set(path, content);
      notes.push(...inner.notes);
    } catch (error) {
      // A bad zip that merely lies beside the program must not cost its grade.
      if (!(error instanceof UnreadableSubmission && kept.some((file) => isSource(file.path)))) throw error;
      notes.push(`Left out ${prefix}${zip.path}. ${error.message}`);
    }
  }
  return {files, notes};
}

/** No disk can hold a file and a folder under one name, though a zip can. */
function checkShape(paths: ReadonlyMap<string, unknown>): void {
  for (const path of paths.keys()) {
    for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
      if (paths.has(path.slice(0, end))) refuse(`${path.slice(0, end)} is both a file and a folder`);
    }
  }
}

/** Reads listed files into memory, within the limits. A zip among them becomes a folder of the same name. */
export async function unpackSubmission(name: string, listing: FileListing): Promise<Submission> {
  const {files, notes} = await unpack(listing.files, '', 0, {files: 0, bytes: 0, zips: 0, zipBytes: 0, zipEntries: 0});
  checkShape(files);
  return {name, files, notes: [...listing.notes, ...notes]};
}

/** Reads a submission that is one zip, given by path or in memory. */
export async function unpackZipSubmission(source: string | Uint8Array, name: string): Promise<Submission> {
  const {openZip} = await import('./zip.ts');
  const zip = await openZip(source, name, submissionLimits.zipEntries);
  try {
    return await unpackSubmission(name, {files: zip.files, notes: []});
  } finally {
    zip.close();
  }
}
