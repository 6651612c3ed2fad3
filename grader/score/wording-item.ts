import {counted} from '../phrasing.ts';
import {type CaseResult, type RubricResult, wordingItem} from '../result.ts';
import type {Suite} from '../suite/model.ts';
import {sum} from './totals.ts';

export type WordingRule = NonNullable<Suite['wording']>;

/** Below this share of the cases' points, a program has shown too little for its wording to earn in full. */
const shareForAll = 0.25;

export function scoreWording({points, each}: WordingRule, slips: number, cases: readonly CaseResult[]): RubricResult {
  const required = cases.filter(({bonus}) => !bonus);
  const [earned, max] = [sum(required.map(({score}) => score)), sum(required.map((one) => one.max))];
  const left = Math.max(0, sum([points, -slips * each]));
  const cap = max === 0 ? points : Math.floor((100 * points * earned) / (max * shareForAll) + 1e-6) / 100;
  const found = slips === 0 ? 'No slip of wording.' : `${counted(slips, 'slip')} of wording, at ${each} each.`;
  const message =
    cap < left ? "Wording earns in full only once the program has a quarter of the cases' points." : found;
  return {name: wordingItem, score: Math.min(left, cap), max: points, message, lines: []};
}
