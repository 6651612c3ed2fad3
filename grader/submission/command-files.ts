import {posix} from 'node:path';
import type {Files} from '../files.ts';
import type {ProgramSpec} from '../suite/model.ts';
import {commonFolder, earlierNames, simplified, stemOf} from './names.ts';
import {under} from './root.ts';

const documentExtension = /\.(pdf|docx?|odt|rtf|pages|pptx?|png|jpe?g|gif|heic|mp4|mov|rar|7z|tar|t?gz|lnk|url)$/i;

export function isDocument(path: string): boolean {
  return documentExtension.test(path);
}

function sameFile(path: string, wanted: string): boolean {
  const key = (name: string): string => simplified(stemOf(name)) + posix.extname(name).toLowerCase();
  const plain = path.replace(/(?<=\.\w+)\.txt$/i, '');
  return [plain, ...earlierNames(plain)].some((name) => key(name) === key(wanted));
}

/** The words of the commands that look like a submission's file. A later `./tip` is what an earlier step makes. */
function filesNamedIn(spec: ProgramSpec): string[] {
  return commandWords(spec)
    .filter((word, index) => /^[^/-].*\.\w+$/.test(word) || (index === 0 && word.startsWith('./')))
    .filter((word) => !/[*?$]|\.\./.test(word))
    .map((word) => word.replace(/^\.\//, ''));
}

export function commandWords({build = '', run = ''}: ProgramSpec): string[] {
  return `${build} ${run}`.match(/[^\s;&|<>()"']+/g) ?? [];
}

/** Arranges files so that a suite's own `build:` and `run:` commands find those that they name. */
export function filesForCommands(all: Files, spec: ProgramSpec): {files: Files; notes: string[]} {
  const wanted = filesNamedIn(spec);
  const paths = [...all.keys()].filter((path) => !isDocument(path)).sort((a, b) => a.length - b.length);
  const roots = wanted.flatMap((name) =>
    paths.filter((path) => `/${path}`.endsWith(`/${name}`)).map((path) => path.slice(0, -name.length)),
  );
  const root = roots[0] ?? commonFolder(paths);
  const files = new Map(under(root, all));
  const notes = root === '' ? [] : [`Ran in the folder ${root.slice(0, -1)}.`];
  const spare = [...files].filter(([path]) => !isDocument(path) && !wanted.includes(path));
  for (const name of wanted.filter((each) => !files.has(each))) {
    const alike = spare.filter(([path]) => sameFile(path, name));
    const alone = spare.filter(([path]) => roots.length === 0 && posix.extname(path) === posix.extname(name));
    const [only, ...others] = alike.length > 0 ? alike : alone;
    if (!only || others.length > 0) continue;
    // The old name stays too, since the command's file may be a driver that a case supplies.
    files.set(name, only[1]);
    notes.push(`Used ${root}${only[0]} as ${name}.`);
  }
  return {files, notes};
}
