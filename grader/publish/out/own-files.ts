import {
  appendFileSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
} from 'node:fs';
import {join, posix} from 'node:path';
import {digest, endDigest, startDigest} from '../../class/digest.ts';
import {dataFolder, stateFile} from '../../class/saved/store.ts';
import {namingFile, UsageError} from '../../errors.ts';
import {someOf} from '../../submission/reading/listing.ts';
import {writeAtomically} from '../../write-atomically.ts';
import {outFiles} from './places.ts';

/** `content` is a digest of the file. `madeFrom` is one of all that went into it, where that is known. */
interface LedgerLine {
  readonly version: 1;
  readonly path: string;
  readonly content: string;
  readonly madeFrom?: string;
}

type FileContent = string | Uint8Array | Generator<string>;

/** Writes to `--out`, and knows by a ledger which files there are ours. Paths are relative, with `/`. */
export interface OwnFiles {
  remarks(): string[];
  paths(): string[];
  /** Throws if any of these is taken by someone else's file. */
  claim(paths: readonly string[]): void;
  /** With `madeFrom`, a file that is still as it was made from the same input is not made again. */
  write(path: string, make: () => FileContent, madeFrom?: string): void;
  /** Leaves a file that someone has changed. */
  remove(path: string): void;
  /** Forgets what files held before. */
  tidy(): void;
}

const block = Buffer.allocUnsafe(256 * 1024);

function digestOfFile(path: string): string {
  const hash = startDigest();
  const descriptor = openSync(path, 'r');
  try {
    for (let bytes = readSync(descriptor, block); bytes > 0; bytes = readSync(descriptor, block)) {
      hash.update(block.subarray(0, bytes));
    }
  } finally {
    closeSync(descriptor);
  }
  return endDigest(hash);
}

function readLedger(path: string): LedgerLine[] {
  return (existsSync(path) ? readFileSync(path, 'utf8') : '').split('\n').flatMap((text) => {
    try {
      const line: LedgerLine = JSON.parse(text);
      return line.version === 1 && !line.path.split(/[/\\]/).includes('..') ? [line] : [];
    } catch {
      return []; // A line cut short by a crash or a full disk. Its file was never written.
    }
  });
}

function* thenLog(chunks: Generator<string>, log: (content: string) => void): Generator<string> {
  const hash = startDigest();
  for (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  log(endDigest(hash));
}

function keepCopy(out: string, path: string): string {
  const {dir, name, ext} = posix.parse(path);
  for (let number = 1; ; number++) {
    const copy = posix.join(dir, `${name}.edited-${number}${ext}`);
    if (lstatSync(join(out, copy), {throwIfNoEntry: false})) continue;
    copyFileSync(join(out, path), join(out, copy), constants.COPYFILE_EXCL);
    return copy;
  }
}

function withClassPageLast(paths: readonly string[]): string[] {
  return paths.toSorted(
    (first, second) => Number(first === outFiles.classPage) - Number(second === outFiles.classPage),
  );
}

export function openOwnFiles(out: string): OwnFiles {
  const ledger = join(out, dataFolder, 'ledger.jsonl');
  const history = new Map<string, LedgerLine[]>();
  for (const line of readLedger(ledger)) history.set(line.path, [...(history.get(line.path) ?? []), line]);
  const copies = new Map<string, string>();
  // The class page's line comes last, so a ledger that has lost any of its end has lost that.
  const isCutShort =
    !history.has(outFiles.classPage) && [stateFile, outFiles.classPage].every((path) => existsSync(join(out, path)));

  function log(path: string, content: string, madeFrom?: string): void {
    const line: LedgerLine = {version: 1, path, content, madeFrom};
    namingFile(ledger, () => appendFileSync(ledger, `\n${JSON.stringify(line)}`));
    history.set(path, [line]);
  }

  function claim(paths: readonly string[]): void {
    for (const path of withClassPageLast(paths)) {
      const stats = lstatSync(join(out, path), {throwIfNoEntry: false});
      if (!stats || (stats.isFile() && history.has(path))) continue;
      // It then counts as edited, so that nothing in it can be lost.
      if (stats.isFile() && isCutShort) log(path, 'unknown');
      else {
        const reason = existsSync(ledger) ? `${ledger} does not list it as cuegrade's` : 'cuegrade did not write it';
        throw new UsageError(`${join(out, path)} is in the way: ${reason}. Move it, or choose another --out.`);
      }
    }
  }

  function stateOf(path: string): LedgerLine | 'absent' | 'changed' {
    const stats = lstatSync(join(out, path), {throwIfNoEntry: false});
    if (!stats) return 'absent';
    const content = stats.isFile() ? digestOfFile(join(out, path)) : undefined;
    return history.get(path)?.findLast((line) => line.content === content) ?? 'changed';
  }

  function write(path: string, make: () => FileContent, madeFrom?: string): void {
    claim([path]);
    const state = stateOf(path);
    const copy = state === 'changed' && keepCopy(out, path);
    if (typeof state === 'object' && madeFrom !== undefined && state.madeFrom === madeFrom) {
      history.set(path, [state]);
      return;
    }
    // The ledger is written before the file, so that after a crash the file matches either its old line or its new one.
    const data = make();
    const isWhole = typeof data === 'string' || data instanceof Uint8Array;
    if (isWhole) log(path, digest(data), madeFrom);
    writeAtomically(join(out, path), isWhole ? data : thenLog(data, (content) => log(path, content, madeFrom)));
    if (copy && digestOfFile(join(out, copy)) === history.get(path)?.[0]?.content) rmSync(join(out, copy));
    else if (copy) copies.set(path, copy);
  }

  function remove(path: string): void {
    if (typeof stateOf(path) === 'object') rmSync(join(out, path));
    history.delete(path);
  }

  function tidy(): void {
    const lines = withClassPageLast([...history.keys()]).flatMap((path) => history.get(path) ?? []);
    writeAtomically(ledger, lines.map((line) => JSON.stringify(line)).join('\n'));
  }

  function remarks(): string[] {
    const kept = `kept as ${someOf([...copies.values()])}`;
    if (isCutShort)
      return [
        `${ledger} was damaged, and is made again.${copies.size > 0 ? ` Files that may have been edited are ${kept}.` : ''}`,
      ];
    return copies.size > 0 ? [`You had edited ${someOf([...copies.keys()])}, so your version is ${kept}.`] : [];
  }

  return {remarks, paths: () => [...history.keys()], claim, write, remove, tidy};
}
