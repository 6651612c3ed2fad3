import {allLanguages} from '../languages/registry.ts';
import type {Draw, Run} from '../run/events.ts';

export type Site = Pick<Draw, 'file' | 'line'>;

/** All that the `seeds-once` rule needs of a run. It holds no value, and is small enough to save for a regrade. */
export interface SeedingLog {
  /** The first draw, if no seeding came before it. */
  readonly unseeded?: Site;
  readonly seeding?: Site;
  readonly again?: Site;
}

/** The languages' own calls of one kind, as alternatives for a pattern. */
export function ownCalls(kind: 'seeding' | 'drawing'): string {
  return allLanguages.flatMap(({syntax}) => syntax.random?.[kind] ?? []).join('|');
}

const seedingNames = new RegExp(`(^|[._ ])(seed(_decimal|_string|_default)?|${ownCalls('seeding')})$`);
const constructorNames = /(^|[ .])(Random|CuegradeRandom)$/;

/** Making a generator seeds it only if a seed is given. */
export function seeds(name: string, args: readonly unknown[]): boolean {
  return seedingNames.test(name) || (constructorNames.test(name) && args.length > 0);
}

export function seedingLogOf(run: Run): SeedingLog {
  const log: {unseeded?: Site; seeding?: Site; again?: Site} = {};
  for (const event of run.events) {
    if (event.kind !== 'draw') continue;
    const site = {file: event.file, line: event.line};
    if (seeds(event.call, event.args)) {
      if (log.seeding) return {...log, again: site};
      log.seeding = site;
    } else if (!log.seeding && !constructorNames.test(event.call)) {
      log.unseeded ??= site;
    }
  }
  return log;
}
