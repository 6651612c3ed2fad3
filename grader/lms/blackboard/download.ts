import {decodeText} from '../../decode-text.ts';
import {submissionLimits} from '../../submission/limits.ts';
import {readTime} from '../../written-time.ts';
import type {ClassItem} from '../hand-in.ts';
import {byOwner, type HandIn, type Sorted} from '../hand-in.ts';

const pattern = /^(?<owner>.+?_.+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<name>.+)|\.txt)$/s;

/** `owner` is `<assignment>_<user>`. A receipt's `name` is empty. */
function parse(itemName: string): {owner: string; time: string; name: string} | undefined {
  const {owner, time = '', name = ''} = pattern.exec(itemName)?.groups ?? {};
  return owner === undefined ? undefined : {owner, time, name};
}

/** Both the assignment and a user name may hold underscores, so the assignment is what all owners start with. */
function sharedStart(owners: readonly string[]): string {
  let start = (owners[0] ?? '').replace(/[^_]*$/, '');
  for (const owner of owners) {
    while (!owner.startsWith(start)) start = start.replace(/[^_]*_$/, '');
  }
  return start;
}

interface AttemptReceipt {
  readonly name?: string;
  readonly user?: string;
  /** Such as `Sunday, February 1, 2026 10:00:00 PM EST`. */
  readonly submitted?: string;
}

/**
 * A receipt starts with `Name: Full Name (user)`, the assignment and the time. If it is damaged, only the name and the
 * time zone are lost.
 */
async function readReceipt(item: ClassItem): Promise<AttemptReceipt> {
  const file = item.kind === 'file' ? item.file() : undefined;
  if (!file || file.bytes > submissionLimits.fileBytes) return {};
  const text = await file.read().then(decodeText, () => '');
  const student = /^Name: *(?<name>.{1,200}?)(?: \((?<user>[^()\n]+)\))? *\r?$/m.exec(text)?.groups;
  // What the student typed comes further down.
  const head = text.split(/[\r\n]+/, 3);
  const line = head.find((each) => each.startsWith('Date Submitted:')) ?? head[2];
  return {...student, submitted: line?.replace(/^[^:]*:|\so['’]clock/g, '').trim()};
}

/** A file's name has the time without its zone, and the receipt has both, though in the site's own language. */
function timeOf(inName: string, {submitted = ''}: AttemptReceipt = {}): string {
  const [, clock = '', zone] = /^(.*\d.*)\s([A-Z]{3,5}|GMT[+-][\d:]+)$/.exec(submitted) ?? [];
  const time = readTime(clock);
  if (!('fault' in time) && time.clock) return `${clock} ${zone}`;
  return [inName.replace(/-(\d\d)-(\d\d)-(\d\d)$/, ' $1:$2:$3'), zone ?? []].flat().join(' ');
}

/** `<assignment>_<user>_attempt_<time>_<file>`, with a `.txt` receipt for each attempt. The last attempt counts. */
export async function download(items: readonly ClassItem[]): Promise<Sorted | undefined> {
  const found = byOwner(items, parse);
  if (!found) return undefined;
  const start = sharedStart(found.owners.map(([{owner}]) => owner));
  const handIns: HandIn[] = [];
  for (const all of found.owners) {
    const [{owner}] = all;
    const receipts = new Map<string, AttemptReceipt>();
    for (const each of all) if (each.name === '') receipts.set(each.time, await readReceipt(each.item));
    const {name, user} = [...receipts.values()].at(-1) ?? {};
    const id = user !== undefined && owner.endsWith(`_${user}`) ? user : owner.slice(start.length);
    const files = all.filter((each) => each.name !== '');
    const last = files.at(-1)?.time;
    const attempts = new Set(all.map(({time}) => time)).size;
    handIns.push({
      identity: {submission: id, students: [{id, ...(name && {name})}]},
      parts: files.filter(({time}) => time === last),
      time: last && timeOf(last, receipts.get(last)),
      attempts: [...new Set(files.map(({time}) => time))].map((time) => ({
        time: timeOf(time, receipts.get(time)),
        parts: files.filter((each) => each.time === time),
      })),
      notes: attempts > 1 && last ? [`Of ${attempts} attempts, graded the last that has files, made at ${last}.`] : [],
    });
  }
  return {handIns, leftOver: found.leftOver};
}
