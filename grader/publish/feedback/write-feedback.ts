import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {Zip, ZipDeflate} from 'fflate';
import {digestOfValue} from '../../class/digest.ts';
import type {ClassOutline} from '../../class/saved/store.ts';
import {buildInfo} from '../../installation.ts';
import {type Parcel, zipTime} from '../../lms/hand-back.ts';
import type {Identity} from '../../lms/hand-in.ts';
import {lmsCalled} from '../../lms/registry.ts';
import {ownSources} from '../../score/marks/comments.ts';
import {someOf} from '../../submission/reading/listing.ts';
import {type Destination, savedIn} from '../class/record-result.ts';
import {finalResult} from '../decisions/final-result.ts';
import {matcherFor} from '../gradebook/match.ts';
import {feedbackZip} from '../out/places.ts';

/** A submission that the grader finished with. */
export interface FinishedSubmission {
  readonly entry?: string;
  /** A digest of its files and its published result. */
  readonly digest: string;
}

export interface WrittenFeedback {
  readonly feedback?: {readonly path: string; readonly advice: string};
  readonly remarks: readonly string[];
}

export function takesZip({platform, shard}: ClassOutline): boolean {
  return lmsCalled(platform)?.feedback !== undefined && shard.count === 1;
}

/** Holds one submission's feedback in memory at a time. */
function zipOf(parcels: ReadonlyMap<string, readonly Parcel[]>, {out, adjustments, pagesOf}: Destination): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(Buffer.from(chunk));
  });
  for (const [submission, own] of parcels) {
    const saved = savedIn(out, submission);
    const page = readFileSync(join(out, pagesOf(submission).studentPage));
    const feedback = {result: finalResult(saved, adjustments), sources: ownSources(saved), page};
    for (const {path, content} of own) {
      const file = Object.assign(new ZipDeflate(path), {mtime: zipTime});
      zip.add(file);
      file.push(content(feedback), true);
    }
  }
  zip.end();
  return Buffer.concat(chunks);
}

/** Writes `feedback.zip` from the students' pages, if the class came from an LMS that takes one. */
export function writeFeedback(
  outline: ClassOutline,
  finished: ReadonlyMap<string, FinishedSubmission>,
  destination: Destination,
): WrittenFeedback {
  const {platform, identities, receipts = []} = outline;
  const {out, files, adjustments} = destination;
  const {sheet} = adjustments.gradebook ?? {};
  const match = sheet && sheet.platform.name === platform ? matcherFor(sheet, identities) : undefined;
  const rowsOf = match && ((identity: Identity) => match(identity).flatMap(({rows}) => rows));
  const handBack = takesZip(outline) && lmsCalled(platform)?.feedback?.(identities, rowsOf);
  const parcels = new Map<string, Parcel[]>();
  const unsent = new Map<string, string[]>();
  const leaveOut = (submission: string, why: string) => unsent.set(why, [...(unsent.get(why) ?? []), submission]);
  const receiptOf = new Map(receipts.map((each) => [each.submission, each]));
  for (const identity of identities) {
    const {submission} = identity;
    const [receipt, done] = [receiptOf.get(submission), finished.get(submission)];
    if (!handBack || !receipt) continue;
    const found = done ? handBack.parcels(identity, receipt, done.entry) : 'Not graded';
    if (typeof found === 'string') leaveOut(submission, found);
    else parcels.set(submission, found);
  }
  const paths = [...parcels.values()].flat().map(({path}) => path);
  for (const [submission, own] of parcels) {
    if (own.every(({path}) => paths.indexOf(path) === paths.lastIndexOf(path))) continue;
    parcels.delete(submission);
    leaveOut(submission, 'Several submissions are for one student');
  }
  const remarks = [...unsent].map(([why, names]) => `${feedbackZip} has nothing for ${someOf(names)}. ${why}.`);
  if (!handBack || parcels.size === 0) {
    files.remove(feedbackZip);
    return {remarks};
  }
  const madeFrom = digestOfValue([buildInfo().fingerprint, parcels, finished]);
  files.write(feedbackZip, () => zipOf(parcels, destination), madeFrom);
  return {feedback: {path: join(out, feedbackZip), advice: handBack.advice}, remarks};
}
