import {UsageError} from '../errors.ts';
import {type Findable, finderFor} from '../score/overrides/match.ts';
import {readRows} from '../table/instructor-table.ts';
import type {Person} from './register.ts';

export interface Accommodation {
  /** `file:line`. */
  readonly place: string;
  readonly student: string;
  readonly days: number;
}

/** Reads and checks the file of `student,days`. */
export function readAccommodations(path: string): Accommodation[] {
  return readRows(path, ['student', 'days']).flatMap(({place, cell, comment}) => {
    // This refuses a row that is too wide, as when a decimal comma has cut a number in two.
    comment();
    const [student, text] = [cell('student'), cell('days').normalize('NFKC')];
    // A file that lists the whole class leaves this cell empty for most students.
    if (text === '') return [];
    if (!student) throw new UsageError(`${place}: the student is empty. Give an id, email or name.`);
    const [, days] = /^\+?(\d{1,3})(?:[.,]0{1,2})?(?:\s*days?)?$/i.exec(text) ?? [];
    if (days === undefined) throw new UsageError(`${place}: "${text}" is not a whole number of days. Write it like 2.`);
    return {place, student, days: Number(days)};
  });
}

/** Finds each row's student among those who are known so far. */
export function accommodationsOf(
  rows: readonly Accommodation[],
  people: readonly Person[],
): Map<Person, Accommodation> {
  const findables = people.map((person): Findable & {person: Person} => {
    const ids = [...person.ids];
    return {person, submission: ids[0] ?? person.name, members: [{names: [...person.names], ids}]};
  });
  const find = finderFor(findables);
  const found = new Map<Person, Accommodation>();
  for (const row of rows) {
    const person = find(row.student, row.place)?.person;
    const twin = person && found.get(person);
    if (twin) throw new UsageError(`${row.place}: ${twin.place} is already for "${row.student}". Delete one.`);
    if (person) found.set(person, row);
  }
  return found;
}
