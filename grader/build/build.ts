import type {Files} from '../files.ts';
import type {BuildFailure} from '../languages/builder.ts';
import type {LanguageId} from '../languages/registry.ts';
import type {CellProgram} from '../run/cell-program.ts';
import type {Program} from '../run/program.ts';
import type {Chosen} from '../submission/entry.ts';
import type {Inspection} from './memory-checked.ts';

/**
 * The outcome of building a submission. Even a failure has the entry file and the language, if those had been found.
 */
export type Build = (
  | {
      readonly kind: 'ready';
      readonly program: Program;
      /** The program inside any wrappers, for those who connect it to another program or to a terminal. */
      readonly unwrapped?: CellProgram;
      readonly inspection?: Inspection;
    }
  | BuildFailure
  | {readonly kind: 'missing'; readonly message: string}
  /** This machine lacks the toolchain, which is no fault of the submission's. */
  | {readonly kind: 'unavailable'; readonly message: string}
) & {
  readonly entry?: string;
  readonly language?: LanguageId;
  readonly notes?: readonly string[];
  /** The submission's files as they were built. */
  readonly files?: Files;
  /** The student's own files that the suite's tests can run. */
  readonly tested?: Files;
  /** What the compiler said of a build that succeeded. */
  readonly warnings?: string;
} & Pick<Chosen, 'provided' | 'lead' | 'notebooks'>;
