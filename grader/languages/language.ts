import type {CallStyle} from './calls/call.ts';
import type {Diagnosis} from './diagnosis.ts';
import type {Provision} from './provision.ts';
import type {Syntax} from './syntax.ts';
import type {TestFiles} from './tests/test-file.ts';

/** A notebook as source. */
export interface NotebookScript {
  readonly source: string;
  /** For each line, the cell that it is from and its line there. Cells of every kind are counted, from 1. */
  readonly cells: readonly ({readonly number: number; readonly line: number} | undefined)[];
  /** The files that its cells write, by name. */
  readonly files: ReadonlyMap<string, string>;
}

/** What the uncaught errors of a language mean. */
export interface Errors {
  /** Matches `Type: message` where a read found nothing, or that nothing was taken for a number. */
  readonly endOfInput: RegExp;
  /** The types whose messages quote the student's code, and not the input. */
  readonly quotingCode: RegExp;
  /** The types that mean that the program never started. */
  readonly unreadableSource?: RegExp;
  /** Explains an error that comes of writing for an older version of the language. Undefined for any other. */
  outdated?(type: string, message: string): {readonly what: string; readonly advice: string} | undefined;
}

/** All that is known of a language without its toolchain. It needs nothing from Node. Paths are relative, with `/`. */
export interface Language {
  readonly title: string;
  /** Its folder here, whose `builder.ts` exports a `Builder` under the language's id. */
  readonly folder: string;
  /** The endings of files that can be a program, with the usual one first. */
  readonly extensions: readonly string[];
  /** The endings of source files that are only ever included. */
  readonly headerExtensions?: readonly string[];
  /** Files that have one of its extensions, and yet hold no code. */
  readonly notCode?: RegExp;
  /** The name of our generator's file, where students keep a copy beside their program. */
  readonly generatorFile?: string;
  /** The programs of its toolchain that a suite's `run:` or `build:` may name. */
  readonly commands?: readonly string[];
  /** Where the system keeps a toolchain that every user can run. */
  readonly systemCommand?: string;
  /** How an export installs the toolchain. Absent for Node, which every platform needs for the grader itself. */
  readonly provision?: Provision;
  /** Whether extra runs are cheap, which a hunt needs to know. Measuring that would make a hunt unrepeatable. */
  readonly startsQuickly?: boolean;
  /** Every file with no main is part of the program, whether or not another names it. */
  readonly linksEveryFile?: boolean;
  /** The compiler's flags for a checker, and for the submissions to a Kattis problem. */
  readonly optimisingFlags?: readonly string[];
  /** Whether source that is not UTF-8, read here as Latin-1, counts on its bytes and is taken so by the toolchain. */
  needsItsBytes?(saved: string): boolean;
  /** Makes source fit to be stored as UTF-8. `isAsSaved` if it was saved so. */
  asUtf8?(text: string, isAsSaved: boolean): string;
  /** Paths of the scripts that configure a build tool. */
  readonly toolFiles?: RegExp;
  /** An uncaught error, as `Type: message`, that comes of there being no window or no library to open one with. */
  readonly windowError?: RegExp;
  /** Source that uses a framework for unit tests. */
  readonly testFramework?: RegExp;
  /** The files in which build tools and IDEs say where a program starts. */
  readonly project?: {
    /** Matches the end of such a file's path from the project's folder on, with any `/` before that as its group. */
    readonly files: RegExp;
    /** The ends of the paths that one of them names. */
    entries(text: string): string[];
  };
  /** Whether this source looks like a program's start rather than a helper. */
  hasMain(source: string): boolean;
  /** Which of the files near `path` its source needs. */
  localImports(path: string, source: string, nearby: readonly string[]): string[];
  /** Files, and folders with their final `/`, that this source needs around it besides those that it imports. */
  surroundings?(path: string, source: string, nearby: readonly string[]): string[];
  /** The headers of a course's library that this source includes, going by how it names them and which files it has. */
  libraryHeaders?(source: string, own: readonly string[]): string[];
  /** The name that a file with this source must have. */
  requiredName?(source: string): string | undefined;
  /** The folders that a file with this source says that it lies in. */
  declaredFolders?(source: string): string[];
  /** A student's source as it must be to build with this provided driver, with every line where it was. */
  besideDriver?(source: string, driver: string): string;
  /** Source without what builds only in its author's IDE or on their system, with every line where it was. */
  portable?(source: string, path: string, nearby: readonly string[]): string;
  /**
   * `read` gives the script, in which a line of `cellMark` starts each cell. Or else it gives words that follow the
   * file's name and say why there is none.
   */
  readonly notebook?: {
    readonly extension: string;
    readonly cellMark: string;
    read(text: string): NotebookScript | string;
  };
  readonly syntax: Syntax;
  readonly errors?: Errors;
  readonly diagnosis?: Diagnosis;
  /** Where an instructor's test files can be run. Its folder then has a `test-harness.ts`. */
  readonly tests?: TestFiles;
  readonly calls: CallStyle;
}
