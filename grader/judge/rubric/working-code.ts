import type {RubricResult} from '../../result.ts';
import type {RubricItem} from '../../suite/model.ts';

/** An empty file keeps each of these rules. */
const rulesAgainst: readonly RubricItem['rule']['kind'][] = ['allowed-imports', 'forbids-calls', 'no-warnings'];

export function isRuleAgainst({rule}: RubricItem): boolean {
  return rulesAgainst.includes(rule.kind);
}

/** The rubric of a program that earns nothing from any case. */
export function withoutWorkingCode(items: readonly RubricItem[], results: readonly RubricResult[]): RubricResult[] {
  const names = new Set(items.filter(isRuleAgainst).map(({name}) => name));
  const message = 'This counts once the program earns points in at least one case.';
  return results.map(({provisional, ...result}) =>
    names.has(result.name) && result.score > 0
      ? {...result, score: 0, message, lines: []}
      : {...result, ...(provisional && {provisional})},
  );
}
