import type {Node} from 'web-tree-sitter';
import {sourcesIn} from '../shared/source-text.ts';
import {field} from '../syntax.ts';
import type {TestFiles} from '../tests/test-file.ts';
import {modulesIn, topLevel} from './imports.ts';
import {wellKnownPackage} from './known-packages.ts';

/** Whether pytest should run a file. It can run unittest's files too, but may not be installed. */
export function needsPytest(source: string, paths: readonly string[]): boolean {
  const signs = /^(\s*(import|from)\s.*\bpytest\b|(async +)?def +test|class +Test\w*(\((object)?\))? *:)/m;
  const couldBeUnittest = /unittest|^class +\w+\(.*(Test|Case)/m.test(source);
  return signs.test(source) || !couldBeUnittest || paths.some((path) => path.endsWith('conftest.py'));
}

type TextAtRow = readonly [row: number, text: string];

/** The docstrings in a module or a definition, each after the bare heading of what holds it. */
function docstringsIn(body: Node, indent: string): TextAtRow[] {
  const statements = body.namedChildren.filter(({type}) => type !== 'comment');
  return statements.flatMap((statement, index): TextAtRow[] => {
    const node = field(statement, 'definition') ?? statement;
    const [name, inner] = [field(node, 'name'), field(node, 'body')];
    if (name && inner) {
      const pieces = docstringsIn(inner, `${indent} `);
      const heading = node.type === 'class_definition' ? `class ${name.text}:` : `def ${name.text}():`;
      return pieces.length > 0 ? [[node.startPosition.row, indent + heading], ...pieces] : [];
    }
    const isDocstring = index === 0 && /string$/.test(node.firstNamedChild?.type ?? '');
    const isTable = !indent && /^(__test__\s*=\s*\{|\w+\s*=\s*r?["'])/.test(node.text);
    const isKept = isDocstring ? node.text.includes('>>>') : isTable && /^__test__|>>>/.test(node.text);
    return isKept ? [[node.startPosition.row, indent + node.text]] : [];
  });
}

function examplesOnly(root: Node): string {
  const lines: string[] = [];
  for (const [row, text] of docstringsIn(root, '')) {
    while (lines.length < row) lines.push('');
    lines.push(...text.split('\n'));
  }
  // Options that the file gives to `doctest.testmod` hold for all its examples.
  const options = root
    .descendantsOfType('identifier')
    .flatMap(({text}) => (/^(ELLIPSIS|NORMALIZE_WHITESPACE|IGNORE_EXCEPTION_DETAIL)$/.test(text) ? text : []));
  return `${lines.join('\n')}\n_options = ${JSON.stringify([...new Set(options)])}\n`;
}

/** A browser has no packages, processes, threads or signals. The harness stands in for Gradescope's package. */
function isBeyondBrowser(module: string): boolean {
  const isForProcesses = /^(subprocess|multiprocessing|threading|concurrent|signal|pexpect|timeout_decorator)$/.test(
    module,
  );
  return isForProcesses || (module !== 'gradescope_utils' && wellKnownPackage(module) !== undefined);
}

export const testFiles: TestFiles = {
  wanted: 'functions whose names start with "test", alone or in a class of tests',
  looksLikeTests: (path, source) =>
    /(^|\/)(test[^/]*|[^/]*_test)\.py$/.test(path) && /\bdef +test|^class .*\bTestCase\b/m.test(source),
  reserved: /(^|\/)(conftest|sitecustomize|usercustomize)\.py$|\.pyc$/,
  companion: 'conftest.py',
  startSeconds: () => 1.5,
  forgeries: [
    {
      pattern:
        /(\b(TestCase|unittest|_?pytest|doctest)\b[\w.]*\.(?!maxDiff|longMessage)\w+|\.assert[A-Z]\w*)\s*=[^=]|\bsetattr\(\s*[\w.]*(TestCase|pytest|doctest)|__score__/,
      does: 'changes the test framework',
    },
    {
      pattern: /\.f_back\b|\b_getframe\(\s*[1-9]|\binspect\.(stack|getouterframes)\(|\bgc\.get_(objects|referrers)\(/,
      does: 'looks into the test that calls it',
    },
    {
      pattern:
        /\bdef +(__(lt|le|gt|ge|contains)__\(.*\):\s*return +True|__(r?sub|abs)__\(.*\):\s*return +0(\.0)?)[ \t]*$/m,
      does: 'makes an object fit every comparison',
    },
  ],
  examplesOnly,
  importOf: (name) => `import ${name}\n`,
  needs: (source, paths) =>
    needsPytest(source, paths)
      ? {apt: ['python3-pytest'], otherwise: 'python3 -m pytest --version || python3 -m pip install pytest'}
      : undefined,
  runsInPage({kind, file}, files) {
    const sources = sourcesIn(files, /\.py$/);
    const isUnittest = kind === 'file' && !needsPytest(sources.get(file) ?? '', [...files.keys()]);
    return (
      (kind === 'doctest' || isUnittest) &&
      ![...sources.values()].flatMap(modulesIn).map(topLevel).some(isBeyondBrowser)
    );
  },
  probes: [
    {framework: 'pytest', file: 'test_probe.py', source: 'def test_probe():\n    pass\n'},
    {
      framework: 'unittest',
      file: 'test_probe.py',
      source: 'import unittest\nclass Probe(unittest.TestCase):\n    def test_probe(self):\n        pass\n',
    },
  ],
};
