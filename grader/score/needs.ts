import type {CaseResult} from '../result.ts';

/** Each case that has a `needs`, with the names in it. */
export type Needs = readonly (readonly [name: string, needed: readonly string[]])[];

const mostNamed = 5;

function listOf(cases: readonly CaseResult[]): string {
  const names = cases.slice(0, mostNamed).map(({name, shownAs}) => `"${shownAs ?? name}"`);
  const others = cases.length - names.length;
  return new Intl.ListFormat('en-GB').format(others > 0 ? [...names, `${others} more`] : names);
}

/** A case that is worth nothing has no points to keep, so it has to pass. */
const keepsPoints = ({score, max, status}: CaseResult): boolean => (max > 0 ? score >= max : status === 'passed');

/** Takes its points from each case that needs one which has lost any. The loader has refused circles. */
export function withNeedsApplied(cases: readonly CaseResult[], needs: Needs = []): CaseResult[] {
  const neededBy = new Map(needs);
  const settled = new Map(cases.map((each) => [each.name, each]));
  function settle(name: string): CaseResult | undefined {
    const [result, needed = []] = [settled.get(name), neededBy.get(name)];
    neededBy.delete(name);
    const unmet = needed.flatMap((other) => settle(other) ?? []).filter((other) => !keepsPoints(other));
    if (!result || unmet.length === 0 || ['not-graded', 'missing', 'build-failed'].includes(result.status))
      return result;
    const rule = `This case earns nothing until ${listOf(unmet)} ${unmet.length > 1 ? 'keep their' : 'keeps its'} points.`;
    const told: Partial<CaseResult> =
      result.status === 'passed'
        ? {status: 'wrong', message: rule, cause: 'needs a case that failed'}
        : {message: `${result.message} ${rule}`};
    return settled.set(name, {...result, ...told, score: 0}).get(name);
  }
  return cases.map((each) => settle(each.name) ?? each);
}
