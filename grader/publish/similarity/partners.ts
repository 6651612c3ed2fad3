import type {Identity} from '../../lms/hand-in.ts';
import {cellsUnder, groupTitle} from '../../lms/sheet-format.ts';
import {idKey, nameKey} from '../../lookup.ts';
import {matcherFor} from '../gradebook/match.ts';
import type {Gradebook} from '../gradebook/read.ts';

/** Moodle's name for those who are in none. */
const noGroup = /^(default group|no group|none|-|n\/a)$/i;

/** Gives a function that says whether two of `everyone`, by their places, share a student or a group. */
export function partnersAmong(
  everyone: readonly Identity[],
  sheet?: Gradebook,
): (first: number, second: number) => boolean {
  const match = sheet && matcherFor(sheet, everyone);
  // A second download gets a number in brackets, but so does each of many files that are renamed at once.
  const bare = (id: string): string => id.replace(/ ?\(\d+\)$/, '');
  const ids = everyone.flatMap(({students = []}) => students.flatMap(({id}) => id ?? []));
  const unnumbered = (id: string): string =>
    id !== bare(id) && ids.includes(bare(id)) && ids.filter((each) => bare(each) === bare(id)).length <= 3
      ? bare(id)
      : id;
  const keys = everyone.map((identity) => {
    const rows = match?.(identity).flatMap((each) => each.rows) ?? [];
    const inSheet = sheet ? rows.flatMap(({row}) => cellsUnder(sheet.table.header, groupTitle, row)) : [];
    const groups = [identity.group ?? [], ...inSheet].flat().filter((group) => !noGroup.test(group));
    const people = (identity.students ?? []).flatMap(({id, email, name}) => (id || email ? [id, email] : [name]));
    return [
      ...people.flatMap((each) => (each ? `student ${idKey(unnumbered(each))}` : [])),
      ...groups.map((group) => `group ${nameKey(group) || group}`),
      ...rows.map(({row}) => `row ${row.line}`),
    ];
  });
  return (first, second) => !!keys[first]?.some((key) => keys[second]?.includes(key));
}
