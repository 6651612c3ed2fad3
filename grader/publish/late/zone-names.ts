import type {ZonedPolicy} from '../../suite/keys/late.ts';
import type {WrittenTime} from '../../written-time.ts';
import {submittedAt} from './calendar.ts';
import type {LmsTime} from './lms-time.ts';

/** Hours east of UTC, and the names that Blackboard gives that offset. A few names stand for several. */
const zoneNames: readonly (readonly [hours: number, names: string])[] = [
  [-10, 'HST'],
  [-9, 'AKST'],
  [-8, 'PST AKDT'],
  [-7, 'MST PDT'],
  [-6, 'CST MDT'],
  [-5, 'EST CDT COT PET ECT'],
  [-4, 'AST EDT CLT BOT VET'],
  [-3.5, 'NST'],
  [-3, 'ADT BRT ART CLST'],
  [-2.5, 'NDT'],
  [0, 'WET'],
  [1, 'BST IST WEST CET MEZ WAT'],
  [2, 'CEST MESZ EET IST SAST CAT'],
  [3, 'EEST IDT AST EAT MSK TRT'],
  [4, 'GST'],
  [5, 'PKT'],
  [5.5, 'IST'],
  [7, 'ICT WIB'],
  [8, 'CST HKT SGT MYT PHT PST AWST'],
  [9, 'JST KST'],
  [9.5, 'ACST'],
  [10, 'AEST'],
  [10.5, 'ACDT'],
  [11, 'AEDT'],
  [12, 'NZST'],
  [13, 'NZDT'],
];

/**
 * Gives a time the offset that its zone's name stands for: of several, the nearest to the suite's zone. `remark` says
 * how it was read, unless the two zones agree.
 */
export function withOffset(
  {zoneName, ...time}: LmsTime,
  {zone, isZoneAssumed}: ZonedPolicy,
): {time: WrittenTime; remark?: string} {
  if (zoneName === undefined) return {time};
  const local = submittedAt(time, zone).offset;
  const offsets = zoneNames.flatMap(([hours, names]) => (names.split(' ').includes(zoneName) ? hours * 60 : []));
  const [offsetMinutes] = offsets.sort((first, second) => Math.abs(first - local) - Math.abs(second - local));
  const stated = `The download's times are in ${zoneName}`;
  if (offsetMinutes === undefined) {
    return {time, remark: `${stated}, which cuegrade does not know, so they were taken to be in ${zone}.`};
  }
  if (offsetMinutes === local) return {time: {...time, offsetMinutes}};
  // A machine's zone, such as a server's UTC, says less about the due time than the LMS's own does.
  if (isZoneAssumed) {
    return {
      time,
      remark: `${stated}, and the due time was taken to be too. If it is not, give the suite's late a zone.`,
    };
  }
  const offset = `UTC${offsetMinutes < 0 ? '' : '+'}${offsetMinutes / 60}`;
  return {time: {...time, offsetMinutes}, remark: `${stated} (${offset}), and were converted to ${zone}.`};
}
