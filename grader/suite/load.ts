import {readdirSync} from 'node:fs';
import {basename, dirname, join, resolve, sep} from 'node:path';
import {packageRoot} from '../installation.ts';
import {languageOf} from '../languages/registry.ts';
import {checkOf} from './checks.ts';
import {withDrawLog} from './draw-log-file.ts';
import type {Suite} from './model.ts';
import {readPairsSuite} from './pairs/read.ts';
import {rulingsBeside} from './rulings.ts';
import {closestName, quoted} from './suggest.ts';
import {refuseUsage, statsOf} from './suite-files.ts';
import {readYamlSuite, type WrittenSuite} from './yaml/read.ts';

const bundledFolder = join(packageRoot, 'cases');

export function suiteFileIn(folder: string): string | undefined {
  return ['suite.yaml', 'suite.yml'].map((name) => join(folder, name)).find((path) => statsOf(path)?.isFile());
}

export function bundledSuiteNames(): string[] {
  if (!statsOf(bundledFolder)) return [];
  return readdirSync(bundledFolder)
    .filter((name) => suiteFileIn(join(bundledFolder, name)))
    .sort();
}

function refuseUnknown(given: string, problem: string): never {
  const bundled = bundledSuiteNames();
  const near = [`${given}.yaml`, `${given}.yml`].find((path) => statsOf(path));
  const meant = near ?? closestName(given.replace(/\.\w+$/, ''), bundled);
  const kinds = 'a YAML file, a folder with suite.yaml, or a folder of .in and .out pairs';
  const names = bundled.length > 0 ? ` The bundled suites are ${bundled.join(', ')}.` : '';
  return refuseUsage(
    `${quoted(given)} ${problem}. ${meant ? `Did you mean ${quoted(meant)}?` : `Name ${kinds}.${names}`}`,
  );
}

/** The YAML file that a name or path stands for, or the finished suite where it is a folder of pairs. */
function locate(nameOrPath: string): string | Suite {
  const path = resolve(nameOrPath);
  const stats = nameOrPath ? statsOf(path) : undefined;
  // A student's own folder or compiled program often has the name of the assignment, and may hold an input.txt.
  const bundled = /^[\w-]+$/.test(nameOrPath) ? suiteFileIn(join(bundledFolder, nameOrPath)) : undefined;
  const names = bundled ? 'extensions' : 'any';
  const found = (stats?.isDirectory() ? (suiteFileIn(path) ?? readPairsSuite(path, names)) : undefined) ?? bundled;
  if (found) return found;
  if (!stats) refuseUnknown(nameOrPath, 'is not a file, a folder or a bundled suite');
  if (stats.isDirectory())
    refuseUnknown(
      nameOrPath,
      'has no suite.yaml, and no .in file with an .out or .ans beside it, nor a pair such as input1.txt and output1.txt',
    );
  if (languageOf(path) || /\.zip$/i.test(path)) {
    refuseUnknown(nameOrPath, 'is a submission, and the suite comes first');
  }
  return path;
}

function withRulings(suite: Suite): Suite {
  const rulings = rulingsBeside(suite.folder);
  return rulings.length > 0 ? {...suite, rulings} : suite;
}

/** Loads a YAML file, a folder with `suite.yaml`, a folder of pairs or a bundled suite. Throws a `UsageError`. */
export function loadSuite(nameOrPath: string, {mayBeEmpty = false} = {}): Suite {
  const found = locate(nameOrPath);
  if (typeof found !== 'string') return withRulings(withDrawLog(found));
  const {suite, scope, cases} = readYamlSuite(found);
  for (const {testCase, scope: own, fields} of cases.values()) {
    if (checkOf(testCase, 'drawing')?.svg.length !== 0) continue;
    const fix = 'Correct the name, or draw it from the reference with: cuegrade record SUITE';
    (fields.drawing ? own : scope).at('drawing').refuse(`There is no such file yet. ${fix}`);
  }
  if (suite.cases.length === 0 && !mayBeEmpty) {
    const fix = 'Add one under "cases:", or record one with: cuegrade record SUITE --new NAME';
    scope.at('cases').refuseKey(`This suite has no cases. ${fix}`);
  }
  return withRulings(suite);
}

/** Refuses to change a suite of the installed package. A checkout's own can be changed, if it is named by its path. */
export function requireOwnSuite(nameOrPath: string): void {
  const found = locate(nameOrPath);
  if (typeof found !== 'string' || !found.startsWith(bundledFolder + sep)) return;
  if (found.startsWith(resolve(nameOrPath)) && !packageRoot.split(sep).includes('node_modules')) return;
  const copy = join('my-cases', basename(dirname(found)));
  const {reference} = readYamlSuite(found).suite;
  refuseUsage(
    `${quoted(nameOrPath)} is bundled with cuegrade, and is never changed. Copy the folder ${bundledFolder} to my-cases, set "reference: ${reference}" in ${join(copy, 'suite.yaml')}, and name ${copy} in its place.`,
  );
}

/** Loads a suite in order to change it, so it must be YAML, and may have no cases yet. */
export function loadWrittenSuite(nameOrPath: string): WrittenSuite {
  const found = locate(nameOrPath);
  if (typeof found === 'string') return readYamlSuite(found);
  const fix = 'Make a suite.yaml from it with: cuegrade init --from FOLDER';
  return refuseUsage(`${quoted(nameOrPath)} is a folder of .in and .out files, which cuegrade does not edit. ${fix}`);
}
