import type {Result, Ruling} from '../../result.ts';
import {markedMessage} from '../../score/marks/apply.ts';
import {roundPoints} from '../../score/round.ts';
import {someOf} from '../../submission/reading/listing.ts';
import {digestOfValue} from '../digest.ts';
import type {Keys} from '../keys.ts';

/** A submission's scores, overrides included, and what they rested on. */
export interface Standing {
  readonly keys: Keys;
  readonly score: number | null;
  readonly isComplete: boolean;
  readonly casePoints: readonly (readonly [name: string, points: number])[];
  readonly overrides: string;
  /** A digest of the markers' points and deductions, if there are any. */
  readonly marks?: string;
  readonly lateShare?: number;
  /** The rulings on this submission's findings. Absent in what version 0.1.0 saved. */
  readonly rulings?: readonly (readonly [finding: string, ruling: Ruling])[];
}

/** A score that differs from that of the last finished run. */
export interface ScoreChange {
  readonly submission: string;
  readonly from: number | null;
  readonly to: number | null;
  readonly why: string;
}

function marksIn({rubric = [], comments = [], overrides = []}: Result): string | undefined {
  const marked = rubric.filter(
    ({name, message}) => message.startsWith(markedMessage) && !overrides.some(({item}) => item === name),
  );
  const points = [
    ...marked.map(({name, score}) => [name, score]),
    ...comments.flatMap(({deduction}) => deduction ?? []),
  ];
  return points.length > 0 ? digestOfValue(points) : undefined;
}

export function standingOf(keys: Keys, result: Result): Standing {
  return {
    keys,
    score: result.score,
    isComplete: result.cases.every(({status}) => status !== 'not-graded'),
    casePoints: result.cases.map(({name, score}) => [name, score]),
    overrides: digestOfValue((result.overrides ?? []).map(({item, points}) => [item, points])),
    marks: marksIn(result),
    lateShare: result.lateness?.share || undefined,
    rulings: result.findings?.flatMap(({id, ruling}) => (ruling ? [[id, ruling] as const] : [])),
  };
}

/** Only cases that moved this submission's points are named. */
function caseReasons(before: Standing, now: Standing): string[] {
  const [oldKeys, newKeys] = [new Map(before.keys.cases), new Map(now.keys.cases)];
  const [oldPoints, newPoints] = [new Map(before.casePoints), new Map(now.casePoints)];
  const moved = [...new Set([...newKeys.keys(), ...oldKeys.keys()])].filter(
    (name) => oldKeys.get(name) !== newKeys.get(name) && (oldPoints.get(name) ?? 0) !== (newPoints.get(name) ?? 0),
  );
  const verbOf = (name: string): string => (oldKeys.has(name) ? (newKeys.has(name) ? 'changed' : 'removed') : 'added');
  return ['changed', 'added', 'removed'].flatMap((verb) => {
    const names = moved.filter((name) => verbOf(name) === verb).map((name) => `"${name}"`);
    const subject = names.length === 1 ? `case ${names[0]} was` : `cases ${someOf(names)} were`;
    return names.length === 0 ? [] : [`${subject} ${verb}`];
  });
}

function rulingReasons(before: Standing, now: Standing): string[] {
  const [old, current] = [new Map(before.rulings), new Map(now.rulings)];
  // If the student has handed in new files, a ruling that no longer applies is not worth reporting.
  const dropped =
    before.keys.submission === now.keys.submission ? [...old.keys()].filter((id) => !current.has(id)) : [];
  return [
    ...[...current].flatMap(([id, ruling]) => (old.get(id) === ruling ? [] : `finding ${id} was ruled ${ruling}`)),
    ...dropped.map((id) => `the ruling on finding ${id} no longer applies`),
  ];
}

function reasons(before: Standing, now: Standing): string[] {
  if (!now.isComplete) return ['it could not be graded this time'];
  if (!before.isComplete) return ['it could not be graded last time'];
  const differs = (part: keyof Keys): boolean => before.keys[part] !== now.keys[part];
  const ofSuiteAndMachine = [
    ...caseReasons(before, now),
    differs('rubric') && 'the rubric changed',
    differs('program') && "the suite's program, build or run setting changed",
    differs('toolchain') && !differs('submission') && 'the toolchain or the sandbox changed',
  ];
  const found = [
    differs('submission') && 'the submission changed',
    // Another build may give the same suite and toolchain other digests, so a difference in those proves nothing.
    ...(differs('grader') ? ['cuegrade changed'] : ofSuiteAndMachine),
    ...rulingReasons(before, now),
    before.marks !== now.marks && 'its marks changed',
    before.overrides !== now.overrides && 'its overrides changed',
    before.lateShare !== now.lateShare && 'its late deduction changed',
  ].filter((reason) => reason !== false);
  if (found.length > 0) return found;
  // An edit to one case can move the points of others, and of the wording item.
  if (JSON.stringify(before.keys.cases) !== JSON.stringify(now.keys.cases)) return ['the suite changed'];
  return ['nothing changed, but the program behaved differently when run again'];
}

export function scoreChange(submission: string, before: Standing | undefined, now: Standing): ScoreChange | undefined {
  if (!before || before.score === now.score) return undefined;
  return {submission, from: before.score, to: now.score, why: reasons(before, now).join('; ')};
}

export function describeChange({submission, from, to, why}: ScoreChange): string {
  const [before, after] = [from, to].map((score) => (score === null ? 'no score' : roundPoints(score)));
  return `${submission}: ${before} -> ${after} (${why})`;
}
