import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {type BenchLanguage, sampleFiles} from './workload.ts';

/** A made-up mistake, as one edit of the correct sample. */
type Mistake = readonly [right: string, wrong: string];

/** The typo is in every turn, and the crash comes at the end of every game that is lost. */
export const typo: Mistake = ['So far you have guessed:', 'So far you have guesed:'];
export const crash: Mistake = ['guess the secret word:", secret)', 'guess the secret word:", word)'];

const ordinary: readonly Mistake[] = [
  // Wording.
  typo,
  ['Please enter your next guess: ', 'Enter your next guess: '],
  ['", ".join(sorted(tried))', '",".join(sorted(tried))'],
  ['"\\n" * 30', '"\\n" * 29'],
  // Logic.
  ['sorted(tried)', 'tried'],
  ['pieces < len(PIECES)', 'pieces < len(PIECES) - 1'],
  ['for place in places:', 'for place in places[:1]:'],
  ['if not places:', 'if places:'],
  // Crashes: at the end, in the middle and before the start.
  crash,
  ['board[place] = guess', 'board[place + 1] = guess'],
  ['def main() -> None:', 'def main() -> None'],
];

const endless: readonly Mistake[] = [
  // This one is silent, and happens only for a letter that the word has twice.
  ['        if not places:', '        while len(places) > 1:\n            pass\n        if not places:'],
  ['    if "?" in board:\n', '    while "?" in board:\n'],
];

/** This sets off the search for a cause, with its further builds. */
const inC: Mistake = ['solved ? "correctly', '!solved ? "correctly'];

function plant(folder: string, student: number, [right, wrong]: Mistake, language: BenchLanguage = 'python'): void {
  const file = join(folder, `s${student}`, sampleFiles[language]);
  writeFileSync(file, readFileSync(file, 'utf8').replace(right, wrong));
}

/** Gives every second student a mistake. Of each 100 students of Python, four loop for ever. */
export function plantMistakes(folder: string, students: number, language: BenchLanguage = 'python'): void {
  for (let index = 0; index < students / 2; index += 1) {
    const inPython = endless[index % 25] ?? (ordinary[index % ordinary.length] as Mistake);
    plant(folder, 2 * index + 1, language === 'python' ? inPython : inC, language);
  }
}

export function plantEverywhere(folder: string, students: number, mistake: Mistake): void {
  for (let student = 0; student < students; student += 1) plant(folder, student, mistake);
}
