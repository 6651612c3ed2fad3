import type {RunnerOptions} from '../../build/runner.ts';
import {GraderError} from '../../errors.ts';
import type {Files} from '../../files.ts';
import {withTestsListed} from '../../grading/grader.ts';
import {isSource} from '../../languages/registry.ts';
import {gradescopeFolders} from '../../languages/tests/test-language.ts';
import {once} from '../../once.ts';
import type {Suite} from '../../suite/model.ts';
import {frameworksOf} from './test-frameworks.ts';

/** An export runs where there may be no sandbox to show Gradescope's two folders, so it names the working folder. */
function withRelativePaths(files: Files, known: Map<Uint8Array, Uint8Array>): Files {
  const relative = (bytes: Uint8Array) => {
    const text = Buffer.from(bytes).toString('latin1');
    const changed = gradescopeFolders.reduce((rest, folder) => rest.replaceAll(folder, '.'), text);
    return changed === text ? bytes : Buffer.from(changed, 'latin1');
  };
  return new Map(
    [...files].map(([path, bytes]) => [path, isSource(path) ? once(known, bytes, () => relative(bytes)) : bytes]),
  );
}

/** The suite with its tests listed, since an export has no reference to list them on. */
export async function withShippableTests(written: Suite, options?: RunnerOptions): Promise<Suite> {
  const suite = await withTestsListed(written, options);
  if (!suite.cases.some(({test}) => test)) return suite;
  const lack = suite.cases.find(({test}) => test?.unavailable)?.test?.unavailable;
  if (lack) throw new GraderError(`An export lists the tests by running them. ${lack}`);
  const known = new Map<Uint8Array, Uint8Array>();
  // A framework that the author's system has must be installed where the export runs.
  const {npm = []} = suite.requires ?? {};
  const unnamed = frameworksOf(suite).npm.filter((name) => !npm.some((each) => each.split('@')[0] === name));
  return {
    ...suite,
    ...(unnamed.length > 0 && {requires: {...suite.requires, npm: [...npm, ...unnamed]}}),
    provide: suite.provide && withRelativePaths(suite.provide, known),
    cases: suite.cases.map((each) => (each.test ? {...each, files: withRelativePaths(each.files, known)} : each)),
  };
}
