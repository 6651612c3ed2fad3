import {basename, dirname, parse} from 'node:path';
import {bounds} from '../bounds.ts';
import {checkOf, withScript} from '../checks.ts';
import {withDrawLog} from '../draw-log-file.ts';
import {checkKeys} from '../keys/checks.ts';
import {byKind, type GivenFields, kindsIn, readKeys} from '../keys/key.ts';
import {settingKeys} from '../keys/settings.ts';
import {suiteKeys} from '../keys/suite.ts';
import type {Case, Settings, Suite} from '../model.ts';
import {refuseUnmeetableNeeds} from '../needs.ts';
import {quoted} from '../suggest.ts';
import {cleanText, type Refuse, readBytes, refuseUsage, SuiteFiles, shownPath} from '../suite-files.ts';
import {hasUnlistedTests} from '../test-cases.ts';
import {refuseMisplacedCall} from './call-rules.ts';
import {refuseLostText} from './lost-text.ts';
import {rubricOf} from './rubric.ts';
import {type CaseFields, includedSchema, suiteSchema} from './schema.ts';
import {Scope} from './scope.ts';
import {scriptOf} from './script.ts';
import {YamlSource} from './source.ts';
import {refuseMisplacedTests, withTests} from './tests.ts';
import {YamlTree} from './tree.ts';
import {validate} from './validate.ts';
import {refuseMisplacedValidator} from './validator-rules.ts';

/** A case with the place and the keys that it was written with, which an editor of the file needs. */
export interface WrittenCase {
  readonly testCase: Case;
  readonly fields: CaseFields;
  readonly scope: Scope;
}

export interface WrittenSuite {
  readonly suite: Suite;
  readonly scope: Scope;
  readonly cases: ReadonlyMap<string, WrittenCase>;
}

function open(path: string, files: SuiteFiles, refuse: Refuse): Scope {
  files.sources.add(path);
  const source = new YamlSource(path, files.drafts.get(path) ?? cleanText(readBytes(path, bounds.yamlMb, refuse)));
  const checkText = refuseLostText(source);
  const tree = new YamlTree(source, (entry, steps) => {
    const [start, end] = entry.node.range;
    files.count(end - start, (problem) => source.refuse(start, problem));
    checkText(entry, steps);
  });
  return new Scope(tree, files);
}

function openIncluded(fields: CaseFields, include: string, scope: Scope, depth: number): Scope {
  const other = Object.keys(fields).find((key) => key !== 'include');
  if (other) scope.at(other).refuseKey(`"include" stands alone in its item. Move "${other}" to the included cases.`);
  const {refuse} = scope.at('include');
  const path = scope.resolve(include);
  if (scope.files.sources.has(path)) refuse(`${shownPath(path)} is already part of this suite. Include it only once.`);
  if (depth >= bounds.nesting) refuse(`Includes nest deeper than the limit of ${bounds.nesting}. Flatten them.`);
  return open(path, scope.files, refuse);
}

interface Inherited {
  readonly values: Settings;
  readonly fields: GivenFields;
}

function settingsOf(fields: GivenFields, scope: Scope, suite?: Inherited): Settings {
  const settings = readKeys(settingKeys, fields, scope, suite);
  const checks = readKeys(checkKeys, fields, scope, suite && {...suite, values: byKind(suite.values.checks)});
  return {...settings, checks: kindsIn<typeof checkKeys>(checks)};
}

/** Mistakes in these keys show only once the tests have been listed, when the file is no longer at hand. */
function originOf(fields: CaseFields, scope: Scope): Case['origin'] {
  const keys = ['tests', 'doctest', 'student_tests', 'only', 'faulty', 'needs'].filter(
    (key) => fields[key] !== undefined,
  );
  const keyLines = Object.fromEntries(keys.map((key) => [key, scope.at(key).origin().line]));
  return {...scope.origin(), ...(keys.length > 0 && {keyLines})};
}

function readCases(items: readonly CaseFields[], root: Scope, defaults: Inherited): Map<string, WrittenCase> {
  const cases = new Map<string, WrittenCase>();
  const add = (fields: CaseFields, scope: Scope, depth: number): void => {
    if (fields.include) {
      const included = openIncluded(fields, fields.include, scope, depth);
      const inner = validate(included.tree, includedSchema).cases ?? [];
      for (const [index, each] of inner.entries()) add(each, included.at('cases', index), depth + 1);
      return;
    }
    const given = fields.name ?? `case ${cases.size + 1}`;
    const scripted = withScript(settingsOf(fields, scope, defaults), scriptOf(fields, scope));
    refuseMisplacedCall(scripted, fields, defaults.fields, scope);
    refuseMisplacedValidator(scripted, fields, scope);
    if (scripted.now !== undefined && defaults.fields.run) {
      (fields.now ? scope : root).at('now').refuseKey('The clock cannot be set for a "run" command. Remove "now".');
    }
    const needs = [fields.needs ?? []].flat();
    const base = {...scripted, name: given, origin: originOf(fields, scope), ...(needs.length > 0 && {needs})};
    const testCase = withTests(base, fields, scope, (name) => cases.has(name));
    const {name} = testCase;
    if (cases.size >= bounds.cases) scope.refuse(`A suite may have up to ${bounds.cases} cases. Split this one.`);
    const twin = cases.get(name)?.testCase.origin;
    if (twin) {
      const problem = `The case at ${shownPath(twin.file)}:${twin.line} is already named ${quoted(name)}.`;
      scope.at('name').refuse(`${problem} Rename one of them, for example to ${quoted(`${name} 2`)}.`);
    }
    cases.set(name, {testCase, fields, scope});
  };
  for (const [index, fields] of items.entries()) add(fields, root.at('cases', index), 0);
  return cases;
}

function nameFromPath(path: string): string {
  const stem = parse(path).name;
  return stem.toLowerCase() === 'suite' ? basename(dirname(path)) || stem : stem;
}

/** Reads a suite that may have no cases yet. `drafts` stand in for files, by path, to try an edit before saving it. */
export function readYamlSuite(path: string, drafts?: ReadonlyMap<string, string>): WrittenSuite {
  const scope = open(path, new SuiteFiles(drafts), refuseUsage);
  const fields = validate(scope.tree, suiteSchema);
  const defaults = settingsOf(fields, scope);
  const cases = readCases(fields.cases ?? [], scope, {values: defaults, fields});
  const hasOnlyTests = cases.size > 0 && [...cases.values()].every(({testCase}) => testCase.test);
  if (fields.build && !fields.run && !hasOnlyTests)
    scope.at('build').refuseKey('"build" needs "run". Add the command that starts the program.');
  const suite: Suite = {
    name: fields.name ?? nameFromPath(path),
    path,
    folder: dirname(path),
    sources: [...scope.files.sources],
    ...readKeys(suiteKeys, fields, scope),
    defaults,
    cases: [...cases.values()].map((each) => each.testCase),
    rubric: rubricOf(fields.rubric ?? [], cases.keys(), scope.at('rubric')),
  };
  for (const {testCase, scope: at, fields: own} of suite.run ? cases.values() : []) {
    if (testCase.part)
      at.at('program').refuseKey('"run" starts one program for every case. Remove it, or give each part a suite.');
    if (!checkOf(testCase, 'memory-check')) continue;
    const problem =
      '"memory_check" needs cuegrade to do the build. Use "flags" and "provide" in place of "build" and "run".';
    (own.memory_check ? at : scope).at('memory_check').refuseKey(problem);
  }
  if (suite.wording && [...suite.cases, ...suite.rubric].some(({name}) => name === 'wording')) {
    scope
      .at('wording')
      .refuseKey('This adds an item named "wording", and a case or rubric item has that name. Rename it.');
  }
  const scopeOf = ({name}: Case) => cases.get(name)?.scope ?? scope;
  refuseMisplacedTests(suite, scopeOf, scope);
  // A test's name is known only once its file has been listed.
  if (!hasUnlistedTests(suite))
    refuseUnmeetableNeeds(suite.cases, (each, problem) => scopeOf(each).at('needs').refuse(problem));
  return {suite: withDrawLog(suite), scope, cases};
}
