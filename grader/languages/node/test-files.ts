import type {Files} from '../../files.ts';
import {beside} from '../shared/paths.ts';
import {sourcesIn} from '../shared/source-text.ts';
import type {TestFiles} from '../tests/test-file.ts';
import {isRelative, resolveAmong} from './runtime/program.ts';

export const specifiers = /\b(?:from|import|require)\s*\(?\s*(['"`])([^'"`\n]+)\1/g;

export const usesJest = (source: string): boolean => !/['"]node:test['"]/.test(source);

/** A value that has every name, and does nothing. */
const anything = `const anything = new Proxy(function () {}, {
  get(target, key) {
    if (key === Symbol.toPrimitive) return () => 0;
    if (key === Symbol.iterator) return function* () {};
    return typeof key === 'symbol' || /^(then|__esModule|asymmetricMatch)$/.test(key) ? undefined : key === 'prototype' ? target[key] : anything;
  },
  apply: () => anything,
  construct: () => anything,
});
`;

function standInFor(path: string, names: readonly string[]): string {
  const exported = /\.m[jt]s$/.test(path)
    ? [...new Set(['default', ...names])].map((name) => `export {anything as ${name}};`)
    : ['module.exports = anything;', ...names.map((name) => `exports.${name} = anything;`)];
  return `${anything}${exported.join('\n')}\n`;
}

/** Adds a stand-in for each file that the suite's own import and that is not there. */
function withStandIns(files: Files): Files {
  const all = new Map(files);
  for (const [path, source] of sourcesIn(files, /\.[cm]?[jt]s$/)) {
    const names = [
      ...new Set(
        source
          .match(/(?<=\bimport\b[^;'"]*?\{)[^}]*/g)
          ?.join()
          .match(/[A-Za-z_$][\w$]*/g),
      ),
    ];
    for (const [, , specifier = ''] of source.matchAll(specifiers)) {
      if (!isRelative(specifier) || resolveAmong([...all.keys()], path, specifier)) continue;
      const target = beside(path, specifier);
      all.set(/\.[cm]?[jt]s$/.test(target) ? target : `${target}.js`, Buffer.from(standInFor(target, names)));
    }
  }
  return all;
}

export const testFiles: TestFiles = {
  wanted: 'calls of test() or it(), for Jest or from node:test',
  looksLikeTests: (path) => /\.(test|spec)\.[cm]?[jt]s$/.test(path),
  reserved: /(^|\/)(node\.config\.json$|__mocks__\/|__snapshots__\/|node_modules\/(jest|@jest|expect|chai)\b)/,
  startSeconds: (source) => (usesJest(source) ? 4 : 1),
  arrange: (files, {onStandIn}) => (onStandIn ? withStandIns(files) : files),
  forgeries: [
    {
      pattern:
        /\bassert(\.\w+)+\s*=[^=]|\b(global|globalThis)\.(expect|test|it)\s*=[^=]|\bexpect\.extend\(|jest-matchers-object|\bsyncBuiltinESMExports\b/,
      does: 'changes the test framework',
    },
    {
      pattern: /\basymmetricMatch\b|(?<![.\w])expect\s*(\[|\.(any|not\b|closeTo|\w+(Containing|Matching)))/,
      does: 'makes an object equal to everything',
    },
  ],
  needs: (source) => (source && usesJest(source) ? {apt: [], npm: ['jest']} : undefined),
  probes: [
    {
      framework: 'node:test',
      file: 'probe.test.js',
      source: "const {test} = require('node:test');\ntest('probe', () => {});\n",
    },
  ],
};
