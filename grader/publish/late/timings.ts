import type {DateTime} from 'luxon';
import type {Allowance, ClassOutline} from '../../class/saved/store.ts';
import type {LmsTiming} from '../../lms/timing.ts';
import type {Timing} from '../../score/lateness.ts';
import {someOf} from '../../submission/reading/listing.ts';
import type {ZonedPolicy} from '../../suite/keys/late.ts';
import {readTime, type WrittenTime} from '../../written-time.ts';
import {daysLate, dueAt, hoursLate, isoText, submittedAt} from './calendar.ts';
import {readExtensions} from './extensions.ts';
import {readLmsTime} from './lms-time.ts';
import {readSubmissionList} from './submission-list.ts';
import {readTimesFile} from './times-file.ts';
import {withOffset} from './zone-names.ts';

export interface Timings {
  /** `earlierAttempt` is the download's time for an attempt other than the last. */
  timingOf(submission: string, earlierAttempt?: string): Timing;
  /** The times that did not come with the student's files, and so may be those of other files. */
  readonly givenTimes: ReadonlyMap<string, readonly WrittenTime[]>;
  /** Whether the LMS itself deducts for lateness. Undefined if nothing shows it. */
  readonly lmsDeducts?: boolean;
  readonly remarks: readonly string[];
}

interface TimingSources {
  readonly extensionsPaths: readonly string[];
  readonly timesPaths: readonly string[];
  readonly allowances?: readonly Allowance[];
  readonly sheetTimes: readonly LmsTiming[];
  /** Whether the LMS calls a submission late, where it says. */
  readonly lateness: ReadonlyMap<string, boolean>;
}

const latest = (times: readonly DateTime[]): DateTime | undefined => times.toSorted((a, b) => +a - +b).at(-1);

const timesBy = (sources: readonly LmsTiming[]): Map<string, string> =>
  new Map(sources.flatMap(({submission, time}) => (time ? [[submission, time]] : [])));

/** When each submission was due and came in: by the instructor's table, or else the download, the LMS's list or its sheet. */
export function timingsOf(
  policy: ZonedPolicy,
  outline: ClassOutline,
  {extensionsPaths, timesPaths, sheetTimes, lateness, allowances = []}: TimingSources,
): Timings {
  const {due: dueText, zone, graceMinutes, perHour, dates} = policy;
  const {identities, receipts = []} = outline;
  const usualDue = dueAt(readTime(dueText, dates) as WrittenTime, zone);
  const {list, tables} = readSubmissionList(timesPaths, outline);
  const inLms = [...sheetTimes, ...(list?.timings ?? [])];
  const extensions = readExtensions({paths: extensionsPaths, inLms, identities}, policy, usualDue);
  const given = readTimesFile(tables, 'submitted', identities, dates);
  const [written, inDownload] = [timesBy([...inLms, ...receipts]), timesBy(receipts)];
  const listed = new Map(list?.timings.map((each) => [each.submission, each]));
  const allowed = new Map(allowances.map((each) => [each.submission, each]));
  const remarks = new Set([...extensions.remarks, ...given.remarks, ...(list?.remarks ?? [])]);
  const [untimed, disputed, unread, unreadDue]: [string[], string[], string[], string[]] = [[], [], [], []];

  function lmsTime(text: string | undefined): WrittenTime | undefined {
    const read = text === undefined ? undefined : readLmsTime(text, dates);
    const {time, remark} = read ? withOffset(read, policy) : {};
    if (remark) remarks.add(remark);
    return time;
  }

  /** With both an extension and an accommodation, the later of their two deadlines counts. */
  function timingAt(submission: string, submitted: DateTime | undefined): Timing {
    const {extraDays = 0, slipDays, waitsFor} = allowed.get(submission) ?? {};
    const [extension, accommodated] = [extensions.bySubmission.get(submission), usualDue.plus({days: extraDays})];
    const isExtended = extension !== undefined && (extraDays === 0 || extension > accommodated);
    const due = isExtended ? extension : accommodated;
    const terms = {
      due: isoText(due),
      zone,
      ...(isExtended ? {extended: true as const} : extraDays > 0 && {extraDays}),
      ...(slipDays !== undefined && {slipDaysLeft: slipDays}),
    };
    if (!submitted) return {...terms, needsTime: true};
    const days = daysLate(submitted, due, graceMinutes);
    return {
      submitted: isoText(submitted),
      ...terms,
      days,
      ...(perHour !== undefined && {hours: days > 0 ? hoursLate(submitted, due) : 0}),
      ...(days > 0 && slipDays && waitsFor !== undefined && {slipDaysWaitFor: waitsFor}),
      needsTime: false,
    };
  }

  const givenTimes = new Map<string, WrittenTime[]>();

  function lastTiming({submission, late: isMarkedLate}: {submission: string; late?: boolean}): Timing {
    const late = listed.get(submission)?.late ?? isMarkedLate ?? lateness.get(submission);
    const text = written.get(submission);
    const typed = given.bySubmission.get(submission)?.map(({time}) => time);
    const times = typed ?? [lmsTime(text) ?? []].flat();
    const isOfTheseFiles = !typed && (inDownload.has(submission) || listed.get(submission)?.isOfTheseFiles);
    const submitted = latest(times.map((time) => submittedAt(time, zone)));
    const timing = timingAt(submission, submitted);
    // The LMS will deduct from whatever is uploaded, so neither a deduction nor a time is needed here.
    if (list?.deducts && late !== false)
      return {...timing, needsTime: false, slipDaysWaitFor: undefined, deductedBy: list.lms};
    if (submitted && !isOfTheseFiles) givenTimes.set(submission, times);
    if (!submitted) {
      if (text) unread.push(`${submission} ("${text}")`);
      else if (late === undefined) untimed.push(submission);
      return {...timing, needsTime: late ?? text !== undefined};
    }
    const unreadExtension = timing.days && extensions.unread.get(submission);
    if (unreadExtension) {
      unreadDue.push(`${submission} ("${unreadExtension}")`);
      return {...timing, needsTime: true};
    }
    const isExcused = extensions.bySubmission.has(submission) || submitted > usualDue;
    if (timing.days ? late === false : late && !isExcused) disputed.push(submission);
    return timing;
  }

  const bySubmission = new Map(identities.map((identity) => [identity.submission, lastTiming(identity)]));

  function timingOf(submission: string, earlierAttempt?: string): Timing {
    const last = earlierAttempt === undefined ? bySubmission.get(submission) : undefined;
    const time = lmsTime(earlierAttempt);
    return last ?? timingAt(submission, time && submittedAt(time, zone));
  }

  const lists = [
    [unread, "These times cannot be read for certain. Set the suite's late.dates, or give them with --times"],
    [
      unreadDue,
      "These extensions cannot be read for certain. Set the suite's late.dates, or give them with --extensions",
    ],
    [untimed, 'Nothing says when these were handed in, so they lose nothing. Give --times, or for Moodle --gradebook'],
    [
      disputed,
      "The LMS disagrees on whether these are late. The suite's due time decided, so check it, its zone and the extensions",
    ],
  ] as const;
  for (const [names, heading] of lists) if (names.length > 0) remarks.add(`${heading}: ${someOf(names)}.`);
  if (list?.deducts) {
    remarks.add(
      `${list.lms} has a late policy of its own, so late work keeps its whole score here, and ${list.lms} deducts after the upload. It knows nothing of your grace minutes, extensions file or slip days. To have those count, turn its policy off, and save its list again.`,
    );
  }
  return {timingOf, givenTimes, lmsDeducts: list?.deducts, remarks: [...remarks]};
}
