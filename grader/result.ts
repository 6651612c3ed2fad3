export const resultVersion = 1;

export type Status =
  | 'passed'
  | 'format'
  | 'wrong'
  | 'input-exhausted'
  | 'crashed'
  | 'timeout'
  | 'output-limit'
  | 'memory-limit'
  | 'build-failed'
  | 'missing'
  | 'not-graded';

/** A place in a transcript, counted from 1; columns are in code points, with input marked as in a suite. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface CaseResult {
  readonly name: string;
  readonly status: Status;
  readonly score: number;
  /** The case's points, also for a bonus case. */
  readonly max: number;
  /** The plain explanation; empty for a pass. */
  readonly message: string;
  /** What happened, with input marked as in a suite. Very long output is cut. */
  readonly transcript: string;
  readonly hidden?: true;
  readonly bonus?: true;
  /** Remarks that do not change the verdict. */
  readonly notes?: readonly string[];
  /** This and all below are for failures only. What should have happened, written like `transcript`. */
  readonly expected?: string;
  /** The first difference that counts under the case's compare mode. */
  readonly difference?: {readonly expected: Position; readonly actual: Position};
  /** A short phrase, free of line numbers, that is equal for failures with the same reason. */
  readonly cause?: string;
  /** The input of a `stdin` case, which its transcript does not show. */
  readonly stdin?: string;
  readonly stderr?: string;
  readonly hint?: string;
}

export interface RubricResult {
  readonly name: string;
  readonly score: number;
  readonly max: number;
  readonly message: string;
  /** The source lines that the verdict rests on. */
  readonly lines: readonly {readonly file: string; readonly line: number}[];
  /** Only presence was checked; a person may want to judge quality. */
  readonly provisional?: true;
}

export interface Student {
  readonly id?: string;
  readonly name?: string;
  readonly email?: string;
}

/** An instructor's correction. `item` names a case or rubric item, or is `total`. */
export interface Override {
  readonly item: string;
  readonly points: number;
  readonly was: number | null;
  readonly comment: string;
}

export interface Result {
  readonly version: typeof resultVersion;
  readonly suite: string;
  readonly submission: string;
  /** Null for a missing or not-graded submission, which is not a zero. */
  readonly score: number | null;
  readonly max: number;
  readonly cases: readonly CaseResult[];
  readonly rubric?: readonly RubricResult[];
  /** The file that was run, and its language. */
  readonly entry?: string;
  readonly language?: string;
  /** The compiler's own words, when every case is `build-failed`. */
  readonly buildOutput?: string;
  /** Remarks on the whole submission, such as which file was chosen. */
  readonly notes?: readonly string[];
  /** This and all below come from `grade`. A group has several students. */
  readonly students?: readonly Student[];
  readonly group?: string;
  readonly late?: true;
  /** Already counted in the scores. */
  readonly overrides?: readonly Override[];
}

/** The contents of `results.json`. */
export interface ClassResults {
  readonly version: typeof resultVersion;
  readonly submissions: readonly Result[];
}

export type Outcome = 'passed' | 'failed' | 'not-graded';

/** A failed bonus case never fails a submission. */
export function outcomeOf(result: Result): Outcome {
  if (result.cases.some((each) => each.status === 'not-graded')) return 'not-graded';
  const failed =
    result.cases.some((each) => each.status !== 'passed' && !each.bonus) ||
    result.rubric?.some((item) => item.score < item.max);
  return failed ? 'failed' : 'passed';
}

/** Statuses whose message is about the submission as a whole, and so can quote nothing from a case. */
const statusesOfNoRun: readonly Status[] = ['build-failed', 'missing'];

/** The result with nothing left of a hidden case but its name, status and points. */
export function forStudent(result: Result): Result {
  const cases = result.cases.map((each): CaseResult => {
    if (!each.hidden || statusesOfNoRun.includes(each.status)) return each;
    const {name, status, score, max, hidden, bonus} = each;
    const message = status === 'passed' ? '' : 'This case is hidden, so its details are not shown.';
    return {name, status, score, max, message, transcript: '', hidden, ...(bonus && {bonus})};
  });
  return {...result, cases};
}
