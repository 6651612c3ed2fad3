// Hangman, with the state of a game in a class.
import {input} from 'cuegrade/runtime';

/** Each digit is the miss that draws the character at the same place in `body`. The torso is drawn before the arms. */
const order = ['11', '22', '435', '677'];
const body = [' |', ' 0', '/|\\', '/ \\'];

class Game {
  readonly word: string;
  readonly hidden: Set<string>;
  readonly codes: number[] = [];
  misses = 0;

  constructor(word: string) {
    this.word = word;
    this.hidden = new Set(word);
  }

  drawFigure(): void {
    body.forEach((row, y) => {
      const drawn = Array.from(row, (piece, x) => (Number(order[y]?.[x]) <= this.misses ? piece : ' '));
      if (drawn.join('').trim()) console.log(drawn.join('').trimEnd());
    });
  }

  drawBoard(): void {
    console.log(Array.from(this.word, (character) => (this.hidden.has(character) ? '?' : character)).join(''));
    const sorted = this.codes.sort((a, b) => a - b).map((code) => String.fromCodePoint(code));
    console.log(`So far you have guessed: ${sorted.join(', ')}`);
  }

  /** Whether the text counted as a guess. */
  accept(text: string): boolean {
    const code = text.codePointAt(0);
    if (code === undefined) {
      console.log('You must enter a guess.');
    } else if (String.fromCodePoint(code) !== text) {
      console.log('You can only guess a single character.');
    } else if (this.codes.includes(code)) {
      console.log(`You already guessed the character: ${text}`);
    } else {
      this.codes.push(code);
      if (!this.hidden.delete(text)) this.misses += 1;
      return true;
    }
    return false;
  }
}

function readWord(): string {
  const word = input('Please enter a word to be guessed\nthat does not contain ? or white space: ');
  return word === '' || /[?\s]/.test(word) ? readWord() : word.toLowerCase();
}

const game = new Game(readWord());
for (let line = 0; line < 30; line += 1) console.log();
do {
  game.drawBoard();
  let counted = false;
  while (!counted) counted = game.accept(input('Please enter your next guess: ').trim().toLowerCase());
  if (game.hidden.size > 0) game.drawFigure();
} while (game.hidden.size > 0 && game.misses < 7);
console.log(`You ${game.hidden.size > 0 ? 'failed to guess' : 'correctly guessed'} the secret word: ${game.word}`);
