import {basename, dirname, join, posix, relative, sep} from 'node:path';
import {languageOf, languages} from '../../languages/registry.ts';
import type {ListedTest, TestFiles} from '../../languages/tests/test-file.ts';
import type {Case, Suite} from '../model.ts';
import {closestName, quoted} from '../suggest.ts';
import {cleanText, statsOf} from '../suite-files.ts';
import type {CaseFields} from './schema.ts';
import type {Scope} from './scope.ts';

/** A test decides for itself what is right, so of a case's keys only those about points and the run apply. */
const companions = new Set(
  'tests only needs name points bonus hidden hint reference_only limits files seed stdin stdin_file program'.split(' '),
);

/** The test file and what its framework reads beside it, by their paths in the working folder. The test file is first. */
function readFiles(given: string, base: Case, {companion}: TestFiles, scope: Scope): [string, string][] {
  const written = posix.normalize(given.replaceAll('\\', '/'));
  const listed = base.files.get(written);
  if (listed) return [[written, cleanText(listed)]];
  const [path, root] = [scope.resolve(given), scope.resolve('.')];
  const top = path.startsWith(root + sep) ? root : dirname(path);
  const paths = [path];
  for (let folder = dirname(path); companion; folder = dirname(folder)) {
    if (basename(path) !== companion && statsOf(join(folder, companion))) paths.push(join(folder, companion));
    if (folder === top) break;
  }
  return paths.map((each) => [relative(top, each).replaceAll(sep, '/'), scope.readText(each)]);
}

/** Two tests may have one title. */
function withUniqueIds(tests: readonly ListedTest[]): ListedTest[] {
  const taken = new Set<string>();
  return tests.map((test) => {
    const plain = test.id.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    let id = plain;
    for (let count = 2; taken.has(id); count += 1) id = `${plain} (${count})`;
    taken.add(id);
    return {...test, id};
  });
}

function chosen(tests: readonly ListedTest[], only: string | undefined, scope: Scope): readonly ListedTest[] {
  if (only === undefined) return tests;
  const found = tests.filter(({id}) => id === only);
  if (found.length > 0) return found;
  const ids = tests.map(({id}) => id);
  const meant = closestName(only, ids);
  const fix = meant ? `Did you mean ${quoted(meant)}?` : `Name one such as ${quoted(ids[0] ?? '')}.`;
  return scope.at('only').refuse(`The file has no test named ${quoted(only)}. ${fix}`);
}

/** As on Gradescope, a test with no weight is worth nothing where others have one. */
function pointsOf(tests: readonly ListedTest[], fields: CaseFields, {points}: Case): number[] {
  const isWeighted = tests.some(({weight}) => weight);
  const weights = tests.map(({weight = 0, rows = 1}) => (isWeighted ? weight / rows : 1));
  if (fields.points === undefined) return isWeighted && fields.only === undefined ? weights : tests.map(() => points);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => points * (weight / total));
}

/** The cases that one item of `cases` stands for: itself, or one for each test of its file. */
export function casesOf(base: Case, fields: CaseFields, scope: Scope, isTaken: (name: string) => boolean): Case[] {
  if (fields.tests === undefined) {
    if (fields.only !== undefined) scope.at('only').refuseKey('"only" picks a test of a file. Add "tests: FILE".');
    return [base];
  }
  const other = Object.keys(fields).find((key) => fields[key] !== undefined && !companions.has(key));
  if (other) scope.at(other).refuseKey(`A case cannot have both "tests" and "${other}". Give that a case of its own.`);
  const here: Scope = scope.at('tests');
  const language = languageOf(fields.tests);
  const kind = language && languages[language].tests;
  if (!kind)
    here.refuse(`${quoted(fields.tests)} is not a test file. Name one pytest, unittest, JUnit or node:test file.`);
  const texts = readFiles(fields.tests, base, kind, here);
  const [file = '', source = ''] = texts[0] ?? [];
  const all = withUniqueIds(kind.list(source));
  if (all.length === 0) here.refuse(`${quoted(file)} has no tests that are switched on. It needs ${kind.wanted}.`);
  const tests = chosen(all, fields.only, scope);
  const points = pointsOf(tests, fields, base);
  const whole = new Map([...base.files, ...texts.map(([path, text]) => [path, Buffer.from(text)] as const)]);
  const open = new Map(whole).set(file, Buffer.from(kind.withoutHidden?.(source) ?? source));
  const clashes = tests.some(({id}) => isTaken(id));
  const prefix = fields.name ?? (clashes ? file : undefined);
  return tests.map(({id, selector, hidden: isMarked = false}, index) => {
    const hidden = fields.only !== undefined && fields.hidden !== undefined ? base.hidden : base.hidden || isMarked;
    return {
      ...base,
      name: fields.only !== undefined && fields.name ? fields.name : prefix ? `${prefix}: ${id}` : id,
      points: points[index] ?? 0,
      hidden,
      checks: [],
      files: hidden || isMarked ? whole : open,
      test: {file, id, selector},
    };
  });
}

/** Every case can read a provided file, and so can every student who is handed the suite. */
export function refuseProvidedSecrets({cases, provide}: Suite, scope: Scope): void {
  const names = [...(provide?.keys() ?? [])].map((path) => posix.basename(path));
  const exposed = cases.find(({test, hidden}) => test && hidden && names.includes(posix.basename(test.file)))?.test;
  if (exposed)
    scope.at('provide').refuse(`This would show the hidden tests in ${exposed.file}. Move that file elsewhere.`);
}
