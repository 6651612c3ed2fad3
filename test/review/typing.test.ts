import {setTimeout as sleep} from 'node:timers/promises';
import type {Browser} from 'playwright-core';
import {afterAll, expect, onTestFinished, type TestContext, test} from 'vitest';
import {addsThree, tipClass, tipSuite} from '../class/tip-class.ts';
import {launchChromium} from '../support/browser.ts';
import {cuegrade} from '../support/cli.ts';
import {writeFiles} from '../support/folder.ts';
import {needs} from '../support/tools.ts';
import {startReview} from './support.ts';

const delayMs = 80;
const suite = `${tipSuite}rubric:\n  - {name: style, points: 3, manual: true}\n  - {name: design, points: 12, manual: true}\n`;

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** A graded class and its marking page, every request of which is slow. */
async function slowPage(context: TestContext, size: number) {
  needs(context, 'python3');
  needs(context, 'chromium');
  const names = Array.from({length: size}, (_, index) => `s${index + 1}`);
  const course = tipClass(Object.fromEntries(names.map((name) => [`${name}/tip.py`, addsThree])), suite);
  await course.grade();
  const review = await startReview(course.folder, 'out');
  browser ??= await launchChromium();
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.route('**/*', (route) => sleep(delayMs).then(() => route.continue().catch(() => {})));
  await page.goto(review.link);
  const shows = (words: string | RegExp) => page.getByText(words).first().waitFor();
  await shows(`${size} of ${size} to go`);
  await page.getByRole('heading', {name: 's1'}).waitFor();
  const marksOf = async (name: string) => (await review.student(name)).items.map(({mark}) => mark?.value?.points);
  const soon = <Value>(read: () => Promise<Value> | Value) => expect.poll(read, {timeout: 30_000});
  return {...course, names, review, page, shows, marksOf, soon};
}

test('keys count as they were typed, however slowly the server answers', async (context) => {
  const {page, review, names, marksOf, soon, shows} = await slowPage(context, 7);
  // s1 and s2 get 2 and 10, s3 gets 1.5 and 7, and s4 a comment that starts like the keys for full points and "next".
  await page.keyboard.type('210\nn210\nn1.5\n7n3gfine work, no 2 ways');
  await page.keyboard.press('Tab');
  await page.keyboard.type('0.5\n12n');
  // A number that is too large is no mark, and its refusal stays with s5.
  await page.keyboard.type('7i15n0,25\n');
  await soon(() => Promise.all(names.slice(0, 6).map(marksOf))).toEqual([
    [2, 10],
    [2, 10],
    [1.5, 7],
    [3, 12],
    [undefined, undefined],
    [0.25, undefined],
  ]);
  expect((await review.student('s4')).comments).toMatchObject([
    {wording: {text: 'fine work, no 2 ways', deduction: 0.5}},
  ]);
  expect(await page.getByRole('alert').innerText()).toBe('');

  await page.keyboard.type('m7n');
  await page.getByRole('heading', {name: 's7'}).waitFor();
  await page.getByRole('group', {name: 'Points for style'}).getByRole('button', {name: '2'}).dblclick();
  await shows('Grades are up to date');
  expect([await marksOf('s6'), await marksOf('s7')]).toEqual([
    [0.25, 7],
    [2, undefined],
  ]);
  expect((await review.wholeClass()).students.filter(({progress}) => progress === 'disputed')).toEqual([]);
});

test('what another tab or a file changes loses nothing that is being typed, and reaches the grades', async (context) => {
  const {page, review, folder, text, marksOf, soon, shows} = await slowPage(context, 2);
  const {id, digest, findings} = await review.student('s1');
  await page.keyboard.type('31');
  await review.send({kind: 'mark', submission: id, files: digest, key: 'design', value: {points: 5, max: 12}});
  await shows('Markers disagree');
  await page.keyboard.type('0\n');
  await soon(() => marksOf('s1')).toEqual([3, 10]);
  await page.getByRole('button', {name: /: 10$/}).click();

  await review.comment(await review.student('s1'), 'First words');
  await page.getByRole('button', {name: 'Edit', exact: true}).click();
  await page.keyboard.type(' and more');
  const [comment] = (await review.student('s1')).comments;
  await review.send({kind: 'comment', submission: id, files: digest, key: comment?.key, value: null}, comment?.ids);
  await page.getByRole('button', {name: 'Comment on the whole'}).waitFor({state: 'detached'});
  await page.keyboard.type(' still\n');
  await soon(async () => (await review.student('s1')).comments[0]?.wording.text).toBe('First words and more still');

  await shows('Grades are up to date');
  writeFiles(folder, {'out/overrides.csv': 'student,item,points\ns2,total,9.25\n'});
  await soon(() => text('out/grades.csv')).toContain(',9.25,18,"graded"');

  for (const value of ['wording', 'acceptable']) await review.send({kind: 'ruling', key: findings[0]?.id, value});
  await page.getByRole('button', {name: 'Questions 1'}).click();
  expect((await review.wholeClass()).students.map(({progress}) => progress)).toEqual(['disputed', 'disputed']);
  await page.keyboard.type('b');
  await soon(async () => (await review.student('s1')).findings[0]?.ruling).toMatchObject({
    value: 'behaviour',
    rivals: [],
  });
});

test('markers take a section, or an even share of the class', async (context) => {
  needs(context, 'python3');
  const names = ['s1', 's2', 's3', 's4', 's5'];
  const {folder, at, grade} = tipClass(Object.fromEntries(names.map((name) => [`${name}/tip.pdf`, ''])), suite);
  const sections = ['Lab A', 'Lab B', 'Lab A and Lab B', 'Lab A', 'Lab B'];
  const rows = names.map((name, index) => `${name},${name},${sections[index]},\n`);
  writeFiles(folder, {'canvas.csv': `Student,ID,Section,Tip (5)\n${rows.join('')}`});
  await grade({gradebook: at('canvas.csv')});
  async function taken(...flags: string[]) {
    const review = await startReview(folder, 'out', ...flags);
    return (await review.wholeClass()).students.map(({name}) => name);
  }
  expect(await taken('--section', 'lab b')).toEqual(['s2', 's3', 's5']);
  const shares = [await taken('--share', '1/2'), await taken('--share', '2/2')];
  expect([shares.map(({length}) => length), shares.flat().sort()]).toEqual([[3, 2], names]);
  const {exitCode, stderr} = await cuegrade(['review', 'out', '--section', 'C'], {cwd: folder});
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('The sections are "Lab A",')]);
});
