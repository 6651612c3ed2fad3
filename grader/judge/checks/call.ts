import {type CallOutcome, subjectOf} from '../../languages/calls/call.ts';
import {spell} from '../../languages/calls/spell.ts';
import {languages} from '../../languages/registry.ts';
import {quote, sourceOf, sourcePlace} from '../../phrasing.ts';
import type {CallFacts, Run} from '../../run/events.ts';
import {checkOf, expectedText} from '../../suite/checks.ts';
import type {Case, CheckOf} from '../../suite/model.ts';
import {closestName} from '../../suite/suggest.ts';
import {compareValues} from '../calls/compare-values.ts';
import {slipOf} from '../calls/explain-value.ts';
import {type Unmet, wrong} from './unmet.ts';

const styleOf = ({language}: CallFacts) => languages[language].calls;

/** The cause names the function and no value, so that one wrong function is one finding. */
function fault(call: CallFacts, what: string, cause: string): Unmet {
  return wrong(`${quote(call.expression)} ${what}`.trim(), `${quote(subjectOf(call))} ${cause}`);
}

const simpleName = (type: string): string => type.split(/[.:$]/).at(-1) ?? type;

function missing({name, known}: Extract<CallOutcome, {kind: 'missing'}>, call: CallFacts): Unmet {
  const others = known.filter((each) => each !== name);
  const near = closestName(name, others) ?? others.find((each) => each.length > 3 && name.includes(each));
  const listed = others.slice(0, 6).map((each) => quote(each));
  const fix = near
    ? `There is a ${quote(near)}: if that is it, spell it ${quote(name)}.`
    : `Define it under exactly that name${listed.length > 0 ? `; what there is: ${listed.join(', ')}` : ''}.`;
  const message = `${quote(call.expression)} cannot be called, because ${quote(name)} is not defined. ${fix}`;
  return wrong(message, `${quote(name)} is not defined`);
}

/** Why the call could not be made at all, whatever the case expects of it. */
export function unmadeCall(testCase: Case, {call}: Run): Unmet | undefined {
  const outcome = call?.outcome;
  if (!call || !outcome) return undefined;
  switch (outcome.kind) {
    case 'returned':
    case 'raised':
      return undefined;
    case 'missing':
      return outcome.type && outcome.type === checkOf(testCase, 'raises')?.type ? undefined : missing(outcome, call);
    case 'arity': {
      const [name, {takes, given}] = [quote(outcome.name), outcome];
      const what = `${name} takes ${takes} argument${takes === '1' ? '' : 's'}, but it is given ${given}`;
      const message = `${quote(call.expression)} cannot be called: ${what}. Check the parameters in its definition.`;
      return wrong(message, `${name} takes the wrong number of arguments`);
    }
    case 'unfit':
      return fault(call, `cannot be called as the code stands: ${outcome.detail}.`, 'does not fit its call');
    case 'invalid': {
      const message = `The suite's call cannot be made in ${languages[call.language].title}: ${outcome.detail}. Its author should correct it.`;
      return {status: 'not-graded', message, cause: 'the call is not valid'};
    }
  }
}

/** The call ended in an exception, in a case that asks for one. Whether it is the right one is for the check. */
export function raisedAsAsked(testCase: Case, {call, ending}: Run): boolean {
  const isRaised = call?.outcome?.kind === 'raised' || call?.outcome?.kind === 'missing';
  return isRaised && ending.kind === 'exception' && checkOf(testCase, 'raises') !== undefined;
}

/** A call that should have printed, and only returned. */
export function returnedInstead(testCase: Case, {call}: Run, stdout: string): Unmet | undefined {
  const value = call?.outcome?.kind === 'returned' ? call.outcome.value : undefined;
  if (!call || !value || value.kind === 'none' || stdout !== '' || checkOf(testCase, 'returns')) return undefined;
  const wanted = expectedText(testCase)?.trim();
  if (!wanted || (testCase.wildcards && /^(\.\.\.|\[\.\.\])$/.test(wanted))) return undefined;
  const what = `should print ${quote(wanted)}, but it printed nothing and returned ${quote(spell(value, styleOf(call)))}.`;
  return fault(call, `${what} Returning a value does not print it.`, 'returns its answer instead of printing it');
}

function leftEarly(call: CallFacts, should: string): Unmet[] {
  return [fault(call, `should ${should}, but it ended the whole program.`, 'ends the program instead of returning')];
}

export function checkReturns({value}: CheckOf<'returns'>, testCase: Case, run: Run, stdout: string): Unmet[] {
  const {call} = run;
  // A partial case stops the call where it asks for more input.
  if (!call || (testCase.partial && run.ending.kind !== 'exited')) return [];
  const rules = {style: styleOf(call), tolerance: testCase.tolerance};
  const wanted = spell(value, rules.style);
  if (call.outcome?.kind !== 'returned') return leftEarly(call, `return ${quote(wanted)}`);
  const difference = compareValues(value, call.outcome.value, rules);
  if (!difference) return [];
  const got = spell(call.outcome.value, rules.style);
  const {remark, cause} = slipOf(
    call.lacksReturn ? {path: '', wanted: value, got: {kind: 'none'}} : difference,
    stdout,
    rules,
  );
  let parting = 0;
  while (parting < wanted.length && wanted[parting] === got[parting]) parting += 1;
  const values = `should return ${quote(wanted, parting)}, but it returned ${quote(got, parting)}.`;
  return [{...fault(call, `${values} ${call.remark ?? remark}`, cause), seen: got.slice(0, 2000)}];
}

export function checkRaises({type}: CheckOf<'raises'>, {call, ending}: Run, stdout: string): Unmet[] {
  if (!call) return [];
  const [{outcome}, style] = [call, styleOf(call)];
  const should = `${style.raise} ${quote(type)}`;
  if (outcome?.kind === 'missing') return [];
  if (outcome?.kind === 'returned') {
    const printing = stdout.trim() && ` Printing a message does not ${style.raise} an exception.`;
    const what = `should ${should}, but it returned ${quote(spell(outcome.value, style))}.${printing}`;
    return [fault(call, what, `does not ${should}`)];
  }
  if (outcome?.kind === 'raised' && outcome.types.some((each) => simpleName(each) === simpleName(type))) return [];
  if (outcome?.kind !== 'raised' || ending.kind !== 'exception') return leftEarly(call, should);
  const place = sourcePlace(ending) && ` at ${sourcePlace(ending)}`;
  const got = quote(ending.message ? `${ending.type}: ${ending.message}` : ending.type);
  const what = `should ${should}, but it ${style.raise === 'raise' ? 'raised' : 'threw'} ${got}${place}.`;
  return [{...fault(call, what, `does not ${should}`), source: sourceOf(ending)}];
}
