import {readFileSync, statSync} from 'node:fs';
import {CsvError, type Options, parse} from 'csv-parse/sync';
import {decodeText} from '../decode-text.ts';
import {codeOf, messageOf, UsageError} from '../errors.ts';

export interface Row {
  /** Where the row starts in the file, from 1. */
  readonly line: number;
  /** The cells' text, without quotes or the spaces around them. */
  readonly cells: readonly string[];
  /** Where the row starts, and where each cell ends, in `Table.utf8`. */
  readonly start: number;
  readonly ends: readonly number[];
}

/** A delimited file as a spreadsheet or a person saved it. */
export interface Table {
  readonly path: string;
  readonly bytes: Buffer;
  readonly utf8: Buffer;
  readonly delimiter: string;
  readonly header: Row;
  /** The rows below the header, without the empty ones. */
  readonly rows: readonly Row[];
}

const maxFileMb = 20;
const delimiters = [',', ';', '\t', '|'];
/** Titles and remarks may stand above the header. */
const linesSearchedForHeader = 50;

export function readBytes(path: string): Buffer {
  try {
    if (statSync(path).size <= maxFileMb * 2 ** 20) return readFileSync(path);
  } catch (error) {
    const reason = {ENOENT: 'there is no such file', EISDIR: 'it is a folder'}[codeOf(error) ?? ''];
    throw new UsageError(`Cannot read ${path}: ${reason ?? messageOf(error)}. Give the path of a CSV file.`);
  }
  throw new UsageError(`${path} is larger than ${maxFileMb} MB. Save a copy with fewer rows or columns.`);
}

function isWorkbook(bytes: Buffer): boolean {
  return ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));
}

/** After a fault, the rows are those before it. */
function parseRows(utf8: Buffer, options: Options): {rows: Row[]; faultyLine?: number} {
  const rows: Row[] = [];
  let ends: number[] = [];
  let line = 1;
  let rowStart = 0;
  try {
    parse(utf8, {
      ...options,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      cast: (value, {bytes}) => {
        ends.push(bytes);
        return value.trim();
      },
      on_record: (cells: string[], {bytes}) => {
        if (cells.some(Boolean)) rows.push({line, cells, start: rowStart, ends});
        // The parser's own count takes a CRLF inside quotes for two lines.
        line += utf8.toString('latin1', rowStart, bytes).match(/\r\n?|\n/g)?.length ?? 0;
        rowStart = bytes;
        ends = [];
        return null;
      },
    });
    return {rows};
  } catch (error) {
    if (error instanceof CsvError) return {rows, faultyLine: line};
    throw error;
  }
}

/** Reads the file with the delimiter that yields the widest header. Undefined if none yields one. */
export function readTable(path: string, isHeader: (row: Row, next?: Row) => boolean): Table | undefined {
  const bytes = readBytes(path);
  if (isWorkbook(bytes)) throw new UsageError(`${path} is a workbook, not text. Open it and save it as CSV.`);
  const utf8 = Buffer.from(decodeText(bytes));
  const [best] = delimiters
    .flatMap((delimiter) => {
      const {rows} = parseRows(utf8, {delimiter, to_line: linesSearchedForHeader});
      const header = rows.find((row, index) => isHeader(row, rows[index + 1]));
      return header ? [{delimiter, header}] : [];
    })
    .sort((a, b) => b.header.cells.length - a.header.cells.length);
  if (!best) return undefined;
  const {rows, faultyLine} = parseRows(utf8, {delimiter: best.delimiter});
  if (faultyLine) {
    throw new UsageError(
      `${path}:${faultyLine}: a quoted cell in this row does not end at its closing quote. ` +
        'Close the quote, and write a quote inside a cell twice ("").',
    );
  }
  return {path, bytes, utf8, ...best, rows: rows.filter(({line}) => line > best.header.line)};
}

/** Empty where the row is short, or the column was not found. */
export function cellOf(row: Row, column: number): string {
  return row.cells[column] ?? '';
}

export function cellStart(row: Row, column: number): number {
  return column === 0 ? row.start : (row.ends[column - 1] ?? 0) + 1;
}

/** The cell as it is in the file, with its quotes. */
export function rawCell(table: Table, row: Row, column: number): string {
  return table.utf8.toString('utf8', cellStart(row, column), row.ends[column] ?? 0);
}

/** How many cells a row has, leaving out empty ones at its end. */
export function widthOf(row: Row): number {
  return row.cells.findLastIndex(Boolean) + 1;
}

/** The first column whose title matches, taking `_`, `-` and any white space for one space; otherwise -1. */
export function columnTitled(header: Row, title: RegExp): number {
  return header.cells.findIndex((cell) => title.test(cell.normalize('NFKC').replace(/[\s_-]+/g, ' ')));
}
