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
  const {submitted, due, zone, extended, extraDays, days, hours, slipDays, share, deduction, deductedBy} = lateness;
  const allowed = extended ? ', with an extension' : extraDays ? `, with ${counted(extraDays, 'extra day')}` : '';
  const deadline = `It was due ${clockText(due)} (${zone})${allowed}.`;
  if (deduction === null) {
    const unknown = submitted
      ? slipDays
        ? 'its deadline and the slip days of earlier work are'
        : 'its deadline is'
      : 'the time of handing in is';
    return `This score is not final: ${late ? 'the work is marked late, and ' : ''}a deduction may follow once ${unknown} known. ${deadline}`;
  }
  const slip = slipDays && `Slip days: ${slipDays.spent} spent on this, and ${slipDays.left} left after it.`;
  const leftToLms = deductedBy && `${deductedBy} takes its own late deduction, which this score does not show.`;
  if (submitted === undefined) return (late && leftToLms) || slip;
  const delay = hours ? counted(hours, 'hour') : counted(days ?? 0, 'day');
  const when = `Handed in ${clockText(submitted)}, ${days ? `${delay} late` : 'which counts as on time'}. ${deadline}${slip ? ` ${slip}` : ''}`;
  if (!days || score === null) return when;
  if (deduction === 0) return `${when} ${leftToLms ?? 'Nothing was deducted.'}`;
  return `${when} Late deduction: ${pointsText(deduction)}, which is ${pointsText(share * 100)}% of the ${pointsText(score + deduction)} earned.`;
}
