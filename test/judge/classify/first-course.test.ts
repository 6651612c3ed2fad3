import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {pipedScript} from '../../../grader/suite/checks.ts';
import {runOf} from '../../support/judging.ts';
import {suiteOf} from './simulate.ts';

type Edit = (transcript: string) => string;
type Feed = 'typed' | 'piped' | 'unobserved';

const put =
  (before: string | RegExp, after: string): Edit =>
  (text) =>
    text.replaceAll(before, after);
const both =
  (one: Edit, other: Edit): Edit =>
  (text) =>
    other(one(text));
const swap = (one: string, other: string) => both(both(put(one, '@'), put(other, one)), put('@', other));
const printed = (transcript: string) => transcript.replace(/<<.*?>>\n/g, '');
const typed = (transcript: string) => [...transcript.matchAll(/<<(.*?)>>/g)].map(([, line]) => `${line}\n`).join('');

const menu = '1. Deposit\n2. Withdraw\n3. Quit\nChoice: ';
const programs = {
  rectangle: [
    ([width, height]) =>
      `Enter the width: <<${width}>>\nEnter the height: <<${height}>>\nThe area is ${width * height}\nThe perimeter is ${2 * (width + height)}\n`,
    [
      [3, 4],
      [5, 7],
      [10, 2],
    ],
  ],
  grade: [
    (score) =>
      `Enter your score: <<${score}>>\n${score > 100 ? 'Invalid score.' : `Your grade is ${'FFFFFFDCBA'[Math.floor(score / 10)]}`}\n`,
    [95, 90, 85, 72, 10, 105],
  ],
  bank: [
    (amount) =>
      `${menu}<<2>>\nAmount: <<${amount}>>\n${amount > 50 ? 'Insufficient funds.' : `Your balance is ${50 - amount}`}\n${menu}<<3>>\nGoodbye!\n`,
    [5, 20, 60, 70],
  ],
  degrees: [(c) => `Degrees: <<${c}>>\n${c} in Celsius is ${c * 1.8 + 32} in Fahrenheit\n`, [0, 35, 100]],
  larger: [
    ([a, b]) => `First: <<${a}>>\nSecond: <<${b}>>\nThe larger is ${Math.max(a, b)}\n`,
    [
      [3, 4],
      [9, 7],
      [1, 8],
    ],
  ],
  greeting: [(name) => `Name: <<${name}>>\nNice to meet you, ${name}\n`, ['Ann', 'Robert', 'Li']],
  change: [
    (cents) => `Cents: <<${cents}>>\nKept: $${(cents / 500).toFixed(2)}\nPaid: $${(cents / 100).toFixed(2)}\n`,
    [250, 900, 1000],
  ],
  hint: [
    (guess) => `Guess: <<${guess}>>\n${guess < 7 ? 'Go higher next time.' : 'Aim lower next time.'}\n`,
    [1, 3, 9, 12],
  ],
  till: [
    (sum) => `Betrag: <<${sum}>>\n${sum < 0 ? 'Der Betrag muss positiv sein.' : 'Dein Konto hat zu wenig Geld.'}\n`,
    [-1, -30, 500, 900],
  ],
  letters: [([a, b]) => `One: <<${a}>>\nTwo: <<${b}>>\nIn order: ${[a, b].sort().join(', ')}\n`, ['xq', 'bt', 'z5']],
} as const;

function graderOf(name: keyof typeof programs, feed: Feed, settings = {}) {
  const [reference, inputs] = programs[name] as [(input: unknown) => string, unknown[]];
  const script = (text: string) => (feed === 'piped' ? pipedScript(typed(text), printed(text)) : {});
  const {grade} = suiteOf(reference, inputs, (input) => ({...script(reference(input)), ...settings}));
  return (edit: Edit) =>
    grade((input) => {
      const text = edit(reference(input));
      return feed === 'typed' ? text : runOf(printed(text), {order: feed === 'piped' ? 'observed' : feed});
    });
}

const withInputs =
  (change: (text: string, inputs: string[]) => string): Edit =>
  (text) =>
    change(text, typed(text).split('\n'));

const rows: [keyof typeof programs, string, Edit, kinds: string][] = [
  ['rectangle', 'a typo in a prompt', put('height', 'hieght'), 'w'],
  ['rectangle', 'a typo and a wrong value', both(put('height', 'hieght'), put(/area is \d+/g, '$&1')), 'bw'],
  ['rectangle', 'exchanged labels', swap('area', 'perimeter'), 'b'],
  ['rectangle', 'a prompt left out', put('Enter the height: ', ''), 'w'],
  ['rectangle', 'a zero after the point', put(/area is \d+/g, '$&.0'), 'w'],
  ['rectangle', 'another digit after the point', put(/area is \d+/g, '$&.01'), 'b'],
  [
    'rectangle',
    'the input repeated',
    withInputs((text, [a, b]) => text.replace('area is', `area of ${a} by ${b} is`)),
    'w',
  ],
  ['rectangle', 'a second answer', withInputs((text, [a, b]) => text.replace(/area is \d+/, `$& ${+a + +b}`)), 'b'],
  [
    'rectangle',
    'a second answer below',
    withInputs((text, [a, b]) => `${text}Maybe the area equals ${+a + +b}\n`),
    'b',
  ],
  [
    'larger',
    'both inputs as the answer',
    withInputs((text, [a, b]) => text.replace(/is \d+/, `is ${a} maybe ${b} too`)),
    'bw',
  ],
  ['grade', 'a label of its own', put('Your grade is', 'You got a'), 'w'],
  ['grade', 'a prompt of its own', put('Enter your score', 'Score'), 'w'],
  ['grade', 'a refusal of its own', put('Invalid score.', 'That score is not valid'), 'o'],
  ['grade', 'a plus', put('is B', 'is B+'), 'o'],
  ['bank', 'brackets all through the menu', put(/^(\d)\./gm, '$1)'), 'w'],
  ['bank', 'a farewell of its own', put('Goodbye!', 'See you later'), 'w'],
  ['bank', 'a prompt of its own', put('Choice: ', 'Pick an option: '), 'w'],
  ['degrees', 'the input left out', put(/\d+ in Celsius is/g, 'That is'), 'w'],
  ['degrees', 'exchanged units', swap('Celsius', 'Fahrenheit'), 'b'],
  ['greeting', 'no name, which is all that it had to print', put(/you, \w+/g, 'you'), 'b'],
  ['rectangle', 'a dash for a word', put('The area is', 'Area -'), 'w'],
  ['rectangle', 'a number left from debugging', put('The perimeter', '1234\nThe perimeter'), 'w'],
  ['change', 'a minus sign before the currency', put('Paid: $', 'Paid: -$'), 'b'],
  ['change', 'zeros left off in two lines', put(/(\.\d)0/g, '$1'), 'w'],
  ['change', 'a space after each currency sign', put('$', '$ '), 'w'],
  ['change', 'two lines that are not rounded', put(/\.\d\d/g, '$&0001'), 'b'],
  ['hint', 'a verdict in place of advice', both(put(/Go .*/g, 'Too low!'), put(/Aim .*/g, 'Too high!')), 'oo'],
  ['hint', 'the wrong verdicts', both(put(/Go .*/g, 'Too high!'), put(/Aim .*/g, 'Too low!')), 'oo'],
  [
    'till',
    'own words',
    both(put(/Der .*/g, 'Betrag muss positiv sein!'), put(/Dein .*/g, 'Konto hat wenig Geld!')),
    'ww',
  ],
  [
    'till',
    'own words, exchanged',
    both(put(/Der .*/g, 'Kein Geld auf dem Konto.'), put(/Dein .*/g, 'Bitte nur positive Zahlen.')),
    'oo',
  ],
  ['letters', 'no separator', put(', ', ''), 'w'],
];

describe.for(['typed', 'piped', 'unobserved'] as const)('with input %s', (feed) => {
  test.for(rows)('in %s, %s', async ([name, , edit, kinds]) => {
    const {findings} = await graderOf(name, feed)(edit);
    const initials = findings.map(({kind, open}) => (open ? 'o' : kind[0])).sort();
    expect(initials.join(''), findings.map(({message}) => message).join('\n')).toBe(kinds);
  });
});

test('whatever a program prints, every case that fails has a finding, and the score is in range', async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      '',
      '\n',
      '\n\n',
      ': ',
      '? ',
      '-----\n',
      '|',
      '0',
      '-1.50',
      ', ',
      ' or ',
      '[..]',
      '...\n',
      'Goodbye!\n',
      '\ufdd0',
      '\ufdd1',
      '\ud800',
      '\r',
      'x'.repeat(500),
    ),
    fc.string({unit: 'binary', maxLength: 6}).map((text) => text.replace(/[<>]/g, '')),
  );
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(30), piece), {minLength: 1, maxLength: 5});
  const settings = fc.record(
    {
      compare: fc.constantFrom('exact', 'lines', 'words', 'loose'),
      prompts: fc.constant('free'),
      partial: fc.boolean(),
      wildcards: fc.boolean(),
      about: fc.constant(['is']),
    },
    {requiredKeys: []},
  );
  const names = fc.constantFrom(...(Object.keys(programs) as (keyof typeof programs)[]));
  const feeds = fc.constantFrom<Feed>('typed', 'piped', 'unobserved');
  await fc.assert(
    fc.asyncProperty(names, feeds, settings, splices, fc.nat(9), async (name, feed, chosen, changes, length) => {
      const result = await graderOf(name, feed, {...chosen})((text) => {
        const parts = text.split(/(<<.*?>>\n)/).slice(0, 1 + 2 * length);
        for (const [at, removed, added] of changes) {
          const index = 2 * (at % Math.ceil(parts.length / 2));
          const start = (at >> 3) % (parts[index].length + 1);
          parts[index] = parts[index].slice(0, start) + added + parts[index].slice(start + removed);
        }
        return parts.join('');
      });
      const shown = result.findings.flatMap(({cases}) => cases);
      for (const each of result.cases) expect(shown.includes(each.name)).toBe(each.status !== 'passed');
      expect(result.score).toBeGreaterThanOrEqual(0);
      expect(result.score).toBeLessThanOrEqual(result.max);
    }),
    {seed: 11, numRuns: 100},
  );
});
