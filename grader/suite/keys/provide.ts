import type {Files} from '../../files.ts';
import {type LanguageId, languageIds} from '../../languages/registry.ts';
import {quoted} from '../suggest.ts';
import * as field from '../yaml/fields.ts';
import {key} from './key.ts';
import {type GivenFiles, givenFiles, readFiles} from './working-files.ts';

export const provideKey = key<GivenFiles, Files>({
  schema: givenFiles,
  outdates: 'program',
  doc: 'A folder, a file or a list of them, laid over each submission before the build.',
  read(given, scope) {
    const files = readFiles(undefined, given, scope);
    return files.size > 0 ? files : undefined;
  },
  write: (files, _base, place) => Object.fromEntries([...files].map(([name, bytes]) => [name, place(name, bytes)])),
});

type CompilerFlags = Partial<Record<LanguageId, readonly string[]>>;

/** A line is split as a shell would, so that it can be pasted from a makefile. */
function wordsOf(given: string | string[]): string[] {
  const split = (line: string): string[] =>
    (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
  return Array.isArray(given)
    ? given.flatMap((item) => (/^-\S+\s/.test(item) && !/^-D/.test(item) ? split(item) : item))
    : split(given);
}

export const flagsKey = key<Record<string, string | string[] | undefined>, CompilerFlags>({
  schema: field.mapping(Object.fromEntries(languageIds.map((id) => [id, field.oneOrList(field.label)]))),
  outdates: 'program',
  doc: "Options for each language's compiler or interpreter, as in {c: [-std=c11, -Wall]}.",
  read(given, scope) {
    if (Object.hasOwn(scope.tree.value as object, 'run'))
      scope.refuseKey('"flags" has no effect with "run". Put them in its commands.');
    return Object.fromEntries(
      Object.entries(given).map(([id, line = []]) => {
        const words = wordsOf(line);
        const [first = '-'] = words;
        if (!first.startsWith('-'))
          scope.at(id).refuse(`${quoted(first)} is no option. Give options alone, as in [-Wall].`);
        const ours = words.find((word) => /^-[ocSE]$/.test(word));
        if (ours) scope.at(id).refuse(`cuegrade decides what is built, and where. Remove ${quoted(ours)}.`);
        return [id, words];
      }),
    );
  },
});
