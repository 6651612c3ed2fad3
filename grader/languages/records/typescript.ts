import type {Language} from '../language.ts';
import {nodeLanguage} from '../node/node-language.ts';

export const language: Language = nodeLanguage({
  file: 'probe.ts',
  source: "const word: string = 'ok';\nconsole.log(word);\n",
});
