import type {ClassItem} from '../hand-in.ts';
import {byOwner, type HandIn, type Sorted} from '../hand-in.ts';

const pattern = /^(?<student>.*?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<name>.*))?$/s;

function parse(itemName: string): {owner: string; student: string; id?: string; name: string} | undefined {
  const {student, id, name = ''} = pattern.exec(itemName)?.groups ?? {};
  return student === undefined ? undefined : {owner: id ? `${student}_${id}` : student, student, id, name};
}

/** `<name>_<participant>_assignsubmission_file`, as a folder or as the start of each file's name. */
export function download(items: readonly ClassItem[]): Sorted | undefined {
  const found = byOwner(items, parse);
  if (!found) return undefined;
  const handIns = found.owners.map((parts): HandIn => {
    const [{owner, student, id}] = parts;
    // The team of those who are in no group has no number.
    if (id === undefined) return {identity: {submission: owner, group: student}, parts};
    // Blind marking calls everyone `Participant`.
    const students = [/^(Participant)?$/.test(student) ? {id} : {id, name: student}];
    return {identity: {submission: owner, students}, parts};
  });
  return {handIns, leftOver: found.leftOver};
}
