import {isTotalSet, type Lateness, type Result} from '../result.ts';
import type {LatePolicy} from '../suite/keys/late.ts';
import {roundTo} from './round.ts';

/** When a submission was due and came in, before any score is known. */
export interface Timing extends Omit<Lateness, 'share' | 'deduction' | 'slipDays'> {
  /** It is late, or its time cannot be read, and there is nothing to count the days from. */
  readonly needsTime: boolean;
  /** Those that the earlier assignments of a course have left. */
  readonly slipDaysLeft?: number;
  /** It would use slip days, and this earlier assignment may have used them first. */
  readonly slipDaysWaitFor?: string;
}

/** The last step of scoring: it takes its share of all that was earned. An override of the total is final. */
export function applyLateness(result: Result, given: Timing, {perDay, perHour = 0, atMost}: LatePolicy): Result {
  const {needsTime, slipDaysLeft, slipDaysWaitFor, ...timing} = given;
  const {days, hours = 0} = timing;
  const earned = timing.deductedBy || isTotalSet(result) ? null : result.score;
  // Slip days are spent only where they save a deduction.
  const spent = earned === null ? 0 : Math.min(days ?? 0, slipDaysLeft ?? 0);
  const daysCharged = (days ?? 0) - spent;
  const charge = daysCharged > 0 ? daysCharged * perDay + Math.max(1, hours - 24 * spent) * perHour : 0;
  const share = earned === null ? 0 : roundTo(Math.min(charge, atMost), 6);
  const deduction = roundTo((earned ?? 0) * share, 6);
  const isUnknown = (needsTime || slipDaysWaitFor !== undefined) && earned !== null;
  const {late, ...rest} = result;
  return {
    ...rest,
    score: earned === null ? result.score : roundTo(earned - deduction, 6),
    ...((days === undefined ? late : days > 0) && {late: true}),
    lateness: {
      ...timing,
      ...(slipDaysLeft !== undefined && {slipDays: {spent, left: slipDaysLeft - spent}}),
      share,
      deduction: isUnknown ? null : deduction,
    },
  };
}
