import {DateTime, Info} from 'luxon';
import {type DateOrder, readTime, type WrittenTime} from '../../written-time.ts';

/** The order of a long date in Moodle's language packs, as luxon's tokens, and the languages that use each. */
const longDates: Readonly<Record<string, string>> = {
  'EEEE d MMMM yyyy':
    'en de fr es pt it nl pl ru uk cs sk sl hr sr sr-Latn bg ro el sv da nb nn fi et is ca gl cy id ms vi hi ar',
  'yyyy M d EEEE': 'ja zh zh-TW ko',
  'yyyy M d EEE': 'ja zh-TW',
  'EEEE d M yyyy': 'ko',
  'd MMMM yyyy EEEE': 'tr',
  'yyyy MMMM d EEEE': 'hu',
  'EEEE yyyy MMMM d': 'lt',
  'EEEE yyyy d MMMM': 'lv',
};

/** Punctuation, the signs for year, month and day, and words that join the parts of a date. */
const filler = /[,.،()]|(?<=\d)[年月日년월일]|(?<=\s)(?:de|às|gada|klo?)(?=[\s.])|(?<=\s)d['’]/gu;
/** In every language pack the time of day comes last. */
const clockAtEnd = /^(?<day>.*\D)(?<clock>\d\d?[:.]\d\d) ?(?<half>\D*)$/;

/** In some languages a month or a weekday has one form within a date and another alone, and Moodle has written both. */
function formsOf(order: string): string[] {
  const months = [order, order.replace('MMMM', 'LLLL')];
  return [...new Set(months.flatMap((each) => [each, each.replace('EEEE', 'cccc')]))];
}

interface LongDate {
  readonly locale: string;
  read(text: string): DateTime;
}

/** The one that last worked comes first, since a sheet is in one language. */
const readers: LongDate[] = Object.entries(longDates).flatMap(([order, locales]) =>
  locales.split(' ').flatMap((locale) =>
    formsOf(order).map((format) => {
      const options = {locale, numberingSystem: 'latn', outputCalendar: 'gregory', zone: 'utc'} as const;
      let parser: ReturnType<typeof DateTime.buildFormatParser> | undefined;
      function read(text: string): DateTime {
        parser ??= DateTime.buildFormatParser(format, options);
        return DateTime.fromFormatParser(text, parser, options);
      }
      return {locale, read};
    }),
  ),
);

/** luxon knows the Ukrainian for Friday by only one of its apostrophes. */
const bare = (text: string): string => text.replace(filler, ' ').replace(/['’]/g, 'ʼ').replace(/\s+/g, ' ').trim();
const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

/** The same time in ISO order. luxon checks the weekday, which rules out a language with other months of that name. */
function translated(text: string): string | undefined {
  const {day = '', clock, half = ''} = clockAtEnd.exec(text)?.groups ?? {};
  if (!clock) return undefined;
  // Korean puts the half of the day before the time.
  const [, date = day, halfOfDay = half] = /^(.*)(오전|오후|[AP]M) ?$/.exec(day) ?? [];
  for (const [index, reader] of readers.entries()) {
    const found = reader.read(bare(date)).toISODate();
    if (!found) continue;
    readers.unshift(...readers.splice(index, 1));
    const [hour = 0, minute] = clock.split(/[:.]/).map(Number);
    const halves = ['am', 'pm', '오전', '오후', ...Info.meridiems({locale: reader.locale})].map(lettersOf);
    const at = halves.indexOf(lettersOf(halfOfDay));
    if (at < 0 && halfOfDay !== '') return undefined;
    return `${found} ${at < 0 ? hour : (hour % 12) + 12 * (at % 2)}:${String(minute).padStart(2, '0')}`;
  }
  return undefined;
}

/** A time from an LMS. `zoneName` is the abbreviation that followed it, which may not say which zone is meant. */
export interface LmsTime extends WrittenTime {
  readonly zoneName?: string;
}

/** Undefined unless the text is, for certain, a day and a time of day. */
export function readLmsTime(written: string, dates?: DateOrder): LmsTime | undefined {
  const whole = written.normalize('NFKC').trim();
  const [, text = whole, zoneName] = /^(.*\S) (?!UTC|GMT)([A-Z]{3,5})$/.exec(whole) ?? [];
  const plain = readTime(text, dates);
  const time = 'fault' in plain ? readTime(translated(text) ?? '') : plain;
  return 'fault' in time || !time.clock ? undefined : {...time, ...(zoneName && {zoneName})};
}
