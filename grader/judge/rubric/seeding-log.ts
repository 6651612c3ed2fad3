import type {Draw, Run} from '../../run/events.ts';

export type Site = Pick<Draw, 'file' | 'line'>;

/** All that the `seeds-once` rule needs of a run. It holds no value, and is small enough to save for a regrade. */
export interface SeedingLog {
  /** The first draw, if no seeding came before it. */
  readonly unseeded?: Site;
  readonly seeding?: Site;
  readonly again?: Site;
}

const seedingNames = /(^|[._ ])(seed(_decimal|_string|_default)?|setSeed|srand|srandom|srand48)$/;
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
