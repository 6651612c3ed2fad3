import {counted} from '../grader/phrasing.ts';
import type {Result} from '../grader/result.ts';
import {pointsText} from './labels.ts';

/** `2026-02-01 23:59`, on the clocks of the zone that the time is written in. */
export function clockText(iso: string): string {
  return iso.slice(0, 16).replace('T', ' ');
}

/** When the work came in and what that cost, if there is anything to say. */
export function latenessText({lateness, score, late}: Result): string | undefined {
  if (!lateness) return undefined;
  const {submitted, due, zone, extended, days, share, deduction} = lateness;
  const deadline = `It was due ${clockText(due)} (${zone})${extended ? ', with an extension' : ''}.`;
  if (deduction === null) {
    return `This score is not final: ${late ? 'the work is marked late, and ' : ''}a deduction may follow once the time of handing in is known. ${deadline}`;
  }
  if (submitted === undefined) return undefined;
  const when = `Handed in ${clockText(submitted)}, ${days ? `${counted(days, 'day')} late` : 'which counts as on time'}. ${deadline}`;
  if (!days || score === null) return when;
  if (deduction === 0) return `${when} Nothing was deducted.`;
  return `${when} Late deduction: ${pointsText(deduction)}, which is ${pointsText(share * 100)}% of the ${pointsText(score + deduction)} earned.`;
}
