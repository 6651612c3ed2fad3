import type {DateOrder} from '../written-time.ts';
import type {HandBackFor} from './hand-back.ts';
import type {ClassItem, Sorted} from './hand-in.ts';
import type {SheetFormat} from './sheet-format.ts';
import type {ReadSubmissionList} from './timing.ts';

/** All that is particular to one learning management system. */
export interface Lms {
  readonly name: string;
  /** Sorts the files of a class into submissions. Undefined if they are not named as this system names them. */
  download(items: readonly ClassItem[], dates?: DateOrder): Sorted | undefined | Promise<Sorted | undefined>;
  /** Other files can have names like those of its download, as the test data `case_1_2_in.txt` has for Canvas. */
  readonly hasPlainNames?: true;
  readonly sheet?: SheetFormat;
  /** Present if the LMS takes feedback back in a zip. */
  readonly feedback?: HandBackFor;
  /** Present if `--times` can read the LMS's own list of submissions, which is JSON. */
  readonly readSubmissions?: ReadSubmissionList;
  /** Present if the LMS can deduct for lateness by itself. The text says where an instructor sets that. */
  readonly latePolicyPlace?: string;
  /** It numbers the students anew in each assignment, so its ids cannot follow them through a term. */
  readonly numbersAnew?: true;
}
