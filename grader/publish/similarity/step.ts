import type {ClassOutline} from '../../class/saved/store.ts';
import {UsageError} from '../../errors.ts';
import type {Destination} from '../class/record-result.ts';
import type {ReportOptions} from '../decisions/adjustments.ts';
import {similarityFiles, similarityFolder} from '../out/places.ts';

interface SimilarityOutcome {
  /** The paths of its files in `out`, which the clean-up after a run must leave. */
  readonly paths: readonly string[];
  readonly remarks: readonly string[];
}

function earlierFiles({files}: Destination): SimilarityOutcome {
  const paths = files
    .paths()
    .filter((path) => path === similarityFiles.pairs || path.startsWith(`${similarityFolder}/`));
  const remark = `${similarityFiles.pairs} and its pages are from an earlier run. Give --similarity again to renew them.`;
  return {paths, remarks: paths.length > 0 ? [remark] : []};
}

/** Checks the options before anything is graded, and gives the step to take once every result is saved. */
export async function similarityStep(
  {similarity, starter}: ReportOptions,
  {identities, shard}: ClassOutline,
): Promise<(destination: Destination) => Promise<SimilarityOutcome>> {
  if (!similarity) {
    if (starter !== undefined)
      throw new UsageError('--starter names code for --similarity to leave out. Add --similarity.');
    return async (destination) => earlierFiles(destination);
  }
  if (shard.count > 1)
    throw new UsageError('A shard holds only part of the class. Give --similarity to merge instead.');
  const [{readStarter}, {writeSimilarity}] = await Promise.all([
    import('./programs.ts'),
    import('./write-similarity.ts'),
  ]);
  const given = starter === undefined ? undefined : await readStarter(starter);
  return async (destination) => ({paths: await writeSimilarity(identities, destination, given), remarks: []});
}
