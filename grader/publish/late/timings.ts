import type {DateTime} from 'luxon';
import type {Allowance, ClassOutline, SheetTime} from '../../class/saved/store.ts';
import type {Timing} from '../../score/lateness.ts';
import {someOf} from '../../submission/reading/listing.ts';
import type {ZonedPolicy} from '../../suite/keys/late.ts';
import {readTime, type WrittenTime} from '../../written-time.ts';
import {daysLate, dueAt, hoursLate, isoText, submittedAt} from './calendar.ts';
import {readTimesFile} from './times-file.ts';

export interface Timings {
  /** `earlierAttempt` is the download's time for an attempt other than the last. */
  timingOf(submission: string, earlierAttempt?: string): Timing;
  /** The times that did not come with the student's files, and so may be those of other files. */
  readonly givenTimes: ReadonlyMap<string, readonly WrittenTime[]>;
  readonly remarks: readonly string[];
}

interface Sources {
  readonly extensionsPaths: readonly string[];
  readonly timesPaths: readonly string[];
  readonly allowances?: readonly Allowance[];
  readonly sheetTimes: readonly SheetTime[];
  /** Whether the LMS calls a submission late, where it says. */
  readonly lateness: ReadonlyMap<string, boolean>;
}

const latest = (times: readonly DateTime[]): DateTime | undefined => times.toSorted((a, b) => +a - +b).at(-1);

function lmsTime(text: string | undefined): WrittenTime | undefined {
  const time = text === undefined ? undefined : readTime(text);
  return time && 'date' in time && time.clock ? time : undefined;
}

/** When each submission was due and came in: by the instructor's file, or else the download, or else the sheet. */
export function timingsOf(
  {due: dueText, zone, graceMinutes, perHour}: ZonedPolicy,
  {identities, receipts = []}: ClassOutline,
  {extensionsPaths, timesPaths, sheetTimes, lateness, allowances = []}: Sources,
): Timings {
  const extensions = readTimesFile(extensionsPaths, 'due', identities);
  const given = readTimesFile(timesPaths, 'submitted', identities);
  const timesBy = (sources: readonly SheetTime[]) =>
    new Map(sources.flatMap(({submission, time}) => (time ? [[submission, time]] : [])));
  const [inSheet, inDownload] = [timesBy(sheetTimes), timesBy(receipts)];
  const allowed = new Map(allowances.map((each) => [each.submission, each]));
  const usualDue = dueAt(readTime(dueText) as WrittenTime, zone);
  const remarks = [...extensions.remarks, ...given.remarks];
  const [untimed, disputed, unread]: [string[], string[], string[]] = [[], [], []];

  function extensionOf(submission: string): DateTime | undefined {
    return latest((extensions.bySubmission.get(submission) ?? []).map(({time}) => dueAt(time, zone)));
  }

  /** With both an extension and an accommodation, the later of their two deadlines counts. */
  function timingAt(submission: string, submitted: DateTime | undefined): Timing {
    const {extraDays = 0, slipDays, waitsFor} = allowed.get(submission) ?? {};
    const [extension, accommodated] = [extensionOf(submission), usualDue.plus({days: extraDays})];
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

  function lastTiming({submission, late = lateness.get(submission)}: {submission: string; late?: boolean}): Timing {
    const extension = extensionOf(submission);
    if (extension && extension < usualDue) {
      const place = extensions.bySubmission.get(submission)?.[0]?.place;
      remarks.push(`${place}: this is earlier than the suite's due time, and was applied all the same.`);
    }
    const text = inDownload.get(submission) ?? inSheet.get(submission);
    const typed = given.bySubmission.get(submission)?.map(({time}) => time);
    const times = typed ?? [lmsTime(text) ?? []].flat();
    if (times.length > 0 && (typed || !inDownload.has(submission))) givenTimes.set(submission, times);
    const submitted = latest(times.map((time) => submittedAt(time, zone)));
    const timing = timingAt(submission, submitted);
    if (!submitted) {
      if (text) unread.push(`${submission} ("${text}")`);
      else if (late === undefined) untimed.push(submission);
      return {...timing, needsTime: late ?? text !== undefined};
    }
    const isExcused = extension !== undefined || submitted > usualDue;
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
    [unread, 'These times cannot be read for certain, so give them with --times'],
    [untimed, 'Nothing says when these were handed in, so they lose nothing. Give --times, or for Moodle --gradebook'],
    [
      disputed,
      "The LMS disagrees on whether these are late. The suite's due time decided, so check it, its zone and the extensions",
    ],
  ] as const;
  for (const [names, heading] of lists) if (names.length > 0) remarks.push(`${heading}: ${someOf(names)}.`);
  return {timingOf, givenTimes, remarks};
}
