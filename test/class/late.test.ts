import {rmSync} from 'node:fs';
import {expect, test} from 'vitest';
import {UsageError} from '../../grader/errors.ts';
import {mergeShards} from '../../grader/publish/class/grade-and-merge.ts';
import {outcomeText} from '../../grader/publish/class/outcome-text.ts';
import {daysLate, dueAt, submittedAt} from '../../grader/publish/late/calendar.ts';
import {readTimesFile} from '../../grader/publish/late/times-file.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {writeSuiteFolder} from '../../grader/suite/write.ts';
import {readTime, type WrittenTime} from '../../grader/written-time.ts';
import {feedbackText} from '../../reports/feedback-text.ts';
import {folderWith, writeFiles} from '../support/folder.ts';
import {right, scoresOf, tipClass} from './tip-class.ts';

const zone = 'America/Chicago';
const policy = `{due: 2026-02-01 23:59, zone: ${zone}, grace_minutes: 15, per_day: 0.1, at_most: 0.5}`;
const suiteWith = (late = policy) =>
  `program: tip\nlate: ${late}\ncases:\n  - {name: twenty, points: 10, transcript: "Bill: <<20>>\\nTotal: 23.00\\n"}\n`;
const time = (text: string) => readTime(text) as WrittenTime;

test.for([
  '2026-02-13 21:05',
  '2026-02-13T21:05:00',
  '2026/2/13 9:05 pm',
  '2026-02-14 03:05:00.000000000 Z',
  '2026-02-14T08:35+05:30',
  '2026-02-13 19:05:00 -0800',
  '13.02.2026 21:05',
  '2/13/2026 9:05\u202fPM',
  'Feb 13, 2026 905 PM',
  'February 13, 2026 at 9:05pm',
  'Friday, 13 February 2026, 9:05 PM',
  'Freitag, 13. Februar 2026, 21:05',
  'viernes, 13 de febrero de 2026, 21:05',
  '13 févr. 2026 21 h 05',
])('%s is read', (text) => {
  expect(submittedAt(time(text), zone).toISO()).toBe('2026-02-13T21:05:00.000-06:00');
});

test.for([
  ['01/02/2026 10:00', 'day or the month first'],
  ['1.2.2026', 'day or the month first'],
  ['13/02/26 10:00', 'which number is the year'],
  ['2026-02-30 10:00', 'not a day of the calendar'],
  ['2026-02-01 24:00', 'not a time of day'],
  ['2026-02-01 13:00 PM', 'not a time of day'],
  ['2026-02-01 23:59 CST', 'not a date and time'],
  ['Feb 1 2026 noon', 'not a date and time'],
  ['Feb 1 23:59', 'not a date and time'],
  ['46054.99', 'not a date and time'],
])('%s is refused', ([text, fault]) => {
  expect(readTime(text)).toEqual({fault: expect.stringContaining(fault)});
});

test.for<[string, number, string, number]>([
  ['2026-02-01 23:59', 0, '2026-02-01 23:59:59', 0],
  ['2026-02-01 23:59', 0, '2026-02-02 12:00 AM', 1],
  ['2026-02-01', 0, '2026-02-01 23:59', 0],
  ['2026-02-01', 0, '2026-02-02 05:59 UTC', 0],
  ['2026-02-01', 0, '2026-02-02 06:00 UTC', 1],
  ['2026-02-02 00:00', 0, '2026-02-02 00:01', 1],
  ['2026-02-01 23:59', 15, '2026-02-02 00:14:59', 0],
  ['2026-02-01 23:59', 15, '2026-02-02 00:15', 1],
  ['2026-02-01 23:59', 15, '2026-02-02 23:59', 1],
  ['2026-02-01 23:59', 15, '2026-02-03 00:00', 2],
  ['2026-02-01 23:59', 0, '2027-02-01 23:59', 365],
  // The clocks go forward on 8 March, a day of 23 hours.
  ['2026-03-07 23:59', 0, '2026-03-08 23:59', 1],
  ['2026-03-07 23:59', 0, '2026-03-09 00:00', 2],
  ['2026-03-08 01:55', 15, '2026-03-08 03:10', 0],
  ['2026-03-08 01:55', 15, '2026-03-08 03:11', 1],
  // They go back on 1 November, a day of 25 hours in which 01:30 comes twice.
  ['2026-10-31 23:59', 0, '2026-11-01 23:59', 1],
  ['2026-10-31 23:59', 0, '2026-11-02 00:00', 2],
  ['2026-11-01 00:59', 60, '2026-11-01 01:30', 0],
  ['2026-11-01 00:59', 60, '2026-11-01 01:30 -06:00', 1],
  ['2026-11-01 01:30', 0, '2026-11-01 01:30 -06:00', 0],
])('due %s with %i minutes of grace, %s is %i days late', ([due, grace, submitted, days]) => {
  expect(daysLate(submittedAt(time(submitted), zone), dueAt(time(due), zone), grace)).toBe(days);
});

test.for([
  ['{per_day: 0.1}', 'Say when work is due'],
  ['{due: 01/02/2026, per_day: 0.1}', 'Write it like 2026-02-01 23:59'],
  ['{due: 2026-02-01, per_day: 10%}', '0.1 for 10%'],
  ['{due: 2026-02-01, per_day: 0.1, zone: BST}', 'like America/Chicago'],
  ['{due: 2026-02-01, per_day: 0.1, zone: America/Chicgo}', 'like America/Chicago'],
])('late: %s is refused with its line and the fix', ([late, fix]) => {
  expect(() => loadSuite(folderWith({'suite.yaml': suiteWith(late)}))).toThrow(new RegExp(`suite.yaml:2.*${fix}`, 's'));
});

test('a suite that is written out keeps its deadline', () => {
  const [suite, copy] = [loadSuite(folderWith({'suite.yaml': suiteWith()})), folderWith({})];
  writeSuiteFolder(suite, copy);
  expect(loadSuite(copy).late).toEqual({due: '2026-02-01 23:59', zone, graceMinutes: 15, perDay: 0.1, atMost: 0.5});
});

test.for([
  ['s1,02/03/2026 10:00', /:2: .*day or the month first/],
  ['s1,2026-02-03', /:2: .*no time of day/],
  ['s1,Feb 3, 2026 10:00', /:2: this row has more cells/],
  [',2026-02-03 10:00', /:2: the student is empty/],
  ['s1,2026-02-03 10:00\nS1,2026-02-04 10:00', /:3: .*:2 is already for "S1"/],
] as const)('the row %j is refused', ([rows, message]) => {
  const path = `${folderWith({'times.csv': `student,submitted\n${rows}\n`})}/times.csv`;
  expect(() => readTimesFile(path, 'submitted', [{submission: 's1'}])).toThrow(message);
});

test('deductions follow the suite, the extensions and the overrides, with nothing run again', async () => {
  const attempts = {s1: '02-02-00-14-30', s2: '02-03-08-00-00', s3: '02-20-08-00-00'};
  const files = Object.entries(attempts).map(([id, at]) => [`Lab_${id}_attempt_2026-${at}_tip.py`, right]);
  const {grade, folder, at, text, results} = tipClass(Object.fromEntries(files), suiteWith());
  expect(scoresOf(await grade())).toEqual({s1: 10, s2: 8, s3: 5});
  const submitted = '2026-02-03T08:00:00-06:00';
  const lateness = {submitted, due: '2026-02-01T23:59:00-06:00', zone, days: 2, share: 0.2, deduction: 2};
  expect(results()[1]).toMatchObject({late: true, lateness});
  expect(text('out/grades.csv')).toContain(`8,10,"graded","yes","no","${submitted}",2,2\r\n`);
  expect(text('out/grades.csv')).toContain('10,10,"graded","no"');
  expect(text('out/index.html')).toMatch(/Late work.*2026-02-03 08:00/s);
  for (const report of [text('out/students/s2.html'), feedbackText(results()[1]).replace(/\s+/g, ' ')]) {
    expect(report).toMatch(/Handed in 2026-02-03 08:00, 2 days late.*deduction: 2, which is 20% of the 10 earned/);
  }

  writeFiles(folder, {'more.csv': 'student,due\ns2,2026-02-03\nnobody,2026-02-03\ns1,\n'});
  const extended = await grade({extensions: at('more.csv')});
  expect(extended).toMatchObject({casesRun: 0, changes: [{from: 8, to: 10, why: 'its late deduction changed'}]});
  expect(extended.remarks.join()).toContain('more.csv:3: "nobody" matches no submission');
  expect(text('out/students/s2.html')).toContain('with an extension');

  writeFiles(folder, {
    'suite/suite.yaml': suiteWith(policy.replace('grace_minutes: 15, ', '')),
    'out/overrides.csv': 'student,item,points\ns1,twenty,5\ns3,total,7\n',
  });
  const stricter = await grade();
  expect([scoresOf(stricter), stricter.casesRun]).toEqual([{s1: 4.5, s2: 10, s3: 7}, 0]);
  expect(text('out/students/s3.html')).toMatch(/19 days late.*Nothing was deducted/);

  writeFiles(folder, {'suite/suite.yaml': suiteWith().replace(/late:.*\n/, '')});
  await expect(grade({extensions: at('more.csv')})).rejects.toThrow(UsageError);
  expect((await grade()).remarks.join()).toContain('more.csv changes nothing');
});

test('work that Canvas calls late stays out of the gradebook until it has a time', async () => {
  const {grade, folder, at, text} = tipClass(
    {'one_41_901_tip.py': right, 'two_LATE_42_902_tip.py': right},
    suiteWith(),
  );
  writeFiles(folder, {
    'canvas.csv': 'Student,ID,Section,Tip (5)\nPoints Possible,,,10\nOne,41,A,\nTwo,42,A,\n',
    'times.csv': 'student,submitted\n42,2026-02-02T15:00:00Z\n',
  });
  const held = await grade({gradebook: at('canvas.csv')});
  expect(outcomeText(held)).toMatch(/Held, so left blank.*: two_42\.\s+Give --times/s);
  expect(text('out/filled-canvas.csv')).toContain('One,41,A,10\nTwo,42,A,\n');
  expect(text('out/grades.csv')).toContain(',,10,"held","yes"');
  expect(text('out/index.html')).toContain('Only held');
  expect(text('out/students/two_42.html')).toContain('This score is not final');
  await grade({gradebook: at('canvas.csv'), times: at('times.csv')});
  expect(text('out/filled-canvas.csv')).toContain('Two,42,A,9\n');
  expect(text('out/students/two_42.html')).toContain('Handed in 2026-02-02 09:00, 1 day late');
});

test("Moodle's times come from its worksheet, in its language, and outlast it", async () => {
  const files = ['One_1', 'Two_2', 'Three_3'].map((owner) => [`${owner}_assignsubmission_file/tip.py`, right]);
  const {grade, folder, at} = tipClass(Object.fromEntries(files), suiteWith());
  const sheet = [
    'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)',
    'Teilnehmer/in1,One,Abgegeben,,10,"Sonntag, 1. Februar 2026, 23:59","Montag, 9. März 2026, 10:00"',
    'Teilnehmer/in2,Two,Abgegeben,,10,"Dienstag, 3. Februar 2026, 00:00",-',
    'Teilnehmer/in3,Three,Abgegeben,,10,02/03/2026 10:00,-',
  ];
  writeFiles(folder, {'moodle.csv': sheet.join('\n')});
  expect((await grade()).remarks.join()).toContain('Nothing says when these were handed in');
  const outcome = await grade({gradebook: at('moodle.csv')});
  expect(scoresOf(outcome)).toEqual({One_1: 10, Two_2: 8, Three_3: 10});
  expect(outcome.grades.map(({status}) => status)).toEqual(['graded', 'held', 'graded']);
  expect(outcome.remarks.join()).toContain('Three_3 ("02/03/2026 10:00")');
  expect(scoresOf(await grade())).toEqual(scoresOf(outcome));
});

test('a group has its latest extension, which merge takes from the shards', async () => {
  const entry = (name: string, ...ids: string[]) =>
    `${name}:\n  :submitters:\n${ids.map((id) => `  - :sid: ${id}\n`).join('')}  :created_at: 2026-02-05 10:00:00.000000000 Z\n`;
  const metadata = entry('pair', 'a', 'b') + entry('solo', 'c');
  const files = {'submission_metadata.yml': metadata, 'pair/tip.py': right, 'solo/tip.py': right};
  const {grade, folder, at} = tipClass(files, suiteWith());
  writeFiles(folder, {'more.csv': 'student,due\na,2026-02-04\nb,2026-02-02\n'});
  for (const index of [1, 2]) await grade({out: `${index}`, shard: `${index}/2`, extensions: at('more.csv')});
  rmSync(at('more.csv'));
  expect(scoresOf(await mergeShards([at('1'), at('2')], {out: at('out')}))).toEqual({pair: 9, solo: 6});
});

test('an extension finds a student by what only the sheet knows, also in a later run without it', async () => {
  const uploads = {'hoppergrace_LATE_4001_1_tip.py': right, 'turingalan_LATE_4002_2_tip.py': right};
  const {folder, at, grade, text} = tipClass(uploads, suiteWith());
  writeFiles(folder, {
    'canvas.csv': 'Student,ID,SIS Login ID,Section,Tip (7)\n"Hopper, Grace",4001,gh,A,\n"Turing, Alan",4002,at,A,\n',
    'times.csv': 'student,submitted\ngh,2026-02-03 10:00\nAlan Turing,2026-02-03 10:00\n',
    'extensions.csv': 'student,due\nGrace Hopper,2026-02-03\n',
  });
  const scores = {hoppergrace_4001: 10, turingalan_4002: 8};
  const files = {gradebook: at('canvas.csv'), times: at('times.csv'), extensions: at('extensions.csv')};
  expect(scoresOf(await grade(files))).toEqual(scores);
  expect(scoresOf(await grade())).toEqual(scores);
  expect(text('out/students/hoppergrace_4001.html')).toContain('<h1>Hopper, Grace');
});
