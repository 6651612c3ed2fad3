import type {Files} from '../files.ts';
import type {Call, PreparedCall} from './calls/call.ts';
import type {Leftover} from './diagnosis.ts';
import {type LanguageId, languages} from './registry.ts';
import type {PackageManagerName, Requirements} from './requirements.ts';

/** A compiler or interpreter, found once. */
export interface Toolchain {
  /** The real program's absolute path, never a version manager's shim. */
  readonly command: string;
  readonly version: string;
  /** Files and folders outside the system's own that the sandbox must let it read. */
  readonly paths: readonly string[];
  /** Where it looks for packages, in order, whether or not those folders exist yet. */
  readonly packageFolders?: readonly string[];
  /** The names by which programs import the packages that the suite requires. */
  readonly requiredModules?: readonly string[];
  /** What a program needs in its environment to find those. */
  readonly env?: Readonly<Record<string, string>>;
}

/** The toolchain that a suite's `requires` asks for. */
export interface WantedToolchain {
  /** As in "Python 3.12 or later". */
  readonly title: string;
  isMetBy(toolchain: Toolchain): boolean;
  /** The names and paths of programs to try, where the usual one will not do. */
  readonly others: readonly string[];
}

export interface InstalledPackage {
  readonly version: string;
  /** Whether it is a version that was asked for. */
  readonly fits: boolean;
  readonly modules: readonly string[];
}

/** How a language's packages are found and installed. `home` is a folder for one suite's packages alone. */
export interface PackageManager {
  readonly name: PackageManagerName;
  /** The variable that tells a program of a further folder of packages. */
  readonly variable: string;
  packagesIn(home: string): string;
  /** Toolchains for which this is the same can share compiled packages. */
  builtFor(toolchain: Toolchain): string;
  find(spec: string, folders: readonly string[]): Promise<InstalledPackage | undefined>;
  /** How to start the manager, if it is there. `scratch` is an empty folder that lasts until it has run. */
  command(toolchain: Toolchain, search: Search, scratch: string): Promise<string[] | undefined>;
  installArguments(specs: readonly string[], home: string): string[];
}

export interface ToolResult {
  readonly ok: boolean;
  /** Stdout and stderr together. */
  readonly output: string;
}

/** Runs a trusted command outside the sandbox. */
export type RunTool = (command: readonly string[], options?: {readonly cwd?: string}) => Promise<ToolResult>;

export interface Search {
  /** The first of these commands that is on the PATH (or the user's own choice, such as `--python`), as a path. */
  locate(...names: string[]): string | undefined;
  /** Every match for these commands, in order, for when the first is a shim that does not work. */
  locateAll(...names: string[]): Iterable<string>;
  readonly runTool: RunTool;
}

/** The same work as a command, asked of a compiler that stays running. It speaks as a warm parent does. */
export interface ServedCommand {
  readonly server: readonly string[];
  readonly args: readonly string[];
}

export interface BuildJob {
  readonly toolchain: Toolchain;
  /** Source text is already UTF-8 with no BOM. */
  readonly files: Files;
  readonly entry: string;
  /** Which of `files` the suite provides. */
  readonly provided?: readonly string[];
  /** The suite's options for this language. */
  readonly flags?: readonly string[];
  /** The rubric asks for a clean build. */
  readonly wantsWarnings?: boolean;
  /** Where commands find the submission's files, the build's output and what `prepare` made. */
  readonly folders: {readonly source: string; readonly output: string; readonly support: string};
  /** False where only what works on macOS and Windows may be used. */
  readonly linux: boolean;
  /** Writes a file in the output folder. */
  write(path: string, data: string | Uint8Array): void;
  /** Runs a compiler in the source folder, contained and limited. */
  compile(command: readonly string[], served?: ServedCommand): Promise<ToolResult>;
  /**
   * A folder of what is the same for every submission, by the path at which commands find it. `fill` makes it once for
   * each `key`, outside the sandbox, so it may use nothing of a student's.
   */
  shared(key: unknown, fill: (folder: string, runTool: RunTool) => Promise<void>): Promise<string>;
}

/** A misuse of memory. `message` follows the words "The program". */
export interface MemoryFault {
  /** A fault only where the reference does better. */
  readonly leftover?: Leftover;
  readonly message: string;
  readonly cause: string;
  /** Set for the kinds of fault that do not by themselves spoil a program's output. */
  readonly code?: 'leak' | 'stack' | 'overflow';
  readonly source?: {readonly file: string; readonly line: number};
}

/** How to start a built program. It starts in a fresh folder that holds the submission's files and the case's. */
export interface Launch {
  /** The case's arguments are added after these. */
  command(limits: {readonly memoryMb: number}): string[];
  readonly env?: Readonly<Record<string, string>>;
  /** A process that starts once and forks for each case; docs/taps.md has its protocol. */
  readonly warmParent?: readonly string[];
  /** What the runtime itself takes, allowed on top of the case's memory limit. */
  readonly overheadMb: number;
  /** The kernel may refuse allocations past the limit. Not so for runtimes that reserve far more than they use. */
  readonly capsAllocation: boolean;
  /** How the runtime says on stderr that it ran out of memory, where the tap cannot. */
  readonly outOfMemory?: RegExp;
  /** The tap loads packages before the program starts. What that takes is allowed on top of the limits. */
  readonly loadsPackages?: boolean;
  /** Says what this machine lacks, where that is what an uncaught exception comes to. */
  lacks?(exception: {readonly type: string; readonly message: string}): string | undefined;
  /** Of a build with a harness. Undefined for a call that it would have had to be built with. */
  prepareCall?(call: Call): PreparedCall | undefined;
  /** What the compiler said, where warnings are wanted. */
  readonly warnings?: string;
  /** Reads the report of a sanitised run. The gravest fault comes first. */
  memoryFaultsIn?(stderr: string): MemoryFault[];
  /** What the student should know of how it was built. */
  readonly notes?: readonly string[];
}

/** `message` is one plain sentence, and `output` is the compiler's own text. */
export interface BuildFailure {
  readonly kind: 'build-failed';
  readonly message: string;
  readonly output: string;
  /** The fault lies in the test file, and not in what it tests. */
  readonly isInTests?: boolean;
  readonly notes?: readonly string[];
}

/** The ways in which a language builds a submission. */
export interface Variants {
  /** The program as the student would run it, with the tap. */
  plain(job: BuildJob): Promise<Launch | BuildFailure>;
  /** The `base` variant with a harness, which makes a case's call in place of starting the program. */
  called(job: BuildJob, calls: readonly Call[], base: Variants['plain']): Promise<Launch | BuildFailure>;
  /** The same, made to report its misuse of memory. Only a language that can misuse it has this. */
  sanitised?(job: BuildJob): Promise<Launch | BuildFailure>;
  /** For source that a `Probe` has changed, of which no warning counts. */
  probed?(job: BuildJob): Promise<Launch | BuildFailure>;
}

/** Modules that the exported page's engine lacks, by their paths beside its worker, and their licences. */
export interface PageLibrary {
  readonly files: Files;
  readonly notice: string;
}

/** The part of a language that works with its toolchain. */
export interface Builder {
  /** How to install the toolchain, in a sentence. */
  readonly install: string;
  /** A program that prints `ok`, which `doctor` runs. */
  readonly probe: {readonly file: string; readonly source: string};
  /** What tells its version managers which toolchain to start. A relative file counts in any folder above ours. */
  readonly selectedBy?: {readonly variables: RegExp; readonly files?: readonly string[]};
  /** What to tell a user whose own choice of toolchain will not do. */
  refusal?(choice: string, exists: boolean): string;
  find(search: Search): Promise<Toolchain | undefined>;
  wanted(requires: Requirements): WantedToolchain | undefined;
  readonly packages?: PackageManager;
  /** What a suite must require for a reference with these files, which imports these modules. */
  requiredBy?(imported: readonly string[], reference: Pick<BuildJob, 'files' | 'toolchain'>): Requirements;
  /** Fills `folder` with our tap and generator, once per toolchain. It is cached, and may be moved afterwards. */
  prepare(
    toolchain: Toolchain,
    folder: string,
    tools: {readonly runTool: RunTool; readonly linux: boolean},
  ): Promise<void>;
  readonly build: Variants;
  pageLibrary?(toolchain: Toolchain): PageLibrary | undefined;
  /** Says why the exported page's engine does not meet what a suite requires, if it does not. */
  pageRefusal?(requires: Requirements): string | undefined;
  /** Whether a call becomes part of what is built, where any run could read it. */
  embeds?(call: Call): boolean;
}

/** Builders load on demand, so checking one language never pays for another's compiler. */
export async function loadBuilder(id: LanguageId): Promise<Builder> {
  const builders: Record<LanguageId, Builder> = await import(`./${languages[id].folder}/builder.ts`);
  return builders[id];
}
