import {UsageError} from '../../errors.ts';
import {type Findable, finderFor, isGroup} from '../../score/overrides/match.ts';
import {readRows} from '../../table/instructor-table.ts';
import {type DateOrder, readTime, type WrittenTime} from '../../written-time.ts';
import {withoutRepeats} from '../class/instructor-files.ts';

export interface TimeRow {
  /** `file:line`. */
  readonly place: string;
  readonly student: string;
  readonly time: WrittenTime;
}

export interface TimesFile {
  /** A group may have a row for each member. */
  readonly bySubmission: ReadonlyMap<string, readonly TimeRow[]>;
  readonly remarks: readonly string[];
}

function timeIn(text: string, column: string, place: string, dates?: DateOrder): WrittenTime {
  const time = readTime(text, dates);
  if ('fault' in time) throw new UsageError(`${place}: "${text}" ${time.fault}. Write it like 2026-02-01 23:59.`);
  if (time.clock || column === 'due') return time;
  throw new UsageError(`${place}: "${text}" has no time of day. Write it like 2026-02-01 23:59.`);
}

/** Reads and checks the extensions (`due`) or the times of handing in (`submitted`), and finds each row's submission. */
export function readTimesFile(
  paths: string | readonly string[],
  column: 'due' | 'submitted',
  identities: readonly Findable[],
  dates?: DateOrder,
): TimesFile {
  const find = finderFor(identities);
  const bySubmission = new Map<string, TimeRow[]>();
  const remarks: string[] = [];
  const files = [paths].flat().map((path) => readRows(path, ['student', column]));
  for (const {place, cell, comment} of withoutRepeats(files, (row) => [row.cell('student'), row.cell(column)])) {
    // This refuses a row that is too wide, as when an unquoted comma has cut the time off its date.
    comment();
    const [student, text] = [cell('student'), cell(column)];
    // A file that lists the whole class leaves this cell empty for most students.
    if (text === '') continue;
    if (!student) throw new UsageError(`${place}: the student is empty. Give a submission or id from grades.csv.`);
    const time = timeIn(text, column, place, dates);
    const identity = find(student, place);
    if (!identity) {
      remarks.push(`${place}: "${student}" matches no submission, so this row was not applied.`);
      continue;
    }
    const {submission, group} = identity;
    const earlier = bySubmission.get(submission) ?? [];
    const twin = earlier.find((each) => !isGroup(identity) || each.student === student);
    if (twin) throw new UsageError(`${place}: ${twin.place} is already for "${student}". Delete one.`);
    bySubmission.set(submission, [...earlier, {place, student, time}]);
    if (isGroup(identity) && student !== submission && student !== group) {
      remarks.push(`${place}: "${student}" submitted in a group, whose latest row applies to all its members.`);
    }
  }
  return {bySubmission, remarks};
}
