import {languageOf} from '../../languages/registry.ts';
import type {ClassItem, HandIn, Sorted} from '../../lms/hand-in.ts';
import {isDocument} from '../../submission/choosing/command-files.ts';
import {simplified, stemOf, withPlainExtension} from '../../submission/names.ts';
import {isZip} from '../../submission/reading/listing.ts';
import {namesIn} from './tree.ts';

/** What an instructor keeps beside the submissions. */
const paperwork = /^(readme|licen[cs]e)\b|\.(csv|tsv|xlsx?|ods|md|ya?ml|json|html?|log)$/i;

function idOf({kind, name}: ClassItem): string {
  return kind === 'folder' ? name : stemOf(withPlainExtension(name));
}

function handInOf(submission: string, id: string, items: readonly ClassItem[]): HandIn {
  const parts = items.map((item) => ({item, name: item.kind === 'folder' ? '' : item.name}));
  const program = items.find(({kind, name}) => kind === 'file' && languageOf(withPlainExtension(name)));
  return {identity: {submission, students: [{id}]}, parts, ...(program && {entry: program.name})};
}

const givenToAll = /^(starter|skeleton|template)([-_ ]?(code|files?))?$/i;

/**
 * Recognises files that everyone was given, whose names are no student's: the program itself, or a file that many
 * folders hold.
 */
function starterTest(items: readonly ClassItem[], program: string | undefined): (item: ClassItem) => boolean {
  const folders = items.filter((item) => item.kind === 'folder');
  let inFolders: string[] | undefined;
  return (item) => {
    if (givenToAll.test(idOf(item))) return true;
    if (item.kind === 'folder' || isZip(item.name)) return false;
    if (program !== undefined && simplified(idOf(item)) === simplified(program)) return true;
    inFolders ??= folders.flatMap(namesIn);
    return inFolders.filter((name) => name === item.name).length > folders.length / 2;
  };
}

/** A folder, a zip or a file per student, named after the student. `amongOthers` if these are not the whole class. */
export function plain(all: readonly ClassItem[], program: string | undefined, amongOthers: boolean): Sorted {
  const starters = all.filter(starterTest(all, program));
  const items = amongOthers || starters.length < all.length ? all.filter((item) => !starters.includes(item)) : all;
  const isText = ({kind, name}: ClassItem): boolean => kind === 'file' && /\.txt$/i.test(withPlainExtension(name));
  const isAside = (item: ClassItem): boolean => item.kind === 'file' && (isDocument(item.name) || isText(item));
  const fileEach = items.every(({kind, name}) => kind === 'file' && !isZip(name));
  const isPaperwork = (item: ClassItem): boolean =>
    item.kind === 'file' && (paperwork.test(item.name) || (isText(item) && !fileEach));

  const byId = new Map<string, ClassItem[]>();
  for (const item of items.filter((each) => !isPaperwork(each))) {
    byId.set(idOf(item), [...(byId.get(idOf(item)) ?? []), item]);
  }
  // A report goes with the program of the same name. Two programs of one name are kept apart.
  const handIns = [...byId].flatMap(([id, same]) =>
    same.filter((item) => !isAside(item)).length > 1
      ? same.map((item) => handInOf(item.name, id, [item]))
      : [handInOf(id, id, same)],
  );
  return {handIns, leftOver: all.filter((item) => isPaperwork(item) || (items !== all && starters.includes(item)))};
}
