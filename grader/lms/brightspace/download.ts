import {type DateOrder, readTime} from '../../written-time.ts';
import type {ClassItem} from '../hand-in.ts';
import {byOwner, type HandIn, type Sorted} from '../hand-in.ts';

const pattern =
  /^(?<first>\d+)-(?<second>\d+) ?- ?(?<student>.+?) ?- (?<time>(?:(?! - ).){0,24}\b20\d\d\b(?:(?! - ).){3,24})(?: - (?<name>.+))?$/s;

function parse(itemName: string) {
  const {first = '', second = '', student, time = '', name = ''} = pattern.exec(itemName)?.groups ?? {};
  return student === undefined
    ? undefined
    : {owner: `${first}-${second} ${student}`, first, second, student, time, name};
}

/** Good for ordering alone. NaN for what could be misread. */
function instantOf(text: string, dates?: DateOrder): number {
  const time = readTime(text, dates);
  if ('fault' in time || !time.clock) return Number.NaN;
  return Date.UTC(time.date.year, time.date.month - 1, time.date.day, time.clock.hour, time.clock.minute);
}

/** Undefined if the times do not say which is the last. */
function lastOf(times: readonly string[], dates?: DateOrder): string | undefined {
  if (times.length === 1) return times[0];
  const instants = times.map((time) => instantOf(time, dates));
  const [last, twin] = times.filter((_, index) => instants[index] === Math.max(...instants));
  return twin === undefined ? last : undefined;
}

/** `<user>-<assignment> - <name> - <time>`, as a folder per attempt or before ` - <file>`. The last attempt counts. */
export function download(items: readonly ClassItem[], dates?: DateOrder): Sorted | undefined {
  const found = byOwner(
    items.filter(({name}) => name !== 'index.html'),
    parse,
  );
  if (!found) return undefined;
  // The user's number is the one that differs from student to student.
  const variety = (part: 'first' | 'second'): number => new Set(found.owners.map(([each]) => each[part])).size;
  const user = variety('second') > variety('first') ? 'second' : 'first';
  const handIns = found.owners.map((all): HandIn => {
    const [{student, [user]: id}] = all;
    const identity = {submission: `${student}_${id}`, students: [{id, name: student}]};
    const times = [...new Set(all.map(({time}) => time))];
    const time = lastOf(times, dates);
    if (time === undefined) {
      const doubt = `It is not clear which attempt is the last: ${times.join(' or ')}. Take the others out of the download.`;
      return {identity, parts: all, doubt};
    }
    const notes = times.length > 1 ? [`Of ${times.length} attempts, graded the last, made at ${time}.`] : [];
    const attempts = times
      .toSorted((first, second) => instantOf(first, dates) - instantOf(second, dates))
      .map((each) => ({time: each, parts: all.filter((part) => part.time === each)}));
    return {identity, parts: all.filter((each) => each.time === time), time, attempts, notes};
  });
  return {handIns, leftOver: found.leftOver};
}
