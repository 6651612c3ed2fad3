import {closest, distance} from 'fastest-levenshtein';
import {UsageError} from '../../errors.ts';
import {titleKey} from '../../lookup.ts';
import {type Item, itemsOf, type ScoredItems} from '../../score/overrides/items.ts';
import type {OverrideRow} from '../../score/overrides/match.ts';
import {sum} from '../../score/totals.ts';
import {namesMeantBy} from '../../suite/test-cases.ts';
import {type InstructorRow, readRows} from '../../table/instructor-table.ts';
import {markIn, readNumber, usualMark} from '../../table/numbers.ts';
import {cellOf, columnTitled, rawCell} from '../../table/table.ts';

/** Names that differ in a number, such as `case 2` and `case 3`, are not taken for misspellings of each other. */
function isTypoOf(text: string, name: string): boolean {
  const slips = distance(titleKey(text), titleKey(name));
  return slips <= Math.min(2, name.length / 2.5) && text.replace(/\D/g, '') === name.replace(/\D/g, '');
}

function findItem(text: string, items: readonly Item[], former: readonly string[], place: string): Item {
  const exact = items.filter(({name}) => name === text);
  const [item, twin] = exact.length > 0 ? exact : items.filter(({name}) => titleKey(name) === titleKey(text));
  if (item && !twin) return item;
  if (twin) throw new UsageError(`${place}: more than one item is called "${text}". Rename one of them in the suite.`);
  if (!text) throw new UsageError(`${place}: the item is empty. Name a case or a rubric item, or write total.`);
  const names = items.map(({name}) => titleKey(name));
  const nearest = items[names.indexOf(closest(titleKey(text), names))]?.name ?? '';
  if (former.map(titleKey).includes(titleKey(text)) || !isTypoOf(text, nearest))
    return {kind: 'retired', name: text, max: 0};
  throw new UsageError(
    `${place}: "${text}" is not a case, a rubric item or total. The nearest name is "${nearest}". If the item was retired, put # before the row.`,
  );
}

/** The rows of a parametrised test, or the tests of a class, that a name stands for. They share an override's points. */
function testsMeantBy(text: string, items: readonly Item[], {cases}: ScoredItems): Item[] {
  if (!text || items.some(({name}) => titleKey(name) === titleKey(text))) return [];
  const names = namesMeantBy(
    text,
    cases.flatMap(({name, isTest}) => (isTest ? name : [])),
  );
  return items.filter(({kind, name}) => kind === 'case' && names.includes(name));
}

function readPoints({table, row, place}: InstructorRow): number {
  const column = columnTitled(table.header, /^points$/i);
  const text = cellOf(row, column);
  const next = cellOf(row, column + 1);
  if (
    table.delimiter === ',' &&
    /^\d+,\d+$/.test(`${rawCell(table, row, column)},${rawCell(table, row, column + 1)}`)
  ) {
    throw new UsageError(
      `${place}: ${text},${next} may be one number or two cells. Write ${text}.${next}, or put "${next}" in quotes.`,
    );
  }
  const mark = markIn(table.rows.map((each) => cellOf(each, column))) ?? usualMark(table.delimiter);
  const points = readNumber(text, mark);
  if (points !== undefined) return points;
  const fault = /^[-+−–]\s*[\d.,]/.test(text) ? 'are the new score, not a change to it' : 'must be one plain number';
  throw new UsageError(`${place}: the points ${fault}, but here are "${text}". Write them like 2 or 1.5.`);
}

/** Reads and checks the overrides file, so that a fault in it shows before a class is graded. `former` items are retired. */
export function readOverrides(path: string, suite: ScoredItems, former: readonly string[] = []): OverrideRow[] {
  const items = itemsOf(suite);
  return readRows(path, ['student', 'item', 'points']).flatMap((row): OverrideRow[] => {
    const {place, cell, comment} = row;
    const student = cell('student');
    if (!student) throw new UsageError(`${place}: the student is empty. Give a submission or id from grades.csv.`);
    const tests = testsMeantBy(cell('item'), items, suite);
    const named = tests.length > 0 ? tests : [findItem(cell('item'), items, former, place)];
    const [points, most] = [readPoints(row), sum(named.map(({max}) => max))];
    const shareOf = ({max}: Item) => (named.length > 1 && most > 0 ? max / most : 1 / named.length);
    return named.map((item) => ({place, student, item, points: points * shareOf(item), comment: comment()}));
  });
}
