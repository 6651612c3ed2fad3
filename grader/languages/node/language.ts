import type {Language} from '../language.ts';
import {callStyle} from './call-style.ts';
import {isRelative, resolveAmong} from './runtime/program.ts';
import {syntax} from './syntax.ts';
import {specifiers, testFiles} from './test-files.ts';

const entryTest = /require\.main\s*[!=]==?\s*module|import\.meta\.main|process\.argv\[1\]|!module\.parent/;
const exporting = /^\s*(export\s+(?!\{\s*\})|module\.exports\b|exports\.)/m;
const topLevelCall = /^(await\s|void\s|\(|(?!(if|for|while|switch|function|catch)\b)[\w$.]+\()/m;

export const javascript: Language = {
  title: 'JavaScript',
  folder: 'node',
  extensions: ['.js', '.mjs', '.cjs'],
  toolFiles: /(\.config|\.conf|\.test|\.spec|(^|\/)(gulp|grunt)file)\.[cm]?[jt]s$/i,
  testFramework: /\b(from|require\()\s*['"](node:test|vitest|mocha|chai|@jest\/globals)['"]/,
  project: {
    files: /(^|\/)package\.json$/,
    entries(text) {
      const named = (key: string) => new RegExp(`"${key}"\\s*:\\s*"[^"]*?([\\w-]+)\\.([cm]?)[jt]s\\b`).exec(text);
      // `package.json` may name the compiled file, such as `dist/main.js`, so its TypeScript source is looked for too.
      const [, stem, kind] = named('start') ?? named('bin') ?? named('main') ?? [];
      return stem ? [`${stem}.${kind}js`, `${stem}.${kind}ts`] : [];
    },
  },
  hasMain: (source) => entryTest.test(source) || !exporting.test(source) || topLevelCall.test(source),
  localImports: (path, source, nearby) =>
    [...source.matchAll(specifiers)].flatMap(
      ([, , specifier = '']) => (isRelative(specifier) && resolveAmong(nearby, path, specifier)) || [],
    ),
  windowError: /^ReferenceError: document is not defined/,
  syntax,
  errors: {endOfInput: /^\S*(EOF|EndOfInput)/, quotingCode: /Syntax|Reference|Type/},
  tests: testFiles,
  calls: callStyle,
};

export const typescript: Language = {
  ...javascript,
  title: 'TypeScript',
  extensions: ['.ts', '.mts', '.cts'],
  notCode: /\.d\.[cm]?ts$/i,
};
