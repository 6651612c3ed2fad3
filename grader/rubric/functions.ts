import {distance} from 'fastest-levenshtein';
import {type Definition, functionsIn, isUsed} from '../source/functions.ts';
import type {SourceFile} from '../source/parse.ts';
import {code, listed, type RuleVerdict, topOf, where} from './finding.ts';

function named(definitions: readonly Definition[], files: readonly SourceFile[]): string {
  return listed(definitions.map((each) => `${code(each.name)} (${where(each, files)})`));
}

/** `main` never counts, because C and Java cannot do without it and every language is held to one standard. */
export function usesFunctions(atLeast: number, files: readonly SourceFile[]): RuleVerdict {
  const all = files.flatMap(functionsIn);
  const own = all.filter((each) => each.name !== 'main');
  const used = own.filter((each) => isUsed(each, files));
  if (used.length >= atLeast) return {met: true, message: `Defines and uses ${named(used, files)}.`, lines: used};
  const unused = own.filter((each) => !used.includes(each));
  const wanted = atLeast === 1 ? 'one function' : `${atLeast} functions`;
  const sentences = [
    `Define and call at least ${wanted} of your own besides \`main\`.`,
    used.length > 0 ? `The program uses only ${named(used, files)}.` : 'The program uses none.',
    ...(unused.length > 0 ? [`Nothing calls ${named(unused, files)}.`] : []),
  ];
  return {met: false, message: sentences.join(' '), lines: all.length > 0 ? all : topOf(files)};
}

/** The name as the suite gives it, and in the other style where the language uses that. */
function spellings(name: string, file: SourceFile | undefined): string[] {
  const snake = name.replace(/(?<=[a-z\d])[A-Z]/g, '_$&').toLowerCase();
  const camel = snake.replace(/(?<=[a-z\d])_([a-z\d])/g, (_, letter: string) => letter.toUpperCase());
  return file?.syntax.snakeCaseOnly ? [name, snake] : [name, snake, camel];
}

function nearMiss(name: string, candidates: readonly Definition[]): Definition | undefined {
  const bare = (text: string): string => text.replaceAll('_', '').toLowerCase();
  return candidates.find((each) => distance(bare(each.name), bare(name)) <= Math.min(2, name.length / 4));
}

export function hasFunctions(names: readonly string[], files: readonly SourceFile[]): RuleVerdict {
  const all = files.flatMap(functionsIn);
  const matches = names.map((name) => all.find((each) => spellings(name, files[0]).includes(each.name)));
  const found = matches.filter((each) => each !== undefined);
  const missing = names.filter((_, index) => !matches[index]);
  if (missing.length === 0) return {met: true, message: `Defines ${named(found, files)}.`, lines: found};
  const others = all.filter((each) => !found.includes(each));
  const near = missing.flatMap((name) => {
    const definition = nearMiss(name, others);
    return definition ? [{name, definition}] : [];
  });
  const sentences = [
    `There ${missing.length === 1 ? 'is no function' : 'are no functions'} named ${listed(missing.map(code))}.`,
    ...near.map(({name, definition}) => `Should ${named([definition], files)} be named ${code(name)}?`),
  ];
  const lines = near.length > 0 ? near.map(({definition}) => definition) : found;
  return {met: false, message: sentences.join(' '), lines: lines.length > 0 ? lines : topOf(files)};
}
