import {randomUUID} from 'node:crypto';
import {appendFileSync, existsSync, readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {namingFile, UsageError} from '../../errors.ts';
import {makeFolders} from '../../make-folders.ts';
import {type Entry, entrySchema, entryVersion} from '../../score/marks/entry.ts';
import {Marking} from '../../score/marks/marking.ts';

/** Marks are kept outside the data folder, because that folder can be made again and they cannot. */
export const marksFolder = 'marks';

function parsed(line: string): {version?: unknown} | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** A line of a marker's log that is no entry. */
export interface DamagedLine {
  /** Where the line is, as `file:line`. */
  readonly place: string;
  readonly text: string;
  /** Whether what is left of it names this submission. */
  concerns(submission: string): boolean;
}

function damagedLine(text: string, place: string): DamagedLine {
  // The name may itself be cut short, and every submission that starts so may then be meant.
  const [start] = /"submission": ?("(?:[^"\\]|\\.)+"?)/.exec(text)?.slice(1) ?? [];
  return {place, text, concerns: (submission) => start !== undefined && JSON.stringify(submission).startsWith(start)};
}

/**
 * The marks of one `out` folder. Each process only adds lines to a file of its own, so none needs a lock, a crash
 * harms no earlier line, and copies of the folder are joined by reading all their files.
 */
export class MarksLog {
  readonly marking = new Marking();
  readonly #folder: string;
  readonly #ownName = `${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 8)}.jsonl`;
  readonly #read = new Map<string, {bytes: number; lines: number}>();
  /** The damaged lines, by their `place`. */
  readonly #damaged = new Map<string, DamagedLine>();

  constructor(out: string) {
    this.#folder = join(out, marksFolder);
    this.refresh();
  }

  get damaged(): DamagedLine[] {
    return [...this.#damaged.values()];
  }

  /** Takes in what any process has added since the last call. */
  refresh(): void {
    const isThere = existsSync(this.#folder) && statSync(this.#folder).isDirectory();
    for (const name of isThere ? readdirSync(this.#folder) : []) {
      if (!name.endsWith('.jsonl') || name.startsWith('.')) continue;
      const path = join(this.#folder, name);
      const read = this.#read.get(name) ?? {bytes: 0, lines: 0};
      if (statSync(path).size <= read.bytes) continue;
      const fresh = readFileSync(path).subarray(read.bytes);
      const lines = fresh.toString().split('\n');
      // A last line that is not whole may still be being written, so it is read again the next time.
      const last = lines.pop() ?? '';
      for (const line of lines) this.#take(line, `${path}:${++read.lines}`);
      this.#take(last, `${path}:${read.lines + 1}`);
      this.#read.set(name, {...read, bytes: read.bytes + fresh.lastIndexOf('\n') + 1});
    }
  }

  #take(line: string, place: string): void {
    this.#damaged.delete(place);
    if (line.trim() === '') return;
    const value = parsed(line.trim());
    if (Number(value?.version) > entryVersion) {
      throw new UsageError(`${place} was written by a later version of cuegrade. Use that version.`);
    }
    const {data} = entrySchema.safeParse(value);
    if (data) this.marking.add(data);
    else this.#damaged.set(place, damagedLine(line.trim(), place));
  }

  /** Returns once those that are new are on the disk, with their number. */
  append(entries: Iterable<Entry>): number {
    const fresh = [...entries].filter(({id}) => !this.marking.entries.has(id));
    // The change comes first, so that a line which loses its end still says whose it was.
    this.#write(fresh.map(({change, ...rest}) => JSON.stringify({change, ...rest})));
    return fresh.length;
  }

  #write(lines: readonly string[]): void {
    if (lines.length === 0) return;
    makeFolders(this.#folder);
    const path = join(this.#folder, this.#ownName);
    // A full disk may have left half a line.
    const isOpen = existsSync(path) && statSync(path).size > (this.#read.get(this.#ownName)?.bytes ?? 0);
    const text = `${isOpen ? '\n' : ''}${lines.join('\n')}\n`;
    namingFile(path, () => appendFileSync(path, text, {flush: true}));
    this.refresh();
  }

  /** Adds what was marked in another folder, and gives the number of changes that were new. */
  takeFrom(other: string): number {
    const log = new MarksLog(other);
    // Damaged lines come too, so that their students are held here as they were there.
    this.#write(log.damaged.map(({text}) => text).filter((text) => !this.damaged.some((own) => own.text === text)));
    return this.append(log.marking.entries.values());
  }
}
