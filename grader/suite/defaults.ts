import {limitsWith} from './limits.ts';
import type {Settings} from './model.ts';

/** The settings of a case when neither it nor its suite says otherwise. */
export const defaultSettings: Settings = {
  compare: 'lines',
  wildcards: false,
  prompts: 'compared',
  formatCredit: 0,
  points: 1,
  bonus: false,
  hidden: false,
  partial: false,
  referenceOnly: false,
  args: [],
  referenceArgs: [],
  files: new Map(),
  limits: limitsWith(),
  outputFiles: new Map(),
  contains: [],
  forbids: [],
  regex: [],
};
