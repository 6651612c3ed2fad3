import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {madeUpClass} from '../test/source/made-up-class.ts';
import {type Cuegrade, type Measurement, measure} from './measure.ts';

const students = 2000;
const copies = 20;

/** Times `grade --similarity` on a class that is already graded, so that no program runs. */
export async function benchSimilarity(folder: string, cuegrade: Cuegrade): Promise<Measurement> {
  const [suite, submissions, out] = [join(folder, 'suite.yaml'), join(folder, 'class'), join(folder, 'out')];
  // Three tasks in one make a program of about 130 lines.
  const parts = [1, 2, 3].map((seed) => madeUpClass(students, copies, seed));
  mkdirSync(submissions, {recursive: true});
  writeFileSync(suite, 'cases:\n  - {stdin: "1 2 4\\n", contains: ["total: 7"]}\n');
  for (let place = 0; place < students; place += 1) {
    const [first, ...rest] = parts.map((texts) => texts[place]);
    writeFileSync(join(submissions, `s${place}.py`), [first, 'sys.exit()', ...rest].join('\n'));
  }
  const command = cuegrade('grade', suite, submissions, '--out', out);
  await measure(command);
  const measured = await measure([...command, '--similarity']);
  const [{a, b}] = JSON.parse(readFileSync(join(out, 'similarity.json'), 'utf8')).pairs;
  if (Math.abs(a.slice(1) - b.slice(1)) !== students - copies) throw new Error(`${a} and ${b} are no copies.`);
  return measured;
}
