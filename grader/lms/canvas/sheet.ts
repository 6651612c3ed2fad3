import {cellOf, columnTitled, type Row, type Table} from '../../table/table.ts';
import {cellsUnder, type Enrolment, type GradeColumn, groupTitle, type SheetFormat} from '../sheet-format.ts';

const idTitle = /^id$/i;
const otherIdTitle = /^(sis.user.id|sis.login.id|integration.id)$/i;
const nameTitle = /^(student|last ?name|first ?name)$/i;
const fixedTitle = /^(id|section|root account)$|\b(current|final|override) (score|points|grade)\b/i;

const isPointsRow = (row: Row): boolean => row.cells.some((cell) => /^points\s+possible$/i.test(cell));

function columns({header, rows}: Table): GradeColumn[] {
  const points = rows.find(isPointsRow);
  const all = header.cells.map((title, index): GradeColumn => {
    const [, name = title, id] = /^(.*)\s[(（](\d+)[)）]$/s.exec(title) ?? [];
    return {index, name, id, max: points ? cellOf(points, index) : ''};
  });
  // A total for a grading period ends in brackets too, as in "Final Score (2026)", but has no number for its points.
  const assignments = all.filter(({id, name, max}) => id && (/^\d/.test(max) || !fixedTitle.test(name)));
  if (assignments.length > 0) return assignments;
  // A sheet made by hand may name its assignments without ids.
  return all.filter(({name}) => name && ![fixedTitle, nameTitle, otherIdTitle].some((title) => title.test(name)));
}

function roster({header, rows}: Table): Enrolment[] {
  const idColumn = columnTitled(header, idTitle);
  return rows
    .map((row): Enrolment => {
      const name = cellsUnder(header, nameTitle, row).join(', ');
      // A data frame writes the id 4021 as 4021.0 when its column has a blank, as the points row is.
      const id = cellOf(row, idColumn).replace(/^(\d+)[.,]0+$/, '$1');
      const ids = [id, ...cellsUnder(header, otherIdTitle, row)].filter(Boolean);
      return {
        row,
        ids,
        names: [name, name.split(',').reverse().join(' ')],
        groups: cellsUnder(header, groupTitle, row),
      };
    })
    .filter(({ids}) => ids.length > 0);
}

/** In the order that Canvas insists on, whatever a spreadsheet has made of it. */
const identityTitles = [
  /^student$/i,
  /^last ?name$/i,
  /^first ?name$/i,
  idTitle,
  /^sis user id$/i,
  /^sis login id$/i,
  /^integration id$/i,
  /^root account$/i,
  /^section$/i,
];

function essentials({header, rows}: Table): {columns: number[]; rows: Row[]} {
  const columns = identityTitles.map((title) => columnTitled(header, title)).filter((index) => index >= 0);
  return {columns, rows: [header, ...rows.filter(isPointsRow)]};
}

function protection(row: Row, column: number): string | undefined {
  const cell = cellOf(row, column);
  if (/^ex(cused)?$/i.test(cell)) return 'excused';
  return /^n\/a$/i.test(cell) ? 'marked N/A (not assigned to them, or anonymous and not yet posted)' : undefined;
}

export const sheet: SheetFormat = {
  name: 'Canvas',
  title: "Canvas's gradebook export",
  squashesNames: true,
  aboveMax: 'takes as extra credit',
  namesOneMember: true,
  essentials,
  isHeader: (row) => [idTitle, nameTitle, /^section$/i].every((title) => columnTitled(row, title) >= 0),
  columns,
  roster,
  protection,
};
