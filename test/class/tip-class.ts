import {readdirSync, readFileSync} from 'node:fs';
import {join, relative} from 'node:path';
import {type GradeClassOptions, gradeClass} from '../../grader/publish/class/grade-and-merge.ts';
import type {ClassResults} from '../../grader/result.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import type {GradeRow} from '../../reports/gradebook/grades-csv.ts';
import {folderWith} from '../support/folder.ts';

export const tipSuite = `name: Tip
program: tip
cases:
  - name: twenty
    transcript: |
      Bill: <<20>>
      Total: 23.00
  - name: forty
    transcript: |
      Bill: <<40>>
      Total: 46.00
  - name: secret
    hidden: true
    transcript: |
      Bill: <<7700>>
      Total: 8855.00
`;

export const right = 'bill = int(input("Bill: "))\nprint(f"Total: {bill * 1.15:.2f}")\n';
export const addsThree = 'bill = int(input("Bill: "))\nprint(f"Total: {bill + 3:.2f}")\n';

export const threeStudents = {'s1/tip.py': right, 's2/tip.py': addsThree, 's3/tip.pdf': ''};

/** A scratch folder with `suite/` and `class/`, and ways to grade it into `out/`. */
export function tipClass(files: Record<string, string | Uint8Array> = threeStudents, suite = tipSuite) {
  const inClass = Object.entries(files).map(([path, content]) => [`class/${path}`, content]);
  const folder = folderWith({'suite/suite.yaml': suite, ...Object.fromEntries(inClass)});
  const at = (path: string) => join(folder, path);
  const text = (path: string) => readFileSync(at(path), 'utf8');
  return {
    folder,
    at,
    text,
    grade: ({out = 'out', ...options}: Partial<GradeClassOptions> = {}) =>
      gradeClass(loadSuite(at('suite')), at('class'), {out: at(out), runner: {sandbox: 'auto'}, ...options}),
    results: (out = 'out') => (JSON.parse(text(`${out}/results.json`)) as ClassResults).submissions,
    /** Every file that people read, by its path in `out`. */
    reports: (out = 'out') =>
      Object.fromEntries(
        readdirSync(at(out), {recursive: true, withFileTypes: true})
          .filter((entry) => entry.isFile() && !entry.parentPath.endsWith('cuegrade-data'))
          .map((entry) => relative(at(out), join(entry.parentPath, entry.name)))
          .map((path) => [path, text(`${out}/${path}`)]),
      ),
  };
}

export function scoresOf({grades}: {grades: readonly {submission: string; score: number | null}[]}) {
  return Object.fromEntries(grades.map(({submission, score}) => [submission, score]));
}

/** Each submission's final score, or else why it has none. */
export function standings({grades}: {grades: readonly GradeRow[]}) {
  const why = ({holds, status}: GradeRow) => (holds ? [...new Set(holds.map(({reason}) => reason))].join() : status);
  return Object.fromEntries(grades.map((row) => [row.submission, row.status === 'graded' ? row.score : why(row)]));
}
