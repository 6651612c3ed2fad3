import {extname} from 'node:path';
import type {LanguageId} from '../suite/model.ts';
import type {Language} from './language.ts';

/** What is known of each language without loading its record. */
export const languages: Readonly<Record<LanguageId, {readonly title: string; readonly extensions: readonly string[]}>> =
  {
    python: {title: 'Python', extensions: ['.py']},
    javascript: {title: 'JavaScript', extensions: ['.js', '.mjs', '.cjs']},
    typescript: {title: 'TypeScript', extensions: ['.ts', '.mts', '.cts']},
    c: {title: 'C', extensions: ['.c']},
    cpp: {title: 'C++', extensions: ['.cpp', '.cc', '.cxx', '.c++']},
    java: {title: 'Java', extensions: ['.java']},
  };

export const languageIds = Object.keys(languages) as LanguageId[];

export function languageOf(path: string): LanguageId | undefined {
  if (/\.d\.[cm]?ts$/i.test(path)) return undefined;
  const extension = extname(path).toLowerCase();
  return languageIds.find((id) => languages[id].extensions.includes(extension));
}

/** Source in one of our languages, headers included. */
export function isSource(path: string): boolean {
  return languageOf(path) !== undefined || /\.(h|hh|hpp|hxx)$/i.test(path);
}

/** Records load on demand, so checking Python never pays for the TypeScript compiler. */
export async function loadLanguage(id: LanguageId): Promise<Language> {
  const record: {language: Language} = await import(`./records/${id}.ts`);
  return record.language;
}
