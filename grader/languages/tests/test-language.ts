import {type LanguageId, languageIds, languageOf, languages} from '../registry.ts';
import type {ChosenTest} from './test-file.ts';

/** The language whose harness runs a test. A command has none. */
export function testLanguageOf({kind, file}: Pick<ChosenTest, 'kind' | 'file'>): LanguageId | undefined {
  if (kind === 'command') return undefined;
  // Examples may be in a text file, whose name tells nothing.
  return kind === 'doctest' ? languageIds.find((id) => languages[id].tests?.examplesOnly) : languageOf(file);
}

/** Gradescope's two folders, which tests that were written for it often name. */
export const gradescopeFolders = ['/autograder/submission', '/autograder/source'];
