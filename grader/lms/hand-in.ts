import type {Result} from '../result.ts';
import {type Submission, UnreadableSubmission} from '../submission/model.ts';
import type {FileListing, ListedFile} from '../submission/reading/listing.ts';
import {unpackSubmission} from '../submission/reading/unpack.ts';

/** A file or a folder of the class, on disk or in a zip. Nothing is read until it is asked for. */
export type ClassItem =
  | {readonly kind: 'file'; readonly name: string; readonly location?: string; readonly file: () => ListedFile}
  | {readonly kind: 'folder'; readonly name: string; children(): ClassItem[]; list(): FileListing};

/** Who handed a submission in. `submission` is unique in its class. */
export type Identity = Pick<Result, 'submission' | 'students' | 'group' | 'late'>;

/** One file or folder of a submission, with the name that the student gave it; empty for their whole folder. */
export interface Part {
  readonly item: ClassItem;
  readonly name: string;
}

/** One student's or group's work, not yet read. */
export interface HandIn {
  readonly identity: Identity;
  readonly parts: readonly Part[];
  /** The file to run, where the layout has one file per student. */
  readonly entry?: string;
  readonly notes?: readonly string[];
  /** Why it is not known which files are meant, so that none is graded. */
  readonly doubt?: string;
  /** When it was handed in, in a form for `readTime` if the download's is one. */
  readonly time?: string;
  /** Every attempt that has files, oldest first, where the download has more than the last. */
  readonly attempts?: readonly {readonly time: string; readonly parts: readonly Part[]}[];
  /** The folder or zip that it lay in, where the class has several. */
  readonly section?: string;
  /** The download marks late work, and has not marked this. */
  readonly onTime?: true;
}

/** What the download says of a hand-in, kept for when its files are no longer at hand. */
export interface Receipt extends Pick<HandIn, 'time' | 'onTime' | 'section'> {
  readonly submission: string;
  /** The names of its files or folders in the download, which the LMS needs in order to take feedback back. */
  readonly names: readonly string[];
}

export function receiptOf({identity: {submission}, parts, time, onTime, section}: HandIn): Receipt {
  return {submission, names: parts.map(({item}) => item.name), time, onTime, section};
}

/** What a layout made of a folder's items. */
export interface Sorted {
  readonly handIns: readonly HandIn[];
  readonly leftOver: readonly ClassItem[];
  readonly remarks?: readonly string[];
}

/** Groups the items whose names a layout can parse by their `owner`. Undefined if fewer than half of them fit. */
export function byOwner<Parsed extends {readonly owner: string}>(
  items: readonly ClassItem[],
  parse: (name: string) => Parsed | undefined,
): {owners: [Parsed & {item: ClassItem}, ...(Parsed & {item: ClassItem})[]][]; leftOver: ClassItem[]} | undefined {
  const owners = new Map<string, [Parsed & {item: ClassItem}, ...(Parsed & {item: ClassItem})[]]>();
  const leftOver: ClassItem[] = [];
  for (const item of items) {
    const parsed = parse(item.name);
    if (!parsed) leftOver.push(item);
    else if (owners.has(parsed.owner)) owners.get(parsed.owner)?.push({...parsed, item});
    else owners.set(parsed.owner, [{...parsed, item}]);
  }
  return owners.size > 0 && leftOver.length <= items.length / 2 ? {owners: [...owners.values()], leftOver} : undefined;
}

export function listHandIn({parts, notes = []}: HandIn): FileListing {
  const listings = parts.map(({item, name}): FileListing => {
    if (item.kind === 'file') {
      const file = item.file();
      // A name such as `..` becomes a path only once the LMS's prefix is taken off.
      return {files: [{...file, path: /^\.{0,2}$/.test(name) ? file.path : name}], notes: []};
    }
    const listing = item.list();
    const prefix = name === '' ? '' : `${/^\.\.?$/.test(name) ? item.name : name}/`;
    return {...listing, files: listing.files.map((file): ListedFile => ({...file, path: prefix + file.path}))};
  });
  return {files: listings.flatMap(({files}) => files), notes: [...notes, ...listings.flatMap((each) => each.notes)]};
}

export async function readHandIn(handIn: HandIn): Promise<Submission> {
  if (handIn.doubt) throw new UnreadableSubmission(handIn.doubt);
  const submission = await unpackSubmission(handIn.identity.submission, listHandIn(handIn));
  return handIn.entry !== undefined && submission.files.has(handIn.entry)
    ? {...submission, entry: handIn.entry}
    : submission;
}
