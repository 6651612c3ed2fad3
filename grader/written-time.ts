/** A date as a person or an LMS wrote it, not yet placed in a time zone. */
export interface WrittenTime {
  readonly date: {readonly year: number; readonly month: number; readonly day: number};
  readonly clock?: {readonly hour: number; readonly minute: number; readonly second: number};
  /** East of UTC, where the text says. */
  readonly offsetMinutes?: number;
}

/** Why a text is no time. It reads on from the text in quotes. */
export interface TimeFault {
  readonly fault: string;
}

/** How to read a date such as `01/02/2026`. */
export const dateOrders = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof dateOrders)[number];

const zoneSyntax = /(?<=\d\d\D?\d\d(?:\.\d+)?(?: ?[ap]m)?) ?(?:z|utc|gmt|(?:utc|gmt)?([+-])(\d\d?)(?::?(\d\d))?)$/i;
/** A file's name cannot hold a colon, so an LMS writes `915 PM` or `21_15`. */
const clockSyntax =
  /^(?<day>.+?),?(?: at | |(?<=\d)T)(?<hour>\d\d?)(?:(?:[:._h-]| h )?(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?)? ?(?:(?<half>[ap])\.? ?m\.?)?$/i;
const unreadable = {fault: 'is not a date and time that cuegrade can read'};

let monthNames: string[][] | undefined;

/** The number of the month whose name starts with this word, from 1. It is 0 if no month fits, or several do. */
function monthCalled(word: string): number {
  monthNames ??= ['en', 'fr', 'es', 'nl', 'pt', 'de', 'it'].map((language) => {
    const {format} = new Intl.DateTimeFormat(language, {month: 'long', timeZone: 'UTC'});
    return Array.from({length: 12}, (_, month) => format(Date.UTC(2000, month)).toLowerCase());
  });
  for (const names of monthNames) {
    const [name, twin] = names.filter((each) => each.startsWith(word.toLowerCase()));
    if (name && !twin) return names.indexOf(name) + 1;
  }
  return 0;
}

function realDate(year: number, month: number, day: number): WrittenTime['date'] | TimeFault {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? {year, month, day} : {fault: 'is not a day of the calendar'};
}

function dateIn(text: string, order?: DateOrder): WrittenTime['date'] | TimeFault {
  const numerals = text.match(/\d+/g) ?? [];
  const shape = numerals.map(({length}) => (length === 4 ? 'Y' : length <= 2 ? 'n' : '?')).join('');
  const [first = 0, second = 0, third = 0] = numerals.map(Number);
  // A weekday comes before the month.
  const word = text.match(/\p{L}{3,}/gu)?.at(-1);
  const month = word ? monthCalled(word) : 0;
  if (month && shape === 'nY') return realDate(second, month, first);
  if (month && shape === 'Yn') return realDate(first, month, second);
  if (!/^[^\d]*\d+[-/. ]+\d+[-/. ]+\d+\.?$/.test(text)) return unreadable;
  if (shape === 'Ynn') return realDate(first, second, third);
  if (order && (shape === 'nnY' || (shape === 'nnn' && numerals[2]?.length === 2))) {
    const [day, numberedMonth] = order === 'day-first' ? [first, second] : [second, first];
    const date = realDate(shape === 'nnn' ? 2000 + third : third, numberedMonth, day);
    return 'fault' in date ? {fault: `${date.fault} when read ${order}, as the suite's late.dates asks`} : date;
  }
  if (shape === 'nnn') return {fault: 'does not say which number is the year'};
  if (shape !== 'nnY') return unreadable;
  if (first !== second && Math.max(first, second) <= 12)
    return {fault: "could have the day or the month first, which the suite's late.dates can say"};
  return realDate(third, Math.min(first, second), Math.max(first, second));
}

/** Reads `2026-02-01 23:59`, `Feb 2, 2026 915 PM`, `Sonntag, 1. Februar 2026, 23:59` and the like, and never guesses. */
export function readTime(written: string, order?: DateOrder): WrittenTime | TimeFault {
  const text = written.normalize('NFKC').replace(/\s+/g, ' ').trim();
  if (text.length > 80) return unreadable;
  const day = dateIn(text, order);
  if (!('fault' in day)) return {date: day};
  const zone = text.includes(':') ? zoneSyntax.exec(text) : null;
  const parts = clockSyntax.exec(text.slice(0, zone?.index))?.groups;
  if (!parts || !(parts.minute ?? parts.half)) return day;
  const date = dateIn(parts.day ?? '', order);
  if ('fault' in date) return day === unreadable ? date : day;
  const [hours, minute, second] = [Number(parts.hour), Number(parts.minute ?? 0), Number(parts.second ?? 0)];
  const [, sign, zoneHours = 0, zoneMinutes = 0] = zone ?? [];
  if (hours > (parts.half ? 12 : 23) || minute > 59 || second > 59 || Number(zoneHours) > 14) {
    return {fault: 'is not a time of day'};
  }
  const hour = parts.half ? (hours % 12) + (/p/i.test(parts.half) ? 12 : 0) : hours;
  const offsetMinutes = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return {date, clock: {hour, minute, second}, ...(zone && {offsetMinutes})};
}
