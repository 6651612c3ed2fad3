import type {Case} from './model.ts';

/** Whether students must not get a case's files: it is hidden, its messages are, or it holds the reference. */
export function isSecret({hidden, test}: Case): boolean {
  return hidden || test?.sealed !== undefined || test?.kind === 'student';
}
