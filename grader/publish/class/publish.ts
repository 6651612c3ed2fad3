import {existsSync} from 'node:fs';
import {join} from 'node:path';
import pMap from 'p-map';
import {legible} from '../../../reports/visible.ts';
import type {ResultSource} from '../../class/result-source.ts';
import {describeChange, type ScoreChange} from '../../class/saved/score-changes.ts';
import {type RunState, readSaved, readState, type SavedResult, saveState, wasSaved} from '../../class/saved/store.ts';
import {inShard, shardName} from '../../class/shard.ts';
import {UsageError} from '../../errors.ts';
import {someOf} from '../../submission/reading/listing.ts';
import {type ReportOptions, readAdjustments, stampOf} from '../decisions/adjustments.ts';
import {findingsToCarry} from '../decisions/carry-rulings.ts';
import {overrideKey} from '../decisions/decisions.ts';
import {checkSameAssignment} from '../decisions/same-assignment.ts';
import {takesZip} from '../feedback/write-feedback.ts';
import {withOut} from '../out/open-out.ts';
import type {OwnFiles} from '../out/own-files.ts';
import {feedbackZip, outFiles, pagePlaces, similarityFiles} from '../out/places.ts';
import {similarityStep} from '../similarity/step.ts';
import {type ClassFiles, writeClassFiles} from './class-files.ts';
import {keepFiles} from './instructor-files.ts';
import {keepSheet} from './kept-sheet.ts';
import {type Destination, recordResult, savedIn} from './record-result.ts';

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

export interface PublishOptions extends ReportOptions {
  /** Run everything again, whatever is saved in `out`. */
  readonly fresh?: boolean;
  /** Called at the start, and each time that a result has been saved. */
  readonly onProgress?: (progress: Progress) => void;
}

interface Occasion {
  /** The folders that are being merged. */
  readonly shards?: readonly string[];
  /** The number of a finished run, whose reports alone are written again. */
  readonly renews?: number;
}

/**
 * The state for writing a finished run's reports again. The run keeps its number, so that `changes.txt` still compares
 * with the run before.
 */
function sameRun(
  last: RunState | undefined,
  run: number,
  out: string,
): Pick<RunState, 'run' | 'epoch' | 'freshIn' | 'finished'> {
  if (last?.finished && last.run === run) return {run, epoch: last.epoch, freshIn: last.freshIn, finished: true};
  throw new UsageError(
    `The grading of ${out} has not finished. The marks are saved, and count once grade has run to its end.`,
  );
}

function nextRun(last: RunState | undefined, fresh?: boolean): Pick<RunState, 'run' | 'epoch' | 'freshIn'> {
  // The clock gives a number that no saved result has, even where the last state was lost.
  const run = last ? last.run + Number(last.finished) : Date.now();
  // Given again after an interruption, --fresh carries on instead of starting over.
  const renews = fresh && last?.freshIn !== run;
  const [epoch, freshIn] = renews ? [last ? last.epoch + 1 : run, run] : [last?.epoch ?? 0, last?.freshIn];
  return {run, epoch, freshIn};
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

function* savedResults(out: string, submissions: readonly string[]): Generator<SavedResult> {
  for (const submission of submissions) yield savedIn(out, submission);
}

/** Fills `out` with a class's results and reports. At any moment it can be killed, and later called again. */
export async function publishClass(
  source: ResultSource,
  options: PublishOptions,
  {shards, renews}: Occasion = {},
): Promise<ClassOutcome> {
  const {outline, concurrency} = source;
  const {out, fresh, onProgress} = options;
  const former = options.sameAssignment ? undefined : readState(out);
  if (former) await checkSameAssignment(source, out, former);
  const adjustments = await readAdjustments(options, outline, {
    shards,
    isReview: renews !== undefined,
    isInTerm: options.allowancesFor !== undefined,
  });
  const compare = await similarityStep(options, outline);
  const everyone = outline.identities.map(({submission}) => submission);
  const submissions = inShard(everyone, outline.shard);
  const pagesOf = pagePlaces(everyone);
  const paths = [
    ...Object.values(outFiles),
    ...(takesZip(outline) ? [feedbackZip] : []),
    ...(options.similarity ? Object.values(similarityFiles) : []),
    ...(adjustments.gradebook?.fileNames ?? []),
    ...submissions.flatMap((submission) => Object.values(pagesOf(submission))),
  ];

  return withOut(out, paths, async (files) => {
    const last = readState(out);
    // If nothing seems to have changed, there may be nothing to run. Otherwise the reference is tried before the folder
    // is touched.
    if (fresh || !last?.finished || last.subject.keys.suite !== outline.keys.suite) await source.tryReference?.();
    const state = {
      ...(renews === undefined ? {...nextRun(last, fresh), finished: false} : sameRun(last, renews, out)),
      sheet: keepSheet(options, last),
      instructorFiles: keepFiles(out, adjustments.files),
      carried: adjustments.carried,
      formerNames: [...adjustments.formerNames],
      unmatchedOverrides: adjustments.lastUnmatched,
      ...adjustments.kept,
      listings: adjustments.listings,
      formerItems: adjustments.formerItems,
      subject: outline,
    };
    saveState(out, state);
    let destination: Destination = {out, run: state.run, files, adjustments, pagesOf};
    const moves = new Map<string, ScoreChange | undefined>();
    onProgress?.({done: 0, total: submissions.length});
    let hasLostRulings = false;
    const damaged: string[] = [];
    const failures: unknown[] = [];
    async function record(submission: string): Promise<void> {
      if (failures.length > 0) return;
      const own = readSaved(out, submission);
      const formerName = adjustments.formerNames.get(submission)?.at(-1);
      const earlier = own ?? (formerName === undefined ? undefined : readSaved(out, formerName));
      if (!own && wasSaved(out, submission)) damaged.push(submission);
      const recorded = recordResult(await source.resultOf(submission, earlier, state.epoch), earlier, destination);
      moves.set(submission, recorded.change);
      hasLostRulings ||= recorded.hasLostRuling;
      onProgress?.({done: moves.size, total: submissions.length});
      // A class whose results are all saved never waits for anything, so without this pause timers and Ctrl-C would not
      // be handled.
      await new Promise(setImmediate);
    }
    // After a failure, those under way are saved before the folder is given up.
    await pMap(submissions, (each) => record(each).catch((error: unknown) => failures.push(error)), {concurrency});
    if (failures.length > 0) throw failures[0];

    // Whether a ruling can follow its finding to a new id is known only once the whole class has been graded.
    const carried = hasLostRulings ? findingsToCarry(savedResults(out, submissions)) : [];
    if (carried.length > 0) {
      state.carried = [...state.carried, ...carried];
      saveState(out, state);
      destination = {...destination, adjustments: {...adjustments, carried: state.carried}};
      for (const saved of savedResults(out, submissions)) {
        moves.set(saved.result.submission, recordResult(saved, saved, destination).change);
      }
    }

    const {shard} = outline;
    const partial =
      shard.count > 1 ? [`This is shard ${shardName(shard)} of the class. Join the shards with merge.`] : [];
    const compared = await compare(destination);
    const remarks = [
      ...partial,
      ...carried.map(([from, to]) => `Finding ${from} is now called ${to}, and its ruling still counts.`),
      ...outline.remarks,
      ...adjustments.overrides.remarks,
      ...(adjustments.late?.remarks ?? []),
      ...(renews === undefined ? compared.remarks : []),
    ];
    const written = writeClassFiles(submissions, destination, outline, remarks);
    const changes = submissions.flatMap((submission) => moves.get(submission) ?? []);
    if (changes.length === 0) files.remove(outFiles.changes);
    else files.write(outFiles.changes, () => changes.map((each) => `${legible(describeChange(each))}\n`).join(''));
    const stale = clearStale(out, files, new Set([...paths, ...compared.paths]));
    const redone = damaged.length > 0 ? [`Saved results were damaged, and so made again: ${someOf(damaged)}.`] : [];
    files.tidy();
    const unmatchedOverrides = adjustments.overrides.unmatched.map(overrideKey);
    saveState(out, {...state, finished: true, unmatchedOverrides, decisions: stampOf(adjustments)});
    return {
      ...written,
      report: join(out, outFiles.classPage),
      changes,
      remarks: [...adjustments.remarks, ...redone, ...files.remarks(), ...stale, ...written.remarks],
    };
  });
}
