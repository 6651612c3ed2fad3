import type {Keys} from './keys.ts';
import type {ClassOutline, Graded} from './saved/store.ts';

/** Where a class's results come from: running programs, or reading shards. */
export interface ResultSource {
  readonly outline: ClassOutline;
  /** Submissions to work on at once. */
  readonly concurrency: number;
  /**
   * What is known before anything is run or saved. Absent where the results are read from the `--out` folder itself.
   */
  readonly preview?: {
    readonly suite: string;
    readonly keys: Pick<Keys, 'cases' | 'grader'>;
    /** The digest of a submission's files, if they can be read. */
    filesOf(submission: string): Promise<string | undefined>;
  };
  /** `earlier` is the saved result, which stands only if it is of this `epoch`. */
  resultOf(submission: string, earlier: Graded | undefined, epoch: number): Promise<Graded>;
  /** Throws if the suite's reference fails a case here. `resultOf` sees to this too, before it runs any program. */
  tryReference?(): Promise<void>;
}
