import {expect, onTestFinished, test} from 'vitest';
import {outcomeText} from '../../grader/publish/class/outcome-text.ts';
import {textOf} from '../reports/html/results.ts';
import {expectAccessible, startReview} from '../review/support.ts';
import {launchChromium} from '../support/browser.ts';
import {writeFiles} from '../support/folder.ts';
import {needs} from '../support/tools.ts';
import {door, doorClass, doorSuite} from './door-class.ts';
import {standings, tipClass} from './tip-class.ts';

const rulings = 'finding,ruling,comment\n';
const sorry = 'Sorry, not today';
const open = 'open-finding';

test('an open finding holds its students, and every decision moves both of their scores', async () => {
  const suite = `late: {due: 2026-02-01 23:59, zone: UTC, per_day: 0.5}\n${doorSuite}`;
  const {grade, folder, at, text, results} = doorClass({s1: 'Entry refused.', s2: sorry, s3: sorry, s4: 'TODO'}, suite);
  writeFiles(folder, {
    'out/times.csv': 'student,submitted\ns3,2026-02-02 10:00\n',
    'out/overrides.csv': 'student,item,points\ns3,adult,1\n',
    'canvas.csv': 'Student,ID,Section,Door (5)\nA,s1,A,\nB,s2,A,\n',
  });
  const outcome = await grade({gradebook: at('canvas.csv')});
  expect(standings(outcome)).toEqual({s1: 8, s2: open, s3: open, s4: open});
  expect(results().map(({score, scoreIfAccepted}) => [score, scoreIfAccepted])).toEqual([
    [8, undefined],
    [6, 7],
    [2.5, 3],
    [6, 7],
  ]);
  expect(outcomeText(outcome)).toMatch(/needs a ruling \(2 questions\): s2, s3 and s4.\s+Answer.*cuegrade review/);
  expect(text('out/filled-canvas.csv')).toContain('A,s1,A,8\nB,s2,A,\n');
  expect(text('out/grades.csv')).toMatch(
    /score_if_accepted.*"s2",[^\n]*,,8,"held",[^\n]*,6,"A finding needs a ruling",7/s,
  );
  expect(textOf(text('out/index.html'))).toMatch(
    /first . 3 students:[^:]* needs a ruling in 2 ways.*B ?: 6, or 7 if accepted/,
  );

  writeFiles(folder, {'out/overrides.csv': 'student,item,points\ns2,child,2\ns3,total,5\n'});
  expect(standings(await grade())).toEqual({s1: 8, s2: 8, s3: 5, s4: open});
  expect(results().filter((each) => each.scoreIfAccepted !== undefined)).toHaveLength(1);
  writeFiles(folder, {
    'out/overrides.csv': 'student,item,points\n',
    'out/rulings.csv': `${rulings}open,wording,\n${results()[3]?.findings?.[0]?.id},behaviour,\n`,
  });
  const settled = await grade();
  expect([standings(settled), settled.casesRun]).toEqual([{s1: 8, s2: 7, s3: 3.5, s4: 6}, 0]);
});

test('a placeholder is open, and nothing of its branch is sure', async () => {
  const words = ['TODO', 'None', 'Invalid input', 'Congratulations!'];
  const {grade, text} = doorClass(Object.fromEntries(words.map((each, index) => [`s${index}`, each])));
  const {grades, suspects} = await grade();
  expect(grades.map(({status, score}) => [status, score])).toEqual(words.map(() => ['held', 6]));
  expect([suspects, text('out/grades.csv').includes('"graded"')]).toEqual([[], false]);
});

test('review asks each question once, most points first, and a ruling on all covers only those listed', async (context) => {
  needs(context, 'chromium');
  const {grade, folder} = doorClass({s1: 'TODO', s2: sorry, s3: sorry, s4: 'Come back later', s5: 'Too young'});
  await grade();
  const review = await startReview(folder, 'out');
  const {questions} = await review.wholeClass();
  expect(questions.map(({students, points}) => [students, points])).toEqual([
    [2, 4],
    [1, 2],
    [1, 2],
    [1, 2],
  ]);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(review.link);
  const asked = page.locator('.question pre.warn');
  expect(await asked.innerText()).toBe(sorry);
  await expectAccessible(page);
  await page.keyboard.type('buw');
  await page.getByRole('button', {name: 'TODO'}).click();
  await page.keyboard.type('b');
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', {name: 'Rule all as wording'}).click();
  await page.getByText('No question is left.').waitFor();
  await page.getByText('Grades are up to date').waitFor();
  await review.stop('SIGINT');
  writeFiles(folder, {'class/s6/door.py': door({refusal: sorry}), 'class/s7/door.py': door({refusal: 'Well done'})});
  expect(standings(await grade())).toEqual({s1: 6, s2: 7, s3: 7, s4: 7, s5: 7, s6: 7, s7: open});
});

test('a ruling whose finding gets a new id is asked again, unless the finding is gone', async () => {
  const {grade, folder, results} = doorClass({s1: sorry, s2: 'Entry refused.'});
  await grade();
  writeFiles(folder, {'out/rulings.csv': `${rulings}${results()[0]?.findings?.[0]?.id},acceptable,\n`});
  expect(standings(await grade()).s1).toBe(8);
  writeFiles(folder, {'suite/suite.yaml': doorSuite.replace('Entry refused.', 'Sorry, not today!')});
  for (const run of [grade, grade]) expect(standings(await run()).s1).toBe('former-ruling');
  const review = await startReview(folder, 'out');
  const question = (await review.wholeClass()).questions.find(({former}) => former);
  expect(question).toMatchObject({isOpen: false, former: {ruling: 'acceptable', example: {actual: sorry}}});
  await review.send({kind: 'ruling', key: question?.id, value: null});
  await review.stop('SIGKILL');
  expect(standings(await grade()).s1).toBe(7);
  writeFiles(folder, {'suite/suite.yaml': doorSuite.replace('Entry refused.', sorry)});
  expect(standings(await grade()).s1).toBe(8);
});

test.for([
  ['wording,2', 1],
  ['wording,1.5', 2],
  ['adult,2', 2],
  ['total,8', 0],
] as const)('with an override of %s, the costs and the shading agree with the score', async ([row, costly]) => {
  const {grade, folder, text, results} = tipClass(
    {'s1/door.py': door({refusal: 'Entry refusd.', rate: 0.5})},
    doorSuite,
  );
  writeFiles(folder, {'out/overrides.csv': `student,item,points\ns1,${row}\n`});
  await grade();
  const [{score, max, findings = [], cases, rubric = []}] = results();
  expect(findings.reduce((total, {cost}) => total + cost, 0)).toBeCloseTo(max - (score ?? 0));
  for (const page of ['students', 'instructor']) {
    expect(text(`out/${page}/s1.html`).match(/costs [\d.]+ point/g) ?? []).toHaveLength(costly);
  }
  const cells = [...text('out/index.html').matchAll(/<td(?: class="(bad|warn|kept)")?>.<\/td>/gu)];
  const lost = [...cases, ...rubric].map((each) => score !== max && each.score < each.max);
  expect(cells.map(([, shade = 'kept']) => shade !== 'kept')).toEqual(lost);
});

test('rulings beside the suite count below all others, and those of a class can be copied there', async () => {
  const {grade, folder, text, results} = doorClass({s1: sorry, s2: 'TODO'});
  await grade();
  const [first, second] = results().map(({findings}) => findings?.[0]?.id);
  const review = await startReview(folder, 'out');
  await review.send({kind: 'ruling', key: first, value: 'wording'});
  await review.stop('SIGKILL');
  writeFiles(folder, {'out/rulings.csv': `${rulings}${second},behaviour,\nf00000000,wording,\nopen,acceptable,\n`});
  await grade();
  writeFiles(folder, {
    'suite/rulings.csv': text('out/rulings-in-force.csv'),
    'class/s3/door.py': door({refusal: 'Well done'}),
  });
  const nextTerm = await grade({out: 'next'});
  expect(standings(nextTerm)).toEqual({s1: 7, s2: 6, s3: open});
  expect(nextTerm.remarks.join()).not.toContain('f00000000');
  writeFiles(folder, {'next/rulings.csv': `${rulings}${first},acceptable,\n`});
  expect(standings(await grade({out: 'next'})).s1).toBe(8);
});

test('wrong values of one line are one group on the class page, and a ruling covers only its own value', async () => {
  const share = (value: string) => `bill = float(input("Bill: "))\nprint("Share:", ${value})\n`;
  const {grade, folder, text, results} = tipClass(
    {
      'constant.py': share('1.11'),
      'times3.py': share('bill * 3 + 0.25'),
      'truncates.py': share('int(bill / 3 * 100) / 100'),
    },
    'cases:\n  - transcript: "Bill: <<20>>\\nShare: 6.67\\n"\n  - transcript: "Bill: <<50>>\\nShare: 16.67\\n"\n',
  );
  await grade();
  expect(textOf(text('out/index.html'))).toMatch(/first . 2 students:[^✗]* in 2 ways.*1 student: Share: 1.11/);
  writeFiles(folder, {'out/rulings.csv': `${rulings}${results()[2]?.findings?.[0]?.id},acceptable,\n`});
  expect(standings(await grade())).toEqual({constant: 0, times3: 0, truncates: 2});
});
