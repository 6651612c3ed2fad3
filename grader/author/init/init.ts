import {lstatSync, writeFileSync} from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import type {RunnerOptions} from '../../build/runner.ts';
import {UsageError} from '../../errors.ts';
import {makeFolders} from '../../make-folders.ts';
import {kindOfPath} from '../../submission/read.ts';
import {isZip} from '../../submission/reading/listing.ts';
import {drawLogPath} from '../../suite/draw-log-file.ts';
import {suiteFileIn} from '../../suite/load.ts';
import type {Suite} from '../../suite/model.ts';
import {readPairsSuite} from '../../suite/pairs/read.ts';
import {shownPath, statsOf} from '../../suite/suite-files.ts';
import {saveDrawings} from '../../suite/writing/drawings.ts';
import {readYamlSuite} from '../../suite/yaml/read.ts';
import {updateDrawLog} from '../record/draws.ts';
import {startedFairly} from '../wording.ts';
import {pathFrom, type SuiteDraft} from './draft.ts';
import {convertPairs} from './from-pairs.ts';
import {convertPlatformFile} from './from-platform.ts';
import {convertGradescope} from './gradescope/convert.ts';
import {blankStarter, referenceStarter} from './starter.ts';

export interface InitRequest {
  /** A folder, or the YAML file itself. The default is the working folder. */
  readonly out?: string;
  readonly reference?: string;
  readonly from?: string;
  /** Installs the packages that the reference imports, where they are absent. */
  readonly install?: boolean;
}

const platformFiles = [
  '.github/classroom/autograding.json',
  'autograding.json',
  'tests.json',
  '.github/workflows/classroom.yml',
  '.github/workflows/classroom.yaml',
  'classroom.yml',
];

function freePath(out: string): string {
  const isFile = /\.ya?ml$/i.test(out);
  const path = isFile ? resolve(out) : (suiteFileIn(resolve(out)) ?? resolve(out, 'suite.yaml'));
  let folder = dirname(path);
  while (!statsOf(folder) && dirname(folder) !== folder) folder = dirname(folder);
  if (!statsOf(folder)?.isDirectory()) {
    throw new UsageError(
      `${shownPath(folder)} is a file. Name a folder for the suite, and a solution with --reference.`,
    );
  }
  if (lstatSync(path, {throwIfNoEntry: false})) {
    throw new UsageError(`${shownPath(path)} is already there, and init never overwrites. Name another folder.`);
  }
  return path;
}

function convert(from: string, suitePath: string, given: string | undefined): SuiteDraft {
  if (given !== undefined) kindOfPath(given, 'reference');
  const reference = given && pathFrom(suitePath, resolve(given));
  const source = resolve(from);
  if (kindOfPath(from, 'file or folder') === 'file') return convertPlatformFile(source, suitePath, reference);
  const file = platformFiles.map((name) => join(source, name)).find((path) => statsOf(path));
  if (file) return convertPlatformFile(file, suitePath, reference);
  const pairs = readPairsSuite(source);
  if (pairs) return convertPairs(pairs, suitePath, reference);
  throw new UsageError(
    `${from} has no run_autograder, no autograding.json, no classroom.yml, no tests.json and no .in and .out pairs. Name the file.`,
  );
}

function draftFor(
  {from, reference, install = false}: InitRequest,
  path: string,
  options: RunnerOptions,
): Promise<SuiteDraft> | SuiteDraft {
  if (from !== undefined && (isZip(from) || statsOf(join(from, 'run_autograder')))) {
    kindOfPath(from, 'file or folder');
    if (reference !== undefined) kindOfPath(reference, 'reference');
    return convertGradescope(from, path, reference, options);
  }
  if (from !== undefined) return convert(from, path, reference);
  return reference === undefined ? blankStarter(path) : referenceStarter(reference, path, install, options);
}

export interface NewSuite extends Pick<SuiteDraft, 'remarks' | 'needsArguments'> {
  readonly suite: Suite;
}

/** Writes a new suite, once it is known to load. */
export async function initSuite(request: InitRequest, options: RunnerOptions): Promise<NewSuite> {
  const path = freePath(request.out ?? '.');
  const {
    text: draft,
    remarks,
    needsArguments,
    draws,
    drawings = new Map(),
    files = [],
  } = await draftFor(request, path, options);
  for (const [name, bytes] of files) {
    makeFolders(dirname(join(dirname(path), name)));
    writeFileSync(join(dirname(path), name), bytes, {flag: 'wx'});
  }
  const read = (text: string) => readYamlSuite(path, new Map([[path, text], ...drawings]));
  // Converted tests go on scoring as they did where they came from.
  const text = request.from === undefined ? startedFairly(read(draft)) : draft;
  const {suite} = read(text);
  makeFolders(dirname(path));
  writeFileSync(path, text, {flag: 'wx'});
  saveDrawings(drawings);
  if (draws && !statsOf(drawLogPath(suite))) updateDrawLog(suite, draws);
  return {suite, remarks, needsArguments};
}
