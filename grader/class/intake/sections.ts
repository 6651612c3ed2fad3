import {isSource} from '../../languages/registry.ts';
import type {ClassItem, HandIn} from '../../lms/hand-in.ts';
import {lmsCalled} from '../../lms/registry.ts';
import {stemOf} from '../../submission/names.ts';
import {isZip, someOf} from '../../submission/reading/listing.ts';
import {type Roster, rosterOf} from './roster.ts';

/** A folder or zip that, taken alone, reads as a class. */
export interface ClassSection {
  readonly item: ClassItem;
  readonly roster: Roster;
}

const sectionName = /section|^sec[\W_]*(\d+|[a-z])\b/i;
/** Folders that one student's project has. */
const projectFolder =
  /^(src|lib|bin|out|build|tests?|docs?|include|data|old|new|final|(v|part|task|q|ex|lab)[\W_]*\w{1,2})$/i;

function isDownload({roster: {platform, handIns}}: ClassSection): boolean {
  const programs = handIns.filter(({parts}) => parts.some(({name}) => isSource(name) || isZip(name)));
  return lmsCalled(platform)?.hasPlainNames ? programs.length > handIns.length / 2 : platform !== undefined;
}

/**
 * One student's folder can look like a class too. Classmates name their parts alike, whereas sections share no
 * students.
 */
export function areSections(sections: readonly ClassSection[], holders: number): boolean {
  const names = sections.flatMap(({roster}) => roster.handIns.map(({identity}) => identity.submission));
  const areApart = new Set(names).size > names.length / 2;
  const downloads = sections.filter(isDownload);
  if (downloads.length > 0 && downloads.length >= holders / 2) {
    return areApart || downloads.some(({roster}) => roster.handIns.length > 1);
  }
  if (holders < 2 || sections.length < holders) return false;
  if (sections.every(({item}) => sectionName.test(item.name))) return true;
  const isStudents = ({identity, parts}: HandIn): boolean =>
    !projectFolder.test(identity.submission) && parts.some(({item}) => item.kind === 'folder' || isZip(item.name));
  return areApart && sections.every(({roster}) => roster.handIns.every(isStudents));
}

export function joinSections(
  all: readonly ClassSection[],
  others: readonly ClassItem[],
  program: string | undefined,
): Roster {
  const platform = all.find(isDownload)?.roster.platform;
  // If some folders are LMS downloads, only those are sections, and any other folder is one student's work.
  const sections = all.filter((each) => !platform || each.roster.platform);
  const leftOver = [...others, ...all.filter((each) => !sections.includes(each)).map(({item}) => item)];
  const uses = new Map<string, number>();
  for (const {identity} of sections.flatMap(({roster}) => roster.handIns)) {
    uses.set(identity.submission, (uses.get(identity.submission) ?? 0) + 1);
  }
  const handIns = sections.flatMap(({item, roster}) =>
    roster.handIns.map((handIn): HandIn => {
      const section = item.kind === 'file' ? stemOf(item.name) : item.name;
      if (uses.get(handIn.identity.submission) === 1) return {...handIn, section};
      const submission = `${section}/${handIn.identity.submission}`;
      // An LMS's id means the same person in every section, but two sections may each have a folder of the same name.
      return {
        ...handIn,
        section,
        identity: {...handIn.identity, submission, ...(!platform && {students: [{id: submission}]})},
      };
    }),
  );
  const joined = sections.length > 1 ? [`Graded as one class: ${someOf(sections.map(({item}) => item.name))}.`] : [];
  const remarks = [...joined, ...sections.flatMap(({roster}) => roster.remarks)];
  return rosterOf({handIns, leftOver, remarks}, program, platform);
}
