import type {Runner} from '../../build/runner.ts';
import {decodeText} from '../../decode-text.ts';
import {CannotRunHere} from '../../errors.ts';
import {languages} from '../../languages/registry.ts';
import type {ChosenTest} from '../../languages/tests/test-file.ts';
import {testLanguageOf} from '../../languages/tests/test-language.ts';
import type {Run, TestRun} from '../../run/events.ts';
import type {Program} from '../../run/program.ts';
import {requestFor} from '../../run/request.ts';
import {withParsed} from '../../source/parse.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {partsOf} from '../../suite/parts.ts';
import {quoted} from '../../suite/suggest.ts';
import {statsOf} from '../../suite/suite-files.ts';
import {
  type FoundTest,
  refuseAt,
  type TestFileCase,
  testsChosenBy,
  withTestCases,
  withUniqueIds,
} from '../../suite/test-cases.ts';
import {judgeCase} from '../judge-case.ts';
import {referenceSubmission} from '../reference.ts';
import {type ListedFile, withSecretsKept} from './hide.ts';
import {withTriedPrograms} from './tried-programs.ts';

const isUnlisted = (each: Case): each is TestFileCase => each.test?.wanted !== undefined;

/** A file of examples may be the whole solution, of which only the examples may come near a submission. */
async function withExamplesOnly(item: TestFileCase): Promise<TestFileCase> {
  const {test, files} = item;
  const id = testLanguageOf(test);
  const examplesOnly = id && languages[id].tests?.examplesOnly;
  if (test.kind !== 'doctest' || !examplesOnly || !languages[id].extensions.some((each) => test.file.endsWith(each)))
    return item;
  const source = {path: test.file, text: decodeText(files.get(test.file) as Uint8Array)};
  const [text = ''] = await withParsed(id, [source], (parsed) => parsed.map(({root}) => examplesOnly(root)));
  return {...item, files: new Map(files).set(test.file, Buffer.from(text))};
}

/** Reports list tests as the file has them, whatever order they run in. */
function inFileOrder(tests: readonly TestRun[], {test, files}: TestFileCase): TestRun[] {
  const source = decodeText(files.get(test.file) ?? Buffer.of());
  const placeOf = ({line, method, definedIn = test.file}: TestRun) => {
    if (method) return source.search(new RegExp(`\\b${method.replaceAll('$', '\\$')}\\s*\\([^;]*\\{`));
    return definedIn === test.file ? (line ?? 0) : 0;
  };
  const placed = tests.map((each) => ({
    each,
    rank: each.rank ?? placeOf(each),
    place: each.rank === 0 ? 0 : placeOf(each),
  }));
  return placed.sort((a, b) => a.rank - b.rank || a.place - b.place).map(({each}) => each);
}

function refuseUnlistable(item: TestFileCase, run: Run, suite: Suite): never {
  const {file, command} = item.test;
  const id = testLanguageOf(item.test);
  const keys = ['tests', 'doctest'];
  if (run.tests || run.test?.kind === 'skipped') {
    const reason =
      run.tests?.length === 0
        ? `It needs ${id ? languages[id].tests?.wanted : 'testcase elements'}.`
        : 'All are skipped here.';
    refuseAt(
      item,
      keys,
      `${quoted(file)} has no tests that are switched on. ${reason} ${run.tests?.length === 0 ? '' : (run.test?.message ?? '')}`.trim(),
    );
  }
  const {message} = judgeCase(item, run);
  const fix = suite.reference
    ? 'Correct the tests or the reference.'
    : 'If they need a real program to load, add "reference: FILE" to the suite.';
  return refuseAt(item, keys, `The tests of ${quoted(command ?? file)} cannot be listed. ${message} ${fix}`);
}

/** Lists the test files of a suite that is not in parts, or of one part. */
class Lister {
  readonly #suite: Suite;
  readonly #standIn: Program;
  readonly #reference?: Program;

  static async open(suite: Suite, items: readonly TestFileCase[], runner: Runner): Promise<Lister> {
    const hasReference = suite.reference !== undefined && statsOf(suite.reference) !== undefined;
    const built = hasReference
      ? await runner.build(await referenceSubmission(suite), {...suite, cases: items})
      : undefined;
    return new Lister(
      suite,
      runner.withTests({files: new Map()}, suite),
      built?.kind === 'ready' ? built.program : undefined,
    );
  }

  private constructor(suite: Suite, standIn: Program, reference?: Program) {
    this.#suite = suite;
    this.#standIn = standIn;
    this.#reference = reference;
  }

  #onStandIn(item: TestFileCase): Promise<Run> {
    return this.#standIn.run({...requestFor(item, 'reference'), test: {...item.test, onStandIn: true}});
  }

  /** The tests that are not skipped, or else why this machine cannot run the file. */
  async list(item: TestFileCase, warn: (text: string) => void): Promise<ListedFile | string> {
    const id = testLanguageOf(item.test);
    const canPassEmpty = id !== undefined && !languages[id].tests?.isCompiled;
    const [onReference, early] = await Promise.all([
      this.#reference?.run(requestFor(item, 'reference')),
      canPassEmpty ? this.#onStandIn(item) : undefined,
    ]);
    const isOnReference = onReference !== undefined;
    const empty = early ?? (isOnReference ? undefined : await this.#onStandIn(item));
    const run = (onReference ?? empty) as Run;
    if (run.test?.kind === 'unavailable' && !run.tests) return run.test.message;
    // The file may need a library that this machine lacks, for which no student must lose points.
    if (isOnReference && !run.tests && run.test?.kind !== 'skipped') {
      const fix = 'Correct one of them, or give what they lack under "provide" or "requires".';
      return `${item.test.command ?? item.test.file} does not run on the reference. ${judgeCase(item, run).message} ${fix}`;
    }
    const isOn = ({run: {test}}: TestRun) => test?.kind !== 'skipped';
    const tests = run.tests?.filter(isOn) ?? [];
    // A command that could not load its tests reports that as a test with an error.
    const isBogus = !id && !isOnReference && tests.every((each) => each.run.test?.type === 'error');
    if (tests.length === 0 || isBogus) refuseUnlistable(item, tests[0]?.run ?? run, this.#suite);
    const tried = empty?.tests?.filter(isOn) ?? [];
    const isWorthless = item.points === 0 || tried.every(({weight}) => weight === 0);
    if (!isWorthless && tried.every((each) => each.run.test?.kind === 'passed'))
      warn(
        `An empty program passes every test of ${item.test.command ?? item.test.file}. Check that they assert something.`,
      );
    const listed = inFileOrder(tests, item).map(({run: {test}, skippedRows, ...each}) => ({
      ...each,
      hasPassed: test?.kind === 'passed',
      // A stand-in skips other rows than a real program does.
      ...(isOnReference && {skippedRows}),
    }));
    return {
      item,
      tests: withUniqueIds(listed),
      runWith: async (files) => {
        const other = {...item, files};
        return (await (isOnReference ? this.#reference?.run(requestFor(other, 'reference')) : this.#onStandIn(other)))
          ?.tests;
      },
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.#standIn.close(), this.#reference?.close()]);
  }
}

async function listPart(part: Suite, runner: Runner, warn: (text: string) => void) {
  const items = part.cases.filter(isUnlisted).filter(({test}) => test.kind !== 'student');
  const [found, lacking] = [new Map<Case, readonly FoundTest[]>(), new Map<Case, string>()];
  if (items.length === 0) return {found, lacking};
  const lister = await Lister.open(part, items, runner);
  try {
    const listItem = (item: TestFileCase) =>
      lister.list(item, warn).catch((error: unknown) => {
        if (error instanceof CannotRunHere) return error.message;
        throw error;
      });
    const settled = await Promise.allSettled(items.map(listItem));
    const listings = settled.flatMap((each, index) => {
      if (each.status === 'rejected') throw each.reason;
      if (typeof each.value !== 'string') return each.value;
      lacking.set(items[index] as TestFileCase, each.value);
      return [];
    });
    for (const listing of listings)
      found.set(listing.item, testsChosenBy(listing.item, await withSecretsKept(listing, listings, part)));
    return {found, lacking};
  } finally {
    await lister.close();
  }
}

/**
 * The suite with a case for each test of its test files. The framework lists them, by running each file on the
 * reference, or on a stand-in where there is none. A file that this machine cannot run stays one case, which says why.
 */
export async function listTests(given: Suite, runner: Runner, onWarning?: (text: string) => void): Promise<Suite> {
  const warnings = new Set<string>();
  const warn = (text: string) => void warnings.add(text);
  const cases: Case[] = [];
  for (const each of given.cases) {
    if (!isUnlisted(each)) cases.push(each);
    else
      cases.push(
        each.test.kind === 'student'
          ? await withTriedPrograms(each, given, runner, warn)
          : await withExamplesOnly(each),
      );
  }
  const parts = await Promise.all(partsOf({...given, cases}).map((part) => listPart(part, runner, warn)));
  const lacking = new Map(parts.flatMap((each) => [...each.lacking]));
  const settled = cases.map((each) => {
    const [unavailable, {wanted: _wanted, ...test}] = [lacking.get(each), {...each.test} as ChosenTest];
    return unavailable ? {...each, test: {...test, unavailable}} : each;
  });
  const suite = withTestCases({...given, cases: settled}, new Map(parts.flatMap((each) => [...each.found])));
  for (const warning of warnings) onWarning?.(warning);
  return suite;
}
