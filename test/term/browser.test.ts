import {pathToFileURL} from 'node:url';
import {expect, onTestFinished, test} from 'vitest';
import {expectAccessible, startReview} from '../review/support.ts';
import {launchChromium} from '../support/browser.ts';
import {cuegrade} from '../support/cli.ts';
import {writeFiles} from '../support/folder.ts';
import {needs} from '../support/tools.ts';
import {courseWith, hello, suiteCalled} from './support.ts';

const course = `late: {zone: America/Chicago, per_day: 0.1, slip_days: 2}
gradebook: canvas.csv
assignments:
  - {name: lab1, class: in/1, due: 2026-02-01 23:59, column: Lab 1}
  - {name: lab2, class: in/2, due: 2026-02-08 23:59, column: Lab 2}
  - {name: lab3, class: in/3, due: 2026-02-15 23:59, column: Lab 3}
`;
const sheet = (...rows: string[]) =>
  `Student,ID,Section,Lab 1 (1),Lab 2 (2),Lab 3 (3)\nPoints Possible,,,10,14,10\n${['One', 'Two', 'Three', 'Four'].map((name, index) => `${name},4${index + 1},A,${rows[index] ?? ',,'}\n`).join('')}`;
const manual = (name: string) => `rubric:\n  - {name: ${name}, points: 4, manual: true}\n`;
const times = (time: string) => `student,submitted\n42,${time}\n`;

test('a made-up term goes through marking, a resubmission and a regrade', async (context) => {
  needs(context, 'python3');
  needs(context, 'chromium');
  const uploads = [1, 2, 3].flatMap((lab) => [
    [`in/${lab}/one_41_${lab}1_hi.py`, hello],
    [`in/${lab}/two_${lab > 1 ? 'LATE_' : ''}42_${lab}2_hi.py`, hello],
    [`in/${lab}/three_43_${lab}3_hi.py`, lab > 1 ? 'print(7)' : hello],
  ]);
  const {folder, at, text} = courseWith({
    ...Object.fromEntries(uploads),
    'in/1/four_44_14_hi.py': hello,
    'course.yaml': course,
    'canvas.csv': sheet(),
    'lab1/suite.yaml': suiteCalled('One'),
    'lab2/suite.yaml': suiteCalled('Two', manual('style')),
    'lab3/suite.yaml': suiteCalled('Three'),
    'term/lab2/times.csv': times('2026-02-09 10:00'),
    'term/lab3/times.csv': times('2026-02-16 10:00'),
  });
  async function term() {
    const {exitCode, stdout} = await cuegrade(['term', 'course.yaml', '--out', 'term', '--no-sandbox'], {cwd: folder});
    expect(exitCode).toBe(0);
    return stdout;
  }
  expect(await term()).toMatch(/lab2: 0 of 3 submissions final.*cuegrade review term.lab2.*upload-canvas.csv/s);

  const review = await startReview(folder, 'term/lab2');
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const shows = (words: string | RegExp) => page.getByText(words).first().waitFor();
  await page.goto(review.link);
  await page.getByRole('heading', {name: 'One'}).waitFor();
  await page.keyboard.type('4n1n3');
  await shows('Nothing left to mark');
  await term();
  expect(text('term/filled-canvas.csv')).toBe(sheet('10,14,10', '10,13,10', '10,1,0', '10,,'));

  // Two hands in again, a day later, and the item is renamed.
  writeFiles(folder, {
    'in/2/two_LATE_42_22_hi.py': `# Tidied\n${hello}`,
    'lab2/suite.yaml': suiteCalled('Two', manual('layout')),
  });
  expect(await term()).toMatch(/Handed in again after a decision: two_42.*lab3.*Slip days depend.*two_42/s);
  expect(text('term/filled-canvas.csv')).toBe(sheet('10,,10', '10,,', '10,,0', '10,,'));
  const overview = await browser.newPage();
  await overview.goto(pathToFileURL(at('term/index.html')).href);
  expect(await overview.locator('#held').innerText()).toMatch(/lab2: Handed in again.*lab2: An item changed/s);
  await expectAccessible(overview);

  await page.getByRole('button', {name: 'Count as “layout” for all 2'}).click();
  await shows('1 of 3 to go');
  await page.keyboard.type('4');
  writeFiles(folder, {'term/lab2/times.csv': times('2026-02-10 10:00')});
  await shows('Nothing left to mark');
  await review.stop('SIGINT');
  expect(await term()).not.toContain('Held');
  expect(text('term/filled-canvas.csv')).toBe(sheet('10,14,10', '10,14,9', '10,1,0', '10,,'));
  await overview.reload();
  expect(await overview.locator('#worries').innerText()).toMatch(
    /Four\nStopped handing in after lab1.*Three\nFalling behind/s,
  );
  await overview.locator('#student-4 td a').last().click();
  expect(await overview.locator('.notes').innerText()).toContain('Slip days: 0 spent on this, and 0 left after it.');
});
