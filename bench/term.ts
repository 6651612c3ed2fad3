import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {zipSync} from 'fflate';
import {type Cuegrade, type Measurement, measure} from './measure.ts';
import {plantMistakes} from './mistakes.ts';
import {sampleFiles, writeClass} from './workload.ts';

const labs = Array.from({length: 10}, (_, index) => `lab${index + 1}`);

/**
 * Brings an unchanged term up to date: ten Canvas zips, with a sheet, times and slip days. Half of the programs have a
 * mistake, and a tenth are late. Every week has the same work, so one is graded and its folder is copied for the rest.
 */
export async function benchTerm(
  folder: string,
  cases: string,
  cuegrade: Cuegrade,
  students = 500,
): Promise<Measurement> {
  const programs = writeClass(join(folder, 'programs'), 'python', students);
  plantMistakes(programs, students);
  const ids = Array.from({length: students}, (_, index) => 1000 + index);
  const uploads = ids.map((id, index) => [
    `student${id}_${index % 10 ? '' : 'LATE_'}${id}_9${id}_${sampleFiles.python}`,
    readFileSync(join(programs, `s${index}`, sampleFiles.python)),
  ]);
  const write = (name: string, lines: readonly string[]) => writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
  writeFileSync(join(folder, 'download.zip'), zipSync(Object.fromEntries(uploads)));
  write('times.csv', ['student,submitted', ...ids.map((id, index) => `${id},2026-02-0${index % 10 ? 1 : 2} 10:00`)]);
  write('canvas.csv', [
    `Student,ID,Section,${labs.map((name, index) => `${name} (${index + 1})`).join()}`,
    `Points Possible,,${',10'.repeat(labs.length)}`,
    ...ids.map((id) => `"Student, ${id}",${id},A${','.repeat(labs.length)}`),
  ]);
  const term = (names: readonly string[]): Promise<Measurement> => {
    write('course.yaml', [
      'late: {zone: America/Chicago, per_day: 0.1, slip_days: 3}\ngradebook: canvas.csv\nassignments:',
      ...names.map(
        (name) => `  - {name: ${name}, suite: ${cases}, class: download.zip, due: 2026-02-01, times: times.csv}`,
      ),
    ]);
    return measure(cuegrade('term', join(folder, 'course.yaml'), '--out', join(folder, 'term')));
  };
  await term(labs.slice(0, 1));
  for (const name of labs.slice(1)) cpSync(join(folder, 'term/lab1'), join(folder, 'term', name), {recursive: true});
  await term(labs);
  const unchanged = await term(labs);
  const rows = readFileSync(join(folder, 'term/grades.csv'), 'utf8').trim().split('\n');
  if (rows.length !== students + 1) throw new Error(`Not everyone is in the grades of ${folder}.`);
  return unchanged;
}
