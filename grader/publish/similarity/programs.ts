import {posix} from 'node:path';
import type {Graded} from '../../class/saved/store.ts';
import {UsageError} from '../../errors.ts';
import {isGenerator, isSource, languageOf} from '../../languages/registry.ts';
import {programFiles, sourceText} from '../../source/program-files.ts';
import type {ComparedProgram} from '../../source/similarity/program.ts';
import {UnreadableSubmission} from '../../submission/model.ts';
import {kindOfPath, readSubmission} from '../../submission/read.ts';

const notCode = /\.(md|txt|rtf|csv|tsv|json|xml|ya?ml|log|in|out|ans|lock)$|(^|\/)(readme|licen[cs]e)$/i;

/** The code that everyone was given: a file, a folder or a zip. */
export async function readStarter(path: string): Promise<ComparedProgram> {
  kindOfPath(path, 'starter code');
  const {files} = await readSubmission(path).catch((error: unknown) => {
    throw error instanceof UnreadableSubmission ? new UsageError(`--starter ${path}: ${error.message}`) : error;
  });
  const texts = [...files].filter(([name, content]) => isSource(name) || !content.includes(0));
  if (texts.length === 0) throw new UsageError(`--starter ${path} holds no code. Give the files that students got.`);
  return {sources: texts.map(([name]) => sourceText(files, name))};
}

export function fileNamesOf({sources}: Graded): Set<string> {
  return new Set(sources.map(([path]) => posix.basename(path)));
}

/**
 * The program that was run, with the files of which `isUsual` says that many students have one so named, such as an
 * assignment's other parts. Last week's work in the same folder is left out.
 */
export function programOf({sources, result}: Graded, isUsual: (fileName: string) => boolean): ComparedProgram {
  const {entry = '', findings = []} = result;
  const kept = sources.filter(([path, text]) => !isGenerator(path) && text !== '(Too large to show here.)');
  const files = new Map(kept.map(([path, text]) => [path, Buffer.from(text)]));
  const language = files.has(entry) && languageOf(entry);
  const needed = language && new Set(programFiles(files, entry, language).map(({path}) => path));
  const code = [...files.keys()].filter((path) => !notCode.test(path));
  const paths = needed ? code.filter((path) => needed.has(path) || isUsual(posix.basename(path))) : code;
  return {sources: (paths.length > 0 ? paths : [...files.keys()]).map((path) => sourceText(files, path)), findings};
}
