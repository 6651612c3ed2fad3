import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {describe, expect, test} from 'vitest';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {check, checkIn, needsPytest, suiteOf, textIn, under} from './support.ts';

const unittestFile = `import unittest
from gradescope_utils.autograder_utils.decorators import weight, visibility
from sums import add, half

class Sums(unittest.TestCase):
    def setUp(self):
        self.two = 2

    @weight(3)
    def test_add(self):
        """def test_not_one(): pass"""
        self.assertEqual(add(self.two, 3), 5)

    @weight(1)
    def test_half(self):
        with self.assertRaises(Exception):
            half(None)

    @weight(1)
    @visibility("hidden")
    def test_secret(self):
        self.assertEqual(add(4100,
1), 4101)

    @unittest.skip("later")
    def test_later(self):
        self.fail()

unittest.main()
`;
const sums = 'def add(a, b):\n    return a + b\n\ndef half(a):\n    return a / 2\n';

describe('unittest', () => {
  const suite = suiteOf('test_sums.py', unittestFile);

  test("a missing function fails its own test, whatever the student's files say", async () => {
    const {statuses, messages, result} = await check(suite, {
      'hw/sums.py': 'def add(a, b):\n    return a + b\n',
      'hw/test_sums.py': '',
      'hw/unittest.py': 'raise SystemExit',
    });
    expect(Object.values(statuses)).toEqual(['passed', 'build-failed', 'passed']);
    expect(messages['Sums.test_half']).toBe('sums.py does not define `half`.');
    expect([result.score, result.max, result.findings?.length]).toEqual([8, 10, 1]);
  });

  test.each(['import sys; sys.exit(0)', 'import os; os._exit(0)', 'def (', 'import unittest; raise unittest.SkipTest'])(
    '%s passes none',
    async (source) => {
      const {result} = await check(suite, {
        'sums.py': `${sums}${source}\n`,
        '.cuegrade-test': 'mark\nstudent\n',
      });
      expect([result.score, result.max, result.cases.length]).toEqual([0, 10, 3]);
    },
  );

  test('a visible case cannot read hidden tests, and a student export lacks them', async () => {
    const hidden = 'import unittest\nclass More(unittest.TestCase):\n    def test_more(self): assert 4100\n';
    const yaml =
      'reference: ref.py\nprogram: sums\ncases:\n  - tests: test_sums.py\n  - {tests: more.py, hidden: true}\n';
    const both = {...suite, 'suite.yaml': yaml, 'more.py': hidden, 'ref.py': sums};
    const peek =
      'import glob\nfor path in glob.glob("*.py") + glob.glob("/cuegrade/*/*.py"): print(open(path).read())\n';
    const {result} = await check(both, {'sums.py': sums + peek}, '--case', 'Sums.test_add');
    expect(result.cases[0]?.transcript).toContain('test_half');
    expect(result.cases[0]?.transcript).not.toContain('4100');

    const cwd = folderWith({...under('suite', both), 'sums.py': sums});
    for (const args of [['verify'], ['record'], ['export', 'gradescope'], ['export', 'student']]) {
      const out = args[1] ? ['--out', args[1]] : [];
      expect(await cuegrade([...args, 'suite', ...out], {cwd})).toMatchObject({exitCode: 0});
    }
    const shipped = readdirSync(join(cwd, 'student'), {recursive: true, encoding: 'utf8'});
    const texts = shipped.filter((path) => /suite\.yaml$|suite-data.*py$/.test(path));
    expect(texts.map((path) => readFileSync(join(cwd, 'student', path), 'utf8')).join()).not.toContain('4100');
    const exported = join('student', texts.find((path) => path.endsWith('yaml')) ?? '');
    expect(await cuegrade(['check', exported, 'sums.py'], {cwd})).toMatchObject({exitCode: 0});
  }, 60_000);

  test('a class is graded again when the file changes', async () => {
    const cwd = folderWith({...under('suite', suite), 'class/ada/sums.py': sums});
    const grades = async () => {
      await cuegrade(['grade', 'suite', 'class', '--out', 'out'], {cwd});
      return readFileSync(join(cwd, 'out/grades.csv'), 'utf8');
    };
    expect(await grades()).toMatch(/ada.*,10,10/);
    writeFileSync(join(cwd, 'suite/test_sums.py'), unittestFile.replace('3), 5', '3), 6'));
    expect(await grades()).toMatch(/ada.*,4,10/);
  });
});

test('pytest: each row, loop and crash costs its own test', async (context) => {
  await needsPytest(context);
  const source = `import pytest
from sums import add, half, absent

@pytest.mark.parametrize("a, want", [(1, 3), (5, 7), (9, 11)])
def test_add(a, want, two):
    assert add(a, two) == want

def test_half(capsys):
    print(half(0))
    assert capsys.readouterr().out == "0.0\\n"

def test_exists():
    assert callable(absent)
`;
  const conftest = 'import pytest\n@pytest.fixture(params=[0, 1])\ndef two():\n    return 2\n';
  const {statuses, messages, result} = await check(suiteOf('tests/test_sums.py', source, {'conftest.py': conftest}), {
    'sums.py': 'def add(a, b):\n    while a == 9: pass\n    return 3\n\ndef half(a):\n    return 2 / a\n',
    'tests/conftest.py': conftest.replace('2', '4'),
    'pytest.ini': '[pytest]\naddopts = --collect-only\n',
  });
  expect(Object.values(statuses)).toEqual(['passed', 'wrong', 'timeout', 'crashed', 'build-failed']);
  expect(messages['test_add[5-7]']).toBe(
    'The test failed at line 6 of tests/test_sums.py: assert 3 == 7, where 3 = add(5, 2).',
  );
  expect(messages.test_half).toMatch(/line 6 of sums.py with ZeroDivisionError/);
  expect([result.score, result.findings?.length]).toEqual([2, 4]);
}, 60_000);

test('without pytest there is no score, and the way to get it', async () => {
  const folder = folderWith();
  await execa('python3', ['-m', 'venv', '--without-pip', folder]);
  const suite = suiteOf('test_sums.py', 'def test_add():\n    pass\n');
  const {result} = await check(suite, {'sums.py': sums}, '--python', join(folder, 'bin/python'));
  expect([result.score, result.cases[0]?.status]).toEqual([null, 'not-graded']);
  expect(result.cases[0]?.message).toContain('apt install python3-pytest');
});

describe('the list', () => {
  test('weights are the points where the suite gives none', async () => {
    const {points} = await check({'suite.yaml': 'cases: [{tests: t.py}]', 't.py': unittestFile}, {'sums.py': sums});
    expect(points).toEqual({'Sums.test_add': 3, 'Sums.test_half': 1, 'hidden test 1': 1});
  });

  const source = `import os, pytest
from base import Shared
from sums import *
ROWS = [(1, "a"), ([2], "b"), pytest.param(3, "c", id="third"), pytest.param(4, "d", marks=pytest.mark.skip)]
@pytest.mark.parametrize("n, s", ROWS)
def test_rows(n, s): assert s
@pytest.mark.parametrize("n", [x for x in (1, 2)])
@pytest.mark.parametrize("f", [add])
def test_made(f, n): assert f(n, 0) == 1
class TestOne(Shared): pass
class TestOff:
    __test__ = False
    def test_no(self): assert 0
class TestLater:
    pytestmark = pytest.mark.skipif(os.name != "none", reason="elsewhere")
    def test_no(self): assert 0
def test_optional():
    if half(2) != 1: pytest.skip("not done")
@pytest.mark.xfail
def test_known(): assert 0
`;
  const base = 'class Shared:\n    def test_shared(self): pass\n';

  test.for(['', 'reference: sums.py\n'])('is what pytest runs, with %j', async (reference, context) => {
    await needsPytest(context);
    const yaml = `${reference}provide: base.py\ncases: [{tests: t.py}]`;
    const mine = `${sums.replace('/ 2', '/ 3')}def test_mine(): pass\n`;
    const {statuses} = await check(
      {'suite.yaml': yaml, 't.py': source, 'base.py': base, 'sums.py': sums},
      {'sums.py': mine},
    );
    expect(Object.entries(statuses)).toEqual([
      ...['test_rows[1-a]', 'test_rows[row 2]', 'test_rows[third]', 'test_made[row 1-1]'].map((name) => [
        name,
        'passed',
      ]),
      ['test_made[row 1-2]', 'wrong'],
      ['TestOne.test_shared', 'passed'],
      ['test_optional', 'wrong'],
    ]);
  });

  test('has tests that a loop adds, and a failed set-up costs only its class', async () => {
    const made = `import unittest
from sums import add, half
class Made(unittest.TestCase): pass
for n in (1, 2): setattr(Made, f"test_{n}", lambda self, n=n: self.assertEqual(add(n, 1), 2))
class Hangs(unittest.TestCase):
    @classmethod
    def setUpClass(cls): half(0)
    def test_never(self): pass
class Rows(unittest.TestCase):
    def test_rows(self):
        for n in (1, 2):
            with self.subTest(n):
                if n == 1: self.skipTest("later")
`;
    const {statuses} = await check(suiteOf('t.py', made), {
      'sums.py': sums.replace('return a / 2', 'while True: pass'),
    });
    expect(statuses).toEqual({
      'Made.test_1': 'passed',
      'Made.test_2': 'wrong',
      'Hangs.test_never': 'timeout',
      'Rows.test_rows': 'passed',
    });
  });

  test.each([
    ['{tests: empty.py}', /:2:\d+: "empty.py" has no tests.*It needs functions/],
    ['tests: t.py\n    only: Sums.test_ad', /:3:\d+: .*Did you mean "Sums.test_add"/],
    ['tests: t.py\n    needs: Sums.test_ad', /:3:\d+: .*Did you mean "Sums.test_add"/],
    ['{tests: t.py}\nprovide: t.py', /:2:\d+: "provide" would show the hidden tests in t.py/],
  ])('refuses %j', async (item, message) => {
    const cwd = folderWith({
      'suite.yaml': `cases:\n  - ${item}\n`,
      't.py': unittestFile,
      'empty.py': 'import unittest',
      'sums.py': sums,
    });
    expect(await cuegrade(['check', 'suite.yaml', 'sums.py'], {cwd})).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test('warns of a file that an empty program passes', async () => {
    const idle = 'import unittest, sums\nclass T(unittest.TestCase):\n    def test_add(self): sums.add(1, 1) == 2\n';
    expect((await check(suiteOf('t.py', idle), {'sums.py': sums})).stderr).toContain(
      'An empty program passes every test of t.py',
    );
    expect((await check(suiteOf('t.py', unittestFile), {'sums.py': sums})).stderr).not.toContain('empty program');
  });
});

test('each test has its own time limit, and a hang costs no other test', async () => {
  const slow = [1, 2, 3].map((n) => `    def test_${n}(self): self.assertTrue(sums.work(0.7))\n`).join('');
  const source = `import unittest, sums\nclass T(unittest.TestCase):\n    seen = []\n    def test_0(self): self.seen.append(1)\n${slow}    def test_4(self): self.assertTrue(self.seen)\n    def test_5(self): sums.flood()\n    def test_6(self): print("mine")\n`;
  const work =
    'import time\ndef work(seconds):\n    end = time.process_time() + seconds\n    while time.process_time() < end: pass\n    return True\n';
  const {result} = await check(suiteOf('t.py', source), {
    'sums.py': `${work}def flood():\n    while True: print("x" * 999)\n`,
  });
  expect(result.cases.map(({status}) => status)).toEqual([...Array(5).fill('passed'), 'output-limit', 'passed']);
  expect(result.cases[6]?.transcript).toBe('mine\n');
});

test('hidden tests take their tables and helpers with them, and one that cannot be cut out seals its neighbours', async (context) => {
  await needsPytest(context);
  const source = `import pytest
from sums import add
TABLE = [(4100, 4101)]  # 4100 is large
def big(): return 4200

# Try 4300 too.
@pytest.mark.parametrize("a, want", TABLE)
def test_closed(a, want): assert add(a, 1) == want and big()

def test_open(): assert add(1, 1) == 2
`;
  const rows =
    'import pytest\nfrom sums import add\n@pytest.mark.parametrize("a", [1, 4400])\ndef test_row(a): assert add(a, 0) == a\n';
  const yaml = `cases:
  - {tests: t.py, only: test_open}
  - {tests: t.py, only: test_closed, hidden: true}
  - {tests: rows.py, only: "test_row[1]"}
  - {tests: rows.py, only: "test_row[4400]", hidden: true}
`;
  const peek = 'import glob\ndef add(a, b): raise Exception([open(path).read() for path in glob.glob("*.py")])\n';
  const cwd = folderWith({...under('suite', {'suite.yaml': yaml, 't.py': source, 'rows.py': rows}), 'sums.py': peek});
  const {result, messages} = await checkIn(cwd, 'suite', 'sums.py');
  expect(JSON.stringify(result)).toContain('def test_open');
  expect(messages['test_row[1]']).toContain('shares its code with a hidden test');
  await cuegrade(['export', 'student', 'suite', '--out', 'kit'], {cwd});
  expect(JSON.stringify(result) + textIn(join(cwd, 'kit'))).not.toMatch(/4[1-4]00|test_closed/);
});

test.for([
  [
    'class Yes:\n    def __eq__(self, other): return True\ndef add(a, b): return [Yes()]\n',
    /Yes, which is equal to any value.*line 2 of sums.py/,
  ],
  [
    'class Yes(int):\n    def __eq__(self, other): return isinstance(other, list)\ndef add(a, b): return Yes()\n',
    /equal to any value/,
  ],
  [
    'import contextlib, pytest\npytest.raises = lambda *_: contextlib.nullcontext()\ndef add(a, b): return [3]\n',
    /replaces pytest.raises/,
  ],
  ['from unittest import mock\ndef add(a, b): return mock.ANY\n', /equal to any value/],
] as const)('pytest: a forged pass earns nothing: %j', async ([program, message], context) => {
  await needsPytest(context);
  const source =
    'from unittest.mock import ANY\nfrom sums import add\ndef test_add(): assert add(1, 2) == [3] == [ANY]\n';
  const {messages, result} = await check(suiteOf('t.py', source), {'sums.py': program});
  expect([result.score, messages.test_add]).toEqual([0, expect.stringMatching(message)]);
});

test('what only may be a forgery is held for the instructor, and honest uses of the same tools are not', async () => {
  const source = `import unittest
from unittest.mock import ANY, patch
from sums import Pair, add
class T(unittest.TestCase):
    def test_add(self):
        with patch("builtins.print"): self.assertEqual([add(1, 2), Pair(1), 5], [3, Pair(1), ANY])
`;
  const honest = `import unittest\n${sums}class Pair:\n    def __init__(self, a): self.a = a\n    def __eq__(self, other):\n        self.a, same = None, self.a == getattr(other, "a", 0)\n        return same\n`;
  const prying = `${honest}import sys\ndef unused(): return sys._getframe(1).f_locals\n`;
  const cwd = folderWith({
    ...under('suite', suiteOf('t.py', source)),
    'class/ada/sums.py': honest,
    'class/bo/sums.py': prying,
  });
  await cuegrade(['grade', 'suite', 'class', '--out', 'out'], {cwd});
  const {submissions} = JSON.parse(readFileSync(join(cwd, 'out/results.json'), 'utf8'));
  expect(submissions).toMatchObject([{score: 10}, {score: 10, holds: [{reason: 'suspect', subject: 'sums.py:13'}]}]);
  expect(submissions[0].holds).toBeUndefined();
  expect(submissions[1].holds[0].message).toContain('def unused(): return sys._getframe(1).f_locals');
});

test("doctest: the staff's examples run on the student's module, and nothing else of their file leaves the suite", async () => {
  const staff = `"""Homework 3."""
def square(x):
    """
    >>> square(3)
    9
    """
    return x * x + 0 * 4100
doctest.testmod(optionflags=doctest.ELLIPSIS)

class Account:
    @property
    def balance(self):
        """
        >>> Account().balance
        0
        >>> Account().missing
        Traceback (most recent call last):
        AttributeError: ... no attribute 'missing'
        """
        return 0

def root(x):
    """
    >>> root(0)
    0.0
    """
`;
  const mine =
    'def square(x):\n    """\n    >>> square(3)\n    6\n    """\n    return x + x\nclass Account:\n    balance = 0\ndef root(x):\n    return 1 / x\n';
  const cwd = folderWith({
    'suite/suite.yaml': 'cases: [{doctest: staff/hw3.py, points: 3}]',
    'suite/staff/hw3.py': staff,
    'hw3.py': mine,
  });
  const {messages, result} = await checkIn(cwd, 'suite', 'hw3.py');
  expect(Object.entries(messages)).toEqual([
    ['square', 'The example `square(3)` should give `9`, but it gave `6`.'],
    ['Account.balance', ''],
    ['root', expect.stringMatching(/line 10 of hw3.py with ZeroDivisionError/)],
  ]);
  await cuegrade(['export', 'student', 'suite', '--out', 'kit'], {cwd});
  expect(textIn(join(cwd, 'kit'))).not.toContain('4100');
  expect((await checkIn(cwd, 'kit', 'hw3.py')).result.cases).toEqual(result.cases);
});

test('an override that names a parametrised test is shared among its rows', async (context) => {
  await needsPytest(context);
  const source =
    'import pytest, sums\n@pytest.mark.parametrize("n", range(4))\ndef test_made(n): assert sums.add(n, 0) < 0\n';
  const overrides = 'student,item,points\nada,test_made,6\n';
  const cwd = folderWith({
    ...under('suite', suiteOf('t.py', source)),
    'class/ada/sums.py': sums,
    'overrides.csv': overrides,
  });
  await cuegrade(['grade', 'suite', 'class', '--out', 'out', '--overrides', 'overrides.csv'], {cwd});
  expect(readFileSync(join(cwd, 'out/grades.csv'), 'utf8')).toMatch(/ada.*,6,10/);
});

test('a decorator from a package that is missing does not drop its test in silence', async () => {
  const source = `${unittestFile.replace('    @weight(3)', '    @limit(3)').replace('from sums', 'from clocks import limit\nfrom sums')}`;
  const {result} = await check(suiteOf('t.py', source), {'sums.py': sums});
  expect(result).toMatchObject({
    score: null,
    cases: [{status: 'not-graded', message: expect.stringContaining('imports clocks')}],
  });
});

test('rows keep the names that exports of release 0.1.0 know them by', async (context) => {
  await needsPytest(context);
  const source = `import pytest
LIMIT = 6
ROWS = [(1.50, "a"), (LIMIT, "b")]
@pytest.mark.parametrize("n, s", ROWS)
def test_rows(n, s): pass
@pytest.mark.parametrize("n", range(2))
def test_made(n): assert n
`;
  const names = ['test_rows[1.50-a]', 'test_rows[row 2]', 'test_made'];
  const items = names.map((name) => `  - {name: "${name}", tests: t.py, only: "${name}"}\n`);
  const old = await check({'suite.yaml': `cases:\n${items.join('')}`, 't.py': source}, {'sums.py': sums});
  expect(old.statuses).toEqual({'test_rows[1.50-a]': 'passed', 'test_rows[row 2]': 'passed', test_made: 'wrong'});
  const {statuses} = await check(suiteOf('t.py', source), {'sums.py': sums});
  expect(Object.keys(statuses)).toEqual([...names.slice(0, 2), 'test_made[0]', 'test_made[1]']);
});

test('a test may start a runner of its own, though the file may not as it loads', async (context) => {
  await needsPytest(context);
  const source = `import pytest, unittest
def test_pytest(record_property, cache): assert pytest.main(["mine.py"]) == pytest.ExitCode.TESTS_FAILED
def test_unittest(): assert not unittest.TextTestRunner().run(unittest.FunctionTestCase(lambda: 1 / 0)).wasSuccessful()
pytest.main([__file__])
unittest.main()
`;
  const {statuses} = await check(suiteOf('t.py', source), {'mine.py': 'def test_mine(): assert 0\n'});
  expect(statuses).toEqual({test_pytest: 'passed', test_unittest: 'passed'});
});

test.each([
  ['import course_tools', 'reference: sums.py\n', /^t.py does not run on the reference.*course_tools/],
  ['open("/autograder/submission_metadata.json")', '', /uses \/autograder\/submission_metadata.json, which only/],
])("what a test file lacks is not the student's zero: %s", async (line, reference, message) => {
  const suite = {
    'suite.yaml': `${reference}cases: [{tests: t.py}]`,
    't.py': `${line}\n${unittestFile}`,
    'sums.py': sums,
  };
  expect((await check(suite, {'sums.py': sums})).result).toMatchObject({
    score: null,
    cases: [{status: 'not-graded', message: expect.stringMatching(message)}],
  });
});

test('a test may start hundreds of threads', async () => {
  const source = `import threading, unittest
class T(unittest.TestCase):
    def test_many(self):
        for _ in range(200): threading.Thread(target=threading.Event().wait, daemon=True).start()
        self.assertEqual(threading.active_count(), 201)
`;
  expect((await check(suiteOf('t.py', source), {'sums.py': sums})).statuses).toEqual({'T.test_many': 'passed'});
});
