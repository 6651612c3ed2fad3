import {existsSync, readFileSync, rmSync, statSync} from 'node:fs';
import {basename, dirname, isAbsolute, join, resolve} from 'node:path';
import {digest, digestOfValue} from '../../class/digest.ts';
import {dataFolder, type FileKind, fileKinds, type RunState, stateFile} from '../../class/saved/store.ts';
import {UsageError} from '../../errors.ts';
import {capitalized} from '../../phrasing.ts';
import {realPath} from '../../submission/disk.ts';
import {writeAtomically} from '../../write-atomically.ts';

export type FileOptions = {readonly out: string} & {readonly [kind in FileKind]?: string | readonly string[]};

interface FoundFile {
  /** Where to read it. */
  readonly path: string;
  /** How the next run finds it: by an absolute path, or by its name alone if it lies in `out`. */
  readonly remembered: string;
}

/** The instructor's overrides, rulings, extensions and times. */
export interface InstructorFiles {
  readonly found: Readonly<Record<FileKind, readonly FoundFile[]>>;
  readonly remarks: readonly string[];
  /** Changes with the contents of any of them. */
  readonly stamp: string;
}

export interface FileSearch {
  /** The folders that are being merged. */
  readonly shards?: readonly string[];
  /** Nothing is being graded, and `out` may be a marker's copy on a machine that lacks the files. */
  readonly isReview?: boolean;
  readonly isInTerm?: boolean;
}

const ownName = (kind: FileKind): string => `${kind}.csv`;

/** Each folder keeps copies of the instructor's files, so that `merge` and `review` work on another machine. */
const copyPath = (out: string, kind: FileKind, index: number): string =>
  join(out, dataFolder, `shard-${kind}${index === 0 ? '' : `-${index + 1}`}.csv`);

function copiesIn(out: string, kind: FileKind): string[] {
  const copies: string[] = [];
  while (existsSync(copyPath(out, kind, copies.length))) copies.push(copyPath(out, kind, copies.length));
  return copies;
}

const contentsOf = (paths: readonly string[]): string => digestOfValue(paths.map((path) => digest(readFileSync(path))));

function filesOfShards(kind: FileKind, shards: readonly string[]): FoundFile[] {
  const copies = shards.map((folder) => copiesIn(folder, kind));
  if (new Set(copies.map(contentsOf)).size > 1) {
    throw new UsageError(`The shards do not match: their ${kind} differ. Give the right file with --${kind}.`);
  }
  return (copies[0] ?? []).map((path) => ({path, remembered: resolve(path)}));
}

function findKind(
  kind: FileKind,
  options: FileOptions,
  last: RunState | undefined,
  {shards, isReview, isInTerm}: FileSearch,
) {
  const {out} = options;
  const own = join(out, ownName(kind));
  const named = [options[kind] ?? []].flat();
  const former = last?.instructorFiles?.[kind] ?? [];
  const remarks: string[] = [];

  function remembered(path: string, index: number): FoundFile[] {
    if (!isAbsolute(path)) {
      if (!existsSync(own)) remarks.push(`${own} is gone, so its ${kind} no longer count.`);
      return [];
    }
    const isFromShard = basename(dirname(path)) === dataFolder;
    if (isFromShard && shards) return [];
    if (named.length > 0) {
      const isReplaced = existsSync(path) && !named.some((each) => realPath(each) === realPath(path));
      if (isReplaced) remarks.push(`${path} no longer counts, as --${kind} names another file.`);
      return [];
    }
    const copy = copyPath(out, kind, index);
    if (!isFromShard && existsSync(path)) return [{path, remembered: path}];
    if ((isReview || isFromShard) && existsSync(copy)) return [{path: copy, remembered: path}];
    if (existsSync(path)) return [{path, remembered: path}];
    if (existsSync(own) && existsSync(copy) && contentsOf([own]) === contentsOf([copy])) return [];
    throw new UsageError(
      `${path} is gone, and the last run took ${kind} from it. Put it back, or give its new place with --${kind}. To do without it, give a file that has only the header.`,
    );
  }

  const outside = [...named.map((path) => ({path, remembered: resolve(path)})), ...former.flatMap(remembered)].filter(
    ({path}) => !existsSync(own) || realPath(path) !== realPath(own),
  );
  const inside = existsSync(own) ? [{path: own, remembered: ownName(kind)}] : [];
  const fromShards = shards && outside.length + inside.length === 0 ? filesOfShards(kind, shards) : [];
  const unnamed = [...outside, ...inside].map(({path}) => path).filter((path) => !named.includes(path));
  // In a term, a file in `--out` is the usual thing, and a remark on it would be repeated for every assignment.
  const isUsual = isInTerm && outside.length === 0;
  if (unnamed.length > 0 && !isUsual) remarks.push(`${capitalized(kind)} were read from ${unnamed.join(' and ')}.`);
  // Where two rows differ only in their comments, the first file's is the one that counts.
  return {files: named.length > 0 ? [...outside, ...inside] : [...inside, ...outside, ...fromShards], remarks};
}

/**
 * Finds the files of each kind: the one in `out`, and those named now or, if none is, in the last run. Where there are
 * none, the shards' copies are used.
 */
export function findFiles(options: FileOptions, last: RunState | undefined, occasion: FileSearch): InstructorFiles {
  const kinds = fileKinds.map((kind) => ({kind, ...findKind(kind, options, last, occasion)}));
  const state = join(options.out, stateFile);
  const damage = `${state} was damaged. If the last run had --overrides, --rulings, --extensions or --times, give that again.`;
  // A file that cannot be read is reported by its reader, with the fix.
  const readable = kinds.map(({files}) => files.map(({path}) => path).filter(isFile));
  return {
    found: Object.fromEntries(kinds.map(({kind, files}) => [kind, files])) as Record<FileKind, FoundFile[]>,
    remarks: [...(!last && existsSync(state) ? [damage] : []), ...kinds.flatMap(({remarks}) => remarks)],
    stamp: digestOfValue(readable.map(contentsOf)),
  };
}

const isFile = (path: string): boolean => statSync(path, {throwIfNoEntry: false})?.isFile() ?? false;

export function pathsOf({found}: InstructorFiles, kind: FileKind): string[] {
  return found[kind].map(({path}) => path);
}

/** Copies the files into the data folder, and gives what the next run needs to find them. */
export function keepFiles(out: string, {found}: InstructorFiles): RunState['instructorFiles'] {
  for (const kind of fileKinds) {
    const contents = found[kind].map(({path}) => readFileSync(path));
    for (const [index, content] of contents.entries()) writeAtomically(copyPath(out, kind, index), content);
    for (const stale of copiesIn(out, kind).slice(contents.length)) rmSync(stale);
  }
  return Object.fromEntries(fileKinds.map((kind) => [kind, found[kind].map(({remembered}) => remembered)]));
}

/** Leaves out each row that an earlier file has too, as when one file started as a copy of the other. */
export function withoutRepeats<Row>(files: readonly (readonly Row[])[], keyOf: (row: Row) => unknown): Row[] {
  const earlier = new Set<string>();
  return files.flatMap((rows) => {
    const fresh = rows.filter((row) => !earlier.has(JSON.stringify(keyOf(row))));
    for (const row of fresh) earlier.add(JSON.stringify(keyOf(row)));
    return fresh;
  });
}
