import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {zipSync} from 'fflate';
import {expect, test} from 'vitest';
import {checkIn, under} from '../../languages/test-files/support.ts';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {needs} from '../../support/tools.ts';

const head = 'import unittest\nfrom gradescope_utils.autograder_utils.decorators import *\n';
const right = 'def cost(kg):\n    return 2 * kg + 3\n';

const autograder = {
  run_autograder:
    '#!/bin/bash\ncp -r /autograder/submission/* /autograder/source/\ncd /autograder/source\npylint ship.py\npython3 run_tests.py\n',
  'setup.sh': 'apt-get install -y python3 python3-pip\npip3 install -r /autograder/source/requirements.txt\n',
  'requirements.txt': 'gradescope-utils>=0.3.1\n',
  'run_tests.py': 'JSONTestRunner(visibility="after_published", stream=f).run(suite)\n',
  // The instructor's own copy, which the submission replaces on Gradescope.
  'ship.py': right,
  'data/heavy.txt': '77',
  'notes.txt': 'For staff',
  'tests/test_ship.py': `${head}from ship import cost
class T(unittest.TestCase):
    @weight(1)
    @visibility("visible")
    def test_light(self): self.assertEqual(cost(1), 5)

    @weight(9 / 2)
    def test_heavy(self): self.assertEqual(cost(37), int(open("data/heavy.txt").read()))
`,
  'tests/test_files.py': `${head}class F(unittest.TestCase):\n    def test_there(self): open("ship.py")\n`,
  'tests/test_odd.py': `${head}raise OSError("no database")\nclass O(unittest.TestCase):\n    @weight(3)\n    def test_db(self): pass\n`,
};

test('a Gradescope zip scores as it did there, and what is left out is named with its points', async () => {
  const zip = zipSync(
    Object.fromEntries(
      Object.entries(under('hw1', autograder)).map(([path, text]) => [
        path,
        Buffer.from(text.replaceAll('\n', '\r\n')),
      ]),
    ),
  );
  const cwd = folderWith({'auto.zip': zip, 'mine/ship.py': 'def cost(kg):\n    return 5\n'});
  const {stdout, exitCode} = await cuegrade(['init', 'lab', '--from', 'auto.zip'], {cwd});
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('Carried over 3 tests, worth 5.5 points.')]);
  expect(stdout).toMatch(/Left out tests\/test_odd.py, worth 3 points.*no database/);
  expect(stdout).toContain('Not carried over: pylint ship.py');
  expect(['ship.py', 'notes.txt'].filter((name) => existsSync(join(cwd, 'lab', name)))).toEqual([]);
  const {result, scores} = await checkIn(cwd, 'lab', 'mine');
  expect([result.max, scores]).toEqual([5.5, {'hidden test 1': 0, 'T.test_light': 1, 'hidden test 2': 0}]);
  await cuegrade(['export', 'student', 'lab', '--out', 'kit'], {cwd});
  expect(readFileSync(join(cwd, 'kit/suite.yaml'), 'utf8')).not.toContain('heavy');
});

test("the staff's copy of the program beside the tests is not graded in the student's place", async () => {
  const cwd = folderWith({
    'auto/run_autograder':
      'DIST=/autograder/source/dist\n(\ncp $DIST/test_ship.py /autograder/submission\n)\npy.test\n',
    'auto/dist/ship.py': right,
    'auto/dist/test_ship.py': `${head}import ship
class T(unittest.TestCase):
    @weight(2)
    def test_cost(self): self.assertEqual(ship.cost(1), 5)
    def test_log(self): open("/autograder/logs/a.txt")
`,
    'mine/ship.py': 'def cost(kg):\n    return 0\n',
  });
  const {stdout} = await cuegrade(['init', 'lab', '--from', 'auto'], {cwd});
  expect(stdout).toMatch(/worth 2 points.*uses \/autograder\/logs, which is not there/);
  expect(stdout).not.toContain('Not carried over');
  expect((await checkIn(cwd, 'lab', 'mine')).statuses).toEqual({'T.test_cost': 'wrong', 'T.test_log': 'not-graded'});
});

test('a compile step becomes the build, and a solution the reference', async (context) => {
  needs(context, 'gcc');
  const program = (text: string) => `#include <stdio.h>\nint main(void) { puts("${text}"); }\n`;
  const cwd = folderWith({
    'auto/run_autograder':
      'cp /autograder/submission/hi.c /autograder/source/hi.c\ncd /autograder/source\ngcc hi.c -o hi\npython3 run_tests.py\n',
    'auto/solution/hi.c': program('hi'),
    'auto/tests/test_hi.py': `${head}import subprocess\nclass T(unittest.TestCase):\n    @weight(2)\n    def test_hi(self): self.assertEqual(subprocess.getoutput("./hi"), "hi")\n`,
    'right/hi.c': program('hi'),
    'broken/hi.c': 'int main(',
  });
  await cuegrade(['init', 'lab', '--from', 'auto'], {cwd});
  expect(readFileSync(join(cwd, 'lab/suite.yaml'), 'utf8')).toContain('reference: solution/hi.c');
  expect((await checkIn(cwd, 'lab', 'right')).result.score).toBe(2);
  expect((await checkIn(cwd, 'lab', 'broken')).statuses).toEqual({'T.test_hi': 'build-failed'});
});

test.each([
  [{'auto.zip': 'not a zip'}, 'auto.zip', /auto.zip is corrupt or not a zip/],
  [{'auto.zip': zipSync({'a.txt': new Uint8Array()})}, 'auto.zip', /has no run_autograder/],
  [{'auto/run_autograder': 'ruby grade.rb\n'}, 'auto', /none of its points can be carried over[\s\S]*ruby grade.rb/],
])('an autograder that cannot be converted is refused, and nothing is written', async (files, from, message) => {
  const cwd = folderWith(files);
  expect(await cuegrade(['init', 'lab', '--from', from], {cwd})).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(cwd, 'lab'))).toBe(false);
});
