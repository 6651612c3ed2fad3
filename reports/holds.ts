import type {HoldReason, Result} from '../grader/result.ts';

interface HoldWords {
  /** For a heading or a cell. */
  readonly title: string;
  /** What the instructor does about it. `review` is the command that opens the folder. */
  settle(review: string): string;
  /** The words that follow "This score is not final: " on the student's page. */
  readonly forStudent?: string;
}

const recheck = 'it waits for a check by the instructor';

export const holdWords: Readonly<Record<HoldReason, HoldWords>> = {
  'open-finding': {
    title: 'A finding needs a ruling',
    settle: (review) =>
      `Answer each question once with ${review}, or settle them all with the row open,wording or open,behaviour in rulings.csv.`,
    forStudent: 'the instructor has yet to say whether your words mean what was expected',
  },
  'former-ruling': {
    title: 'A ruling has to be made again',
    settle: (review) => `Answer it with ${review}, or put the new id in rulings.csv.`,
    forStudent: recheck,
  },
  time: {
    title: 'Waiting for the time of handing in',
    settle: () => 'Give --times FILE or times.csv, with student,submitted, or override their totals.',
  },
  'slip-days': {
    title: 'Slip days depend on earlier work',
    settle: () => 'Settle how late their earlier assignment was, and run term again.',
  },
  'files-changed': {
    title: 'Handed in again after a decision',
    settle: (review) => `Confirm or change it with ${review}. For an override or a time, editing its row does too.`,
    forStudent: 'your files changed after they had been marked or timed, and the instructor has yet to look again',
  },
  'item-changed': {
    title: 'An item changed after a decision',
    settle: (review) => `Confirm or change it with ${review}. For an override, editing its row does too.`,
    forStudent: recheck,
  },
  'marks-damaged': {
    title: 'Saved marks are damaged',
    settle: (review) => `Restore marks/ from a backup, or check the marks and confirm them with ${review}.`,
    forStudent: recheck,
  },
  suspect: {
    title: 'A pass may have been forged',
    settle: (review) => `Read the line, and then confirm it with ${review} or override the score.`,
    forStudent: recheck,
  },
};

/** What a student is told of a held score. Lateness has words of its own. */
export function heldText({holds = []}: Result): string | undefined {
  const reasons = new Set(holds.flatMap(({reason}) => holdWords[reason].forStudent ?? []));
  return reasons.size > 0 ? `This score is not final: ${[...reasons].join('; ')}.` : undefined;
}
