import {counted} from '../phrasing.ts';
import {type CaseResult, type RubricResult, wordingItem} from '../result.ts';
import type {Assessment, WordingRule} from './assessment.ts';
import type {Ruled} from './charges.ts';
import {sum} from './totals.ts';

/** Below this share of the cases' points, a program has shown too little for its wording to earn in full. */
const shareForAll = 0.25;
/** The most of the total that wording earns for a program that keeps to the dialog, and gets every result wrong. */
const shareForDialog = 0.13;

/**
 * A fault in the dialog whose cases are worth less than this many slips takes the rest from the wording item. It is
 * only just above one, since that item is not meant for such faults.
 */
const leastSlipsForDialogFault = 1.25;

/** What each finding takes from the wording item. One that only bonus cases show takes nothing, as they fail nobody. */
export function wordingCosts(faults: readonly Ruled[], {result, wording, facts}: Assessment): Map<Ruled, number> {
  const required = new Map(result.cases.flatMap(({name, max, bonus}) => (bonus ? [] : [[name, max] as const])));
  const {points = 0, each = 0} = wording ?? {};
  const priceOf = ({kind, ruling, showings, isOfDialog}: Ruled): number => {
    const shown = showings.filter((one) => required.has(one.case));
    if (ruling === 'acceptable' || shown.length === 0) return 0;
    if (kind === 'wording') return each;
    const worth = sum(shown.map((one) => required.get(one.case) ?? 0));
    return facts && isOfDialog && worth > 0 ? Math.max(0, leastSlipsForDialogFault * each - worth) : 0;
  };
  const prices = faults.map((fault) => [fault, priceOf(fault)] as const).filter(([, price]) => price > 0);
  const scale = Math.min(1, points / (sum(prices.map(([, price]) => price)) || 1));
  return new Map(prices.map(([fault, price]) => [fault, price * scale]));
}

export function scoreWording(
  {points, each}: WordingRule,
  costs: ReadonlyMap<Ruled, number>,
  owed: number,
  cases: readonly CaseResult[],
  faults: readonly Ruled[],
): RubricResult {
  const required = cases.filter(({bonus}) => !bonus);
  const [earned, max] = [sum(required.map(({score}) => score)), sum(required.map((one) => one.max))];
  const left = Math.max(0, sum([points, -sum([...costs.values()]), -owed]));
  const showings = faults.flatMap((fault) => (fault.costsCases ? fault.showings : []));
  const astray = new Set(showings.flatMap((each) => (each.isOfValue ? [] : each.case)));
  const ofValues = new Set(showings.flatMap((each) => (astray.has(each.case) ? [] : each.case)));
  const kept = sum(required.flatMap((one) => (ofValues.has(one.name) ? one.max : [])));
  const allowed = Math.max((points * earned) / shareForAll, kept * Math.min(left, shareForDialog * (max + points)));
  const cap = max === 0 ? points : Math.floor((100 * allowed) / max + 1e-6) / 100;
  const slips = [...costs.keys()].filter(({kind}) => kind === 'wording').length;
  const found = [
    slips === 0 ? 'No slip of wording.' : `${counted(slips, 'slip')} of wording, at up to ${each} each.`,
    ...(costs.size > slips ? ['A fault costs more than a slip, so what its cases cannot pay is taken here.'] : []),
  ].join(' ');
  const message =
    cap < left ? "Wording earns in full only once the program has a quarter of the cases' points." : found;
  return {name: wordingItem, score: Math.min(left, cap), max: points, message, lines: []};
}
