import {counted} from '../phrasing.ts';
import {type CaseResult, type RubricResult, wordingItem} from '../result.ts';
import type {Assessment, WordingRule} from './assessment.ts';
import type {Ruled} from './charges.ts';
import {sum} from './totals.ts';

/** Below this share of the cases' points, a program has shown too little for its wording to earn in full. */
const shareForAll = 0.25;

/**
 * What each slip takes from the wording item. A slip that only bonus cases show costs nothing, as failing those fails
 * nobody. With facts, none costs more than its cases are worth, so that leaving a message out never beats a typo in it.
 */
export function slipCosts(faults: readonly Ruled[], {result, wording, facts}: Assessment): Map<Ruled, number> {
  const required = new Map(result.cases.flatMap(({name, max, bonus}) => (bonus ? [] : [[name, max] as const])));
  const slips = faults.filter(
    ({kind, ruling, showings}) =>
      kind === 'wording' && ruling !== 'acceptable' && showings.some((each) => required.has(each.case)),
  );
  const worthOf = ({showings}: Ruled) => sum(showings.map((each) => required.get(each.case) ?? 0));
  const {points = 0, each = 0} = wording ?? {};
  const prices = slips.map((slip) => (facts ? Math.min(each, worthOf(slip)) : each));
  const scale = Math.min(1, points / (sum(prices) || 1));
  return new Map(slips.map((slip, index) => [slip, (prices[index] ?? 0) * scale]));
}

export function scoreWording(
  {points, each}: WordingRule,
  costs: readonly number[],
  owed: number,
  cases: readonly CaseResult[],
): RubricResult {
  const required = cases.filter(({bonus}) => !bonus);
  const [earned, max] = [sum(required.map(({score}) => score)), sum(required.map((one) => one.max))];
  const left = Math.max(0, sum([points, -sum(costs), -owed]));
  const cap = max === 0 ? points : Math.floor((100 * points * earned) / (max * shareForAll) + 1e-6) / 100;
  const found =
    costs.length === 0 ? 'No slip of wording.' : `${counted(costs.length, 'slip')} of wording, at up to ${each} each.`;
  const message =
    cap < left ? "Wording earns in full only once the program has a quarter of the cases' points." : found;
  return {name: wordingItem, score: Math.min(left, cap), max: points, message, lines: []};
}
