import {basename, parse} from 'node:path';
import {stringify} from 'csv-stringify/sync';
import type {GradeRow, RowIdentity} from '../../../reports/gradebook/grades-csv.ts';
import {holdWords} from '../../../reports/holds.ts';
import type {Enrolment} from '../../lms/sheet-format.ts';
import type {LmsTiming} from '../../lms/timing.ts';
import {roundPoints, roundTo} from '../../score/round.ts';
import {type CellEdit, editCells} from '../../table/edit-table.ts';
import {readNumber} from '../../table/numbers.ts';
import {cellOf} from '../../table/table.ts';
import {feedbackColumns, feedbackEdits} from './feedback-cells.ts';
import {describePerson, matcherFor} from './match.ts';
import type {Gradebook} from './read.ts';

export {type Gradebook, readGradebook} from './read.ts';

export interface FilledCopy {
  /**
   * The name of the filled copy. It is never that of the sheet that was read, or of another file that `grade` writes.
   */
  readonly fileName: string;
  readonly bytes: Uint8Array;
  /** A second sheet with only the new grades, where uploading the whole sheet would undo other changes. */
  readonly upload?: {readonly fileName: string; readonly text: string};
}

export interface FilledGradebook extends FilledCopy {
  readonly filling: Filling;
  /** What the instructor should know before uploading it, a line each. */
  readonly remarks: string[];
  /** The remarks, with each list of students cut short. `restIn` says where the whole lists are. */
  briefRemarks(restIn: string): string[];
  /** Of those, the lists that only the sheet can show: the rest repeat who is missing, held or unmarked. */
  warnings(restIn: string): string[];
}

const longestBriefList = 10;

/** Adds a student to the list under a heading. */
type AddMention = (heading: string, who: string) => void;

function describe({names, ids}: Enrolment): string {
  return describePerson(names[0], ids[0]);
}

/** The submissions that claim each row of the sheet. */
function claimRows(sheet: Gradebook, grades: readonly GradeRow[], mention: AddMention): Map<Enrolment, Set<GradeRow>> {
  const match = matcherFor(sheet, grades);
  const claims = new Map<Enrolment, Set<GradeRow>>();
  for (const grade of grades) {
    for (const {who, rows, lookalikes, isRenamed} of match(grade)) {
      for (const row of rows) claims.set(row, (claims.get(row) ?? new Set()).add(grade));
      const [row] = rows;
      if (row && isRenamed) {
        const heading = sheet.platform.namesOneMember
          ? "Perhaps a group's work, of which only one member is known. To fill in the rest, add a Group column to the sheet"
          : 'Matched by id, though the name differs';
        mention(heading, `${who} is ${describe(row)}`);
      }
      if (rows.some(({isDraft}) => isDraft)) mention('Graded, though only a draft that was never submitted', who);
      if (lookalikes.length > 0) {
        const options = lookalikes.map((each) => `${describe(each)} on line ${each.row.line}`);
        mention('No sure match in the sheet, so enter by hand', `${who} may be ${options.join(' or ')}`);
      } else if (rows.length === 0) {
        const lacksNames = sheet.platform.matchesByName && !sheet.roster[0]?.names[0];
        mention(
          lacksNames ? 'Not found. Export the sheet with first and last names' : 'Submitted, but not in the sheet',
          who,
        );
      }
    }
  }
  return claims;
}

function cellValue(sheet: Gradebook, score: number, outOf: number, mention: (heading: string) => void): number {
  const {max, platform} = sheet;
  const scaled = max && outOf > 0 ? (score * max) / outOf : score;
  const rounded = roundPoints(scaled);
  if (max && rounded > max) {
    if (platform.aboveMax === 'skips') {
      mention(`Capped at ${max}, as ${platform.name} skips a grade above the maximum`);
      return max;
    }
    mention(`Above the maximum of ${max}, which ${platform.name} ${platform.aboveMax}`);
  }
  return rounded;
}

function scalingRemark(sheet: Gradebook, grades: readonly GradeRow[]): string[] {
  const outOf = grades[0]?.max;
  if (outOf === undefined) return [];
  if (!sheet.max) return [`The sheet gives the column no maximum, so scores are not scaled: they are out of ${outOf}.`];
  const factor = outOf > 0 ? sheet.max / outOf : 1;
  const inexact = grades.some(({score}) => score && roundPoints(score * factor) !== roundTo(score * factor, 8));
  const steps = [
    ...(factor === 1 ? [] : [`scaled from ${outOf} points to the column's ${sheet.max}`]),
    ...(inexact ? ['rounded to 2 decimals'] : []),
  ];
  return steps.length > 0 ? [`Scores were ${steps.join(' and ')}.`] : [];
}

/** What a cell already holds: a number, a text such as `85%` or `B+`, or nothing if it is blank or says "Needs Grading". */
function gradeIn(cell: string, {decimalMark}: Gradebook): number | string | undefined {
  // Blackboard puts the last grade in brackets after a status.
  const number = readNumber(/\(([\d.,]+)\)$/.exec(cell)?.[1] ?? cell, decimalMark);
  return number ?? (/\d|^[A-F][+-]?$/.test(cell) ? cell : undefined);
}

/** Why a student has no final grade to give, if they have none. */
function lackOf(grade: GradeRow | undefined): string | undefined {
  if (!grade) return 'In the sheet with no submission';
  if (grade.score === null) return grade.status === 'missing' ? 'Nothing to grade' : 'Not graded';
  return grade.holds?.[0] ? holdWords[grade.holds[0].reason].title : grade.unmarked && 'Not yet marked';
}

/** The new grade for a row, or undefined if its cell stays as it is. */
function gradeFor(
  sheet: Gradebook,
  student: Enrolment,
  claims: GradeRow[],
  mention: (heading: string, detail?: string, isRoutine?: boolean) => void,
): number | undefined {
  const protection = sheet.platform.protection(student.row, sheet.column.index, sheet.table.header);
  const scored = claims.filter(({score}) => score !== null);
  const [grade = claims[0]] = scored;
  const lack = lackOf(grade);
  if (protection) mention(`Left as they were, being ${protection}`, undefined, true);
  else if (scored.length > 1) {
    mention('Several submissions, so enter by hand', scored.map(({submission}) => submission).join(' and '));
  } else if (lack || !grade || grade.score === null) mention(`${lack}, so left as they were`, undefined, true);
  else {
    const value = cellValue(sheet, grade.score, grade.max, mention);
    const earlier = gradeIn(cellOf(student.row, sheet.column.index), sheet);
    if (earlier === undefined || earlier === value) return value;
    const isOurs = grade.given?.some(([score, max]) => cellValue(sheet, score, max, () => {}) === earlier);
    if (isOurs || sheet.replaceGrades) {
      mention('An earlier grade was replaced', `${earlier} to ${value}`);
      return value;
    }
    mention(
      'Left as they were, having a grade that cuegrade did not give. To replace them, add --replace-grades',
      `${earlier}, where ours is ${value}`,
    );
  }
  return undefined;
}

/** What to write in one column of a sheet. */
export interface Filling {
  readonly sheet: Gradebook;
  readonly grades: readonly CellEdit[];
  readonly comments: readonly CellEdit[];
}

/** A student who has a new grade in only some of the columns keeps what the others held, as a blank would erase it. */
function uploadSheet({table, platform}: Gradebook, fillings: readonly Filling[]): FilledCopy['upload'] {
  const essentials = platform.essentials?.(table);
  if (!essentials) return undefined;
  const filled = fillings.map(({grades}) => new Map(grades.map(({row, text}) => [row.line, text])));
  const rows = [...essentials.rows, ...table.rows.filter(({line}) => filled.some((each) => each.has(line)))];
  const records = rows.map((row) => [
    ...essentials.columns.map((index) => cellOf(row, index)),
    ...fillings.map(({sheet}, at) => filled[at]?.get(row.line) ?? cellOf(row, sheet.column.index)),
  ]);
  const text = stringify(records, {delimiter: table.delimiter === ';' ? ';' : ',', bom: true});
  return {fileName: `upload-${parse(table.path).name}.csv`, text};
}

/** A copy of `sheet` with one or more of its columns filled. */
export function filledCopy(sheet: Gradebook, fillings: readonly Filling[]): FilledCopy {
  const rows = new Map(sheet.table.rows.map((row) => [row.line, row]));
  const edits = fillings.flatMap(({grades, comments}) => [...grades, ...comments]);
  return {
    fileName: `filled-${basename(sheet.table.path)}`,
    bytes: editCells(
      sheet.table,
      edits.map((edit) => ({...edit, row: rows.get(edit.row.line) ?? edit.row})),
    ),
    upload: uploadSheet(sheet, fillings),
  };
}

/** When each submission came in and whether that was late, for those of which the sheet says. */
export function timesIn(sheet: Gradebook, everyone: readonly RowIdentity[]): LmsTiming[] {
  const match = matcherFor(sheet, everyone);
  return everyone.flatMap((identity) => {
    const rows = match(identity).flatMap((each) => each.rows);
    const said = rows.flatMap(({late}) => late ?? []);
    // A member with an extension makes the team's work on time.
    const late = said.length > 0 ? said.every(Boolean) : undefined;
    const time = rows.find((row) => row.time)?.time;
    const [dues, extensions] = [rows.flatMap(({due}) => due ?? []), rows.flatMap(({extension}) => extension ?? [])];
    const isSaid = late !== undefined || time || extensions.length > 0;
    return isSaid ? [{submission: identity.submission, late, time, dues, extensions}] : [];
  });
}

/** With `restIn`, a long list is cut, and says where the rest is. */
function listText([heading, students]: readonly [string, readonly string[]], restIn?: string): string {
  const rest = restIn === undefined ? 0 : students.length - longestBriefList;
  const shown =
    rest > 0 ? [...students.slice(0, longestBriefList), `and ${rest} more, under Notices in ${restIn}`] : students;
  return `${heading} (${students.length}): ${shown.join('; ')}`;
}

/** A copy of the sheet with the class's scores in the chosen column, and `feedback` by submission if it takes that. */
export function fillGradebook(
  sheet: Gradebook,
  grades: readonly GradeRow[],
  feedback?: ReadonlyMap<string, string>,
): FilledGradebook {
  const lists = new Map<string, string[]>();
  const mention: AddMention = (heading, who) => {
    if (!lists.has(heading)) lists.set(heading, []);
    lists.get(heading)?.push(who);
  };
  const claims = claimRows(sheet, grades, mention);
  const columns = feedbackColumns(sheet);
  const routine = new Set<string>();
  const comments: CellEdit[] = [];
  const edits = sheet.roster.flatMap((student): CellEdit[] => {
    const own = [...(claims.get(student) ?? [])];
    const value = gradeFor(sheet, student, own, (heading, detail, isRoutine) => {
      if (isRoutine) routine.add(heading);
      mention(heading, detail ? `${describe(student)}: ${detail}` : describe(student));
    });
    if (value === undefined) return [];
    const text = feedback?.get(own.find(({score}) => score !== null)?.submission ?? '');
    const cells = columns && text ? feedbackEdits(columns, student.row, text) : [];
    if (cells) comments.push(...cells);
    else mention('Feedback that a person wrote was kept, in place of ours', describe(student));
    return [{row: student.row, column: sheet.column.index, text: String(value).replace('.', sheet.decimalMark)}];
  });
  const summary = [
    `Filled "${sheet.column.name}" for ${edits.length} of ${sheet.roster.length} in the ${sheet.platform.name} sheet.`,
    ...scalingRemark(sheet, grades),
  ];
  const filling = {sheet, grades: edits, comments};
  return {
    ...filledCopy(sheet, [filling]),
    filling,
    remarks: [...summary, ...[...lists].map((list) => listText(list))],
    briefRemarks: (restIn) => [...summary, ...[...lists].map((list) => listText(list, restIn))],
    warnings: (restIn) => [...lists].flatMap((list) => (routine.has(list[0]) ? [] : listText(list, restIn))),
  };
}
