import type {CaseResult, RubricResult} from '../result.ts';
import type {RubricItem} from '../suite/model.ts';

/** An empty file keeps each of these rules, so they earn only beside code that works. */
const rulesAgainst: readonly RubricItem['rule']['kind'][] = ['allowed-imports', 'forbids-calls', 'no-warnings'];

export function namesOfRulesAgainst(items: readonly RubricItem[]): string[] {
  return items.filter(({rule}) => rulesAgainst.includes(rule.kind)).map(({name}) => name);
}

/** The rubric, without the points of the items named unless some case, as it is finally scored, earns any. */
export function besideWorkingCode(
  rubric: readonly RubricResult[] | undefined,
  names: readonly string[] | undefined,
  cases: readonly CaseResult[],
): readonly RubricResult[] | undefined {
  if (cases.some(({status, score}) => score > 0 || ['passed', 'format', 'not-graded'].includes(status))) return rubric;
  const message = 'This counts once the program earns points in at least one case.';
  return rubric?.map((item) =>
    names?.includes(item.name) && item.score > 0
      ? {name: item.name, score: 0, max: item.max, message, lines: []}
      : item,
  );
}
