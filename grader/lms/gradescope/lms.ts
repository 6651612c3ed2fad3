import type {Lms} from '../lms.ts';
import {download} from './download.ts';

export const gradescope = {name: 'Gradescope', download} as const satisfies Lms;
