import {mkdtempSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {availableParallelism, cpus, tmpdir} from 'node:os';
import {basename, join, resolve} from 'node:path';
import {parseArgs} from 'node:util';
import {parse} from 'csv-parse/sync';
import {openRunner} from '../grader/build/runner.ts';
import {messageOf} from '../grader/errors.ts';
import {builtFile} from '../grader/installation.ts';
import {loopOnAllCores, serialLoop} from './baseline.ts';
import {writeSums} from './calls.ts';
import {writeDrawing} from './drawing.ts';
import {type Cuegrade, inTurns, type Measurement, mean, measure, median, secondsOf} from './measure.ts';
import {crash, plantEverywhere, plantMistakes, typo} from './mistakes.ts';
import {benchSimilarity} from './similarity.ts';
import {writeTestedClass} from './test-file.ts';
import {type BenchLanguage, sampleFiles, writeCases, writeClass} from './workload.ts';

// npm run bench -- [--python PATH] [--beside PATH/dist/cuegrade.cjs] [--rounds N] [ROW...]

const {values, positionals} = parseArgs({
  options: {python: {type: 'string'}, beside: {type: 'string'}, rounds: {type: 'string', default: '1'}},
  allowPositionals: true,
});

const runner = await openRunner({sandbox: 'required', python: values.python});
const toolchain = await runner.toolchain('python').finally(() => runner.close());
if (!toolchain) throw new Error('The benchmark needs Python.');
const python = toolchain.command;

function commandsOf(bin: string): Cuegrade {
  return (name, ...args) => {
    const runsPrograms = name !== 'review' && name !== 'export';
    return [process.execPath, bin, name, ...args, ...(runsPrograms ? ['--python', python] : [])];
  };
}

/** This commit, and then the one that it is compared with. */
const commits = [builtFile('cuegrade.cjs'), ...(values.beside ? [resolve(values.beside)] : [])].map(commandsOf);

const root = mkdtempSync(join(tmpdir(), 'cuegrade-bench-'));
// The compiled code that a command keeps is that of its first run, so every commit starts with an empty cache.
process.env.XDG_CACHE_HOME = join(root, 'cache');
let folders = 0;
const newFolder = (): string => join(root, `folder-${folders++}`);
const turnsFor = (usual: number): number => Math.ceil(usual * Number(values.rounds));

const time = (seconds: number): string =>
  seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
const timeAndMemory = ({seconds, peakMb}: Measurement): string => `${time(seconds)}, ${Math.round(peakMb)} MB`;
const faster = (seconds: number, baseline: number): string =>
  `${time(seconds)}, ${(baseline / seconds).toFixed(1)} times faster`;
const ofItsTime = (seconds: number, baseline: number): string =>
  `${time(seconds)}, ${(seconds / baseline).toFixed(2)} of its time`;

/** `figures` has one for each commit. */
function row(work: string, figures: readonly (string | undefined)[], baseline?: number): void {
  const cells = [work, baseline ? time(baseline) : '', ...commits.map((_, index) => figures[index] ?? 'cannot')];
  console.log(`| ${cells.join(' | ')} |`);
}

/** For work that has no baseline to take turns with. The other commit may lack the command, and then has no figure. */
async function onEachCommit<Figure>(work: (cuegrade: Cuegrade) => Promise<Figure>): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const cuegrade of commits) {
    try {
      figures.push(await work(cuegrade));
    } catch (error) {
      if (figures.length === 0) throw error;
      console.error(messageOf(error));
    }
  }
  return figures;
}

/** `grade` succeeds whatever the scores, and a grader that fails everyone, or nobody, can be very quick. */
function assertFullMarks(out: string, students: number, withFullMarks = students): void {
  const marks = parse<Record<string, string>>(readFileSync(join(out, 'grades.csv')), {bom: true, columns: true});
  const graded = marks.filter(({status}) => status === 'graded');
  if (graded.length !== students || graded.filter(({score, max}) => score === max).length !== withFullMarks) {
    throw new Error(`All ${students} should have been graded in ${out}, and ${withFullMarks} with full marks.`);
  }
}

async function benchCheck(): Promise<void> {
  const submission = join(writeClass(newFolder(), 'python', 1), 's0');
  const file = join(submission, sampleFiles.python);
  const checks = [twenty, 'hangman'].flatMap((suite) => commits.map((cuegrade) => cuegrade('check', suite, file)));
  const turns = [serialLoop(twenty, submission, python), ...checks].map((command) => () => command);
  await inTurns(2, ...turns);
  const [baseline = 0, ...times] = (await inTurns(turnsFor(21), ...turns)).map(secondsOf).map(median);
  const ratios = times.map((seconds) => ofItsTime(seconds, baseline));
  row("One student's `check`, 20 Python cases", ratios, baseline);
  row('`check hangman`: the bundled suite, with its rubric', times.slice(commits.length).map(time));
}

async function benchCalls(): Promise<void> {
  const {file, piped, called} = writeSums(newFolder(), 300);
  const figures = await onEachCommit(async (cuegrade) => {
    const turns = [piped, called].map((suite) => () => cuegrade('check', suite, file));
    await inTurns(1, ...turns);
    const [asPiped = 0, asCalls = 0] = (await inTurns(turnsFor(9), ...turns)).map(secondsOf).map(median);
    return `${time(asCalls)}, ${(asCalls / asPiped).toFixed(2)} of the same as piped cases`;
  });
  row('`check`, 300 Python calls', figures);
}

async function benchDrawing(): Promise<void> {
  const figures = await onEachCommit(async (cuegrade) => {
    const {suite, right, wrong} = writeDrawing(newFolder());
    await measure(cuegrade('record', suite));
    // `measure` wants success, and a wrong drawing must end `check` with 1.
    const failing = ['sh', '-c', '"$@"; test $? = 1', 'sh', ...cuegrade('check', suite, wrong)];
    const turns = [cuegrade('check', suite, right), failing].map((command) => () => command);
    return (await inTurns(turnsFor(7), ...turns)).map(secondsOf).map(median).map(time);
  });
  for (const [index, work] of ['`check`, a right drawing of 10,000 strokes', 'The same, wrong throughout'].entries()) {
    const times = figures.map((each) => each[index]);
    row(work, times);
  }
}

async function benchTestFile(): Promise<void> {
  const {suite, folder, loop} = writeTestedClass(newFolder(), 100, python);
  for (const cuegrade of commits) await measure(cuegrade('check', suite, join(folder, 's0')));
  const grades = commits.map((cuegrade) => () => cuegrade('grade', suite, folder, '--out', newFolder()));
  const [baseline = 0, ...times] = (await inTurns(turnsFor(1), () => loop, ...grades)).map(secondsOf).map(mean);
  const ratios = times.map((seconds) => faster(seconds, baseline));
  row('`grade`, 100 Python submissions × a pytest file of 20 tests', ratios, baseline);
}

interface ClassRow {
  readonly title: string;
  readonly language: BenchLanguage;
  readonly students: number;
  readonly cases: string;
  readonly turns: number;
  /** A slow baseline takes one part of the class at each turn, so that both sides' turns are about as long. */
  readonly parts?: number;
  readonly firstLine?: string;
  readonly halfFail?: boolean;
}

/** A turn for each commit, which grades the class into a new folder. `assertMarks` checks every such folder. */
function gradings(cases: string, folder: string, students: number, withFullMarks: number) {
  const outs: string[] = [];
  return {
    turns: commits.map((cuegrade) => () => {
      const out = newFolder();
      outs.push(out);
      return cuegrade('grade', cases, folder, '--out', out);
    }),
    assertMarks(): void {
      for (const out of outs) assertFullMarks(out, students, withFullMarks);
    },
  };
}

async function benchClass(options: ClassRow): Promise<void> {
  const {title, language, students, cases, turns, parts = 1, firstLine, halfFail} = options;
  const folder = writeClass(newFolder(), language, students, firstLine);
  // The baseline builds beside its sources, so it gets a copy of its own.
  const copy = writeClass(newFolder(), language, students, firstLine);
  if (halfFail) for (const each of [folder, copy]) plantMistakes(each, students, language);
  const submissions = readdirSync(copy).map((name) => join(copy, name));
  // The tap is compiled once per machine, not once per class.
  for (const cuegrade of commits) await measure(cuegrade('check', cases, join(folder, 's0'), '--case', 'game 0'));
  const loop = (turn: number): string[] => {
    const part = submissions.filter((_, index) => index % parts === turn % parts);
    return loopOnAllCores(language, cases, part, python, halfFail);
  };
  const grading = gradings(cases, folder, students, halfFail ? students / 2 : students);
  const [looped = [], ...graded] = await inTurns(turnsFor(turns), loop, ...grading.turns);
  grading.assertMarks();
  const baseline = mean(secondsOf(looped)) * parts;
  const ratio = language === 'python' ? faster : ofItsTime;
  const ratios = graded.map((each) => ratio(mean(secondsOf(each)), baseline));
  row(title, ratios, baseline);
  if (language !== 'python' || firstLine) return;
  const shares = graded.map((each) => `${(100 * mean(each.map(({mainShare}) => mainShare))).toFixed(1)}%`);
  row("The main thread's share of that CPU time", shares);
  const peaks = graded.map((each) => `${Math.round(Math.max(...each.map(({peakMb}) => peakMb)))} MB`);
  row('Its peak memory', peaks);
}

/** Classes in which everyone fails, in turns with the same class as it passes. */
async function benchFailing(): Promise<void> {
  const students = 100;
  const classes = [undefined, typo, crash].map((mistake) => {
    const folder = writeClass(newFolder(), 'python', students);
    if (mistake) plantEverywhere(folder, students, mistake);
    return gradings(thirty, folder, students, mistake ? 0 : students);
  });
  const times = (await inTurns(turnsFor(4), ...classes.flatMap(({turns}) => turns))).map(secondsOf).map(mean);
  for (const each of classes) each.assertMarks();
  const passing = times.splice(0, commits.length);
  for (const work of ['`grade`, 100 Python submissions × 30 cases, all with a typo', 'The same, all with a crash']) {
    const ratios = times
      .splice(0, commits.length)
      .map(
        (seconds, index) => `${time(seconds)}, ${(seconds / (passing[index] ?? 0)).toFixed(2)} of a passing class's`,
      );
    row(work, ratios);
  }
}

async function benchScale(): Promise<void> {
  const {classPageOpenMs} = await import('./class-page.ts');
  for (const students of [200, 2000]) {
    const folder = writeClass(newFolder(), 'python', students);
    const figures = await onEachCommit(async (cuegrade) => {
      const out = newFolder();
      const command = cuegrade('grade', thirty, folder, '--out', out);
      const [first, again] = [await measure(command), await measure(command)];
      assertFullMarks(out, students);
      return [timeAndMemory(first), time(again.seconds), time((await classPageOpenMs(join(out, 'index.html'))) / 1000)];
    });
    const graded = `\`grade\`, ${students.toLocaleString('en')} Python submissions × 30 cases`;
    for (const [index, work] of [graded, 'The same again, unchanged', 'Opening their class page'].entries()) {
      const cells = figures.map((each) => each[index]);
      row(work, cells);
    }
  }
}

async function benchMemory(): Promise<void> {
  const students = 2000;
  const folder = writeClass(newFolder(), 'python', students);
  plantMistakes(folder, students);
  const figures = await onEachCommit(async (cuegrade) => {
    const out = newFolder();
    const measured = await measure(cuegrade('grade', thirty, folder, '--out', out));
    assertFullMarks(out, students, students / 2);
    return timeAndMemory(measured);
  });
  row('`grade`, 2,000 Python submissions × 30 cases, half of them with a mistake', figures);
}

const [twenty, thirty] = [newFolder(), newFolder()];
const pythonClass = {language: 'python', students: 200, cases: thirty, turns: 8, parts: 4} as const;
const smallClass = {students: 30, cases: twenty} as const;

const rows: Readonly<Record<string, () => Promise<void>>> = {
  check: benchCheck,
  calls: benchCalls,
  drawing: benchDrawing,
  pytest: benchTestFile,
  python: () => benchClass({...pythonClass, title: '`grade`, 200 Python submissions × 30 cases'}),
  random: () =>
    benchClass({...pythonClass, title: 'The same, each importing `random`', turns: 4, firstLine: 'import random\n'}),
  pandas: () =>
    benchClass({
      ...pythonClass,
      title: '`grade`, 10 of them, each importing pandas',
      students: 10,
      turns: 2,
      parts: 5,
      firstLine: 'import pandas\n',
    }),
  realistic: () =>
    benchClass({
      ...{language: 'python', students: 100, cases: thirty, turns: 4, halfFail: true},
      title: '`grade`, 100 Python submissions × 30 cases, half of them with a mistake',
    }),
  failing: benchFailing,
  async c() {
    const cClass = {...smallClass, language: 'c', turns: 15} as const;
    await benchClass({...cClass, title: '`grade`, 30 C submissions × 20 cases'});
    await benchClass({...cClass, title: 'The same, half of them with a mistake', halfFail: true, turns: 8});
    await benchClass({...cClass, title: '200 right C submissions', students: 200, turns: 4});
  },
  java: () => benchClass({...smallClass, title: '30 right Java submissions', language: 'java', turns: 1}),
  typescript: () => benchClass({...smallClass, title: 'The same in TypeScript', language: 'typescript', turns: 2}),
  async similarity() {
    const measured = await onEachCommit((cuegrade) => benchSimilarity(newFolder(), cuegrade));
    row('`grade --similarity`, 2,000 graded submissions', measured.map(timeAndMemory));
  },
  async term() {
    const {benchTerm} = await import('./term.ts');
    const measured = await onEachCommit((cuegrade) => benchTerm(newFolder(), twenty, cuegrade));
    row('`term`, 10 assignments × 500 students × 20 cases, unchanged', measured.map(timeAndMemory));
  },
  async review() {
    const {benchReview} = await import('./review.ts');
    const measured = await onEachCommit((cuegrade) => benchReview(newFolder(), cuegrade));
    const times = measured.map(
      ({medianMs, slowestMs}) => `${time(medianMs / 1000)}, slowest ${time(slowestMs / 1000)}`,
    );
    row('`review`: the next student of 2,000 opens', times);
  },
  async page() {
    const {timeCheckPage} = await import('./check-page.ts');
    for (const sample of ['python/hangman.py', 'typescript/hangman.ts']) {
      const measured = await onEachCommit((cuegrade) => timeCheckPage(newFolder(), sample, cuegrade));
      const times = measured.map(
        ([first = 0, ...later]) => `first ${time(first / 1000)}, later ${time(mean(later) / 1000)}`,
      );
      row(`The exported hangman page, with ${basename(sample)}`, times);
    }
  },
  scale: benchScale,
  memory: benchMemory,
};

try {
  const unknown = positionals.find((name) => !Object.hasOwn(rows, name));
  if (unknown) throw new Error(`There is no row "${unknown}". The rows are ${Object.keys(rows).join(', ')}.`);
  console.log(
    `${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.versions.node}, Python ${toolchain.version}\n`,
  );
  await writeCases(twenty, 20);
  await writeCases(thirty, 30);
  const first = writeClass(newFolder(), 'python', 2);
  for (const cuegrade of commits) {
    await measure(cuegrade('check', 'hangman', join(first, 's0')));
    await measure(cuegrade('grade', twenty, first, '--out', newFolder()));
  }
  console.log(
    `| Work | Baseline | cuegrade |${values.beside ? ' Beside |' : ''}\n|---|---|${'---|'.repeat(commits.length)}`,
  );
  for (const name of positionals.length > 0 ? positionals : Object.keys(rows)) {
    // The rows take minutes each, so one that fails must not lose the rest.
    await rows[name]?.().catch((error: unknown) => {
      console.error(`The row "${name}" failed: ${messageOf(error)}`);
      process.exitCode = 1;
    });
  }
} finally {
  rmSync(root, {recursive: true, force: true});
}
