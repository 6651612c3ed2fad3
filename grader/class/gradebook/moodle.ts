import {readNumber} from './numbers.ts';
import type {Enrolment, GradeColumn, Platform} from './platform.ts';
import {cellOf, columnTitled, type Row, type Table} from './table.ts';

/*
 * Moodle translates every title of its grading worksheet, so columns are found by their place and contents. The
 * order is fixed: identifier, name, other facts about the student, grade, maximum, whether the grade can be changed.
 */

/** "Participant 7301", "Teilnehmer/in7301". */
const identifier = /^\p{L}[^\d,;\t|]*(\d+)$/u;
const no = /^(no|nein|non|não|nee|nej|nei|nie|ne|ei|ez|нет|hayır|いいえ|否)$/i;

function firstColumn(header: Row): number {
  return Math.max(columnTitled(header, /^identifier$/i), header.cells.findIndex(Boolean));
}

function isHeader(row: Row, next?: Row): boolean {
  const first = firstColumn(row);
  if (row.cells.length < 4 || !next || !identifier.test(cellOf(next, first))) return false;
  // In any language there is a title like "Last modified (grade)".
  return /^identifier$/i.test(cellOf(row, first)) || row.cells.some((title) => /[(（]\D+[)）]$/.test(title));
}

function participants({header, rows}: Table): Row[] {
  return rows.filter((row) => identifier.test(cellOf(row, firstColumn(header))));
}

function isNumber(cell: string): boolean {
  return (readNumber(cell, '.') ?? readNumber(cell, ',')) !== undefined;
}

/** The maximum is the last column with one number all the way down, beside a column of blanks and numbers. */
function gradeAndMaxColumns(table: Table): {grade: number; max: number} {
  const named = {grade: columnTitled(table.header, /^grade$/i), max: columnTitled(table.header, /^maximum grade$/i)};
  if (named.grade > 0 && named.max > 0) return named;
  const rows = participants(table);
  const max = table.header.cells.findLastIndex(
    (_, index) =>
      index > firstColumn(table.header) + 1 &&
      rows.every((row) => isNumber(cellOf(row, index)) && cellOf(row, index) === rows[0]?.cells[index]) &&
      rows.every((row) => /^-?$/.test(cellOf(row, index - 1)) || isNumber(cellOf(row, index - 1))),
  );
  return {grade: max - 1, max};
}

function columns(table: Table): GradeColumn[] {
  const {grade, max} = gradeAndMaxColumns(table);
  const [first] = participants(table);
  if (first && max > 0) return [{index: grade, name: cellOf(table.header, grade), max: cellOf(first, max)}];
  const refusal = 'it has no maximum grade beside it. Set the grade type to Point in Moodle and download it again';
  return [{index: -1, name: 'Grade', max: '', refusal}];
}

function roster(table: Table): Enrolment[] {
  const first = firstColumn(table.header);
  const {grade} = gradeAndMaxColumns(table);
  const nameColumn = Math.max(columnTitled(table.header, /^full name$/i), first + 1);
  return participants(table).map((row): Enrolment => {
    // Which of these is an email address, a student number or a group depends on the site.
    const facts = row.cells.slice(first + 1, grade).filter((cell, at) => cell && first + 1 + at !== nameColumn);
    const number = identifier.exec(cellOf(row, first))?.[1] ?? '';
    return {row, names: [cellOf(row, nameColumn)], ids: [number, ...facts], groups: facts};
  });
}

export const moodle: Platform = {
  name: 'Moodle',
  aboveMax: 'capped',
  isHeader,
  columns,
  roster,
  // With a marking workflow, its state comes between the maximum and "Grade can be changed".
  protection: (row, column) =>
    row.cells.slice(column + 2, column + 4).some((cell) => no.test(cell)) ? 'locked in Moodle' : undefined,
};
