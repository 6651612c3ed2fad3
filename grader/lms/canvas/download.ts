import {isSource} from '../../languages/registry.ts';
import {earlierNames} from '../../submission/names.ts';
import {isZip} from '../../submission/reading/listing.ts';
import type {ClassItem} from '../hand-in.ts';
import {byOwner, type HandIn, type Part, type Sorted} from '../hand-in.ts';

interface Upload {
  readonly owner: string;
  readonly student: string | undefined;
  readonly late: boolean;
  /** The id of the quiz question that it answers. */
  readonly question?: string;
  /** Canvas numbers attachments in the order of their upload. */
  readonly attachment: number;
  readonly name: string;
}

const ending = String.raw`_(?:(?<attachment>\d+)_(?<file>.+)|(?<entry>text\.html|link\.html))$`;
const anonymous = new RegExp(`^(?<late>LATE_)?anon_(?<id>[a-zA-Z0-9]+)${ending}`, 's');
/** A short number before two long ones ends a name such as `team_1`. Otherwise the first number is the user's id. */
const named = new RegExp(
  String.raw`^(?<student>.*?)(?:(?<late>_LATE|_late)_|_(?!\d{1,2}_\d{3,}_\d{3,}_))(?<id>\d+)${ending}`,
  's',
);
/** Two underscores around a number are an assignment's upload, whose own name may go on like a quiz's. */
const quiz = /^(?<student>(?:(?!_\d+_).)*?)_?(?<id>\d+)_question_(?<question>\d+)_(?<attachment>\d+)_(?<file>.+)$/s;

function parse(itemName: string): Upload | undefined {
  const match = quiz.exec(itemName) ?? anonymous.exec(itemName) ?? named.exec(itemName);
  const {id, student, late, question, attachment, file, entry} = match?.groups ?? {};
  const name = file ?? entry;
  if (id === undefined || name === undefined) return undefined;
  const owner = `${student ?? 'anon'}_${id}`;
  return {owner, student, late: late !== undefined, question, attachment: Number(attachment ?? 0), name};
}

/** Where a student uploaded one program twice, Canvas numbered the later upload, and that one counts. */
function latestUploads(uploads: readonly (Upload & Part)[]): Pick<HandIn, 'parts' | 'notes' | 'doubt'> {
  const notes: string[] = [];
  const parts = uploads.filter(({name, attachment, question}) => {
    const isCopy = (other: Upload): boolean =>
      other.name === name || ((isSource(name) || isZip(name)) && earlierNames(other.name).includes(name));
    const later = uploads.find(
      (other) => other.question === question && other.attachment > attachment && isCopy(other),
    );
    if (later) notes.push(`Left out ${name}: ${later.name} was uploaded later.`);
    return !later;
  });
  const twice = parts.find(({name}, index) => isSource(name) && parts.findIndex((each) => each.name === name) < index);
  const doubt = `${twice?.name} was uploaded to several questions. Take the other questions' files out of the download.`;
  return {parts, notes, ...(twice?.question && {doubt})};
}

/**
 * `<name>[_LATE]_<user id>_<attachment id>_<file>`, or `[LATE_]anon_<id>_...` under anonymous grading.
 * A quiz has `<name><user id>_question_<id>_<attachment id>_<file>`, and does not mark late work.
 */
export function download(items: readonly ClassItem[]): Sorted | undefined {
  const found = byOwner(items, parse);
  if (!found) return undefined;
  const handIns = found.owners.map((uploads): HandIn => {
    const [{owner, student, question}] = uploads;
    const students = [{id: owner.slice(owner.lastIndexOf('_') + 1), ...(student && {name: student})}];
    const late = uploads.some((each) => each.late);
    const identity = {submission: owner, students, ...(late && {late})};
    return {identity, ...latestUploads(uploads), ...(!late && !question && {onTime: true})};
  });
  return {handIns, leftOver: found.leftOver};
}
