import type {HandIn, Sorted} from '../../lms/hand-in.ts';
import type {Platform} from '../../lms/registry.ts';
import {nameKey} from '../../lookup.ts';
import {byPath, someOf} from '../../submission/reading/listing.ts';
import {plain} from './plain.ts';

export interface Roster {
  /** The LMS whose download this is. Absent if the class is a plain folder or file per student. */
  readonly platform?: Platform;
  /** The submissions, sorted by name. */
  readonly handIns: readonly HandIn[];
  readonly remarks: readonly string[];
}

function withUniqueNames(handIns: readonly HandIn[]): HandIn[] {
  const taken = new Set<string>();
  return handIns.map((handIn) => {
    let submission = handIn.identity.submission;
    for (let copy = 2; taken.has(submission); copy++) submission = `${handIn.identity.submission} (${copy})`;
    taken.add(submission);
    return {...handIn, identity: {...handIn.identity, submission}};
  });
}

/** If students with different names share an id, it is not a student's id, whatever the layout took it for. */
function withOwnIds(handIns: readonly HandIn[], remarks: string[]): HandIn[] {
  const holders = new Map<string, Map<string, string>>();
  for (const {id, name} of handIns.flatMap(({identity}) => identity.students ?? [])) {
    if (id && name) holders.set(id, (holders.get(id) ?? new Map()).set(nameKey(name), name));
  }
  const shared = new Map([...holders].filter(([, names]) => names.size > 1));
  for (const [id, names] of shared) {
    remarks.push(`${someOf([...names.values()])} have the same id in the download (${id}), so it is left blank.`);
  }
  return handIns.map((handIn) => {
    const students = handIn.identity.students?.map(({id, ...rest}) => (id && !shared.has(id) ? {id, ...rest} : rest));
    return students ? {...handIn, identity: {...handIn.identity, students}} : handIn;
  });
}

/** The class: what a layout sorted, and what it left over. */
export function rosterOf(sorted: Sorted, program: string | undefined, platform?: Platform): Roster {
  const rest = plain(sorted.leftOver, program, sorted.handIns.length > 0);
  const remarks = [...(sorted.remarks ?? [])];
  if (platform && sorted.handIns.length > 0 && rest.handIns.length > 0) {
    const names = someOf(rest.handIns.map(({identity}) => identity.submission));
    remarks.push(`Not named as ${platform} names them, so each counts as a submission of its own: ${names}.`);
  }
  if (rest.leftOver.length > 0)
    remarks.push(`Not taken for a submission: ${someOf(rest.leftOver.map(({name}) => name))}.`);
  const handIns = withUniqueNames(withOwnIds([...sorted.handIns, ...rest.handIns], remarks)).sort((first, second) =>
    byPath({path: first.identity.submission}, {path: second.identity.submission}),
  );
  return {...(platform && {platform}), handIns, remarks};
}
