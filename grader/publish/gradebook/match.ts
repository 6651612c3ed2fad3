import type {RowIdentity} from '../../../reports/gradebook/grades-csv.ts';
import {type Enrolment, teamWord} from '../../lms/sheet-format.ts';
import {idKey, lookupBy, nameKey} from '../../lookup.ts';
import type {Student} from '../../result.ts';
import type {Gradebook} from './read.ts';

/** Where one submitter's grade goes. With no rows, `lookalikes` are those that it would be a guess to choose. */
export interface SheetPlacement {
  readonly who: string;
  readonly rows: readonly Enrolment[];
  readonly lookalikes: readonly Enrolment[];
  /** The id is this row's but the name is not, as when one member hands in for a group. */
  readonly isRenamed?: boolean;
}

export function describePerson(name: string | undefined, id: string | undefined): string {
  return name && id && name !== id ? `${name} (${id})` : name || id || '';
}

function withoutLeadingZeros(id: string): string {
  return idKey(id).replace(/^0+(?=\d+$)/, '');
}

function mailbox(id: string): string | undefined {
  return id.includes('@') ? id.split('@')[0] : undefined;
}

/** A download may put a team or a login before a name. */
function endsWithName(text: string, {names}: Enrolment): boolean {
  const words = text.split(/[\s_-]+/);
  return words.some((_, start) =>
    names.some((name) => nameKey(name) === (nameKey(words.slice(start).join('')) || '-')),
  );
}

/** Gives a function that finds the rows of each student of a submission. `everyone` is the class. */
export function matcherFor(
  {roster, platform, table}: Gradebook,
  everyone: readonly RowIdentity[],
): (identity: RowIdentity) => SheetPlacement[] {
  const byId = lookupBy(roster, ({ids}) => ids, idKey);
  const byMailbox = lookupBy(roster, ({ids}) => ids.map(mailbox), idKey);
  const byNumber = lookupBy(roster, ({ids}) => ids, withoutLeadingZeros);
  const byName = lookupBy(roster, ({names}) => names, nameKey);
  const byGroup = lookupBy(roster, ({groups}) => groups, nameKey);

  // A download is either all teams or all students, so a few sure matches with students settle it for the rest.
  const students = everyone.flatMap((identity) => identity.students ?? []);
  const sure = students.filter(({id, name}) => byId(id).some((row) => byName(name).includes(row)));
  const mayHaveTeams = platform.mayHaveTeams?.(table.header) !== false && sure.length < students.length / 2;

  /** Some sites put a login or a student number before or after the name. */
  function byLoginAndName(text: string): Enrolment[] {
    const words = text.split(/[\s_]+/);
    const splits = [
      [words[0], words.slice(1)],
      [words.at(-1), words.slice(0, -1)],
    ] as const;
    return splits.flatMap(([login = '', rest]) => {
      const [holders, named] = [byId(login), byName(rest.join(' '))];
      // Without a name to confirm it, a plain word may be someone's surname and another's login.
      const isLogin = /\d|^[a-z.]+$/.test(login);
      if (holders.length === 0) return /\d{3}|[a-z]\d/i.test(login) ? named : [];
      return holders.filter((row) => named.includes(row) || (isLogin && !row.names[0]));
    });
  }

  function place({id, name, email}: Student): SheetPlacement {
    const who = describePerson(name, id ?? email);
    const only = (rows: Enrolment[]): SheetPlacement =>
      rows.length === 1 ? {who, rows, lookalikes: []} : {who, rows: [], lookalikes: rows};
    const named = byName(name);
    // Moodle names a team's folder like a student's, with a group id that may equal someone's participant number.
    const team = named.length === 0 && name !== id ? byGroup(name) : [];
    if (team.length > 0) return {who, rows: team, lookalikes: []};
    if (platform.matchesByName && name !== undefined && email === undefined) {
      const rows = named.length > 0 ? named : [...new Set(byLoginAndName(name))];
      return rows.length > 0 ? only(rows) : {who, rows, lookalikes: byId(id)};
    }
    const identified = byId(id, email);
    const agreeing = identified.filter(
      (each) => named.includes(each) || (named.length === 0 && endsWithName(name ?? '', each)),
    );
    if (agreeing.length > 0) return only(agreeing);
    const isRenamed = name !== undefined && name !== id && email === undefined;
    const mayBeTeam = isRenamed && (mayHaveTeams || teamWord.test(name));
    if (mayBeTeam && identified.some(({sharedId}) => sharedId === id))
      return {who, rows: [], lookalikes: [...identified, ...named]};
    if (identified.length > 0) return {...only([...identified, ...named]), isRenamed};
    // A folder may be called by a login or a name. But a namesake with another id may be another person.
    const called = [...new Set([...byMailbox(id), ...byName(id ?? name)])];
    if (called.length > 0) return only(called);
    const members = byGroup(id);
    return {who, rows: members, lookalikes: members.length > 0 ? [] : [...new Set([...named, ...byNumber(id)])]};
  }

  return ({submission, students, group}) => {
    if (students?.length) return students.map(place);
    return [group ? {who: group, rows: byGroup(group), lookalikes: []} : place({id: submission})];
  };
}
