import {digest} from '../class/digest.ts';
import type {RunState} from '../class/saved/store.ts';
import {inShard, parseShard} from '../class/shard.ts';
import {UsageError} from '../errors.ts';
import {cellsUnder} from '../lms/sheet-format.ts';
import {titleKey} from '../lookup.ts';
import {keptSheet} from '../publish/class/kept-sheet.ts';
import {matcherFor} from '../publish/gradebook/match.ts';
import {readGradebook} from '../publish/gradebook/read.ts';
import {someOf} from '../submission/reading/listing.ts';

/** The part of a class that one marker takes. */
export interface MarkerScope {
  readonly section?: string;
  /** As `I/N`, of the section if one is given. */
  readonly share?: string;
}

/** By submission: the sheet's sections and groups for its students, and the folder of the download that it lay in. */
function sectionsIn(out: string, state: RunState): Map<string, string[]> {
  const {identities, receipts = []} = state.subject;
  const kept = keptSheet(out, state);
  const sheet = kept && readGradebook(kept.path, kept);
  const match = sheet && matcherFor(sheet, identities);
  const folders = new Map(receipts.map(({submission, section}) => [submission, section]));
  return new Map(
    identities.map((identity) => {
      const rows = match?.(identity).flatMap((each) => each.rows) ?? [];
      const cells = rows.flatMap(({row}) =>
        sheet ? cellsUnder(sheet.table.header, /^(section|group)s?\b/i, row) : [],
      );
      // Canvas writes "A and B" for a student who is in two.
      const names = cells.flatMap((cell) => [cell, ...cell.split(/,? and |, /)]);
      return [identity.submission, [...names, folders.get(identity.submission) ?? []].flat()];
    }),
  );
}

function inSection(submissions: readonly string[], wanted: string, sections: Map<string, string[]>): string[] {
  const found = submissions.filter((each) => sections.get(each)?.some((name) => titleKey(name) === titleKey(wanted)));
  if (found.length > 0) return found;
  const known = [...new Set([...sections.values()].flat())].sort();
  throw new UsageError(
    known.length > 0
      ? `No submission is in the section "${wanted}". The sections are ${someOf(known.map((name) => `"${name}"`))}.`
      : 'This class has no sections. Grade it with a --gradebook that has a Section or Group column, or use --share.',
  );
}

/** Shares are dealt in an order that has nothing to do with names, and is the same in every copy of the folder. */
export function submissionsIn({section, share}: MarkerScope, out: string, state: RunState): Set<string> {
  const all = inShard(state.subject.identities, state.subject.shard).map(({submission}) => submission);
  const own = section === undefined ? all : inSection(all, section, sectionsIn(out, state));
  if (share === undefined) return new Set(own);
  const order = new Map(own.map((each) => [each, digest(each)]));
  const shuffled = own.toSorted((first, second) => ((order.get(first) ?? '') < (order.get(second) ?? '') ? -1 : 1));
  return new Set(inShard(shuffled, parseShard(share, 'share')));
}
