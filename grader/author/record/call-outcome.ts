import {checkReturns, unmadeCall} from '../../judge/checks/call.ts';
import {parseLiteral, partsOf} from '../../languages/calls/literal.ts';
import {spell} from '../../languages/calls/spell.ts';
import type {Run} from '../../run/events.ts';
import {checkOf, expectedText} from '../../suite/checks.ts';
import type {Case, Check} from '../../suite/model.ts';

const isOutcome = ({kind}: Check): boolean => kind === 'returns' || kind === 'raises';

/** Why the reference's call gives nothing that a case could expect, if so. */
export function faultOfCall(testCase: Case, run: Run): string | undefined {
  const unmade = unmadeCall(testCase, run);
  if (unmade) return `The reference fails. ${unmade.message}`;
  const outcome = run.call?.outcome;
  const isWanted = outcome?.kind === 'returned' && (checkOf(testCase, 'returns') || testCase.checks.length === 0);
  const other = isWanted ? partsOf(outcome.value).find((each) => each.kind === 'other') : undefined;
  const fix = 'Make the call give a literal, such as a field of it, its text, or the to_dict() of a table.';
  return other && `The reference returns ${other.what}, which a suite cannot hold. ${fix}`;
}

/** The check that this run's call meets. */
export function outcomeCheck({call, ending}: Run): Check | undefined {
  const outcome = call?.outcome;
  if (outcome?.kind === 'raised' && outcome.types[0] && ending.kind === 'exception')
    return {kind: 'raises', type: outcome.types[0]};
  if (outcome?.kind !== 'returned' || partsOf(outcome.value).some(({kind}) => kind === 'other')) return undefined;
  // The value is written and parsed again, so that `None`, `null` and `undefined` are stored as the loader will read
  // them.
  return {kind: 'returns', value: parseLiteral(spell(outcome.value)) ?? outcome.value};
}

/** The case with what came of the reference's call as what it expects. A check that already agrees stays as it is. */
export function withOutcome(testCase: Case, run: Run, job: 'fill' | 'check'): Case {
  const fresh = outcomeCheck(run);
  if (!fresh) return testCase;
  const others = testCase.checks.filter((each) => !isOutcome(each));
  if (job === 'check') {
    const old = checkOf(testCase, 'returns');
    const isStale = old && fresh.kind === 'returns' && checkReturns(old, testCase, run, '').length > 0;
    return isStale ? {...testCase, checks: [fresh, ...others]} : testCase;
  }
  const output = expectedText(testCase);
  // A function that prints or draws, and returns nothing, gets no check on what it returns.
  if ((output || checkOf(testCase, 'drawing')) && fresh.kind === 'returns' && fresh.value.kind === 'none')
    return testCase;
  return {...testCase, checks: [fresh, ...others.filter(({kind}) => output || kind !== 'stdout')]};
}

export function outcomeText(testCase: Case): string {
  const value = checkOf(testCase, 'returns')?.value;
  return value ? `returns: ${spell(value)}\n` : '';
}

export function outcomeRemarks(before: Case, after: Case): string[] {
  const raised = checkOf(after, 'raises')?.type;
  if (before.checks === after.checks) return [];
  return raised && !checkOf(before, 'raises') ? [`The reference raises ${raised}, so the case now asks for that.`] : [];
}
