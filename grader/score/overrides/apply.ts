import {type Override, type Result, withCosts} from '../../result.ts';
import {markedMessage} from '../marks/apply.ts';
import {roundTo} from '../round.ts';
import type {Item} from './items.ts';
import {type Overrides, overruledIn} from './match.ts';

/** Enough to hide the error of adding binary fractions, and no more. */
const sumDecimals = 6;

/** The result with its overrides counted. Verdicts stay as they are: only points change. */
export function applyOverrides(result: Result, {bySubmission}: Overrides): Result {
  const rows = bySubmission.get(result.submission);
  if (!rows) return result;
  const overrides: Override[] = [];
  let score = result.score;

  function corrected<Scored extends {name: string; score: number; unmarked?: true}>(
    kind: Item['kind'],
    scored: Scored,
  ): Scored {
    const row = rows?.find(({item}) => item.kind === kind && item.name === scored.name);
    if (!row) return scored;
    overrides.push({
      item: scored.name,
      points: row.points,
      was: scored.unmarked ? null : scored.score,
      comment: row.comment,
    });
    if (score !== null) score = roundTo(score + row.points - scored.score, sumDecimals);
    // A person has now judged it, so it is no longer provisional or unmarked.
    const {provisional: _, unmarked, ...settled} = scored as Scored & {provisional?: true};
    return {...settled, score: row.points, ...(unmarked && {message: markedMessage})} as unknown as Scored;
  }

  const cases = result.cases.map((each) => corrected('case', each));
  const rubric = result.rubric?.map((each) => corrected('rubric', each));
  const total = rows.find(({item}) => item.kind === 'total');
  if (total) {
    overrides.push({item: 'total', points: total.points, was: score, comment: total.comment});
    score = total.points;
  }
  if (score === null) {
    // One item's points must not turn every item that never ran into a zero.
    const note = 'The overrides were not applied: a submission without a score takes only an override of its total.';
    return {...result, notes: [...(result.notes ?? []), note]};
  }
  const note = overruledIn(rows);
  const notes = note && [...(result.notes ?? []), `The ${note}`];
  return withCosts({...result, score, cases, ...(rubric && {rubric}), ...(notes && {notes}), overrides});
}
