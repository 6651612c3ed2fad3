// Hangman, reading its input through readline.
import {createInterface} from 'node:readline';

const terminal = createInterface({input: process.stdin});
const lines = terminal[Symbol.asyncIterator]();

/** @type {(prompt: string) => Promise<string>} */
async function ask(prompt) {
  process.stdout.write(prompt);
  const {value, done} = await lines.next();
  if (done) throw new Error('No more input');
  return value;
}

/** @type {(misses: number) => void} */
function drawFigure(misses) {
  if (misses >= 1) console.log(' |');
  if (misses >= 2) console.log(' 0');
  if (misses >= 3) console.log(`${misses >= 4 ? '/' : ' '}|${misses >= 5 ? '\\' : ''}`);
  if (misses >= 6) console.log(misses >= 7 ? '/ \\' : '/');
}

/** @type {(guess: string, guessed: string[]) => string | undefined} */
function complaintAbout(guess, guessed) {
  if (guess.length === 0) return 'You must enter a guess.';
  if (Array.from(guess).length !== 1) return 'You can only guess a single character.';
  return guessed.includes(guess) ? `You already guessed the character: ${guess}` : undefined;
}

/** @type {(guessed: string[]) => Promise<string>} */
async function nextGuess(guessed) {
  const guess = (await ask('Please enter your next guess: ')).trim().toLowerCase();
  const complaint = complaintAbout(guess, guessed);
  if (!complaint) return guess;
  console.log(complaint);
  return nextGuess(guessed);
}

let secret = '';
while (!/^[^\s?]+$/.test(secret)) {
  secret = (await ask('Please enter a word to be guessed\nthat does not contain ? or white space: ')).toLowerCase();
}
console.log('\n'.repeat(29));

/** @type {string[]} */
const guessed = [];
while (true) {
  const board = secret.replace(/./gu, (character) => (guessed.includes(character) ? character : '?'));
  if (board === secret) {
    console.log('You correctly guessed the secret word:', secret);
    break;
  }
  const misses = guessed.filter((guess) => !secret.includes(guess)).length;
  drawFigure(misses);
  if (misses === 7) {
    console.log('You failed to guess the secret word:', secret);
    break;
  }
  console.log(board);
  console.log('So far you have guessed:', guessed.join(', '));
  guessed.push(await nextGuess(guessed));
  guessed.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}
terminal.close();
