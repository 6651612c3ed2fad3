import type {GradeRow} from '../../gradebook/grades-csv.ts';

/** What one student has for one assignment. */
export interface Work {
  readonly grade?: GradeRow;
  /** The path of the instructor's page for it, from the course page. */
  readonly page?: string;
  /** The sheet says that they need not do it. */
  readonly isExcused?: boolean;
}

export interface CourseStudent {
  readonly name: string;
  readonly id?: string;
  readonly extraDays: number;
  /** Undefined if the course has none. */
  readonly slipDaysLeft?: number;
  /** One for each assignment. */
  readonly works: readonly Work[];
}

/** A term as it stands, with the assignments that have been graded in the order of their due dates. */
export interface CourseRecord {
  readonly name: string;
  readonly slipDays?: number;
  readonly assignments: readonly {readonly name: string; readonly due?: string; readonly page: string}[];
  readonly students: readonly CourseStudent[];
  readonly remarks: readonly string[];
}

export const isMissed = ({grade, isExcused}: Work): boolean => !isExcused && (!grade || grade.status === 'missing');

/** The share of the points, where enough is known to say. An open finding gets the benefit of the doubt. */
export function shareOf({grade}: Work): number | undefined {
  if (!grade || grade.score === null || grade.unmarked || grade.max === 0) return undefined;
  return (grade.scoreIfAccepted ?? grade.score) / grade.max;
}

/** The class's median share in each assignment. */
export function mediansOf({assignments, students}: CourseRecord): (number | undefined)[] {
  return assignments.map((_, index) => {
    const shares = students.flatMap(({works}) => shareOf(works[index] ?? {}) ?? []).sort((a, b) => a - b);
    const [lower, upper] = [shares[(shares.length - 1) >> 1], shares[shares.length >> 1]];
    return lower === undefined || upper === undefined ? undefined : (lower + upper) / 2;
  });
}

export type Worry =
  | {readonly kind: 'stopped'; readonly missed: number; readonly lastHandedIn?: number}
  | {readonly kind: 'behind'; readonly gap: number};

/** How far under the class's median a student must be. Going by the median allows for a hard assignment. */
export const behindShare = 0.2;

/** A student has stopped if they missed the latest assignments, and is behind if their last two grades are well under the median. */
export function worryAbout({works}: CourseStudent, medians: readonly (number | undefined)[]): Worry | undefined {
  const last = works.findLastIndex(({grade}) => grade && grade.status !== 'missing');
  const missed = works.slice(last + 1).filter(isMissed).length;
  if (missed > 0) return {kind: 'stopped', missed, lastHandedIn: last < 0 ? undefined : last};
  const gaps = works.flatMap((work, index) => {
    const [share, median] = [shareOf(work), medians[index]];
    return share === undefined || median === undefined ? [] : median - share;
  });
  const [before, latest] = gaps.slice(-2);
  if (before === undefined || latest === undefined) return undefined;
  const gap = (before + latest) / 2;
  return Math.min(gap, latest) >= behindShare - 1e-9 ? {kind: 'behind', gap} : undefined;
}
