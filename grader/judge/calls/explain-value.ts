import type {CallStyle} from '../../languages/calls/call.ts';
import {isInteger, numberOf, parseLiteral, type Value} from '../../languages/calls/literal.ts';
import {spell} from '../../languages/calls/spell.ts';
import {counted, quote} from '../../phrasing.ts';
import {compareValues, kindOf, type ValueDifference, type ValueRules} from './compare-values.ts';

/** A sentence that follows the two values, and words for the kind of slip that follow the function's name. */
export interface ValueSlip {
  readonly remark: string;
  readonly cause: string;
}

const wrongValue = 'returns a wrong value';

function kindName(value: Value, style: CallStyle): string {
  if (value.kind === 'other') return value.what;
  if (value.kind === 'none') return quote(spell(value, style));
  if (value.kind === 'string') return 'text';
  return value.kind === 'dict' ? style.dict : `a ${kindOf(value, style)}`;
}

/** Whether the output shows the value, as a word of its own. */
function shows(output: string, wanted: Value, rules: ValueRules): boolean {
  const tail = output.slice(-20_000);
  if (wanted.kind === 'string') return wanted.text.trim() !== '' && tail.includes(wanted.text.trim());
  if (wanted.kind !== 'number') {
    const bare = (text: string) => text.replace(/[\s'"]/g, '').toLowerCase();
    return bare(tail).includes(bare(spell(wanted, rules.style)));
  }
  const numbers = tail.match(/-?\d+(\.\d+)?(e[+-]?\d+)?/gi) ?? [];
  return numbers.some((text) => !compareValues(wanted, {kind: 'number', text}, rules));
}

function nothingReturned(wanted: Value, output: string, rules: ValueRules): ValueSlip {
  if (shows(output, wanted, rules)) {
    const remark = 'It printed the answer instead of returning it. Use `return`, so that the caller gets the value.';
    return {remark, cause: 'prints its answer instead of returning it'};
  }
  const printing = output.trim() && ' Printing a value does not return it.';
  const remark = `It may have reached its end with no \`return\`: check that every path through it returns a value.${printing}`;
  return {remark, cause: 'returns nothing'};
}

function wrongKind({path, wanted, got}: ValueDifference, rules: ValueRules): ValueSlip {
  const [wantedKind, gotKind] = [kindName(wanted, rules.style), kindName(got, rules.style)];
  const unquoted = got.kind === 'string' ? parseLiteral(got.text) : undefined;
  const fix = unquoted && !compareValues(wanted, unquoted, rules) ? ' Return the value itself, not its text.' : '';
  const remark = `${path ? `At ${quote(path)} it has` : 'That is'} ${gotKind}, where ${wantedKind} is wanted.${fix}`;
  const isSlip = !path && wanted.kind !== 'none' && got.kind !== 'other';
  return {remark, cause: isSlip || fix ? `returns ${gotKind} in place of ${wantedKind}` : wrongValue};
}

function remarkOn({path, wanted, got, lacking, extra}: ValueDifference, {style}: ValueRules): string {
  const shown = (value: Value) => quote(spell(value, style));
  const it = path ? `At ${quote(path)} it` : 'It';
  const key = wanted.kind === 'dict' ? 'the key ' : '';
  if (lacking) return `${it} lacks ${key}${shown(lacking)}.`;
  if (extra) return `${it} should not have ${key}${shown(extra)}.`;
  if ('items' in wanted && 'items' in got) {
    return `${it} has ${counted(got.items.length, 'item')} in place of ${wanted.items.length}.`;
  }
  if (path) return `${it} has ${shown(got)} in place of ${shown(wanted)}.`;
  if (wanted.kind === 'string' && got.kind === 'string') {
    if (wanted.text.toLowerCase() === got.text.toLowerCase()) return 'Only the letter case differs.';
    if (wanted.text.replace(/\s/g, '') === got.text.replace(/\s/g, '')) return 'Only the spacing differs.';
  }
  if (wanted.kind !== 'number' || got.kind !== 'number' || isInteger(wanted.text)) return '';
  const [exact, near] = [numberOf(wanted.text), numberOf(got.text)];
  if (Math.abs(exact - near) < 1e-9 * Math.abs(exact)) return 'They differ only by rounding in the last digits.';
  return near === Math.trunc(exact) ? 'The fraction is lost, as it is when whole numbers are divided.' : '';
}

/** Names the slip behind a wrong value. `output` is what the call printed. */
export function slipOf(difference: ValueDifference, output: string, rules: ValueRules): ValueSlip {
  const {path, wanted, got} = difference;
  if (!path && got.kind === 'none') return nothingReturned(wanted, output, rules);
  const isTruth = rules.style.integersAreBooleans && wanted.kind === 'boolean' && got.kind === 'number';
  if (!isTruth && kindOf(wanted, rules.style) !== kindOf(got, rules.style)) return wrongKind(difference, rules);
  return {remark: remarkOn(difference, rules), cause: wrongValue};
}
