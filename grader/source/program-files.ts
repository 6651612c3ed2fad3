import {posix} from 'node:path';
import {decodeText} from '../decode-text.ts';
import type {Files} from '../files.ts';
import {languageOf, loadLanguage} from '../languages/registry.ts';
import type {LanguageId} from '../suite/model.ts';
import type {SourceText} from './parse.ts';

/** Far above any assignment. It bounds the time that one submission can take from a class. */
const mostSourceBytes = 256 * 1024;

/** Students keep a copy of our generator beside their program. It is not their work. */
export function isGenerator(path: string): boolean {
  return /^(cuegrade_random\.h|CuegradeRandom\.java)$/.test(posix.basename(path));
}

export function sourceText(files: Files, path: string): SourceText {
  const bytes = files.get(path) ?? new Uint8Array();
  const whole = decodeText(bytes);
  return {path, text: whole.slice(0, mostSourceBytes).replace(/\r\n?/g, '\n')};
}

/** The entry file, then what it needs. Another assignment in the same folder is no part of the program. */
export async function programFiles(files: Files, entry: string, id: LanguageId): Promise<SourceText[]> {
  if (files.size === 1) return [sourceText(files, entry)];
  const language = await loadLanguage(id);
  const nearby = [...files.keys()].filter((path) => !isGenerator(path));
  const found = new Map([[entry, sourceText(files, entry)]]);
  if (id === 'c' || id === 'cpp') {
    // The linker joins files that never name each other.
    const others = nearby.filter((path) => languageOf(path) === id).map((path) => sourceText(files, path));
    for (const other of others) if (!language.hasMain(other.text)) found.set(other.path, other);
  }
  for (const {path, text} of found.values()) {
    for (const needed of language.localImports(path, text, nearby)) {
      if (!found.has(needed)) found.set(needed, sourceText(files, needed));
    }
  }
  return [...found.values()];
}
