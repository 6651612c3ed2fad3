import {mkdtempSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {availableParallelism, cpus, tmpdir} from 'node:os';
import {basename, join} from 'node:path';
import {parseArgs} from 'node:util';
import {parse} from 'csv-parse/sync';
import {openRunner} from '../grader/build/runner.ts';
import {builtFile} from '../grader/installation.ts';
import {loopOnAllCores, serialLoop} from './baseline.ts';
import {writeSums} from './calls.ts';
import {writeDrawing} from './drawing.ts';
import {inTurns, mean, measure, median, secondsOf} from './measure.ts';
import {plantMistakes} from './mistakes.ts';
import {benchSimilarity} from './similarity.ts';
import {writeTestedClass} from './test-file.ts';
import {type BenchLanguage, sampleFiles, writeCases, writeClass} from './workload.ts';

// npm run bench -- [--python PATH] [--rounds N] [check] [calls] [drawing] [pytest] [python] [random] [pandas] [realistic] [c] [java] [typescript] [scale] [similarity] [review] [term] [page]

const {values, positionals} = parseArgs({
  options: {python: {type: 'string'}, rounds: {type: 'string', default: '1'}},
  allowPositionals: true,
});
const wanted = (row: string): boolean => positionals.length === 0 || positionals.includes(row);

const runner = await openRunner({sandbox: 'required', python: values.python});
const toolchain = await runner.toolchain('python').finally(() => runner.close());
if (!toolchain) throw new Error('The benchmark needs Python.');
const python = toolchain.command;

const root = mkdtempSync(join(tmpdir(), 'cuegrade-bench-'));
const cuegrade = (...args: string[]): string[] => [
  process.execPath,
  builtFile('cuegrade.cjs'),
  ...args,
  '--python',
  python,
];
let folders = 0;
const newFolder = (): string => join(root, `folder-${folders++}`);
const time = (seconds: number): string =>
  seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
const row = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

/** `grade` succeeds whatever the scores, and a grader that fails everyone can be very quick. */
function assertFullMarks(out: string, students: number): void {
  const passes = readFileSync(join(out, 'results.json'), 'utf8').match(/"status": ?"[a-z-]+"/g) ?? [];
  if (passes.length < students * 20 || passes.some((status) => !status.includes('passed'))) {
    throw new Error(`Not every case passed in ${out}.`);
  }
}

function assertHalfFail(out: string, students: number): void {
  const marks = parse<Record<string, string>>(readFileSync(join(out, 'grades.csv')), {bom: true, columns: true});
  const graded = marks.filter(({status}) => status === 'graded');
  if (graded.length !== students || graded.filter(({score, max}) => score === max).length !== students / 2) {
    throw new Error(`Not just half of the class got full marks in ${out}.`);
  }
}

async function benchCheck(cases: string): Promise<void> {
  const submission = join(writeClass(join(root, 'one'), 'python', 1), 's0');
  const file = join(submission, sampleFiles.python);
  const commands = [
    serialLoop(cases, submission, python),
    cuegrade('check', cases, file),
    cuegrade('check', 'hangman', file),
  ];
  const turns = commands.map((command) => () => command);
  await inTurns(2, ...turns);
  const [baseline = 0, ours = 0, bundled = 0] = (await inTurns(21, ...turns)).map(secondsOf).map(median);
  row(
    "One student's `check`, 20 Python cases",
    time(baseline),
    time(ours),
    `${(ours / baseline).toFixed(2)} of its time`,
  );
  row('`check hangman`: the bundled suite, with its rubric', '', time(bundled), '');
}

async function benchCalls(): Promise<void> {
  const {file, piped, called} = writeSums(join(root, 'sums'), 300);
  const turns = [piped, called].map((suite) => () => cuegrade('check', suite, file));
  await inTurns(1, ...turns);
  const [baseline = 0, ours = 0] = (await inTurns(9 * Number(values.rounds), ...turns)).map(secondsOf).map(median);
  row(
    '`check`, 300 Python calls, beside the same as piped cases',
    time(baseline),
    time(ours),
    `${(ours / baseline).toFixed(2)} of its time`,
  );
}

async function benchDrawing(): Promise<void> {
  const {suite, right, wrong} = writeDrawing(join(root, 'drawing'));
  await measure(cuegrade('record', suite));
  // `measure` wants success, and a wrong drawing must end `check` with 1.
  const failing = ['sh', '-c', '"$@"; test $? = 1', 'sh', ...cuegrade('check', suite, wrong)];
  const turns = await inTurns(
    7,
    () => cuegrade('check', suite, right),
    () => failing,
  );
  const [passed = 0, failed = 0] = turns.map(secondsOf).map(median);
  row('`check`, a right drawing of 10,000 strokes', '', time(passed), '');
  row('The same, wrong throughout', '', time(failed), '');
}

async function benchTestFile(): Promise<void> {
  const {suite, folder, loop} = writeTestedClass(join(root, 'tested'), 100, python);
  const turns = [() => loop, () => cuegrade('grade', suite, folder, '--out', newFolder())];
  await measure(cuegrade('check', suite, join(folder, 's0')));
  const [baseline = 0, ours = 0] = (await inTurns(Number(values.rounds), ...turns)).map(secondsOf).map(mean);
  row(
    '`grade`, 100 Python submissions × a pytest file of 20 tests',
    time(baseline),
    time(ours),
    `${(baseline / ours).toFixed(1)} times faster`,
  );
}

interface ClassRow {
  readonly title: string;
  readonly language: BenchLanguage;
  readonly students: number;
  readonly cases: 20 | 30;
  readonly turns: number;
  /** A slow baseline takes one part of the class at each turn, so that both sides' turns are about as long. */
  readonly parts?: number;
  readonly firstLine?: string;
  readonly halfFail?: boolean;
}

const pythonClass = {language: 'python', students: 200, cases: 30, turns: 8, parts: 4} as const;
const smallClass = {students: 30, cases: 20} as const;
const classRows: Readonly<Record<string, ClassRow>> = {
  python: {...pythonClass, title: '`grade`, 200 Python submissions × 30 cases'},
  random: {...pythonClass, title: 'The same, each importing `random`', turns: 4, firstLine: 'import random\n'},
  pandas: {
    ...pythonClass,
    title: '`grade`, 20 of them, each importing pandas',
    students: 20,
    turns: 2,
    parts: 5,
    firstLine: 'import pandas\n',
  },
  realistic: {
    ...{language: 'python', students: 100, cases: 30, turns: 1, halfFail: true},
    title: '`grade`, 100 Python submissions × 30 cases, half of them with a mistake',
  },
  c: {...smallClass, title: '`grade`, 30 C submissions × 20 cases', language: 'c', turns: 15},
  java: {...smallClass, title: 'The same in Java', language: 'java', turns: 1},
  typescript: {...smallClass, title: 'The same in TypeScript', language: 'typescript', turns: 2},
};

async function benchClass(
  {title, language, students, turns, parts = 1, firstLine, halfFail}: ClassRow,
  cases: string,
): Promise<void> {
  const folder = writeClass(newFolder(), language, students, firstLine);
  // The baseline builds beside its sources, so it gets a copy of its own.
  const copy = writeClass(newFolder(), language, students, firstLine);
  if (halfFail) for (const each of [folder, copy]) plantMistakes(each, students);
  const submissions = readdirSync(copy).map((name) => join(copy, name));
  // The tap is compiled once per machine, not once per class.
  await measure(cuegrade('check', cases, join(folder, 's0')));
  const outs: string[] = [];
  const loop = (turn: number): string[] =>
    loopOnAllCores(
      language,
      cases,
      submissions.filter((_, index) => index % parts === turn % parts),
      python,
      halfFail,
    );
  const grade = (turn: number): string[] => {
    outs[turn] = newFolder();
    return cuegrade('grade', cases, folder, '--out', outs[turn]);
  };
  const measured = await inTurns(turns * Number(values.rounds), loop, grade);
  const [part = 0, ours = 0] = measured.map(secondsOf).map(mean);
  for (const out of outs) (halfFail ? assertHalfFail : assertFullMarks)(out, students);
  const baseline = part * parts;
  const ratio =
    language === 'python'
      ? `${(baseline / ours).toFixed(1)} times faster`
      : `${(ours / baseline).toFixed(2)} of its time`;
  row(title, time(baseline), time(ours), ratio);
  if (language !== 'python' || firstLine) return;
  const mainShare = mean(measured[1]?.map((each) => each.mainShare) ?? []);
  row("The main thread's share of that CPU time", '', `${Math.round(100 * mainShare)}%`, '');
}

async function benchScale(cases: string): Promise<void> {
  const {classPageOpenMs} = await import('./class-page.ts');
  console.log(
    '\n| Python submissions × 30 cases | `grade` | Each | Peak memory | Unchanged regrade | Class page opens in |',
  );
  console.log('|---|---|---|---|---|---|');
  for (const students of [200, 2000]) {
    const out = newFolder();
    const command = cuegrade(
      'grade',
      cases,
      writeClass(join(root, `scale-${students}`), 'python', students),
      '--out',
      out,
    );
    const [first, again] = [await measure(command), await measure(command)];
    assertFullMarks(out, students);
    const regrade = `${time(again.seconds)} (${Math.round((100 * again.seconds) / first.seconds)}%)`;
    const opens = time((await classPageOpenMs(join(out, 'index.html'))) / 1000);
    row(
      String(students),
      time(first.seconds),
      time(first.seconds / students),
      `${Math.round(first.peakMb)} MB`,
      regrade,
      opens,
    );
  }
}

try {
  console.log(
    `${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.versions.node}, Python ${toolchain.version}\n`,
  );
  const [twenty, thirty] = [await writeCases(join(root, 'twenty'), 20), await writeCases(join(root, 'thirty'), 30)];
  console.log('| Work | Baseline | cuegrade | Ratio |\n|---|---|---|---|');
  if (wanted('check')) await benchCheck(twenty);
  if (wanted('calls')) await benchCalls();
  if (wanted('drawing')) await benchDrawing();
  if (wanted('pytest')) await benchTestFile();
  for (const [name, each] of Object.entries(classRows)) {
    if (wanted(name)) await benchClass(each, each.cases === 20 ? twenty : thirty);
  }
  if (wanted('similarity')) {
    const {seconds, peakMb} = await benchSimilarity(newFolder(), cuegrade);
    row('`grade --similarity`, 2,000 graded submissions', '', `${time(seconds)}, ${Math.round(peakMb)} MB`, '');
  }
  if (wanted('term')) {
    const {seconds, peakMb} = await (await import('./term.ts')).benchTerm(newFolder(), twenty, cuegrade);
    row(
      '`term`, 10 assignments × 500 students × 20 cases, unchanged',
      '',
      `${time(seconds)}, ${Math.round(peakMb)} MB`,
      '',
    );
  }
  if (wanted('review')) {
    const {medianMs, slowestMs} = await (await import('./review.ts')).benchReview(newFolder(), cuegrade);
    row(
      '`review`: the next student of 2,000 opens',
      '',
      `${time(medianMs / 1000)}, slowest ${time(slowestMs / 1000)}`,
      '',
    );
  }
  for (const sample of wanted('page') ? ['python/hangman.py', 'typescript/hangman.ts'] : []) {
    const [first = 0, ...later] = await (await import('./check-page.ts')).timeCheckPage(root, sample);
    const times = `first ${time(first / 1000)}, later ${time(mean(later) / 1000)}`;
    row(`The exported hangman page, with ${basename(sample)}`, '', times, '');
  }
  if (wanted('scale')) await benchScale(thirty);
} finally {
  rmSync(root, {recursive: true, force: true});
}
