import {cellOf, columnTitled, type Table} from '../../table/table.ts';
import {cellsUnder, type Enrolment, type GradeColumn, type SheetFormat} from '../sheet-format.ts';

const idTitles = [/^org ?defined ?id$/i, /^user ?name$/i];
/** "Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5>". */
const gradeTitle = /^(.+?)[\s_]+(points[\s_]grade|scheme[\s_]symbol|text[\s_]grade)\s*(?:<(.*)>)?$/is;

function columns({header}: Table): GradeColumn[] {
  const all = header.cells.flatMap((title, index): GradeColumn[] => {
    const [, name, kind = '', details = 'Numeric'] = gradeTitle.exec(title.normalize('NFKC')) ?? [];
    if (name === undefined) return [];
    const takesPoints = /^points/i.test(kind) && /^numeric/i.test(details);
    const refusal = takesPoints ? undefined : 'it is no numeric item\'s "Points Grade". Export the grades as points';
    return [{index, name, max: /Max[\s_-]?Points[\s_]*:[\s_]*([^\s_]+)/i.exec(details)?.[1] ?? '', refusal}];
  });
  // One item may be exported both as points and as a symbol.
  return all.filter(({name, refusal}) => !refusal || !all.some((other) => other.name === name && !other.refusal));
}

function roster({header, rows}: Table): Enrolment[] {
  const places = [/^first name$/i, /^last name$/i, ...idTitles, /^e ?mail$/i].map((title) =>
    columnTitled(header, title),
  );
  return rows.flatMap((row): Enrolment[] => {
    const [first, last, ...ids] = places.map((place) => cellOf(row, place).replace(/^#/, ''));
    if (!ids.some(Boolean)) return [];
    const names = [`${first} ${last}`.trim(), `${last} ${first}`];
    return [{row, names, ids: ids.filter(Boolean), groups: cellsUnder(header, /^[^<]*\b(group|team)s?\b[^<]*$/i, row)}];
  });
}

export const sheet: SheetFormat = {
  name: 'Brightspace',
  title: "Brightspace's grades export",
  aboveMax: 'caps unless the item can exceed',
  matchesByName: true,
  isHeader: (row) =>
    idTitles.some((title) => columnTitled(row, title) >= 0) &&
    (columnTitled(row, /^end of line indicator$/i) >= 0 || row.cells.some((title) => gradeTitle.test(title))),
  columns,
  roster,
  protection: (row, column) => (/^exempt/i.test(cellOf(row, column)) ? 'exempt' : undefined),
};
