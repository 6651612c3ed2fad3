import {stringify} from 'csv-stringify/sync';
import {type Hold, type Lateness, type Result, type Student, unmarkedIn} from '../../grader/result.ts';
import {roundPoints} from '../../grader/score/round.ts';
import {holdWords} from '../holds.ts';

/** Whose submission a result is. */
export type RowIdentity = Pick<Result, 'submission' | 'students' | 'group'>;

/** A `held` submission has a score that a person has yet to settle. */
export type GradeStatus = 'graded' | 'held' | 'unmarked' | 'missing' | 'not-graded';

/** All that a gradebook needs of a result, so that a large class fits in memory. */
export interface GradeRow extends RowIdentity {
  readonly score: number | null;
  readonly scoreIfAccepted?: number;
  readonly max: number;
  readonly holds?: readonly Hold[];
  /** The grades that cuegrade has given it in this run and earlier ones. */
  readonly given?: readonly (readonly [score: number, max: number])[];
  readonly status: GradeStatus;
  /** Undefined where neither the download nor the sheet says. */
  readonly late?: boolean;
  readonly lateness?: Lateness;
  readonly overridden: boolean;
  /** The items that wait for a person. While there are any, `score` is only the points so far. */
  readonly unmarked?: readonly string[];
}

function statusOf(result: Result): GradeStatus {
  if (result.holds?.length) return 'held';
  if (result.score !== null) return unmarkedIn(result).length > 0 ? 'unmarked' : 'graded';
  return result.cases.some((each) => each.status === 'not-graded') ? 'not-graded' : 'missing';
}

export function gradeRow(result: Result, {onTime = false} = {}): GradeRow {
  const {submission, students, group, score, scoreIfAccepted, max, lateness, holds} = result;
  const overridden = Boolean(result.overrides?.length);
  const late = result.late ?? (onTime || lateness?.days === 0 ? false : undefined);
  const unmarked = unmarkedIn(result).map(({name}) => name);
  return {
    submission,
    students,
    group,
    score,
    max,
    status: statusOf(result),
    late,
    overridden,
    ...(scoreIfAccepted !== undefined && {scoreIfAccepted}),
    ...(holds && {holds}),
    ...(lateness && {lateness}),
    ...(unmarked.length > 0 && {unmarked}),
  };
}

/**
 * `escape_formulas` looks at the first character only. A spreadsheet that trims cells, or splits at semicolons
 * because of its locale, would still find a formula further in.
 */
export function inertCell(text: string | undefined): string | undefined {
  return text
    ?.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd')
    .replace(/(^\s+|;[\s"]*)(?=[=+\-@])/g, "$1'");
}

const header = ['submission', 'id', 'name', 'email', 'group', 'score', 'max', 'status', 'late', 'overridden'];

function record(row: GradeRow, student: Student): (string | number | null | undefined)[] {
  const identity = [row.submission, student.id, student.name, student.email, row.group].map(inertCell);
  const points = [row.status === 'graded' ? row.score : null, row.max].map((each) => each && roundPoints(each));
  const flags = [row.late, row.overridden].map((flag) => (flag === undefined ? null : flag ? 'yes' : 'no'));
  const {submitted, days, deduction} = row.lateness ?? {};
  const lateness = row.lateness ? [submitted, days, deduction && roundPoints(deduction)] : [];
  return [...identity, ...points, row.status, ...flags, ...lateness];
}

type CsvValue = string | number | null | undefined;

const rounded = (points: number | null | undefined): CsvValue => points && roundPoints(points);

/** Each is there only while some student has something in it. */
const waitingColumns: Readonly<Record<string, (row: GradeRow) => CsvValue>> = {
  unmarked: ({unmarked}) => inertCell(unmarked?.join(', ')),
  score_so_far: ({status, score}) => (status === 'held' || status === 'unmarked' ? rounded(score) : undefined),
  held: ({holds}) => holds && [...new Set(holds.map(({reason}) => holdWords[reason].title))].join('. '),
  score_if_accepted: ({scoreIfAccepted}) => rounded(scoreIfAccepted),
};

/** A sheet for a spreadsheet to open. The byte order mark makes Excel read accents. */
export function csvText(titles: readonly string[], records: readonly (readonly CsvValue[])[]): string {
  const options = {escape_formulas: true, record_delimiter: 'windows'} as const;
  return stringify([titles], {...options, bom: true}) + stringify([...records], {...options, quoted_string: true});
}

/** One line per student, so a group's submission has several. */
export function gradesCsv(rows: readonly GradeRow[]): string {
  const waiting = Object.entries(waitingColumns).filter(([, cell]) => rows.some((row) => cell(row) !== undefined));
  const records = rows.flatMap((row) =>
    (row.students?.length ? row.students : [{}]).map((each) => [
      ...record(row, each),
      ...waiting.map(([, cell]) => cell(row)),
    ]),
  );
  const late = rows.some(({lateness}) => lateness) ? ['submitted', 'days_late', 'deduction'] : [];
  return csvText([...header, ...late, ...waiting.map(([title]) => title)], records);
}
