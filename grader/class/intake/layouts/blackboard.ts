import {decodeText} from '../../../decode-text.ts';
import {submissionLimits} from '../../../submission/limits.ts';
import {byOwner, type HandIn, type Sorted} from '../hand-in.ts';
import type {Item} from '../tree.ts';

const pattern = /^(?<owner>.+?_.+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<name>.+)|\.txt)$/s;

/** `owner` is `<assignment>_<user>`. A receipt's `name` is empty. */
function parse(itemName: string): {owner: string; time: string; name: string} | undefined {
  const {owner, time = '', name = ''} = pattern.exec(itemName)?.groups ?? {};
  return owner === undefined ? undefined : {owner, time, name};
}

const readable = (time: string): string => time.replace(/-(\d\d)-(\d\d)-(\d\d)$/, ' $1:$2:$3');

/** Both the assignment and a user name may hold underscores, so the assignment is what all owners start with. */
function sharedStart(owners: readonly string[]): string {
  let start = (owners[0] ?? '').replace(/[^_]*$/, '');
  for (const owner of owners) {
    while (!owner.startsWith(start)) start = start.replace(/[^_]*_$/, '');
  }
  return start;
}

/** Its first line is like `Name: Full Name (user)`. A damaged receipt costs only the name. */
async function readReceipt(item: Item | undefined): Promise<{name?: string; user?: string}> {
  const file = item?.kind === 'file' ? item.file() : undefined;
  if (!file || file.bytes > submissionLimits.fileBytes) return {};
  const text = await file.read().then(decodeText, () => '');
  return /^Name: *(?<name>.{1,200}?)(?: \((?<user>[^()\n]+)\))? *\r?$/m.exec(text)?.groups ?? {};
}

/** `<assignment>_<user>_attempt_<time>_<file>`, with a `.txt` receipt for each attempt. The last attempt counts. */
export async function blackboard(items: readonly Item[]): Promise<Sorted | undefined> {
  const found = byOwner(items, parse);
  if (!found) return undefined;
  const start = sharedStart(found.owners.map(([{owner}]) => owner));
  const handIns: HandIn[] = [];
  for (const all of found.owners) {
    const [{owner}] = all;
    const {name, user} = await readReceipt(all.findLast((each) => each.name === '')?.item);
    const id = user !== undefined && owner.endsWith(`_${user}`) ? user : owner.slice(start.length);
    const files = all.filter((each) => each.name !== '');
    const last = files.at(-1)?.time;
    const attempts = new Set(all.map(({time}) => time)).size;
    handIns.push({
      identity: {submission: id, students: [{id, ...(name && {name})}]},
      parts: files.filter(({time}) => time === last),
      time: last && readable(last),
      attempts: [...new Set(files.map(({time}) => time))].map((time) => ({
        time: readable(time),
        parts: files.filter((each) => each.time === time),
      })),
      notes: attempts > 1 && last ? [`Of ${attempts} attempts, graded the last that has files, made at ${last}.`] : [],
    });
  }
  return {handIns, leftOver: found.leftOver};
}
