import type {GradeRow} from '../../../reports/gradebook/grades-csv.ts';
import type {Allowance, ClassOutline, RunState} from '../../class/saved/store.ts';
import {UsageError} from '../../errors.ts';
import {lmsCalled} from '../../lms/registry.ts';
import type {LmsTiming} from '../../lms/timing.ts';
import {counted} from '../../phrasing.ts';
import type {LatePolicy} from '../../suite/keys/late.ts';
import {type FileOptions, type InstructorFiles, pathsOf} from '../class/instructor-files.ts';
import type {Timings} from './timings.ts';

export interface LateWork extends Timings {
  readonly policy: LatePolicy;
}

interface LateContext {
  readonly last?: RunState;
  readonly files: InstructorFiles;
  readonly allowances?: readonly Allowance[];
  /** Undefined if this run was given no sheet. */
  readonly sheetTimes?: readonly LmsTiming[];
}

export interface ReadLateWork {
  /** Whether each submission was late, for those where the download or the sheet says. */
  readonly lateness: ReadonlyMap<string, boolean>;
  /** Absent unless the suite has `late`. */
  readonly late?: LateWork;
  /** What to save for the next run, which may be given no files. */
  readonly kept: Pick<RunState, 'sheetTimes' | 'allowances'>;
  /** Remarks for the instructor on where the times came from. */
  readonly remarks: readonly string[];
}

/** Gathers what the download, the sheet and the instructor's files say of when work came in. */
export async function readLateWork(
  options: FileOptions,
  outline: ClassOutline,
  {last, files, sheetTimes: inSheet, allowances}: LateContext,
): Promise<ReadLateWork> {
  const {late: policy, receipts = []} = outline;
  const [extensionsPaths, timesPaths] = [pathsOf(files, 'extensions'), pathsOf(files, 'times')];
  const sheetTimes = inSheet ?? (policy && last?.sheetTimes) ?? [];
  const lateness = new Map([
    ...receipts.flatMap(({submission, onTime}) => (onTime ? [[submission, false] as const] : [])),
    ...sheetTimes.flatMap(({submission, late}) => (late === undefined ? [] : [[submission, late] as const])),
  ]);
  const kept = {
    allowances,
    sheetTimes: inSheet ?? last?.sheetTimes,
  };
  if (!policy) {
    const fix = 'Add one, such as late: {due: 2026-02-01 23:59, per_day: 0.1}.';
    const flag = (['extensions', 'times'] as const).find((kind) => options[kind] !== undefined);
    if (flag) throw new UsageError(`--${flag} needs a deadline, and the suite has none. ${fix}`);
    const idle = [...extensionsPaths, ...timesPaths];
    return {
      lateness,
      kept,
      remarks: idle.map((path) => `${path} changes nothing, as the suite has no deadline. ${fix}`),
    };
  }
  const {timingsOf} = await import('./timings.ts');
  const timings = timingsOf(policy, outline, {
    extensionsPaths,
    timesPaths,
    allowances,
    sheetTimes,
    lateness,
  });
  const remarks: string[] = [];
  if (!inSheet && sheetTimes.length > 0) {
    remarks.push('Times of handing in are from the last sheet. If the download is newer, give its --gradebook too.');
  }
  return {lateness, kept, late: {...timings, policy}, remarks};
}

/** What to say before an upload, if it has deductions that the LMS may take a second time. */
export function doublePenaltyWarning(grades: readonly GradeRow[], late?: LateWork, platform?: string): string[] {
  const place = lmsCalled(platform)?.latePolicyPlace;
  const count = grades.filter(({lateness}) => lateness?.deduction).length;
  if (!place || count === 0 || late?.lmsDeducts !== undefined) return [];
  return [
    `Before you upload, see that ${platform}'s own late deduction is off (${place}). If it is on, the ${counted(count, 'submission')} that lost points here for lateness will be penalised twice: turn it off, or take late out of the suite.`,
  ];
}
