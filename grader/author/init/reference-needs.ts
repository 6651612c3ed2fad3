import {readFileSync} from 'node:fs';
import {dirname, join, posix, relative, sep} from 'node:path';
import {openRunner, type Runner, type RunnerOptions} from '../../build/runner.ts';
import {decodeText} from '../../decode-text.ts';
import {loadBuilder} from '../../languages/builder.ts';
import {isSource, type LanguageId, languages} from '../../languages/registry.ts';
import {packageManagers, type Requirements} from '../../languages/requirements.ts';
import {importsIn} from '../../source/imports.ts';
import {withParsed} from '../../source/parse.ts';
import {programFiles} from '../../source/program-files.ts';
import {childrenOf} from '../../submission/disk.ts';
import {type Chosen, chooseEntry} from '../../submission/entry.ts';
import type {Submission} from '../../submission/model.ts';
import {readSubmission} from '../../submission/read.ts';
import {inline} from '../../suite/writing/emit.ts';
import {pathFrom} from './draft.ts';

type ChosenReference = Chosen & {readonly entry: string; readonly language: LanguageId};

/** What a new suite must say for its reference to run, and students' programs too. */
export interface ReferenceNeeds {
  /** The YAML to put in the new suite. */
  readonly text: string;
  readonly remarks: readonly string[];
  /** Packages that it requires are not installed, so nothing can be recorded yet. */
  readonly lacksPackages: boolean;
}

const mostFolders = 200;

/** Source files in and beside the reference's folder, two levels down, by their paths from that folder. */
function sourcesAround(folder: string): string[] {
  const folders = new Map([[dirname(folder), 0]]);
  const found: string[] = [];
  for (const [each, depth] of folders) {
    try {
      for (const {kind, name} of childrenOf(each, each)) {
        const path = join(each, name);
        if (kind === 'file' && isSource(name)) found.push(relative(folder, path).replaceAll(sep, '/'));
        if (kind === 'folder' && depth < 2 && (path === folder || folders.size < mostFolders))
          folders.set(path, path === folder ? 0 : depth + 1);
      }
    } catch {
      // A folder that cannot be listed has nothing for us.
    }
  }
  return found.sort((one, other) => one.split('/').length - other.split('/').length);
}

/** The files of a course's library that the reference uses: those that it names as one, and those kept elsewhere. */
function libraryFiles(path: string, {files, entry, language}: ChosenReference): string[] {
  const {localImports, libraryHeaders} = languages[language];
  const source = decodeText(files.get(entry) ?? new Uint8Array());
  const headers = libraryHeaders?.(source, [...files.keys()]) ?? [];
  if (headers.length === 0) return [];
  const stemOf = (file: string) => posix.parse(file).name;
  const used = localImports(posix.basename(entry), source, sourcesAround(dirname(path)));
  const wanted = used.filter((file) => headers.some((header) => stemOf(header) === stemOf(file)));
  // Students' folders nearby may have copies, so the nearest header is taken, with what lies beside it.
  const homeOf = (file: string) =>
    posix.dirname(wanted.find((each) => headers.includes(posix.basename(each)) && stemOf(each) === stemOf(file)) ?? '');
  const nearest = new Map(wanted.toReversed().map((file) => [posix.basename(file), file]));
  for (const file of wanted) if (posix.dirname(file) === homeOf(file)) nearest.set(posix.basename(file), file);
  return [...nearest.values()].sort().map((file) => join(dirname(path), file));
}

async function importsOf({files, entry, language}: ChosenReference): Promise<string[]> {
  const imports = await withParsed(language, programFiles(files, entry, language), (parsed) =>
    parsed.flatMap(importsIn),
  );
  return [...new Set(imports.map(({module}) => module))];
}

/** A reference that does not build as it is may build with another compiler, or with an installed library. */
async function whatBuilds(
  runner: Runner,
  submission: Submission,
  reference: ChosenReference,
  requires: Requirements,
  library: readonly string[],
) {
  const {files, entry, language} = reference;
  const provide = new Map(library.map((path) => [posix.basename(path.replaceAll(sep, '/')), readFileSync(path)]));
  const builds = async (trial: {requires: Requirements; flags?: string[]}) => {
    runner.toolchains.require(trial.requires);
    const spec = {provide: provide.size > 0 ? provide : undefined, flags: {[language]: trial.flags}};
    const build = await runner.build(submission, spec);
    if (build.kind === 'ready') await build.program.close();
    return build.kind === 'ready';
  };
  const headers = languages[language].libraryHeaders?.(decodeText(files.get(entry) ?? new Uint8Array()), []);
  const linked = headers?.filter((name) => !provide.has(name)).map((name) => `-l${posix.parse(name).name}`) ?? [];
  const trials = [
    {requires},
    ...linked.map((flag) => ({requires, flags: [flag]})),
    {requires: {...requires, compiler: 'clang'} as const},
  ];
  for (const trial of headers ? trials : []) if (await builds(trial)) return trial;
  return {requires};
}

export async function needsOfReference(
  path: string,
  suitePath: string,
  install: boolean,
  options: RunnerOptions,
): Promise<ReferenceNeeds> {
  const submission = await readSubmission(path);
  const chosen = await chooseEntry(submission, {});
  if (chosen.kind === 'missing' || !chosen.entry || !chosen.language)
    return {text: '', remarks: [], lacksPackages: false};
  const reference = chosen as ChosenReference;
  const {language, files} = reference;
  const runner = await openRunner(options);
  try {
    const [builder, toolchain] = [await loadBuilder(language), await runner.toolchain(language)];
    const read = (toolchain && builder.requiredBy?.(await importsOf(reference), {files, toolchain})) ?? {};
    const library = submission.entry === undefined ? [] : libraryFiles(path, reference);
    const {requires, flags}: {requires: Requirements; flags?: string[]} = await whatBuilds(
      runner,
      submission,
      reference,
      read,
      library,
    );
    runner.toolchains.require(requires);
    if (install) await runner.toolchains.installPackages(language);
    const absent = (await runner.toolchains.needs(language)).filter(({isMet, isPackage}) => isPackage && !isMet);
    const provided = library.map((file) => pathFrom(suitePath, file));
    const lines = [
      Object.keys(requires).length > 0 &&
        `# What programs need. "cuegrade doctor SUITE --install" installs the packages.\nrequires: ${inline({...requires})}\n`,
      provided.length > 0 &&
        `# Added to every submission. Remove any file that students should write.\nprovide: ${inline(provided)}\n`,
      flags && `flags: ${inline({[language]: flags})}\n`,
    ];
    const named = packageManagers.flatMap((name) => requires[name] ?? []);
    const remarks = [
      named.length > 0 && `It requires ${named.join(', ')}, which the reference imports.`,
      provided.length > 0 && `It gives every submission ${provided.join(', ')}, which the reference includes.`,
    ];
    return {
      text: lines.filter(Boolean).join(''),
      remarks: remarks.filter((each) => each !== false),
      lacksPackages: absent.length > 0,
    };
  } finally {
    await runner.close();
  }
}
