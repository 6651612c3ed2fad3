import * as z from 'zod/mini';
import {UsageError} from '../errors.ts';
import {savedIn} from '../publish/class/record-result.ts';
import {decisionsOn} from '../publish/decisions/decisions.ts';
import {linesOf, ownSources} from '../score/marks/comments.ts';
import {type Change, type Entry, entrySchema, entryVersion} from '../score/marks/entry.ts';
import type {GradedFolder} from './graded-folder.ts';

const draftsSchema = z.array(z.pick(entrySchema, {id: true, replaces: true, change: true}));

/** An entry as the page sends it: `submission` is a student's id, and a place's `file` a position among their files. */
export type EntryDraft = z.infer<typeof draftsSchema>[number];

function resolved(change: Change, {students, out}: GradedFolder): Change {
  if (!('submission' in change)) return change;
  const submission = students.get(change.submission)?.identity.submission;
  if (submission === undefined) throw new UsageError('That student is no longer in the class.');
  const saved = savedIn(out, submission);
  if (saved.keys.submission !== change.files) {
    throw new UsageError("This student's files have just changed. Look at them again first.");
  }
  if (change.kind === 'mark') {
    if (!change.value) return {...change, submission};
    const item = saved.result.rubric?.find(({name}) => name === change.key);
    if (!item) throw new UsageError(`The suite no longer has the item "${change.key}".`);
    if (change.value.points > item.max) throw new UsageError(`${item.name} is out of ${item.max}.`);
    return {...change, submission, value: {points: change.value.points, max: item.max}};
  }
  if (change.kind === 'confirmation' || !change.value?.place) return {...change, submission};
  const {says, place} = change.value;
  const [file, text = ''] = ownSources(saved)[Number(place.file)] ?? [];
  const quote = linesOf(text)[place.line - 1]?.trim();
  if (file === undefined || quote === undefined) throw new UsageError('The submission has no such line.');
  return {...change, submission, value: {says, place: {file, line: place.line, quote}}};
}

/** A first mark for an item takes the place of marks for items that are gone, as the marker was shown those. */
function withReplacedMarks(draft: EntryDraft, {students, adjustments}: GradedFolder): EntryDraft[] {
  const {change} = draft;
  const {dossier} = (change.kind === 'mark' && change.value && students.get(change.submission)) || {};
  if (!dossier || change.kind !== 'mark' || adjustments.marking.get('mark', change.key, dossier.submission))
    return [draft];
  const gone = decisionsOn(dossier, adjustments).filter(({kind, worth}) => kind === 'mark' && worth === undefined);
  const [only, second] = gone;
  // With several, nobody can tell which one this stands for.
  if (!only?.item || second) return [draft];
  return [
    draft,
    {id: `${draft.id}-old`.slice(-64), replaces: [only.key], change: {...change, key: only.item, value: null}},
  ];
}

/** Checks what the page sent, and signs it with the marker's name and the time. */
export function entriesOf(body: unknown, folder: GradedFolder, by: string): Entry[] {
  const {data} = draftsSchema.safeParse(body);
  if (!data) throw new UsageError('A comment has 1 to 10,000 characters, and points are a number from 0 up.');
  const at = new Date().toISOString();
  return data
    .flatMap((draft) => withReplacedMarks(draft, folder))
    .map((draft) => ({version: entryVersion, at, by, ...draft, change: resolved(draft.change, folder)}));
}
