import {blackboard} from './blackboard/lms.ts';
import {brightspace} from './brightspace/lms.ts';
import {canvas} from './canvas/lms.ts';
import {gradescope} from './gradescope/lms.ts';
import type {Lms} from './lms.ts';
import {moodle} from './moodle/lms.ts';

/**
 * A download is tried on these from first to last, since Canvas's file names are the least distinctive. A sheet is
 * tried from last to first, since Moodle's header is.
 */
const list = [gradescope, moodle, blackboard, brightspace, canvas] as const;

export type Platform = (typeof list)[number]['name'];

export const allLms: readonly (Lms & {readonly name: Platform})[] = list;

export function lmsCalled(name: string | undefined): Lms | undefined {
  return allLms.find((each) => each.name === name);
}
