import type {ClassOutline} from '../class/saved/store.ts';
import {lmsCalled} from '../lms/registry.ts';
import {idKey} from '../lookup.ts';
import {type Findable, type Member, wordsKey} from '../score/overrides/match.ts';

/** One student, across all the assignments. */
export interface Person {
  name: string;
  readonly names: Set<string>;
  readonly ids: Set<string>;
}

/** What a download and its sheet say of each student of a submission. */
function membersOf({submission, students = [], members = []}: Findable, platform: ClassOutline['platform']): Member[] {
  const inDownload = (students.length > 0 ? students : [{id: submission}]).map(({id, name, email}) => ({
    names: [name ?? []].flat(),
    ids: [id ?? [], email ?? []].flat(),
  }));
  const [only, other] = members;
  // A sheet may know only some of a group.
  const all =
    only && !other && inDownload.length === 1
      ? [{names: [...only.names, ...(inDownload[0]?.names ?? [])], ids: [...only.ids, ...(inDownload[0]?.ids ?? [])]}]
      : members.length >= inDownload.length
        ? members
        : inDownload;
  if (!lmsCalled(platform)?.numbersAnew) return [...all];
  // Only an address is sure to be the student's own: Moodle's worksheet has other facts among the ids.
  return all.map(({names, ids}) => ({names, ids: ids.filter((id) => id.includes('@'))}));
}

/** Knows who is who across downloads: by any id or address, and by name only where one side has none. */
export class Register {
  readonly people: Person[] = [];
  readonly #byId = new Map<string, Person>();
  readonly #byName = new Map<string, Person[]>();

  /** `taken` are the people who are known to be someone else. */
  enrol({names, ids}: Member, taken: ReadonlySet<Person> = new Set()): Person {
    const [name = ''] = names;
    const namesakes = this.#byName.get(wordsKey(name)) ?? [];
    const [namesake, twin] = namesakes.filter((each) => !taken.has(each) && (ids.length === 0 || each.ids.size === 0));
    const known = ids.map((id) => this.#byId.get(idKey(id))).find(Boolean) ?? (twin ? undefined : namesake);
    const person = known ?? {name: name || ids[0] || 'Participant', names: new Set(), ids: new Set()};
    if (!known) this.people.push(person);
    if (name && !namesakes.includes(person)) this.#byName.set(wordsKey(name), [...namesakes, person]);
    if (name) person.names.add(name);
    for (const id of ids) {
      if (!this.#byId.has(idKey(id))) this.#byId.set(idKey(id), person);
      if (this.#byId.get(idKey(id)) === person) person.ids.add(id);
    }
    return person;
  }

  /** The students of each submission of one assignment. */
  enrolClass(everyone: readonly Findable[], platform: ClassOutline['platform']): Map<string, Person[]> {
    const taken = new Set<Person>();
    return new Map(
      everyone.map((identity) => {
        const people = membersOf(identity, platform).map((member) => this.enrol(member, taken));
        for (const person of people) taken.add(person);
        return [identity.submission, [...new Set(people)]];
      }),
    );
  }

  /** The students who share a name, and whom nothing else tells apart. */
  namesakes(): string[] {
    return [...this.#byName.values()].flatMap(([first, ...others]) =>
      first && others.length > 0 && [first, ...others].some(({ids}) => ids.size === 0) ? first.name : [],
    );
  }
}
