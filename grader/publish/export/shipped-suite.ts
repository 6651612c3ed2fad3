import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {basename, join, relative, sep} from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {recordDraws} from '../../author/record/draws.ts';
import type {RunnerOptions} from '../../build/runner.ts';
import type {Files} from '../../files.ts';
import {openGrader} from '../../grading/grader.ts';
import {defaultSettings} from '../../suite/defaults.ts';
import {type CaseDraws, storedDraws} from '../../suite/draw-log.ts';
import {writeDrawLog} from '../../suite/draw-log-file.ts';
import {loadSuite} from '../../suite/load.ts';
import type {Case, Settings, Suite} from '../../suite/model.ts';
import {writeSuiteFolder} from '../../suite/write.ts';
import {filesIn} from './carried-grader.ts';

/** A default that no shipped case uses belongs to the cases that are left out, and could give their answers away. */
function defaultsUsedBy(cases: readonly Case[], defaults: Settings): Settings {
  const isUsed = ([key, value]: [string, unknown]) =>
    cases.some((each) => isDeepStrictEqual(each[key as keyof Settings], value));
  const isHandedOut = ([name, bytes]: [string, Uint8Array]) =>
    cases.some((each) => isDeepStrictEqual(each.files.get(name), bytes));
  const files = new Map([...defaults.files].filter(isHandedOut));
  const shipped = cases.flatMap((each) => each.checks);
  const checks = defaults.checks.filter((check) => shipped.some((each) => isDeepStrictEqual(each, check)));
  return {...defaultSettings, ...Object.fromEntries(Object.entries(defaults).filter(isUsed)), files, checks};
}

/** Drops each `needs` that names a case which the export leaves out. */
function needsAmong(cases: readonly Case[], {needs = []}: Case): string[] | undefined {
  const shipped = needs.filter((name) => cases.some((each) => each.name === name));
  return shipped.length > 0 ? shipped : undefined;
}

/** The export has no reference to ask, so draws that are not on record are recorded now. */
async function drawsOf(suite: Suite, cases: readonly Case[], options: RunnerOptions): Promise<CaseDraws[]> {
  const stored = cases.flatMap((testCase) => {
    const draws = storedDraws(suite, testCase);
    return draws ? [{testCase, draws}] : [];
  });
  const lacking = cases.filter((each) => !stored.some(({testCase}) => testCase === each));
  if (lacking.length === 0 || !suite.reference) return stored;
  const grader = await openGrader(suite, options);
  try {
    return [...stored, ...(await recordDraws(grader, lacking))];
  } finally {
    await grader.close();
  }
}

/** Writes these cases as a suite of their own, with their draws, and with nothing of the reference or of other cases. */
async function inShippedFolder<Read>(
  suite: Suite,
  cases: readonly Case[],
  options: RunnerOptions,
  read: (folder: string) => Read,
): Promise<Read> {
  const draws = await drawsOf(suite, cases, options);
  const bare = cases.map((each) => ({...each, referenceArgs: [], needs: needsAmong(cases, each)}));
  const defaults = defaultsUsedBy(bare, suite.defaults);
  const folder = mkdtempSync(join(tmpdir(), 'cuegrade-export-'));
  try {
    writeSuiteFolder({...suite, reference: undefined, late: undefined, huntAnswers: [], cases: bare, defaults}, folder);
    if (draws.length > 0) writeDrawLog(folder, draws);
    return read(folder);
  } finally {
    rmSync(folder, {recursive: true, force: true});
  }
}

export function shippedSuite(suite: Suite, cases: readonly Case[], options: RunnerOptions): Promise<Files> {
  return inShippedFolder(suite, cases, options, filesIn);
}

/** The shipped suite as the loader reads it. Its paths start with `suite`, and tell nothing of this machine. */
export function loadedShippedSuite(suite: Suite, cases: readonly Case[], options: RunnerOptions): Promise<Suite> {
  return inShippedFolder(suite, cases, options, (folder) => {
    const loaded = loadSuite(folder);
    const moved = (path: string) => `suite/${relative(folder, path).replaceAll(sep, '/')}`;
    return {
      ...loaded,
      path: moved(loaded.path),
      folder: 'suite',
      sources: loaded.sources.map(moved),
      cases: loaded.cases.map((each) => ({...each, origin: {...each.origin, file: moved(each.origin.file)}})),
      rulings: loaded.rulings?.map((each) => ({...each, place: `suite/${basename(each.place)}`})),
    };
  });
}
