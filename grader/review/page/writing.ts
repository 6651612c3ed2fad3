import {computed, signal} from '@preact/signals';
import type {Wording} from '../../score/marks/entry.ts';
import type {CommentView, LineView, ReusableView, Saying, StudentView} from '../views.ts';
import {activeItem, markableItems} from './points.ts';
import {type MarkingStep, save} from './server.ts';
import {cursor, student, wholeClass} from './state.ts';

/** What the comment box is for: a new comment, one that was given, or a reusable one. */
export interface Topic {
  readonly place?: LineView;
  readonly comment?: CommentView;
  readonly reusable?: ReusableView;
}

/** What has been typed into the box. It is kept here, so that it outlives whatever the box stood in. */
export interface Writing extends Topic {
  readonly text: string;
  readonly deduction: string;
  readonly item: string;
  /** Whether it becomes a reusable comment. */
  readonly isKept: boolean;
  /** The position of the chosen suggestion, or -1. */
  readonly chosen: number;
}

export const writing = signal<Writing | undefined>(undefined);

export const savedWording = ({reusable, comment}: Topic): Wording | undefined => reusable?.value ?? comment?.wording;

/**
 * Where the comment box is shown. If another marker removes the comment that it edits, it moves to that line, or to the
 * general comments.
 */
export const boxHome = computed((): 'comment' | 'reusable' | 'line' | 'whole' | undefined => {
  if (!writing.value) return undefined;
  const {comment, reusable, place = comment?.place} = writing.value;
  if (student.value?.comments.some(({key}) => key === comment?.key)) return 'comment';
  if (!comment && wholeClass.value.reusables.some(({key}) => key === reusable?.key)) return 'reusable';
  return place && student.value?.files[place.file]?.lines[place.line - 1] ? 'line' : 'whole';
});

export const boxLine = computed(() =>
  boxHome.value === 'line' ? (writing.value?.place ?? writing.value?.comment?.place) : undefined,
);

function commentStep(
  {id, digest}: StudentView,
  says: Saying | null,
  {key = crypto.randomUUID(), ids = [], place}: Partial<Pick<CommentView, 'key' | 'ids' | 'place'>>,
): MarkingStep {
  const value = says === null ? null : {says, place: place && {file: String(place.file), line: place.line, quote: ''}};
  return [{kind: 'comment', submission: id, files: digest, key, value}, ids];
}

export function setComment(comment: CommentView, says: Saying | null): void {
  if (student.value) save([commentStep(student.value, says, comment)]);
}

function stepsFor({place, comment, reusable, isKept}: Writing, view: StudentView, says: Saying): MarkingStep[] {
  const reusableStep = (key: string, value: Wording, ids: readonly string[]): MarkingStep => [
    {kind: 'reusable', key, value},
    ids,
  ];
  const given = (saying: Saying): MarkingStep => commentStep(view, saying, comment ?? {place});
  if (typeof says === 'string') return [given(says)];
  if (reusable) {
    const wasRemoved = comment && boxHome.value !== 'comment';
    return [reusableStep(reusable.key, says, reusable.ids), ...(wasRemoved ? [given(reusable.key)] : [])];
  }
  if (!isKept) return [given(says)];
  const twin = wholeClass.value.reusables.find(({value}) => JSON.stringify(value) === JSON.stringify(says));
  const key = twin?.key ?? crypto.randomUUID();
  return [...(twin ? [] : [reusableStep(key, says, [])]), given(key)];
}

/** The box closes at once, and opens again with its text if the server refuses the comment. */
export function finishWriting(says: Saying): void {
  const written = writing.value;
  if (!written || !student.value) return;
  save(stepsFor(written, student.value, says), () => (writing.value ??= written));
  writing.value = undefined;
}

/** Leaving the student, or starting another comment, closes the box. */
export function mayLeaveBox(): boolean {
  const isChanged = writing.value && writing.value.text !== (savedWording(writing.value)?.text ?? '');
  return !isChanged || confirm('Discard the comment that you were writing?');
}

export function startWriting(topic: Topic): void {
  if (!student.value || !mayLeaveBox()) return;
  const saved = savedWording(topic);
  writing.value = {
    ...topic,
    text: saved?.text ?? '',
    deduction: saved?.deduction ? String(saved.deduction) : '',
    item: (saved ? saved.item : markableItems.value[activeItem.value]?.name) ?? '',
    isKept: !saved,
    chosen: -1,
  };
  if (topic.place) cursor.value = topic.place;
}
