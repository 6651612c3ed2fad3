import {readNumber} from '../../table/numbers.ts';
import {cellOf, columnTitled, type Row, type Table} from '../../table/table.ts';
import {type Enrolment, type GradeColumn, groupTitle, type SheetFormat} from '../sheet-format.ts';
import {dueTitle, statusIn, statusTitle} from './status.ts';

/*
 * Moodle translates every title of its grading worksheet, so columns are found by their place and contents. The
 * order is fixed: identifier, name, other facts about the student, grade, maximum, whether the grade can be changed.
 */

/** "Participant 7301", "Teilnehmer/in7301". */
const identifier = /^\p{L}[^\d,;\t|]*(\d+)$/u;
const factTitle = /^(email address|id number|username|group)$/i;
const inBrackets = /[(（][^\d(（]+[)）]$/;
const no = /^(no|nein|non|não|nee|nej|nei|nie|ne|ei|ez|нет|hayır|いいえ|否)$/i;

function firstColumn(header: Row): number {
  const titled = columnTitled(header, /^identifier$/i);
  return titled >= 0 ? titled : header.cells.findIndex(Boolean);
}

function isHeader(row: Row, next?: Row): boolean {
  if (columnTitled(row, /^identifier$/i) >= 0 && columnTitled(row, /^grade$/i) >= 0) return true;
  // In any language there is a title like "Last modified (grade)".
  const hasBrackets = row.cells.length >= 4 && row.cells.some((title) => inBrackets.test(title));
  return hasBrackets && next !== undefined && identifier.test(cellOf(next, firstColumn(row)));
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
  if (named.grade >= 0 && named.max >= 0) return named;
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
  const maxima = participants(table).map((row) => cellOf(row, max));
  const maximum = maxima.find(isNumber) ?? maxima.find(Boolean);
  if (maximum) return [{index: grade, name: cellOf(table.header, grade), max: maximum}];
  const refusal = 'it has no maximum grade beside it. Set the grade type to Point in Moodle and download it again';
  return [{index: -1, name: 'Grade', max: '', refusal}];
}

/** A download may put the surname first, and a surname may have several words. */
function rotations(name: string): string[] {
  const words = name.split(' ');
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(' '));
}

/** "Last modified (submission)", which in any language is the first of two such titles after the grade. */
function timeColumn({header}: Table, grade: number): number {
  const titled = columnTitled(header, /^last modified \(submission\)$/i);
  const bracketed = header.cells.flatMap((title, index) => (index > grade && inBrackets.test(title) ? index : []));
  return titled < 0 && bracketed.length === 2 ? (bracketed[0] ?? -1) : titled;
}

function roster(table: Table): Enrolment[] {
  const first = firstColumn(table.header);
  const {grade} = gradeAndMaxColumns(table);
  const titledName = columnTitled(table.header, /^full name$/i);
  const nameColumn = titledName >= 0 ? titledName : first + 1;
  const submittedColumn = timeColumn(table, grade);
  const [statusColumn = -1, dueColumn = -1] = [statusTitle, dueTitle].map((title) => columnTitled(table.header, title));
  // Which of these is an email address, a student number or a group depends on the site and its language.
  const factColumns = table.header.cells.flatMap((title, index) =>
    index !== nameColumn && ((index > first && index < grade) || factTitle.test(title)) ? [index] : [],
  );
  return participants(table).map((row): Enrolment => {
    const facts = factColumns.map((index) => cellOf(row, index)).filter(Boolean);
    const number = identifier.exec(cellOf(row, first))?.[1] ?? '';
    const name = cellOf(row, nameColumn);
    // With blind marking, the download calls everyone "Participant".
    const names = [...rotations(name), cellOf(row, first).slice(0, -number.length)];
    const status = statusIn(cellOf(row, statusColumn), facts);
    const due = cellOf(row, dueColumn).replace(/^-$/, '') || undefined;
    const time = cellOf(row, submittedColumn).replace(/^-$/, '') || undefined;
    return {row, names, ids: [number, ...facts], groups: facts, sharedId: number, time, due, ...status};
  });
}

function protection(row: Row, column: number, header: Row): string | undefined {
  const titled = columnTitled(header, /^grade can be changed$/i);
  // With a marking workflow, its state comes between the maximum and this column.
  const cells = titled >= 0 ? [cellOf(row, titled)] : row.cells.slice(column + 2, column + 4);
  return cells.some((cell) => no.test(cell)) ? 'locked in Moodle' : undefined;
}

export const sheet: SheetFormat = {
  name: 'Moodle',
  title: "a Moodle assignment's grading worksheet",
  aboveMax: 'skips',
  regradeAdvice:
    'Moodle skips rows that were graded after this worksheet was downloaded. If you have uploaded grades since, download it again and grade with that.',
  mayHaveTeams: (header) => columnTitled(header, /^identifier$/i) < 0 || columnTitled(header, groupTitle) >= 0,
  isHeader,
  columns,
  roster,
  protection,
};
