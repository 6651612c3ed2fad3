import {openRunner, type RunnerOptions} from '../../build/runner.ts';
import {type ImageName, imageNames, type Provision} from '../../languages/provision.ts';
import {languageIds, languageOf, languages} from '../../languages/registry.ts';
import {isOlder} from '../../languages/requirements.ts';
import type {LanguageId, Suite} from '../../suite/model.ts';

const provisions = languageIds.flatMap((language) => {
  const {provision} = languages[language];
  return provision ? [{...provision, language}] : [];
});

export type Releases = Readonly<Partial<Record<LanguageId, string>>>;

/** The file beside an exported suite that holds the author's `Releases`. */
export const releasesFile = '.cuegrade-toolchains.json';

/** What the platforms' images come with. */
export const images = Object.fromEntries(
  imageNames.map((name) => [name, Object.fromEntries(provisions.map((each) => [each.language, each.images[name]]))]),
) as Record<ImageName, Releases>;

export interface PlatformNeed extends Provision {
  readonly language: LanguageId;
  /** The author's release, or the least one if that is newer. */
  readonly wanted: string;
}

export function releaseOf(language: LanguageId, version = ''): string | undefined {
  return languages[language].provision?.release.exec(version)?.[1];
}

/** The author's own, or those that the suite requires where they are newer. */
export async function releasesHere(options: RunnerOptions, requires?: Releases): Promise<Releases> {
  const runner = await openRunner({...options, sandbox: 'off'});
  try {
    const found = provisions.map(async ({language: id}) => {
      const own = releaseOf(id, (await runner.toolchain(id))?.version);
      const required = releaseOf(id, requires?.[id]);
      return [id, required && isOlder(own ?? '0', required) ? required : own];
    });
    return Object.fromEntries((await Promise.all(found)).filter(([, release]) => release));
  } finally {
    await runner.close();
  }
}

/** What the suite requires of Node, where the one that makes the export will not do. */
export function newerNodeFor({requires: {node} = {}}: Suite): string | undefined {
  return node !== undefined && isOlder(process.versions.node, node) ? node : undefined;
}

/** The platform runs programs on the Node that runs the grader, so that is the author's or a newer one. */
export function nodeMajorFor(suite: Suite): number {
  return Number.parseInt(newerNodeFor(suite) ?? process.versions.node, 10);
}

/** What must be installed on an image that comes with `present`, so that nothing is older than the author's. */
export function needsOf(authors: Releases, present: Releases = {}): PlatformNeed[] {
  return provisions.flatMap((provision) => {
    const {language} = provision;
    const own = authors[language] ?? provision.least;
    const wanted = isOlder(own, provision.least) ? provision.least : own;
    return isOlder(present[language] ?? '0', wanted) ? [{...provision, wanted}] : [];
  });
}

/** Archives lack some releases. These are the wanted one and the next few, and then older ones, each nearest first. */
export function choicesFor({wanted, least}: PlatformNeed): {readonly enough: string[]; readonly older: string[]} {
  const step = (by: number) => wanted.replace(/\d+$/, (last) => String(Number(last) + by));
  const older: string[] = [];
  for (let by = -1; !isOlder(step(by), least); by -= 1) older.push(step(by));
  return {enough: [0, 1, 2, 3, 4].map(step), older};
}

/** The language that the author works in, where the suite shows it. */
export function languageOfSuite({program = '', reference = ''}: Suite): LanguageId | undefined {
  return languageOf(program) ?? languageOf(reference);
}
