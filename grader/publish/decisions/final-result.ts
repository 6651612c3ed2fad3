import {clockText} from '../../../reports/lateness-text.ts';
import type {Graded} from '../../class/saved/store.ts';
import type {Result} from '../../result.ts';
import type {Rulings} from '../../score/charges.ts';
import {applyLateness} from '../../score/lateness.ts';
import {applyMarks} from '../../score/marks/apply.ts';
import {ownSources} from '../../score/marks/comments.ts';
import {applyOverrides} from '../../score/overrides/apply.ts';
import {scoreOf} from '../../score/score.ts';
import type {Adjustments} from './adjustments.ts';
import {dossierOf, unruled} from './decisions.ts';
import {holdsOn} from './holds.ts';
import {rulingsById} from './rulings.ts';

const earlierTime = ({attempt}: Graded): string | undefined => (attempt?.isLast === false ? attempt.time : undefined);

function withLateness(result: Result, graded: Graded, {lateness, late}: Adjustments): Result {
  const marked: Result = lateness.get(result.submission) ? {...result, late: true} : result;
  return late ? applyLateness(marked, late.timingOf(result.submission, earlierTime(graded)), late.policy) : marked;
}

/** The one path by which decisions reach a score. Lateness comes last, as it takes a share of whatever was earned. */
function decided(graded: Graded, adjustments: Adjustments, rulings: Rulings): Result {
  const marked = applyMarks(
    rulings.size > 0 ? scoreOf(graded, rulings) : unruled(graded),
    adjustments.marking,
    ownSources(graded),
  );
  return withLateness(applyOverrides(marked, adjustments.overrides), graded, adjustments);
}

function attemptNote({attempt, otherAttempts = []}: Graded, {lateness}: Result, {late}: Adjustments): string[] {
  if (!attempt || otherAttempts.length === 0) return [];
  const time = lateness?.submitted ? clockText(lateness.submitted) : attempt.time;
  const which =
    late?.policy.attempt === 'best' ? 'the best' : lateness?.days ? 'the last' : 'the last that was on time';
  return [`Of ${otherAttempts.length + 1} attempts, graded ${which}, made at ${time}.`];
}

/** A result as it is published. Every page, sheet and figure comes from this. */
export function finalResult(graded: Graded, adjustments: Adjustments): Result {
  const rulings = rulingsById(adjustments);
  const {scoreIfAccepted: _scoreIfAccepted, holds: _holds, ...result} = decided(graded, adjustments, rulings);
  const holds = holdsOn(dossierOf(graded), adjustments, rulings).map(({reason, subject, message}) => {
    return {reason, subject, message};
  });
  const asked = holds.flatMap(({reason, subject}) =>
    ['open-finding', 'former-ruling'].includes(reason) ? subject : [],
  );
  // An override has settled any open finding that is not asked about.
  const findings = result.findings?.map(({open, ...rest}) =>
    open && asked.includes(rest.id) ? {...rest, open} : rest,
  );
  const accepted = result.findings?.flatMap(({id, open}) =>
    open && asked.includes(id) ? [[id, 'wording'] as const] : [],
  );
  const ifAccepted = accepted?.length ? decided(graded, adjustments, new Map([...rulings, ...accepted])).score : null;
  const {students} = adjustments.people.get(result.submission) ?? {};
  const notes = [...attemptNote(graded, result, adjustments), ...(result.notes ?? [])];
  return {
    ...result,
    ...(ifAccepted !== null && {scoreIfAccepted: ifAccepted}),
    ...(findings && {findings}),
    ...(students && {students}),
    ...(notes.length > 0 && {notes}),
    ...(holds.length > 0 && {holds}),
  };
}

/**
 * Puts in front the attempt that the late policy chooses. Marks and overrides belong to one attempt's files, and so
 * have no say in it. Open findings count as accepted, so that an attempt which may be the best gets its questions asked.
 */
export function chosenAttempt(graded: Graded, adjustments: Adjustments): Graded {
  const {otherAttempts, ...own} = graded;
  const {late} = adjustments;
  if (!otherAttempts?.length || !late) return graded;
  const rulings = rulingsById(adjustments);
  const attempts = [own, ...otherAttempts].map((attempt) => {
    const scored = scoreOf(attempt, rulings);
    const {score, lateness} = withLateness(
      {...scored, score: scored.scoreIfAccepted ?? scored.score},
      attempt,
      adjustments,
    );
    const isUnfinished = scored.cases.some(({status}) => status === 'not-graded');
    const spent = lateness?.slipDays?.spent ?? 0;
    const merits =
      late.policy.attempt === 'best'
        ? [Number(isUnfinished), score ?? -1, -spent]
        : [Number(!lateness?.days && (score !== null || isUnfinished))];
    return {attempt, merits: [...merits, attempt.attempt?.number ?? 0]};
  });
  attempts.sort((first, second) => second.merits.map((each, at) => each - (first.merits[at] ?? 0)).find(Boolean) ?? 0);
  const [chosen = own, ...others] = attempts.map(({attempt}) => attempt);
  return {...chosen, otherAttempts: others};
}
