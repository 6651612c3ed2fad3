import type {Files} from '../../files.ts';
import {sourcesIn} from '../shared/source-text.ts';
import type {ChosenTest} from '../tests/test-file.ts';
import {modulesIn, topLevel} from './imports.ts';
import {wellKnownPackage} from './known-packages.ts';
import {syntax} from './syntax.ts';
import {needsPytest} from './test-files.ts';

export function harnessModules(framework: string | undefined): string[] {
  return ['cuegrade_tap.testing.main', `cuegrade_tap.testing.with_${framework}`];
}

const isPackage = (name: string) =>
  wellKnownPackage(name) ?? /^(freezegun|mock|nose|timeout_decorator|pytest_\w+)$/.test(name);

/** The program that runs a test among these files. It is the same for submissions that import the same packages. */
export function startOfTests({kind, file}: Pick<ChosenTest, 'kind' | 'file'>, files: Files) {
  const [paths, sources] = [[...files.keys()], sourcesIn(files, /\.py$/)];
  const framework = kind === 'doctest' ? kind : needsPytest(sources.get(file) ?? '', paths) ? 'pytest' : 'unittest';
  const isOwn = (name: string) => paths.some((path) => path.split(/[/.]/).includes(name));
  const modules = [...new Set([...sources.values()].flatMap(modulesIn))].sort();
  const imported = modules.filter((module) => isPackage(topLevel(module)) && !isOwn(topLevel(module)));
  // Any other may be a package that the suite requires.
  const foreign = modules.filter(
    (module) => /^\w/.test(module) && !isOwn(topLevel(module)) && !syntax.imports.isStandard(topLevel(module)),
  );
  const lines = [
    // The working folder leaves the path first, since a student's own unittest.py is not the framework.
    'import sys',
    'del sys.path[0]',
    'from cuegrade_tap.testing.main import main',
    `main("${framework}", ${JSON.stringify([...new Set(imported.map(topLevel))])})`,
    // These tell the build which packages to load before the clock starts. In a string, none can be a syntax error.
    '"""',
    ...foreign.filter((module) => topLevel(module) !== 'gradescope_utils').map((module) => `import ${module}`),
    '"""',
  ];
  return {file: 'cuegrade_start_test.py', source: `${lines.join('\n')}\n`, modules: harnessModules(framework)};
}
