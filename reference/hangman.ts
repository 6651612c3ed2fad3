// Hangman for two players: one types a secret word, and the other has seven misses in which to guess it.
import {input} from 'cuegrade/runtime';

/** The figure after each number of misses: rope, head, torso, two arms, two legs. */
const figures: readonly (readonly string[])[] = [
  [],
  [' |'],
  [' |', ' 0'],
  [' |', ' 0', ' |'],
  [' |', ' 0', '/|'],
  [' |', ' 0', '/|\\'],
  [' |', ' 0', '/|\\', '/'],
  [' |', ' 0', '/|\\', '/ \\'],
];
const missesToLose = 7;
const linesToHideWord = 30;

/** Python's white space, which differs from JavaScript's `\s` in a few control characters. */
const space = '[\\p{White_Space}\\x1c-\\x1f]';
const anySpace = new RegExp(space, 'u');
const outerSpace = new RegExp(`^${space}+|${space}+$`, 'gu');

/** Asks until the word is one that the board can show. */
function askForWord(): string {
  for (;;) {
    console.log('Please enter a word to be guessed');
    const word = input('that does not contain ? or white space: ');
    if (word !== '' && !word.includes('?') && !anySpace.test(word)) return word.toLowerCase();
  }
}

/** Asks until the guess is one new character. Asking again costs the player nothing. */
function askForGuess(guesses: ReadonlySet<string>): string {
  for (;;) {
    const guess = input('Please enter your next guess: ').replace(outerSpace, '').toLowerCase();
    if (guess === '') console.log('You must enter a guess.');
    else if ([...guess].length > 1) console.log('You can only guess a single character.');
    else if (guesses.has(guess)) console.log(`You already guessed the character: ${guess}`);
    else return guess;
  }
}

/** The default order goes by UTF-16 unit, which misplaces characters such as emoji. */
function byCodePoint(left: string, right: string): number {
  return (left.codePointAt(0) as number) - (right.codePointAt(0) as number);
}

function showProgress(characters: readonly string[], guesses: ReadonlySet<string>): void {
  console.log(characters.map((character) => (guesses.has(character) ? character : '?')).join(''));
  console.log(`So far you have guessed: ${[...guesses].sort(byCodePoint).join(', ')}`);
}

function main(): void {
  // The first player's word scrolls out of sight before the second player starts.
  const word = askForWord();
  process.stdout.write('\n'.repeat(linesToHideWord));

  // One round for each guess, until the word or the figure is complete.
  const characters = [...word];
  const guesses = new Set<string>();
  let misses = 0;
  while (misses < missesToLose) {
    showProgress(characters, guesses);
    const guess = askForGuess(guesses);
    guesses.add(guess);
    if (characters.every((character) => guesses.has(character))) {
      console.log(`You correctly guessed the secret word: ${word}`);
      return;
    }
    if (!characters.includes(guess)) misses += 1;
    for (const line of figures[misses] as readonly string[]) console.log(line);
  }
  console.log(`You failed to guess the secret word: ${word}`);
}

try {
  main();
} catch (error) {
  // The input ended early: one line says more to a player than a stack trace.
  console.error((error as Error).message);
  process.exitCode = 1;
}
