import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {basename, dirname, join, posix, resolve} from 'node:path';
import type {RunnerOptions} from '../../../build/runner.ts';
import {GraderError, messageOf, UsageError} from '../../../errors.ts';
import type {Files} from '../../../files.ts';
import {openGrader} from '../../../grading/grader.ts';
import {referenceSubmission} from '../../../grading/reference.ts';
import {isSource} from '../../../languages/registry.ts';
import {packageSpecs} from '../../../languages/requirements.ts';
import {counted} from '../../../phrasing.ts';
import {writeFiles} from '../../../run/system/folders.ts';
import {sum} from '../../../score/totals.ts';
import {readSubmission} from '../../../submission/read.ts';
import {someOf} from '../../../submission/reading/listing.ts';
import {cleanText, shownPath, statsOf} from '../../../suite/suite-files.ts';
import {blockFields, type Fields} from '../../../suite/writing/emit.ts';
import {readYamlSuite} from '../../../suite/yaml/read.ts';
import {pathFrom, type SuiteDraft} from '../draft.ts';
import {type Autograder, readAutograder} from './autograder.ts';

/** What a run of one test file showed. */
interface Trial {
  readonly file: string;
  /** Why the file cannot be carried over. */
  readonly refusal?: string;
  /** Why it cannot run on this machine yet. */
  readonly lack?: string;
  /** Each test's weight, by its name. */
  readonly weights: ReadonlyMap<string, number>;
  /** The tests that the reference fails. */
  readonly failed: readonly string[];
}

const pointsText = (points: number) => `${Number(points.toFixed(2))} point${points === 1 ? '' : 's'}`;

const fromPaths = (paths: readonly string[]) =>
  paths.length > 0 ? Object.fromEntries(paths.map((path) => [path, {from: path}])) : undefined;

function suiteFields(
  autograder: Autograder,
  files: readonly string[],
  itemsOf: (file: string) => Fields[] = () => [{}],
): Fields {
  const {tests, handedIn, build} = autograder;
  const sources = handedIn.filter(isSource);
  const common = (tests.get(files[0] ?? '') ?? []).filter((path) =>
    files.every((file) => tests.get(file)?.includes(path)),
  );
  return {
    program: sources.length === 1 ? posix.parse(sources[0] ?? '').name : undefined,
    build: build.join(' && ') || undefined,
    files: fromPaths(common),
    cases: files.flatMap((file) => {
      const own = fromPaths((tests.get(file) ?? []).filter((path) => !common.includes(path)));
      return itemsOf(file).map((item) => ({tests: file, ...item, files: own}));
    }),
  };
}

/** Lists a file's tests, and runs them on the reference if there is one. A test with no weight comes out as worth 0. */
async function trialOf(file: string, text: string, folder: string, options: RunnerOptions): Promise<Trial> {
  const path = join(folder, 'cuegrade-trial.yaml');
  const nothing = {file, weights: new Map(), failed: []};
  try {
    const grader = await openGrader(readYamlSuite(path, new Map([[path, text]])).suite, options);
    try {
      const {suite} = grader;
      const lack = suite.cases[0]?.test?.unavailable;
      if (lack) return {...nothing, lack};
      const result = suite.reference ? await grader.grade(await referenceSubmission(suite)) : undefined;
      const failed = (result?.cases ?? []).flatMap(({name, status}) => (status === 'passed' ? [] : name));
      return {file, weights: new Map(suite.cases.map(({name, points}) => [name, points])), failed};
    } finally {
      await grader.close();
    }
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof GraderError)) throw error;
    return {...nothing, refusal: messageOf(error).replace(/^.*?cuegrade-trial\.yaml:\d+:\d+: /, '')};
  }
}

/** One item for a file. Where the runner hides tests by default and some of them ask to be shown, one for each test. */
function itemsFor({file, weights, lack}: Trial, {files, isHidden}: Autograder, hasWeights: boolean): Fields[] {
  const marks = cleanText(files.get(file) ?? new Uint8Array()).matchAll(
    /\bvisibility\(\s*["']visible["'][\s\S]*?\bdef +(\w+)/g,
  );
  const shown = isHidden ? [...marks].map(([, name]) => `.${name}`) : [];
  const isShown = (name: string) => shown.some((each) => name.endsWith(each));
  if (shown.length > 0 && !lack) return [...weights].map(([only, points]) => ({only, points, hidden: !isShown(only)}));
  // On Gradescope a file with no weights is worth nothing, and here each of its tests would be worth 1.
  const isWorthless = hasWeights && !lack && sum([...weights.values()]) === 0;
  return [{hidden: isHidden || undefined, points: isWorthless ? 0 : undefined}];
}

/** For a file that does not run, the weights that it spells out are all that can be known. */
function writtenPoints(source: string): string {
  const weights = [
    ...source.matchAll(/(?:@(?:\w+\.)*(?:weight|partial_credit)\(|\b(?:max_score|points)\s*[=(])\s*([\d.]+)\s*[,)]/g),
  ];
  return weights.length > 0
    ? `${pointsText(sum(weights.map(([, weight]) => Number(weight))))} by the weights written in it`
    : 'an unknown number of points';
}

/**
 * A path that exists on Gradescope and not here. Tests get only `submission` and `source`. `results` is harmless, since
 * a test file writes there only when it is run by itself.
 */
const absentFolder = /\/autograder\/(?!(submission|source|results)\b)[\w.-]+/;
const mostSteps = 10;

function remarksOn(autograder: Autograder, trials: readonly Trial[], isReferenceKept: boolean): string[] {
  const textOf = (file: string) => cleanText(autograder.files.get(file) ?? new Uint8Array());
  const ofFiles = trials.flatMap(({file, refusal, lack, weights, failed}) => {
    const lost = sum(failed.map((name) => weights.get(name) ?? 0));
    const absent = absentFolder.exec(textOf(file))?.[0];
    return [
      absent &&
        !refusal &&
        `${file}, worth ${writtenPoints(textOf(file))}, uses ${absent}, which is not there. Make that path relative.`,
      refusal && `Left out ${file}, worth ${writtenPoints(textOf(file))}. ${refusal}`,
      lack && `${file}, worth ${writtenPoints(textOf(file))}, cannot run here yet. ${lack}`,
      failed.length > 0 &&
        `The solution fails ${someOf(failed)} in ${file}, worth ${pointsText(lost)}.${isReferenceKept ? '' : ' So it is not named as the reference.'}`,
      /@(\w+\.)*leaderboard\(/.test(textOf(file)) &&
        `The leaderboard in ${file} is not carried over. It is worth 0 points.`,
    ];
  });
  const {otherSteps} = autograder;
  const runners = [...autograder.files.keys()].filter((path) => isSource(path) && !autograder.tests.has(path));
  const custom = runners.filter((path) => {
    const text = textOf(path);
    return (
      /\bpost_processor\s*=\s*(?!None)|submission_metadata/.test(text) ||
      (/results\.json/.test(text) && !/JSONTestRunner|GradedTest/.test(text))
    );
  });
  return [
    ...ofFiles,
    ...custom.map(
      (path) =>
        `${path} sets scores by itself, for an unknown number of points, and may hide tests. That is not carried over.`,
    ),
    ...runners.flatMap((path) =>
      /\.addTests?\(/.test(textOf(path)) && /JSONTestRunner\(/.test(textOf(path))
        ? `${path} chooses or makes tests by itself, for an unknown number of points. To carry that over, move it into a load_tests function in a test file.`
        : [],
    ),
    ...otherSteps.slice(0, mostSteps).map((step) => `Not carried over: ${step.replace(/(?<=^.{100}).+/, '…')}`),
    otherSteps.length > mostSteps &&
      `Not carried over: ${counted(otherSteps.length - mostSteps, 'more line')} of setup.sh and run_autograder`,
    autograder.isHidden && 'The runner hid the tests that do not say otherwise, and so does this suite.',
    autograder.handedIn.length > 0 &&
      `Students hand in ${someOf(autograder.handedIn)}. No copy of that is given to the tests.`,
  ].filter((each) => typeof each === 'string');
}

/** Files that are there already, as when the suite is made in the autograder's own folder, are left as they are. */
function newFiles(files: Files, folder: string): Files {
  const fresh = [...files].filter(([path, bytes]) => {
    const target = join(folder, path);
    if (!statsOf(target)) return true;
    if (statsOf(target)?.isFile() && Buffer.compare(readFileSync(target), bytes) === 0) return false;
    throw new UsageError(`${shownPath(target)} is already there, and init never overwrites. Name another folder.`);
  });
  return new Map(fresh);
}

/** A suite from a Gradescope autograder's zip or folder. Each test file is run first, so that what is lost can be named. */
export async function convertGradescope(
  from: string,
  suitePath: string,
  given: string | undefined,
  options: RunnerOptions,
): Promise<SuiteDraft> {
  const known = given ? [...(await readSubmission(given)).files.keys()].map((path) => basename(path)) : [];
  const autograder = await readAutograder(from, known);
  const {tests, solution, packages} = autograder;
  const carried = new Set([...tests.keys(), ...[...tests.values()].flat(), ...(given ? [] : solution)]);
  const files = new Map([...autograder.files].filter(([path]) => carried.has(path)));
  const found = solution.length > 1 ? posix.dirname(solution[0] ?? '') : solution[0];
  const folder = mkdtempSync(join(tmpdir(), 'cuegrade-init-'));
  const trials: Trial[] = [];
  try {
    writeFiles(folder, files);
    for (const file of tests.keys()) {
      const fields = {reference: given ? resolve(given) : found, points: 0, ...suiteFields(autograder, [file])};
      trials.push(await trialOf(file, blockFields(fields, 0), folder, options));
    }
  } finally {
    rmSync(folder, {recursive: true, force: true});
  }
  const isReferenceKept = given !== undefined || trials.every(({failed}) => failed.length === 0);
  const remarks = remarksOn(autograder, trials, isReferenceKept);
  const kept = new Map(
    trials.flatMap((each) => (each.refusal ? [] : [[each.file, sum([...each.weights.values()])] as const])),
  );
  if (kept.size === 0) {
    const fix = 'If a command of yours can write JUnit XML, use it in a case: tests: {run: COMMAND, report: FILE}.';
    throw new UsageError(
      [
        `${from} has no test file that cuegrade can run, so none of its points can be carried over. ${fix}`,
        ...remarks,
      ].join('\n'),
    );
  }
  const total = sum([...kept.values()]);
  const pip = packages.filter((each) => packageSpecs.pip.test(each));
  const fields = {
    reference: given ? pathFrom(suitePath, resolve(given)) : isReferenceKept ? found : undefined,
    requires: pip.length > 0 ? {pip} : undefined,
    ...suiteFields(autograder, [...kept.keys()], (file) =>
      trials.flatMap((each) => (each.file === file ? itemsFor(each, autograder, total > 0) : [])),
    ),
  };
  const count = sum(trials.map(({weights}) => weights.size));
  const summary =
    total > 0
      ? `Carried over ${counted(count, 'test')}, worth ${pointsText(total)}.`
      : 'No test has a weight above 0. Set each file\'s "points".';
  const install = pip.length > 0 ? [`To get ${someOf(pip)}, run: cuegrade doctor SUITE --install`] : [];
  const odd = packages.filter((each) => !pip.includes(each)).map((each) => `Not carried over: the package ${each}`);
  const told = [summary, ...remarks, ...odd, ...install];
  const heading = [`Converted from the Gradescope autograder ${basename(resolve(from))}.`, ...told]
    .join('\n')
    .replace(/^/gm, '# ');
  return {text: `${heading}\n${blockFields(fields, 0)}`, remarks: told, files: newFiles(files, dirname(suitePath))};
}
