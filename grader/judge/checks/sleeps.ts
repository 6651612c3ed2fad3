import {counted} from '../../phrasing.ts';
import type {Run} from '../../run/events.ts';
import type {CheckOf} from '../../suite/model.ts';
import {type Unmet, wrong} from './unmet.ts';

export function checkSleeps({seconds: wanted}: CheckOf<'sleeps'>, {events, tapped}: Run): Unmet[] {
  if (!tapped) return [];
  const got = events.flatMap((event) => (event.kind === 'sleep' ? [event.seconds] : []));
  if (got.length !== wanted.length) {
    const did = got.length === 0 ? 'never slept' : `slept ${counted(got.length, 'time')}`;
    const should = wanted.length === 0 ? 'not sleep' : `sleep ${counted(wanted.length, 'time')}`;
    const cause = got.length === 0 ? 'never sleeps' : `sleeps too ${got.length > wanted.length ? 'often' : 'seldom'}`;
    return [wrong(`The program should ${should}, but it ${did}.`, cause)];
  }
  // Some languages sleep in whole milliseconds.
  const index = wanted.findIndex((seconds, at) => !(Math.abs(seconds - (got[at] ?? 0)) < 0.001));
  if (index < 0) return [];
  const message = `Sleep ${index + 1} should last ${wanted[index]} s, but it lasted ${got[index]} s.`;
  return [wrong(message, `sleeps ${got[index]} s in place of ${wanted[index]} s`)];
}
