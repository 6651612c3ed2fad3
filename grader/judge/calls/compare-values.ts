import type {CallStyle} from '../../languages/calls/call.ts';
import {isInteger, numberOf, type Value} from '../../languages/calls/literal.ts';
import {spell} from '../../languages/calls/spell.ts';
import type {Tolerance} from '../../suite/model.ts';
import {isWithin} from '../match/numbers.ts';
import {differsByRounding} from './rounding.ts';

export interface ValueRules {
  readonly style: CallStyle;
  readonly tolerance?: Tolerance;
}

/** The innermost place where two values part. `path` leads there, as in `[2]['name']`. */
export interface ValueDifference {
  readonly path: string;
  readonly wanted: Value;
  readonly got: Value;
  /** Of a set or a dictionary: a member or key that only one side has. */
  readonly lacking?: Value;
  readonly extra?: Value;
}

type NumberValue = Extract<Value, {kind: 'number'}>;

/** A tolerance of 0 asks for the very same number. */
const isExact = (tolerance?: Tolerance): boolean => tolerance?.absolute === 0 && tolerance.relative === 0;

function sameNumber({text: wanted}: NumberValue, {text: got, isSingle}: NumberValue, tolerance?: Tolerance): boolean {
  if (wanted === got || (tolerance && isWithin(tolerance, wanted, got))) return true;
  return !isExact(tolerance) && differsByRounding(wanted, got, isSingle);
}

/** Equal for members of a set, and keys, that count as the same. */
function identityOf(value: Value, style: CallStyle, isKey = false): string {
  if (value.kind === 'number') {
    const text = isInteger(value.text) ? value.text : String(numberOf(value.text));
    return isKey && style.keysAreText ? `"${text}"` : text;
  }
  if (!('items' in value)) return value.kind === 'other' ? `<${value.text}>` : spell(value);
  const items = value.items.map((item) => identityOf(item, style));
  return value.kind === 'set' ? `{${items.sort()}}` : `${style.hasTuples ? value.kind : ''}[${items}]`;
}

function unmatched(wanted: readonly Value[], got: readonly Value[], rules: ValueRules, areKeys: boolean) {
  const only = (ours: readonly Value[], theirs: readonly Value[]) => {
    const known = new Set(theirs.map((each) => identityOf(each, rules.style, areKeys)));
    return ours.filter((each) => !known.has(identityOf(each, rules.style, areKeys)));
  };
  const [lacking, extra] = [only(wanted, got), only(got, wanted)];
  while (!areKeys && lacking[0]) {
    const near = extra.findIndex((each) => !compareValues(lacking[0] as Value, each, rules));
    if (near < 0) break;
    lacking.shift();
    extra.splice(near, 1);
  }
  return lacking[0] || extra[0] ? {lacking: lacking[0], extra: extra[0]} : undefined;
}

export function kindOf({kind}: Value, style: CallStyle): Value['kind'] {
  return kind === 'tuple' && !style.hasTuples ? 'list' : kind;
}

/** Undefined if they are the same in value and kind. Whole and fractional numbers are one kind. */
export function compareValues(wanted: Value, got: Value, rules: ValueRules, path = ''): ValueDifference | undefined {
  const {style, tolerance} = rules;
  const here = {path, wanted, got};
  const unless = (isSame: boolean) => (isSame ? undefined : here);
  if (style.integersAreBooleans && wanted.kind === 'boolean' && got.kind === 'number' && isInteger(got.text)) {
    return unless(wanted.isTrue === (got.text !== '0'));
  }
  if (style.integersAreBooleans && wanted.kind === 'number' && got.kind === 'boolean') {
    return unless(wanted.text === String(Number(got.isTrue)));
  }
  if (kindOf(wanted, style) !== kindOf(got, style)) return here;
  if (wanted.kind === 'number' && got.kind === 'number') return unless(sameNumber(wanted, got, tolerance));
  if (wanted.kind === 'dict' && got.kind === 'dict') {
    const [ours = [], theirs = []] = [wanted, got].map(({entries}) => entries.map(([key]) => key));
    const keys = unmatched(ours, theirs, rules, true);
    if (keys) return {...here, ...keys};
    const values = new Map(got.entries.map(([key, value]) => [identityOf(key, style, true), value]));
    for (const [key, value] of wanted.entries) {
      const other = values.get(identityOf(key, style, true)) as Value;
      const difference = compareValues(value, other, rules, `${path}[${spell(key, style)}]`);
      if (difference) return difference;
    }
    return undefined;
  }
  if (!('items' in wanted && 'items' in got)) return unless(spell(wanted) === spell(got));
  if (wanted.kind === 'set') {
    const members = unmatched(wanted.items, got.items, rules, false);
    return members && {...here, ...members};
  }
  if (wanted.items.length !== got.items.length) return here;
  for (const [index, item] of wanted.items.entries()) {
    const difference = compareValues(item, got.items[index] as Value, rules, `${path}[${index}]`);
    if (difference) return difference;
  }
  return undefined;
}
