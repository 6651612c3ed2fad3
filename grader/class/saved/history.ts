import type {Finding} from '../../result.ts';

/** What a decision was made on: the digest of the student's files, and what its item was worth. */
export interface Basis {
  readonly files: string;
  readonly worth?: number;
}

/** A finding that had a ruling, and that a regrade of the same files no longer finds under that id. */
export interface FormerFinding extends Pick<Finding, 'id' | 'cause' | 'example'> {
  /** The ids of the new findings in its cases. */
  readonly heirs: readonly string[];
  /** The one among them that has the same example, if exactly one has. */
  readonly twin?: string;
}

/** What is remembered about a submission from run to run, so that no decision is lost or applied to other work. */
export interface History {
  /** What each decision was made on. A decision's key changes when someone edits it. */
  readonly bases: readonly (readonly [decision: string, basis: Basis])[];
  /** The ids of the entries in `marks/` that have counted, by which a lost one is noticed. */
  readonly entries: readonly string[];
  readonly formerFindings: readonly FormerFinding[];
  /**
   * Every grade that cuegrade has given this submission. A grade in a sheet that is not among them was typed by a
   * person.
   */
  readonly grades: readonly (readonly [score: number, max: number])[];
}
