import type {ChosenTest, ListedTest} from '../languages/tests/test-file.ts';
import {bounds} from './bounds.ts';
import type {Case, Suite} from './model.ts';
import {refuseUnmeetableNeeds} from './needs.ts';
import {closestName, quoted} from './suggest.ts';
import {refuseUsage, shownPath} from './suite-files.ts';

/** The one case that stands for a test file until its tests are listed. */
export type TestFileCase = Case & {readonly test: ChosenTest};

/** A test as the framework listed it, with the files that its case gets. */
export interface FoundTest extends ListedTest, Pick<ChosenTest, 'skippedRows'> {
  readonly files?: Case['files'];
}

export function hasUnlistedTests({cases}: Pick<Suite, 'cases'>): boolean {
  return cases.some(({test}) => test?.wanted);
}

/** Refuses a case at the line of the first of these keys that it has. */
export function refuseAt({origin}: Case, keys: readonly string[], problem: string): never {
  const line = keys.map((key) => origin.keyLines?.[key]).find(Boolean) ?? origin.line;
  return refuseUsage(`${shownPath(origin.file)}:${line}:1: ${problem}`);
}

/** Two tests may have one title. */
export function withUniqueIds<Test extends ListedTest>(tests: readonly Test[]): Test[] {
  const taken = new Set<string>();
  return tests.map((test) => {
    const plain = test.id.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    let id = plain;
    for (let count = 2; taken.has(id); count += 1) id = `${plain} (${count})`;
    taken.add(id);
    return {...test, id};
  });
}

/**
 * The names among `names` that `name` means. Besides a test's own, it may be that of a parametrised test or a class, a
 * row by its number, or a title with `…` for the part that a loop fills in.
 */
export function namesMeantBy(name: string, names: readonly string[]): string[] {
  if (names.includes(name)) return [name];
  const [, family, row] = /^(.*)\[row (\d+)\]$/.exec(name) ?? [];
  if (family) return names.filter((each) => each.startsWith(`${family}[`)).slice(Number(row) - 1, Number(row));
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…', '.*');
  const pattern = new RegExp(`^${literal}($|\\[|\\.|_\\d| > | \\(\\d+\\)$)`);
  return names.filter((each) => pattern.test(each));
}

/** The tests of a file that an item of `cases` asks for. */
export function testsChosenBy<Test extends ListedTest>(item: Case, tests: readonly Test[]): readonly Test[] {
  const only = item.test?.wanted?.only;
  if (only === undefined) return tests;
  const ids = tests.map(({id}) => id);
  const found = namesMeantBy(only, ids);
  if (found.length > 0) return tests.filter(({id}) => found.includes(id));
  const meant = closestName(only, ids);
  const fix = meant ? `Did you mean ${quoted(meant)}?` : `Name one such as ${quoted(ids[0] ?? '')}.`;
  return refuseAt(item, ['only'], `The file has no test named ${quoted(only)}. ${fix}`);
}

/** An item that picks one test may show it, whatever the file says. */
export function isHiddenBy({hidden, test}: Case, found: ListedTest): boolean {
  const wanted = test?.wanted;
  return wanted?.only !== undefined && wanted.hidden !== undefined ? hidden : hidden || found.hidden === true;
}

/** As on Gradescope, a test with no weight is worth nothing where others have one. */
function pointsOf(item: Case, tests: readonly ListedTest[]): number[] {
  const negative = tests.find(({weight = 0}) => weight < 0);
  if (negative)
    refuseAt(
      item,
      ['tests'],
      `${quoted(negative.id)} has a weight below 0, and a case cannot cost points. Remove that weight.`,
    );
  const hasPoints = item.test?.wanted?.hasPoints;
  const isWeighted = tests.some(({weight}) => (hasPoints ? weight : weight !== undefined));
  const rowsOf = (family?: string) => (family ? tests.filter((each) => each.family === family).length : 1);
  const weights = tests.map(({weight = 0, family}) => (isWeighted ? weight / rowsOf(family) : 1));
  if (!hasPoints) return isWeighted ? weights : tests.map(() => item.points);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => item.points * (weight / total));
}

/** A case for each test that the item asks for, or one for all that its `only` means. */
function casesOf(item: Case, tests: readonly FoundTest[], isTaken: (name: string) => boolean): Case[] {
  const {wanted: {only, name} = {}, ...source} = item.test as ChosenTest;
  const groups = only === undefined ? tests.map((test) => [test]) : [tests];
  const points = only === undefined ? pointsOf(item, tests) : [item.points];
  const clashes = tests.some(({id}) => isTaken(only ?? id));
  const prefix = name ?? (clashes ? source.file : undefined);
  return groups.map((group, index) => {
    const id = only ?? group[0]?.id ?? '';
    const sealed = group.find((each) => each.sealed)?.sealed;
    const skips = group.flatMap(({skippedRows}) => skippedRows ?? []);
    return {
      ...item,
      name: only !== undefined && name ? name : prefix ? `${prefix}: ${id}` : id,
      points: points[index] ?? 0,
      hidden: group.some((each) => isHiddenBy(item, each)),
      files: (group.every(({files}) => files) && group[0]?.files) || item.files,
      test: {
        ...source,
        id,
        keys: group.map(({key}) => key),
        ...(skips.length > 0 && {skippedRows: Math.max(...skips)}),
        ...(sealed && {sealed}),
      },
    };
  });
}

/** The suite with the cases of each item's tests in its place. An item that `found` lacks stays as it is. */
export function withTestCases(suite: Suite, found: ReadonlyMap<Case, readonly FoundTest[]>): Suite {
  const cases = new Map<string, Case>();
  const namesOfItems = new Map<string, string[]>();
  let hiddenCount = 0;
  for (const item of suite.cases) {
    const [tests, wanted] = [found.get(item), item.test?.wanted];
    const own = tests ? casesOf(item, tests, (name) => cases.has(name)) : [item];
    for (const each of own) {
      if (cases.has(each.name) || suite.rubric.some(({name}) => name === each.name))
        refuseAt(item, [], `Two items would be named ${quoted(each.name)}. Give this one a "name" of its own.`);
      if (cases.size >= bounds.cases)
        refuseAt(item, [], `A suite may have up to ${bounds.cases} cases. Split this one.`);
      // Only a name that the author gave in the suite is known to hold no answer.
      const isNameless = tests && each.hidden && !(wanted?.only !== undefined && wanted.name);
      const prefix = wanted?.name ? `${wanted.name}: ` : '';
      cases.set(each.name, isNameless ? {...each, shownAs: `${prefix}hidden test ${++hiddenCount}`} : each);
    }
    const title = wanted?.name ?? item.name;
    if (tests) namesOfItems.set(title, [...(namesOfItems.get(title) ?? []), ...own.map(({name}) => name)]);
  }
  const names = [...cases.keys()];
  const meantBy = (name: string) => (cases.has(name) ? [name] : (namesOfItems.get(name) ?? namesMeantBy(name, names)));
  const resolved = (name: string) => (meantBy(name).length > 0 ? meantBy(name) : name);
  const all = [...cases.values()].map((each) => (each.needs ? {...each, needs: each.needs.flatMap(resolved)} : each));
  // The tests of a file that cannot run here have no names.
  if (!all.some(({test}) => test?.unavailable))
    refuseUnmeetableNeeds(all, (each, problem) => refuseAt(each, ['needs'], problem));
  return {...suite, cases: all};
}
