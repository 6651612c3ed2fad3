import {UsageError} from '../../errors.ts';
import {allLms} from '../../lms/registry.ts';
import type {Enrolment, GradeColumn, SheetFormat} from '../../lms/sheet-format.ts';
import {titleKey} from '../../lookup.ts';
import {type DecimalMark, markIn, readNumber, usualMark} from '../../table/numbers.ts';
import {cellOf, readTable, type Table, widthOf} from '../../table/table.ts';

/** A downloaded sheet, and the column to fill. */
export interface Gradebook {
  readonly table: Table;
  readonly platform: SheetFormat;
  readonly roster: readonly Enrolment[];
  readonly column: GradeColumn;
  /** Undefined if the sheet gives none, or gives 0. */
  readonly max?: number;
  readonly decimalMark: DecimalMark;
  /** Grades that cuegrade did not give are written over too. */
  readonly replaceGrades?: boolean;
}

const platforms = allLms.flatMap(({sheet}) => sheet ?? []).reverse();

function columnsCalled(wanted: string, columns: GradeColumn[], table: Table): GradeColumn[] {
  const exact = columns.filter(({index, name}) =>
    [name, cellOf(table.header, index)].map(titleKey).includes(titleKey(wanted)),
  );
  return exact.length > 0 ? exact : columns.filter(({id}) => id === wanted.trim());
}

function chooseColumn(table: Table, columns: GradeColumn[], wanted: string | undefined): GradeColumn {
  if (columns.length === 0) {
    throw new UsageError(`${table.path} has no column for an assignment. Create one, then download the sheet again.`);
  }
  const usable = columns.filter(({refusal}) => !refusal);
  const offered = usable.length > 0 ? usable : columns;
  const candidates = wanted === undefined ? offered : columnsCalled(wanted, columns, table);
  const [column] = candidates;
  if (!column || candidates.length > 1) {
    const count = column ? `${candidates.length} grade columns` : 'no grade column';
    const choices = (column ? candidates : offered).map(({name, id}) => `\n  ${name}${id ? ` (id ${id})` : ''}`);
    throw new UsageError(
      `${table.path} has ${count}${wanted === undefined ? '' : ` called "${wanted}"`}. ` +
        `Give --column the name or id of one of these:${choices.join('')}`,
    );
  }
  if (column.refusal) throw new UsageError(`${table.path}: "${column.name}" cannot take points: ${column.refusal}.`);
  return column;
}

/** A stray delimiter would put a grade in the wrong column. */
function checkWidths(table: Table, roster: readonly Enrolment[]): void {
  const wide = roster.find(({row}) => widthOf(row) > table.header.cells.length);
  if (!wide) return;
  throw new UsageError(
    `${table.path}:${wide.row.line}: this row has ${widthOf(wide.row)} cells, and the header has ` +
      `${table.header.cells.length}. Put quotes around any cell that holds the separator, or download the sheet again.`,
  );
}

/** Recognises the platform and chooses the column. Any fault in the sheet shows here, before a class is graded. */
export function readGradebook(
  path: string,
  options: {readonly column?: string; readonly replaceGrades?: boolean} = {},
): Gradebook {
  const table = readTable(path, (row, next) => platforms.some((each) => each.isHeader(row, next)));
  const platform = table && platforms.find((each) => each.isHeader(table.header, table.rows[0]));
  if (!table || !platform) {
    const known = new Intl.ListFormat('en-GB', {type: 'disjunction'}).format(platforms.map(({title}) => title));
    throw new UsageError(
      `${path} is not a sheet of students that cuegrade knows. Download ${known}, and leave its header as it is.`,
    );
  }
  const roster = platform.roster(table);
  if (roster.length === 0) throw new UsageError(`${path} lists no students. Download the sheet again.`);
  checkWidths(table, roster);
  const columns = platform.columns(table);
  const column = chooseColumn(table, columns, options.column);
  const numbers = columns.flatMap(({index, max}) => [max, ...roster.map(({row}) => cellOf(row, index))]);
  const decimalMark = markIn([column.max, ...numbers]) ?? usualMark(table.delimiter);
  const max = column.max === '' ? 0 : readNumber(column.max, decimalMark);
  if (max === undefined) {
    throw new UsageError(
      `${path}: the maximum of "${column.name}" is "${column.max}", which is not clearly one number. ` +
        'Write it like 10 or 12.5, with no thousands separator.',
    );
  }
  return {table, platform, roster, column, max: max || undefined, decimalMark, replaceGrades: options.replaceGrades};
}
