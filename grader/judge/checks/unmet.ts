import type {Reason} from '../../phrasing.ts';
import type {PictureDifference} from '../../pictures/compare/differences.ts';

/** Something that a case asks for beside its dialog, and that the run did not do. */
export interface Unmet extends Reason {
  /** The part of its points that the case earns all the same, as a test's partial credit gives. */
  readonly share?: number;
  /** The part of its case that it takes where marks come from facts, if that is not all. */
  readonly takes?: number;
  readonly status: 'wrong' | 'format' | 'build-failed' | 'not-graded';
  /** Set where the fault is in the output: to the text that must not be there, or to `true` if something is lacking. */
  readonly printed?: string | true;
  /** What it is about, such as a file or a text to look for. Failures with one subject are one fault. */
  readonly subject?: string;
  /** The wrong value. A ruling covers only programs that give the same. */
  readonly seen?: string;
  /** For a check with facts of its own, such as a picture: all of them, and the one that this spoils. */
  readonly parts?: {
    readonly all: readonly {readonly label: string; readonly weight: number}[];
    readonly spoilt: number;
  };
  /** How a drawing differs. It has no message or cause until `reports/phrases/` puts this into words. */
  readonly picture?: PictureDifference;
  /** The file, or stderr, whose text is not right. Its lines are aligned as the dialog's are. */
  readonly stream?: string;
  /** The file, or stderr, to which nothing at all was written. */
  readonly lacks?: string;
}

export function wrong(message: string, cause: string): Unmet {
  return {status: 'wrong', message, cause};
}

export const ofOutput = (unmet: Unmet): Unmet => ({...unmet, printed: true});

export const withLf = (text: string) => text.replaceAll('\r\n', '\n');
