import type {Lms} from '../lms.ts';
import {download} from './download.ts';
import {sheet} from './sheet.ts';

export const blackboard = {name: 'Blackboard', download, sheet} as const satisfies Lms;
