import type {Reason} from '../../phrasing.ts';
import type {PlacedDraw} from './log.ts';
import {called, callText} from './phrases.ts';
import {type DrawStep, isSeeding} from './steps.ts';

/** Equal for seeds that start the same stream. A bare `seed()` uses the case's, and the sign of a seed is dropped. */
function streamOf(seed: PlacedDraw | undefined, caseSeed: string | undefined): string | undefined {
  const given = seed?.args[0];
  return (given === undefined || given === '' || given === 'None' ? caseSeed : given)?.replace(/^-|\.0$/g, '');
}

export function isRepeatable({seed}: DrawStep, caseSeed: string | undefined): boolean {
  return streamOf(seed, caseSeed) !== undefined;
}

function wrongSeed(seed: PlacedDraw, wanted: PlacedDraw | undefined): Reason {
  if (!wanted) {
    const message = `${called(seed)}, but the assignment does not set a seed: the grader does. Take that call out.`;
    return {message, cause: 'sets a seed of its own'};
  }
  const instead = `the assignment calls ${callText(wanted)}`;
  if (seed.args[0]?.startsWith('"') && !wanted.args[0]?.startsWith('"')) {
    const message = `${called(seed)} with a string; ${instead} with a number, which gives other draws. Convert the seed to an integer first.`;
    return {message, cause: 'seeds with a string'};
  }
  return {message: `${called(seed)}; ${instead} here.`, cause: 'seeds with the wrong value'};
}

/** Why two steps at the same place in their logs draw on different streams, if they do. */
export function explainSeeding(
  got: DrawStep,
  wanted: DrawStep,
  all: readonly PlacedDraw[],
  caseSeed: string | undefined,
): Reason | undefined {
  const isSameSeed = streamOf(got.seed, caseSeed) === streamOf(wanted.seed, caseSeed);
  if (isSameSeed && got.sinceSeed === wanted.sinceSeed) return undefined;
  if (got.seed && got.sinceSeed < wanted.sinceSeed) {
    const isRepeat = all.slice(0, got.position).filter(isSeeding).length > 1;
    const message = `${called(got.seed)}${isRepeat ? ' again' : ''} after drawing, which restarts the random numbers.`;
    if (!wanted.seed)
      return {message: `${message} The assignment does not set a seed.`, cause: 'sets a seed of its own'};
    return {message: `${message} Set the seed once, before the first draw.`, cause: 'sets the seed more than once'};
  }
  if (got.seed) return isSameSeed ? undefined : wrongSeed(got.seed, wanted.seed);
  if (!wanted.seed) return undefined;
  const late = all.slice(got.position).find(isSeeding);
  if (late) {
    const message = `${called(got.draw)} before the seed was set. Move ${callText(late)} up, before the first draw.`;
    return {message, cause: 'sets the seed after the first draw'};
  }
  const message = `${called(got.draw)} with no seed set. The assignment calls ${callText(wanted.seed)} first.`;
  return {message, cause: 'does not set the seed'};
}
