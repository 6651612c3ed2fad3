import {isInteger} from './kinds.ts';

/** Batch input, as lines of words. */
export type Rows = readonly (readonly string[])[];

export function rowsOf(lines: readonly string[]): string[][] {
  return lines.map((line) => line.match(/\S+/g) ?? []);
}

/** A number near the top that says how much follows it. */
interface Count {
  readonly row: number;
  readonly column: number;
  readonly of: 'later-rows' | 'next-row' | 'rest-of-row';
}

function countFor({row, column, of}: Count, rows: Rows): number {
  if (of === 'later-rows') return rows.length - row - 1;
  return of === 'next-row' ? (rows[row + 1]?.length ?? 0) : (rows[row]?.length ?? 0) - column - 1;
}

const possibleCounts = [0, 1, 2].flatMap((row) =>
  [0, 1].flatMap((column) =>
    (['next-row', 'later-rows', 'rest-of-row'] as const).map((of): Count => ({row, column, of})),
  ),
);

/** What every case's input has in common. An input that breaks it is probably not one that the assignment allows. */
export class InputLayout {
  readonly #samples: readonly Rows[];
  readonly #counts: readonly Count[];
  /** The rows before the part that repeats. */
  readonly #headRows: number;

  constructor(inputs: readonly (readonly string[])[]) {
    this.#samples = inputs.map(rowsOf);
    this.#counts = possibleCounts.filter(
      (count) =>
        this.#samples.every((rows) => rows[count.row]?.[count.column] === String(countFor(count, rows))) &&
        this.#samples.some((rows) => countFor(count, rows) > 1),
    );
    const lengths = this.#samples.map((rows) => rows.length);
    const listed = this.#counts.find((count) => count.of === 'later-rows');
    const varies = new Set(lengths).size > 1;
    this.#headRows = listed ? listed.row + 1 : varies ? Math.min(Math.max(...lengths) - 1, ...lengths, 1) : Infinity;
  }

  /** The rows of the cases that play the same part as this one. */
  peersOf(row: number): Rows {
    return this.#samples.flatMap((rows) =>
      row < this.#headRows ? rows.slice(row, row + 1) : rows.slice(this.#headRows),
    );
  }

  repeats(row: number): boolean {
    return row >= this.#headRows;
  }

  /** Whether words may be added to the row, or taken from it. */
  stretches(rows: Rows, row: number): boolean {
    if (
      this.#counts.some((count) => count.of !== 'later-rows' && count.row + Number(count.of === 'next-row') === row)
    ) {
      return true;
    }
    return !this.isCount(rows, row - 1, 0) && new Set(this.peersOf(row).map((peer) => peer.length)).size > 1;
  }

  /** Counts are never varied. Further down, as in a file of several tests, one is known by the row below it. */
  isCount(rows: Rows, row: number, column: number): boolean {
    if (this.#counts.some((count) => count.row === row && count.column === column)) return true;
    const width = rows[row + 1]?.length ?? 0;
    return rows[row]?.length === 1 && width > 1 && rows[row]?.[column] === String(width);
  }

  /** Puts the counts right after an edit. Undefined if the input is no longer like the cases'. */
  mend(lines: readonly string[]): string[] | undefined {
    const rows = rowsOf(lines);
    const mended = [...lines];
    if (rows.length === 0 && !this.#samples.some((sample) => sample.length === 0)) return undefined;
    for (const count of this.#counts) {
      const [words, value] = [rows[count.row] ?? [], countFor(count, rows)];
      const least = Math.min(1, ...this.#samples.map((sample) => countFor(count, sample)));
      const fitsRow =
        count.of === 'rest-of-row' || this.peersOf(count.row).some((peer) => peer.length === words.length);
      if (!fitsRow || value < least || !isInteger(words[count.column] ?? '')) return undefined;
      words[count.column] = String(value);
      mended[count.row] = words.join(' ');
    }
    return mended;
  }
}
