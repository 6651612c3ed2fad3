import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {openGrader} from '../grader/grading/grader.ts';
import {packageRoot} from '../grader/installation.ts';
import {dialogOf} from '../grader/run/events.ts';
import {inputText} from '../grader/run/request.ts';
import {Random} from '../grader/runtime/index.ts';
import {loadSuite} from '../grader/suite/load.ts';
import {formatTranscript, inputLines} from '../grader/suite/transcript.ts';

const words = 'planet guitar window rhythm banana jungle silver oxygen pepper cactus'.split(' ');

/**
 * Writes whole games of hangman twice over: as `suite.yaml` for cuegrade, and as `N.in` and `N.out` for the baseline.
 * Hangman needs no import, which makes the baseline as quick as it can be.
 */
export async function writeCases(folder: string, count: number): Promise<string> {
  mkdirSync(folder, {recursive: true});
  const suite = loadSuite('hangman');
  const grader = await openGrader(suite);
  const random = new Random(1);
  let yaml = 'program: hangman\ncases:\n';
  for (let index = 0; index < count; index += 1) {
    const lines = [random.choice(words), ...random.sample([...'abcdefghijklmnopqrstuvwxyz'], 26)];
    const run = await (await grader.reference()).run({input: {kind: 'typed', lines}, limits: suite.defaults.limits});
    const dialog = dialogOf(run);
    writeFileSync(join(folder, `${index}.in`), inputText({kind: 'typed', lines: inputLines(dialog)}));
    writeFileSync(join(folder, `${index}.out`), dialog.map(({kind, text}) => (kind === 'output' ? text : '')).join(''));
    yaml += `  - name: game ${index}\n    transcript: |\n${formatTranscript(dialog).replace(/^(?=.)/gm, '      ')}`;
  }
  await grader.close();
  writeFileSync(join(folder, 'suite.yaml'), yaml);
  return folder;
}

export const sampleFiles = {
  python: 'hangman.py',
  c: 'hangman.c',
  java: 'Hangman.java',
  typescript: 'hangman.ts',
} as const;

export type BenchLanguage = keyof typeof sampleFiles;

/** A line of code that makes each submission differ from the rest, also once compiled. */
const signature: Readonly<Record<BenchLanguage, (id: number) => string>> = {
  python: (id) => `STUDENT = ${id}`,
  c: (id) => `int student = ${id};`,
  java: (id) => `class Student { static int id = ${id}; }`,
  typescript: (id) => `export const student: number = ${id};`,
};

/** A folder per student, each with its own variant of the correct sample. */
export function writeClass(folder: string, language: BenchLanguage, students: number, firstLine = ''): string {
  const file = sampleFiles[language];
  const sample = readFileSync(join(packageRoot, 'cases/hangman/submissions/correct', language, file), 'utf8');
  // Importing `typing` would nearly double the baseline's time, and flatter us.
  const source = sample.replace('from typing import List\n', '').replace(/\bList\[(?=str|int)/g, 'list[');
  for (let id = 0; id < students; id += 1) {
    mkdirSync(join(folder, `s${id}`), {recursive: true});
    writeFileSync(join(folder, `s${id}`, file), `${firstLine}${source}\n${signature[language](id)}\n`);
  }
  return folder;
}
