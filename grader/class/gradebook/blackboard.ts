import {cellsUnder, type Enrolment, type GradeColumn, groupTitle, type Platform} from './platform.ts';
import {cellOf, columnTitled, type Table} from './table.ts';

/** "Lab 1 [Total Pts: 10 Score] |123456". A calculated column has words before its number: "up to 100". */
const gradeTitle = /^(.*)\[[^[\]:]+:([^\d\]]*)(\d[\d.,]*)([^\]]*)\]\s*(?:\|(\d+))?$/s;
const otherDisplay = /percentage|letter|text|complete/i;

function columns({header}: Table): GradeColumn[] {
  return header.cells.flatMap((title, index): GradeColumn[] => {
    const [, name, upTo, max, display = '', id] = gradeTitle.exec(title) ?? [];
    if (name === undefined || max === undefined || upTo?.trim()) return [];
    const refusal = otherDisplay.test(display)
      ? `Blackboard shows it as ${display.trim()}. Set its primary display to Score and download the sheet again`
      : undefined;
    return [{index, name: name.trim(), id, max, refusal}];
  });
}

function roster({header, rows}: Table): Enrolment[] {
  // The first four titles are translated, but keep their order.
  const find = (title: RegExp, place: number): number => {
    const index = columnTitled(header, title);
    return index < 0 && !gradeTitle.test(cellOf(header, place)) && columnTitled(header, /^user ?name$/i) < 0
      ? place
      : index;
  };
  const places = [/^last name$/i, /^first name$/i, /^user ?name$/i, /^student id$/i].map(find);
  return rows.flatMap((row): Enrolment[] => {
    const [last, first, username, studentId] = places.map((place) => cellOf(row, place));
    if (!username) return [];
    const names = [`${first} ${last}`.trim(), `${last} ${first}`];
    return [
      {row, names, ids: studentId ? [username, studentId] : [username], groups: cellsUnder(header, groupTitle, row)},
    ];
  });
}

export const blackboard: Platform = {
  name: 'Blackboard',
  aboveMax: 'kept',
  isHeader: (row) => row.cells.slice(1).some((title) => gradeTitle.test(title) && /\d\s*\]|\|\d|pts/i.test(title)),
  columns,
  roster,
  protection: (row, column) => (/^ex(empt(ed)?|cused)?$/i.test(cellOf(row, column)) ? 'exempt' : undefined),
};
