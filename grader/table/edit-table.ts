import {encodingOf, type TextEncodingName} from '../decode-text.ts';
import {cellStart, type Row, rawCell, type Table} from './table.ts';

export interface CellEdit {
  readonly row: Row;
  readonly column: number;
  /** ASCII, without quotes. */
  readonly text: string;
}

const byteOrderMarks = /^(efbbbf|fffe|feff)/;

/** Encodes text. Only ASCII is sure to get the right bytes, but any text from this encoding gets the right length. */
function encode(text: string, encoding: TextEncodingName): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'windows-1252') return Buffer.from(text, 'latin1');
  const littleEndian = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16le' ? littleEndian : littleEndian.swap16();
}

/** `width` is how many cells the row has by now. */
function replacement(
  table: Table,
  {row, column, text}: CellEdit,
  width: number,
): {start: number; end: number; text: string} {
  const model = rawCell(table, row, Math.min(column, row.ends.length - 1));
  const cell = model.trimStart().startsWith('"') || text.includes(table.delimiter) ? `"${text}"` : text;
  const end = row.ends[column];
  if (end !== undefined) return {start: cellStart(row, column), end, text: cell};
  const rowEnd = row.ends.at(-1) ?? 0;
  return {start: rowEnd, end: rowEnd, text: table.delimiter.repeat(column + 1 - width) + cell};
}

/**
 * The file with new text in some cells. The rest is copied byte for byte rather than written anew, so
 * its encoding, quoting and line endings cannot change.
 */
export function editCells(table: Table, edits: readonly CellEdit[]): Buffer {
  const encoding = encodingOf(table.bytes);
  const originalLength = (start: number, end: number): number =>
    encode(table.utf8.toString('utf8', start, end), encoding).length;
  const mark = encoding === 'windows-1252' ? '' : byteOrderMarks.exec(table.bytes.toString('hex', 0, 3))?.[0];
  let copied = (mark?.length ?? 0) / 2;
  let read = 0;
  const pieces = [table.bytes.subarray(0, copied)];
  const widths = new Map<Row, number>();
  for (const edit of edits.toSorted((a, b) => a.row.start - b.row.start || a.column - b.column)) {
    const width = widths.get(edit.row) ?? edit.row.ends.length;
    widths.set(edit.row, Math.max(width, edit.column + 1));
    const {start, end, text} = replacement(table, edit, width);
    const originalStart = copied + originalLength(read, start);
    pieces.push(table.bytes.subarray(copied, originalStart), encode(text, encoding));
    copied = originalStart + originalLength(start, end);
    read = end;
  }
  return Buffer.concat([...pieces, table.bytes.subarray(copied)]);
}
