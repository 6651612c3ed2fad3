import {type DamagedLine, MarksLog} from '../../class/saved/marks-log.ts';
import {type Allowance, type ClassOutline, readState, type SheetListing} from '../../class/saved/store.ts';
import {UsageError} from '../../errors.ts';
import type {Identity} from '../../lms/hand-in.ts';
import {type Item, itemsOf, type ScoredItems} from '../../score/overrides/items.ts';
import {type Findable, matchOverrides, type Overrides} from '../../score/overrides/match.ts';
import {someOf} from '../../submission/reading/listing.ts';
import {type FileSearch, findFiles, type InstructorFiles, pathsOf, withoutRepeats} from '../class/instructor-files.ts';
import {readOverrides} from '../class/read-overrides.ts';
import {fillGradebook, type Gradebook, readGradebook, timesIn} from '../gradebook/fill.ts';
import {listingsIn, withListings} from '../gradebook/listings.ts';
import {type ReadLateWork, readLateWork} from '../late/late-work.ts';
import {formerNamesIn} from './former-names.ts';
import {type RulingSources, readAllRulings} from './rulings.ts';

/** What `gradeClass` and `mergeShards` both take. */
export interface ReportOptions {
  /** The folder for results and reports. */
  readonly out: string;
  /** A sheet downloaded from the LMS, of which a filled copy is written. */
  readonly gradebook?: string;
  readonly column?: string;
  /** Also write over grades in the sheet that cuegrade did not give. */
  readonly replaceGrades?: boolean;
  /** Grade into `out` although what it holds looks like another assignment. */
  readonly sameAssignment?: boolean;
  /** A file of overrides. It counts as well as `overrides.csv` in `out`, and later runs remember it. */
  readonly overrides?: string;
  /** A file of rulings, which is found and remembered as the overrides are. */
  readonly rulings?: string;
  /** Later deadlines, as `student,due`. Found as the overrides are. */
  readonly extensions?: string;
  /** When work was handed in, as `student,submitted` or as the pages of Canvas's list of submissions. Found as the overrides are. */
  readonly times?: string | readonly string[];
  /** Also look for submissions that are alike. */
  readonly similarity?: boolean;
  /** A file, folder or zip of code that everyone was given, which `similarity` leaves out. */
  readonly starter?: string;
  /** In a course: says what accommodations and slip days each submission has. */
  readonly allowancesFor?: (people: readonly Findable[], platform: ClassOutline['platform']) => readonly Allowance[];
}

/** All that people have decided about a class, read and checked before anything is graded. */
export interface Adjustments extends ReadLateWork, RulingSources {
  /** Who made each submission, by its name, with what the sheet has added to the download. */
  readonly people: ReadonlyMap<string, Identity & Findable>;
  readonly listings?: readonly SheetListing[];
  readonly formerNames: ReadonlyMap<string, readonly string[]>;
  /** The keys of the overrides that matched no submission in the last run. */
  readonly lastUnmatched: readonly string[];
  readonly items: ScoredItems;
  readonly files: InstructorFiles;
  readonly overrides: Overrides;
  readonly damaged: readonly DamagedLine[];
  readonly gradebook?: {readonly sheet: Gradebook; readonly fileNames: readonly string[]};
  /** The items of the last run's suite, and the names of all that any run had. */
  readonly lastItems: readonly Item[];
  readonly formerItems: readonly string[];
  /** Remarks for the instructor on which files these decisions came from. */
  readonly remarks: readonly string[];
}

const partOfTerm =
  "This folder is part of a term. Run cuegrade term again to bring the course's sheet and page up to date.";

export async function readAdjustments(
  options: ReportOptions,
  outline: ClassOutline,
  occasion: FileSearch = {},
): Promise<Adjustments> {
  const {gradebook, column, replaceGrades} = options;
  if (column !== undefined && gradebook === undefined) {
    throw new UsageError('--column chooses a column of the gradebook. Add --gradebook FILE.');
  }
  if (gradebook !== undefined && outline.shard.count > 1) {
    throw new UsageError('A shard holds only part of the class. Give --gradebook to merge instead.');
  }
  const last = readState(options.out);
  const lastItems = last ? itemsOf(last.subject.items) : [];
  const formerItems = [...new Set([...(last?.formerItems ?? []), ...lastItems.map(({name}) => name)])];
  const files = findFiles(options, last, occasion);
  const rows = withoutRepeats(
    pathsOf(files, 'overrides').map((path) => readOverrides(path, outline.items, formerItems)),
    ({student, item, points}) => [student, item.name, points],
  );
  const sheet = gradebook === undefined ? undefined : readGradebook(gradebook, {column, replaceGrades});
  const listings = sheet ? listingsIn(sheet, outline.identities) : last?.listings;
  const people = withListings(outline.identities, listings);
  const identities = [...people.values()];
  const overrides = matchOverrides(rows, identities);
  const blank = sheet && fillGradebook(sheet, []);
  const sheetTimes = sheet && timesIn(sheet, outline.identities);
  const allowances = occasion.isReview ? last?.allowances : options.allowancesFor?.(identities, outline.platform);
  const lateWork = await readLateWork(options, {...outline, identities}, {last, files, sheetTimes, allowances});
  const advice = last && sheet?.platform.regradeAdvice;
  const {marking, damaged} = new MarksLog(options.out);
  const places = someOf(damaged.map(({place}) => place));
  return {
    people,
    listings,
    formerNames: formerNamesIn(last, outline.identities),
    lastUnmatched: last?.unmatchedOverrides ?? [],
    items: outline.items,
    files,
    overrides,
    marking,
    damaged,
    rulings: readAllRulings(pathsOf(files, 'rulings')),
    suiteRulings: outline.rulings ?? [],
    carried: last?.carried ?? [],
    lastItems,
    formerItems,
    ...lateWork,
    gradebook: blank && {sheet, fileNames: [blank.fileName, blank.upload?.fileName ?? []].flat()},
    remarks: [
      ...files.remarks,
      ...lateWork.remarks,
      ...(damaged.length > 0 ? [`Some saved marks are damaged, and do not count: ${places}.`] : []),
      ...(occasion.isReview && allowances ? [partOfTerm] : []),
      ...(advice ? [advice] : []),
    ],
  };
}

/** Changes with anything that a person can decide without grading again. */
export function stampOf({marking, damaged, files}: Adjustments): string {
  return `${marking.stamp} ${damaged.length} ${files.stamp}`;
}
