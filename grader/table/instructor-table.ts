import {UsageError} from '../errors.ts';
import {cellOf, columnTitled, type Row, rawCell, readTable, type Table, widthOf} from './table.ts';

/** A row of the overrides or the rulings. */
export interface InstructorRow {
  /** `file:line`. */
  readonly place: string;
  readonly table: Table;
  readonly row: Row;
  cell(title: string): string;
  comment(): string;
}

const columnOf = (header: Row, title: string): number => columnTitled(header, new RegExp(`^${title}$`, 'i'));

/** A comment in the last column may have been typed with commas and without quotes. */
function readComment(table: Table, row: Row, place: string): string {
  const column = columnOf(table.header, 'comments?');
  if (column === widthOf(table.header) - 1 && widthOf(row) > column + 1) {
    return row.cells.slice(column, widthOf(row)).join(`${table.delimiter} `);
  }
  if (widthOf(row) <= table.header.cells.length) return cellOf(row, column);
  throw new UsageError(`${place}: this row has more cells than the header. Put quotes around a cell with a separator.`);
}

/** Reads a file with these columns and perhaps a comment. A row behind an unquoted `#` is skipped. */
export function readRows(path: string, titles: readonly string[]): InstructorRow[] {
  const isHeader = (row: Row): boolean => titles.every((title) => columnOf(row, title) >= 0);
  const table = readTable(path, isHeader);
  if (!table) throw new UsageError(`${path}:1: there is no header. Start the file with: ${titles.join(',')},comment`);
  return table.rows
    .filter((row) => !/^\s*#/.test(rawCell(table, row, 0)) && !isHeader(row))
    .map((row) => {
      const place = `${path}:${row.line}`;
      return {
        place,
        table,
        row,
        cell: (title) => cellOf(row, columnOf(table.header, title)),
        comment: () => readComment(table, row, place).replace(/\r\n?/g, '\n'),
      };
    });
}
