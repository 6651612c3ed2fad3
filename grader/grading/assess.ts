import type {Evidence} from '../judge/classify/evidence.ts';
import {faultId} from '../judge/classify/fault.ts';
import type {CaseResult, Result} from '../result.ts';
import type {Assessment, ToldFault} from '../score/assessment.ts';
import {namesOfRulesAgainst} from '../score/working-code.ts';
import type {Suite} from '../suite/model.ts';
import {gradedCases} from './assemble.ts';
import {type Told, tell} from './tell.ts';

type EvidenceByCase = ReadonlyMap<string, {readonly evidence?: Evidence}>;

/** The one fault of a program that never ran. `part` names it, in an assignment of several. */
export function unrunFault(cases: readonly CaseResult[], part?: string): ToldFault {
  const status = cases[0]?.status ?? 'build-failed';
  const cause = `${part ?? ''} ${status === 'missing' ? 'is missing' : 'does not build'}`.trim();
  const showings = cases.map(({name, message}) => ({
    case: name,
    isMarked: true,
    order: 0,
    status,
    message,
    cause,
    example: {case: name},
  }));
  return {id: faultId(`${status}\n${part ?? ''}`), kind: 'ending', showings};
}

function faultsOf(suite: Suite, {cases}: Result, judged: EvidenceByCase): Told {
  const none = {faults: [], facts: [], reasons: new Map()};
  if (cases[0] && cases.every(({status, message}) => status === 'build-failed' && message === cases[0]?.message))
    return {...none, faults: [unrunFault(cases)]};
  if (!cases.some(({name}) => judged.get(name)?.evidence)) return none;
  const byName = new Map(suite.cases.map((each) => [each.name, each]));
  const runs = cases.flatMap((result) => {
    const testCase = byName.get(result.name);
    return testCase ? [{testCase, result, evidence: judged.get(result.name)?.evidence}] : [];
  });
  // Exports leave out the cases that are never graded, so those must not weigh on a mark.
  return tell(runs, gradedCases(suite));
}

/** Adds to a result of separate verdicts all that scoring needs: the faults behind them, and the suite's rules. */
export function assess(suite: Suite, result: Result, judged: EvidenceByCase): Assessment {
  // No case could be graded, as when a test framework is missing. There are no faults then, and no score.
  if (result.cases.every(({status}) => status === 'not-graded')) return {result: {...result, score: null}};
  const graded = gradedCases(suite);
  const {faults, facts, reasons} = faultsOf(suite, result, judged);
  const {wording} = suite;
  return {
    result: {...result, cases: result.cases.map((each) => ({...each, ...reasons.get(each.name)}))},
    // A finding can be open only in a suite with a wording item, since accepting it charges that item.
    faults: wording ? faults : faults.map(({isOpen: _isOpen, ...fault}) => fault),
    ...(wording && {facts, wording: {...wording, isPartial: result.cases.length < graded.length}}),
    needs: graded.flatMap(({name, needs}) => (needs ? [[name, needs] as const] : [])),
    rulesAgainst: namesOfRulesAgainst(suite.rubric),
    formatCredits: graded.flatMap(({name, formatCredit}) => (formatCredit > 0 ? [[name, formatCredit] as const] : [])),
  };
}
