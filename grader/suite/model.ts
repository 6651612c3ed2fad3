import type {DialogPart} from './transcript.ts';

export type CompareMode = 'exact' | 'lines' | 'words' | 'loose';

export type LanguageId = 'python' | 'javascript' | 'typescript' | 'c' | 'cpp' | 'java';

export interface Limits {
  /** CPU time. */
  readonly seconds: number;
  /** Time spent blocked or really asleep. Waiting for a busy core does not count. */
  readonly wallSeconds: number;
  readonly memoryMb: number;
  /** For stdout, and again for stderr. */
  readonly outputKb: number;
  readonly diskMb: number;
  /** Processes and threads. */
  readonly processes: number;
}

/** What is typed, and what should be printed. */
export type Script =
  | {readonly kind: 'transcript'; readonly dialog: readonly DialogPart[]}
  /** `input:` lines, typed one per request as in a transcript, with no expected dialog. */
  | {readonly kind: 'typed'; readonly lines: readonly string[]}
  | {readonly kind: 'piped'; readonly stdin: string; readonly stdout?: string};

/** A number passes when it is within either bound. */
export interface Tolerance {
  readonly absolute: number;
  readonly relative: number;
}

/** What a case may inherit from its suite. */
export interface Settings {
  readonly compare: CompareMode;
  readonly wildcards: boolean;
  readonly prompts: 'compared' | 'free';
  readonly tolerance?: Tolerance;
  readonly formatCredit: number;
  readonly points: number;
  readonly bonus: boolean;
  readonly hidden: boolean;
  readonly partial: boolean;
  readonly referenceOnly: boolean;
  readonly hint?: string;
  /** A decimal integer of any size and sign. */
  readonly seed?: string;
  readonly args: readonly string[];
  readonly referenceArgs: readonly string[];
  /** Put in the working folder, by relative path with `/`. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly limits: Limits;
  readonly exitCode?: number;
  /** Files that the program must write, compared under `compare`. */
  readonly outputFiles: ReadonlyMap<string, string>;
  /** These three look at stdout alone, with CRLF read as LF. */
  readonly contains: readonly string[];
  readonly forbids: readonly string[];
  readonly regex: readonly RegExp[];
  /** Every sleep, in seconds and in order. Left out, sleeps are not checked. */
  readonly sleeps?: readonly number[];
}

export interface Case extends Settings {
  readonly name: string;
  readonly script: Script;
  readonly origin: {readonly file: string; readonly line: number};
}

export type RubricRule =
  | {readonly kind: 'uses-functions'; readonly atLeast: number}
  | {readonly kind: 'has-functions'; readonly names: readonly string[]}
  /** A language without a list may use its standard library and our generator. */
  | {readonly kind: 'allowed-imports'; readonly modules: Partial<Record<LanguageId, readonly string[]>>}
  | {readonly kind: 'header-comment'}
  | {readonly kind: 'section-comments'}
  | {readonly kind: 'seeds-once'};

export interface RubricItem {
  readonly name: string;
  readonly points: number;
  readonly rule: RubricRule;
}

/** Steers what `hunt` types at prompts that contain `prompt` (where `[..]` is any text). */
export interface HuntAnswers {
  readonly prompt: string;
  readonly add: readonly string[];
  /** Type these alone, unvaried. */
  readonly only?: readonly string[];
}

/** How to find, build and start a submission. */
export interface ProgramSpec {
  /** The entry file's stem. */
  readonly program?: string;
  readonly run?: string;
  readonly build?: string;
}

export interface Suite extends ProgramSpec {
  readonly name: string;
  /** The YAML file, or the folder of `.in`/`.out` pairs. Paths here are absolute. */
  readonly path: string;
  readonly folder: string;
  /** Every file that the suite was read from, save for data files that cases hand to the program. */
  readonly sources: readonly string[];
  readonly reference?: string;
  /** The settings of a case that overrides nothing. */
  readonly defaults: Settings;
  readonly cases: readonly Case[];
  readonly rubric: readonly RubricItem[];
  readonly huntAnswers: readonly HuntAnswers[];
}
