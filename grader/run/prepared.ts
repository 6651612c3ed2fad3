import type {Files} from '../files.ts';
import type {LanguageId} from '../suite/model.ts';
import type {Program} from './program.ts';

export type Readiness =
  | {readonly kind: 'ready'; readonly program: Program}
  | {readonly kind: 'build-failed'; readonly message: string; readonly output: string}
  | {readonly kind: 'missing'; readonly message: string}
  /** This machine lacks the toolchain, which is no fault of the submission's. */
  | {readonly kind: 'unavailable'; readonly message: string};

export type Prepared = Readiness & {
  readonly entry?: string;
  readonly language?: LanguageId;
  readonly notes?: readonly string[];
  /** The submission's files as they were built. */
  readonly files?: Files;
};
