import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {hangman, listAboveWord, ownWords} from './hangman-edits.ts';
import {testMarks} from './table.ts';

const replay = (sample: number) => `
def main():
    for line in ${JSON.stringify(readFileSync(`cases/hangman/sample-${sample}.txt`, 'utf8'))}.splitlines():
        show(line)
def show(line):
    input(line.split("<<")[0]) if "<<" in line else print(line)
main()`;

const [win, loss] = ['You correctly guessed the secret word:', 'You failed to guess the secret word:'];
const exchange = (one: string, other: string) =>
  [
    [one, '@'],
    [other, one],
    ['@', other],
  ] as const;

const {markEdited} = testMarks('hangman', [
  ['misspells a word of the prompt', hangman.typo, [88, 98], 'w'],
  ['joins the guesses with no space', hangman.noSpace, [88, 98], 'w'],
  ['has its own words for everything', ownWords, [75, 92], 'ooooowwww'],
  ['shows the guesses above the word', listAboveWord, [78, 96], 'b'],
  ['shows the guesses unsorted', hangman.unsorted, [75, 94], 'b'],
  ['sorts digits last', [['sorted(tried)', 'sorted(tried, key=lambda c: (c.isdigit(), c))']], [75, 94], 'b'],
  ['sorts the guesses backwards', [['sorted(tried)', 'sorted(tried)[::-1]']], [75, 94], 'b'],
  ['counts an empty guess as a miss', hangman.emptyIsMiss, [80, 96], 'b'],
  ['misspells the prompt and never notices a win', [...hangman.typo, ...hangman.neverWins], [45, 80], 'bw'],
  ['exchanges the closing lines', exchange(win, loss), [50, 82], 'b'],
  [
    'exchanges one word of the closing lines',
    [
      [win, 'You failed guessed the secret word:'],
      [loss, 'You correctly to guess the secret word:'],
    ],
    [50, 82],
  ],
  ['never draws the figure', hangman.noFigure, [50, 80], 'b'],
  ['ignores every guess', [['        tried.append(guess)', '        continue']], [0, 35]],
  ['prints nothing', 'def main():\n    pass\nmain()', [0, 15], 'bb'],
  ['replays the first sample game', replay(1), [0, 15]],
  ['replays the second sample game', replay(2), [0, 15]],
  ['crashes at its first prompt', [['secret = input(', 'secret = 1 + input(']], [0, 15], 'e'],
  [
    'accepts an empty word',
    [
      [
        'secret = ""\n    while secret.split() != [secret]',
        'secret = " "\n    while "".join(secret.split()) != secret',
      ],
    ],
    [100, 100],
    '',
  ],
  [
    'refuses a question mark as a guess',
    [['len(guess) == 1 and', 'guess != "?" and len(guess) == 1 and']],
    [100, 100],
    '',
  ],

  [
    'swallows the first valid word after a refused one',
    [
      [
        '    return secret.lower()',
        '        if "?" in secret:\n            input("Please enter a word to be guessed\\nthat does not contain ? or white space: ")\n    return secret.lower()',
      ],
    ],
    [80, 98],
    'b',
  ],
  [
    'has a banner and a remark on each miss',
    [
      ...hangman.banner,
      ['            pieces += 1', '            pieces += 1\n            print("Wrong!", 7 - pieces, "lives left")'],
    ],
    [88, 98],
    'ww',
  ],
  ['draws the head as a letter', [['" 0"', '" O"']], [88, 98], 'o'],
  [
    'hides the word with underscores',
    [['print("".join(board))', 'print("".join(board).replace("?", "_"))']],
    [85, 98],
    'w',
  ],
  ['labels and spaces the word', [['print("".join(board))', 'print("Word:", *board)']], [88, 98], 'w'],
  [
    'prints both lists as Python does',
    [
      ['"".join(board)', 'board'],
      ['", ".join(sorted(tried))', 'sorted(tried)'],
    ],
    [85, 96],
    'ww',
  ],
  [
    'has a typo in the prompt for a second try alone',
    [
      ['guess = input("Please enter your next guess: ")', 'guess = input(prompt)'],
      ['    while True:', '    prompt = "Please enter your next guess: "\n    while True:'],
      ['        if guess in tried:', '        prompt = "Please enter you next guess: "\n        if guess in tried:'],
    ],
    [88, 98],
    'w',
  ],
  [
    'has its own words, on two lines at the end',
    [
      [loss, 'You lose!\\nThe word was'],
      [win, 'You win!\\nThe word was'],
    ],
    [80, 95],
  ],
  [
    'has one message for two refusals',
    [
      ['You can only guess a single character.', 'Bad guess.'],
      ['You must enter a guess.', 'Bad guess.'],
    ],
    [75, 96],
    'oo',
  ],
  [
    'gives the wrong refusal, on the line of the prompt',
    [['print("You must enter a guess.")', 'print("You can only guess a single character.", end=" ")']],
    [80, 96],
    'b',
  ],
  ['has its own words and unsorted guesses', [...ownWords, ...hangman.unsorted], [60, 85], 'booooowwww'],
  ['has its own words and never notices a win', [...ownWords, ...hangman.neverWins], [45, 72], 'boooowwww'],
  ['has its own words and counts an empty guess', [...ownWords, ...hangman.emptyIsMiss], [65, 85], 'boooowwww'],
  ['has its own words and no figure', [...ownWords, ...hangman.noFigure], [45, 70], 'booooowwww'],
  [
    'has no figure, unsorted guesses and a typo',
    [...hangman.noFigure, ...hangman.unsorted, ...hangman.typo],
    [50, 75],
    'bbw',
  ],
  [
    'has its own words and its own gallows, and never notices a win',
    [...ownWords, ...hangman.neverWins, ['    for row in', '    print("+---+\\n|   |")\n    for row in']],
    [30, 72],
  ],
  ['shows the guesses unsorted and above the word', [...listAboveWord, ['sorted(tried)', 'tried']], [70, 88]],
  ['reveals only the first place', hangman.firstPlaceOnly, [70, 93], 'bb'],
  ['keeps the letter case of the word', hangman.keepsCase, [88, 98]],
  ['does not trim a guess', hangman.untrimmed, [88, 98]],
  ['crashes on a long guess', hangman.crashesOnLong, [75, 94], 'e'],
  [
    'shows the board again after a refusal',
    [
      [
        'print("You must enter a guess.")',
        'print("You must enter a guess.")\n        print("So far you have guessed:", ", ".join(sorted(tried)))',
      ],
    ],
    [80, 97],
    'b',
  ],
  [
    'shows the solved word before it says so',
    [['    else:\n        print("You corr', '    else:\n        print(secret)\n        print("You corr']],
    [85, 98],
  ],
  ['loses at the sixth miss', [['pieces < len(PIECES)', 'pieces < 6']], [70, 90], 'b'],
  [
    'loops for ever after a win',
    [...hangman.typo, [`${win}", secret)`, `${win}", secret)\n        while True: print("Bye")`]],
    [60, 92],
    'ew',
  ],
]);

test('closing lines that are exchanged in its own words are a question, and earn nothing for sure', async () => {
  const {mark, result} = await markEdited([
    [loss, 'You win! The word was'],
    [win, 'You lose! The word was'],
  ]);
  expect(result.findings).toMatchObject([{open: true}, {open: true}]);
  expect(mark).toBeLessThanOrEqual(82);
});

test('undoing one of several faults never lowers the mark', async () => {
  const names = Object.keys(hangman);
  const markOf = async (faults: string[]) => (await markEdited(faults.flatMap((name) => hangman[name]))).mark;
  for (const faults of fc.sample(fc.subarray(names, {minLength: 2, maxLength: 4}), {seed: 7, numRuns: 4})) {
    const withAll = await markOf(faults);
    for (const undone of faults) {
      expect(await markOf(faults.filter((each) => each !== undone)), `${undone} of ${faults}`).toBeGreaterThanOrEqual(
        withAll,
      );
    }
  }
});
