import {expect, test} from 'vitest';
import {openGrader} from '../../grader/grading/grader.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {suiteOf} from '../judge/classify/simulate.ts';
import {folderWith} from '../support/folder.ts';
import {submissionOf} from '../support/run.ts';

const wording = {points: 0.6, each: 0.1};
const suiteFor = (reference, inputs) => suiteOf(reference, inputs, undefined, {wording});
const kindsOf = ({findings}) => findings.map(({kind, open}) => (open ? 'open' : kind));

test('a program that asks in another order is answered in that order, and its other faults still show', async () => {
  const transcript = (cost, people) =>
    `Cost of the trip: <<${cost}>>\nPeople going: <<${people}>>\nEach: ${cost / people}\n`;
  const cases = [
    [90, 2],
    [60, 5],
    [8, 4],
  ].map(([cost, people]) => ({name: `${cost}`, transcript: transcript(cost, people)}));
  const source =
    'people = int(input("How many people? "))\ncost = int(input("Total cost? "))\nprint("Each:", cost // people)';
  const gradeWith = async (rest, text, file = 'trip.py') => {
    const grader = await openGrader(loadSuite(folderWith({'suite.yaml': JSON.stringify({...rest, cases})})));
    return grader.grade(submissionOf({[file]: text})).finally(() => grader.close());
  };
  const result = await gradeWith({wording}, source);
  expect(result.cases[0]).toMatchObject({
    score: 0.6,
    transcript: 'How many people? <<2>>\nTotal cost? <<90>>\nEach: 45\n',
  });
  expect(result.findings.map(({cause}) => cause)).toEqual(['asks its questions in another order']);
  const wrong = await gradeWith({wording}, source.replace('//', '*'));
  expect(wrong.cases[0].score).toBe(0);
  expect(wrong.findings.find(({cause}) => cause.startsWith('a wrong value'))).toMatchObject({
    message: expect.stringContaining('After `90` was typed, expected the number `45` but got `180`'),
    source: {line: 3},
  });
  const cells = source.replace('// people', '// persons').split('\n');
  const notebook = JSON.stringify({nbformat: 4, cells: cells.map((text) => ({cell_type: 'code', source: text}))});
  expect((await gradeWith({wording}, notebook, 'trip.ipynb')).cases[0]).toMatchObject({
    transcript: expect.stringContaining('<<2>>\nTotal cost? <<90>>'),
    message: expect.stringContaining('NameError'),
  });
  expect((await gradeWith({}, source)).cases[0]).toMatchObject({
    score: 0,
    transcript: expect.stringContaining('? <<90>>\nTotal'),
  });
});

test('the column that a short row starts in is behaviour, and the width of the columns is not', async () => {
  const grid = (skip, cell = (text) => text.padStart(3), indent = cell('').repeat(skip)) => {
    const cells = Array.from(
      {length: 12 - skip},
      (_, index) => cell(`${index + 1}`) + ((index + skip) % 4 === 3 ? '\n' : ''),
    );
    return `Skip: <<${skip}>>\n${indent}${cells.join('')}`;
  };
  const suite = suiteFor(grid, [0, 1, 2, 3]);
  expect(kindsOf(await suite.grade((skip) => grid(skip, (text) => `${text}\t`)))).toEqual(['wording']);
  const flush = await suite.grade((skip) => grid(skip, undefined, ''));
  expect(flush.findings).toMatchObject([{kind: 'behaviour', cases: ['case 1', 'case 2', 'case 3']}]);
});

test('a mark in another cell of a board is behaviour, and a symbol for the empty cells is not', async () => {
  const board = (at, empty = ' ', shown = at) => {
    const cells = Array.from({length: 6}, (_, index) => (index === shown ? 'X' : empty));
    return `Cell: <<${at}>>\n| ${cells.slice(0, 3).join(' ')} |\n| ${cells.slice(3).join(' ')} |\n`;
  };
  const suite = suiteFor(board, [0, 2, 4, 5]);
  expect(kindsOf(await suite.grade((at) => board(at, '_')))).toEqual(['wording']);
  expect(kindsOf(await suite.grade((at) => board(at, ' ', at === 2 ? 1 : at)))).toEqual(['behaviour']);
});

test('a row that counts none of something costs a little, and leaves the other rows their points', async () => {
  const boxes = (eggs, showsNone = false) => {
    const rows = [
      [12, Math.floor(eggs / 12)],
      [4, Math.floor((eggs % 12) / 4)],
      [1, eggs % 4],
    ];
    const lines = rows.filter(([, count]) => showsNone || count).map(([size, count]) => `${count} boxes of ${size}\n`);
    return `Eggs: <<${eggs}>>\n${lines.join('')}`;
  };
  const result = await suiteFor(boxes, [26, 41, 7, 56]).grade((eggs) => boxes(eggs, true));
  expect(result.cases.map(({score}) => score)).toEqual([0.85, 1, 0.85, 0.85]);
});

test('a missing farewell costs little, and other words in its place are a question', async () => {
  const menu = '1. Double\n2. Square\n3. Leave\n';
  const reply = {1: 'Number: <<7>>\nIt is 14\n', 2: 'Base: <<5>>\nIt is 25\n', 3: 'See you soon\n'};
  const suite = suiteFor((key) => `${menu}Choice: <<${key}>>\n${reply[key]}`, [1, 2, 3]);
  const silent = await suite.gradeEdited((text) => text.replace('See you soon\n', ''));
  expect(silent.findings).toMatchObject([{kind: 'behaviour', cost: 0.2}]);
  expect(kindsOf(await suite.gradeEdited((text) => text.replace('See you soon', 'TODO')))).toEqual(['open']);
});

test('one word that gives the verdict is a choice of words, in however many cases', async () => {
  const parity = (n, words = ['even', 'odd']) => `Number: <<${n}>>\n${n} is ${words[n % 2]}.\n`;
  const suite = suiteFor(parity, [1, 2, 3, 4, 5, 6, 7]);
  const own = await suite.grade((n) => parity(n, ['gerade', 'ungerade']));
  expect(own).toMatchObject({score: 0, scoreIfAccepted: 7.4});
  expect(kindsOf(await suite.grade((n) => parity(n, ['odd', 'even'])))).toEqual(['behaviour']);
});

test.for([' → ', ' - ', ', '])('one more number in a list with %j between them is behaviour', async (between) => {
  const list = (n, length = n) => `Terms: <<${n}>>\n${Array.from({length}, (_, at) => 2 ** at).join(between)}\n`;
  const {findings} = await suiteFor(list, [3, 4, 6]).grade((n) => list(n, n + 1));
  expect(findings.filter(({kind, open}) => kind !== 'behaviour' || open)).toEqual([]);
  expect(new Set(findings.flatMap(({charged}) => charged)).size).toBe(3);
});

test('a program with every result wrong earns for its wording, unless it ignores its input', async () => {
  const suite = suiteFor((side) => `Side: <<${side}>>\nArea: ${side * side}\n`, [3, 5, 7, 9, 11]);
  expect((await suite.grade((side) => `Side: <<${side}>>\nArea: ${side * 4}\n`)).score).toBe(0.6);
  expect((await suite.grade((side) => `Side: <<${side}>>\nArea: 1\n`)).score).toBe(0);
});
