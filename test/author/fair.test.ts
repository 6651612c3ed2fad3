import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {loadSuite} from '../../grader/suite/load.ts';
import {edited, huntIn, splitter, splitterCases} from '../search/hunt/support.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';

const inputs = ['20, 2', '35, 7', '9, 3', '20, 0, 2'].map((input, at) => `  - {name: c${at}, input: [${input}]}\n`);
const json = async (cwd: string, ...args: string[]) =>
  JSON.parse(String((await cuegrade([...args, '--json', '-'], {cwd})).stdout));

test('record starts a suite fairly, and keeps wording in step until its author changes it', async () => {
  const cwd = folderWith({'suite.yaml': `reference: ref.py\ncases:\n${inputs.join('')}`, 'ref.py': splitter});
  await cuegrade(['record', '.'], {cwd});
  expect(loadSuite(cwd).wording).toEqual({points: 0.6, each: 0.11});
  expect(loadSuite(cwd).cases.map(({about}) => about)).toEqual([[], [], [], []]);
  await cuegrade(['record', '.', '--new', 'more'], {cwd, input: '5\n5\n'});
  expect(loadSuite(cwd).wording?.points).toBe(0.7);
  const text = edited(readFileSync(join(cwd, 'suite.yaml'), 'utf8'), 'points: 0.7', 'points: 3');
  const changed = folderWith({'suite.yaml': text, 'ref.py': splitter});
  await cuegrade(['record', '.', '--new', 'last'], {cwd: changed, input: '6\n5\n'});
  expect(loadSuite(changed)).toMatchObject({wording: {points: 3}, cases: {length: 6}});
});

test('an older suite gets wording only from audit --fix, which makes a typo cheap', async () => {
  const cwd = folderWith({'suite.yaml': `reference: ref.py\n${splitterCases}`, 'ref.py': splitter});
  await cuegrade(['record', '.', '--new', 'refused'], {cwd, input: '20\n0\n2\n'});
  expect(loadSuite(cwd).wording).toBeUndefined();
  expect((await json(cwd, 'audit', '.', '--fix', '--games', '1')).typo).toMatchObject({cases: 2, cost: 2, max: 2});
  const {typo, wording} = await json(cwd, 'audit', '.');
  expect(typo.cost).toBe(loadSuite(cwd).wording?.each);
  expect(wording).toBeUndefined();
});

test('audit names faults that cost nothing', async () => {
  const yaml = `reference: ref.py\ncases:
  - {name: paid, transcript: "Number: <<3>>\\nTwice that is 6\\n"}
  - {name: unpaid, points: 0, transcript: "Number: <<0>>\\nTwice that is 0\\nZero gives 5\\n"}\n`;
  const source = 'n = int(input("Number: "))\nprint("Twice that is", n * 2)\nif not n: print("Zero gives", 5)\n';
  const {survivors} = await json(folderWith({'suite.yaml': yaml, 'ref.py': source}), 'audit', '.');
  expect(survivors).toContainEqual(
    expect.objectContaining({after: expect.stringContaining('6)'), noticedBy: 'unpaid'}),
  );
});

test('under wording, hunt looks past a typo for a real fault', async () => {
  const yaml = `wording: {points: 1}\n${splitterCases}  - {name: b, transcript: "Bill: <<40>>\\nPeople: <<4>>\\nEach: 11.50\\n"}\n`;
  const typo = edited(splitter, 'People', 'Poeple');
  expect(await huntIn(yaml, splitter, typo, {games: 12})).toMatchObject({
    kind: 'nothing',
    notes: [expect.stringContaining('Poeple')],
  });
  const found = await huntIn(yaml, splitter, edited(typo, '>= 6', '> 6'), {games: 120});
  expect(found).toMatchObject({
    input: [expect.anything(), '6'],
    result: {message: expect.not.stringContaining('Poeple')},
  });
});

test.each(['record hangman --new x', 'audit hangman --fix', 'hunt hangman a.py --save'])(
  '%s is refused, saying how to copy the suite',
  async (command) => {
    const outcome = await cuegrade(command.split(' '), {cwd: folderWith(), input: ''});
    expect(outcome).toMatchObject({exitCode: 2, stderr: expect.stringContaining('Copy the folder')});
  },
);

test('init writes wording for a dialog, and no suite for a reference that gives nothing to check', async () => {
  const cwd = folderWith({'a/add.py': 'def add(a, b):\n    pass\n', 'b/split.py': splitter});
  const refused = await cuegrade(['init', 'lab', '--reference', 'a/add.py'], {cwd});
  expect(refused).toMatchObject({exitCode: 2, stderr: expect.stringContaining('even an empty file would pass')});
  await cuegrade(['init', 'lab', '--reference', 'b/split.py'], {cwd});
  expect(loadSuite(join(cwd, 'lab')).wording).toEqual({points: 0.1, each: 0.028});
});
