import {posix} from 'node:path';
import {decodeText} from '../../decode-text.ts';
import type {Files} from '../../files.ts';
import {type LanguageId, languageOf, languages} from '../../languages/registry.ts';
import {testLanguageOf} from '../../languages/tests/test-language.ts';
import type {Case, ProgramSpec} from '../../suite/model.ts';
import {type Chosen, chooseEntry, type EntryChoice} from '../entry.ts';
import type {Submission} from '../model.ts';
import {earlierNames} from '../names.ts';
import {notebooksAmong, rivalryOver, withNotebooksOpened} from './notebooks.ts';
import {recoded} from './recode.ts';
import {under} from './root.ts';

interface TestSource {
  readonly file: string;
  readonly language: LanguageId;
  readonly source: string;
}

/** Examples import nothing, and are run on the module that has their file's name. */
function testSourcesOf(cases: readonly Case[], program?: string): TestSource[] {
  const byFile = new Map(
    cases.flatMap(({test, files}) => (test ? [[test.file, {test, bytes: files.get(test.file)}] as const] : [])),
  );
  return [...byFile].flatMap(([file, {test, bytes}]) => {
    const language = testLanguageOf(test);
    if (!language || !bytes) return [];
    if (test.kind !== 'doctest') return [{file, language, source: decodeText(bytes)}];
    const imports = [program ?? [], posix.parse(file).name]
      .flat()
      .map((name) => languages[language].tests?.importOf?.(name));
    return [{file: '', language, source: imports.join('')}];
  });
}

function importedBy(tests: readonly TestSource[], paths: readonly string[]): string[] {
  return [
    ...new Set(tests.flatMap(({file, language, source}) => languages[language].localImports(file, source, paths))),
  ];
}

/** The folder from which the tests find the most of what they import. Of equally good ones, the highest. */
function bestRoot(files: Files, tests: readonly TestSource[]): {files: Files; imported: string[]} {
  const folders = [...files.keys()].flatMap((path) =>
    languageOf(path) ? [...path.matchAll(/\//g)].map(({index}) => path.slice(0, index + 1)) : [],
  );
  const roots = ['', ...new Set(folders)].sort((a, b) => a.split('/').length - b.split('/').length).slice(0, 200);
  return roots
    .map((root) => under(root, files))
    .map((each) => ({files: each, imported: importedBy(tests, [...each.keys()])}))
    .reduce((best, each) => (each.imported.length > best.imported.length ? each : best));
}

async function layOut(
  given: Submission,
  spec: ProgramSpec,
  cases: readonly Case[],
  provided: Files,
): Promise<EntryChoice> {
  const tests = testSourcesOf(cases, spec.program);
  const isOurs = (path: string) =>
    provided.has(path) ||
    tests.some(
      ({file, language}) =>
        posix.basename(path) === posix.basename(file) || languages[language].tests?.reserved.test(path),
    );
  const own = [...given.files].flatMap(([path, bytes]) =>
    isOurs(path) ? [] : [[path, recoded(path, bytes)] as const],
  );
  const submission = {...given, files: new Map(own)};
  const {files, imported} = bestRoot(submission.files, tests);
  const entry = imported.find((path) => posix.parse(path).name === spec.program) ?? imported[0];
  if (entry) return {kind: 'chosen', files, entry, language: languageOf(entry), notes: [...(given.notes ?? [])]};

  // A command may run any language, and a student's own tests come with no program.
  if (tests.length === 0) {
    const chosen = await chooseEntry(submission, {
      program: spec.program,
      run: cases.find(({test}) => test?.command)?.test?.command,
    });
    return chosen.kind === 'chosen' || own.length === 0
      ? chosen
      : {kind: 'chosen', files, notes: [...(given.notes ?? [])]};
  }

  // No file has a name that the tests import, so the main one is given such a name, if one can be told.
  const chosen = await chooseEntry(submission, {program: spec.program});
  if (chosen.kind === 'missing' || !chosen.entry) return chosen;
  const {base, ext} = posix.parse(chosen.entry);
  const names = [...(spec.program ? [spec.program + ext] : []), base, ...earlierNames(base)];
  const [name] = importedBy(tests, [...names, ...names.map((each) => each.toLowerCase())]);
  const bytes = chosen.files.get(chosen.entry);
  if (!name || !bytes || chosen.files.has(name)) return chosen;
  const renamed = new Map(chosen.files).set(name, bytes);
  renamed.delete(chosen.entry);
  return {
    ...chosen,
    files: renamed,
    entry: name,
    notes: [...(given.notes ?? []), `Tested ${chosen.entry} as ${name}.`],
  };
}

/** Lays a submission out as the suite's test files import it. Nothing in it can stand in for them or steer their framework. */
export async function layOutForTests(
  given: Submission,
  spec: ProgramSpec,
  cases: readonly Case[],
  provided: Files,
): Promise<EntryChoice> {
  const {submission, notebooks, rivals} = withNotebooksOpened(given);
  const laid = await layOut(submission, spec, cases, provided);
  if (laid.kind === 'missing') return laid;
  const message = laid.entry && rivalryOver(laid.entry, laid.files.get(laid.entry), rivals);
  return message ? {kind: 'missing', message} : {...laid, ...notebooksAmong(laid.files, notebooks)};
}

/** The files without any tests of the student's own, which no test of the suite's imports. */
export function withoutOwnTests({files, entry}: Chosen): Files {
  const isOwnTest = (path: string) =>
    path !== entry && /(^|[/_.-])(tests?|spec)[/_.-]|Tests?\.\w+$|node_modules\//.test(path);
  const sources = [...files].filter(([path]) => !isOwnTest(path));
  const paths = [...files.keys()];
  const imported = sources.flatMap(([path, bytes]) => {
    const language = paths.some(isOwnTest) ? languageOf(path) : undefined;
    return language ? languages[language].localImports(path, decodeText(bytes), paths) : [];
  });
  return new Map([...files].filter(([path]) => !isOwnTest(path) || imported.includes(path)));
}
