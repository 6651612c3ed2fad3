/** What an LMS's sheet or list says of when a submission came in. Times are as the LMS wrote them. */
export interface LmsTiming {
  readonly submission: string;
  /** Undefined where the LMS does not say. */
  readonly late?: boolean;
  readonly time?: string;
  /** The deadline that the LMS has for each of its students, which may be the whole class's. */
  readonly dues?: readonly string[];
  /** Deadlines that somebody granted to one of its students. */
  readonly extensions?: readonly string[];
}

export interface ListedTiming extends LmsTiming {
  /** The list names the files that came in at that time, and they are those of the download. */
  readonly isOfTheseFiles: boolean;
}

/** A submission, as far as is needed to find it in a list. */
export interface ListedWork {
  readonly submission: string;
  /** The LMS's own ids for its students. */
  readonly ids: readonly string[];
  /** The names of its files in the download. */
  readonly names: readonly string[];
}

/** What an LMS's own list of submissions says. */
export interface SubmissionList {
  readonly timings: readonly ListedTiming[];
  /** Whether the LMS itself deducts for lateness from any score that it is given. Undefined if the list does not show. */
  readonly deducts?: boolean;
  readonly remarks: readonly string[];
}

export type ReadSubmissionList = (
  files: readonly {readonly path: string; readonly text: string}[],
  everyone: readonly ListedWork[],
) => SubmissionList;
