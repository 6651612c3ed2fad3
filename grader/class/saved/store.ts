import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {codeOf, UsageError} from '../../errors.ts';
import type {Evidence} from '../../judge/classify/evidence.ts';
import type {Identity, Receipt} from '../../lms/hand-in.ts';
import type {Platform} from '../../lms/registry.ts';
import type {LmsTiming} from '../../lms/timing.ts';
import type {SeedingLog} from '../../rubric/seeding-log.ts';
import type {Assessment} from '../../score/assessment.ts';
import type {ScoredItems} from '../../score/overrides/items.ts';
import type {Member} from '../../score/overrides/match.ts';
import type {ZonedPolicy} from '../../suite/keys/late.ts';
import type {RulingRow} from '../../suite/rulings.ts';
import {writeAtomically} from '../../write-atomically.ts';
import {digest} from '../digest.ts';
import type {Keys} from '../keys.ts';
import type {Shard} from '../shard.ts';
import type {History} from './history.ts';
import {isWholeResult, isWholeState, migratedState} from './migrations.ts';
import type {Standing} from './score-changes.ts';

/** Not hidden, because CI's artifact uploads skip hidden folders and `merge` needs this one. */
export const dataFolder = 'cuegrade-data';
export const stateFile = `${dataFolder}/run.json`;

const savedVersion = 1;

/** A submission's assessment, before any scoring or override, with what it depends on and the source to show beside it. */
export interface Graded extends Assessment {
  readonly keys: Keys;
  readonly sources: readonly (readonly [path: string, text: string])[];
  /** Which of `sources` the suite provided, by path. */
  readonly provided?: readonly string[];
  /** The seeding of each case that used the generator, so that the rubric can be applied again without a rerun. */
  readonly seedingLogs: readonly (readonly [caseName: string, log: SeedingLog])[];
  /** The evidence of each failed case, so that its faults can be found again without a rerun. */
  readonly evidence?: readonly (readonly [caseName: string, evidence: Evidence])[];
  /** Where the late policy chooses among attempts: which one this is, counted from 1, and the rest. */
  readonly attempt?: {readonly number: number; readonly time: string; readonly isLast: boolean};
  readonly otherAttempts?: readonly Graded[];
  /** Absent until the result is first saved, and in what version 0.1.0 saved. */
  readonly history?: History;
}

export interface SavedResult extends Graded {
  readonly run: number;
  /** A digest of the contents, which tells whether the result needs saving again. */
  readonly digest: string;
  readonly standing: Omit<Standing, 'keys'>;
  /** The scores of the run before `run`, kept so that an interrupted run can still say what it changed. */
  readonly before?: Standing;
}

/** A class and its suite, as far as publishing and `merge` need to know them. */
export interface ClassOutline {
  readonly shard: Shard;
  /** Shards belong together when these are equal. */
  readonly keys: {readonly suite: string; readonly class: string; readonly grader: string};
  /** The whole class, also in a shard. */
  readonly identities: readonly Identity[];
  readonly platform?: Platform;
  /** What the download says of each hand-in. Absent in what version 0.1.0 saved. */
  readonly receipts?: readonly Receipt[];
  readonly items: ScoredItems;
  readonly late?: ZonedPolicy;
  /** The rulings from the `rulings.csv` beside the suite. */
  readonly rulings?: readonly RulingRow[];
  readonly remarks: readonly string[];
}

/** Whom a gradebook's sheet lists for a submission. */
export interface SheetListing {
  readonly submission: string;
  readonly listedAs?: string;
  readonly members: readonly Member[];
}

/** What a course allows one submission, as `term` last worked it out. */
export interface Allowance {
  readonly submission: string;
  /** The days that an accommodation adds to the due date. */
  readonly extraDays: number;
  /** The slip days left after the earlier assignments. Undefined if the course has none. */
  readonly slipDays?: number;
  /** An earlier assignment that may have used some of those, as nobody knows how late it was. */
  readonly waitsFor?: string;
}

/** Each is the name of a flag, and of a CSV file in `--out`. */
export const fileKinds = ['overrides', 'rulings', 'extensions', 'times'] as const;
export type FileKind = (typeof fileKinds)[number];

export interface RunState {
  /** The run's number. It goes up only after a run has finished, so a resumed run keeps its number. */
  readonly run: number;
  readonly finished: boolean;
  readonly epoch: number;
  /** The run in which `epoch` last went up. */
  readonly freshIn?: number;
  /** The instructor's files that counted in this run. A relative path means the file in `--out` itself. */
  readonly instructorFiles?: {readonly [kind in FileKind]?: readonly string[]};
  /** Findings whose rulings have followed them to a new id. */
  readonly carried?: readonly (readonly [from: string, to: string])[];
  /** By submission: the names that the same students' earlier submissions had. */
  readonly formerNames?: readonly (readonly [submission: string, names: readonly string[]])[];
  /** The keys of the overrides that matched no submission. */
  readonly unmatchedOverrides?: readonly string[];
  /** What the course allows each submission, kept so that `review` can write grades without the course file. */
  readonly allowances?: readonly Allowance[];
  /** The times that the sheet gave, kept so that a run without the sheet still deducts for lateness. */
  readonly sheetTimes?: readonly LmsTiming[];
  /** The names and logins that the sheet gave, kept for a run without the sheet. */
  readonly listings?: readonly SheetListing[];
  /** The gradebook's sheet that was last given, of which the data folder has a copy. */
  readonly sheet?: {readonly name: string; readonly column?: string; readonly replaceGrades?: boolean};
  /** The stamp of the decisions that the reports were last written with. */
  readonly decisions?: string;
  /** The names of the cases and rubric items that earlier runs had. */
  readonly formerItems?: readonly string[];
  readonly subject: ClassOutline;
}

const checksumOf = (json: string): string => digest(`[${savedVersion},${json}]`);

/** A damaged file counts as absent, which costs a rerun and nothing else. */
export function readStored<Content>(path: string, isWhole = (_: Content) => false): Content | undefined {
  try {
    const {version, checksum, content} = JSON.parse(readFileSync(path, 'utf8'));
    if (checksum === checksumOf(JSON.stringify(content))) return content;
    if (Number(version) > savedVersion) {
      throw new UsageError(`${path} was written by a later version of cuegrade. Use that version, or another folder.`);
    }
    return checksum === undefined && isWhole(content) ? content : undefined;
  } catch (error) {
    const isDamaged = error instanceof SyntaxError || error instanceof TypeError;
    if (isDamaged || ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

export function store(path: string, content: unknown): void {
  const json = JSON.stringify(content);
  writeAtomically(path, `{"version":${savedVersion},"checksum":"${checksumOf(json)}","content":${json}}`);
}

const statePath = (out: string): string => join(out, stateFile);
const resultPath = (out: string, submission: string): string => join(out, dataFolder, `${digest(submission)}.json`);

export function readState(out: string): RunState | undefined {
  const state = readStored(statePath(out), isWholeState);
  return state && migratedState(state, out);
}

export function saveState(out: string, state: RunState): void {
  store(statePath(out), state);
}

export function readSaved(out: string, submission: string): SavedResult | undefined {
  return readStored(resultPath(out, submission), isWholeResult);
}

/** Whether there is a file for it, whole or not. */
export function wasSaved(out: string, submission: string): boolean {
  return existsSync(resultPath(out, submission));
}

export function saveResult(out: string, saved: SavedResult): void {
  store(resultPath(out, saved.result.submission), saved);
}
