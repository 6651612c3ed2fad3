import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {gradeTerm} from '../../grader/term/grade-term.ts';
import {folderWith} from '../support/folder.ts';

export const hello = 'print("hi")\n';

export const suiteCalled = (name: string, more = '') =>
  `name: ${name}\nprogram: hi\ncases:\n  - {name: greets, stdin: "", stdout: "hi\\n", points: 10}\n${more}`;

/** A scratch folder with a made-up course, and ways to grade it into `term/`. */
export function courseWith(files: Record<string, string | Uint8Array>) {
  const folder = folderWith(files);
  const at = (path: string) => join(folder, path);
  const text = (path: string) => readFileSync(at(path), 'utf8');
  /** By student: each assignment's final score or else its status, and then the slip days that are left. */
  async function grade() {
    const {record} = await gradeTerm(at('course.yaml'), {out: at('term'), runner: {sandbox: 'auto'}});
    const rows = record.students.map(({name, works, slipDaysLeft}) => [
      name,
      [...works.map(({grade}) => (grade?.status === 'graded' ? grade.score : grade?.status)), slipDaysLeft],
    ]);
    return Object.fromEntries(rows);
  }
  return {folder, at, text, grade};
}
