import {resolve} from 'node:path';
import {counted} from '../phrasing.ts';
import type {GradedClass} from '../publish/class/grade-and-merge.ts';
import {outcomeLists, printable} from '../publish/class/outcome-text.ts';
import type {GradedTerm} from './grade-term.ts';

/** What `term` prints for each assignment: a line, and under it whatever needs a person. */
export function assignmentText(name: string, graded: GradedClass): string {
  const {grades, casesRun, gradebook} = graded;
  const final = grades.filter(({status}) => status === 'graded').length;
  const work = casesRun > 0 ? `ran ${counted(casesRun, 'case')}` : 'nothing had to be run';
  const details = [...outcomeLists(graded), ...(gradebook?.warnings ?? [])].filter(Boolean);
  return printable([
    `Assignment ${name}: ${final} of ${counted(grades.length, 'submission')} final; ${work}.`,
    ...details.map((line) => `  ${line}`),
  ]);
}

export function termText({record, remarks, gradebook, grades, report}: GradedTerm): string {
  const advice = '  Download the sheet again before each run: uploading puts back what its other cells held.';
  return printable([
    '',
    `${counted(record.students.length, 'student')} and ${counted(record.assignments.length, 'assignment')}.`,
    ...remarks.map((remark) => `Note: ${remark}`),
    ...(gradebook ? [`Gradebook: ${gradebook}`, advice] : []),
    `Grades:    ${grades}`,
    `Report:    ${resolve(report)}`,
  ]);
}
