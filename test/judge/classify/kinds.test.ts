import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {suiteOf} from './simulate.ts';

const swap = (text: string, one: string, other: string) =>
  text
    .split(one)
    .map((piece) => piece.replaceAll(other, one))
    .join(other);

const asks = (prompt: string, answer: (input: string) => string) => (input: string) =>
  `${prompt}<<${input}>>\n${answer(input)}\n`;
const isPrime = (n: number) => n > 1 && [2, 3, 5].every((d) => d === n || n % d > 0);
const days = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const shift = (text: string, by: number) =>
  text.replace(/[a-z]/g, (c) => String.fromCharCode(((c.charCodeAt(0) - 97 + by) % 26) + 97));

const suites = {
  parity: suiteOf(
    asks('Enter a number: ', (n) => `${n} is ${+n % 2 ? 'odd' : 'even'}.`),
    ['1', '2', '7', '10'],
  ),
  onlyOdd: suiteOf(
    asks('Enter a number: ', (n) => `${n} is odd.`),
    ['1', '7'],
  ),
  prime: suiteOf(
    asks('Number: ', (n) => (isPrime(+n) ? 'prime' : 'not prime')),
    ['2', '4', '7', '9'],
  ),
  onlyPrime: suiteOf(
    asks('Number: ', (n) => `${n} is a prime number`),
    ['2', '7'],
  ),
  day: suiteOf(
    asks('Day number: ', (n) => `The day is ${days[+n % 7]}`),
    ['0', '7', '2', '9', '4'],
  ),
  cipher: suiteOf(
    asks('Text: ', (text) => `Encrypted: ${shift(text, 3)}`),
    ['hello world', 'lazy', 'attack at dawn'],
  ),
  bareCipher: suiteOf(
    asks('', (text) => shift(text, 23)),
    ['wkh fdw lv lq wkh kdw', 'lw lv rq brx'],
  ),
  tip: suiteOf(
    asks('Bill: ', (n) => (Number.isNaN(+n) ? 'That is not a number.' : `Total: ${(+n * 1.15).toFixed(2)}`)),
    ['20', '40', '7', 'x'],
  ),
  single: suiteOf(
    asks('Bill: ', () => 'Total: 23.00'),
    ['20'],
  ),
  range: suiteOf(
    asks('Size: ', (n) => `Smallest: 1\nLargest: ${n}0`),
    ['3', '4'],
  ),
  compare: suiteOf(
    asks('Number: ', (n) => `${n} ${+n < 5 ? '<' : '>'} 5`),
    ['3', '4', '8'],
  ),
  pyramid: suiteOf(
    asks('Height: ', (n) => Array.from({length: +n}, (_, row) => '#'.repeat(row + 1).padStart(+n)).join('\n')),
    ['2', '3', '9'],
  ),
  list: suiteOf(
    asks('Count: ', (n) => Array.from({length: +n}, (_, index) => index + 1).join(', ')),
    ['2', '3', '5'],
  ),
  menu: suiteOf(
    asks('==========\nPick from 1 to 10: ', (n) => `You picked ${n}\nGoodbye!`),
    ['2', '3'],
  ),
  greeting: suiteOf(
    asks('Name: ', (name) => `Hello, ${name}!`),
    ['Ada', 'Grace Hopper'],
  ),
  german: suiteOf(
    asks('Zahl eingeben: ', (n) => `Die Zahl ${n} ist ${+n % 2 ? 'ungerade' : 'gerade'}.`),
    ['1', '2', '7', '10'],
  ),
};

type Change = readonly [suite: keyof typeof suites, before: string | RegExp, after: string];
const kindsOf = ([suite, before, after]: Change) => suites[suite].kindsAfter((text) => text.replaceAll(before, after));

test.for<Change>([
  ['parity', 'Enter a number: ', 'Entr a number: '],
  ['parity', 'Enter a number: ', 'Your integer? '],
  ['parity', 'Enter a number: ', 'Enter a number:\n'],
  ['parity', 'Enter a number: ', 'Welcome!\n-----\nEnter a number: '],
  ['parity', 'even', 'EVEN'],
  ['parity', 'even', 'evan'],
  ['day', 'The day is', 'The dya is'],
  ['cipher', 'Encrypted', 'Encripted'],
  ['cipher', 'Encrypted', 'Result'],
  ['tip', 'Total: ', 'You owe $'],
  ['tip', 'Total: ', 'Total:'],
  ['tip', 'a number.', 'a numbr.'],
  ['tip', /(Total.*\n)/g, '$1\nThanks for coming\n'],
  ['single', 'Total', 'Totl'],
  ['pyramid', '#', '*'],
  ['list', ', ', ','],
  ['list', ', ', ' '],
  ['list', ', ', '\n'],
  ['menu', '==========\n', ''],
  ['menu', '==========', '-----'],
  ['menu', 'Pick from 1 to 10', 'Your pick'],
  ['parity', /(\d+) is/g, 'It is'],
  ['day', 'Friday', 'friday'],
  ['tip', 'Bill: <<7', 'Bil: <<7'],
  ['greeting', 'Hello, Ada', 'Hello, ada'],
  ['greeting', 'Hello,', 'Hi'],
  ['german', 'Die Zahl', 'Die Zhal'],
])('in %s, %s as %j is wording', async (change) => {
  expect(new Set(await kindsOf(change))).toEqual(new Set(['wording']));
});

test.for<Change>([
  ['parity', 'odd', 'even'],
  ['parity', /(odd|even)\./g, 'odd or even.'],
  ['parity', /(odd\.\n)/g, '$1Or maybe even\n'],
  ['prime', 'not prime', 'prime'],
  ['prime', '\nprime', '\nnot prime'],
  ['day', 'Monday', 'Friday'],
  ['day', 'The day is Monday', 'It will be Wednesday'],
  ['cipher', 'odcb', 'odca'],
  ['cipher', 'zruog', 'Zruog'],
  ['bareCipher', 'hat', 'hot'],
  ['tip', '23.00', '23.01'],
  ['tip', /Total: (\d+)(.*)/g, 'Total: $1$2 or $1'],
  ['tip', /(Total.*\n)/g, '$1Total: 1.00\n'],
  ['tip', 'That is not a number.', 'Total: nan'],
  ['single', '23', '32'],
  ['range', /Smallest(.*)\nLargest/g, 'Largest$1\nSmallest'],
  ['compare', '< 5', '> 5'],
  ['pyramid', /^ +/gm, ''],
  ['pyramid', /#$/gm, '##'],
  ['list', ', ', ''],
  ['list', /(\d)\n$/g, '$1, 6\n'],
  ['menu', '1 to 10', '1 to 100'],
  ['greeting', /Hello, (\w)/g, 'Hello, x$1'],
  ['german', 'ungerade', 'gerade'],
])('in %s, %s as %j is behaviour', async (change) => {
  const kinds = await kindsOf(change);
  expect(kinds).toContain('behaviour');
  expect(kinds).not.toContain('open');
});

test.for<Change>([
  ['prime', 'not prime', "It isn't prime"],
  ['prime', 'not prime', 'TODO'],
  ['parity', 'odd', 'uneven'],
  ['onlyOdd', 'odd', 'even'],
  ['onlyOdd', 'is odd', 'is not odd'],
  ['onlyPrime', 'is a', 'is not a'],
  ['onlyPrime', 'is a', "isn't a"],
  ['day', 'Monday', 'Sunday'],
  ['tip', 'That is not a number.', 'Digits, please!'],
  ['german', 'ungerade', 'schief'],
])('in %s, %s as %j is a question for a person', async (change) => {
  expect(await kindsOf(change)).toEqual(['open']);
});

describe('leniency cannot be gamed', () => {
  const runs = {seed: 11, numRuns: 150};
  const word = fc.stringMatching(/^[b-z][aeiou][a-z]{2,6}$/);
  const distinct = (length: number) => fc.uniqueArray(word, {minLength: length, maxLength: length});
  const inputs = [1, 2, 3, 4, 5, 6];

  /** A made-up assignment in made-up words: a prompt, one of two messages with a value, and a closing line. */
  const assignment = fc.record({words: distinct(12), shared: fc.integer({min: 0, max: 3}), own: distinct(3)});
  const build = ({words, shared}: {words: string[]; shared: number}) => {
    const messages = [words.slice(2, 6), [...words.slice(2, 2 + shared), ...words.slice(6, 10 - shared)]].map((each) =>
      each.join(' '),
    );
    const reference = (n: number) =>
      `${words[0]} ${words[1]}: <<${n}>>\n${messages[n % 2]} ${n * 37}\n${words[10]} ${words[11]}!\n`;
    return {messages, ...suiteOf(reference, inputs)};
  };

  test('a changed value is never wording, whatever else is reworded', async () => {
    const property = fc.asyncProperty(
      assignment,
      fc.subarray(inputs, {minLength: 1}),
      fc.boolean(),
      async (made, wrong, rewords) => {
        const {messages, gradeEdited} = build(made);
        const result = await gradeEdited((text, n) => {
          const changed = wrong.includes(n) ? text.replace(` ${n * 37}\n`, ` ${n * 37 + 1}\n`) : text;
          return rewords ? changed.replace(messages[0], made.own.join(' ')) : changed;
        });
        for (const n of wrong) expect(result.cases[n - 1].score).toBeLessThan(0.5);
      },
    );
    await fc.assert(property, runs);
  });

  test('messages that are exchanged or merged are never wording, even with a typo', async () => {
    const property = fc.asyncProperty(
      assignment,
      fc.constantFrom('exchange', 'replace', 'merge'),
      fc.boolean(),
      async (made, how, hasTypo) => {
        const {messages, gradeEdited} = build(made);
        const [one, other] = messages;
        const result = await gradeEdited((text) => {
          const merged = text.replace(one, made.own.join(' ')).replace(other, made.own.join(' '));
          const changed = {exchange: swap(text, one, other), replace: text.replace(one, other), merge: merged}[how];
          return hasTypo ? changed.replace(other, `${other}x`) : changed;
        });
        expect(result.cases.filter((_, index) => index % 2 === 1).map(({score}) => score)).toEqual([0, 0, 0]);
      },
    );
    await fc.assert(property, runs);
  });

  test('undoing one of several faults never lowers the mark', async () => {
    const property = fc.asyncProperty(
      assignment,
      fc.subarray([0, 1, 2, 3, 4, 5, 6], {minLength: 2}),
      async (made, planted) => {
        const {messages, gradeEdited} = build(made);
        const {words} = made;
        const faults = [
          (text: string) => text.replace(`${words[1]}:`, `${words[1]}s:`),
          (text: string) => text.replace(`${words[11]}!`, words[11]),
          (text: string) => `${made.own.join(' ')}\n${text}`,
          (text: string) => text.replace(' 74\n', ' 75\n'),
          (text: string) => text.replace(' 111\n', ' 111 111\n'),
          (text: string, n: number) => (n === 5 ? text.replace(/>>\n.*\n/, '>>\n') : text),
          (text: string) => text.replace(messages[0], messages[0].toUpperCase()),
        ];
        const markOf = async (some: number[]) =>
          (await gradeEdited((text, n) => some.reduce((now, index) => faults[index](now, n), text))).score;
        const withAll = await markOf(planted);
        for (const undone of planted)
          expect(await markOf(planted.filter((each) => each !== undone))).toBeGreaterThanOrEqual(withAll);
      },
    );
    await fc.assert(property, {...runs, numRuns: 80});
  });
});
