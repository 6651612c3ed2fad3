import {computed, effect, signal} from '@preact/signals';
import type {Ruling} from '../../result.ts';
import type {QuestionView} from '../views.ts';
import {pending, save} from './server.ts';
import {wholeClass} from './state.ts';

/** Whether the page shows the class's questions, and not a student. */
export const isAsking = signal(false);

/** The question on the screen. It stays until this marker has answered it, whatever other markers do meanwhile. */
export const question = signal<QuestionView | undefined>(undefined);

/** The questions that each earlier answer settled, so that the answer can be taken back. */
const answered: (readonly QuestionView[])[] = [];

export const questions = computed(() => wholeClass.value.questions.filter(({id}) => !pending('ruling', id)));

effect(() => {
  const [first] = questions.value;
  if (!isAsking.value || !question.peek()) question.value = first;
});

export function stepQuestion(step: 1 | -1): void {
  const at = questions.value.findIndex(({id}) => id === question.value?.id);
  question.value = questions.value.at((at + step) % (questions.value.length || 1));
}

/** Null says that they stand as they were judged, which is no answer to an open finding. */
export function answer(ruling: Ruling | null, asked: readonly QuestionView[] = [question.value ?? []].flat()): void {
  if (asked.length === 0 || (ruling === null && asked.some(({isOpen}) => isOpen))) return;
  const later = questions.value.slice(questions.value.findIndex(({id}) => id === question.value?.id) + 1);
  answered.push(asked);
  save(asked.map(({id, ruling: {ids}}) => [{kind: 'ruling', key: id, value: ruling}, ids]));
  question.value = later.find((each) => !asked.includes(each)) ?? questions.value[0];
}

/** Brings back the last question, to be answered anew. */
export function askAgain(): void {
  const asked = answered.pop() ?? [];
  save(asked.filter(({isOpen}) => isOpen).map(({id}) => [{kind: 'ruling', key: id, value: null}, []]));
  question.value = asked[0] ?? question.value;
}
