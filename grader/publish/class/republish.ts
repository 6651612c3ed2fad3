import {existsSync} from 'node:fs';
import {join} from 'node:path';
import type {ResultSource} from '../../class/result-source.ts';
import {type MarksLog, marksFolder} from '../../class/saved/marks-log.ts';
import {dataFolder, type RunState, readSaved, readState, stateFile} from '../../class/saved/store.ts';
import {UsageError} from '../../errors.ts';
import {kindOfPath} from '../../submission/read.ts';
import type {ReportOptions} from '../decisions/adjustments.ts';
import {keptSheet} from './kept-sheet.ts';
import {type ClassOutcome, publishClass} from './publish.ts';

/** The state of a folder that `grade` or `merge` wrote. */
export function gradedState(out: string): RunState {
  kindOfPath(out, 'graded folder');
  const state = readState(out);
  if (state) return state;
  throw new UsageError(
    existsSync(join(out, stateFile))
      ? `${join(out, stateFile)} is damaged. Run grade again; the marks are kept.`
      : `${out} is not the --out of a grade run. Run cuegrade grade first, or copy the folder whole, with its ${dataFolder}.`,
  );
}

function suiteIn(out: string): string | undefined {
  const [first] = readState(out)?.subject.identities ?? [];
  return first && readSaved(out, first.submission)?.result.suite;
}

/** Takes in the marks of copies of `out`, and says how many changes each added. */
export function mergeMarks(out: string, log: MarksLog, copies: readonly string[]): [folder: string, count: number][] {
  for (const copy of copies) {
    kindOfPath(copy, 'folder');
    if (!existsSync(join(copy, marksFolder))) {
      throw new UsageError(`${copy} has no ${marksFolder} folder. Give a copy of ${out} in which someone has marked.`);
    }
    const [theirs, ours] = [suiteIn(copy), suiteIn(out)];
    if (theirs !== undefined && ours !== undefined && theirs !== ours) {
      throw new UsageError(`${copy} has marks for "${theirs}", and ${out} is for "${ours}". Give a copy of ${out}.`);
    }
  }
  return copies.map((copy) => [copy, log.takeFrom(copy)]);
}

/** Writes a graded folder's reports again from its saved results, as `grade` would with nothing to run. */
export function republish(
  options: Pick<ReportOptions, 'out' | 'gradebook' | 'column' | 'replaceGrades'>,
): Promise<ClassOutcome> {
  const {out, gradebook, column} = options;
  const state = gradedState(out);
  const source: ResultSource = {
    outline: state.subject,
    concurrency: 1,
    async resultOf(submission, earlier) {
      if (earlier) return earlier;
      throw new UsageError(
        `The saved result of ${submission} is missing or damaged. Run grade again; the marks are kept.`,
      );
    },
  };
  const kept = gradebook === undefined ? keptSheet(out, state) : undefined;
  const sheet = {
    gradebook: gradebook ?? kept?.path,
    column: column ?? kept?.column,
    replaceGrades: options.replaceGrades ?? kept?.replaceGrades,
  };
  return publishClass(source, {out, ...sheet}, {renews: state.run});
}
