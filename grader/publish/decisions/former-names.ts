import type {ClassOutline, RunState} from '../../class/saved/store.ts';
import {idKey, lookupBy} from '../../lookup.ts';

type OutlineIdentity = ClassOutline['identities'][number];

const idsOf = ({students = []}: OutlineIdentity) => students.flatMap(({id, email}) => [id, email]);

/**
 * By submission: what its students' earlier submissions were called, the latest last. Gradescope numbers each attempt
 * anew, and Canvas follows a student's change of name.
 */
export function formerNamesIn(
  last: RunState | undefined,
  everyone: readonly OutlineIdentity[],
): Map<string, readonly string[]> {
  const known = new Map(last?.formerNames);
  const before = last?.subject.identities ?? [];
  const [present, familiar] = [everyone, before].map((all) => new Set(all.map(({submission}) => submission)));
  const gone = before.filter(({submission}) => !present?.has(submission));
  const find = lookupBy(gone, idsOf, idKey);
  return new Map(
    everyone.flatMap((identity) => {
      const {submission} = identity;
      const replaced = familiar?.has(submission) ? [] : find(...idsOf(identity)).map((each) => each.submission);
      const names = [...[submission, ...replaced].flatMap((name) => known.get(name) ?? []), ...replaced];
      const own = names.filter((name) => !present?.has(name));
      return own.length > 0 ? [[submission, own] as const] : [];
    }),
  );
}
