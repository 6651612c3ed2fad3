import {isDeepStrictEqual} from 'node:util';
import type * as z from 'zod/mini';
import type {Fields, YamlValue as Written} from '../writing/emit.ts';
import * as field from '../yaml/fields.ts';
import type {Scope} from '../yaml/scope.ts';

/** Says how a data file is written: as its text, or as `{from: path}`. */
export type PlaceData = (name: string, bytes: Uint8Array, form?: 'file') => Written;

/** One key of the format. A table files it under its name in the model, which a suite spells in snake case. */
export interface Key<Given = unknown, Value = unknown> {
  /** Its name in a suite, where that is another word. */
  readonly name?: string;
  readonly schema: z.ZodMiniType<Given>;
  /** The description that an editor shows, from the JSON schema. */
  readonly doc: string;
  /** Without a default, the key's property in the model is optional. */
  readonly default?: NoInfer<Value>;
  /** Its text is typed or compared, so that every character of it counts. */
  readonly exact?: boolean;
  /** For a check: the value with which a case turns off the check that its suite sets. */
  readonly none?: Written;
  /** For a rubric rule: the default name of its item. */
  readonly title?: string;
  /** For a key of the suite itself: which part of a saved result goes out of date when the key changes. */
  readonly outdates?: 'program' | 'rubric';
  /** Turns what the suite wrote into the model's value. Without it, the model holds what was written. */
  read?(
    given: Given,
    scope: Scope,
    suite: {readonly value?: NoInfer<Value>; readonly given?: Given},
  ): Value | undefined;
  write?(value: Value, base: Value | undefined, place: PlaceData): Written | undefined;
}

export type KeyTable = Readonly<Record<string, Key>>;
export type GivenFields = Readonly<Record<string, unknown>>;
type Defaulted = {readonly default: unknown};
type ValueOf<K> = K extends Key<infer _Given, infer Value> ? (Value extends (infer T)[] ? readonly T[] : Value) : never;

/** A property for each key. */
export type Model<T> = {readonly [K in keyof T as T[K] extends Defaulted ? K : never]: ValueOf<T[K]>} & {
  readonly [K in keyof T as T[K] extends Defaulted ? never : K]?: ValueOf<T[K]>;
};

/** A member of a union for each key. */
export type Kinds<T> = {[K in keyof T]: {readonly kind: K} & Readonly<ValueOf<T[K]>>}[keyof T];

export function key<Given, Value = Given>(declared: Key<Given, Value> & Defaulted): Key<Given, Value> & Defaulted;
export function key<Given, Value = Given>(declared: Key<Given, Value>): Key<Given, Value>;
export function key(declared: Key): Key {
  return declared;
}

const entries = new WeakMap<KeyTable, readonly (Key & {name: string; property: string})[]>();

export function keysIn(table: KeyTable) {
  const snakeCase = (name: string) => name.replace(/-|(?=[A-Z])/g, '_').toLowerCase();
  const keys =
    entries.get(table) ??
    Object.entries(table).map(([property, each]) => ({name: snakeCase(property), ...each, property}));
  entries.set(table, keys);
  return keys;
}

export function schemaOf(...tables: KeyTable[]): z.ZodMiniType<GivenFields> {
  return field.mapping(Object.fromEntries(tables.flatMap(keysIn).map(({name, schema}) => [name, schema])));
}

function modelOf<T extends KeyTable>(
  table: T,
  valueFor: (key: ReturnType<typeof keysIn>[number]) => unknown,
): Model<T> {
  const pairs = keysIn(table).map((each) => [each.property, valueFor(each)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

export function defaultsOf<T extends KeyTable>(table: T): Model<T> {
  return modelOf(table, (each) => each.default);
}

/** Reads validated fields. What they leave out comes from `suite`, or else is the default. */
export function readKeys<T extends KeyTable>(
  table: T,
  fields: GivenFields,
  scope: Scope,
  suite?: {readonly values: object; readonly fields: GivenFields},
): Model<T> {
  return modelOf(table, ({name, property, read, default: usual}) => {
    const value = (suite?.values as GivenFields | undefined)?.[property] ?? usual;
    if (fields[name] === undefined) return value;
    return read ? read(fields[name], scope.at(name), {value, given: suite?.fields[name]}) : fields[name];
  });
}

/** The fields that turn `base` into `values`. */
export function writeKeys(table: KeyTable, values: object, base: object = {}, place: PlaceData = String): Fields {
  const pairs = keysIn(table).map(({name, property, write, none}) => {
    const [value, old] = [(values as GivenFields)[property], (base as GivenFields)[property]];
    if (isDeepStrictEqual(value, old)) return [name, undefined];
    if (value === undefined) return [name, none];
    return [name, write ? write(value, old, place) : value];
  });
  return Object.fromEntries(pairs);
}

export function byKind(members: readonly {readonly kind: string}[]): object {
  return Object.fromEntries(members.map(({kind, ...rest}) => [kind, rest]));
}

export function kindsIn<T extends KeyTable>(values: Model<T>): Kinds<T>[] {
  return Object.entries(values).map(([kind, rest]) => ({kind, ...(rest as object)}) as Kinds<T>);
}

export const amount = field.number(0, 1_000_000);
export const texts = field.oneOrList(field.someText);

export function flag(doc: string) {
  return key({schema: field.flag, default: false, doc});
}

export function oneOrList(items: readonly string[]): Written {
  return items.length === 1 && items[0] !== undefined ? items[0] : items;
}
