import * as z from 'zod/mini';
import {messageOf, UsageError} from '../../errors.ts';
import {someOf} from '../../submission/reading/listing.ts';
import {readTime} from '../../written-time.ts';
import type {ListedTiming, ListedWork, ReadSubmissionList} from '../timing.ts';

/** Canvas gives ids as numbers, or as strings to a client that asks for them. */
const id = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
/** A script that saved the list may have written its times and numbers in its own way. A time must name its zone. */
const instant = z.string().check(
  z.refine((text) => {
    const time = readTime(text);
    return /^\d{4}/.test(text) && 'offsetMinutes' in time && !Number.isNaN(Date.parse(text));
  }),
);
const amount = z.coerce.number();

const entrySchema = z.object({
  user_id: z.nullish(id),
  anonymous_id: z.nullish(id),
  assignment_id: z.nullish(id),
  submitted_at: z.nullable(instant),
  cached_due_date: z.nullish(instant),
  attachments: z.nullish(z.array(z.object({id}))),
  late: z.nullish(z.boolean()),
  seconds_late: z.nullish(amount),
  excused: z.nullish(z.boolean()),
  /** Set where a teacher has changed by hand whether, or how, late the work is. */
  late_policy_status: z.nullish(z.string()),
  points_deducted: z.nullish(amount),
});
const policySchema = z.object({late_policy: z.object({late_submission_deduction_enabled: z.boolean()})});

type CanvasEntry = z.infer<typeof entrySchema>;

const source = '/api/v1/courses/COURSE/assignments/ASSIGNMENT/submissions?per_page=100';

/** A browser is sent `while(1);` before the JSON, and pages may have been saved one after another in one file. */
function valuesIn(path: string, text: string): unknown[] {
  const pages = text.replaceAll('while(1);', '').replace(/\]\s*\[/g, '],[');
  try {
    return (JSON.parse(`[${pages}]`) as unknown[]).flat(2);
  } catch (error) {
    const reason = messageOf(error).replace(/ at position.*|, \.{0,3}".*/s, '');
    throw new UsageError(`${path} is not whole JSON (${reason}). Save Canvas's ${source} again.`);
  }
}

function entryIn(value: unknown, place: string): CanvasEntry {
  const {data, error} = entrySchema.safeParse(value);
  if (data && (data.user_id ?? data.anonymous_id)) return data;
  const [issue] = error?.issues ?? [];
  const reason =
    typeof value === 'object' && value && 'errors' in value
      ? 'it is an error from Canvas, as when you are not signed in'
      : `its ${issue?.path.join('.') || 'user_id'} is missing, or not as Canvas writes it`;
  throw new UsageError(`${place} is not one of Canvas's submissions (${reason}). Save Canvas's ${source} again.`);
}

/** The deadline that a teacher has implied by excusing the work, or by saying how late it is. */
function grantedIn({submitted_at, excused, late, late_policy_status, seconds_late}: CanvasEntry): string | undefined {
  if (!submitted_at || !(excused || late_policy_status) || late_policy_status === 'missing') return undefined;
  if (late && !excused && typeof seconds_late !== 'number') return undefined;
  const lateMs = late && !excused ? (seconds_late ?? 0) * 1000 : 0;
  return new Date(Date.parse(submitted_at) - lateMs).toISOString();
}

/** Undefined where the list or the download does not name the uploads. */
function isOfFiles({attachments}: CanvasEntry, {names}: ListedWork): boolean | undefined {
  const uploads = names.filter((name) => /_\d+_/.test(name));
  if (!attachments?.length || uploads.length === 0) return undefined;
  return attachments.some((each) => uploads.some((name) => name.includes(`_${each.id}_`)));
}

/** A group has an entry for each member, and pages that were saved at different times may each have one for a student. */
function timingOf(work: ListedWork, entries: readonly CanvasEntry[]): ListedTiming {
  const [time] = entries
    .flatMap(({submitted_at}) => submitted_at ?? [])
    .sort((first, second) => Date.parse(second) - Date.parse(first));
  const last = entries.filter(({submitted_at}) => submitted_at === time);
  const said = last.flatMap(({late}) => late ?? []);
  return {
    submission: work.submission,
    time,
    late: said.length > 0 ? said.every(Boolean) : undefined,
    dues: entries.flatMap(({cached_due_date}) => cached_due_date ?? []),
    extensions: last.flatMap((entry) => grantedIn(entry) ?? []),
    isOfTheseFiles: last.some((entry) => isOfFiles(entry, work)),
  };
}

/** Reads the pages of Canvas's list of an assignment's submissions, and the course's late policy if it is among them. */
export const readSubmissions: ReadSubmissionList = (files, everyone) => {
  const policies: boolean[] = [];
  const entries = files.flatMap(({path, text}) =>
    valuesIn(path, text).flatMap((value, index) => {
      const policy = policySchema.safeParse(value).data?.late_policy;
      if (policy) policies.push(policy.late_submission_deduction_enabled);
      return policy ? [] : entryIn(value, `Entry ${index + 1} of ${path}`);
    }),
  );
  const assignments = [...new Set(entries.flatMap(({assignment_id}) => assignment_id ?? []))];
  if (assignments.length > 1) {
    throw new UsageError(
      `${someOf(files.map(({path}) => path))}: these list several assignments (${someOf(assignments)}). Give --times only this one's pages.`,
    );
  }
  const byId = new Map<string, CanvasEntry[]>();
  for (const entry of entries.filter(({submitted_at}) => submitted_at)) {
    for (const key of [entry.user_id, entry.anonymous_id]) if (key) byId.set(key, [...(byId.get(key) ?? []), entry]);
  }
  const [absent, otherFiles]: [string[], string[]] = [[], []];
  const timings = everyone.flatMap((work) => {
    const own = [...new Set(work.ids)].flatMap((each) => byId.get(each) ?? []);
    const fitting = own.filter((entry) => isOfFiles(entry, work) !== false);
    if (fitting.length === 0 && entries.length > 0) (own.length > 0 ? otherFiles : absent).push(work.submission);
    return fitting.length > 0 ? timingOf(work, fitting) : [];
  });
  const lists = [
    [absent, "Canvas's list has no time for these. It comes in pages, so give --times every page"],
    [
      otherFiles,
      "Canvas's list has other files than the download for these, so its time was not used. Save both again",
    ],
  ] as const;
  const hasDeducted = entries.some(({points_deducted}) => (points_deducted ?? 0) > 0);
  return {
    timings,
    deducts: policies.length > 0 ? policies.includes(true) : hasDeducted || undefined,
    remarks: lists.flatMap(([names, heading]) => (names.length > 0 ? `${heading}: ${someOf(names)}.` : [])),
  };
};
