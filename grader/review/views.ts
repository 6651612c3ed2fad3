import type {FindingKind, HoldReason, Ruling} from '../result.ts';
import type {Wording} from '../score/marks/entry.ts';

// What the server tells the page. A student goes by a digest, so that hidden names never reach the browser.

/** `ids` are the entries that a change to it replaces. `rivals` lists every version, where markers disagree. */
export interface Versioned<Value> {
  readonly value: Value | null;
  readonly ids: readonly string[];
  readonly rivals: readonly {readonly by: string; readonly value: Value | null}[];
}

/** A `held` student waits for a ruling or a time, and a `changed` one for a marker's confirmation. */
export type MarkingProgress = 'unmarked' | 'changed' | 'disputed' | 'held' | 'done' | 'no score';

/** A hold that a marker can lift. */
export interface HoldView {
  /** The key of the confirmation that lifts this hold. */
  readonly key: string;
  readonly reason: HoldReason;
  readonly message: string;
  /** Equal for the holds of many students that have one cause, which can be lifted together. */
  readonly group?: string;
  /** For a mark whose item is gone: the part of the item's points that it gave. */
  readonly share?: number;
}

export interface Excerpt {
  readonly case: string;
  readonly expected: string;
  readonly actual: string;
}

/** A finding that needs a ruling: it is open, has taken the place of one that had a ruling, or is disputed. */
export interface QuestionView {
  readonly id: string;
  readonly kind: FindingKind;
  readonly isOpen: boolean;
  readonly message: string;
  readonly example: Excerpt;
  /** Whose the example is, if that student is this marker's. */
  readonly studentId?: string;
  readonly students: number;
  /** What it costs all of them together. */
  readonly points: number;
  readonly ruling: Versioned<Ruling>;
  readonly former?: {readonly ruling: Ruling; readonly example: Excerpt};
}

export interface StudentRow {
  readonly id: string;
  readonly name: string;
  readonly aliases: string;
  readonly progress: MarkingProgress;
  readonly digest: string;
  readonly holds: readonly HoldView[];
  /** The items that wait for a mark. */
  readonly unmarked: readonly string[];
}

export interface ReusableView extends Versioned<Wording> {
  readonly key: string;
  /** How many students have it. */
  readonly uses: number;
}

export interface ClassView {
  readonly revision: string;
  readonly suite: string;
  readonly students: readonly StudentRow[];
  readonly reusables: readonly ReusableView[];
  readonly questions: readonly QuestionView[];
}

/** How far the gradebook and the feedback have caught up with the marks. */
export interface Publication {
  readonly isCurrent: boolean;
  readonly problem?: string;
}

export interface ReviewStatus extends Publication {
  /** Changes whenever a view may have. */
  readonly revision: string;
}

export type TokenKind = 'plain' | 'comment' | 'string' | 'number' | 'keyword' | 'type' | 'function';
export type HighlightedToken = readonly [kind: TokenKind, text: string];

export interface FileView {
  readonly path: string;
  readonly lines: readonly (readonly HighlightedToken[])[];
}

/** `file` is a position in the student's `files`. */
export interface LineView {
  readonly file: number;
  readonly line: number;
}

export interface ItemView {
  readonly name: string;
  readonly max: number;
  /** Null while it is unmarked. */
  readonly score: number | null;
  readonly message: string;
  readonly isManual: boolean;
  /** Absent where the item is not for a person to mark, or is overridden. */
  readonly mark?: Versioned<{readonly points: number; readonly max: number}>;
  readonly isOutdated: boolean;
}

/** A comment's own words, or a reusable one's key. */
export type Saying = Wording | string;

export interface CommentView extends Versioned<Saying> {
  readonly key: string;
  readonly wording: Wording;
  /** What it takes here, which is nothing for a repeat. */
  readonly deduction: number;
  readonly place?: LineView;
  readonly formerLine?: string;
  readonly isOutdated: boolean;
}

export interface FindingView {
  readonly id: string;
  readonly cause: string;
  readonly verdict: string;
  readonly isMild: boolean;
  readonly isOpen: boolean;
  /** Escaped by the reports that made it. */
  readonly html: string;
  readonly place?: LineView;
  /** How many submissions have it. */
  readonly count: number;
  readonly ruling: Versioned<Ruling>;
  /** Set if a rulings file has ruled on it, which the page cannot overrule. It names that file's line. */
  readonly ruledAt?: string;
}

export interface StudentView {
  readonly revision: string;
  readonly id: string;
  readonly name: string;
  /** The digest of the submission's files, which is saved with each mark. */
  readonly digest: string;
  readonly score: number | null;
  readonly max: number;
  readonly scoreIfAccepted?: number;
  readonly pendingPoints: number;
  readonly holds: readonly HoldView[];
  readonly notes: readonly string[];
  readonly files: readonly FileView[];
  readonly items: readonly ItemView[];
  readonly comments: readonly CommentView[];
  readonly findings: readonly FindingView[];
  /** The repair that `--explain` found, and the failures that no finding explains, such as a build's. */
  readonly failuresHtml: string;
  readonly picturesHtml: string;
}
