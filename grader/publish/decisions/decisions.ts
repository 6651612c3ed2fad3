import {pointsText} from '../../../reports/labels.ts';
import {digestOfValue} from '../../class/digest.ts';
import type {Basis, History} from '../../class/saved/history.ts';
import type {Graded} from '../../class/saved/store.ts';
import type {Finding, Hold, Result} from '../../result.ts';
import {isMarkable} from '../../score/marks/apply.ts';
import {commentsOn} from '../../score/marks/comments.ts';
import type {OverrideRow} from '../../score/overrides/match.ts';
import {scoreOf} from '../../score/score.ts';
import type {Adjustments} from './adjustments.ts';

/** All that is needed to tell why a submission is held. It is small, so that `review` can keep a whole class's. */
export interface Dossier {
  readonly submission: string;
  /** The digest of its files. */
  readonly files: string;
  readonly hasScore: boolean;
  /** Its findings, before any ruling is applied. */
  readonly findings: readonly Pick<Finding, 'id' | 'kind' | 'cause' | 'cost' | 'open' | 'charged'>[];
  /** Rubric items that take no mark from a person. */
  readonly automaticItems: readonly string[];
  /** The holds that the grader itself raised, such as for a pass that may be forged. */
  readonly holds: readonly Hold[];
  /** The time of an attempt that counts although it was not the last. */
  readonly earlierAttempt?: string;
  readonly history?: History;
}

const unruledResults = new WeakMap<Result, Result>();

/** Its score before any ruling. One submission's is asked for several times on the way to its pages. */
export function unruled(graded: Graded): Result {
  const result = unruledResults.get(graded.result) ?? scoreOf(graded);
  unruledResults.set(graded.result, result);
  return result;
}

export function dossierOf(graded: Graded): Dossier {
  const {submission, score, findings = [], rubric = [], holds = []} = unruled(graded);
  return {
    submission,
    files: graded.keys.submission,
    hasScore: score !== null,
    findings: findings.map(({id, kind, cause, cost, open, charged}) => ({id, kind, cause, cost, open, charged})),
    automaticItems: rubric.flatMap((item) => (isMarkable(item) ? [] : item.name)),
    holds,
    earlierAttempt: graded.attempt?.isLast === false ? graded.attempt.time : undefined,
    history: graded.history,
  };
}

/** A mark, comment, override or time of handing in. */
export interface Decision {
  readonly kind: 'mark' | 'comment' | 'override' | 'time';
  /** An entry's id, or a digest of a row. It changes when the decision is edited. */
  readonly key: string;
  /** Such as `The mark of 3 for "style"`. */
  readonly title: string;
  readonly item?: string;
  /** For a mark: the part of the item's points that it gave. */
  readonly share?: number;
  /** What that item is worth now. Undefined if it is gone. */
  readonly worth?: number;
  /** What it was made on. For one that is seen for the first time, that is how things are now. */
  readonly basis: Basis;
}

export const overrideKey = ({item, points, comment}: OverrideRow): string =>
  digestOfValue([item.name.toLowerCase(), points, comment]);

const timeKey = (times: unknown): string => `time ${digestOfValue(times)}`;

/** Whether this holds a time of handing in that was given for other files. */
export const doubtsTime = ({reason, subject}: Hold): boolean =>
  reason === 'files-changed' && subject.startsWith('time ');

/** Every decision on one submission, wherever it was made. */
export function decisionsOn(dossier: Dossier, {marking, overrides, late, items}: Adjustments): Decision[] {
  const {submission, files, automaticItems} = dossier;
  const bases = new Map(dossier.history?.bases);
  const worthOf = (item?: string) => items.rubric.find(({name}) => name === item)?.points;
  const decision = (about: Omit<Decision, 'basis'>, known?: Partial<Basis>): Decision => ({
    ...about,
    basis: {...(bases.get(about.key) ?? {files, worth: about.worth}), ...known},
  });

  const marks = marking.all('mark', submission).flatMap(([{id: key, change}]) => {
    const {key: item, value} = change;
    if (!value) return [];
    const title = `The mark of ${pointsText(value.points)} for "${item}"`;
    const worth = automaticItems.includes(item) ? undefined : worthOf(item);
    return decision(
      {kind: 'mark', key, title, item, worth, share: value.points / (value.max || 1)},
      {files: change.files, worth: value.max},
    );
  });
  const comments = commentsOn(submission, marking).map(({versions: [{id: key, change}], wording: {item}}) => {
    const title = item ? `A comment on "${item}"` : 'A comment';
    return decision({kind: 'comment', key, title, item, worth: worthOf(item)}, {files: change.files});
  });
  const rows = [...(overrides.bySubmission.get(submission) ?? []), ...(overrides.retired.get(submission) ?? [])];
  const overridden = rows.map((row) => {
    const [key, {name: item, kind, max}, points] = [overrideKey(row), row.item, row.points];
    const title = `The override of ${kind === 'total' ? 'the total' : `"${item}"`} to ${pointsText(points)}`;
    return decision({kind: 'override', key, title, item, worth: kind === 'retired' ? undefined : max});
  });
  const given = dossier.earlierAttempt ? undefined : late?.givenTimes.get(submission);
  const time = given && decision({kind: 'time', key: timeKey(given), title: 'The time of handing in'});
  return [...marks, ...comments, ...overridden, ...(time ? [time] : [])];
}
