import {posix} from 'node:path';
import {UsageError} from '../../../errors.ts';
import type {Files} from '../../../files.ts';
import {isSource, languageOf, languages} from '../../../languages/registry.ts';
import {UnreadableSubmission} from '../../../submission/model.ts';
import {listFolder} from '../../../submission/reading/folder.ts';
import {isZip, type ListedFile} from '../../../submission/reading/listing.ts';
import {openZip} from '../../../submission/reading/zip.ts';
import {cleanText} from '../../../suite/suite-files.ts';

const script = 'run_autograder';
const mostEntries = 20_000;

/** What a Gradescope autograder's files say of it. Nothing of it is run to find this out. */
export interface Autograder {
  readonly files: Files;
  /** Each test file, with the other files that it needs. */
  readonly tests: ReadonlyMap<string, readonly string[]>;
  /** The names of the files that students hand in, as far as they can be told. */
  readonly handedIn: readonly string[];
  /** The files of a solution that comes with it. */
  readonly solution: readonly string[];
  /** Commands that compile a submission for tests in another language. */
  readonly build: readonly string[];
  /** Lines of its scripts that nothing here stands for. */
  readonly otherSteps: readonly string[];
  readonly packages: readonly string[];
  /** Its runner hides every test that does not say otherwise. */
  readonly isHidden: boolean;
}

async function filesOf(listed: readonly ListedFile[], from: string): Promise<Files> {
  const [root] = listed
    .flatMap(({path}) => (posix.basename(path) === script ? path.slice(0, -script.length) : []))
    .sort((a, b) => a.length - b.length);
  if (root === undefined)
    throw new UsageError(
      `${from} has no ${script}, so it is not a Gradescope autograder. Name the zip that you uploaded.`,
    );
  const files = new Map<string, Uint8Array>();
  for (const {path, refusal, read} of listed)
    if (path.startsWith(root) && !refusal) files.set(path.slice(root.length), await read());
  return files;
}

async function read(from: string): Promise<Files> {
  try {
    if (!isZip(from)) return await filesOf(listFolder(from, []).files, from);
    const zip = await openZip(from, from, mostEntries);
    return await filesOf(zip.files, from).finally(() => zip.close());
  } catch (error) {
    throw error instanceof UnreadableSubmission ? new UsageError(error.message) : error;
  }
}

const commandsIn = (text: string): string[] =>
  text
    .replaceAll('\\\n', ' ')
    .split(/\n|&&|;/)
    .map((line) =>
      line
        .replace(/(^|\s)#.*/, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean);

/** The names that `cp` or `mv` gives to the files that it takes from a submission, where it spells them out. */
function copiedBy(command: string): string[] {
  const words = command
    .replace(/["']/g, '')
    .split(/\s+/)
    .filter((word) => !word.startsWith('-'));
  const [target = '', sources] = [words.at(-1), words.slice(1, -1).filter((word) => /\bsubmission\//.test(word))];
  if (!/^(cp|mv)$/.test(words[0] ?? '') || sources.length === 0) return [];
  return (isSource(target) ? [target] : sources)
    .map((path) => posix.basename(path))
    .filter((name) => !/[*$]/.test(name));
}

/** Steps that only move files about or start the tests, which cuegrade does in its own way. */
const usualStep =
  /^(cd|cp|mv|rm|mkdir|chmod|set|echo|exit|ls|pwd|python[\d.]*|py\.?test|java|javac|pip[\d.]*|apt(-get)? +(update|upgrade))\b|^(ba)?sh +\S*run\.sh\b/;
/** The shell's own words, and a variable that no other program sees. */
const shellSyntax = /^((then|else|fi|do|done|esac|try|catch)\b)?[\s(){}|]*$|^\w+=[^\s(`]*$/;
const buildStep =
  /^(make|gcc|g\+\+|clang(\+\+)?|cc|(ba)?sh +\S*(compile|build)\w*\.sh|\S*(compile|build)\w*\.sh)(\s|$)/;
const ownPackages = /^(gradescope[-_]utils|subprocess32|pip|wheel|setuptools)\b/i;

function isTestFile(path: string, text: string): boolean {
  const id = languageOf(path);
  const language = id && languages[id];
  return language?.tests?.looksLikeTests(path, text) ?? false;
}

/** The files that a test file imports, directly or not, and the data that any of those mentions by name or by folder. */
function neededBy(file: string, texts: ReadonlyMap<string, string>, paths: readonly string[]): string[] {
  const needed = new Set([file]);
  const id = languageOf(file);
  for (const path of needed) {
    const text = texts.get(path) ?? '';
    const isNamed = (name: string) => new RegExp(`["'/]${name.replace(/\W/g, '\\$&')}["'/]`).test(text);
    const isMentioned = (other: string) =>
      isNamed(posix.basename(other)) || (!isSource(other) && other.split('/').slice(0, -1).some(isNamed));
    const imported = id && languageOf(path) === id ? languages[id].localImports(path, text, paths) : [];
    for (const other of [...imported, ...(isSource(path) ? paths.filter(isMentioned) : [])]) needed.add(other);
  }
  const libraries = paths.filter(
    (path) => id && languages[id].tests?.reserved.test(path) && !/\.(class|pyc)$/.test(path),
  );
  return [...new Set([...needed, ...libraries])].filter((path) => path !== file);
}

/** `knownNames` are those of the files of a reference that the author has given. */
export async function readAutograder(from: string, knownNames: readonly string[]): Promise<Autograder> {
  const files = await read(from);
  const texts = new Map(
    [...files].flatMap(([path, bytes]) => (isSource(path) ? [[path, cleanText(bytes)] as const] : [])),
  );
  const textOf = (path: string) => cleanText(files.get(path) ?? new Uint8Array());
  const isSolution = (path: string) =>
    /(^|\/)(solutions?|soln|reference|answers?)\/[^/]+$/i.test(path) && isSource(path);
  const testFiles = [...texts].flatMap(([path, text]) => (isTestFile(path, text) && !isSolution(path) ? path : []));
  const commands = commandsIn(textOf(script));
  const checked = [...texts.values()].flatMap(
    (text) => text.match(/(?<=check_submitted_files\(\s*\[)[^\]]*/)?.[0].match(/[\w.-]+\.\w+/g) ?? [],
  );
  const named = [...commands.flatMap(copiedBy), ...checked, ...knownNames];
  const others = [...files.keys()].filter((path) => !testFiles.includes(path));
  const usedBy = (file: string, among: readonly string[]) => neededBy(file, texts, among);
  // Where the script copies a whole submission over the folder, a file that the tests import from there may be a
  // solution or a stub. Giving that to every student would grade it in their place.
  const solved = others.filter(isSolution).map((path) => posix.basename(path));
  const nearby = testFiles.flatMap((file) =>
    usedBy(file, others).filter((path) => isSource(path) && ['.', posix.dirname(file)].includes(posix.dirname(path))),
  );
  const isHelper = (path: string) => /util|help|test|timeout|common|__/i.test(path);
  const unnamed = solved.length > 0 ? solved : nearby.flatMap((path) => (isHelper(path) ? [] : posix.basename(path)));
  const handedIn = [...new Set(named.length > 0 ? named : unnamed)];
  const isHandedIn = (path: string) => handedIn.includes(posix.basename(path));
  const staff = others.filter((path) => !isHandedIn(path));
  const buildsItself = testFiles.some(
    (path) => languages[languageOf(path) as keyof typeof languages].tests?.isCompiled,
  );
  const build = buildsItself
    ? []
    : commands.filter((each) => buildStep.test(each)).map((each) => each.replaceAll('/autograder/source/', './'));
  const forBuild = staff.filter(
    (path) => build.length > 0 && (/^makefile$|\.(h|hpp)$/i.test(path) || build.join(' ').includes(path)),
  );
  const setup = commandsIn(textOf('setup.sh'));
  const pipped = setup.flatMap((each) => /\bpip[\d.]* +install +(?!.*-r\b)(.*)/.exec(each)?.[1]?.split(/\s+/) ?? []);
  const isOnlyRuntime = (each: string) => /^apt(-get)? .*install( +(-\S+|python\S*|\S*jdk\S*))*$/.test(each);
  return {
    files,
    tests: new Map(testFiles.map((file) => [file, [...new Set([...usedBy(file, staff), ...forBuild])]])),
    handedIn,
    solution: others.filter((path) => isSolution(path) && isHandedIn(path)),
    build,
    otherSteps: [...new Set([...setup, ...commands])].filter(
      (each) => ![usualStep, shellSyntax, buildStep].some((step) => step.test(each)) && !isOnlyRuntime(each),
    ),
    packages: [...commandsIn(textOf('requirements.txt')), ...pipped]
      .map((each) => each.replace(/["'\s]/g, ''))
      .filter((each) => /^\w/.test(each) && !ownPackages.test(each)),
    isHidden: [...texts.values()].some((text) =>
      /JSONTestRunner\([^)]*(?<!_)visibility\s*=\s*["'](hidden|after_)/.test(text),
    ),
  };
}
