import {batch, signal} from '@preact/signals';
import type {HoldView, LineView, StudentRow, StudentView} from '../views.ts';
import {isAsking, questions} from './asking.ts';
import {finishTyping, moveOnFrom} from './points.ts';
import {ask, flush, inTurn, look, type MarkingStep, reload, save} from './server.ts';
import {address, cursor, hidesNames, isWaiting, refusal, student, wholeClass} from './state.ts';
import {mayLeaveBox, writing} from './writing.ts';

const pollMs = 1500;

/**
 * Set while a student is being opened, and resolves to whether that worked. Keys that are pressed meanwhile wait for
 * it.
 */
export const arrival = signal<Promise<boolean> | undefined>(undefined);

async function open(id: string): Promise<void> {
  const view = await ask<StudentView>(`students/${id}`);
  batch(() => {
    [student.value, cursor.value, writing.value, refusal.value] = [view, undefined, undefined, undefined];
    isAsking.value = false;
    moveOnFrom();
  });
}

/** Leaves a student only once all that was given to them is saved, and only then asks `choose` who is next. */
function leaveFor(choose: () => string | undefined): void {
  if (!mayLeaveBox()) return;
  finishTyping();
  [writing.value, refusal.value] = [undefined, undefined];
  let hasArrived = false;
  const journey = inTurn(async () => {
    await flush();
    if (refusal.value?.isFromServer) return;
    const id = choose();
    if (id === undefined) return;
    await open(id);
    address.hash = id;
    history.replaceState(null, '', address);
    hasArrived = true;
  }).then(() => {
    if (arrival.value === journey) arrival.value = undefined;
    return hasArrived;
  });
  arrival.value = journey;
}

export function goTo(id: string | undefined): void {
  if (id !== student.value?.id || isAsking.value) leaveFor(() => id);
}

/** The others, from the one after this student round to the one before. */
function othersInOrder(): StudentRow[] {
  const {students} = wholeClass.value;
  const at = students.findIndex(({id}) => id === student.value?.id);
  return [...students.slice(at + 1), ...students.slice(0, Math.max(at, 0))];
}

export function stepStudent(step: 1 | -1): void {
  leaveFor(() => othersInOrder().at(step === 1 ? 0 : -1)?.id);
}

/** Opens the next student who needs attention, or simply the next student if none does. */
export function nextInQueue(): void {
  leaveFor(() => {
    const waiting = wholeClass.value.students.filter(({progress}) => isWaiting(progress));
    if (isAsking.value) return waiting[0]?.id ?? student.value?.id;
    return othersInOrder().find((each) => waiting.length === 0 || waiting.includes(each))?.id;
  });
}

export function toggleQuestions(): void {
  if (mayLeaveBox()) [writing.value, isAsking.value] = [undefined, !isAsking.value];
}

export function stepLine(step: 1 | -1): void {
  const files = student.value?.files ?? [];
  const places = files.flatMap(({lines}, file) => lines.map((_, index): LineView => ({file, line: index + 1})));
  const at = places.findIndex(({file, line}) => file === cursor.value?.file && line === cursor.value.line);
  cursor.value = places[at + step] ?? cursor.value;
}

type Holder = Pick<StudentRow, 'id' | 'digest'>;

/** Says that these students' scores stand, in spite of these holds. */
export function confirmHolds(holds: readonly (readonly [Holder, HoldView])[]): void {
  save(
    holds.map(
      ([{id, digest}, {key}]): MarkingStep => [
        {kind: 'confirmation', submission: id, files: digest, key, value: true},
        [],
      ],
    ),
  );
}

export function confirmStudent(): void {
  const view = student.value;
  if (view) confirmHolds(view.holds.map((hold) => [view, hold]));
}

/** Gives the marks of an item that is gone to the one that has taken its place, each keeping its share. */
export function moveMarks(holds: readonly (readonly [Holder, HoldView])[], key: string, max: number): void {
  save(
    holds.flatMap(([{id, digest}, {share}]): MarkingStep[] => {
      const value = {points: Math.round((share ?? 0) * max * 1e6) / 1e6, max};
      return share === undefined ? [] : [[{kind: 'mark', submission: id, files: digest, key, value}, []]];
    }),
  );
}

export function toggleNames(): void {
  hidesNames.value = !hidesNames.value;
  if (hidesNames.value) address.searchParams.set('names', 'hidden');
  else address.searchParams.delete('names');
  history.replaceState(null, '', address);
  inTurn(() => reload());
}

/** The page starts with the questions, since an answer can change many students' scores. */
async function lookAndOpen(): Promise<void> {
  await look();
  if (student.value) return;
  const {students} = wholeClass.value;
  const named = students.find(({id}) => `#${id}` === address.hash);
  const first = named ?? students.find(({progress}) => isWaiting(progress)) ?? students[0];
  if (first) await open(first.id);
  isAsking.value = !named && questions.value.length > 0;
}

export function keepLooking(): void {
  inTurn(lookAndOpen).then(() => setTimeout(keepLooking, pollMs));
}
