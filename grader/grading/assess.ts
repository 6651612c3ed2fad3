import type {Evidence} from '../judge/findings/evidence.ts';
import {buildFault, type Fault} from '../judge/findings/fault.ts';
import type {Result} from '../result.ts';
import type {Assessment} from '../score/score.ts';
import type {Suite} from '../suite/model.ts';
import {gradedCases} from './assemble.ts';

type Judged = ReadonlyMap<string, {readonly evidence?: Evidence}>;

async function faultsOf(suite: Suite, {cases}: Result, judged: Judged): Promise<Fault[]> {
  if (cases[0] && cases.every(({status, message}) => status === 'build-failed' && message === cases[0]?.message))
    return [buildFault(cases)];
  // A submission that passes pays nothing for the search, not even its loading.
  if (!cases.some(({name}) => judged.get(name)?.evidence)) return [];
  const {findFaults} = await import('../judge/findings/find-faults.ts');
  const byName = new Map(suite.cases.map((each) => [each.name, each]));
  const runs = cases.flatMap((result) => {
    const testCase = byName.get(result.name);
    return testCase ? [{testCase, result, evidence: judged.get(result.name)?.evidence}] : [];
  });
  return findFaults(runs, suite.cases);
}

/** Adds to a result of separate verdicts all that scoring needs: the faults behind them, and the suite's rules. */
export async function assess(suite: Suite, result: Result, judged: Judged): Promise<Assessment> {
  // As when a test framework is missing. That is no zero.
  if (result.cases.every(({status}) => status === 'not-graded')) return {result: {...result, score: null}};
  const graded = gradedCases(suite);
  return {
    result,
    faults: await faultsOf(suite, result, judged),
    wording: suite.wording && {...suite.wording, isPartial: result.cases.length < graded.length},
    needs: graded.flatMap(({name, needs}) => (needs ? [[name, needs] as const] : [])),
    formatCredits: graded.flatMap(({name, formatCredit}) => (formatCredit > 0 ? [[name, formatCredit] as const] : [])),
  };
}
