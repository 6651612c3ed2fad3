import {basename, dirname} from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {messageOf, UsageError} from '../../errors.ts';
import {bounds} from '../../suite/bounds.ts';
import {quoted} from '../../suite/suggest.ts';
import {cleanText, readBytes, refuseUsage, shownPath} from '../../suite/suite-files.ts';
import {blockFields, type Fields} from '../../suite/writing/emit.ts';
import {suiteVersion} from '../../suite/yaml/schema.ts';
import {type Command, programFields, splitCommand} from './commands.ts';
import {Unconvertible} from './comparisons.ts';
import type {SuiteDraft} from './draft.ts';
import {fromClassroom50, fromGithub, type PlatformTest} from './platform-tests.ts';

interface NamedTest extends PlatformTest, Command {
  readonly name: string;
}

interface PlatformFile {
  readonly schema?: unknown;
  readonly tests: readonly ({readonly name?: unknown; readonly type?: unknown} | null)[];
  readonly defaults?: {readonly 'failure-details'?: unknown};
}

function readPlatformFile(path: string): PlatformFile {
  const text = cleanText(readBytes(path, bounds.yamlMb, refuseUsage));
  const fix = "Give GitHub Classroom's autograding.json, Classroom 50's tests.json, or a folder of .in and .out files.";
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
  return file;
}

function readTests(path: string, skip: (name: string, reason: string) => void): NamedTest[] {
  const file = readPlatformFile(path);
  const names = new Set<string>();
  return file.tests.flatMap((given, index) => {
    let name =
      String(given?.name ?? '')
        .replace(/\p{Cc}+/gu, ' ')
        .trim() || `test ${index + 1}`;
    while (names.has(name)) name = `${name} (${index + 1})`;
    names.add(name);
    try {
      const isClassroom50 = file.schema !== undefined || given?.type !== undefined;
      const test = isClassroom50 ? fromClassroom50(given, path, file.defaults?.['failure-details']) : fromGithub(given);
      return [{...test, ...splitCommand(test.run), name}];
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      skip(name, error.message);
      return [];
    }
  });
}

/** The command of the most tests, where those that check output count before those that check an exit code. */
function mainStart(tests: readonly NamedTest[]): string | undefined {
  const weights = new Map<string, number>();
  for (const {start, fields} of tests) {
    const checksOutput = (fields.stdout ?? fields.contains ?? fields.regex) !== undefined;
    weights.set(start, (weights.get(start) ?? 0) + (checksOutput ? tests.length : 1));
  }
  return [...weights].sort((left, right) => right[1] - left[1])[0]?.[0];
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
  const remarks: string[] = [];
  const skip = (name: string, reason: string) => remarks.push(`Not converted: ${quoted(name)}, because ${reason}.`);
  const all = readTests(path, skip);
  const start = mainStart(all);
  if (start === undefined)
    throw new UsageError([`${shownPath(path)} has no test that can be converted.`, ...remarks].join('\n'));
  const tests = all.filter((test) => test.start === start);
  for (const test of all) {
    if (test.start === start) remarks.push(...test.remarks.map((remark) => `In ${quoted(test.name)}, ${remark}.`));
    else skip(test.name, `it runs ${quoted(test.run)}, and a suite has one program, here ${quoted(start)}`);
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
