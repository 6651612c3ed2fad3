// Node takes its locale and zone from the environment on Linux and macOS. Windows has no variable for the locale, and a
// browser has none for either, so there the defaults are put in by wrapping the functions that would use them.

type Constructor = new (...args: unknown[]) => object;
type Method = (...args: unknown[]) => unknown;
type Fill = (args: unknown[]) => unknown[];

function withArguments(owner: object, name: string, fill: Fill): void {
  const parts = owner as Record<string, Constructor & Method>;
  const original = parts[name];
  if (!original) return;
  parts[name] = new Proxy(original, {
    apply: (target, self, args) => Reflect.apply(target, self, fill(args)),
    construct: (target, args, made) => Reflect.construct(target, fill(args), made),
  });
}

const isUnchosen = (locales: unknown): boolean =>
  locales === undefined || locales === 'default' || (Array.isArray(locales) && locales.length === 0);

const american: Fill = ([locales, ...rest]) => [isUnchosen(locales) ? 'en-US' : locales, ...rest];

const dateMethods = ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'];
const formats = ['Collator', 'DateTimeFormat', 'ListFormat', 'NumberFormat', 'PluralRules', 'RelativeTimeFormat'];

export function defaultToAmerican(): void {
  for (const name of formats) withArguments(Intl, name, american);
  for (const name of dateMethods) withArguments(Date.prototype, name, american);
  for (const type of [Number, BigInt]) withArguments(type.prototype, 'toLocaleString', american);
  for (const name of ['toLocaleUpperCase', 'toLocaleLowerCase']) withArguments(String.prototype, name, american);
  withArguments(String.prototype, 'localeCompare', ([other, ...rest]) => [other, ...american(rest)]);
}

const hasZone = /^\d{4}(-\d\d){0,2}$|(\dZ|\b(Z|GMT|UTC?|[ECMP][SD]T))\b|:\d\d(\.\d+)?\s*[+-]\d/i;

function inUtc(text: unknown): unknown {
  if (typeof text !== 'string' || hasZone.test(text)) return text;
  return /\dT\d/.test(text) ? `${text}Z` : `${text} UTC`;
}

/** Such as `Wed Jan 15 2025` and `12:00:00 GMT+0000 (Coordinated Universal Time)`. */
function textsOf(date: Date): [day: string, time: string] | [invalid: string] {
  const [, weekday, day, month, year, time] = /^(\w+), (\d+) (\w+) (\S+) (\S+)/.exec(date.toUTCString()) ?? [];
  return time
    ? [`${weekday} ${month} ${day} ${year}`, `${time} GMT+0000 (Coordinated Universal Time)`]
    : ['Invalid Date'];
}

export function defaultToUtc(): void {
  const methods = Date.prototype as unknown as Record<string, unknown>;
  for (const name of Object.getOwnPropertyNames(methods).filter((each) => /^[gs]etUTC/.test(each))) {
    methods[name.replace('UTC', '')] = methods[name];
  }
  Date.prototype.getTimezoneOffset = () => 0;
  Date.prototype.toString = function () {
    return textsOf(this).join(' ');
  };
  Date.prototype.toDateString = function () {
    return textsOf(this)[0];
  };
  Date.prototype.toTimeString = function () {
    return textsOf(this).at(-1) as string;
  };
  const zoned: Fill = ([locales, options]) => [locales, {timeZone: 'UTC', ...(options as object)}];
  for (const name of dateMethods) withArguments(Date.prototype, name, zoned);
  withArguments(Intl, 'DateTimeFormat', zoned);
  withArguments(Date, 'parse', (args) => args.map(inUtc));
  withArguments(globalThis, 'Date', (args) => (args.length > 1 ? [Date.UTC(...(args as [number]))] : args.map(inUtc)));
}
