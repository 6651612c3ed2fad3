import {posix} from 'node:path';
import {decodeText} from '../../decode-text.ts';
import type {Files} from '../../files.ts';
import {isSource, type LanguageId, languageOf, languages} from '../../languages/registry.ts';
import {earlierNames, withPlainExtension} from '../names.ts';
import {type Candidate, candidatesIn, isNamedAsAsked, withRequiredName} from './candidates.ts';

/** A header or a class is found by its name alone, wherever it lies. A module's folder is part of its name. */
function goesByName(path: string): boolean {
  const language = languageOf(path);
  if (!language) return isSource(path) || path.endsWith('.jar');
  return Boolean(languages[language].linksEveryFile || languages[language].requiredName);
}

/** The provided file of which this one is the student's copy, wherever an IDE has put it or an LMS has renamed it. */
export function originalOf(path: string, provide: Files): string | undefined {
  if (provide.has(path)) return path;
  const plain = withPlainExtension(path);
  const names = [plain, ...(isSource(plain) ? earlierNames(plain) : [])].map((name) => `/${name.toLowerCase()}`);
  const endsWith = (end: string): boolean => names.some((name) => name.endsWith(`/${end.toLowerCase()}`));
  const longestFirst = [...provide.keys()].sort((a, b) => b.length - a.length);
  return longestFirst.find(endsWith) ?? longestFirst.find((each) => goesByName(each) && endsWith(posix.basename(each)));
}

export function withoutProvided(files: Files, provide: Files): Files {
  return provide.size === 0 ? files : new Map([...files].filter(([path]) => !originalOf(path, provide)));
}

/** The student's folder that stands for the provided one: that of `lead`, or the top of a package that both are in. */
export function anchorFor(lead: string, provide: Files): string {
  const folder = lead.replace(/[^/]*$/, '');
  const packages = [...provide.keys()].filter((path) => !goesByName(path)).map((path) => path.replace(/[^/]*$/, ''));
  const [shared = ''] = packages
    .filter((each) => `/${folder}`.endsWith(`/${each}`))
    .sort((a, b) => b.length - a.length);
  return folder.slice(0, folder.length - shared.length);
}

/** Puts each provided file in the place of the student's copies, and else beside `lead`, the student's main file. */
export function overlaid(files: Files, provide: Files, lead: string): Files {
  const anchor = anchorFor(lead, provide);
  const result = new Map(withoutProvided(files, provide));
  const copies = [...files.keys()].filter((path) => !result.has(path));
  const distance = (path: string): number => posix.relative(anchor, path).split('/').length;
  for (const [name, content] of provide) {
    const places = copies
      .filter((path) => originalOf(path, provide) === name)
      .map((path) => path.replace(/[^/]*$/, () => posix.basename(name)))
      .sort((a, b) => distance(a) - distance(b));
    // A second copy of what is compiled would define everything twice.
    const isCompiled = goesByName(name) && languageOf(name) !== undefined;
    for (const path of isCompiled ? [places[0] ?? anchor + name] : [...places, anchor + name])
      result.set(path, content);
  }
  return result;
}

/**
 * Choosing the folder to run in drops provided files that the program does not name, such as a jar. This puts them
 * back.
 */
export function withEveryProvided(files: Files, provide: Files): Files {
  const present = new Set(files.values());
  return new Map([...files, ...[...provide].filter(([name, content]) => !present.has(content) || !goesByName(name))]);
}

/** A provided program that is run in place of the student's own. */
export interface ProvidedDriver {
  readonly path: string;
  readonly language: LanguageId;
  /** The student's files that it names. */
  readonly uses: readonly string[];
  /** Whether the suite's `program` names it. */
  readonly isNamed: boolean;
}

/**
 * The provided file that `program` names, or else one that has a main and uses the student's code. A library with a
 * main that only tests itself is no driver, but for a language in which every file is linked.
 */
export function driverFor(
  provide: Files,
  own: Files,
  all: readonly Candidate[],
  program?: string,
): ProvidedDriver | undefined {
  const ownPaths = new Map([...own.keys()].map((path) => [path, path]));
  for (const each of all) {
    for (const name of [each.runAs, withRequiredName(each, own).runAs, ...earlierNames(each.runAs)]) {
      if (!ownPaths.has(name)) ownPaths.set(name, each.path);
    }
  }
  const hasHeaders = [...own.keys()].some((path) => isSource(path) && !languageOf(path));
  const mains = candidatesIn(provide, program).flatMap((each) => {
    const language = languages[each.language];
    const source = decodeText(each.content);
    const isKin = all.some((other) => languages[other.language].folder === language.folder);
    if (!(isKin || (hasHeaders && language.headerExtensions)) || !language.hasMain(source)) return [];
    if (language.testFramework?.test(source) && !isNamedAsAsked(each)) return [];
    const uses = [...ownPaths].flatMap(([name, path]) => {
      const place = anchorFor(name, provide) + each.path;
      return language.localImports(place, source, [name, ...provide.keys()]).includes(name) ? [path] : [];
    });
    return [{...each, uses, isNamed: isNamedAsAsked(each)}];
  });
  const wanted = all.filter(isNamedAsAsked);
  const standsAlone = wanted.some(({language, content}) => languages[language].hasMain(decodeText(content)));
  const inOwnLanguage = mains.filter((each) => all.some(({language}) => language === each.language));
  const pool = inOwnLanguage.length > 0 ? inOwnLanguage : mains;
  return (
    pool.find(isNamedAsAsked) ??
    pool.find(({uses}) => (wanted.length > 0 ? wanted.some(({path}) => uses.includes(path)) : uses.length > 0)) ??
    pool.find(({language, uses}) => languages[language].linksEveryFile && !(standsAlone && uses.length > 0))
  );
}
