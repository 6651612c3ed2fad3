import * as z from 'zod/mini';
import {messageOf} from '../../errors.ts';
import {closestName, quoted} from '../suggest.ts';

/*
 * Every scalar reaches these as text, so that `007` and `3.10` stay as written. A field's error message is a phrase
 * for what it wants, such as "a number above 0".
 */

/** How each scalar field looks to an editor, which does tell numbers from text. */
export const editorTypes = new Map<z.ZodMiniType, object>();

function scalar<T>(wanted: string, editorType: object, read: (text: string) => T | undefined) {
  const field = z.pipe(
    z.string(wanted),
    z.transform((input, context): T => {
      let message = wanted;
      try {
        const value = read(input);
        if (value !== undefined) return value;
      } catch (error) {
        message = `${wanted} (${messageOf(error)})`;
      }
      context.issues.push({code: 'custom', message, input});
      return z.NEVER;
    }),
  );
  editorTypes.set(field, editorType);
  return field;
}

const anyScalar = {type: ['string', 'number', 'boolean', 'null']};

export const text = scalar('text', anyScalar, (input) => input);

/** `literals.ts` has put it together from the file's own text, whatever YAML makes of it. */
export const literal = scalar('a literal', {}, (input) => input);

export const someText = scalar('some text', anyScalar, (input) => input || undefined);

export const label = scalar('a name on one line', anyScalar, (input) =>
  /^\P{Cc}+$/u.test(input.trim()) ? input.trim() : undefined,
);

export const line = scalar('one line of text', anyScalar, (input) => (input.includes('\n') ? undefined : input));

export const argument = scalar('text with no NUL', anyScalar, (input) => (input.includes('\0') ? undefined : input));

export const pattern = scalar('a JavaScript regular expression', anyScalar, (input) =>
  input ? new RegExp(input, 'm') : undefined,
);

export function matching(form: RegExp, wanted: string) {
  return scalar(wanted, anyScalar, (input) => (form.test(input.trim()) ? input.trim() : undefined));
}

function readFlag(input: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(input)) return true;
  return /^(false|no|off)$/i.test(input) ? false : undefined;
}

export const flag = scalar('true or false', {type: 'boolean'}, readFlag);

export const onlyTrue = scalar('true', {type: 'boolean', const: true}, (input) => readFlag(input) || undefined);

export const trueOrCount = scalar(
  'true, or a whole number from 1 up',
  {type: ['boolean', 'integer'], minimum: 1, not: {const: false}},
  (input) => (readFlag(input) ? 1 : /^[1-9]\d{0,5}$/.test(input) ? Number(input) : undefined),
);

export const seed = scalar('a whole number', {type: ['integer', 'string'], pattern: '^[+-]?[0-9]+$'}, (input) =>
  /^[+-]?\d{1,4000}$/.test(input) ? BigInt(input).toString() : undefined,
);

export const exitCode = scalar(
  'a whole number from 0 to 255, or nonzero',
  {type: ['integer', 'string'], minimum: 0, maximum: 255, pattern: '^nonzero$'},
  (input): number | 'nonzero' | undefined => {
    if (input.toLowerCase() === 'nonzero') return 'nonzero';
    return /^\+?\d+(\.0*)?$/.test(input) && Number(input) <= 255 ? Number(input) : undefined;
  },
);

export function number(minimum: number, maximum: number, type: 'number' | 'integer' = 'number') {
  const wanted = `a ${type === 'integer' ? 'whole ' : ''}number from ${minimum} to ${maximum}`;
  return scalar(wanted, {type, minimum, maximum}, (input) => {
    const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(input) ? Number(input) : Number.NaN;
    return value >= minimum && value <= maximum && (type === 'number' || Number.isInteger(value)) ? value : undefined;
  });
}

export const share = scalar(
  'a share from 0 to 1, such as 0.1 for 10%',
  {type: 'number', minimum: 0, maximum: 1},
  (input) => (/^(0?\.\d+|0|1(\.0+)?)$/.test(input) ? Number(input) : undefined),
);

export function oneOf<const T extends string>(...names: T[]) {
  const wanted = `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;
  return scalar(wanted, {type: 'string', enum: names}, (input) => names.find((name) => name === input.toLowerCase()));
}

export function list<T extends z.ZodMiniType>(item: T) {
  return z.array(item, 'a list, such as [a, b]');
}

export function oneOrList<T extends z.ZodMiniType>(item: T) {
  return z.union([item, list(item)]);
}

export function byFileName<T extends z.ZodMiniType>(content: T) {
  return z.record(z.string(), content, 'a mapping from file names to text');
}

/** What people call our keys in other graders. */
const synonyms: Readonly<Record<string, string>> = {
  tests: 'cases',
  return: 'returns',
  throws: 'raises',
  function: 'call',
  output: 'stdout',
  expected: 'stdout',
  expected_output: 'stdout',
  timeout: 'limits',
  score: 'points',
  weight: 'points',
  solution: 'reference',
  command: 'run',
  title: 'name',
};

function unknownKeyProblem(key: string, keys: readonly string[]): string {
  const meant = keys.find((each) => each === synonyms[key]) ?? closestName(key, keys);
  const fix = meant ? `Did you mean "${meant}"?` : `Check its indentation, or use one of: ${keys.join(', ')}.`;
  return `Unknown key ${quoted(key)}. ${fix}`;
}

/** A mapping in which each key is optional and no other is allowed. */
export function mapping<T extends Record<string, z.ZodMiniType>>(shape: T) {
  const keys = Object.keys(shape);
  const optional = Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, z.optional(field)]));
  return z.strictObject(optional as {[K in keyof T]: z.ZodMiniOptional<T[K]>}, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? unknownKeyProblem(issue.keys[0] ?? '', keys)
        : `a mapping with keys such as "${keys[0]}: ..."`,
  });
}
