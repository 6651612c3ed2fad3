import {statSync} from 'node:fs';
import {isAbsolute, join} from 'node:path';
import {displayName} from '../../reports/html/badges.ts';
import {digest} from '../class/digest.ts';
import type {MarksLog} from '../class/saved/marks-log.ts';
import {fileKinds, type RunState, readSaved, stateFile} from '../class/saved/store.ts';
import {inShard} from '../class/shard.ts';
import type {Identity} from '../lms/hand-in.ts';
import {gradedState} from '../publish/class/republish.ts';
import {type Adjustments, readAdjustments, stampOf} from '../publish/decisions/adjustments.ts';
import {type Dossier, dossierOf, unruled} from '../publish/decisions/decisions.ts';
import {withListings} from '../publish/gradebook/listings.ts';
import type {Finding} from '../result.ts';
import type {Findable} from '../score/overrides/match.ts';
import {type MarkerScope, submissionsIn} from './scope.ts';

/** What the queue needs of a submission, so that a large class is read only once. */
export interface Enrolled {
  readonly id: string;
  readonly identity: Identity & Findable;
  readonly name: string;
  /** In an order that has nothing to do with names. */
  readonly number: number;
  readonly dossier: Dossier;
  /** Whether it is in this marker's section and share. */
  readonly isInScope: boolean;
  readonly manualItems: readonly string[];
}

export interface Roll {
  readonly suite: string;
  /** The students by id, in the order of their names. */
  readonly students: ReadonlyMap<string, Enrolled>;
  /** For each finding's id: how many submissions have the finding, and one of them as an example. */
  readonly findings: ReadonlyMap<
    string,
    {readonly count: number; readonly finding: Finding; readonly student: Enrolled}
  >;
}

export interface GradedFolder extends Roll {
  readonly out: string;
  readonly state: RunState;
  readonly adjustments: Adjustments;
  /** Changes whenever anything here does. */
  readonly revision: string;
}

function readRoll(out: string, state: RunState, scope: MarkerScope): Roll {
  const {identities, shard} = state.subject;
  const own = submissionsIn(scope, out, state);
  const findings = new Map<string, {count: number; finding: Finding; student: Enrolled}>();
  let suite = '';
  const shuffled = inShard([...withListings(identities, state.listings).values()], shard)
    .map((identity) => ({id: digest(identity.submission), identity}))
    .sort((first, second) => (first.id < second.id ? -1 : 1));
  const students = shuffled.flatMap(({id, identity}, index) => {
    const saved = readSaved(out, identity.submission);
    if (!saved) return [];
    const result = unruled(saved);
    suite = result.suite;
    const student: Enrolled = {
      id,
      identity,
      name: displayName(identity),
      number: index + 1,
      dossier: dossierOf(saved),
      isInScope: own.has(identity.submission),
      manualItems: result.rubric?.flatMap(({name, manual}) => (manual ? name : [])) ?? [],
    };
    for (const finding of result.findings ?? []) {
      const first = findings.get(finding.id);
      findings.set(finding.id, {finding, student, ...first, count: (first?.count ?? 0) + 1});
    }
    return student;
  });
  const {compare} = new Intl.Collator(undefined, {numeric: true});
  students.sort((first, second) => compare(first.name, second.name));
  return {suite, findings, students: new Map(students.map((each) => [each.id, each]))};
}

function modifiedTimes(paths: readonly string[]): string {
  return paths.map((path) => statSync(path, {throwIfNoEntry: false})?.mtimeMs).join();
}

/** Gives a function that returns the folder as it is now, and reads again only what a regrade or a person changed. */
export function folderReader(out: string, log: MarksLog, scope: MarkerScope = {}): () => Promise<GradedFolder> {
  let state = {stamp: '', value: gradedState(out)};
  let roll: {stamp: string; value: Roll} | undefined;
  let adjustments: {stamp: string; value: Adjustments} | undefined;
  return async () => {
    log.refresh();
    const written = modifiedTimes([join(out, stateFile)]);
    if (state.stamp !== written) state = {stamp: written, value: gradedState(out)};
    const {run, finished, subject, instructorFiles = {}, decisions} = state.value;
    // A ruling or an extension can change which attempt counts, with no regrade.
    const graded = `${run} ${finished} ${subject.late?.attempt && decisions}`;
    if (roll?.stamp !== graded) roll = {stamp: graded, value: readRoll(out, state.value, scope)};
    const named = Object.values(instructorFiles).flat().filter(isAbsolute);
    const stamp = `${graded} ${modifiedTimes([...named, ...fileKinds.map((kind) => join(out, `${kind}.csv`))])}`;
    if (adjustments?.stamp !== stamp) {
      adjustments = {stamp, value: await readAdjustments({out}, subject, {isReview: true})};
    }
    const now = {...adjustments.value, marking: log.marking, damaged: log.damaged};
    return {...roll.value, out, state: state.value, adjustments: now, revision: digest(`${stamp} ${stampOf(now)}`)};
  };
}
