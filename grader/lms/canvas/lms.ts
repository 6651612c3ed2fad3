import type {Lms} from '../lms.ts';
import {download} from './download.ts';
import {feedback} from './feedback.ts';
import {sheet} from './sheet.ts';
import {readSubmissions} from './submissions.ts';

export const canvas = {
  name: 'Canvas',
  download,
  hasPlainNames: true,
  sheet,
  feedback,
  readSubmissions,
  latePolicyPlace: 'Gradebook Settings, under Late Policies',
} as const satisfies Lms;
