import {join} from 'node:path';
import {makeFolder, writeFiles} from '../grader/run/system/folders.ts';

const rows = Array.from({length: 10}, (_, n) => `(${n}, ${n * n})`).join(', ');
const sumTests = Array.from(
  {length: 10},
  (_, n) => `def test_total_${n}():\n    assert total(range(${n + 1})) == ${(n * (n + 1)) / 2}\n`,
);

const tests = `import pytest
from sums import square, total

@pytest.mark.parametrize("n, want", [${rows}])
def test_square(n, want):
    assert square(n) == want

${sumTests.join('\n')}`;

/** Each differs by a line, and every fourth has a slip that fails half of the tests. */
const program = (student: number) =>
  `# Student ${student}\ndef square(n):\n    return n * n${student % 4 === 3 ? ' + 1' : ''}\n\ndef total(numbers):\n    return sum(numbers)\n`;

/** A suite of one pytest file with 20 tests, a class for it, and the loop that runs pytest on each student in turn. */
export function writeTestedClass(folder: string, students: number, python: string) {
  const submissions = Array.from({length: students}, (_, n) => [`class/s${n}/sums.py`, program(n)] as const);
  const texts = [
    ['suite/suite.yaml', 'reference: sums.py\ncases:\n  - {tests: test_sums.py, points: 20}\n'],
    ['suite/sums.py', program(0)],
    ['suite/test_sums.py', tests],
    ...submissions,
  ] as const;
  writeFiles(makeFolder(folder), new Map(texts.map(([path, text]) => [path, Buffer.from(text)])));
  // Nothing is left behind, so that no turn gains from the one before. Exit code 1 means only that tests failed.
  const pytest =
    '"$1" -B -m pytest -q -p no:cacheprovider ../../suite/test_sums.py --import-mode=append; [ $? -le 1 ] || exit 1';
  const loop = ['sh', '-c', `for each in "$0"/*; do cd "$each"; ${pytest}; done`, join(folder, 'class'), python];
  return {suite: join(folder, 'suite'), folder: join(folder, 'class'), loop};
}
