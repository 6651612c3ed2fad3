// A mind-reading trick. Any two-digit number less its digits is a multiple of 9 below 90, and the table shows the same
// secret letter at all of those. From level 1 up the program pretends to think, and may get it wrong on purpose.
import {input, random, sleep} from 'cuegrade/runtime';

/** From this level up the answer is always right, and the thinking takes no longer. */
const topLevel = 5;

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

/** Asks until the level is an integer from 0 up. */
function askForLevel(): bigint {
  for (;;) {
    const level = parseInteger(input('Enter level: '));
    if (level !== undefined && level >= 0n) return level;
  }
}

/** A letter from A to Y in either case. The assignment's function never gives Z. */
function getRandomLetter(): string {
  const offset = random.randrange(0, 25);
  const start = random.getrandbits(1) === 1 ? 'A' : 'a';
  return String.fromCharCode(start.charCodeAt(0) + offset);
}

/** Shows 99 down to 0, ten to a row. No letter is drawn for the entries that hold the secret. */
function showTable(secret: string): void {
  let row = '';
  for (let number = 99; number >= 0; number -= 1) {
    const letter = number < 90 && number % 9 === 0 ? secret : getRandomLetter();
    row += `${String(number).padStart(2)}: ${letter} `;
    if (number % 10 === 0) {
      console.log(row);
      row = '';
    }
  }
}

/** The extra credit: each level adds a second of thinking, and a fifth to the chance of naming the secret. */
function guessSlowly(secret: string, level: bigint): string {
  const effort = Math.min(Number(level), topLevel);
  console.log('Building neural network');
  for (let step = 0; step < effort; step += 1) {
    console.log('.');
    sleep(1);
  }
  return random.random() <= effort / topLevel ? secret : getRandomLetter();
}

/** Plays one game. */
function main(): void {
  // The level doubles as the seed, so a level always shows the same table.
  console.log('Mind Reader');
  console.log('Level 0 is the standard game. From level 1 up, it gets slower and more accurate.');
  const level = askForLevel();
  random.seed(level);

  // The secret is drawn before any letter of the table.
  const secret = getRandomLetter();
  showTable(secret);

  // The player does the sum, and the program names the letter.
  console.log('Think of a two-digit number and subtract both of its digits from it.');
  console.log('Find the result in the table and remember its letter.');
  input('Press Enter when you are ready: ');
  const answer = level === 0n ? secret : guessSlowly(secret, level);
  console.log(`Your letter is: ${answer}`);
}

try {
  main();
} catch (error) {
  // The input ended early: one line says more to a player than a stack trace.
  console.error((error as Error).message);
  process.exitCode = 1;
}
