import {dirname, join} from 'node:path';
import {packageRoot} from '../../installation.ts';
import {type LanguageId, languageIds, languageOf, languages} from '../../languages/registry.ts';
import {readSubmission} from '../../submission/read.ts';
import type {Suite} from '../../suite/model.ts';

export function isBundled({folder}: Suite): boolean {
  return dirname(folder) === join(packageRoot, 'cases');
}

/**
 * The languages that a suite's students write in: those of its reference, of its provided and test files and of its
 * flags, each with its near relation, as C has C++. A suite that shows none, or a bundled one, is for them all.
 */
export async function languagesOf(suite: Suite): Promise<LanguageId[]> {
  if (isBundled(suite)) return [...languageIds];
  const reference = suite.reference === undefined ? undefined : await readSubmission(suite.reference);
  const paths = [
    ...(reference?.files.keys() ?? []),
    ...(suite.provide?.keys() ?? []),
    ...suite.cases.flatMap(({test}) => test?.file ?? []),
  ];
  const shown = [
    ...paths.flatMap((path) => languageOf(path.replace(/\.ipynb$/i, '.py')) ?? []),
    ...languageIds.filter((id) => suite.flags?.[id]),
  ];
  const folders = new Set(shown.map((id) => languages[id].folder));
  return languageIds.filter((id) => folders.size === 0 || folders.has(languages[id].folder));
}
