import {DateTime} from 'luxon';
import type {LmsTiming} from '../../lms/timing.ts';
import type {Findable} from '../../score/overrides/match.ts';
import type {ZonedPolicy} from '../../suite/keys/late.ts';
import {dueAt} from './calendar.ts';
import {readLmsTime} from './lms-time.ts';
import {readTimesFile} from './times-file.ts';

export interface Extensions {
  readonly bySubmission: ReadonlyMap<string, DateTime>;
  /** The text of each deadline in the LMS that cannot be read, and for which the instructor's file gives none. */
  readonly unread: ReadonlyMap<string, string>;
  readonly remarks: readonly string[];
}

interface ExtensionSources {
  readonly paths: readonly string[];
  readonly inLms: readonly LmsTiming[];
  readonly identities: readonly Findable[];
}

/** The latest deadline that each submission was given, in the instructor's files or in the LMS. */
export function readExtensions(
  {paths, inLms, identities}: ExtensionSources,
  {zone, dates}: ZonedPolicy,
  usualDue: DateTime,
): Extensions {
  const typed = readTimesFile(paths, 'due', identities, dates);
  const remarks = [...typed.remarks];
  const texts = new Set(inLms.flatMap(({dues = [], extensions = []}) => [...dues, ...extensions]));
  const moments = new Map(
    [...texts].flatMap((text) => {
      const time = readLmsTime(text, dates);
      return time ? [[text, dueAt(time, zone)] as const] : [];
    }),
  );
  const momentsOf = (some: readonly string[] = []): DateTime[] => some.flatMap((text) => moments.get(text) ?? []);
  // The LMS's earliest deadline is taken to be the whole class's, and so is no extension. The suite's `due` replaces
  // it.
  const common = DateTime.min(...momentsOf([...new Set(inLms.flatMap(({dues = []}) => dues))])) ?? usualDue;
  const bySubmission = new Map<string, DateTime>();
  const unread = new Map<string, string>();
  for (const {submission, dues, extensions = []} of inLms) {
    const granted = DateTime.max(...momentsOf(dues).filter((due) => due > common), ...momentsOf(extensions));
    if (granted && granted.startOf('minute') > usualDue) bySubmission.set(submission, granted);
    const text = extensions.find((each) => !moments.has(each));
    if (text && !typed.bySubmission.has(submission)) unread.set(submission, text);
  }
  for (const [submission, rows] of typed.bySubmission) {
    const [own = usualDue, granted] = [
      DateTime.max(...rows.map(({time}) => dueAt(time, zone))),
      bySubmission.get(submission),
    ];
    if (granted && granted.startOf('minute') > own) {
      remarks.push(`${rows[0]?.place}: the LMS has a later deadline for this student, and that one counts.`);
      continue;
    }
    bySubmission.set(submission, own);
    if (own < usualDue)
      remarks.push(`${rows[0]?.place}: this is earlier than the suite's due time, and was applied all the same.`);
  }
  return {bySubmission, unread, remarks};
}
