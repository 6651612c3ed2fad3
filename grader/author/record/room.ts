import type {Program} from '../../build/runner.ts';
import type {Run} from '../../run/events.ts';
import {type Limits, limitsWith} from '../../suite/limits.ts';
import type {Case} from '../../suite/model.ts';
import {runReference} from './reference-run.ts';
import {type Review, reviewCase} from './review.ts';

/**
 * Students' programs are slower and larger than the reference, and so are some machines. So the reference must get by
 * on a `share` of each limit. A limit is doubled until it does, but not past `most`, which an endless program would pass.
 */
const margins = [
  {limit: 'seconds', ending: 'timeout', share: 1 / 3, most: 32, words: 'seconds'},
  {limit: 'memoryMb', ending: 'memory-limit', share: 1 / 2, most: 8192, words: 'MB of memory'},
  {limit: 'outputKb', ending: 'output-limit', share: 1 / 2, most: 4096, words: 'KB of output'},
] as const;

const usual = limitsWith();

function withLimit(limits: Limits, name: keyof Limits, value: number): Limits {
  const followsSeconds = limits.wallSeconds === limitsWith({seconds: limits.seconds}).wallSeconds;
  return limitsWith({...limits, ...(followsSeconds && {wallSeconds: undefined}), [name]: value});
}

/** Gives a case generous limits, so that it can be played before anyone knows what it needs. */
export function widestLimits(limits: Limits): Limits {
  return margins.reduce((wide, {limit, most}) => withLimit(wide, limit, Math.max(most, limits[limit])), limits);
}

/** The case with limits that leave room above what the reference takes. One that its author has set stays. */
export async function withRoom(reference: Program, testCase: Case): Promise<Case> {
  const open = margins.filter(({limit}) => testCase.limits[limit] === usual[limit]);
  const trial = (limits: Limits): Promise<Run> => {
    const shares = Object.fromEntries(open.map(({limit, share}) => [limit, limits[limit] * share]));
    return runReference(reference, {...testCase, limits: {...limits, ...shares}});
  };
  let {limits} = testCase;
  while (open.length > 0) {
    const {ending} = await trial(limits);
    const met = open.find((each) => each.ending === ending.kind);
    if (!met) break;
    if (limits[met.limit] >= met.most || (ending.kind === 'timeout' && ending.clock === 'wall')) return testCase;
    limits = withLimit(limits, met.limit, limits[met.limit] * 2);
  }
  return limits === testCase.limits ? testCase : {...testCase, limits};
}

function noteOnRoom(before: Limits, after: Limits): string[] {
  const raised = margins
    .filter(({limit}) => after[limit] !== before[limit])
    .map(({limit, words}) => `${after[limit]} ${words}`);
  return raised.length > 0
    ? [`The reference comes near the usual limits, so the case has ${raised.join(' and ')}.`]
    : [];
}

/** As `reviewCase`, but the case also gets the limits that it needs. */
export async function reviewWithRoom(reference: Program, before: Case, job: 'fill' | 'check'): Promise<Review> {
  const roomy = await withRoom(reference, before);
  const review = await reviewCase(reference, roomy, job);
  if (roomy === before || review.kind === 'failed') return {...review, before};
  const notes = [...review.notes, ...noteOnRoom(before.limits, roomy.limits)];
  return {...review, kind: review.kind === 'unchanged' ? 'widened' : review.kind, before, notes};
}
