import type {Reason} from '../../phrasing.ts';

/** Something that a case asks for beside its dialog, and that the run did not do. */
export interface Unmet extends Reason {
  /** The part of its points that the case earns all the same, as a test's partial credit gives. */
  readonly share?: number;
  readonly status: 'wrong' | 'format' | 'build-failed' | 'not-graded';
  /** It is about the output: this text in it, or something that it lacks. */
  readonly printed?: string | true;
  /** Equal for failures that are one fault, where their causes differ. */
  readonly key?: string;
}

export function wrong(message: string, cause: string): Unmet {
  return {status: 'wrong', message, cause};
}

export const withLf = (text: string) => text.replaceAll('\r\n', '\n');
