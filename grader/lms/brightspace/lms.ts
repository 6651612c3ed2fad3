import type {Lms} from '../lms.ts';
import {download} from './download.ts';
import {feedback} from './feedback.ts';
import {sheet} from './sheet.ts';

export const brightspace = {name: 'Brightspace', download, sheet, feedback} as const satisfies Lms;
