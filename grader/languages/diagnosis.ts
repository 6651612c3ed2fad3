import type {Node} from 'web-tree-sitter';
import type {SourceLine} from '../result.ts';

/** Something in the source that can explain a failure. */
export interface Clue {
  /** Whole sentences, in a beginner's words. */
  readonly message: string;
  readonly source: SourceLine;
  readonly isUndefined?: boolean;
  readonly isUnsetRead?: boolean;
  /** Set where the clue can affect only what these source lines print. */
  readonly printedBy?: {readonly first: number; readonly last: number};
  /** The clue matters only for numbers of ten digits or more. */
  readonly needsLongNumber?: boolean;
}

/** The program, changed to print a mark when it comes upon a clue. A clue that no run meets is never told. */
export interface Probe {
  /** The files that it changes. */
  readonly texts: ReadonlyMap<string, string>;
  /** The clues met in some output, in order, each with how many of the program's own lines came before it. */
  cluesIn(output: string): {readonly clue: Clue; readonly row: number}[];
}

export interface DiagnosedFile {
  readonly path: string;
  readonly text: string;
  readonly root: Node;
}

/** For a language in which a mistake can go unreported, and leave the program to do anything. */
export interface Diagnosis {
  /** A quick test of the text. If it is false, as for most passing programs, nothing is parsed or built. */
  mayReadUnset(source: string): boolean;
  /** The same program as the grammar can read it, with every line where it was. */
  forParsing(source: string): string;
  /**
   * For a failure, give the warnings of the sanitised build. Without them the probe looks only for unset variables.
   * Undefined where there is nothing to look for.
   */
  loadProbe(): Promise<(files: readonly DiagnosedFile[], warnings?: string) => Probe | undefined>;
}

/** What a program still holds when it ends: memory that it could have freed, and files that it has not closed. */
export const leftovers = ['reachable', 'open-files'] as const;

export type Leftover = (typeof leftovers)[number];
