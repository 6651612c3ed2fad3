import fc from 'fast-check';
import {expect, test} from 'vitest';
import {forStudent} from '../../../grader/result.ts';
import {scoreOf} from '../../../grader/score/score.ts';
import {whatToFix} from '../../../reports/fixes.ts';
import {runOf} from '../../support/judging.ts';
import {suiteOf} from './simulate.ts';

const shop = (n: number) => `Count: <<${n}>>\nSubtotal: ${n * 10}\nTax: ${n * 2}\nPoints earned: ${n * 7}\n`;
const abouts = {1: ['Subtotal'], 2: ['Subtotal'], 3: ['Tax'], 4: ['Tax']};
const aimed = suiteOf(shop, [1, 2, 3, 4], (n) => ({about: abouts[n], points: n}));
const scores = ({cases}) => cases.map(({score}) => score);
const wrong = (label: string) => (text: string) => text.replace(new RegExp(`(${label}: \\d+)`), '$19');

test('a slip of wording is charged once, in its own item, and its cases keep their points', async () => {
  const result = await suiteOf(shop, [1, 2, 3]).gradeEdited((text) =>
    text.replace('Count', 'Cuont').replace('Tax:', 'tax:'),
  );
  expect(result.cases.map(({status, score}) => [status, score])).toEqual(Array(3).fill(['format', 1]));
  expect(result).toMatchObject({score: 5, max: 7, rubric: [{name: 'wording', score: 2, max: 4}]});
  expect(result.findings[0]).toMatchObject({
    kind: 'wording',
    cost: 1,
    cases: ['case 1', 'case 2', 'case 3'],
    charged: [],
  });
  expect(result.findings[0].message).toContain('`Cuont` should be spelt `Count`');
});

test('a program that does nothing right earns nothing for wording', async () => {
  expect(await suiteOf(shop, [1, 2]).grade(() => '')).toMatchObject({score: 0, max: 6});
});

test('a crash behind a typo is found, and gives the case its status', async () => {
  const ending = {kind: 'exception', type: 'KeyError', message: '2', file: 'shop.py', line: 4} as const;
  const result = await suiteOf(shop, [1, 2, 3]).grade((n) => {
    const text = shop(n).replace('Count', 'Cuont');
    return n === 2 ? runOf(text.slice(0, text.indexOf('Tax')), {ending}) : text;
  });
  expect(result.cases.map(({status}) => status)).toEqual(['format', 'crashed', 'format']);
  expect(result.findings).toHaveLength(2);
  expect(result.findings.find(({kind}) => kind === 'ending')).toMatchObject({
    cases: ['case 2'],
    source: {file: 'shop.py', line: 4},
  });
});

test('a wrong line is reported in every case, and charged to those that are about it', async () => {
  const result = await aimed.gradeEdited(wrong('Tax'));
  expect(scores(result)).toEqual([1, 2, 0, 0]);
  expect(result.cases.map(({status}) => status)).toEqual(Array(4).fill('wrong'));
  expect(result.findings).toMatchObject([{kind: 'behaviour', cost: 7, charged: ['case 3', 'case 4']}]);
  expect(result.findings[0].cases).toHaveLength(4);
});

test('a fault that no case is about still costs more than a slip, or with no wording item the cheapest case', async () => {
  expect((await aimed.gradeEdited(wrong('Points earned'))).findings).toMatchObject([{kind: 'behaviour', cost: 2}]);
  const whole = suiteOf(shop, [1, 2, 3, 4], (n) => ({about: abouts[n], points: n}), {});
  expect(scores(await whole.gradeEdited(wrong('Points earned')))).toEqual([0, 2, 3, 4]);
  const withTwo = await whole.gradeEdited((text) => text.replace(/Subtotal.*\n/, '').replace(/Points.*\n/, ''));
  expect(scores(withTwo)).toEqual([0, 0, 0, 4]);
});

test('a case earns the share of its facts that are right, and lists them', async () => {
  const {cases} = await suiteOf(shop, [1, 2, 3], () => ({points: 3})).gradeEdited(wrong('Tax'));
  expect(cases[0]).toMatchObject({status: 'wrong', score: 2});
  expect(cases[0].facts).toEqual([
    {label: '`Subtotal: 10`', right: true},
    {label: '`Tax: 2`', right: false},
    {label: '`Points earned: 7`', right: true},
  ]);
});

test('a ruling covers the same wrong values, and no others', async () => {
  const suite = suiteOf(shop, [1, 2, 3]);
  const idOf = async (by: number) =>
    (await suite.gradeEdited((text) => text.replace(/Tax: (\d+)/, (_, tax) => `Tax: ${+tax + by}`))).findings[0].id;
  expect(await idOf(1)).toBe(await idOf(1));
  expect(await idOf(1)).not.toBe(await idOf(2));
});

test('an id is the same whether or not the hidden cases are there', async () => {
  const idsOf = async (inputs: number[]) =>
    (await suiteOf(shop, inputs, (n) => ({hidden: n > 3})).gradeEdited(wrong('Tax'))).findings.map(({id}) => id);
  expect(await idsOf([9, 1, 2, 3])).toEqual(await idsOf([1, 2, 3]));
});

test('lines of a file are facts too, and a typo in it is a slip', async () => {
  const file = (n: number) => `Receipt\nTotal: ${n * 12}\nTax: ${n * 2}\n`;
  const checks = (n: number) => [{kind: 'output-files', files: new Map([['bill.txt', file(n)]])}];
  const suite = suiteOf(
    () => '',
    [1, 2, 3],
    (n) => ({checks: checks(n), points: 2}),
  );
  const writing = (edit: (text: string) => string) =>
    suite.grade((n) => runOf('', {files: new Map([['bill.txt', edit(file(n))]])}));
  expect(await writing((text) => text.replace('Receipt', 'Reciept'))).toMatchObject({
    score: 9,
    findings: [{kind: 'wording'}],
  });
  const halfRight = await writing(wrong('Tax'));
  expect(scores(halfRight)).toEqual([1, 1, 1]);
  expect(halfRight.findings[0].message).toContain('In the file `bill.txt`: expected the number `2` but got `29`');
  expect((await suite.grade(() => '')).score).toBe(0);
});

test('a suite with no new key scores each case by its own verdict', async () => {
  const plain = suiteOf(shop, [1, 2, 3], () => ({formatCredit: 0.5}), {});
  const edits = [
    ['Count', 'Cuont'],
    ['Tax:', 'tax:'],
    ['20', '21'],
    ['\nTax', '\n\nTax'],
    ['>>\n', '>>\nHi there\n'],
    ['Points earned: 7\n', ''],
  ];
  const property = fc.asyncProperty(fc.subarray(edits), async (some) => {
    const assessment = await plain.assessed((n) =>
      some.reduce((text, [before, after]) => text.replace(before, after), shop(n)),
    );
    const {findings, ...result} = scoreOf(assessment);
    expect(result).toEqual(assessment.result);
    expect(findings.reduce((total, {cost}) => total + cost, result.score)).toBeCloseTo(result.max);
  });
  await fc.assert(property, {seed: 3, numRuns: 60});
});

test('rulings change what a finding costs', async () => {
  const assessment = await suiteOf(shop, [1, 2, 3, 4]).assessed((n) =>
    shop(n).replace('Count', 'Cuont').replace('Tax: 2\n', ''),
  );
  const ids = Object.fromEntries(scoreOf(assessment).findings.map(({kind, id}) => [kind, id]));
  const ruled = (rulings) => scoreOf(assessment, new Map(rulings));
  expect(ruled([]).score).toBe(5.75);
  expect(ruled([[ids.wording, 'acceptable']])).toMatchObject({
    score: 6.75,
    cases: [{status: 'wrong'}, ...Array(3).fill({status: 'passed'})],
  });
  expect(ruled([[ids.behaviour, 'wording']])).toMatchObject({
    score: 6,
    cases: Array(4).fill({status: 'format', score: 1}),
  });
  expect(ruled([[ids.wording, 'behaviour']])).toMatchObject({score: 0, cases: Array(4).fill({status: 'wrong'})});
});

test('what a fault takes from the wording item is listed once, and is not called wording', async () => {
  const result = await suiteOf(shop, [1, 2, 3, 4]).gradeEdited((text) => text.replace('Tax: 2\n', ''));
  expect(result).toMatchObject({score: 6.75, findings: [{cost: 1.25, fromWording: 0.25}]});
  expect(whatToFix(result)).toHaveLength(1);
});

test('a student is told of no finding, or part of one, that only a hidden case shows', async () => {
  const suite = suiteOf(shop, [9001, 1, 2], (n) => ({hidden: n === 9001, points: n === 9001 ? 5 : 1}));
  const result = await suite.gradeEdited((text, n) =>
    n === 2 ? text : text.replace(/Subtotal.*\n/, '').replace('63007', '4242'),
  );
  expect(result.findings).toHaveLength(2);
  const {findings} = forStudent(result);
  expect(findings).toMatchObject([{cases: ['case 1'], charged: ['case 1'], example: {case: 'case 1'}}]);
  expect(JSON.stringify(findings)).not.toMatch(/9001|4242|Points/);
  expect(JSON.stringify(forStudent(result))).not.toMatch(/90010|18002|63007|4242/);
});

test.for([
  ['wrong values', (line: number) => `Row ${line} has ${line * 3 + 1}`],
  ['unrelated text', (line: number) => `something ${String.fromCharCode(97 + (line % 26))}x entirely`],
] as const)('50,000 lines of %s get a verdict with a few findings', async ([, lineOf]) => {
  const rows = (make: (line: number) => string, count = 50_000) =>
    Array.from({length: count}, (_, line) => `${make(line)}\n`).join('');
  const suite = suiteOf((count: number) => rows((line) => `Row ${line} has ${line * 3}`, count), [50_000, 1500, 3]);
  const result = await suite.grade(() => rows(lineOf));
  // The numbers of the rows are right, where they are printed.
  expect(Math.max(...scores(result))).toBeLessThan(0.25);
  expect(result.findings.length).toBeLessThan(6);
});
