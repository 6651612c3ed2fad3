import type {Language} from '../language.ts';
import {nodeLanguage} from '../node/node-language.ts';

export const language: Language = nodeLanguage({file: 'probe.js', source: "console.log('ok');\n"});
