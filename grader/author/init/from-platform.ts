import {basename, dirname, resolve} from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {messageOf, UsageError} from '../../errors.ts';
import {counted} from '../../phrasing.ts';
import {bounds} from '../../suite/bounds.ts';
import {quoted} from '../../suite/suggest.ts';
import {cleanText, readBytes, refuseUsage, shownPath} from '../../suite/suite-files.ts';
import {blockFields, type Fields} from '../../suite/writing/emit.ts';
import {suiteVersion} from '../../suite/yaml/schema.ts';
import {buildOnly, type Command, programFields, splitCommand} from './commands.ts';
import {Unconvertible} from './comparisons.ts';
import type {SuiteDraft} from './draft.ts';
import {fromClassroom50, fromGithub, type PlatformTest} from './platform-tests.ts';
import {readWorkflow} from './workflow.ts';

interface NamedTest extends PlatformTest, Command {
  readonly name: string;
}

interface PlatformFile {
  readonly schema?: unknown;
  readonly tests: readonly (Readonly<Partial<Record<'name' | 'type' | 'points' | 'refusal', unknown>>> | null)[];
  readonly remarks?: readonly string[];
  readonly defaults?: {readonly 'failure-details'?: unknown};
}

function readPlatformFile(path: string): PlatformFile {
  const text = cleanText(readBytes(path, bounds.yamlMb, refuseUsage));
  if (/\.ya?ml$/i.test(path)) {
    return readWorkflow(path, text) ?? readPlatformFile(resolve(dirname(path), '../classroom/autograding.json'));
  }
  const fix =
    "Give GitHub Classroom's autograding.json or classroom.yml, Classroom 50's tests.json, or a folder of .in and .out files.";
  let file: PlatformFile | null;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${shownPath(path)} is not JSON (${messageOf(error)}). ${fix}`);
  }
  if (!Array.isArray(file?.tests)) throw new UsageError(`${shownPath(path)} has no list of "tests". ${fix}`);
  if (file.schema !== undefined && file.schema !== 'classroom50/tests/v1') {
    throw new UsageError(
      `${shownPath(path)} has the schema ${JSON.stringify(file.schema)}. Only classroom50/tests/v1 is known.`,
    );
  }
  return {...file, remarks: []};
}

type Skip = (name: string, reason: string, points: number | undefined) => void;

function readTests(file: PlatformFile, path: string, skip: Skip): NamedTest[] {
  const names = new Set<string>();
  return file.tests.flatMap((given, index) => {
    let name =
      String(given?.name ?? '')
        .replace(/\p{Cc}+/gu, ' ')
        .trim() || `test ${index + 1}`;
    while (names.has(name)) name = `${name} (${index + 1})`;
    names.add(name);
    try {
      if (given?.refusal) throw new Unconvertible(String(given.refusal));
      const isClassroom50 = file.schema !== undefined || given?.type !== undefined;
      const test = isClassroom50 ? fromClassroom50(given, path, file.defaults?.['failure-details']) : fromGithub(given);
      return [{...test, ...splitCommand(test.run), name}];
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      skip(name, error.message, Number(given?.points));
      return [];
    }
  });
}

/** The command that most tests use to start the program. Tests of output count before those of an exit code. */
function mainStart(tests: readonly NamedTest[]): string | undefined {
  const weights = new Map<string, number>();
  for (const {start, fields} of tests) {
    const checksOutput = (fields.stdout ?? fields.contains ?? fields.regex) !== undefined;
    weights.set(start, (weights.get(start) ?? 0) + (checksOutput ? tests.length : 1));
  }
  return [...weights].sort((left, right) => right[1] - left[1])[0]?.[0];
}

/** A suite builds once, so a test that only compiles becomes a case that any program passes if it starts. */
function asBuildCase(test: NamedTest, build: string, main: NamedTest, all: readonly NamedTest[]): NamedTest {
  const hasBuild = all.some(({start, setup}) => start === main.start && setup);
  const fields = {limits: test.fields.limits, hidden: test.fields.hidden, partial: true, input: [], regex: '^'};
  const remarks = [...test.remarks, "the points are for a program that passes the suite's build and starts"];
  return {...test, start: main.start, args: main.args, setup: hasBuild ? '' : build, fields, remarks};
}

function caseFields(tests: readonly NamedTest[]): Fields {
  const hasPoints = tests.some((test) => test.points);
  const limits = tests.every((test) => isDeepStrictEqual(test.fields.limits, tests[0]?.fields.limits))
    ? tests[0]?.fields.limits
    : undefined;
  const cases = tests.map(({name, points, args, fields}) => ({
    name,
    points: hasPoints ? (points ?? 0) : undefined,
    args: args.length > 0 ? args : undefined,
    ...fields,
    ...(limits && {limits: undefined}),
  }));
  return {limits, cases};
}

/** Converts the tests of GitHub Classroom or Classroom 50. What has no equivalent is named, here and in the suite. */
export function convertPlatformFile(path: string, suitePath: string, reference: string | undefined): SuiteDraft {
  const file = readPlatformFile(path);
  const remarks = [...(file.remarks ?? [])];
  const skip: Skip = (name, reason, points) =>
    remarks.push(`Not converted: ${quoted(name)}, because ${reason}. It was worth ${counted(points || 0, 'point')}.`);
  const given = readTests(file, path, skip);
  const running = given.filter((test) => buildOnly(test) === undefined);
  const start = mainStart(running) ?? mainStart(given);
  const main = running.find((test) => test.start === start);
  const all = given.map((test) => {
    const build = buildOnly(test);
    return main && build !== undefined ? asBuildCase(test, build, main, running) : test;
  });
  if (start === undefined)
    throw new UsageError([`${shownPath(path)} has no test that can be converted.`, ...remarks].join('\n'));
  const tests = all.filter((test) => test.start === start);
  for (const test of all) {
    if (test.start === start) remarks.push(...test.remarks.map((remark) => `In ${quoted(test.name)}, ${remark}.`));
    else
      skip(test.name, `it runs ${quoted(test.run)}, and a suite has one program, here ${quoted(start)}`, test.points);
  }
  const program = programFields(start, tests);
  remarks.push(...program.remarks);
  if (!tests.some((test) => test.points)) remarks.push('No test had points, so each case is worth 1.');
  const comments = [`Converted from ${basename(path)}.`, ...remarks].map(
    (line) => `# ${line.replace(/\p{Cc}/gu, ' ')}\n`,
  );
  const name = basename(dirname(suitePath)).trim() || undefined;
  const fields = {version: suiteVersion, name, ...program.fields, reference, ...caseFields(tests)};
  return {text: comments.join('') + blockFields(fields, 0), remarks};
}
