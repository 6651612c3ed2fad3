import {UsageError} from '../../errors.ts';
import {idKey, lookupBy, nameKey} from '../../lookup.ts';
import type {Result} from '../../result.ts';
import type {Item} from './items.ts';

export type Named = Pick<Result, 'submission' | 'students' | 'group'>;

/** A student as a gradebook's sheet has them. */
export interface Member {
  readonly names: readonly string[];
  readonly ids: readonly string[];
}

export type Findable = Named & {readonly members?: readonly Member[]};

export function isGroup({students = [], members = []}: Findable): boolean {
  return students.length > 1 || members.length > 1;
}

export interface OverrideRow {
  /** `file:line`. */
  readonly place: string;
  readonly student: string;
  readonly item: Item;
  readonly points: number;
  readonly comment: string;
}

export interface Overrides {
  readonly bySubmission: ReadonlyMap<string, readonly OverrideRow[]>;
  /** Rows for an item that the suite no longer has, by submission. They change no score. */
  readonly retired: ReadonlyMap<string, readonly OverrideRow[]>;
  readonly unmatched: readonly OverrideRow[];
  /** Rows that matched nobody, or that may not do what was meant; a line each. */
  readonly remarks: readonly string[];
}

/** `Hopper, Grace` and `Grace Hopper` are the same. */
export const wordsKey = (name: string): string =>
  name
    .split(/[\s,]+/)
    .map(nameKey)
    .sort()
    .join('');

/**
 * Gives a function that finds a submission by its own name, else by a student's id or email, else by a name, else by
 * what the gradebook's sheet calls a student.
 */
export function finderFor<Each extends Findable>(
  identities: readonly Each[],
): (student: string, place: string) => Each | undefined {
  const lookups = [
    lookupBy(identities, ({submission}) => [submission], String),
    lookupBy(
      identities,
      ({submission, students = []}) => [submission, ...students.flatMap(({id, email}) => [id, email])],
      idKey,
    ),
    lookupBy(identities, ({group, students = []}) => [group, ...students.map(({name}) => name)], nameKey),
    lookupBy(identities, ({members = []}) => members.flatMap(({ids}) => ids), idKey),
    lookupBy(
      identities,
      ({students = [], members = []}) => [...students.map(({name}) => name), ...members.flatMap(({names}) => names)],
      wordsKey,
    ),
  ];
  return (student, place) => {
    // grades.csv puts an apostrophe before what looks like a formula, and people copy from there.
    const plain = student.normalize('NFKC').replace(/^'(?=[=+\-@])/, '');
    // A data frame writes the id 4021 as 4021.0.
    const spellings = [student, plain.replace(/^(\d+)[.,]0+$/, '$1')];
    const found = lookups.map((lookup) => lookup(...spellings)).find((each) => each.length > 0) ?? [];
    if (found.length < 2) return found[0];
    const names = found.map(({submission}) => `"${submission}"`).join(' or ');
    throw new UsageError(`${place}: "${student}" matches several submissions. Write ${names} instead.`);
  };
}

/** Says which of one submission's overrides its total leaves without effect, if any. It reads on from "The". */
export function overruledIn(rows: readonly OverrideRow[]): string | undefined {
  const names = rows.flatMap(({item}) => (item.kind === 'total' ? [] : `"${item.name}"`));
  if (names.length === 0 || names.length === rows.length) return undefined;
  return `override of the total sets the score, so overriding ${names.join(' and ')} does not change it.`;
}

/** Finds each row's submission in the whole class. A row that could mean two is an error. */
export function matchOverrides(rows: readonly OverrideRow[], identities: readonly Findable[]): Overrides {
  const find = finderFor(identities);
  const bySubmission = new Map<string, OverrideRow[]>();
  const retired = new Map<string, OverrideRow[]>();
  const unmatched: OverrideRow[] = [];
  const remarks: string[] = [];
  for (const row of rows) {
    const {place, student, item, points} = row;
    const identity = find(student, place);
    if (item.kind === 'retired') {
      if (identity) retired.set(identity.submission, [...(retired.get(identity.submission) ?? []), row]);
      remarks.push(
        `${place}: the suite has no item "${item.name}", so this override for "${student}" was not applied.`,
      );
      continue;
    }
    if (!identity) {
      unmatched.push(row);
      remarks.push(`${place}: "${student}" matches no submission, so this override was not applied.`);
      continue;
    }
    const earlier = bySubmission.get(identity.submission) ?? [];
    const twin = earlier.find((each) => each.item.kind === item.kind && each.item.name === item.name);
    if (twin) {
      throw new UsageError(`${place}: ${twin.place} already overrides "${item.name}" for "${student}". Delete one.`);
    }
    bySubmission.set(identity.submission, [...earlier, row]);
    if (points > item.max + 1e-9)
      remarks.push(`${place}: ${points} is more than "${item.name}" is worth (${item.max}).`);
    if (isGroup(identity) && student !== identity.submission && student !== identity.group) {
      remarks.push(`${place}: "${student}" submitted in a group, so this override applies to all its members.`);
    }
  }
  for (const [submission, own] of bySubmission) {
    const overruled = overruledIn(own);
    if (overruled) remarks.push(`${own[0]?.place}: for "${submission}", the ${overruled}`);
  }
  return {bySubmission, retired, unmatched, remarks};
}
