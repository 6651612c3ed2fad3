import {expect, test} from 'vitest';
import {suiteOf} from '../judge/classify/simulate.ts';

/* Made-up assignments, one for each shape of answer. The ranges are model-labelled. */

const rows = (count, row, from = 1) => Array.from({length: count}, (_, at) => row(at + from)).join('\n');
const letter = (score) => 'FFFFFFDCBA'[Math.floor(score / 10)];
const backwards = (text) => [...text].reverse().join('');
const numbersIn = (text) => text.split(' ').map(Number);
const longer = (text) => text.split(' ').toSorted((one, other) => other.length - one.length)[0];
const fizz = (n) => (n % 3 ? '' : 'Fizz') + (n % 5 ? '' : 'Buzz') || n;
const boxes = (eggs) => Math.ceil(eggs / 6);
const roman = {1: 'I', 4: 'IV', 6: 'VI', 9: 'IX', 14: 'XIV', 40: 'XL'};
const story = (name) =>
  `One day ${name} went down to the harbour,\nwhere the boats were all asleep.\nThen ${name} went home.`;

/** The inputs, the right reply to each, and programs with the marks in 100 that they should get if their words are accepted. */
const assignments = {
  'a grade': [
    [95, 90, 85, 80, 72, 65, 30, 59],
    (n) => `Score ${n} is a ${letter(n)}.`,
    ['has its own words', (n) => `Grade: ${letter(n)}`, 88, 98],
    ['is out by one', (n) => `Score ${n} is a ${letter(n - 1)}.`, 65, 85],
  ],
  'a table of products': [
    [3, 7, 12],
    (n) => rows(10, (by) => `${n} x ${String(by).padStart(2)} = ${n * by}`),
    ['exchanges the factors', (n) => rows(10, (by) => `${by} * ${n} = ${n * by}`), 90, 98],
    ['starts at 0', (n) => rows(11, (by) => `${n} x ${by} = ${n * by}`, 0), 80, 94],
    ['stops at 9', (n) => rows(9, (by) => `${n} x ${String(by).padStart(2)} = ${n * by}`), 65, 85],
    ['adds', (n) => rows(10, (by) => `${n} x ${by} = ${n + by}`), 0, 35],
  ],
  capitals: [
    ['hello world', 'abc', 'Good day'],
    (text) => text.toUpperCase(),
    ['repeats its input', (text) => text, 0, 20],
    ['adds a label', (text) => `Loud: ${text.toUpperCase()}`, 90, 98],
  ],
  'text backwards': [
    ['hello world', 'abc', 'Good day', 'level'],
    (text) => `Backwards: ${backwards(text)}`,
    ['drops the spaces', (text) => `Backwards: ${backwards(text).replaceAll(' ', '')}`, 40, 70],
  ],
  'the largest number': [
    ['3 9 4', '8 2 1', '1 2 7', '-4 -2 -9'],
    (text) => `The largest is ${Math.max(...numbersIn(text))}`,
    ['repeats the numbers first', (text) => `Of ${text} the top one is ${Math.max(...numbersIn(text))}`, 90, 98],
    ['does so, and takes the last', (text) => `Of ${text} the top one is ${numbersIn(text).at(-1)}`, 15, 40],
    ['names them all', (text) => `The largest is ${text}`, 0, 15],
  ],
  'the longer word': [
    ['apple fig', 'cat horse', 'banana kiwi', 'ant zebra'],
    (text) => `The longer word is ${longer(text)}`,
    ['names both', (text) => `The longer word is ${text}`, 0, 15],
  ],
  'words among numbers': [
    [3, 5, 16, 30],
    (n) => rows(n, fizz),
    ['prints only numbers', (n) => rows(n, String), 10, 45],
  ],
  'a plural': [
    [3, 6, 7, 20, 50],
    (n) => `You need ${boxes(n)} ${boxes(n) === 1 ? 'box' : 'boxes'}.`,
    ['has no singular', (n) => `You need ${boxes(n)} boxes.`, 88, 98],
  ],
  'two units': [
    [0, 100, 37, -30],
    (n) => `${n} C is ${Math.round(n * 1.8 + 32)} F`,
    ['exchanges them', (n) => `${n} F is ${Math.round(n * 1.8 + 32)} C`, 0, 75],
  ],
  'a numeral': [
    Object.keys(roman),
    (n) => `Numeral: ${roman[n]}`,
    ['has lower case', (n) => `Numeral: ${roman[n].toLowerCase()}`, 88, 98],
  ],
  'a story': [
    ['Pip', 'Juno', 'Otto'],
    story,
    [
      'wraps it in other places',
      (name) => story(name).replaceAll('\n', ' ').replace(' down ', '\ndown ').replace('all ', 'all\n'),
      90,
      98,
    ],
  ],
};

const programs = Object.entries(assignments).flatMap(([assignment, [inputs, right, ...own]]) =>
  own.map(([name, reply, least, most]) => ({name: `${assignment}: ${name}`, inputs, right, reply, least, most})),
);

test.for(programs)('$name', async ({inputs, right, reply, least, most}) => {
  const dialog = (replyTo) => (input) => `Input: <<${input}>>\n${replyTo(input)}\n`;
  const wording = {points: inputs.length / 7, each: inputs.length / 35};
  const result = await suiteOf(dialog(right), inputs, undefined, {wording}).grade(dialog(reply));
  const mark = (100 * (result.scoreIfAccepted ?? result.score)) / result.max;
  const found = result.findings.map(({message}) => message).join('\n');
  expect(mark, found).toBeGreaterThanOrEqual(least);
  expect(mark, found).toBeLessThanOrEqual(most);
});
