import type {MemoryFault} from '../languages/builder.ts';
import type {Call, CallCode, PreparedCall} from '../languages/calls/call.ts';
import type {Leftover} from '../languages/diagnosis.ts';
import type {ChosenTest, ListedTest, TestOutcome} from '../languages/tests/test-file.ts';
import type {SourceLine} from '../result.ts';
import type {Driver, LanguageId, Limits} from '../suite/model.ts';
import type {DialogPart} from '../suite/transcript.ts';
import type {Windows} from './pictures.ts';
import type {Validation, ValidationRequest} from './validators/facts.ts';

/** One call of a random generator, seeding included. docs/taps.md says how each field is spelt. */
export interface Draw {
  readonly kind: 'draw';
  /** A function of the portable generator (`seed`, `randint` ...) or a language's own (`rand`, `Math.random` ...). */
  readonly call: string;
  readonly args: readonly string[];
  readonly result: string;
  readonly file?: string;
  readonly line?: number;
}

export interface Sleep {
  readonly kind: 'sleep';
  readonly seconds: number;
}

/** Where a traced program was. What is printed after a `print`, up to the next, was printed there. */
export interface Whereabouts {
  readonly kind: 'whereabouts';
  /** `read` is a read at the end of input, `busy` a sample, and `return` the end of a called function. */
  readonly doing: 'print' | 'read' | 'busy' | 'return';
  /** Innermost first. Empty where it is unknown. */
  readonly stack: readonly SourceLine[];
}

/** In output, each byte that is not UTF-8 stands as the lone surrogate U+DC00 + byte, so no two bytes look alike. */
export type RunEvent = DialogPart | Draw | Sleep | Whereabouts;

export type Ending =
  | {readonly kind: 'exited'; readonly code: number}
  | {readonly kind: 'signal'; readonly signal: string}
  | {
      readonly kind: 'exception';
      readonly type: string;
      readonly message: string;
      readonly file?: string;
      readonly line?: number;
    }
  /** Stopped at the first request beyond typed input, or for reading on and on at the end of piped input. */
  | {readonly kind: 'wants-input'}
  | {readonly kind: 'timeout'; readonly clock: 'cpu' | 'wall'}
  | {readonly kind: 'output-limit'; readonly stream: 'stdout' | 'stderr' | 'drawing'}
  | {readonly kind: 'memory-limit'};

/** A case's call, for whatever language the program is in. */
export interface CallRequest {
  readonly call: CallCode;
  readonly setup?: CallCode;
  readonly hidden: boolean;
  readonly skipsAsides?: boolean;
}

/** A top-level statement of a called file, or a notebook's cell, that the run went on without. */
export interface SteppedOver extends SourceLine {
  readonly why: 'input' | 'exit' | 'error' | 'cell';
  readonly error?: {readonly type: string; readonly message: string};
  /** Says what this machine lacks, where that is what the error comes to. */
  readonly lack?: string;
}

/** The call that a run made. It has no outcome if the program ended before the call did. */
export interface CallFacts extends Call, Omit<PreparedCall, 'shown' | 'data' | 'argument'> {
  readonly language: LanguageId;
}

/** All that a run is given. Expected output never reaches the program. */
export interface RunRequest {
  readonly input: Driver;
  readonly limits: Limits;
  readonly seed?: string;
  readonly args?: readonly string[];
  readonly files?: ReadonlyMap<string, Uint8Array>;
  /** Files to read from the working folder afterwards. */
  readonly collect?: readonly string[];
  /** Run in place of the program. */
  readonly test?: ChosenTest;
  /** For a run of several tests: the time limits start again at each `mark` on stderr, up to `most` times. */
  readonly laps?: {readonly mark: string; readonly most: number};
  /** The clock's start, in seconds since 1970. */
  readonly now?: number;
  readonly validation?: ValidationRequest;
  /** Which program, in an assignment in parts. */
  readonly part?: string;
  /** Asks for `Run.memory`. */
  readonly checksMemory?: {readonly allows: readonly Leftover[]};
  /** Asks for `Whereabouts` events. `busy` adds samples to those of `lines`. `figures` asks for plots instead. */
  readonly trace?: 'lines' | 'busy' | 'figures';
  /** Made in place of running the program. */
  readonly call?: CallRequest;
}

/** What a second run, built with sanitizers, showed. */
export type MemoryReport =
  | {readonly kind: 'clean'; readonly leftovers?: readonly Leftover[]}
  | ({readonly kind: 'fault'} & MemoryFault)
  | {readonly kind: 'unchecked'; readonly message: string};

/** The facts of one run, with no verdict. */
export interface Run {
  /** In their true order. Only typed input gives `input` events, and only where order was observed. */
  readonly events: readonly RunEvent[];
  readonly ending: Ending;
  readonly stderr: string;
  /** `unobserved`: when the program read is unknown, so it was given all its input and then end of input. */
  readonly order: 'observed' | 'unobserved';
  /** False for `run:` commands, whose draws and sleeps are neither logged nor changed. */
  readonly tapped: boolean;
  /** The program is known to have read at the end of its input. */
  readonly sawEndOfInput: boolean;
  /** How much output, in UTF-16 units, came before that read, where it was seen. */
  readonly outputBeforeEndOfInput?: number;
  /** How much output came before each read of piped input that was seen, including the read at the end. */
  readonly outputBeforeReads?: readonly number[];
  /** Input lines known to be left unread. */
  readonly unreadLines: number;
  /** The files named in `collect` that the program left. */
  readonly files: ReadonlyMap<string, string>;
  /** What became of a test, or why a case of a suite with tests could not start. */
  readonly test?: TestOutcome;
  /** The outcome of each test, where the run was of a whole test file and the framework finished it. */
  readonly tests?: readonly TestRun[];
  /** Where the case has a checker or an interactor. No checker sees a run that crashed or met a limit. */
  readonly validation?: Validation;
  readonly memory?: MemoryReport;
  readonly call?: CallFacts;
  readonly windows?: Windows;
  readonly steppedOver?: readonly SteppedOver[];
  /** What came of the top-level statements that a call has no need of, where its file has any that do work. */
  readonly asides?: 'finished' | 'stuck' | 'skipped';
}

export interface TestRun extends ListedTest {
  readonly run: Run;
  readonly skippedRows: number;
}

/** What a terminal would have shown. */
export function dialogOf(run: Run): DialogPart[] {
  const dialog: DialogPart[] = [];
  for (const event of run.events) {
    const last = dialog.at(-1);
    if (event.kind === 'output' && last?.kind === 'output') {
      dialog[dialog.length - 1] = {kind: 'output', text: last.text + event.text};
    } else if (event.kind === 'output' || event.kind === 'input') {
      dialog.push(event);
    }
  }
  return dialog;
}
