// Wheel of Fortune for three players, who spin for letters until one of them solves the puzzle.
// It reads wheel_values.txt and puzzles.txt from the working folder, one item a line.
import {existsSync, readFileSync} from 'node:fs';
import {input, random} from 'cuegrade/runtime';

interface Player {
  readonly name: string;
  dollars: bigint;
}

interface Game {
  readonly wheel: readonly bigint[];
  readonly puzzle: string;
  /** Every letter that anyone has tried, in lower case. */
  readonly guessed: Set<string>;
}

type Outcome = 'keeps-turn' | 'loses-turn' | 'wins';

const bankrupt = -1n;
const loseTurn = -2n;

/** Every script's digits are encoded in runs of ten, from 0 to 9. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let start = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start -= 1;
  return (code - start) % 10;
}

/** Reads text as Python's `int()` does: any size, with spaces around, a sign and single underscores allowed. */
function parseInteger(text: string): bigint | undefined {
  if (!/^\p{White_Space}*[+-]?\p{Nd}+(_\p{Nd}+)*\p{White_Space}*$/u.test(text)) return undefined;
  const size = BigInt(Array.from(text.match(/\p{Nd}/gu) as string[], digitValue).join(''));
  return text.includes('-') ? -size : size;
}

/** The lines of a file that are not blank. Trimming also takes off a carriage return or a byte order mark. */
function readItems(file: string): string[] {
  if (!existsSync(file)) throw new Error(`There is no ${file} in this folder. Add one, with one item a line.`);
  const text = readFileSync(file, 'utf8');
  if (/[\0\ufffd]/.test(text)) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  const items = text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
  if (items.length === 0) throw new Error(`${file} is empty. Give it one item a line.`);
  return items;
}

function getWheelValues(): bigint[] {
  return readItems('wheel_values.txt').map((item) => {
    const value = parseInteger(item);
    if (value === undefined) throw new Error(`wheel_values.txt holds "${item}", but each line must be an integer.`);
    return value;
  });
}

function getWheelPuzzles(): string[] {
  return readItems('puzzles.txt');
}

function choosePuzzle(puzzles: readonly string[]): string {
  return random.choice(puzzles);
}

/** Hides the letters that nobody has guessed. Spaces, digits and punctuation always show. */
function turnPuzzleIntoUnderscores(puzzle: string, guessed: ReadonlySet<string>): string {
  return puzzle.replace(/\p{L}/gu, (letter) => (guessed.has(letter.toLowerCase()) ? letter : '_'));
}

/** Answers count without regard to letter case or extra spaces. */
function tidy(answer: string): string {
  return answer.trim().replace(/\s+/g, ' ').toLowerCase();
}

/** Repeats the prompt until the tidied answer has the right form. */
function ask(prompt: string, form: RegExp): string {
  for (;;) {
    const answer = tidy(input(prompt));
    if (form.test(answer)) return answer;
  }
}

function guessLetter({puzzle, guessed}: Game, player: Player, value: bigint): Outcome {
  const letter = ask('Please guess a vowel or a consonant: ', /^\p{L}$/u);
  if (guessed.has(letter)) {
    console.log(`Your letter ${letter} has already been guessed.`);
    return 'loses-turn';
  }
  guessed.add(letter);
  const occurrences = [...puzzle].filter((character) => character.toLowerCase() === letter).length;
  if (occurrences === 0) {
    console.log('Your letter is not in the puzzle');
    return 'loses-turn';
  }
  player.dollars += value * BigInt(occurrences);
  return turnPuzzleIntoUnderscores(puzzle, guessed) === puzzle ? 'wins' : 'keeps-turn';
}

function spin(game: Game, player: Player): Outcome {
  const value = game.wheel[random.randint(0, game.wheel.length - 1)] as bigint;
  if (value === bankrupt) {
    console.log('Your spin is: Bankrupt');
    player.dollars = 0n;
    return 'loses-turn';
  }
  if (value === loseTurn) {
    console.log('Your spin is: Lose Turn');
    return 'loses-turn';
  }
  console.log(`Your spin is: ${value}`);
  return guessLetter(game, player, value);
}

function solve(game: Game): Outcome {
  if (tidy(input('Please enter the letters of the puzzle: ')) === tidy(game.puzzle)) return 'wins';
  console.log('That is not the puzzle');
  return 'loses-turn';
}

/** Lets the player spin or solve once. */
function play(game: Game, player: Player): Outcome {
  console.log(player.name);
  console.log(`The puzzle is ${turnPuzzleIntoUnderscores(game.puzzle, game.guessed)}`);
  console.log(`You have ${player.dollars} dollars`);
  const action = ask('What would you like to do Spin (spin) or Solve (solve): ', /^(spin|solve)$/);
  return action === 'spin' ? spin(game, player) : solve(game);
}

function main(): void {
  // The puzzle is the first draw. The program never seeds, so every game is new.
  const game: Game = {wheel: getWheelValues(), puzzle: choosePuzzle(getWheelPuzzles()), guessed: new Set()};
  console.log(`The puzzle is ${turnPuzzleIntoUnderscores(game.puzzle, game.guessed)}`);
  const players = [1, 2, 3].map(
    (seat): Player => ({name: input(`Player ${seat} please enter your name: `), dollars: 0n}),
  );

  // The turn goes round the table until somebody wins.
  let seat = 0;
  for (;;) {
    const player = players[seat] as Player;
    const outcome = play(game, player);
    if (outcome === 'loses-turn') seat = (seat + 1) % players.length;
    if (outcome === 'wins') {
      console.log('You win!');
      console.log(`You won ${player.dollars} dollars total!`);
      console.log(`The phrase was ${game.puzzle}`);
      return;
    }
  }
}

try {
  main();
} catch (error) {
  // A file is at fault, or the input ended early: one line says more to a player than a stack trace.
  console.error((error as Error).message);
  process.exitCode = 1;
}
