import {existsSync, readFileSync, rmSync} from 'node:fs';
import {pathToFileURL} from 'node:url';
import {strFromU8, unzipSync} from 'fflate';
import {expect, onTestFinished, test} from 'vitest';
import {addsThree, right, tipClass} from '../class/tip-class.ts';
import {launchChromium} from '../support/browser.ts';
import {cuegrade} from '../support/cli.ts';
import {writeFiles} from '../support/folder.ts';
import {needs} from '../support/tools.ts';
import {zipOf} from '../support/zip.ts';
import {expectAccessible, markedSuite, startReview} from './support.ts';

const download = {
  'onestudent_4021_901_tip.py': `# Student One <img src=x>\n${right}`,
  'threestudent_4023_903_tip.py': addsThree,
  'twostudent_4022_902_tip.py': addsThree,
};

const sheet = (one: string, two: string, three: string) =>
  `Student,ID,SIS User ID,SIS Login ID,Section,Tip (77)\n    Points Possible,,,,,6\n"One, Student",4021,,,A,${one}\n"Two, Student",4022,,,A,${two}\n"Three, Student",4023,,,A,${three}\n`;

test('a Canvas download is graded, marked, regraded and handed back', {timeout: 120_000}, async (context) => {
  needs(context, 'python3');
  needs(context, 'chromium');
  const {folder, at, text, results} = tipClass({}, markedSuite);
  writeFiles(folder, {'submissions.zip': zipOf(download), 'canvas.csv': sheet('', '', '0.5')});
  const grade = (...flags: string[]) =>
    cuegrade(['grade', 'suite', 'submissions.zip', '--out', 'out', '--no-sandbox', ...flags], {cwd: folder});
  await grade('--gradebook', 'canvas.csv', '--replace-grades');
  rmSync(at('canvas.csv'));
  expect(text('out/filled-canvas.csv')).toBe(sheet('', '', '0.5'));

  const review = await startReview(folder, 'out');
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  const shows = (words: string | RegExp) => page.getByText(words).first().waitFor();
  const written = () => expect.poll(() => text('out/filled-canvas.csv'), {timeout: 30_000});
  await page.goto(review.link);
  await shows('3 of 3 to go');
  await shows('# Student One <img src=x>');

  await page.keyboard.type('h');
  await shows('# ▒▒▒ ▒▒▒ <img src=x>');
  expect(await page.content()).not.toMatch(/onestudent|twostudent|4021/);
  await page.keyboard.type('hjjjc');
  await page.getByLabel('Comment on line 3').fill('Name this number.');
  await page.getByLabel('Points off').fill('1');
  await page.keyboard.press('Enter');
  await page.locator('.comment').waitFor();
  // With no wait between the keys, each must still reach the student whom it was meant for.
  await page.keyboard.type('fnn2');
  await shows('1 of 3 to go');
  await page.locator('.code').nth(1).click();
  await page.keyboard.type('number');
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await written().toBe(sheet('5', '2', '0.5'));

  await page.getByRole('button', {name: 'Edit for all 2'}).click();
  await page.locator('textarea').fill('Give this number a name.');
  await page.getByLabel('Points off').fill('0,5');
  await page.keyboard.press('Enter');
  await page.getByRole('button', {name: 'acceptable'}).click();
  await shows('4.5 / 6');
  await written().toBe(sheet('5.5', '4.5', '0.5'));
  await shows('Grades are up to date');

  const changed = `# Second try\n\n${download['onestudent_4021_901_tip.py']}`;
  writeFiles(folder, {'submissions.zip': zipOf({...download, 'onestudent_4021_901_tip.py': changed})});
  expect((await grade()).stdout).toContain('Handed in again after a decision: onestudent_4021');
  await shows('2 of 3 to go');
  await page.keyboard.type('n');
  await shows('The files or the rubric changed');
  await page.setViewportSize({width: 390, height: 800});
  await expectAccessible(page);
  await page.getByRole('button', {name: 'They still hold'}).click();
  await page.keyboard.type('nm');
  await page.locator('.item input:focus').fill('1.5');
  await page.keyboard.press('Enter');
  await shows('Nothing left to mark');
  expect(faults).toEqual([]);

  const {stdout} = await review.stop('SIGINT');
  await shows('cuegrade review has stopped');
  expect(stdout).toMatch(/Filled "Tip" for 3 of 3.*feedback\.zip/s);
  expect(stdout).not.toMatch(/Unmarked|Held/);
  expect(text('out/filled-canvas.csv')).toBe(sheet('5.5', '4.5', '4.5'));
  expect(text('out/grades.csv')).toContain(',5.5,6,"graded"');
  expect(existsSync(at('out/cuegrade-data/lock'))).toBe(false);
  const source = {file: 'tip.py', line: 5};
  expect(results()[0]?.comments).toEqual([{text: 'Give this number a name.', source, deduction: 0.5, item: 'style'}]);
  const feedback = unzipSync(readFileSync(at('out/feedback.zip')))['onestudent_4021_901_tip.py'];
  expect(strFromU8(feedback ?? new Uint8Array())).toMatch(
    /Score: 5.5\/6.*tip.py:5 \(0.5 points off style\):\n# {3}> print.*Give this number a name/s,
  );
  for (const path of ['index.html', 'instructor/twostudent_4022.html', 'students/onestudent_4021.html']) {
    await page.goto(pathToFileURL(at(`out/${path}`)).href);
    await expectAccessible(page);
  }
  expect(await page.locator('.source li').nth(4).innerText()).toMatch(/^print.*Give this number a name/s);
});
