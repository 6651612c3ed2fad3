import type {Lms} from '../lms.ts';
import {download} from './download.ts';
import {feedback} from './feedback.ts';
import {sheet} from './sheet.ts';

export const moodle = {name: 'Moodle', download, sheet, feedback, numbersAnew: true} as const satisfies Lms;
