import {UsageError} from '../../errors.ts';
import type {ClassItem} from '../../lms/hand-in.ts';
import {allLms} from '../../lms/registry.ts';
import {candidatesIn, isNamedAsAsked} from '../../submission/choosing/candidates.ts';
import {isZip} from '../../submission/reading/listing.ts';
import type {OpenZip} from '../../submission/reading/zip.ts';
import type {DateOrder} from '../../written-time.ts';
import {classLimits} from './limits.ts';
import {type Roster, rosterOf} from './roster.ts';
import {areSections, type ClassSection, joinSections} from './sections.ts';
import {itemsInZip, namesIn} from './tree.ts';

export interface RosterSearch {
  /** The suite's `program`: the name of the file that students hand in. */
  readonly program?: string;
  readonly dates?: DateOrder;
  /** Gathers the sections' zips, for the caller to close. */
  readonly zips: OpenZip[];
}

/** Only a zip can have these: an entry that starts with `/`, `C:/` or `../`. They belong to nobody. */
const isOutside = ({name}: ClassItem): boolean => /^(\.\.|[a-z]:|)$/i.test(name);

function holdsProgram(names: readonly string[], program: string | undefined): boolean {
  return candidatesIn(new Map(names.map((name) => [name, new Uint8Array()])), program).some(isNamedAsAsked);
}

/** A starter file may lie beside the students' folders, but then several of those hold the program too. */
function isOneStudent(items: readonly ClassItem[], program: string | undefined): boolean {
  const files = items.flatMap(({kind, name}) => (kind === 'file' ? name : []));
  return holdsProgram(files, program) && items.filter((item) => holdsProgram(namesIn(item), program)).length < 2;
}

async function itemsIn(item: ClassItem, zips: OpenZip[]): Promise<ClassItem[]> {
  if (item.kind === 'folder') return item.children();
  const file = item.file();
  if (file.refusal || file.bytes > (item.location ? classLimits.zipBytes : classLimits.innerZipBytes)) return [];
  const {openZip} = await import('../../submission/reading/zip.ts');
  const zip = await openZip(item.location ?? (await file.read()), item.name, classLimits.zipEntries);
  zips.push(zip);
  return itemsInZip(zip.files, zip.folders);
}

/** The class, if the folders and zips among these items are its sections and not its students. */
async function searchSections(
  items: readonly ClassItem[],
  {program, dates, zips}: RosterSearch,
): Promise<Roster | undefined> {
  const holders = items.filter(({kind, name}) => kind === 'folder' || isZip(name));
  if (holders.length > classLimits.sections) return undefined;
  const opened: OpenZip[] = [];
  const sections: ClassSection[] = [];
  for (const item of holders) {
    // A zip that cannot be opened is treated as one student's, whose result then says what is wrong with it.
    const roster = await itemsIn(item, opened)
      .then((inner) => search(inner, {program, dates, zips: opened}, 1, false))
      .catch(() => undefined);
    if (roster) sections.push({item, roster});
  }
  const others = items.filter((item) => !sections.some((each) => each.item === item));
  if (areSections(sections, holders.length)) {
    zips.push(...opened);
    return joinSections(sections, others, program);
  }
  for (const zip of opened) zip.close();
  return undefined;
}

/** Looks through wrapper folders. Undefined if they turn out to be a single student's. */
async function search(
  all: readonly ClassItem[],
  options: RosterSearch,
  depth: number,
  mayHaveSections = true,
): Promise<Roster | undefined> {
  const {program} = options;
  const items = all.filter((item) => !isOutside(item));
  function found(roster: Roster): Roster {
    if (depth > classLimits.wrapperFolders) {
      throw new UsageError(
        `The class lies ${depth} folders deep, and the limit is ${classLimits.wrapperFolders} wrapper folders. Give the folder that holds the submissions.`,
      );
    }
    const outside = items.length < all.length ? ['Ignored entries of the zip whose paths lead out of it.'] : [];
    return {...roster, remarks: [...outside, ...roster.remarks]};
  }
  for (const {name, download} of allLms) {
    const sorted = await download(items, options.dates);
    if (sorted) return found(rosterOf(sorted, program, name));
  }
  if (depth > 0 && isOneStudent(items, program)) return undefined;
  const roster = rosterOf({handIns: [], leftOver: items}, program);
  const only = roster.handIns.length === 1 ? roster.handIns[0]?.parts[0]?.item : undefined;
  const inner =
    only?.kind === 'folder'
      ? await search(only.children(), options, depth + 1, mayHaveSections)
      : mayHaveSections && (await searchSections(items, options));
  if (inner) return found(inner);
  return depth === 0 || roster.handIns.length > 1 ? found(roster) : undefined;
}

/** Recognises the layout, and sorts the items into submissions. */
export async function findRoster(items: readonly ClassItem[], options: RosterSearch): Promise<Roster> {
  return (await search(items, options, 0)) ?? {handIns: [], remarks: []};
}
