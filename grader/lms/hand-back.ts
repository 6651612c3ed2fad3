import type {Result} from '../result.ts';
import type {SourceTexts} from '../score/marks/comments.ts';
import type {Identity, Receipt} from './hand-in.ts';
import type {Enrolment} from './sheet-format.ts';

/** What there is to send to one submission's students. */
export interface Feedback {
  /** The final result, with every decision applied. */
  readonly result: Result;
  readonly sources: SourceTexts;
  /** The student's page. */
  readonly page: Uint8Array;
}

/** A file of the zip. */
export interface Parcel {
  readonly path: string;
  content(feedback: Feedback): Uint8Array;
}

/** How one LMS takes a zip of feedback back. */
export interface HandBack {
  /** Where to upload the zip, and what to know first. */
  readonly advice: string;
  /** `entry` is the file that was run. A text says why this submission can be sent nothing. */
  parcels(identity: Identity, receipt: Receipt, entry?: string): Parcel[] | string;
}

/** `rowsOf` finds a submission's students in this LMS's own sheet, if that was given. */
export type HandBackFor = (everyone: readonly Identity[], rowsOf?: (identity: Identity) => Enrolment[]) => HandBack;

export function pageAt(path: string): Parcel {
  return {path, content: ({page}) => page};
}

/** A fixed time, so that the same feedback makes the same zip. */
export const zipTime = new Date(2000, 0, 1);
