import type {CaseResult, Outcome} from '../../result.ts';

/** One thing that `verify` looked at. `not-graded` means that it could not tell, as when a compiler is missing. */
export interface Verified {
  readonly outcome: Outcome;
  readonly title: string;
  readonly advice?: string;
  /** A label to copy, which is never wrapped. */
  readonly paste?: string;
  /** The case that shows what went wrong. */
  readonly evidence?: CaseResult;
}

/** As for a submission, what could not be checked outranks what failed. */
export function outcomeOfAll(checks: readonly Verified[]): Outcome {
  const ranked: readonly Outcome[] = ['not-graded', 'failed'];
  return ranked.find((outcome) => checks.some((check) => check.outcome === outcome)) ?? 'passed';
}
