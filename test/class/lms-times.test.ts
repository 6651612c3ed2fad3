import {rmSync} from 'node:fs';
import {expect, test} from 'vitest';
import {mergeShards} from '../../grader/publish/class/grade-and-merge.ts';
import {outcomeText} from '../../grader/publish/class/outcome-text.ts';
import {readLmsTime} from '../../grader/publish/late/lms-time.ts';
import {cuegrade} from '../support/cli.ts';
import {writeFiles} from '../support/folder.ts';
import {right, scoresOf, tipClass} from './tip-class.ts';

// Every name and time here is made up.

const suiteWith = (more = 'zone: America/Chicago') =>
  `program: tip\nlate: {due: 2026-02-01 23:59, per_day: 0.1, ${more}}\ncases:\n  - {name: twenty, points: 10, transcript: "Bill: <<20>>\\nTotal: 23.00\\n"}\n`;
const statusesOf = ({grades}: {grades: readonly {status: string}[]}) => grades.map(({status}) => status);

const [onTime, twoDaysLate] = ['2026-02-02T05:59:30Z', '2026-02-03T16:00:00Z'];
const entry = (user: number, submitted: string | null, more: object = {}) => ({
  user_id: user,
  assignment_id: 5,
  submitted_at: submitted,
  cached_due_date: '2026-02-02T05:59:59Z',
  late: submitted === twoDaysLate,
  points_deducted: null,
  attachments: submitted ? [{id: user + 900}] : undefined,
  ...more,
});

/** Student 1 was on time, and the others are marked late. */
function canvasClass(size: number, pages: Record<string, unknown>) {
  const users = Array.from({length: size}, (_, index) => index + 1);
  const uploads = users.map((user) => [`s${user === 1 ? '' : '_LATE'}_${user}_${user + 900}_tip.py`, right]);
  const made = tipClass(Object.fromEntries(uploads), suiteWith());
  const save = (files: Record<string, unknown>) => {
    const texts = Object.entries(files).map(([name, page]) => [
      name,
      typeof page === 'string' ? page : JSON.stringify(page),
    ]);
    writeFiles(made.folder, Object.fromEntries(texts));
  };
  const rows = users.map((user) => `S,${user},A,\n`).join('');
  save({'canvas.csv': `Student,ID,Section,Tip (5)\nPoints Possible,,,10\n${rows}`, ...pages});
  return {...made, save, times: Object.keys(pages).map(made.at), gradebook: made.at('canvas.csv')};
}

test("Canvas's list gives the times, in pages and as a browser saves it, and a typed time corrects it", async () => {
  const {folder, text, save, at, grade} = canvasClass(4, {
    'a.json': `\ufeffwhile(1);${JSON.stringify([entry(1, onTime), entry(9, null)])}`,
    'c.json': '[]\n',
    'b.txt': `${JSON.stringify([entry(2, '2026-02-03 10:00:00-0600', {user_id: '2', late: true})])}\r\n${JSON.stringify([entry(3, twoDaysLate)])}`,
  });
  const {stdout} = await cuegrade(['grade', 'suite', 'class', '--out', 'out', '--times', 'a.json', 'b.txt', 'c.json'], {
    cwd: folder,
  });
  expect(stdout).toContain('give --times every page: s_4.');
  expect(text('out/students/s_2.html')).toContain('Handed in 2026-02-03 10:00, 2 days late');
  expect(statusesOf(await grade())).toEqual(['graded', 'graded', 'graded', 'held']);
  save({'out/times.csv': 'student,submitted\n3,2026-02-02 10:00\n4.0,2026-02-04 10:00\n'});
  expect(scoresOf(await grade())).toEqual({s_1: 10, s_2: 8, s_3: 9, s_4: 7});

  const times = [at('a.json'), at('b.txt')];
  for (const index of [1, 2]) await grade({out: `${index}`, shard: `${index}/2`, times});
  for (const path of times) rmSync(path);
  expect(scoresOf(await mergeShards([at('1'), at('2')], {out: at('all')}))).toMatchObject({s_2: 8, s_3: 8});
});

test('what a teacher granted in Canvas counts, and the time of other files does not', async () => {
  const {grade, times} = canvasClass(6, {
    'list.json': [
      entry(1, twoDaysLate, {attachments: [{id: 777}]}),
      entry(2, twoDaysLate, {cached_due_date: '2026-02-03T05:59:59Z'}),
      entry(3, twoDaysLate, {late: false, late_policy_status: 'none'}),
      entry(4, twoDaysLate, {late_policy_status: 'late', seconds_late: 3600}),
      entry(5, twoDaysLate, {late: false, excused: true}),
      entry(6, twoDaysLate, {attachments: [{id: 778}]}),
    ],
  });
  const outcome = await grade({times});
  expect(scoresOf(outcome)).toMatchObject({s_1: 10, s_2: 9, s_3: 10, s_4: 9, s_5: 10});
  expect(statusesOf(outcome)).toEqual(['graded', 'graded', 'graded', 'graded', 'graded', 'held']);
  expect(outcome.remarks.join()).toMatch(/other files than the download.*: s_1 and s_6\./);
});

test('nobody is penalised twice where Canvas deducts, and the doubt is said before the upload', async () => {
  const list = (more = {}) => [entry(1, onTime), entry(2, twoDaysLate), entry(3, twoDaysLate, more)];
  const {grade, save, at, text, times, gradebook} = canvasClass(3, {'list.json': list()});
  const unsure = await grade({times, gradebook});
  expect(text('out/upload-canvas.csv')).toContain('S,2,A,8\n');
  expect(outcomeText(unsure)).toMatch(/Gradebook: .*Before you upload.*2 submissions.*twice/s);
  expect(text('out/index.html')).toContain('Before you upload');
  expect((await grade({out: 'bare', times})).remarks.join()).toContain('Before you upload');

  save({'list.json': list({points_deducted: 1.6})});
  const left = await grade({gradebook});
  expect(text('out/upload-canvas.csv')).toContain('S,2,A,10\nS,3,A,10\n');
  expect(outcomeText(left)).toContain('Canvas has a late policy of its own');
  expect(outcomeText(left)).not.toContain('Before you upload');
  expect(text('out/students/s_2.html')).toMatch(/2 days late.*Canvas takes its own late deduction/);

  // With the policy alone, no time is needed.
  save({'policy.json': {late_policy: {late_submission_deduction_enabled: true}}});
  const alone = await grade({out: 'alone', times: at('policy.json')});
  expect([scoresOf(alone), statusesOf(alone)]).toEqual([{s_1: 10, s_2: 10, s_3: 10}, Array(3).fill('graded')]);

  save({'policy.json': {late_policy: {late_submission_deduction_enabled: false}}});
  const ours = await grade({times: [...times, at('policy.json')], gradebook});
  expect(scoresOf(ours)).toEqual({s_1: 10, s_2: 8, s_3: 8});
  expect(outcomeText(ours)).not.toContain('Before you upload');
});

test.for<[unknown, RegExp]>([
  ['[{"user_id": 1, "submitted_at": "2026-02-', /list.json is not whole JSON/],
  [{errors: [{message: 'user authorization required'}]}, /not signed in/],
  [[entry(1, onTime), {id: 5, name: 'Tip'}], /Entry 2 of .*list.json.*submitted_at/],
  [[entry(1, '02/03/2026')], /Entry 1 .*submitted_at/],
  [[entry(1, onTime), entry(1, onTime, {assignment_id: 6})], /several assignments/],
])('the list %j is refused', async ([list, message]) => {
  const {grade, times} = canvasClass(1, {'list.json': list});
  await expect(grade({times})).rejects.toThrow(message);
});

test.for([
  '2026年 02月 13日(金曜日) 21:05',
  '2026年02月13日 星期五 21:05',
  '2026年 02月 13日(週五) 21:05',
  '금요일, 13 2월 2026, 9:05 PM',
  '2026년 2월 13일, 금요일, 오후 9:05',
  'piątek, 13 lutego 2026, 21:05',
  'piątek, 13 luty 2026, 21:05',
  'пятница, 13 февраля 2026, 21:05',
  'пʼятниця 13 лютого 2026 21:05 PM',
  "п'ятниця 13 лютого 2026 21:05 PM",
  'pátek, 13. února 2026, 21.05',
  'sexta-feira, 13 de fevereiro de 2026 às 21:05',
  '13 Şubat 2026, Cuma, 21:05',
  '2026. február 13., péntek, 21:05',
  'Παρασκευή, 13 Φεβρουαρίου 2026, 9:05 μμ',
  'الجمعة، 13 فبراير 2026، 9:05 م',
])("Moodle's %s is read", (text) => {
  expect(readLmsTime(text)).toEqual({date: {year: 2026, month: 2, day: 13}, clock: {hour: 21, minute: 5, second: 0}});
});

test('a month that two languages share goes by the weekday, and a wrong weekday is not read', () => {
  expect(readLmsTime('piątek, 13 listopada 2026, 21:05')?.date.month).toBe(11);
  expect(readLmsTime('utorak, 13. listopada 2026., 21:05')?.date.month).toBe(10);
  expect(readLmsTime('sobota, 13 lutego 2026, 21:05')).toBeUndefined();
  expect(readLmsTime('piątek, 13 lutego 2026, 9:05 wieczorem')).toBeUndefined();
});

function moodleClass(sheet: readonly string[], more?: string) {
  const folders = sheet.slice(1).map((_, index) => [`S_${index + 1}_assignsubmission_file/tip.py`, right]);
  const made = tipClass(Object.fromEntries(folders), suiteWith(more));
  writeFiles(made.folder, {'moodle.csv': sheet.join('\n')});
  return {...made, gradebook: made.at('moodle.csv')};
}

test("Moodle's extensions count, also in a later run without the sheet", async () => {
  const [usual, thursday] = ['Sunday, 1 February 2026, 11:59 PM', 'Thursday, 5 February 2026, 8:00 PM'];
  const until = (date: string) => ` - Extension granted until: ${date}`;
  const rows = [
    [until('Friday, 6 February 2026, 11:59 PM'), usual],
    [` - 20 hours 1 min late - Graded${until('Wednesday, 4 February 2026, 11:59 PM')}`.replaceAll('-', '–'), usual],
    [' - 3 days 20 hours late', usual],
    ['', 'Friday, 6 February 2026, 11:59 PM'],
    [until('06/02/2026, 23:59'), usual],
  ];
  const {grade, gradebook, text, folder} = moodleClass([
    'Identifier,Full name,Status,Due date,Grade,Maximum Grade,Last modified (submission),Last modified (grade)',
    ...rows.map(
      ([status, due], at) => `Participant ${at + 1},S,"Submitted for grading${status}","${due}",,10,"${thursday}",-`,
    ),
  ]);
  const outcome = await grade({gradebook});
  expect(scoresOf(outcome)).toMatchObject({S_1: 10, S_2: 9, S_3: 6, S_4: 10});
  expect(statusesOf(outcome)).toEqual(['graded', 'graded', 'graded', 'graded', 'held']);
  expect(outcome.remarks.join()).toMatch(/--extensions.*S_5 \("06\/02\/2026, 23:59"\)/);
  expect(outcome.remarks.join()).not.toContain('disagrees');
  expect(text('out/students/S_1.html')).toContain('due 2026-02-06 23:59 (America/Chicago), with an extension');

  writeFiles(folder, {'out/extensions.csv': 'student,due\n1,2026-02-03\n2,2026-02-05\n5,2026-02-04\n'});
  const later = await grade();
  expect(scoresOf(later)).toEqual({S_1: 10, S_2: 10, S_3: 6, S_4: 10, S_5: 9});
  expect(later.remarks.join()).toContain('extensions.csv:2: the LMS has a later deadline');
});

test.for([
  [
    'ステータス',
    '提出済み - 次の日時まで延長が許可されました: 2026年 02月 4日(水曜日) 23:59',
    '2026年 02月 5日(木曜日) 20:00',
  ],
  ['状态', '已提交 - 延期到：2026年02月4日 星期三 23:59', '2026年02月5日 星期四 20:00'],
  ['상태', '제출 - 수요일, 4 2월 2026, 11:59 PM 까지 연장되었습니다.', '목요일, 5 2월 2026, 8:00 PM'],
  ['Stan', 'Przesłane - Przedłużono do: środa, 4 lutego 2026, 23:59', 'czwartek, 5 lutego 2026, 20:00'],
  ['Estado', 'Submetido - Prazo prolongado até quarta-feira, 4 de fevereiro de 2026 às 23:59', '2026-02-05 20:00'],
  ['Statut', 'Remis - Prolongation accordée jusqu’au\u00a0: mercredi 4 février 2026, 23:59', '2026-02-05 20:00'],
])('an extension is read under %s', async ([title, status, time]) => {
  const {grade, gradebook} = moodleClass([`ID,N,${title},G,M,A (b),A (c)`, `参加者1,S,"${status}",,10,"${time}",-`]);
  expect(scoresOf(await grade({gradebook}))).toEqual({S_1: 9});
});

test.for([
  ['day-first', {S_1: 8, S_2: 10, S_3: 8}],
  ['month-first', {S_1: 0, S_2: 0, S_3: 0}],
] as const)('dates: %s settles every date that could go both ways', async ([order, scores]) => {
  const rows = ['03/02/2026 10:00', '03/02/2026 10:00', '-'].map((time, at) => `Participant ${at + 1},S,,10,${time}`);
  const {grade, gradebook, folder} = moodleClass(
    ['Identifier,Full name,Grade,Maximum Grade,Last modified (submission)', ...rows],
    `zone: UTC, dates: ${order}`,
  );
  writeFiles(folder, {
    'out/extensions.csv': 'student,due\n2,04.02.2026\n',
    'out/times.csv': `student,submitted\n3,3/2/26 10:00\n${order === 'month-first' ? '2,5/2/2026 10:00\n' : ''}`,
  });
  expect(scoresOf(await grade({gradebook}))).toEqual(scores);
});

test.for([
  ['zone: America/Chicago', '00-30', 'Monday, February 2, 2026 12:30:00 AM EST', 10],
  ['zone: America/Chicago', '00-30', 'Monday, February 2, 2026 12:30:00 AM CST', 9],
  ['zone: Asia/Shanghai', '00-30', 'Monday, February 2, 2026 12:30:00 AM CST', 9],
  ['zone: Asia/Tokyo', '23-30', 'Monday, February 2, 2026 11:30:00 PM CST', 8],
  ['zone: Europe/London', '00-30', "Monday, 2 February 2026 00:30:00 o'clock CET", 10],
  ['zone: Europe/London', '00-30', "lunes 2 de febrero de 2026 00H30' CET", 10],
  ['zone: America/Chicago', '00-30', 'Monday, February 2, 2026 12:30:00 AM GMT+08:00', 10],
  ['zone: America/Chicago', '00-30', 'Monday, February 2, 2026 12:30:00 AM XYZT', 9],
  // A suite that names no zone is taken to mean Blackboard's, wherever it is graded.
  ['at_most: 1', '00-30', 'Monday, February 2, 2026 12:30:00 AM NZDT', 9],
] as const)(
  "with %s, Blackboard's attempt at %s and receipt of %s earn %i",
  async ([late, clock, submitted, score]) => {
    const attempt = `Lab_ada_attempt_2026-02-02-${clock}-00`;
    const receipt = `Name: Ada (ada)\r\nAssignment: Lab\r\nDate Submitted: ${submitted}\r\n\r\nComments:\r\nDate Submitted: Sunday, February 1, 2026 1:00:00 AM EST\r\n`;
    const {grade} = tipClass({[`${attempt}_tip.py`]: right, [`${attempt}.txt`]: receipt}, suiteWith(late));
    expect(scoresOf(await grade())).toEqual({ada: score});
  },
);

test("dates also tells which of Brightspace's attempts is the last", async () => {
  const attempts = {'51-7 - Ada L - 02.03.2026 915 AM/tip.py': right, '51-7 - Ada L - 03.02.2026 915 AM/tip.py': right};
  const {grade, results} = tipClass(attempts, suiteWith('zone: UTC, dates: day-first'));
  await grade();
  expect(results()[0]?.lateness?.submitted).toBe('2026-03-02T09:15:00Z');
});
