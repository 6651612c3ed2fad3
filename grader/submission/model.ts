import type {Files} from '../files.ts';

export interface Submission {
  readonly name: string;
  readonly files: Files;
  /** The file to run, when the user named it. Otherwise it is chosen from `files` by the suite's `program`. */
  readonly entry?: string;
  /** Remarks from reading it, passed on to the result. */
  readonly notes?: readonly string[];
}

/** This one submission cannot be read (a corrupt or refused zip, say). It becomes `missing`, with this message. */
export class UnreadableSubmission extends Error {
  override name = 'UnreadableSubmission';
}
