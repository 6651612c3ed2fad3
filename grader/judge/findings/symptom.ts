import type {Reason} from '../../phrasing.ts';
import type {Example, FindingKind, Status} from '../../result.ts';
import {ownWords} from '../wording/reading.ts';
import type {Expected} from '../wording/vocabulary.ts';
import {describe} from './describe.ts';
import {type Difference, isReordered, isWording} from './differences.ts';
import {exampleOf} from './example.ts';
import type {FailedRun} from './failed-run.ts';
import type {Subject} from './fault.ts';
import {keyOf, lacksRounding, reverseKeyOf} from './fault-key.ts';
import type {Pairing} from './pair-lines.ts';
import {subjectOf} from './subject.ts';

/** Something wrong in one run. */
export interface Symptom {
  readonly key: string;
  readonly kind: FindingKind;
  /** What sets this fault apart from other students' with the same key, where a ruling must tell them apart. */
  readonly variant?: string;
  /** Another of the suite's messages was printed. This is the key of a fault in that one. */
  readonly reverseKey?: string;
  /** The expected lines that it touches. */
  readonly lines?: readonly Expected[];
  /** A case with no expected lines fails a check, and says that it is about these. */
  readonly about?: readonly string[];
  /** The status that it would give its case by itself. */
  readonly status: Status;
  /** It touches what the case is about. */
  readonly isMarked: boolean;
  /** An earlier symptom that had put the run out of step, and so may be all that is behind this one. */
  readonly follows?: Symptom;
  /** It leaves every message alone, so if most runs have it, it is only how this program draws its screen. */
  readonly mayBeHabit?: boolean;
  /** Only a value is wrong. Out of step that says nothing, even where the same line has a fault of its own. */
  readonly isValue?: boolean;
  explain(): Reason & {readonly example: Example; readonly subject?: Subject};
}

/** Whether the program's state may now differ from the expected. What is left out or out of order shows no such thing. */
export function putsOutOfStep(difference: Difference): boolean {
  const {type} = difference;
  const isOnlyShown = type === 'missing' || type === 'moved' || isReordered(difference) || lacksRounding(difference);
  return !isWording[type] && !isOnlyShown;
}

/** `outOfStep` is the symptom that had put the run out of step, if one has. */
export function symptomOf(
  difference: Difference,
  run: FailedRun,
  {pairing, isMarked, outOfStep}: {readonly pairing: Pairing; readonly isMarked: boolean; readonly outOfStep?: Symptom},
): Symptom {
  const {
    type,
    turn,
    expected,
    actual: [printed],
  } = difference;
  const kind = isWording[type] ? 'wording' : 'behaviour';
  const derails = putsOutOfStep(difference);
  // Where the lines are free, so is the way of drawing.
  const isFree = type === 'absent' || (type === 'read' && expected.length === 0);
  // A message that the program does print at other times may be missing only because the draws went another way.
  const isSkipped =
    type === 'missing' && expected.every((line) => line.message && pairing.phrasebook?.hasPrinted(line));
  const mayBeDrawn = !outOfStep && (derails || isSkipped) && !isFree && type !== 'refused' && type !== 'accepted';
  const draws = mayBeDrawn && run.evidence.draws && run.evidence.draws.turn <= turn ? run.evidence.draws : undefined;
  const key = draws?.cause ?? keyOf(difference, run, pairing);
  const reverseKey = draws ? undefined : reverseKeyOf(difference, run, pairing);
  const hasVariants = type === 'replaced' && !draws;
  return {
    key,
    kind,
    reverseKey,
    lines: draws ? [] : expected,
    variant: hasVariants && printed ? String(ownWords(printed, pairing)) : undefined,
    status: kind === 'wording' ? 'format' : 'wrong',
    mayBeHabit: derails && type !== 'value' && type !== 'absent' && !draws && !expected.some(({message}) => message),
    isValue: derails && (type === 'value' || type === 'absent'),
    isMarked,
    follows: kind === 'behaviour' ? outOfStep : undefined,
    explain() {
      const reason = describe(difference, run);
      const blamed = draws && {cause: draws.cause, source: draws.source, message: `${reason.message} ${draws.message}`};
      return {...reason, ...blamed, example: exampleOf(difference, run), subject: subjectOf(difference, run)};
    },
  };
}
