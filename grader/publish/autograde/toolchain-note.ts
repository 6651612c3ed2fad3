import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Grader} from '../../grading/grader.ts';
import {languageIds, languages} from '../../languages/registry.ts';
import {isOlder} from '../../languages/requirements.ts';
import {outcomeOf, type Result} from '../../result.ts';
import {type Releases, releaseOf, releasesFile} from '../export/toolchains.ts';

/** Adds a note to a failing result if the platform's toolchain is older than the author's, which may be the cause. */
export async function withToolchainNote(result: Result, {suite, runner}: Grader): Promise<Result> {
  const language = languageIds.find((id) => id === result.language);
  const path = join(suite.folder, releasesFile);
  if (!language || outcomeOf(result) !== 'failed' || !existsSync(path)) return result;
  const authors = (JSON.parse(readFileSync(path, 'utf8')) as Releases)[language];
  const version = (await runner.toolchain(language))?.version;
  const release = releaseOf(language, version);
  if (!authors || !release || !isOlder(release, authors)) return result;
  const note =
    `This platform runs ${languages[language].title} with version ${version}, and the tests were made with ${authors}. ` +
    'If your program needs the newer one, tell the course staff.';
  return {...result, notes: [...(result.notes ?? []), note]};
}
