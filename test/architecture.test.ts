import {readdirSync, readFileSync} from 'node:fs';
import {isBuiltin} from 'node:module';
import {join, posix} from 'node:path';
import {build} from 'esbuild';
import {expect, test} from 'vitest';
import {packageRoot} from '../grader/installation.ts';
import {languageIds, languages} from '../grader/languages/registry.ts';
import {allLms} from '../grader/lms/registry.ts';

/** A part imports only from itself and from the rows below its own. */
const layers = [
  ['grader/cli', 'grader/index.ts'],
  ['grader/library.ts', 'grader/search', 'grader/doctor', 'grader/page', 'grader/review', 'grader/term'],
  ['grader/publish'],
  ['grader/class', 'grader/author'],
  ['grader/grading', 'grader/lms'],
  ['reports'],
  ['grader/score'],
  ['grader/rubric', 'grader/tracing'],
  ['grader/judge'],
  ['grader/build'],
  ['grader/run', 'grader/source'],
  ['grader/submission'],
  ['grader/suite'],
  ['grader/languages'],
  ['grader/runtime', 'grader/pictures', 'grader/table'],
];

function placeOf(path: string) {
  for (const [level, parts] of layers.entries()) {
    const part = parts.find((each) => path === each || path.startsWith(`${each}/`));
    if (part) return {level, part};
  }
  // `environment/`, and the few files directly in grader/, are for everyone.
  return {level: layers.length, part: 'grader'};
}

function sourcesIn(...folders: string[]) {
  return folders.flatMap((folder) =>
    readdirSync(join(packageRoot, folder), {recursive: true, encoding: 'utf8'})
      .filter((path) => /\.tsx?$/.test(path))
      .map((path) => posix.join(folder, path.replaceAll('\\', '/')))
      .map((from) => ({from, text: readFileSync(join(packageRoot, from), 'utf8')})),
  );
}

function importsIn(...folders: string[]) {
  const statement = /(?:^(?:import|export|\}) .*from |import\()'([^']+)'/gm;
  return sourcesIn(...folders).flatMap(({from, text}) =>
    [...text.matchAll(statement)].map(([, name]) => ({from, name})),
  );
}

test('imports run one way', () => {
  const own = importsIn('grader', 'reports').filter(({name}) => name.startsWith('.'));
  const upward = own.filter(({from, name}) => {
    const [source, target] = [placeOf(from), placeOf(posix.join(posix.dirname(from), name))];
    return source.part !== target.part && target.level <= source.level;
  });
  expect(own.length).toBeGreaterThan(500);
  expect(upward).toEqual([]);
});

/** Files in which such a word stands for something else. */
const mayNameLanguages = [
  // `python` is one of GitHub Classroom's types of test.
  'grader/author/init/platform-tests.ts',
  // `c` is the key that starts a comment.
  'grader/review/page/keys.ts',
];

test.each(languageIds)('nothing outside its folder asks whether a program is in %s', (id) => {
  const folder = `grader/languages/${languages[id].folder}/`;
  const naming = new RegExp(`['"]${id}['"]|\\blanguages\\.${id}\\b`);
  const named = sourcesIn('grader', 'reports').filter(({text}) => naming.test(text));
  const imported = importsIn('grader', 'reports').filter(({from, name}) =>
    posix.join(from, '..', name).startsWith(folder),
  );
  const outside = [...named, ...imported].filter(
    ({from}) => !from.startsWith(folder) && !mayNameLanguages.includes(from),
  );
  expect(outside.map(({from}) => from)).toEqual(['grader/languages/registry.ts']);
});

test.each(allLms.map(({name}) => name))('nothing outside its folder asks whether the LMS is %s', (name) => {
  const folder = `grader/lms/${name.toLowerCase()}/`;
  const outside = importsIn('grader', 'reports').filter(
    (each) => !each.from.startsWith(folder) && posix.join(each.from, '..', each.name).startsWith(folder),
  );
  const naming = sourcesIn('grader', 'reports').filter(
    ({from, text}) => !from.startsWith(folder) && text.includes(`'${name}'`),
  );
  expect([...outside, ...naming].map(({from}) => from)).toEqual(['grader/lms/registry.ts']);
});

test('the registry needs nothing from Node', async () => {
  const entryPoints = [join(packageRoot, 'grader/languages/registry.ts')];
  expect((await build({entryPoints, bundle: true, platform: 'browser', write: false})).errors).toEqual([]);
});

test('the judge, the score and the reports need nothing from Node', () => {
  const parts = ['grader/judge', 'grader/score', 'reports'];
  expect(importsIn(...parts).filter(({name}) => isBuiltin(name))).toEqual([]);
  const usesGlobal = /\bBuffer\b|(?<![\w.`])(process\.\w|require\()/;
  expect(sourcesIn(...parts).flatMap(({from, text}) => (usesGlobal.test(text) ? from : []))).toEqual([]);
});

test('the references import only the runtime and Node’s file system', () => {
  expect(new Set(importsIn('reference').map(({name}) => name))).toEqual(new Set(['cuegrade/runtime', 'node:fs']));
});
