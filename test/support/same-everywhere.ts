import {join} from 'node:path';
import {expect} from 'vitest';
import {checkPath} from '../../grader/grading/check.ts';
import {openGrader} from '../../grader/grading/grader.ts';
import type {Result} from '../../grader/result.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {folderWith} from './folder.ts';
import {zipOf} from './zip.ts';

// Made-up submissions that must get the same result wherever they are checked.

const python = `def double(n):
    return n * 2

if __name__ == "__main__":
    print(double(int(input("Number: "))))
`;
const stale = python.replace('n * 2', 'n * 3');

const script = `function double(n) { return n * 2; }
const lines = require('readline').createInterface({input: process.stdin, output: process.stdout});
lines.question('Number: ', (n) => { console.log(double(Number(n))); lines.close(); });
`;

const beforeInput = (code: string) => python.replace('    print(', `${code.replace(/^/gm, '    ')}\n    print(`);
const inDouble = (code: string) => `${code}\n${python.replace('return n * 2', 'return Box(n).size * 2')}`;

const clutter = {
  '.venv/pyvenv.cfg': '',
  '.venv/Lib/site-packages/pip/main.py': stale,
  'env/pyvenv.cfg': '',
  'env/Scripts/double.py': stale,
  '.ipynb_checkpoints/double-checkpoint.py': stale,
  '.history/double_20260101.py': stale,
  '__MACOSX/._double.py': '\0\x05\x16\x07',
};
const inside = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

interface Table {
  readonly suite: Record<string, string>;
  /** By the name of the file, zip or folder: its content, and the score that it is due. */
  readonly submissions: Record<string, [content: string | Uint8Array | Record<string, string>, score: number | null]>;
}

const intake: Table = {
  suite: {
    'suite.yaml': `program: double
limits: {output_kb: 16}
cases:
  - {name: types, transcript: "Number: <<2>>\\n4\\n"}
  - {name: calls, call: "double(4)", returns: 8}`,
  },
  submissions: {
    'double.py': [python, 2],
    'double.js': [script, 2],
    'awaits-lines.js': [
      `function double(n) { return n * 2; }
(async () => {
  process.stdout.write('Number: ');
  for await (const line of require('readline').createInterface({input: process.stdin})) {
    location = self = double(Number(line));
    console.log(location);
    process.exit();
  }
})();`,
      2,
    ],
    'both-styles.mjs': [`export {};\n${script}`, 2],
    'wrong.py': [stale, 0],
    'wrong.js': [script.replace('n * 2', 'n + 2'), 1],
    'saved-on-windows.py': [`\ufeff${python.replaceAll('\n', '\r\n')}`, 2],
    'code-page.py': [Buffer.from(`# Opção número três\n${python}`, 'latin1'), 2],
    'lab.ipynb': [JSON.stringify({nbformat: 4, cells: [{cell_type: 'code', source: python}]}), 2],
    folder: [{...clutter, 'src/lab.py': python}, 2],
    'cluttered.zip': [zipOf(inside('lab', {...clutter, 'lab.py': python})), 2],
    'backslashes.zip': [zipOf({'lab\\double.py': `import part\n${python}`, 'lab\\part.py': ''}), 2],
    'nested.zip': [zipOf({'inner.zip': zipOf({'double.py': python})}), 2],
    'corrupt.zip': [zipOf({'double.py': python}).subarray(0, 60), null],
    'leaving.zip': [zipOf({'../double.py': python}), null],
    'misspelt-import.py': [`import randon\n${python.replace('n * 2', 'randon.choice([n]) * 2')}`, 0],
    'misspelt-import.js': [`require('readlien');\n${script}`, 0],
    'setter.py': [
      inDouble(`class Box:
    def __init__(self, size):
        self.size = size
    @property
    def size(self):
        return self._size
    @size.setter
    def size(self, size):
        self.size = size`),
      0,
    ],
    'makes-itself.py': [inDouble('class Box:\n    def __init__(self, size):\n        self.size = Box(size)'), 0],
    'no-base-case.py': [python.replace('n * 2', 'double(n - 1) + 2'), 0],
    'raises.js': [script.replace('n * 2', 'n.size.width'), 0],
    'asks-twice.py': [beforeInput('input("Number: ")'), 1],
    'prints-for-ever.py': [beforeInput('while True: print("again")'), 1],
    'clears.py': [
      beforeInput(`import os, subprocess
os.system("cls" if os.name == "nt" else "clear"); os.system("color 0a & title Lab"); os.system("pause")
subprocess.run("cls", shell=True); subprocess.call(["clear"])`),
      2,
    ],
  },
};

const surroundings: Table = {
  suite: {
    'suite.yaml': `now: 2026-02-01 23:30
seed: 7
cases:
  - name: zone and locale
    stdout: "2026-02-01 23:30\\n1769988600\\n-$1,234.50\\n3 é\\n"
    output_files: {log.txt: "a\\nb\\n"}
    sleeps: [30]`,
  },
  submissions: {
    'world.py': [
      `import datetime, locale, random, time
print(datetime.datetime.now().strftime("%Y-%m-%d %H:%M"))
print(int(time.mktime((2026, 2, 1, 23, 30, 0, 0, 0, -1))))
time.sleep(30)
locale.setlocale(locale.LC_ALL, "")
print(locale.currency(-1234.5, grouping=True))
print(random.randint(1, 6), "é")
print("a", "b", sep="\\n", file=open("log.txt", "w"))
`,
      1,
    ],
    'world.mjs': [
      `import {writeFileSync} from 'node:fs';
import {random} from 'cuegrade/runtime';
const [__dirname, started, now] = ['.', process.hrtime(), new Date(Date())];
console.log(now.toLocaleDateString('sv') + ' ' + now.getHours() + ':' + now.toTimeString().slice(3, 5));
console.log((new Date(2026, 1, 1, 23, 30).getTime() + Date.parse('2026-02-01T23:30') + +new Date('Feb 1, 2026 23:30')) / 3000);
await new Promise((done) => setTimeout(done, 30_000));
console.log((-1234.5).toLocaleString(undefined, {style: 'currency', currency: 'USD'}));
console.log(random.randint(1, 6), process.hrtime(started)[0] >= 30 && 'é');
writeFileSync(__dirname + '/log.txt', 'a\\nb\\n');
`,
      1,
    ],
    'texts.js': [
      `const day = new Date(Date.UTC(2026, 1, 1, 23, 30));
console.log(String(day), day.toLocaleString(), new Intl.NumberFormat().format(1234.5), new Date('2026-02-01').getDate());`,
      0,
    ],
  },
};

const testFiles: Table = {
  suite: {
    'suite.yaml': `program: double
cases:
  - {tests: test_double.py}
  - {doctest: examples.py, points: 1}
  - {name: types, transcript: "Number: <<2>>\\n4\\n"}`,
    'test_double.py': `import unittest
from unittest import mock
from gradescope_utils.autograder_utils.decorators import weight
from double import double

class Double(unittest.TestCase):
    @weight(2)
    def test_zero(self):
        self.assertEqual(double(0), 0)

    @weight(3)
    def test_prints_nothing(self):
        with mock.patch("builtins.print") as printing:
            self.assertEqual(double(4), 8)
        printing.assert_not_called()
`,
    'examples.py': 'def double(n):\n    """\n    >>> double(5)\n    10\n    """\n',
  },
  submissions: {
    'double.py': [python, 7],
    wrong: [{'double.py': stale}, 2],
    raises: [{'double.py': python.replace('n * 2', 'n * n // n * 2')}, 5],
    'exits-at-zero': [{'double.py': `import os\n${python.replace('n * 2', 'n * 2 or os._exit(0)')}`}, 5],
    'syntax-error': [{'double.py': python.replace('):', ')')}, 0],
  },
};

/** A browser runs neither of these. */
export const beyondBrowser: Table = {
  suite: {
    'suite.yaml': 'cases: [{tests: double.test.js}, {tests: test_command.py}]',
    'double.test.js': `const test = require('node:test');
test('doubles', () => require('node:assert').equal(require('./double.js').double(4), 8));`,
    'test_command.py': `import subprocess, unittest
class Command(unittest.TestCase):
    def test_types(self):
        for command in (["python3", "double.py"], "python double.py"):
            run = subprocess.run(command, input="2", text=True, capture_output=True, shell=isinstance(command, str))
            self.assertEqual(run.stdout, "Number: 4\\n")
`,
  },
  submissions: {
    right: [{'double.js': 'exports.double = (n) => n * 2;', 'double.py': python}, 2],
    wrong: [{'double.js': 'exports.double = (n) => n.size.width;', 'double.py': stale}, 0],
  },
};

export const tables = {intake, surroundings, testFiles};

/** All that a student is told, but for the times and the runtime's own traces. */
export function told({score, entry, notes, cases, findings = []}: Result) {
  return {
    ...{score, entry, notes},
    cases: cases.map(({status, message, transcript}) => ({status, message, transcript})),
    findings: findings.map(({id, message}) => ({id, message})),
  };
}

/** Writes a table out, and checks each submission by the usual path. */
export async function laidOut({suite, submissions}: Table) {
  const files = Object.entries(submissions).map(([name, [content]]) =>
    typeof content === 'string' || content instanceof Uint8Array ? {[name]: content} : inside(name, content),
  );
  const folder = folderWith({...inside('suite', suite), ...inside('class', Object.assign({}, ...files))});
  const grader = await openGrader(loadSuite(join(folder, 'suite')));
  const rows = [];
  for (const [name, [, score]] of Object.entries(submissions)) {
    const path = join(folder, 'class', name);
    const expected = told(await checkPath(grader, path));
    expect.soft(expected.score, `${name}: ${JSON.stringify(expected)}`).toBe(score);
    rows.push({name, path, expected});
  }
  await grader.close();
  return {suite: join(folder, 'suite'), rows};
}
