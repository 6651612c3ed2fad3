import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {packageRoot} from '../../grader/installation.ts';
import {type Edit, markerFor} from '../support/marks.ts';

const {markEdited, markSource} = markerFor('wheel-of-fortune');

const showsName = '        print(names[turn])\n';
const showsScore = '        print("You have", scores[turn], "dollars")\n';
const spin = 'wheel[random.randint(0, len(wheel) - 1)]';
const nextTurn = '        turn = (turn + 1) % 3';
const scoreboard: Edit = [showsScore, '        for pair in zip(names, scores):\n            print("%s: $%d" % pair)\n'];
const paysOnce: Edit = ['value * puzzle.lower().count(letter)', 'value'];
const keepsScore: Edit = ['scores[turn] = 0', 'pass'];
const keepsTurnAfter = (line: string): Edit => [line, `${line}; continue`];

test.for<[string, Edit[]]>([
  [
    'a scoreboard, and a greeting for each player',
    [scoreboard, ['    turn = 0\n', '    turn = 0\n    print("Hi", *names)\n']],
  ],
  [
    'names in capitals, cents, and the puzzle as a list',
    [
      [showsName, '        print(f"*** {names[turn].upper()} ***")\n'],
      ['scores[turn], "dollars")', '"$" + format(scores[turn], ",.2f"))'],
      [
        'is", turn_puzzle_into_underscores(puzzle, called))',
        'is", list(turn_puzzle_into_underscores(puzzle, called)))',
      ],
    ],
  ],
  [
    'masked spaces, lines left unstripped, and no puzzle before the names',
    [
      ['line.strip() for line in file', 'line for line in file'],
      ['    print("The puzzle is", turn_puzzle_into_underscores(puzzle))\n', ''],
      ['(puzzle, called))', '(puzzle, called).replace(" ", "_").replace("\\n", "_"))'],
    ],
  ],
  [
    'other ways to draw',
    [
      ['return random.choice(puzzles)', 'random.shuffle(puzzles)\n    return puzzles[0]'],
      [spin, 'wheel[int(random.random() * len(wheel))]'],
    ],
  ],
])('%s cost nothing', async ([, edits]) => {
  expect((await markEdited(edits)).mark).toBe(100);
});

const menuOf = (spinBy: string, solveBy: string): Edit[] => [
  ['(["spin"], ["solve"])', `([${spinBy}], [${solveBy}])`],
  ['choice == ["solve"]', `choice == [${solveBy}]`],
];
const byNumber: Edit = [
  'read_words("What would you like to do Spin (spin) or Solve (solve): ")',
  '[int(input("Pick: "))]',
];

test.for<[string, Edit[]]>([
  ['`1` for `spin` and `2` for `solve`', [...menuOf('1', '2'), byNumber]],
  ['`0` for `spin` and `1` for `solve`', menuOf('"0"', '"1"')],
  ['`s` for `spin` and `o` for `solve`', menuOf('"s"', '"o"')],
])('a menu that takes %s costs nothing, and its faults cost what they do without it', async ([given, menu]) => {
  const {mark, result} = await markEdited(menu);
  expect([mark, result.notes]).toEqual([100, [expect.stringContaining(given)]]);
  expect((await markEdited([...menu, paysOnce])).mark).toBe((await markEdited([paysOnce])).mark);
});

test("a program that knows one of the suite's words is given no synonyms", async () => {
  const quitsOnTwo: Edit = ['if move == "2":', 'if move == "2":\n            return\n        if move == "solve":'];
  const {mark, result} = await markEdited([quitsOnTwo], 'correct/python-own-words');
  expect([mark, result.notes]).toEqual([100, undefined]);
});

test('own words throughout cost nothing', async () => {
  expect((await markEdited([], 'correct/python-own-words')).mark).toBe(100);
});

test.for<[string, number, number, Edit[]]>([
  ['pays for a letter once', 65, 92, [paysOnce]],
  ['replaces the score', 80, 95, [['scores[turn] +=', 'scores[turn] =']]],
  [
    'doubles a score that was carried over',
    85,
    96,
    [
      [nextTurn, `        scores[turn] += carried[turn]\n        carried[turn] = scores[turn]\n${nextTurn}`],
      ['    turn = 0\n', '    turn = 0\n    carried = [0, 0, 0]\n'],
    ],
  ],
  ['shares one score', 80, 95, [['scores[turn]', 'scores[0]']]],
  ['keeps the score on Bankrupt', 85, 95, [keepsScore]],
  ['takes the score on Lose Turn', 85, 97, [['if value == -1:', 'if value < 0:']]],
  [
    'knows neither Bankrupt nor Lose Turn',
    70,
    85,
    [
      ['if value == -1:', 'if False:'],
      ['elif value != -2:', 'else:'],
    ],
  ],
  [
    'spins once a game',
    75,
    90,
    [
      [`value = ${spin}`, 'value = first'],
      ['    turn = 0\n', `    turn = 0\n    first = ${spin}\n`],
    ],
  ],
  ['pays for a repeated letter', 85, 95, [['called.count(letter) > 1', 'False']]],
  ['keeps the turn after a miss', 70, 92, [keepsTurnAfter('print("Your letter is not in the puzzle")')]],
  ['keeps the turn after a wrong solution', 85, 95, [keepsTurnAfter('print("That is not the puzzle")')]],
  [
    'passes the turn after a hit',
    65,
    92,
    [['                    continue\n', '                    print(scores[turn])\n']],
  ],
  ['skips the third player', 75, 92, [['% 3', '% 2']]],
  ['takes any solution', 80, 95, [['== puzzle.lower().split()', '!= []']]],
  ['plays on after the last letter', 85, 95, [['turn_puzzle_into_underscores(puzzle, called) == puzzle', 'False']]],
  ['gives the answer away', 85, 96, [[showsName, `${showsName}        print(puzzle)\n`]]],
  [
    'never shows a guessed letter',
    80,
    95,
    [['is", turn_puzzle_into_underscores(puzzle, called))', 'is", turn_puzzle_into_underscores(puzzle))']],
  ],
  ['names no player', 70, 90, [[showsName, '']]],
  ['has two faults', 70, 88, [paysOnce, keepsScore]],
  ['shows a scoreboard, and never passes the turn', 40, 90, [scoreboard, [nextTurn, '']]],
  [
    'shows the screens, and ignores the rules',
    0,
    30,
    [
      [nextTurn, ''],
      ['called.append(letter)', 'continue'],
      ['== puzzle.lower().split()', '== []'],
    ],
  ],
  ['crashes at its first prompt', 0, 15, [['input(f"Player', 'inptu(f"Player']]],
])('a game that %s gets %d to %d', async ([, least, most, edits]) => {
  const {mark} = await markEdited(edits);
  expect(mark).toBeGreaterThanOrEqual(least);
  expect(mark).toBeLessThanOrEqual(most);
});

test('a name that is not shown is told without the wildcards around it', async () => {
  const {result} = await markEdited([[nextTurn, '']]);
  const messages = result.findings.map(({message}) => message);
  expect(messages.join()).toContain('After `z` was typed, the program prints `Zelda` in place of `Quinn`.');
  expect(messages.join()).toContain('After `m` was typed, the program should show `65`, but it does not do so here.');
  expect(messages.join()).not.toContain('[..]');
});

const sample = JSON.stringify(readFileSync(join(packageRoot, 'cases/wheel-of-fortune/sample.txt'), 'utf8'));

test.for([
  ['prints nothing', 'pass\n'],
  ['replays the sample game', `import re\nfor part in re.split("<<.*>>", ${sample}):\n    input(part)\n`],
])('a program that %s gets 15 at most', async ([, source]) => {
  expect((await markSource(source)).mark).toBeLessThanOrEqual(15);
});
