import {cellOf, columnTitled, type Row, type Table} from '../../table/table.ts';
import {cellsUnder, type Enrolment, type GradeColumn, groupTitle, type SheetFormat} from '../sheet-format.ts';

/** "Lab 1 [Total Pts: 10 Score] |123456". A calculated column has words before its number: "up to 100". */
const gradeTitle = /^(.*)\[[^[\]:]+:([^\d[\]]*)(\d(?:[\d.,]|[\s'’](?=\d{3}))*)([^[\]]*)\]\s*(?:\|(\d+))?$/s;
const otherDisplay = /percentage|letter|text|complete/i;

/** Blackboard groups thousands, by commas in English, and never ends a fraction with a zero. */
function ungrouped(max: string, title: string): string {
  const grouped = /\[Total Pts/i.test(title) ? /^[1-9]\d{0,2}(,\d{3})+$/ : /^[1-9]\d{0,2}[.,]\d\d0$/;
  return max.replace(grouped.test(max) ? /\D/g : /[\s'’]/g, '');
}

function columns({header}: Table): GradeColumn[] {
  return header.cells.flatMap((title, index): GradeColumn[] => {
    const [, name, upTo, max, display = '', id] = gradeTitle.exec(title) ?? [];
    if (name === undefined || max === undefined || upTo?.trim()) return [];
    const refusal = otherDisplay.test(display)
      ? `Blackboard shows it as ${display.trim()}. Set its primary display to Score and download the sheet again`
      : undefined;
    return [{index, name: name.trim(), id, max: ungrouped(max, title), refusal}];
  });
}

function roster({header, rows}: Table): Enrolment[] {
  const titled = [/^last name$/i, /^first name$/i, /^user ?name$/i, /^student id$/i].map((title) =>
    columnTitled(header, title),
  );
  // In other languages the titles differ, but these four still come first, in this order.
  const byPlace = titled.map((_, place) => (gradeTitle.test(cellOf(header, place)) ? -1 : place));
  const places = titled[2] === -1 ? byPlace : titled;
  return rows.flatMap((row): Enrolment[] => {
    const [last, first, username, studentId] = places.map((place) => cellOf(row, place));
    if (!username) return [];
    const names = [`${first} ${last}`.trim(), `${last} ${first}`];
    return [
      {row, names, ids: studentId ? [username, studentId] : [username], groups: cellsUnder(header, groupTitle, row)},
    ];
  });
}

/** A sheet that is downloaded with comments has them in the columns after the grade's. */
function feedbackColumns({cells}: Row, column: number): {text: number; format: number} | undefined {
  const next = cells.findIndex((title, index) => index > column && gradeTitle.test(title));
  const own = (title: RegExp): number =>
    cells.findIndex((cell, index) => index > column && (next < 0 || index < next) && title.test(cell));
  const [text, format] = [own(/^feedback to (learner|user)$/i), own(/^feedback format$/i)];
  return text >= 0 && format >= 0 ? {text, format} : undefined;
}

export const sheet: SheetFormat = {
  name: 'Blackboard',
  title: "Blackboard's Grade Center",
  aboveMax: 'takes as extra credit',
  isHeader: ({cells}) => cells.length > 1 && cells.some((title) => gradeTitle.test(title) && /\|\d|pts/i.test(title)),
  columns,
  roster,
  feedbackColumns,
  feedbackAdvice: 'To send feedback too, download this one column with its comments, and grade with that sheet.',
  protection: (row, column) => (/^ex(empt(ed)?|cused)?$/i.test(cellOf(row, column)) ? 'exempt' : undefined),
};
