import {cpSync, existsSync, readFileSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {join} from 'node:path';
import {execa} from 'execa';
import {strToU8, unzipSync, zipSync} from 'fflate';
import {expect, onTestFinished, type TestContext, test} from 'vitest';
import {packageRoot} from '../../grader/installation.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith, writeFiles} from '../support/folder.ts';
import {checkProgram} from '../support/run.ts';
import {suiteFrom} from '../support/suite.ts';
import {needs, skipUnless} from '../support/tools.ts';

/** A made-up package, which takes longer to load than a case may run, and says hello. */
function wheel(version: string): Record<string, Uint8Array> {
  const info = `lab_tools-${version}.dist-info`;
  const files = {
    'labtools.py': `import time\nprint("hello")\nwhile time.process_time() < 0.5: pass\nVERSION = "${version}"\n`,
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: lab-tools\nVersion: ${version}\n`,
    [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    [`${info}/RECORD`]: 'labtools.py,,\n',
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  return {[`wheels/lab_tools-${version}-py3-none-any.whl`]: zip};
}

/** Runs commands in a folder, with packages kept there too, and with pip held to that folder's wheels. */
function workplace(files: Record<string, string | Uint8Array>, more: Record<string, string> = {}) {
  const cwd = folderWith(files);
  const env = {
    CUEGRADE_PACKAGES: join(cwd, 'packages'),
    PIP_NO_INDEX: '1',
    PIP_FIND_LINKS: join(cwd, 'wheels'),
    ...more,
  };
  const run = async (...args: string[]) => {
    const {exitCode, all} = await cuegrade(args, {cwd, env, all: true});
    return {exitCode, all: String(all).replace(/\s+/g, ' ')};
  };
  return {cwd, env, run, read: (path: string) => readFileSync(join(cwd, path), 'utf8')};
}

const saying = (exitCode: number, words: string) => ({exitCode, all: expect.stringContaining(words)});

const usesTools = 'import labtools\nprint(labtools.VERSION)\n';
const toolsLab = {
  ...wheel('1.0'),
  ...wheel('2.0'),
  'lab/suite.yaml':
    'requires: {pip: ["lab-tools<2"]}\nreference: a.py\nlimits: {seconds: 0.3}\ncases: [{stdout: "1.0\\n"}]',
  'lab/a.py': usesTools,
  'class/ada.py': usesTools,
};

test('a required package is named while absent, installed by pip, and loaded outside the case’s time', async () => {
  const {run, cwd, read} = workplace(toolsLab, {CUEGRADE_PACKAGES: '', XDG_CACHE_HOME: folderWith()});
  expect(await run('doctor', 'lab')).toEqual(saying(3, '✗ lab-tools<2 Not found'));
  expect(await run('check', 'lab', 'class/ada.py')).toEqual(saying(3, 'lacks what the suite requires: lab-tools<2'));
  expect(await run('grade', 'lab', 'class', '--out', 'out')).toEqual(saying(3, 'lab-tools<2'));
  expect(existsSync(join(cwd, 'out/grades.csv'))).toBe(false);
  expect(await run('doctor', 'lab', '--install')).toEqual(saying(0, '✓ lab-tools<2 1.0 ✓ The reference passes'));
  expect(await run('check', 'lab', 'class/ada.py', '--no-sandbox')).toEqual(saying(0, 'Score: 1/1'));
  expect(await run('grade', 'lab', 'class', '--out', 'out')).toEqual(saying(0, '1 with full marks'));
  writeFiles(cwd, {'lab/suite.yaml': read('lab/suite.yaml').replace('<2', '>2')});
  expect(await run('doctor', 'lab', '--install')).toEqual(saying(3, 'pip could not install lab-tools>2'));
});

test('every export installs what the suite requires, and Gradescope’s then grades', async () => {
  const {run, cwd, env, read} = workplace(toolsLab);
  const holders = {
    student: ['README.md', 'cuegrade doctor . --install'],
    github: ['.github/workflows/cuegrade.yml'],
    classroom50: ['autograder.py'],
    prairielearn: ['tests/image/setup.sh'],
  };
  for (const [target, [file, words = "pip\" 'lab-tools<2'"]] of Object.entries(holders)) {
    expect(await run('export', target, 'lab', '--out', target)).toEqual(saying(0, 'The cases were not tried'));
    expect(read(`${target}/${file}`).replaceAll('\\', '')).toContain(words);
  }
  expect(loadSuite(join(cwd, 'student')).requires).toEqual({pip: ['lab-tools<2']});
  await run('export', 'gradescope', 'lab', '--out', 'a.zip');
  const root = folderWith({'submission/a.py': usesTools});
  writeFiles(join(root, 'source'), unzipSync(readFileSync(join(cwd, 'a.zip'))));
  const [, install] = readFileSync(join(root, 'source/setup.sh'), 'utf8').split('# What the suite requires.');
  const platform = {env: {...env, CUEGRADE_PACKAGES: '', CUEGRADE_ROOT: root, home: root}};
  await execa('bash', ['--norc', '-euc', install ?? 'false'], platform);
  await execa('bash', [join(root, 'source/run_autograder')], platform);
  expect(JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8')).score).toBe(1);
});

test('every platform gets the Node that the suite requires, though the author’s is older', async () => {
  const {run, cwd, read} = workplace({'lab/suite.yaml': 'requires: {node: "98.2"}\ncases: [{stdout: hi}]'});
  await run('export', 'github', 'lab', '--out', 'github');
  expect(read('github/.github/workflows/cuegrade.yml')).toContain('node-version: 98');
  expect(await run('export', 'classroom50', 'lab', '--out', 'c50')).toEqual(saying(0, '{"node": "98"'));
  expect(await run('export', 'prairielearn', 'lab', '--out', 'question')).toEqual(saying(0, 'the image node:98-'));
  await run('export', 'gradescope', 'lab', '--out', 'a.zip');
  const setup = Buffer.from(unzipSync(readFileSync(join(cwd, 'a.zip')))['setup.sh']).toString();
  expect(setup).toMatch(/localeCompare\("98\.2".*dist\/latest-v98\.x\n/s);
});

test('npm installs a required package, which either module style then finds', async (context) => {
  needs(context, 'npm', 'tar');
  const manifest = {name: 'lab-tools', version: '1.2.3'};
  const made = folderWith({'package/package.json': JSON.stringify(manifest), 'package/index.js': 'exports.n = 4;'});
  const {stdout: tarball} = await execa('tar', ['-cz', 'package'], {
    cwd: made,
    encoding: 'buffer',
    stripFinalNewline: false,
  });
  const server = createServer(({url}, response) => {
    const versions = {'1.2.3': {...manifest, dist: {tarball: `${registry}a.tgz`}}};
    response.end(url === '/a.tgz' ? tarball : JSON.stringify({...manifest, versions, 'dist-tags': {latest: '1.2.3'}}));
  });
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
  onTestFinished(() => void server.close());
  const registry = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const {run} = workplace(
    {'a.js': 'console.log(require("lab-tools").n);', 'b.ts': 'import {n} from "lab-tools";\nconsole.log(n);'},
    {
      npm_config_registry: registry,
      npm_config_cache: folderWith(),
      npm_config_noproxy: '127.0.0.1',
      npm_config_update_notifier: 'false',
    },
  );
  expect(await run('init', 'lab', '--reference', 'a.js')).toEqual(saying(0, 'It has no case yet'));
  expect(await run('doctor', 'lab', '--install')).toEqual(saying(0, '✓ lab-tools 1.2.3'));
  expect(await run('init', 'again', '--reference', 'a.js')).toEqual(saying(0, 'with 1 case'));
  expect(await run('check', 'again', 'b.ts')).toEqual(saying(0, '1 case passed'));
});

test('saved results depend on what is installed', async () => {
  const {run, cwd} = workplace({
    'lab/suite.yaml': 'cases: [{stdout: "4\\n"}]',
    'class/ada.py': 'import ours\nprint(ours.N)',
  });
  await execa('python3', ['-m', 'venv', '--without-pip', join(cwd, 'env')]);
  const python = join(cwd, 'env/bin/python');
  const grade = () => run('grade', 'lab', 'class', '--out', 'out', '--python', python);
  expect(await grade()).toEqual(saying(0, '0 with full marks'));
  const {stdout: packages} = await execa(python, ['-c', 'import site; print(site.getsitepackages()[0])']);
  writeFileSync(join(packages, 'ours.py'), 'N = 4');
  expect(await grade()).toEqual(saying(0, '1 with full marks'));
});

test.for([
  ['reference: a.py\ncases: [{name: four, stdout: "5\\n"}]', 'print(4)', 2, 'fails the case "four"'],
  [
    'reference: a.py\ncases: [{call: f(), returns: 4}]',
    'import xgboost\ndef f(): return xgboost.N',
    3,
    'imports xgboost',
  ],
])('grade and export stop where the reference fails: %j', async ([suite, reference, exitCode, words]) => {
  const {run, cwd} = workplace({
    'lab/suite.yaml': String(suite),
    'lab/a.py': String(reference),
    'class/ada.py': String(reference),
  });
  expect(await run('grade', 'lab', 'class', '--out', 'out')).toEqual(saying(Number(exitCode), String(words)));
  expect(await run('export', 'github', 'lab', '--out', 'export')).toEqual(saying(Number(exitCode), String(words)));
  expect(['out/grades.csv', 'export'].filter((path) => existsSync(join(cwd, path)))).toEqual([]);
});

test.for([
  ['a.py', 'import xgboost\nprint(4)', 'not-graded'],
  ['a.py', 'def main():\n    from xgboost import train\nmain()', 'not-graded'],
  ['a.py', 'import xgbost\nprint(4)', 'crashed'],
  ['a.py', 'try: import xgboost\nexcept ImportError: print(4)', 'passed'],
  ['a.py', 'import termios\ntermios.tcgetattr(0)', 'not-graded'],
  ['a.js', 'const prompt = require("prompt-sync")();', 'not-graded'],
  ['a.js', 'function main() { require("lodash"); }\nmain();', 'not-graded'],
  ['a.js', 'const prompt = require("promt-sync")();', 'build-failed'],
  ['A.java', 'import org.junit.*;\nclass A { public static void main(String[] a) {} }', 'not-graded'],
])('an absent package in %s, %j, is %s', async ([file, source, status], context) => {
  if (file === 'A.java') needs(context, 'javac');
  expect((await checkProgram('cases: [{stdout: "4\\n"}]', {[file]: source})).cases[0]?.status).toBe(status);
});

test('a package that is installed in editable mode is no mistake of the student’s', async () => {
  const {run, cwd} = workplace({'suite.yaml': 'cases: [{stdout: "4\\n"}]', 'a.py': 'import ours\nprint(ours.N)'});
  await execa('python3', ['-m', 'venv', '--without-pip', join(cwd, 'env')]);
  const python = join(cwd, 'env/bin/python');
  const {stdout: packages} = await execa(python, ['-c', 'import site; print(site.getsitepackages()[0])']);
  writeFiles(packages, {
    '__editable__.ours-1.0.pth': folderWith({'ours.py': 'N = 4'}),
    'ours-1.0.dist-info/direct_url.json': '{"dir_info": {"editable": true}}',
  });
  expect(await run('check', '.', 'a.py', '--python', python)).toEqual(saying(3, 'installed in editable mode'));
});

test('a call passes without an absent package that it does not need', async () => {
  const {score} = await checkProgram('cases: [{call: f(), returns: 4}]', {'a.py': 'import xgboost\ndef f(): return 4'});
  expect(score).toBe(1);
});

test.for([
  ['python: 3.8', 'passed'],
  ['python: 3.99', 'not-graded'],
  ['java: 99, npm: [lodash]', 'passed'],
])('a Python program under %s is %s', async ([requires, status]) => {
  const {cases} = await checkProgram(`requires: {${requires}}\ncases: [{stdout: "4\\n"}]`, {'a.py': 'print(4)'});
  expect(cases[0]?.status).toBe(status);
});

test.for(['pip: [--pre]', 'pip: ["a @ file:///a"]', 'npm: ["a\'b"]', 'compiler: tcc', 'python: latest'])(
  'refuses %s',
  (requires) => {
    expect(() => suiteFrom(`requires: {${requires}}\ncases: [{stdout: a}]`)).toThrow(/suite\.yaml:1:\d+/);
  },
);

test('init finds the compiler and the course’s library that a reference needs', async (context) => {
  needs(context, 'gcc', 'clang');
  const main =
    '#include <stdio.h>\n#include <course.h>\nconst unsigned N = 26;\nint table[N];\nint main(void) { printf("%d\\n", four()); }';
  const library = {'staff/course.h': 'int four(void);', 'staff/course.c': 'int four(void) { return 4; }'};
  const {run, read} = workplace({...library, 'answer/t.c': main, 'ada/t.c': main});
  await run('init', 'lab', '--reference', 'answer/t.c');
  expect(read('lab/suite.yaml')).toMatch(
    /requires: \{compiler: clang\}\n.*\nprovide: \[..\/staff\/course.c, ..\/staff\/course.h\]/,
  );
  expect(await run('check', 'lab', 'ada')).toEqual(saying(0, '1 case passed'));
});

test('record gives a case the limits that its reference needs, and keeps those of its author', async () => {
  const {run, cwd} = workplace({
    'suite.yaml': 'reference: a.py\ncases:\n  - {input: [200], limits: {seconds: 9}}\n  - {input: [1]}\n',
    'a.py': 'print(len(b"a" * (int(input()) << 20)))',
  });
  expect(await run('record', '.')).toEqual(saying(0, 'the case has 512 MB of memory'));
  expect(loadSuite(cwd).cases.map(({limits}) => [limits.seconds, limits.memoryMb])).toEqual([
    [9, 512],
    [2, 256],
  ]);
});

const scientificPython = '/usr/bin/python3';

async function needsPandas(context: TestContext): Promise<void> {
  const {failed} = await execa(
    scientificPython,
    ['-c', 'import importlib.util as u; assert all(map(u.find_spec, ("pandas", "scipy", "matplotlib")))'],
    {reject: false},
  );
  skipUnless(context, !failed, `${scientificPython} lacks pandas, scipy or matplotlib`);
}

test('pandas, pyplot and scipy cost a program neither its time nor its memory, and NumPy takes the seed', async (context) => {
  await needsPandas(context);
  const source = `import numpy as np, pandas, matplotlib.pyplot
from scipy import stats
print(len(b"a" * (int(input()) << 20)), (np.ones((99, 99)) @ np.ones(99))[0], np.random.randint(1000))`;
  const cases = '[{stdin: "0", seed: 1, stdout: "0 99.0 37\\n"}, {stdin: "300", stdout: ""}]';
  const result = await checkProgram(
    `limits: {seconds: 0.3, memory_mb: 32}\ncases: ${cases}`,
    {'a.py': source},
    {python: scientificPython, jobs: 1},
  );
  expect(result.cases.map(({status}) => status)).toEqual(['passed', 'memory-limit']);
});

/** Makes an example's suite anew, and gives the scores of its class. */
async function gradeExample(name: string, reference: string, place: ReturnType<typeof workplace>, ...flags: string[]) {
  const example = join(packageRoot, 'examples/packages', name);
  cpSync(example, place.cwd, {recursive: true, filter: (path) => !path.endsWith('suite.yaml')});
  await place.run('init', '--reference', reference, ...flags);
  expect(loadSuite(place.cwd).requires).toEqual(loadSuite(example).requires);
  await place.run('grade', example, 'class', '--out', 'out', ...flags);
  return [...place.read('out/grades.csv').matchAll(/^"(\w+)".*?,([\d.]+),([\d.]+),/gm)].map(([, who, score, max]) => [
    who,
    score === max,
  ]);
}

test('the pandas example goes from init to a graded class', async (context) => {
  await needsPandas(context);
  const marks = await gradeExample('rainfall', 'rainfall.py', workplace({}), '--python', scientificPython);
  expect(marks).toEqual([
    ['ada', true],
    ['ben', false],
  ]);
});

test('so does the prompt-sync example, and readline-sync is typed to as well', async () => {
  const place = workplace({
    'other/suite.yaml':
      'requires: {npm: [readline-sync]}\ncases: [{transcript: "N? <<3>>\\nGo? [y/n]: <<y>>\\n4 true\\n"}]',
    'other/a.js': 'const ask = require("readline-sync");\nconsole.log(ask.questionInt("N? ") + 1, ask.keyInYN("Go?"));',
  });
  for (const name of ['prompt-sync', 'readline-sync']) {
    cpSync(join(packageRoot, 'node_modules', name), join(place.cwd, 'packages/npm/node_modules', name), {
      recursive: true,
    });
  }
  expect(await gradeExample('tickets', 'tickets.js', place)).toEqual([
    ['ada', true],
    ['ben', false],
  ]);
  expect(await place.run('check', 'other', 'other/a.js')).toEqual(saying(0, '1 case passed'));
});
