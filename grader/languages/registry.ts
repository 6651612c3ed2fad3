import {c, cpp} from './c/language.ts';
import {java} from './java/language.ts';
import {javascript, typescript} from './node/language.ts';
import {python} from './python/language.ts';
import {baseName} from './shared/paths.ts';

/** Every language by its id, in the order in which they are shown. */
export const languages = {python, javascript, typescript, c, cpp, java} as const;

export type LanguageId = keyof typeof languages;

export const languageIds = Object.keys(languages) as LanguageId[];

export const allLanguages = Object.values(languages);

/** The languages' titles for a message, as in `C, C++ or Java`. */
export function titlesOf(ids: readonly LanguageId[] = languageIds): string {
  const titles = ids.map((id) => languages[id].title);
  return [titles.slice(0, -1).join(', '), ...titles.slice(-1)].filter(Boolean).join(' or ');
}

function extensionOf(path: string): string {
  return /(?<=[^/])\.[^./]+$/.exec(path)?.[0].toLowerCase() ?? '';
}

export function languageOf(path: string): LanguageId | undefined {
  const extension = extensionOf(path);
  return languageIds.find((id) => languages[id].extensions.includes(extension) && !languages[id].notCode?.test(path));
}

/** Source in one of our languages, headers included. */
export function isSource(path: string): boolean {
  return !!languageOf(path) || allLanguages.some((each) => each.headerExtensions?.includes(extensionOf(path)));
}

/** A copy of our generator, which is not the student's work. */
export function isGenerator(path: string): boolean {
  return allLanguages.some((each) => each.generatorFile === baseName(path));
}

/** The flags with which Kattis builds both submissions and validators. */
export const optimisingFlags: Partial<Record<LanguageId, readonly string[]>> = Object.fromEntries(
  languageIds.flatMap((id) => (languages[id].optimisingFlags ? [[id, languages[id].optimisingFlags]] : [])),
);
