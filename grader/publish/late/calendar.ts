import {DateTime, FixedOffsetZone} from 'luxon';
import type {WrittenTime} from '../../written-time.ts';

const endOfDay = {hour: 23, minute: 59};

/** The instants that a local time can mean. There are two in the hour that repeats when the clocks go back. */
function readings({date, clock, offsetMinutes}: WrittenTime, zone: string): DateTime[] {
  const written = offsetMinutes === undefined ? zone : FixedOffsetZone.instance(offsetMinutes);
  return DateTime.fromObject({...date, ...(clock ?? endOfDay)}, {zone: written})
    .getPossibleOffsets()
    .map((each) => each.setZone(zone));
}

// Where a local time can mean two instants, these take the one that is better for the student.

export function dueAt(time: WrittenTime, zone: string): DateTime {
  return DateTime.max(...readings(time, zone)) as DateTime;
}

export function submittedAt(time: WrittenTime, zone: string): DateTime {
  return DateTime.min(...readings(time, zone)) as DateTime;
}

/**
 * The days begun since `due`, each ending at its time on the clock, so after 23 or 25 hours when the clocks change.
 * Seconds do not count: half of the downloads have none, and people take 23:59 to last until midnight.
 */
export function daysLate(submitted: DateTime, due: DateTime, graceMinutes: number): number {
  const minute = submitted.set({second: 0});
  if (minute <= due.plus({minutes: graceMinutes})) return 0;
  let days = Math.max(1, Math.floor(minute.diff(due).as('days')) - 1);
  while (minute > (DateTime.max(...due.plus({days}).getPossibleOffsets()) as DateTime)) days++;
  return days;
}

/** The hours begun since `due`, of work that is late. */
export function hoursLate(submitted: DateTime, due: DateTime): number {
  return Math.ceil(submitted.set({second: 0}).diff(due).as('hours'));
}

export function isoText(time: DateTime): string {
  return time.toISO({suppressMilliseconds: true}) ?? '';
}
