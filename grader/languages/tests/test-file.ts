import type {Node} from 'web-tree-sitter';
import type {Files} from '../../files.ts';

/** What a language knows of test files without its toolchain. Only a framework, as it runs, says which tests there are. */
export interface TestFiles {
  /** What a file must hold, for the message about one that has no tests. */
  readonly wanted: string;
  /** Whether `init` should take a file of an autograder's for a test file. */
  looksLikeTests(path: string, source: string): boolean;
  /** Files that steer the framework, which a student's submission may not bring. */
  readonly reserved: RegExp;
  /** A file that the framework reads from the test file's folder and those above it. */
  readonly companion?: string;
  /** What the framework's own start may take, on top of a case's limits. */
  startSeconds(source: string): number;
  /** Tests that name anything of a submission's do not build without it, so no stand-in can pass them. */
  readonly isCompiled?: boolean;
  /** The files to build in place of these. On a stand-in, that includes whatever the tests import. */
  arrange?(files: Files, test: Pick<ChosenTest, 'onStandIn'>): Files;
  /** Code in a submission that could pass a test without the work. `does` follows the words "This line". */
  readonly forgeries: readonly {readonly pattern: RegExp; readonly does: string}[];
  /** For a language with examples in its comments: the file with only those left, each on the line where it was. */
  examplesOnly?(root: Node): string;
  /** A line of source that imports the module of this name. */
  importOf?(name: string): string;
  /**
   * What a Debian or Ubuntu machine must install to run this test file. `source` is empty for tests that the student
   * writes.
   */
  needs?(source: string, paths: readonly string[]): Installation | undefined;
  /** Whether the exported page can run this test among the suite's files. */
  runsInPage?(test: Pick<ChosenTest, 'kind' | 'file'>, files: Files): boolean;
  /** A file with one passing test for each framework, which `doctor` runs. */
  readonly probes: readonly {readonly framework: string; readonly file: string; readonly source: string}[];
}

export interface Installation {
  readonly apt: readonly string[];
  readonly npm?: readonly string[];
  /** A shell command, for where the toolchain is not the system's own and cannot see its packages. */
  readonly otherwise?: string;
}

/** What an item of `cases` says about tests that have not been listed yet. */
export interface WantedTests {
  readonly only?: string;
  readonly name?: string;
  readonly hasPoints: boolean;
  /** Absent where the item does not say. */
  readonly hidden?: boolean;
}

/** A program that a student's own tests are run on. The first is right, and each of the others has its `fault`. */
export interface TriedProgram {
  readonly fault?: string;
  readonly files: Files;
}

/** The test that a case runs. A suite loads with one case for each file, and listing makes one of each test. */
export interface ChosenTest {
  /** A test file, a file of examples, a command that writes JUnit XML, or a test file that the student hands in. */
  readonly kind: 'file' | 'doctest' | 'command' | 'student';
  /** For the first two kinds it is among the case's `files`. For a command it is the report. */
  readonly file: string;
  readonly command?: string;
  /** Present until the file's tests have been listed. */
  readonly wanted?: WantedTests;
  /** Readable, and the same from one listing to the next. */
  readonly id?: string;
  /** The harness's names for what must pass. Without them, the whole file runs. */
  readonly keys?: readonly string[];
  /** How many of its rows were skipped on the reference. */
  readonly skippedRows?: number;
  /** All that a failure may say. The test's file is kept from students as a hidden test's is. */
  readonly sealed?: string;
  /** Why the file could not be listed on this machine. */
  readonly unavailable?: string;
  /** There is no submission, and the harness makes up what the tests import. */
  readonly onStandIn?: boolean;
  readonly programs?: readonly TriedProgram[];
  /** The reference need not have tests of its own. */
  readonly isOptional?: boolean;
}

/** What a harness says of a test as it starts it. */
export interface ListedTest {
  readonly key: string;
  readonly id: string;
  readonly weight?: number;
  /** The rows of one parametrised test, which divide its weight, have one family. */
  readonly family?: string;
  /** It starts and ends once for each of several rows, all of which must pass. */
  readonly hasRows?: boolean;
  readonly hidden?: boolean;
  /** The text that stands in for any failure's own. */
  readonly sealed?: string;
  /** The file that defines it, where that is not the test file. */
  readonly definedIn?: string;
  /** A line of its definition or, in a language that cannot tell that, its method's name. */
  readonly line?: number;
  readonly method?: string;
  /** Reports list tests by this, and then by line. */
  readonly rank?: number;
}

/** In the working folder. It tells the harness what to run, and the harness removes it. docs/taps.md has its form. */
export const jobFile = '.cuegrade-test';

export const outcomeKinds = [
  'passed',
  'failed',
  'raised',
  'skipped',
  'left',
  'forged',
  'unbuilt',
  'unavailable',
] as const;

/** A harness's report. `left`: the program ended before the test did. `unavailable`: no fault of the student's. */
export interface TestOutcome {
  readonly kind: (typeof outcomeKinds)[number];
  readonly message: string;
  /** The framework's own account, without its frames. */
  readonly detail?: string;
  /** For `raised`: the exception's class. */
  readonly type?: string;
  /** For `raised` and `forged`, the student's line; for `failed`, the test's. */
  readonly file?: string;
  readonly line?: number;
  /** Partial credit: what the test gave itself, over its weight. */
  readonly share?: number;
  /** `message` is a whole explanation, and not a framework's words to quote. */
  readonly isWhole?: boolean;
}
