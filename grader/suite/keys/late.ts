import type * as z from 'zod/mini';
import {type DateOrder, dateOrders, readTime} from '../../written-time.ts';
import {quoted} from '../suggest.ts';
import * as field from '../yaml/fields.ts';
import type {Scope} from '../yaml/scope.ts';
import {key} from './key.ts';

export interface LatePolicy {
  /** The deadline, as the suite spells it. */
  readonly due: string;
  /** The default is the zone of the machine that grades. */
  readonly zone?: string;
  readonly graceMinutes: number;
  /** These three are shares of the earned score. With `perHour`, `perDay` is 0. */
  readonly perDay: number;
  readonly perHour?: number;
  readonly atMost: number;
  /** Which of several attempts counts. Left out, it is the last. */
  readonly attempt?: 'best' | 'last-on-time';
  /** Without this, a date that could have either the day or the month first is refused. */
  readonly dates?: DateOrder;
}

export interface ZonedPolicy extends LatePolicy {
  readonly zone: string;
  /** The suite names no zone, so this is the machine's. */
  readonly isZoneAssumed?: true;
}

export function withZone(policy: LatePolicy): ZonedPolicy {
  if (policy.zone !== undefined) return {...policy, zone: policy.zone};
  return {...policy, zone: new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC', isZoneAssumed: true};
}

/** `Intl` also takes abbreviations, and `BST` is then Bangladesh's. */
function isZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', {timeZone: name});
    return /\/|^utc$/i.test(name);
  } catch {
    return false;
  }
}

/** The keys that a suite's `late` shares with a course's. */
export const lateFields = {
  zone: field.label,
  grace_minutes: field.number(0, 100_000, 'integer'),
  per_day: field.share,
  per_hour: field.share,
  at_most: field.share,
  attempt: field.oneOf('last', 'best', 'last-on-time'),
  dates: field.oneOf(...dateOrders),
};

const schema = field.mapping({due: field.label, ...lateFields});

export type WrittenLate = z.output<typeof schema>;

export function latePolicyOf(written: WrittenLate, scope: Scope): LatePolicy {
  const {due, zone, grace_minutes: graceMinutes = 0, per_day: perDay, per_hour: perHour, at_most: atMost = 1} = written;
  if (due === undefined || (perDay ?? perHour) === undefined) {
    return scope.refuse('Say when work is due and what a day costs, as in {due: 2026-02-01 23:59, per_day: 0.1}.');
  }
  if (perDay !== undefined && perHour !== undefined)
    scope.at('per_hour').refuseKey('Give per_day or per_hour, not both.');
  const {dates} = written;
  const time = readTime(due, dates);
  if ('fault' in time) scope.at('due').refuse(`${quoted(due)} ${time.fault}. Write it like 2026-02-01 23:59.`);
  if (zone !== undefined && !isZone(zone)) {
    scope.at('zone').refuse(`${quoted(zone)} is not a time zone's full name. Write it like America/Chicago, or UTC.`);
  }
  const attempt = written.attempt === 'last' ? undefined : written.attempt;
  return {due, ...(zone && {zone}), graceMinutes, perDay: perDay ?? 0, perHour, atMost, attempt, dates};
}

export function writtenLate({
  due,
  zone,
  graceMinutes,
  perDay,
  perHour,
  atMost,
  attempt,
  dates,
}: LatePolicy): WrittenLate {
  const rate = perHour === undefined ? {per_day: perDay} : {per_hour: perHour};
  return {due, zone, grace_minutes: graceMinutes, ...rate, at_most: atMost, attempt, dates};
}

export const lateKey = key({
  schema,
  doc: 'In grade, takes "per_day" (or "per_hour") of the earned score for each one begun after "due", up to "at_most".',
  read: latePolicyOf,
  write: (policy) => ({...writtenLate(policy)}),
});
