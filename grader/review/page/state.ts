import {signal} from '@preact/signals';
import type {ClassView, LineView, MarkingProgress, ReviewStatus, StudentView} from '../views.ts';

export const address = new URL(location.href);

export const hidesNames = signal(address.searchParams.get('names') === 'hidden');
export const wholeClass = signal<ClassView>({revision: '', suite: '', students: [], reusables: [], questions: []});
export const student = signal<StudentView | undefined>(undefined);
export const status = signal<ReviewStatus | undefined>(undefined);
/** Why the last change was not saved. One that is not from the server is about what was typed. */
export const refusal = signal<{readonly text: string; readonly isFromServer?: boolean} | undefined>(undefined);
/** Why the server cannot be heard. */
export const outage = signal('');
export const cursor = signal<LineView | undefined>(undefined);

export const isWaiting = (progress: MarkingProgress): boolean => ['unmarked', 'changed', 'disputed'].includes(progress);

export function numberIn(text: string): number | undefined {
  return /^\s*(\d+[.,]?\d*|[.,]\d+)\s*$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}
