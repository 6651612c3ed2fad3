import {join} from 'node:path';
import {displayName} from '../../../reports/html/badges.ts';
import {type Author, type ShownPair, similarityPage} from '../../../reports/html/similarity/page.ts';
import {similarPairPage} from '../../../reports/html/similarity/pair-page.ts';
import type {Identity} from '../../lms/hand-in.ts';
import {makeFolders} from '../../make-folders.ts';
import {ClassIndex, type ScoredPair} from '../../source/similarity/class-index.ts';
import {closeScoreIn, clustersOf} from '../../source/similarity/clusters.ts';
import {evidenceOf} from '../../source/similarity/evidence.ts';
import {type ComparedProgram, tokensOf} from '../../source/similarity/program.ts';
import {type Traits, traitsOf} from '../../source/similarity/traits.ts';
import {type Destination, savedIn} from '../class/record-result.ts';
import {similarityFiles, similarityFolder} from '../out/places.ts';
import {partnersAmong} from './partners.ts';
import {fileNamesOf, programOf} from './programs.ts';

/** All the pairs of a class of 200. */
const mostPairs = 20_000;
const fewestListed = 30;
const mostListed = 200;
/** Below this, a pair's page would have nothing to show. */
const faintScore = 0.05;
const usualShare = 0.3;

const traitsIn = async (program: ComparedProgram): Promise<Traits> => traitsOf(program, await tokensOf(program));

/** Compares the saved submissions, and writes `similarity.json` and its pages. Gives the paths that it wrote. */
export async function writeSimilarity(
  everyone: readonly Identity[],
  {out, files, adjustments, pagesOf}: Destination,
  starter?: ComparedProgram,
): Promise<string[]> {
  const uses = new Map<string, number>();
  const authors: (Author & Identity)[] = [];
  let suite = '';
  for (const identity of everyone) {
    const saved = savedIn(out, identity.submission);
    suite = saved.result.suite;
    if (saved.sources.length === 0) continue;
    for (const name of fileNamesOf(saved)) uses.set(name, (uses.get(name) ?? 0) + 1);
    const name = displayName(adjustments.people.get(identity.submission) ?? identity);
    authors.push({...identity, ...pagesOf(identity.submission), name});
  }
  const authorAt = (place: number) => authors[place] as Author & Identity;
  const isUsual = (name: string): boolean => (uses.get(name) ?? 0) > Math.max(1, authors.length * usualShare);
  const programAt = (place: number): ComparedProgram => programOf(savedIn(out, authorAt(place).submission), isUsual);

  const index = new ClassIndex(starter && (await traitsIn(starter)));
  for (const place of authors.keys()) {
    index.add(await traitsIn(programAt(place)));
    // Ctrl-C and the lock's timer need their turn.
    await new Promise(setImmediate);
  }
  const arePartners = partnersAmong(authors, adjustments.gradebook?.sheet);
  const ranked = index.ranked(mostPairs, (first, second) => !arePartners(first, second));

  // A cluster is shown by its links alone, so that the pairs within a large one crowd out no others.
  const closeScore = closeScoreIn(ranked, authors.length);
  const clusters = clustersOf(ranked, closeScore);
  const links = new Set(clusters.flatMap((each) => each.links));
  const distant = ranked
    .filter(({score}) => score >= faintScore && score < closeScore)
    .slice(0, Math.max(fewestListed - links.size, 10));
  const listed = ranked.filter((pair) => links.has(pair) || distant.includes(pair)).slice(0, mostListed);
  const shown = new Map<ScoredPair, ShownPair>();
  makeFolders(join(out, similarityFolder));
  for (const pair of listed) {
    const {first, second, score} = pair;
    const each: ShownPair = {authors: [authorAt(first), authorAt(second)], score, page: `pair-${shown.size + 1}.html`};
    const programs = [programAt(first), programAt(second)] as const;
    const evidence = await evidenceOf(...programs, index);
    files.write(`${similarityFolder}/${each.page}`, () => similarPairPage(suite, each, programs, evidence));
    shown.set(pair, each);
    await new Promise(setImmediate);
  }
  files.write(similarityFiles.page, () =>
    similarityPage({
      suite,
      compared: authors.length,
      closeScore,
      hasStarter: starter !== undefined,
      clusters: clusters
        .filter(({members}) => members.length > 2)
        .map((each) => ({
          authors: each.members.map(authorAt),
          links: each.links.flatMap((link) => shown.get(link) ?? []),
        })),
      likeliest: [...shown.values()],
    }),
  );
  const lines = ranked.map(({first, second, score}) =>
    JSON.stringify({a: authorAt(first).submission, b: authorAt(second).submission, score}),
  );
  files.write(similarityFiles.pairs, () => `{"version":1,"pairs":[\n${lines.join(',\n')}\n]}\n`);
  return [...Object.values(similarityFiles), ...[...shown.values()].map(({page}) => `${similarityFolder}/${page}`)];
}
