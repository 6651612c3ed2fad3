import {isInteger, numberOf, partsOf, type Value} from '../../languages/calls/literal.ts';
import {spell} from '../../languages/calls/spell.ts';
import type {Random} from '../../runtime/random.ts';

/** What is known that helps to make up new values for one hole of a call. */
export interface HoleHabits {
  /** The hole's values in the suite's own cases. */
  readonly examples: readonly Value[];
  /** The numbers in the two programs, near which a wrong comparison shows. */
  readonly constants: readonly number[];
  readonly keepsLength: boolean;
}

export const numberValue = (number: number, isWhole = true): Value => ({
  kind: 'number',
  text: isWhole
    ? String(BigInt(Math.round(number)))
    : number
        .toFixed(2)
        .replace(/0$/, '')
        .replace(/^-(0\.0)$/, '$1'),
});

const numbersOf = (values: readonly Value[]): number[] =>
  values.flatMap((each) => (each.kind === 'number' ? [numberOf(each.text)] : [])).filter(Number.isFinite);

const isBlank = (value: Value): boolean => value.kind === 'string' && value.text === '';

const itemsOf = (values: readonly Value[]): Value[] => values.flatMap((each) => ('items' in each ? each.items : []));

/** A number on its own is negative only where the suite shows one, since `factorial(-1)` is nobody's fault. */
function varyNumber(text: string, {examples, constants}: HoleHabits, random: Random, isItem: boolean): Value {
  const seen = numbersOf(examples);
  const reach = Math.max(10, ...seen.map(Math.abs));
  const isWhole = examples.every((each) => each.kind !== 'number' || isInteger(each.text));
  const near = constants.filter((each) => Math.abs(each) <= 20 * reach);
  const step = random.choice([-1, 0, 0, 1]);
  const number = random.choice([
    random.randint(0, 3),
    random.randint(0, 12),
    random.random() * reach * 1.5,
    random.choice([...seen, 0]) + step,
    random.choice([...near, 1]) + step,
    random.choice([...near, 1]) * random.choice([1, 1, random.randint(2, 20)]),
    numberOf(text) + step,
  ]);
  const mayBeNegative = isItem || seen.some((each) => each < 0);
  const signed = mayBeNegative ? number * random.choice([1, 1, -1]) : Math.abs(number);
  return Number.isFinite(signed) ? numberValue(signed, isWhole) : {kind: 'number', text};
}

function varyText(text: string, {examples}: HoleHabits, random: Random): string {
  const seen = examples.flatMap((each) => (each.kind === 'string' ? [each.text] : []));
  const all = seen.join('');
  const letters = [...all, ...(/[a-z]/.test(all) ? 'aeioubnyz' : ''), ...(/[A-Z]/.test(all) ? 'AEIOUBZ' : '')];
  if (letters.length === 0) letters.push('a', 'b');
  if (seen.every((each) => each.length === 1)) return random.choice(letters);
  const own = [...random.choice([text, text, ...seen])];
  const at = random.randint(0, own.length);
  return random
    .choice([
      own.toSpliced(at, 1),
      own.toSpliced(at, 0, random.choice(letters)),
      own.toSpliced(at, 1, random.choice(letters)),
      own.toSpliced(at, 0, ...own.slice(at, at + 1)),
      own.slice(0, at),
      own.toReversed(),
      [...own.slice(0, 20), ...own.slice(0, 20).toReversed()],
      [...own.slice(0, 1).map((each) => each.toUpperCase()), ...own.slice(1)],
      Array.from({length: random.randint(0, 5)}, () => random.choice(letters)),
    ])
    .join('');
}

function isSorted(items: readonly Value[]): boolean {
  const numbers = numbersOf(items);
  return (
    numbers.length === items.length && numbers.every((each, at) => at === 0 || each >= (numbers[at - 1] as number))
  );
}

/** Records are sorted and looked up by a number. Where no case has two that share it, what comes first is left open. */
function hasNewTies(records: readonly Value[], examples: readonly (readonly Value[])[]): boolean {
  const hasTies = (rows: readonly Value[], column: number): boolean => {
    const keys = numbersOf(rows.flatMap((row) => (row.kind === 'tuple' && row.items[column]) || []));
    return new Set(keys).size < keys.length;
  };
  const isShown = examples.some(({length}) => length > 3);
  return (
    isShown &&
    itemsOf(records.slice(0, 1)).some(
      (_, column) => hasTies(records, column) && !examples.some((rows) => hasTies(rows, column)),
    )
  );
}

function varyItems(value: Extract<Value, {items: unknown}>, habits: HoleHabits, random: Random): readonly Value[] {
  const pool = itemsOf(habits.examples);
  if (pool.length === 0) pool.push(numberValue(1));
  const rows = pool.flatMap((each) => ('items' in each ? [each.items.length] : []));
  const lists = habits.examples.map((each) => itemsOf([each]));
  // A tuple whose length differs from case to case serves as a list.
  const isFixed = value.kind === 'tuple' && lists.every(({length}) => length === value.items.length);
  const isRecord = isFixed || new Set(value.items.map(({kind}) => kind)).size > 1;
  const change = (item: Value, at: number): Value => {
    const column = habits.examples.flatMap((each) => ('items' in each && each.items[at]) || []);
    return vary(
      item,
      {...habits, examples: isRecord ? column : pool, keepsLength: new Set(rows).size === 1},
      random,
      true,
    );
  };
  const fresh = () => change(random.choice(pool), 0);
  const {items} = value;
  const at = random.randint(0, Math.max(items.length - 1, 0));
  const inPlace = [
    () => items.map((each, index) => (index === at ? change(each, index) : each)),
    () => items.map(change),
  ];
  if (isRecord) return random.choice(inPlace)();
  const resizing = [
    () => items.toSpliced(at, 1),
    () => items.toSpliced(at, 0, fresh()),
    () => [...items, ...items.slice(at, at + 1)],
    () => items.toReversed(),
    () => Array.from({length: random.randint(0, 6)}, fresh),
  ];
  const varied = random.choice(habits.keepsLength ? inPlace : [...inPlace, ...resizing])();
  if (hasNewTies(varied, lists)) return items;
  // A search may count on order. Short lists are in order by chance.
  const keepsOrder = lists.every(isSorted) && lists.some((each) => each.length > 3);
  const ordered = keepsOrder ? varied.toSorted((a, b) => (numbersOf([a])[0] ?? 0) - (numbersOf([b])[0] ?? 0)) : varied;
  // Empty braces would be a dictionary.
  return value.kind === 'set' && ordered.length === 0 ? items : ordered;
}

/** Another value of the same kind, like those that the suite shows. */
export function vary(value: Value, habits: HoleHabits, random: Random, isItem = false): Value {
  switch (value.kind) {
    case 'none':
    case 'other':
      return value;
    case 'boolean':
      return {...value, isTrue: random.random() < 0.5};
    case 'number':
      return varyNumber(value.text, habits, random, isItem);
    case 'string': {
      const varied = {...value, text: varyText(value.text, habits, random)};
      // A field of a record is blank only where the suite shows one that is.
      return isItem && isBlank(varied) && !habits.examples.some(isBlank) ? value : varied;
    }
    case 'dict': {
      const seen = habits.examples.flatMap((each) => (each.kind === 'dict' ? each.entries : []));
      const entries = value.entries.map(([key, each]) => {
        const examples = [each, ...seen.flatMap(([other, one]) => (spell(other) === spell(key) ? [one] : []))];
        return [
          key,
          random.random() < 0.5 ? vary(each, {...habits, examples, keepsLength: false}, random) : each,
        ] as const;
      });
      return {...value, entries};
    }
    default:
      return {...value, items: varyItems(value, habits, random)};
  }
}

/** Smaller values, the boldest first. None has a sign or a kind that this one lacks. */
export function simpler(value: Value, keepsLength: boolean): Value[] {
  const shorter = <Item>(items: readonly Item[]): Item[][] => {
    const half = Math.ceil(items.length / 2);
    return items.length === 0
      ? []
      : [items.slice(half), items.slice(0, half), ...items.slice(0, 30).map((_, at) => items.toSpliced(at, 1))];
  };
  if (value.kind === 'number') {
    const number = numberOf(value.text);
    if (!Number.isFinite(number)) return [];
    const sign = Math.sign(number);
    const smaller = [0, sign, 2 * sign, number / 10, number / 2, number * 0.9, number - sign, number].map(Math.trunc);
    return smaller
      .filter((each) => Math.abs(each) < Math.abs(number))
      .map((each) => numberValue(each, isInteger(value.text)));
  }
  if (value.kind === 'string')
    return keepsLength ? [] : shorter([...value.text]).map((each) => ({...value, text: each.join('')}));
  if (value.kind === 'dict') {
    return value.entries.flatMap(([key, each], at) =>
      simpler(each, false).map((one) => ({...value, entries: value.entries.with(at, [key, one])})),
    );
  }
  if (!('items' in value)) return [];
  const fewer =
    keepsLength || value.kind === 'tuple'
      ? []
      : shorter(value.items).filter((each) => each.length > 0 || value.kind === 'list');
  const within = value.items.slice(0, 12).flatMap((item, at) =>
    simpler(item, 'items' in item)
      .filter((one) => !isBlank(one))
      .map((one) => value.items.with(at, one)),
  );
  const keepsOrder = isSorted(value.items) && value.items.length > 1;
  return [...fewer, ...within.filter((items) => !keepsOrder || isSorted(items))].map((items) => ({...value, items}));
}

/** A size that is smaller for every value that `simpler` gives, so that shrinking comes to an end. */
export function sizeOf(values: readonly Value[]): number {
  const parts = values.flatMap(partsOf);
  const lengths = parts.reduce((sum, each) => sum + 1 + (each.kind === 'string' ? each.text.length : 0), 0);
  return lengths * 1e6 + numbersOf(parts).reduce((sum, each) => sum + Math.log1p(Math.abs(each)), 0);
}
