import {join} from 'node:path';
import {csvText, inertCell} from '../../reports/gradebook/grades-csv.ts';
import {coursePage} from '../../reports/html/course/page.ts';
import type {CourseRecord} from '../../reports/html/course/record.ts';
import type {Destination} from '../publish/class/record-result.ts';
import {type Filling, filledCopy} from '../publish/gradebook/fill.ts';
import {outFiles} from '../publish/out/places.ts';
import {roundPoints} from '../score/round.ts';

/** The paths of what was written for the whole course. */
export interface TermFiles {
  readonly report: string;
  readonly grades: string;
  /** The sheet to upload, if the course has one. */
  readonly gradebook?: string;
  readonly remarks: readonly string[];
}

/** A row for each student and a column for each assignment. A grade that is not final is blank. */
function termCsv({assignments, students, slipDays}: CourseRecord): string {
  const hasSlipDays = slipDays !== undefined;
  const titles = [
    'id',
    'name',
    ...assignments.map(({name}) => name),
    ...(hasSlipDays ? ['slip_days_left'] : []),
    'waiting',
  ];
  const records = students.map(({id, name, works, slipDaysLeft}) => {
    const waiting = assignments.flatMap((assignment, index) => {
      const {status = 'missing'} = works[index]?.grade ?? {};
      return status === 'graded' || status === 'missing' ? [] : `${assignment.name}: ${status}`;
    });
    return [
      inertCell(id),
      inertCell(name),
      ...works.map(({grade}) => (grade?.status === 'graded' ? roundPoints(grade.score ?? 0) : null)),
      ...(hasSlipDays ? [slipDaysLeft] : []),
      inertCell(waiting.join(', ')) || null,
    ];
  });
  return csvText(titles, records);
}

export function writeTermFiles(
  record: CourseRecord,
  fillings: readonly Filling[],
  {out, files}: Pick<Destination, 'out' | 'files'>,
): TermFiles {
  const copy = fillings[0] && filledCopy(fillings[0].sheet, fillings);
  const upload = copy?.upload;
  const current = [outFiles.classPage, outFiles.grades, copy?.fileName, upload?.fileName];
  // A sheet of another name is from an earlier run, and must not be uploaded by mistake.
  for (const path of files.paths()) if (!current.includes(path)) files.remove(path);
  files.write(outFiles.grades, () => termCsv(record));
  if (copy) files.write(copy.fileName, () => copy.bytes);
  if (upload) files.write(upload.fileName, () => upload.text);
  files.write(outFiles.classPage, () => coursePage(record));
  files.tidy();
  return {
    report: join(out, outFiles.classPage),
    grades: join(out, outFiles.grades),
    gradebook: copy && join(out, (upload ?? copy).fileName),
    remarks: [...record.remarks, ...files.remarks()],
  };
}
