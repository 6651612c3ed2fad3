import {outcomeCheck} from '../../author/record/call-outcome.ts';
import {drawingCheck} from '../../author/record/drawing.ts';
import {scriptFrom} from '../../author/record/reference-run.ts';
import {passes} from '../../judge/verdict.ts';
import {isInteger, numberOf, partsOf} from '../../languages/calls/literal.ts';
import type {Run} from '../../run/events.ts';
import {checkOf, expectedOutput} from '../../suite/checks.ts';
import type {Case, Check} from '../../suite/model.ts';

/** Two right programs may round differently. */
const leastTolerance = {absolute: 1e-9, relative: 1e-9};

/** What the reference did, if the suite's `peers`, the cases about the same function, ask for that sort of thing. */
function askedOutcome(run: Run, peers: readonly Case[]): Check[] | undefined {
  const outcome = run.call?.outcome;
  if (outcome?.kind === 'raised') {
    const asked = peers.flatMap((each) => checkOf(each, 'raises') ?? []).find(({type}) => outcome.types.includes(type));
    return asked && [asked];
  }
  const check = outcomeCheck(run);
  const examples = peers.flatMap((each) => checkOf(each, 'returns')?.value ?? []);
  if (outcome?.kind !== 'returned' || run.ending.kind !== 'exited') return undefined;
  if (examples.length === 0) return [];
  if (check?.kind !== 'returns') return undefined;
  const isNonsense = partsOf(check.value).some(
    (each) => each.kind === 'number' && !Number.isFinite(numberOf(each.text)),
  );
  // `None` or a message where the suite has only numbers is how one program turns down an argument.
  return !isNonsense && examples.some(({kind}) => kind === check.value.kind) ? [check] : undefined;
}

/** The case that asks for what the reference did in `tried`. Undefined if that would not be fair, or would check nothing. */
export function caseFrom(tried: Case, run: Run, peers: readonly Case[]): Case | undefined {
  const outcome = askedOutcome(run, peers);
  if (!outcome) return undefined;
  const script =
    expectedOutput(tried) && !tried.wildcards ? scriptFrom(tried, run) : {driver: tried.driver, checks: []};
  const parts = outcome.flatMap((each) => (each.kind === 'returns' ? partsOf(each.value) : []));
  const hasFraction = parts.some((each) => each.kind === 'number' && !isInteger(each.text));
  const tolerance =
    [tried, ...peers].find((each) => each.tolerance)?.tolerance ?? (hasFraction ? leastTolerance : undefined);
  const drawing = (checkOf(tried, 'drawing') && drawingCheck(run)) ?? [];
  const checks = [outcome, script.checks, drawing].flat();
  const testCase = {...tried, ...script, checks, tolerance, hint: undefined, about: []};
  return testCase.checks.length > 0 && passes(testCase, run) ? testCase : undefined;
}
