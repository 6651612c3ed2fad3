import type {FindingKind, Status} from '../../result.ts';
import type {Fact} from '../align/facts.ts';
import type {Line} from '../align/lines.ts';
import type {ExpectedLine, Turn} from '../align/messages.ts';
import type {Token} from '../align/tokens.ts';
import type {Unmet} from '../checks/unmet.ts';
import type {FailedRun} from './failed-run.ts';

/** Every way in which a run can part from its case, with the kind of finding that it makes. */
export const kindOf = {
  /** Spacing, letter case or punctuation. */
  format: 'wording',
  /** `12.0` for `12`. */
  'number-form': 'wording',
  misspelt: 'wording',
  reworded: 'wording',
  'line-break': 'wording',
  'blank-line': 'wording',
  /** Input is typed beside its prompt, and should be typed below it, or the other way round. */
  'prompt-break': 'wording',
  'no-prompt': 'wording',
  /** A line that never varies is missing, extra or out of place. */
  'left-out': 'wording',
  added: 'wording',
  misplaced: 'wording',
  /** A file or stderr differs only in format. */
  'check-format': 'wording',
  /** Unrelated words in place of a message. Only a person can say whether they mean the same. */
  'other-words': 'behaviour',
  'wrong-value': 'behaviour',
  rounding: 'behaviour',
  missing: 'behaviour',
  'wrong-message': 'behaviour',
  'exchanged-labels': 'behaviour',
  moved: 'behaviour',
  /** A second answer beside the right one. */
  rival: 'behaviour',
  'extra-message': 'behaviour',
  'extra-value': 'behaviour',
  'gives-away': 'behaviour',
  'wrong-prompt': 'behaviour',
  /** The right questions, in another order. */
  'other-order': 'behaviour',
  'wrong-column': 'behaviour',
  'stops-early': 'behaviour',
  'asks-again': 'behaviour',
  draws: 'behaviour',
  check: 'behaviour',
  /** The output fails, and the alignment cannot say how. */
  unexplained: 'behaviour',
  ending: 'ending',
} as const satisfies Record<string, FindingKind>;

export type FaultCode = keyof typeof kindOf;

/** Something wrong at one place of one run. It holds no sentence: `reports/phrases/` makes those. */
export interface Place {
  readonly code: FaultCode;
  /** Where the code is `draws`: the code that the difference in the output would have had by itself. */
  readonly shownAs?: FaultCode;
  /** What it is about, whatever the case or the student: a message, a word, a function. */
  readonly subject: string;
  readonly run: FailedRun;
  /** Absent for a check or an ending, in a case with no expected output. */
  readonly turn?: Turn;
  readonly expected: readonly ExpectedLine[];
  readonly printed: readonly Line[];
  /** How many lines in a row, from this one on, are missing or extra in the same way. */
  readonly linesInRow?: number;
  /** The value or word at fault on each side, where it is known. */
  readonly wanted?: readonly Token[];
  readonly got?: readonly Token[];
  /** The program's own words or values. A ruling covers only programs that have the same. */
  readonly seen?: string;
  /** The facts that are not shown because of it. For a slip: those that it would cost if it were ruled behaviour. */
  readonly facts: readonly Fact[];
  /** The share of its case's points that it costs, on top of the facts that it spoils. */
  readonly share?: number;
  /** Places that have a key in common are one fault. */
  readonly links?: readonly string[];
  readonly unmet?: Unmet;
}

/** How a fault shows in one case: where it first does, and all that it spoils there. */
export interface CaseFault {
  readonly place: Place;
  /** How many places come before it in the run. */
  readonly order: number;
  readonly status: Status;
  readonly facts: ReadonlySet<Fact>;
  /** The parts of the expected picture that it spoils, by index. */
  readonly parts: ReadonlySet<number>;
  readonly share: number;
  /** It touches a line that the case is about. */
  readonly isMarked: boolean;
}

/** One distinct fault of a submission. */
export interface Fault {
  readonly id: string;
  readonly code: FaultCode;
  readonly subject: string;
  readonly kind: FindingKind;
  readonly places: readonly CaseFault[];
}

/** FNV-1a. The judge needs nothing from Node, and an id need only be short and steady. */
export function faultId(key: string): string {
  let hash = 0x811c_9dc5;
  for (const character of key) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x0100_0193);
  // The letter keeps a spreadsheet from reading the id as a number.
  return `f${(hash >>> 0).toString(16).padStart(8, '0')}`;
}

/** Equal for the places that one fault makes. */
export const keyOf = ({code, subject}: Pick<Place, 'code' | 'subject'>): string => `${code} ${subject}`;
