import {cLanguage} from '../c/c-language.ts';
import type {Language} from '../language.ts';

export const language: Language = cLanguage({
  install: 'Install gcc or clang: `apt install gcc` on Linux, `xcode-select --install` on macOS, MinGW-w64 on Windows.',
  probe: {file: 'probe.c', source: '#include <stdio.h>\nint main(void) { puts("ok"); }\n'},
  compilers: ['gcc', 'clang', 'cc'],
  extension: /\.c$/,
  standards: [[]],
  tap: ['tap.c'],
});
