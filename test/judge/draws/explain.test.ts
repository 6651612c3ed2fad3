import {expect, test} from 'vitest';
import {judgeCase} from '../../../grader/grading/judge-case.ts';
import {drawsOf} from '../../../grader/judge/draws/log.ts';
import {dialogOf, type Run} from '../../../grader/run/events.ts';
import {formatTranscript} from '../../../grader/suite/transcript.ts';
import {caseOf, runOf} from '../../support/judging.ts';
import {runProgram, typed} from '../../support/run.ts';

const play = (body: string) =>
  runProgram({'dice.py': `from random import *\n${body}\n`}, {input: typed('', '', '', ''), seed: '7'});

async function judgeAgainst(reference: string, submission: string) {
  const [wanted, got] = await Promise.all([play(reference), play(submission)]);
  return judgeCase(caseOf(formatTranscript(dialogOf(wanted)), {seed: '7'}), got, {expectedDraws: drawsOf(wanted)});
}

const rolls = (die: string) => `for turn in range(4):\n input("Roll? ")\n print(${die})`;
const sameStream = [
  'randrange(6) + 1',
  'choice([1, 2, 3, 4, 5, 6])',
  'randrange(2, 14, 2) // 2',
  'sample(range(1, 7), 1)[0]',
];

test.for(sameStream)('%s is the same stream as randint(1, 6), and is never blamed', async (die) => {
  const right = await judgeAgainst(rolls('randint(1, 6)'), rolls(die));
  expect(right).toMatchObject({status: 'passed', message: ''});
  expect(right).not.toHaveProperty('notes');
  const wrong = await judgeAgainst(rolls('randint(1, 6)'), rolls(`${die} + (turn == 3)`));
  expect(wrong.message).toMatch(/^Line 8.*the fault is in the logic/);
});

test('a die made from random() is explained as a different draw', async () => {
  expect(await judgeAgainst(rolls('randint(1, 6)'), rolls('int(random() * 6) + 1'))).toMatchObject({
    status: 'wrong',
    message: expect.stringContaining(
      'Line 4 of dice.py called `random.random()`; the assignment calls `random.randint(1, 6)` here.',
    ),
  });
});

test('bounds that are both one too low are named, though the stream is the same', async () => {
  const {message} = await judgeAgainst(rolls('randint(1, 6)'), rolls('randint(0, 5)'));
  expect(message).toContain(
    '`random.randint(0, 5)`; the assignment calls `random.randint(1, 6)` here. Check the bounds.',
  );
});

test.for([
  ['a bare seed()', `seed()\n${rolls('randint(1, 6) + (turn == 3)')}`],
  ["the case's own seed, negated", `seed(-7)\n${rolls('randint(1, 6) + (turn == 3)')}`],
  [
    'drawing before the prompt',
    'for turn in range(4):\n die = randint(1, 6)\n input("Roll? ")\n print(die + (turn == 2))',
  ],
  ['drawing all at the start', `dice = [randint(1, 6) for _ in range(4)]\n${rolls('dice[turn] + (turn == 0)')}`],
  ['a bound that has done no harm yet', rolls('randint(1, 7) + (turn == 1)')],
  ['a wrong draw after the wrong line', rolls('randint(1, 6) + 1 if turn == 0 else random()')],
])('%s is not blamed for a fault in the logic', async ([, submission]) => {
  const {status, cause} = await judgeAgainst(rolls('randint(1, 6)'), submission);
  expect({status, cause}).toEqual({status: 'wrong', cause: expect.stringMatching(/^a wrong value in/)});
});

test('a slip in the wording is not put down to a draw', async () => {
  const result = await judgeAgainst('random()\nprint("Welcome")', 'randint(1, 2)\nprint("Welcom")');
  expect(result.cause).toBe('`Welcome` is misspelt');
  expect(result.message).not.toContain('random');
});

test("a language's own generator is named, whatever its seed", () => {
  const draw = {kind: 'draw', args: [], result: '41', line: 3, file: 'dice.c'} as const;
  const run: Run = runOf('', {
    events: [
      {...draw, call: 'srand', args: ['1736942400']},
      {...draw, call: 'rand'},
      {kind: 'output', text: '6\n'},
    ],
  });
  const expectedDraws = [{...draw, call: 'randint', args: ['1', '6'], result: '3', inputsBefore: 0}];
  const {message} = judgeCase(caseOf('3\n', {seed: '7'}), run, {expectedDraws});
  expect(message).toContain('Line 3 of dice.c called `rand()`; the assignment calls `random.randint(1, 6)` here. Only');
});

test.for(['randint(0, 10)', 'randint(0, 9)'])('%s is not said to match, though no number is printed', async (draw) => {
  const game = (call: string) => `print("odd" if ${call} % 2 else "even")`;
  const {message} = await judgeAgainst(game('randint(1, 10)'), game(draw));
  expect(message).toContain(`\`random.${draw}\`; the assignment calls \`random.randint(1, 10)\``);
  expect(message).not.toContain('match');
});

test('a die with a side too many passes by luck, with a note', async () => {
  expect(await judgeAgainst('print(randint(1, 6))', 'print(randint(1, 7))')).toMatchObject({
    status: 'passed',
    notes: [expect.stringContaining('draws from 7 values where the reference draws from 6')],
  });
});
