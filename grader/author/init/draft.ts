import {dirname, relative, sep} from 'node:path';
import type {Files} from '../../files.ts';
import type {Draw} from '../../run/events.ts';

/** A suite's text before it is written, with what its author should be told. */
export interface SuiteDraft {
  readonly text: string;
  readonly remarks: readonly string[];
  /** The cases need `args`, so they cannot be played with `record --new`. */
  readonly needsArguments?: boolean;
  /** The text of each expected picture, by its path. */
  readonly drawings?: ReadonlyMap<string, string>;
  /** Files to put beside the suite, by their paths from its folder. */
  readonly files?: Files;
  /** The reference's random draws, by the name of the case that made them. */
  readonly draws?: ReadonlyMap<string, readonly Draw[] | undefined>;
}

/** How the suite at `suitePath` refers to a file. */
export function pathFrom(suitePath: string, path: string): string {
  return relative(dirname(suitePath), path).replaceAll(sep, '/');
}
