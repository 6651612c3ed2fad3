import type {ClassOutline, Graded} from './saved/store.ts';

/** Where a class's results come from: running programs, or reading shards. */
export interface ResultSource {
  readonly outline: ClassOutline;
  /** Submissions to work on at once. */
  readonly concurrency: number;
  /** `earlier` is the saved result, which stands only if it is of this `epoch`. */
  resultOf(submission: string, earlier: Graded | undefined, epoch: number): Promise<Graded>;
  /** Throws if the suite's reference fails a case here. `resultOf` sees to this too, before it runs any program. */
  tryReference?(): Promise<void>;
}
