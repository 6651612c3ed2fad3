import {counted} from '../../phrasing.ts';
import type {Run} from '../../run/events.ts';
import type {CheckOf} from '../../suite/model.ts';
import type {CheckKind} from './kind.ts';
import {type Unmet, wrong} from './unmet.ts';

const sleepsOf = ({events}: Run): number[] =>
  events.flatMap((event) => (event.kind === 'sleep' ? [event.seconds] : []));

function checkSleeps({seconds: wanted}: CheckOf<'sleeps'>, run: Run): Unmet[] {
  if (!run.tapped) return [];
  const got = sleepsOf(run);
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

export const sleeps: CheckKind<'sleeps'> = {
  unmet: (check, {run}) => checkSleeps(check, run),
  forNewGame({ofBase, ofSuite, run}) {
    const seconds = sleepsOf(run);
    // A new game inherits a check on sleeps only if it is like the case that it grew from: both sleep, or neither does.
    const isLikeBase =
      run.ending.kind === 'exited' && ofBase && Math.sign(ofBase.seconds.length) === Math.sign(seconds.length);
    return isLikeBase || ofSuite ? {kind: 'sleeps', seconds} : undefined;
  },
};
