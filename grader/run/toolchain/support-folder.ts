import {existsSync, mkdtempSync, renameSync} from 'node:fs';
import {join} from 'node:path';
import type {Language, Toolchain} from '../../languages/language.ts';
import type {LanguageId} from '../../suite/model.ts';
import {removeFolder, shareWithAllUsers} from '../folders.ts';
import {shortHash} from './find-toolchain.ts';
import {runTool} from './run-tool.ts';

/** The folder with a language's tap and generator, made once. It appears whole or not at all. */
export async function supportFolder(
  id: LanguageId,
  language: Language,
  toolchain: Toolchain,
  {cache, linux}: {readonly cache: string; readonly linux: boolean},
): Promise<string> {
  const folder = join(cache, `${id}-${shortHash([toolchain, linux])}`);
  if (existsSync(folder)) return folder;
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    await language.prepare(toolchain, draft, {runTool, linux});
    shareWithAllUsers(draft, 0o755);
    renameSync(draft, folder);
  } catch (error) {
    removeFolder(draft);
    // Another grader may have made it meanwhile.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
