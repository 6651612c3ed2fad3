import {decodeText} from '../../decode-text.ts';
import {messageOf} from '../../errors.ts';
import type {Student} from '../../result.ts';
import type {ListedFile} from '../../submission/reading/listing.ts';
import type {ClassItem, HandIn, Sorted} from '../hand-in.ts';

const metadataName = 'submission_metadata.yml';
const mostMetadataBytes = 256 * 2 ** 20;

/** Most of a real file is the output of earlier autograder runs, which would take the parser minutes. */
function withoutResults(text: string): string {
  let keeping = true;
  const kept = text.split('\n').filter((line) => {
    // Ruby ends the document after some outputs, and then carries on.
    if (/^(\.{3}|-{3})\s*$/.test(line)) return false;
    if (/^( {2})?[^\s-]/.test(line)) keeping = !line.startsWith(' ') || /submitters|created_at: [^*]/.test(line);
    return keeping;
  });
  return kept.join('\n');
}

/** Keys are Ruby symbols, written with a colon in front. */
function field(value: unknown, key: string): unknown {
  return value instanceof Map ? (value.get(`:${key}`) ?? value.get(key)) : undefined;
}

function studentFrom(submitter: unknown): Student {
  const [id, name, email] = ['sid', 'name', 'email'].map((key) => {
    const value = field(submitter, key);
    return typeof value === 'string' && !/^(null|~)$/.test(value) ? value : '';
  });
  return {...(id && {id}), ...(name && {name}), ...(email && {email})};
}

type Submitters = Map<string, {students: Student[]; time?: string}>;

async function readSubmitters(file: ListedFile): Promise<Submitters> {
  if (file.refusal || file.bytes > mostMetadataBytes) throw new Error(`it ${file.refusal ?? 'is too large'}`);
  const {parse} = await import('yaml');
  // The failsafe schema keeps an id such as 0042 as it was written.
  const options = {schema: 'failsafe', mapAsMap: true, uniqueKeys: false, logLevel: 'error'} as const;
  const metadata: unknown = parse(withoutResults(decodeText(await file.read())), options);
  if (!(metadata instanceof Map)) throw new Error('it does not list submissions');
  return new Map(
    [...metadata].map(([folder, details]) => {
      const submitters = field(details, 'submitters');
      const time = field(details, 'created_at');
      const students = Array.isArray(submitters) ? submitters.map(studentFrom) : [];
      return [String(folder), {students, ...(typeof time === 'string' && {time})}];
    }),
  );
}

/** A folder per submission, beside a file that says who made each. */
export async function download(items: readonly ClassItem[]): Promise<Sorted | undefined> {
  const metadata = items.find(({name}) => name === metadataName);
  if (metadata?.kind !== 'file') return undefined;
  const others = new Map(items.filter((item) => item !== metadata).map((item) => [item.name, item]));
  let submitters: Submitters;
  try {
    submitters = await readSubmitters(metadata.file());
  } catch (error) {
    const reason = messageOf(error).split(/:?\n/)[0];
    const remark = `${metadataName} could not be read (${reason}), so submissions go by their folders' names.`;
    return {handIns: [], leftOver: [...others.values()], remarks: [remark]};
  }
  const handIns = [...submitters].map(([submission, {students, time}]): HandIn => {
    const item = others.get(submission);
    const group = students.length > 1 && students.map(({name, id, email}) => name ?? id ?? email).join(', ');
    const parts = item ? [{item, name: item.kind === 'folder' ? '' : item.name}] : [];
    return {identity: {submission, students, ...(group && {group})}, parts, time};
  });
  return {handIns, leftOver: [...others.values()].filter(({name}) => !submitters.has(name))};
}
