import type {Code, Example, FindingKind, Result, SourceLine, Status} from '../result.ts';
import type {Suite} from '../suite/model.ts';
import type {OutputSubject} from '../tracing/locate.ts';
import type {Needs} from './needs.ts';

/** How a fault shows in one case, in words. */
export interface Showing {
  readonly case: string;
  /** It is in a line that the case's `about` names, or it causes a difference in such a line. */
  readonly isMarked: boolean;
  /** How many of the case's differences come before it. */
  readonly order: number;
  readonly status: Status;
  readonly message: string;
  readonly cause: string;
  readonly example: Example;
  /** For each kind of fact that it spoils: the kind's index in its case, and in how many places. */
  readonly spoils?: readonly (readonly [kind: number, places: number])[];
  /**
   * The share of the case's points that it costs, on top of the facts that it spoils. Absent if it costs the whole
   * case.
   */
  readonly share?: number;
  /** The program shows a result where it should, though a wrong one. */
  readonly isOfValue?: boolean;
  /** What a traced run should look for, to find the student's line. */
  readonly subject?: OutputSubject;
  readonly source?: SourceLine;
  readonly role?: Code['role'];
  readonly code?: Code;
}

/** One distinct fault of a submission, put into words and not yet charged. */
export interface ToldFault {
  readonly id: string;
  readonly kind: FindingKind;
  /** Only a person can say whether it is a slip. */
  readonly isOpen?: boolean;
  /** It is in the output. A failed call or test is not, and costs just the points that the instructor gave it. */
  readonly isOfDialog?: boolean;
  readonly showings: readonly Showing[];
}

/** The facts of one kind in a case. */
export interface KindOfFact {
  readonly label: string;
  /** Of the case's points. */
  readonly share: number;
  readonly places: number;
  /** Its places show one thing, as those of a state that is shown each turn do, or the rows of a picture. */
  readonly isOneThing: boolean;
}

export type WordingRule = NonNullable<Suite['wording']>;

/** All that a mark follows from. It is plain data, so a class can be scored again with nothing run. */
export interface Assessment {
  /** Each case has the verdict that it would get by itself. */
  readonly result: Result;
  /** Absent where the submission has no score, and in what version 1 saved. */
  readonly faults?: readonly ToldFault[];
  /** For each failed case. Absent where a case is scored whole, as in a suite with no `wording`. */
  readonly facts?: readonly (readonly [name: string, kinds: readonly KindOfFact[]])[];
  /** `isPartial`: only some cases were run, so the item is left out like the rest of the rubric. */
  readonly wording?: WordingRule & {readonly isPartial?: boolean};
  /** The cases that have a `format_credit`. */
  readonly formatCredits?: readonly (readonly [name: string, share: number])[];
  readonly needs?: Needs;
  /** The rubric's items that earn only where some case does. */
  readonly rulesAgainst?: readonly string[];
}
