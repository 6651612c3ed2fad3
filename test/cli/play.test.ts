import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {packageRoot} from '../../grader/installation.ts';
import {inputLines, parseTranscript} from '../../grader/suite/transcript.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {needs} from '../support/tools.ts';

test('plays a bundled game from any folder, with its data files and seed', async () => {
  const dialog = parseTranscript(readFileSync(join(packageRoot, 'cases/wheel-of-fortune/sample.txt'), 'utf8'));
  const input = `${inputLines(dialog).join('\n')}\n`;
  const result = await cuegrade(['play', 'wheel-of-fortune', '--seed', '26'], {cwd: folderWith(), input});
  expect(result.stdout).toBe(dialog.map(({kind, text}) => (kind === 'output' ? text : '')).join(''));
  expect(result.exitCode).toBe(0);
});

test('at end of input the reference stops with one line', async () => {
  expect(await cuegrade(['play', 'hangman'], {input: ''})).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^.+\n$/),
  });
});

test('plays a reference in another language, with the reference’s arguments', async (context) => {
  needs(context, 'python3');
  const cwd = folderWith({
    'suite.yaml': 'reference: dice.py\nreference_args: [loaded]\ncases: [{name: a, stdout: x}]',
    'dice.py': 'import random, sys\nprint(input(), sys.argv[1], random.randint(1, 6))',
  });
  expect((await cuegrade(['play', '.', '--seed', '7'], {cwd, input: 'hi\n'})).stdout).toBe('hi loaded 3\n');
});

test('a suite with no reference says how to add one', async () => {
  const cwd = folderWith({'suite.yaml': 'cases: [{name: a, stdout: x}]'});
  expect(await cuegrade(['play', '.'], {cwd})).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('reference: FILE'),
  });
});
