import type {CaseResult} from '../grader/result.ts';

/** The cases that did not pass, gathered by their reason, in the order that each reason first appears. */
export function failuresByCause(cases: readonly CaseResult[]): [CaseResult, ...CaseResult[]][] {
  const groups = new Map<string, [CaseResult, ...CaseResult[]]>();
  for (const each of cases) {
    if (each.status === 'passed') continue;
    const key = `${each.status} ${each.bonus} ${each.cause ?? each.message}`;
    const group = groups.get(key);
    if (group) group.push(each);
    else groups.set(key, [each]);
  }
  return [...groups.values()];
}
