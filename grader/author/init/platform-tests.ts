import {dirname, resolve} from 'node:path';
import * as z from 'zod/mini';
import {bounds} from '../../suite/bounds.ts';
import {cleanText, readBytes} from '../../suite/suite-files.ts';
import type {Fields} from '../../suite/writing/emit.ts';
import {inclusion, pythonPattern, trimmedEquality, trimmedPattern, Unconvertible} from './comparisons.ts';

/** One test of another platform, as the keys of a case and the commands that ran it. */
export interface PlatformTest {
  readonly run: string;
  readonly setup: string;
  readonly points?: number;
  readonly fields: Fields;
  readonly remarks: readonly string[];
}

const text = z.nullish(z.string());
const amount = z.nullish(z.coerce.number().check(z.minimum(0)));
const common = {
  name: text,
  run: z.string().check(z.regex(/\S/)),
  setup: text,
  input: text,
  timeout: amount,
  points: amount,
};
const comparison = z.nullish(z.enum(['included', 'exact', 'regex', '']));

const githubTest = z.looseObject({...common, comparison, output: text});

const classroom50Test = z.looseObject({
  ...common,
  comparison,
  type: z.enum(['io', 'run', 'python']),
  'input-file': text,
  expected: text,
  'expected-file': text,
  'exit-code': z.nullish(z.int().check(z.minimum(0), z.maximum(255))),
  'failure-details': text,
  'show-output': z.optional(z.unknown()),
  'show-command': z.optional(z.unknown()),
});

function parse<T extends z.ZodMiniObject>(schema: T, test: unknown): {given: z.output<T>; remarks: string[]} {
  const parsed = z.safeParse(schema, test);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const allowed = issue?.code === 'invalid_value' ? `one of ${issue.values.filter(Boolean).join(', ')}` : 'valid';
    throw new Unconvertible(`its "${String(issue?.path[0] ?? 'run')}" is missing or not ${allowed}`);
  }
  const unknown = Object.keys(parsed.data).filter((key) => !Object.hasOwn(schema.shape, key));
  return {given: parsed.data, remarks: unknown.map((key) => `its key "${key}" is unknown, and is left out`)};
}

function testOf(
  given: z.output<z.ZodMiniObject<typeof common>>,
  seconds: number,
  fields: Fields,
  remarks: string[],
): PlatformTest {
  const loosened = fields.compare === 'lines' ? ['its output is too long to hold exactly, so "lines" compares it'] : [];
  return {
    run: given.run.trim(),
    setup: given.setup?.trim() ?? '',
    points: given.points ?? undefined,
    fields: {limits: {seconds: Math.min(Math.max(seconds, 1), 3600)}, ...fields},
    remarks: [...remarks, ...loosened],
  };
}

const withLf = (given: string | null | undefined) => given?.replaceAll('\r\n', '\n') ?? '';

/** A test of GitHub Classroom's `autograding.json`. */
export function fromGithub(test: unknown): PlatformTest {
  const {given, remarks} = parse(githubTest, test);
  const expected = withLf(given.output);
  const compare = {exact: trimmedEquality, regex: trimmedPattern, included: (each: string) => inclusion(each.trim())};
  const checks = given.input || expected ? compare[given.comparison || 'included'](expected) : {};
  const fields = {stdin: withLf(given.input) || undefined, ...checks, exit_code: 0};
  return testOf(given, (given.timeout || 1) * 60, fields, remarks);
}

/** A test of Classroom 50's `tests.json`, which is the file at `path`. */
export function fromClassroom50(test: unknown, path: string, defaultDetails: unknown): PlatformTest {
  const {given, remarks} = parse(classroom50Test, test);
  if (given.type === 'python') throw new Unconvertible('it runs pytest, which calls functions and has no transcript');
  const textOf = (inPlace: string | null | undefined, file: string | null | undefined) => {
    if (!file) return withLf(inPlace);
    const refuse = (problem: string): never => {
      throw new Unconvertible(`it needs "${file}". ${problem.replace(/\.$/, '')}`);
    };
    return cleanText(readBytes(resolve(dirname(path), file), bounds.yamlMb, refuse));
  };
  const details = given['failure-details'] ?? defaultDetails;
  if (details === 'actual-only') remarks.push('"actual-only" has no equivalent, so the case is hidden');
  const hidden = details === 'none' || details === 'actual-only' || undefined;
  const seconds = given.timeout || 10;
  if (given.type === 'run') return testOf(given, seconds, {hidden, exit_code: given['exit-code'] ?? 0}, remarks);
  if (!given.comparison) throw new Unconvertible('it names no "comparison"');
  const compare = {exact: trimmedEquality, regex: pythonPattern, included: inclusion};
  const checks = compare[given.comparison](textOf(given.expected, given['expected-file']));
  if (Object.keys(checks).length === 0) throw new Unconvertible('it expects nothing');
  return testOf(
    given,
    seconds,
    {hidden, stdin: textOf(given.input, given['input-file']) || undefined, ...checks},
    remarks,
  );
}
