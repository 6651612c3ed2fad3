import {cLanguage} from '../c/c-language.ts';
import type {Language} from '../language.ts';

export const language: Language = cLanguage({
  install:
    'Install g++ or clang++: `apt install g++` on Linux, `xcode-select --install` on macOS, MinGW-w64 on Windows.',
  probe: {file: 'probe.cpp', source: '#include <cstdio>\nint main() { std::puts("ok"); }\n'},
  compilers: ['g++', 'clang++', 'c++'],
  extension: /\.(cpp|cc|cxx|c\+\+)$/,
  standards: [['-std=gnu++17'], ['-std=gnu++2b']],
  alwaysLinksMaths: true,
  tap: ['tap.c', 'library.cpp'],
});
