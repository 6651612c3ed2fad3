import {posix} from 'node:path';
import {decodeText} from '../decode-text.ts';
import type {Files} from '../files.ts';
import {allLanguages, isSource, type LanguageId, languageOf, languages} from '../languages/registry.ts';
import type {ProgramSpec} from '../suite/model.ts';
import {type Notebook, notebooksAmong, rivalryOver, withNotebooksOpened} from './arranging/notebooks.ts';
import {recoded} from './arranging/recode.ts';
import {restoreNames} from './arranging/restore-names.ts';
import {reRooted} from './arranging/root.ts';
import {type Candidate, candidatesIn, isNamedAsAsked, withRequiredName} from './choosing/candidates.ts';
import {type CommandSpec, filesForCommands, isDocument} from './choosing/command-files.ts';
import {withoutGeneratedSource} from './choosing/generated.ts';
import {likeliest} from './choosing/likeliest.ts';
import {candidatesForPart} from './choosing/parts.ts';
import {
  anchorFor,
  driverFor,
  originalOf,
  overlaid,
  type ProvidedDriver,
  withEveryProvided,
  withoutProvided,
} from './choosing/provided.ts';
import type {Submission} from './model.ts';
import {someOf} from './reading/listing.ts';

export interface Chosen {
  readonly kind: 'chosen';
  /** Past any wrapper folders, under the names that the program expects, with source in UTF-8. */
  readonly files: Files;
  /** These two are left out for a suite with a `run:` command. */
  readonly entry?: string;
  readonly language?: LanguageId;
  /** Which of `files` the suite provides. */
  readonly provided?: readonly string[];
  /** The student's main file, where the entry is a provided driver. */
  readonly lead?: string;
  /** Each notebook, by the path of the source file that was made from it. */
  readonly notebooks?: ReadonlyMap<string, Notebook>;
  /** The submission's own notes come first. */
  readonly notes: string[];
}

export type EntryChoice = Chosen | {readonly kind: 'missing'; readonly message: string};

/** `otherParts` are the other programs of an assignment in parts. */
export type EntrySpec = CommandSpec & {readonly otherParts?: readonly string[]};

function missing(submission: Submission, reason: string): EntryChoice {
  return {kind: 'missing', message: [reason, ...(submission.notes ?? [])].join(' ')};
}

function noProgram(submission: Submission, spec: ProgramSpec): EntryChoice {
  const paths = submission.entry === undefined ? [...submission.files.keys()] : [posix.basename(submission.entry)];
  if (paths.length === 0) return missing(submission, 'The submission has no files.');
  if (paths.every((path) => spec.provide && originalOf(path, spec.provide))) {
    return missing(submission, `The submission has only ${someOf(paths)}, which the assignment provides.`);
  }
  const extensions = allLanguages.map((each) => each.extensions[0]);
  const wanted = `Expected ${spec.program ?? 'a file'} ending in one of ${extensions.join(' ')}.`;
  const archive = paths.some((path) => /\.(rar|7z|tar|t?gz)$/i.test(path)) && 'Of archives, only zips are opened.';
  const sentences = [
    `The submission has no program, only ${someOf(paths)}.`,
    spec.run === undefined && wanted,
    archive,
  ];
  return missing(submission, sentences.filter(Boolean).join(' '));
}

function ambiguous(submission: Submission, left: readonly Candidate[], spec: ProgramSpec): EntryChoice {
  const names = someOf(left.map(({path}) => path));
  const rename = spec.program !== undefined && !left.some(isNamedAsAsked) ? `, or call it ${spec.program}` : '';
  return missing(submission, `${names} could each be the main program. Keep or name only the one to run${rename}.`);
}

/** Says which file was chosen, unless it was the obvious one. */
function choiceNote(chosen: Candidate, all: readonly Candidate[], spec: ProgramSpec): string[] {
  const rivals = all.filter((each) => each.path !== chosen.path && isNamedAsAsked(each)).map(({path}) => path);
  const asAsked = chosen.fit === 'same' || (all.length === 1 && (spec.program === undefined || isNamedAsAsked(chosen)));
  if (asAsked && rivals.length === 0 && chosen.path === posix.basename(chosen.runAs)) return [];
  const renamed = chosen.runAs === chosen.path ? '' : ` as ${posix.basename(chosen.runAs)}`;
  if (rivals.length > 0 && !isNamedAsAsked(chosen)) {
    return [`Ran ${chosen.path}${renamed}, since ${someOf(rivals)} cannot run alone.`];
  }
  const instead = rivals.length > 0 ? `, and not ${someOf(rivals)}` : '';
  const why = spec.program === undefined || isNamedAsAsked(chosen) ? '' : `, since no file is called ${spec.program}`;
  return [`Ran ${chosen.path}${renamed}${instead}${why}.`];
}

function recodeAll(files: Files): Files {
  return new Map([...files].map(([path, content]) => [path, recoded(path, content)]));
}

function arrange(
  files: Files,
  chosen: Candidate,
  provide: Files,
  driver?: ProvidedDriver,
): {files: Files; entry: string; notes: string[]} {
  const renamed = new Map(driver ? [...files].filter(([path]) => originalOf(path, provide) !== driver.path) : files);
  renamed.delete(chosen.path);
  renamed.set(chosen.runAs, chosen.content);
  const all = overlaid(renamed, provide, chosen.runAs);
  const sources = [...all].filter(([path]) => all.size > 1 && isSource(path));
  const restored = restoreNames(
    all,
    sources.map(([, content]) => decodeText(content)).join('\n'),
    driver ? undefined : chosen.runAs,
  );
  const entry = driver ? anchorFor(chosen.runAs, provide) + driver.path : chosen.runAs;
  const rooted = reRooted(restored.files, entry, languages[driver?.language ?? chosen.language]);
  const kept = [...rooted.files.values()].includes(chosen.content) ? rooted : {files: restored.files, entry};
  return {files: withEveryProvided(kept.files, provide), entry: kept.entry, notes: restored.notes};
}

function pathsOf(files: Files, contents: Iterable<Uint8Array>): string[] {
  const wanted = new Set(contents);
  return [...files].flatMap(([path, content]) => (wanted.has(content) ? [path] : []));
}

function chooseForCommands(submission: Submission, spec: EntrySpec, provide: Files): EntryChoice {
  if ([...withoutProvided(submission.files, provide).keys()].every(isDocument)) return noProgram(submission, spec);
  const {files: own, notes} = filesForCommands(submission.files, spec);
  const files = new Map([...overlaid(own, provide, ''), ...provide]);
  const provided = pathsOf(files, provide.values());
  return {
    kind: 'chosen',
    files: recodeAll(files),
    ...(spec.provide && {provided}),
    notes: [...(submission.notes ?? []), ...notes],
  };
}

/** The files that could be the student's main one. Beside a driver, that may be a mere header. */
function leadsBeside(driver: ProvidedDriver, own: Files, all: readonly Candidate[]): Candidate[] {
  const kin = all.filter(({language}) => languages[language].folder === languages[driver.language].folder);
  const used = kin.filter(({path}) => driver.uses.includes(path));
  if (kin.length > 0) return used.length > 0 ? used : kin;
  const headers = [...own].filter(([path]) => isSource(path) && !languageOf(path));
  return headers.map(([path, content]) => ({path, runAs: path, language: driver.language, fit: 'none', content}));
}

/** Decides which file is the program, and lays the files out as that program expects them. */
export async function chooseEntry(given: Submission, spec: EntrySpec): Promise<EntryChoice> {
  const {provide = new Map(), program, otherParts} = spec;
  if (spec.run !== undefined) return chooseForCommands(given, spec, provide);
  const {submission, notebooks, rivals} = withNotebooksOpened(given);
  const named = submission.entry !== undefined && !originalOf(submission.entry, provide);
  const written = named ? submission.files : withoutGeneratedSource(submission.files);
  const own = withoutProvided(written, provide);
  const all = candidatesIn(own, program).filter(({path}) => !named || path === submission.entry);
  const ofPart = otherParts ? candidatesForPart(all, program, otherParts) : all;
  const found = driverFor(provide, own, all, program);
  const driver = found && (!otherParts || found.isNamed || ofPart.length > 0) ? found : undefined;
  const left = likeliest(driver ? leadsBeside(driver, own, ofPart.length > 0 ? ofPart : all) : ofPart, own, program);
  if (!left[0] && otherParts && program) return missing(submission, `The submission has no program called ${program}.`);
  if (!left[0]) return noProgram(submission, spec);
  if (left.length > 1 && !driver) return ambiguous(submission, left, spec);
  const rivalry = rivalryOver(left[0].path, left[0].content, rivals);
  if (rivalry) return missing(submission, rivalry);
  const chosen = withRequiredName(left[0], written);
  const {files, entry, notes} = arrange(written, chosen, provide, driver);
  const isPlain = driver || (named && chosen.runAs === chosen.path);
  return {
    kind: 'chosen',
    files: recodeAll(files),
    entry,
    language: driver?.language ?? chosen.language,
    ...(spec.provide && {provided: pathsOf(files, provide.values())}),
    ...(driver && {lead: pathsOf(files, [chosen.content])[0]}),
    ...notebooksAmong(files, notebooks),
    notes: [...(submission.notes ?? []), ...(isPlain ? [] : choiceNote(chosen, ofPart, named ? {} : spec)), ...notes],
  };
}
