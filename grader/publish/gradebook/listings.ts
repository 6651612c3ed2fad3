import type {SheetListing} from '../../class/saved/store.ts';
import type {Identity} from '../../lms/hand-in.ts';
import type {Findable} from '../../score/overrides/match.ts';
import {matcherFor} from './match.ts';
import type {Gradebook} from './read.ts';

/** What the sheet calls the students of each submission, where the match is sure. */
export function listingsIn(sheet: Gradebook, everyone: readonly Identity[]): SheetListing[] {
  const match = matcherFor(sheet, everyone);
  return everyone.flatMap((identity) => {
    const placements = match(identity);
    const rows = placements.flatMap((each) => each.rows);
    if (rows.length === 0) return [];
    const {submission, students = []} = identity;
    const [{name, id} = {}] = students;
    // Some downloads have only a login.
    const lacksName = name === undefined || name === id || sheet.platform.squashesNames;
    const isOneStudent = students.length === 1 && rows.length === 1 && !placements[0]?.isRenamed;
    const listedAs = (isOneStudent && lacksName && rows[0]?.names[0]) || undefined;
    return {submission, listedAs, members: rows.map(({names, ids}) => ({names, ids}))};
  });
}

/** The class by submission, with what a sheet has added to the download. */
export function withListings(
  everyone: readonly Identity[],
  listings: readonly SheetListing[] = [],
): Map<string, Identity & Findable> {
  const bySubmission = new Map(listings.map((each) => [each.submission, each]));
  return new Map(
    everyone.map((identity) => {
      const {listedAs, members} = bySubmission.get(identity.submission) ?? {};
      const students = listedAs ? identity.students?.map((each) => ({...each, listedAs})) : identity.students;
      return [identity.submission, {...identity, students, members}];
    }),
  );
}
