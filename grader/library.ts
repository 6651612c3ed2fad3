import {join} from 'node:path';
import {UsageError} from './errors.ts';
import {checkPath} from './grading/check.ts';
import {openGrader} from './grading/grader.ts';
import {outFiles} from './publish/out/places.ts';
import type {Result} from './result.ts';
import {loadSuite} from './suite/load.ts';

// These types are spelt out, not borrowed from inside, because they are a promise and the inside is not.

export interface RunOptions {
  /** `auto` uses the sandbox where there is one. It is the default of `check`; `required` is the default of `grade`. */
  readonly sandbox?: 'auto' | 'required' | 'off';
  /** The Python interpreter's path. */
  readonly python?: string;
  /** Programs to run at once. The default is one per core. */
  readonly jobs?: number;
}

export interface CheckOptions extends RunOptions {
  /** Run only the cases with these names. */
  readonly cases?: readonly string[];
}

export interface GradeOptions extends RunOptions {
  /** The folder for results and reports. */
  readonly out: string;
  /** Run everything again, whatever is saved in `out`. */
  readonly fresh?: boolean;
  /** As `I/N`: grade only that part of the class. */
  readonly shard?: string;
  /** A sheet downloaded from the LMS, of which a filled copy is written. */
  readonly gradebook?: string;
  readonly column?: string;
  /** Also write over grades in the sheet that cuegrade did not give. */
  readonly replaceGrades?: boolean;
  /** Go on although `out` seems to hold another assignment. */
  readonly sameAssignment?: boolean;
  readonly overrides?: string;
  /** Also write `similarity.json` and its pages. */
  readonly similarity?: boolean;
  /** A file, folder or zip of code that everyone was given, which `similarity` leaves out. */
  readonly starter?: string;
  readonly rulings?: string;
  /** For a suite with `late`: CSV files of `student,due` and of `student,submitted`. */
  readonly extensions?: string;
  readonly times?: string;
}

export interface GradeSummary {
  /** The path of `results.json`, which holds a `ClassResults`. A large class's is better streamed than kept. */
  readonly results: string;
  /** The path of the class page. */
  readonly report: string;
  /** What the instructor should know, a line each. */
  readonly remarks: readonly string[];
}

function checked({sandbox, python, jobs}: RunOptions): RunOptions {
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs > 0)) {
    throw new UsageError(`The option "jobs" must be a whole number from 1 up, not ${jobs}.`);
  }
  if (sandbox !== undefined && !['auto', 'required', 'off'].includes(sandbox)) {
    throw new UsageError(`The option "sandbox" must be "auto", "required" or "off", not ${JSON.stringify(sandbox)}.`);
  }
  return {sandbox, python, jobs};
}

/** Does what `cuegrade check` does, and gives its JSON. Hidden cases show their scores alone. */
export async function check(suite: string, submission: string, options: CheckOptions = {}): Promise<Result> {
  const grader = await openGrader(loadSuite(suite), checked(options));
  return checkPath(grader, submission, options.cases).finally(() => grader.close());
}

/** Does what `cuegrade grade` does, for a folder or an LMS zip. */
export async function grade(suite: string, submissions: string, options: GradeOptions): Promise<GradeSummary> {
  const {out, fresh, shard, gradebook, column, overrides, rulings, extensions, times, similarity, starter} = options;
  const {gradeClass} = await import('./publish/class/grade-and-merge.ts');
  const wanted = {
    out,
    fresh,
    shard,
    gradebook,
    column,
    replaceGrades: options.replaceGrades,
    sameAssignment: options.sameAssignment,
    overrides,
    rulings,
    extensions,
    times,
    similarity,
    starter,
    runner: checked(options),
  };
  const outcome = await gradeClass(loadSuite(suite), submissions, wanted);
  const {heldLines} = await import('./publish/class/outcome-text.ts');
  const held = heldLines(outcome)
    .map((line) => line.trim())
    .join(' ')
    .trim();
  return {
    results: join(out, outFiles.results),
    report: outcome.report,
    remarks: [...outcome.remarks, ...(held ? [held] : [])],
  };
}
