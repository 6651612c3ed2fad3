import {existsSync, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {visible} from '../../reports/visible.ts';
import {writeAtomically} from '../write-atomically.ts';
import type {Adjustments} from './adjustments.ts';
import {type ClassFiles, writeClassFiles} from './class-files.ts';
import {inParallel} from './in-parallel.ts';
import {describeChange, type ScoreChange} from './moves.ts';
import {withOut} from './out/open-out.ts';
import type {OwnFiles} from './out/own-files.ts';
import {outFiles, overridesCopy, pagePlaces} from './out/places.ts';
import {type Graded, type RunState, readSaved, readState, type Subject, saveState} from './out/saved.ts';
import {recordResult} from './record-result.ts';
import {inShard, shardName} from './shard.ts';

export interface Progress {
  readonly done: number;
  readonly total: number;
}

export interface ClassOutcome extends ClassFiles {
  /** The path of the class page. */
  readonly report: string;
  readonly changes: readonly ScoreChange[];
  /** What the instructor should know, a line each. */
  readonly remarks: readonly string[];
}

/** Where a class's results come from: running programs, or reading shards. */
export interface Supply {
  readonly subject: Subject;
  readonly adjustments: Adjustments;
  /** Submissions to work on at once. */
  readonly width: number;
  readonly fresh?: boolean;
  readonly onProgress?: (progress: Progress) => void;
  start(epoch: number): (submission: string, earlier: Graded | undefined) => Promise<Graded>;
}

function nextState(last: RunState | undefined, {subject, adjustments, fresh}: Supply): RunState {
  // The clock gives a number that no saved result has, even where the last state was lost.
  const run = last ? last.run + Number(last.finished) : Date.now();
  // Given again after an interruption, --fresh carries on instead of starting over.
  const renews = fresh && last?.freshIn !== run;
  const [epoch, freshIn] = renews ? [last ? last.epoch + 1 : run, run] : [last?.epoch ?? 0, last?.freshIn];
  return {run, finished: false, epoch, freshIn, overridesPath: adjustments.overridesPath, subject};
}

/** Lets `merge` apply a shard's overrides on a machine that has only the shard's folder. */
function keepOverrides(out: string, {subject, adjustments: {overridesPath}}: Supply): void {
  const copy = join(out, overridesCopy);
  if (overridesPath && subject.shard.count > 1) writeAtomically(copy, readFileSync(overridesPath));
  else if (overridesPath === undefined) rmSync(copy, {force: true});
}

/** Removes the pages of those who have left the class. A filled gradebook stays, with a warning. */
function clearStale(out: string, files: OwnFiles, current: ReadonlySet<string>): string[] {
  return files.paths().flatMap((path) => {
    if (current.has(path)) return [];
    if (!path.includes('/') && existsSync(join(out, path))) {
      return [`${join(out, path)} is from an earlier run. Give --gradebook again before you upload it.`];
    }
    files.remove(path);
    return [];
  });
}

/** Fills `out` with a class's results and reports. At any moment it can be killed, and later called again. */
export async function publishClass(out: string, supply: Supply): Promise<ClassOutcome> {
  const {subject, adjustments, width, onProgress} = supply;
  const everyone = subject.identities.map(({submission}) => submission);
  const submissions = inShard(everyone, subject.shard);
  const pagesOf = pagePlaces(everyone);
  const paths = [
    ...Object.values(outFiles),
    ...(adjustments.gradebook ? [adjustments.gradebook.fileName] : []),
    ...submissions.flatMap((submission) => Object.values(pagesOf(submission))),
  ];

  return withOut(out, paths, async (files) => {
    const state = nextState(readState(out), supply);
    saveState(out, state);
    keepOverrides(out, supply);
    const destination = {out, run: state.run, files, overrides: adjustments.overrides, pagesOf};
    const obtain = supply.start(state.epoch);
    const moves = new Map<string, ScoreChange | undefined>();
    onProgress?.({done: 0, total: submissions.length});
    await inParallel(submissions, width, async (submission) => {
      const earlier = readSaved(out, submission);
      moves.set(submission, recordResult(await obtain(submission, earlier), earlier, destination));
      onProgress?.({done: moves.size, total: submissions.length});
    });

    const {shard} = subject;
    const partial =
      shard.count > 1 ? [`This is shard ${shardName(shard)} of the class. Join the shards with merge.`] : [];
    const remarks = [...partial, ...subject.remarks, ...adjustments.overrides.remarks];
    const written = writeClassFiles(submissions, destination, {gradebook: adjustments.gradebook, remarks});
    const changes = submissions.flatMap((submission) => moves.get(submission) ?? []);
    if (changes.length === 0) files.remove(outFiles.changes);
    else files.write(outFiles.changes, () => changes.map((each) => `${visible(describeChange(each))}\n`).join(''));
    const stale = clearStale(out, files, new Set(paths));
    files.tidy();
    saveState(out, {...state, finished: true});
    return {
      ...written,
      report: join(out, outFiles.classPage),
      changes,
      remarks: [...adjustments.remarks, ...remarks, ...files.remarks, ...stale],
    };
  });
}
