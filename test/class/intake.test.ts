import {mkdirSync, symlinkSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {openClass} from '../../grader/class/intake/open-class.ts';
import {UsageError} from '../../grader/errors.ts';
import {readHandIn} from '../../grader/lms/hand-in.ts';
import {folderWith} from '../support/folder.ts';
import {zipOf} from '../support/zip.ts';

type Files = Record<string, string | Uint8Array>;

async function intake(path: string, exclude: string[] = []) {
  const {platform, handIns, remarks, close} = await openClass(path, {program: 'tip', exclude});
  const submissions = [];
  for (const handIn of handIns) {
    const read = await readHandIn(handIn).then(
      ({files, notes}) => ({files: [...files.keys()].sort(), ...(notes?.length && {notes})}),
      (error) => ({refused: error.message}),
    );
    submissions.push({...handIn.identity, ...read});
  }
  close();
  return {platform, submissions, remarks};
}

const named = (...names: string[]): Files => Object.fromEntries(names.map((name) => [name, 'print(1)\n']));
const asZip = (files: Parameters<typeof zipOf>[0]) => join(folderWith({'class.zip': zipOf(files)}), 'class.zip');
const wrapped = (files: Files) => ({
  ...Object.fromEntries(Object.entries(files).map(([path, content]) => [`export/week 3/${path}`, content])),
  '__MACOSX/export/._week 3': '',
  'export/.DS_Store': '',
});

describe.for<[string, (files: Files) => string]>([
  ['folder', folderWith],
  ['zip', asZip],
  ['wrapped folder', (files) => folderWith(wrapped(files))],
  ['wrapped zip', (files) => asZip(wrapped(files))],
])('in a %s', ([, place]) => {
  test('Canvas', async () => {
    const files = named(
      'studenta_4021_99001_tip.py',
      'studenta_4021_99002_rates.py',
      'studentb_LATE_4022_99007_tip-1.py',
      'studentb_LATE_4022_99003_tip.py',
      'team_1_4024_99010_tip.py',
      'tést_c_4025_99011_20260201_tip.py',
      'studentd_4023_text.html',
      'LATE_anon_x7Kq2_99009_tip.py',
    );
    expect(await intake(place({...files, 'studente_4026_99012_lab.zip': zipOf(named('tip.py'))}))).toEqual({
      platform: 'Canvas',
      remarks: [],
      submissions: [
        {submission: 'anon_x7Kq2', students: [{id: 'x7Kq2'}], late: true, files: ['tip.py']},
        {submission: 'studenta_4021', students: [{id: '4021', name: 'studenta'}], files: ['rates.py', 'tip.py']},
        {
          submission: 'studentb_4022',
          students: [{id: '4022', name: 'studentb'}],
          late: true,
          files: ['tip-1.py'],
          notes: ['Left out tip.py: tip-1.py was uploaded later.'],
        },
        {submission: 'studentd_4023', students: [{id: '4023', name: 'studentd'}], files: ['text.html']},
        {submission: 'studente_4026', students: [{id: '4026', name: 'studente'}], files: ['lab.zip/tip.py']},
        {submission: 'team_1_4024', students: [{id: '4024', name: 'team_1'}], files: ['tip.py']},
        {submission: 'tést_c_4025', students: [{id: '4025', name: 'tést_c'}], files: ['20260201_tip.py']},
      ],
    });
  });

  test.for(['/', '_/', '_'])('Moodle, with %s before the file', async (joint) => {
    const files = named(
      `Student A_7301_assignsubmission_file${joint}tip.py`,
      `Student A_7301_assignsubmission_file${joint}lib/my_rates.py`,
      `Student A_7301_assignsubmission_onlinetext${joint}onlinetext.html`,
      `Participant_7302_assignsubmission_file${joint}tip.py`,
    );
    expect(await intake(place(files))).toEqual({
      platform: 'Moodle',
      remarks: [],
      submissions: [
        {submission: 'Participant_7302', students: [{id: '7302'}], files: ['tip.py']},
        {
          submission: 'Student A_7301',
          students: [{id: '7301', name: 'Student A'}],
          files: ['lib/my_rates.py', 'onlinetext.html', 'tip.py'],
        },
      ],
    });
  });

  test('Blackboard', async () => {
    const files = {
      'Lab_1_s_42_attempt_2026-02-01-10-00-00_old.py': '',
      'Lab_1_s_42_attempt_2026-02-02-09-00-00_my_tip.py': '',
      'Lab_1_s_42_attempt_2026-02-02-09-00-00.txt': 'Name: Student A (s_42)\r\nAssignment: Lab_1\r\n',
      'Lab_1_b7_attempt_2026-02-01-11-00-00.txt': 'Name: Student B\nComments:\nI ran out of time.\n',
      'Lab_1_c_8_attempt_2026-02-01-11-00-00_tip.py': '',
    };
    expect(await intake(place(files))).toEqual({
      platform: 'Blackboard',
      remarks: [],
      submissions: [
        {submission: 'b7', students: [{id: 'b7', name: 'Student B'}], files: []},
        {submission: 'c_8', students: [{id: 'c_8'}], files: ['tip.py']},
        {
          submission: 's_42',
          students: [{id: 's_42', name: 'Student A'}],
          files: ['my_tip.py'],
          notes: ['Of 2 attempts, graded the last that has files, made at 2026-02-02-09-00-00.'],
        },
      ],
    });
  });

  test('a Canvas quiz', async () => {
    const files = named(
      'one_student4021_question_88_99001_tip.py',
      'one_student4021_question_88_99002_words.txt',
      'two_student4022_question_88_99003_tip.py',
      'two_student4022_question_89_99004_tip.py',
      'three_4023_99005_lab1_question_2_3_tip.py',
    );
    expect((await intake(place(files))).submissions).toMatchObject([
      {students: [{id: '4021', name: 'one_student'}], files: ['tip.py', 'words.txt']},
      {students: [{id: '4023'}], files: ['lab1_question_2_3_tip.py']},
      {students: [{id: '4022'}], refused: expect.stringContaining('several questions')},
    ]);
  });

  test.for(['/', ' - '])('Brightspace, with "%s" before the file', async (joint) => {
    const attempts = [
      ['1-7700 - Student A - Feb 2, 2026 1005 AM', 'old.py'],
      ['1-7700 - Student A - Feb 2, 2026 915 PM', 'tip.py'],
      ['1-7700 - Student A - Jan 30, 2026 1230 AM', 'older.py'],
      ['2-7700 - s02 Student B-C - 31 janv. 2026 2115', 'old.py'],
      ['2-7700 - s02 Student B-C - 1 févr. 2026 0900', 'my - tip.py'],
      ['3-7700 - Student D - 01.02.2026 0900', 'tip.py'],
      ['3-7700 - Student D - 02.01.2026 0900', 'tip.py'],
    ];
    expect(await intake(place(named('index.html', ...attempts.map((each) => each.join(joint)))))).toMatchObject({
      platform: 'Brightspace',
      remarks: [],
      submissions: [
        {
          students: [{id: '1', name: 'Student A'}],
          files: ['tip.py'],
          notes: [expect.stringContaining('Of 3 attempts')],
        },
        {students: [{id: '3'}], refused: expect.stringContaining('not clear which attempt')},
        {students: [{id: '2', name: 's02 Student B-C'}], files: ['my - tip.py']},
      ],
    });
  });

  test('an id that two students have is neither’s', async () => {
    const {submissions, remarks} = await intake(place(named('a_88_901_tip.py', 'b_88_902_tip.py')));
    expect(submissions.map(({students}) => students)).toEqual([[{name: 'a'}], [{name: 'b'}]]);
    expect(remarks).toEqual([expect.stringContaining('the same id')]);
  });

  test("sections' zips are one class", async () => {
    const downloads = {
      'mon.zip': zipOf(named('a_1_10_tip.py', 'b_2_11_tip.py')),
      'tue.zip': zipOf(named('c_3_12_tip.py')),
    };
    expect(await intake(place({...downloads, ...named('mailed.py')}))).toMatchObject({
      platform: 'Canvas',
      submissions: ['a_1', 'b_2', 'c_3', 'mailed'].map((submission) => ({submission, files: {length: 1}})),
    });
    const folders = {
      'mon.zip': zipOf(named('s1/tip.py', 's2/tip.py')),
      'tue.zip': zipOf(named('s1/tip.py', 's3/tip.py')),
    };
    const {submissions} = await intake(place(folders));
    expect(submissions.map(({students}) => students?.[0]?.id)).toEqual(['mon/s1', 's2', 's3', 'tue/s1']);
  });

  test('Gradescope', async () => {
    const metadata = `---
submission_101:
  :created_at: &1 2026-02-01 10:00:00.000000000 Z
  :submitters:
  - :name: 'Tést, "A"'
    :sid: 0042
    :email: a@example.edu
  :results:
    tests:
    - output: "line one

        line two"
  :history:
  - :created_at: *1
    :submitters:
    - :name: Former Partner
...
submission_102:
  :submitters:
  - {':name': Student B, ':sid': '42'}
  - :name: Student C
    :sid:
  section_name: A
...
---
submission_103:
  :submitters:
  - :name: Student D
`;
    const files = {...named('submission_101/tip.py', 'submission_102/tip.py'), 'submission_metadata.yml': metadata};
    expect(await intake(place(files))).toEqual({
      platform: 'Gradescope',
      remarks: [],
      submissions: [
        {
          submission: 'submission_101',
          students: [{id: '0042', name: 'Tést, "A"', email: 'a@example.edu'}],
          files: ['tip.py'],
        },
        {
          submission: 'submission_102',
          students: [{id: '42', name: 'Student B'}, {name: 'Student C'}],
          group: 'Student B, Student C',
          files: ['tip.py'],
        },
        {submission: 'submission_103', students: [{name: 'Student D'}], files: []},
      ],
    });
  });

  test('a folder, repository, zip or file per student', async () => {
    const files = named(
      '0042/tip.py',
      '0042/.git/HEAD',
      '42.py',
      '42.pdf',
      's.3.pdf',
      's5/.DS_Store',
      'README.md',
      'roster.csv',
    );
    expect(await intake(place({...files, 's4.zip': zipOf(named('tip.py'))}))).toEqual({
      platform: undefined,
      remarks: ['Not taken for a submission: README.md and roster.csv.'],
      submissions: [
        {submission: '0042', students: [{id: '0042'}], files: ['tip.py']},
        {submission: '42', students: [{id: '42'}], files: ['42.pdf', '42.py']},
        {submission: 's.3', students: [{id: 's.3'}], files: ['s.3.pdf']},
        {submission: 's4', students: [{id: 's4'}], files: ['s4.zip/tip.py']},
        {submission: 's5', students: [{id: 's5'}], files: []},
      ],
    });
  });
});

test.for<[string, string[], string[]]>([
  ['a class of one is no wrapper', ['s01/My Lab/Tip.PY', 's01/My Lab/rates.py'], ['s01']],
  ['nor is one whose file has another name', ['s01/lab.py'], ['s01']],
  ['nor one with a subfolder', ['s01/tip.py', 's01/lib/rates.py'], ['s01']],
  ['a starter file does not make a class one student', ['w/tip.py', 'w/a/tip.py', 'w/b/tip.py'], ['a', 'b']],
  ['nor is it a student among files', ['Tip.py', 's01.py', 's02.py'], ['s01', 's02']],
  [
    'nor is a helper that all were given',
    ['rates.py', 'a/rates.py', 'b/rates.py', 'c.py', 'starter/tip.py'],
    ['a', 'b', 'c'],
  ],
  [
    'sections may be folders of students',
    ['mon/s1/tip.py', 'mon/s2/tip.py', 'tue/s3/tip.py', 'tue/s4/tip.py'],
    ['s1', 's2', 's3', 's4'],
  ],
  ['but versions are no students', ['a/v1/tip.py', 'a/v2/tip.py', 'b/old/tip.py', 'b/final/tip.py'], ['a', 'b']],
  ['nor are parts', ['a/adder/x.py', 'a/sorter/y.py', 'b/adder/x.py', 'b/sorter/y.py'], ['a', 'b']],
  ['nor is test data', ['a/t_1_2_in.txt', 'a/t_2_2_in.txt', 'b/t_1_2_in.txt', 'b/t_2_2_in.txt'], ['a', 'b']],
  ['a deep project is no wrapper', ['s01/src/main/java/a/b/c/d/e/f/Tip.java'], ['s01']],
  ["Moodle's default team has no number", ['Default group_assignsubmission_file/tip.py'], ['Default group']],
  ['two programs of one stem stay apart', ['s01.py', 's01.c', 's02.py'], ['s01.c', 's01.py', 's02']],
  ['a file added to a download counts', ['a_1_10_tip.py', 'b_2_11_tip.py', 'mailed.py'], ['a_1', 'b_2', 'mailed']],
  ['one numbered name is not Canvas', ['a_1_10_x.py', 'b.py', 'c.py'], ['a_1_10_x', 'b', 'c']],
  ['earlier grades are no student', ['s01/tip.py', 's02/tip.py', 'old/cuegrade-data/run.json'], ['s01', 's02']],
])('%s', async ([, names, expected]) => {
  const {submissions} = await intake(folderWith(named(...names)));
  expect(submissions.map(({submission}) => submission)).toEqual(expected);
});

test('a folder that holds only the download is looked into', async () => {
  const folder = folderWith({'submissions.zip': zipOf(named('a_1_10_tip.py', 'b_2_11_tip.py'))});
  expect(await intake(folder)).toMatchObject({platform: 'Canvas', submissions: {length: 2}});
});

test('damaged Gradescope metadata costs only the names', async () => {
  const files = {...named('submission_1/tip.py', 'submission_2/tip.py'), 'submission_metadata.yml': 'a: [\n'};
  const {submissions, remarks} = await intake(folderWith(files));
  expect([submissions.length, remarks]).toEqual([2, [expect.stringContaining('could not be read')]]);
});

test("unsafe entries in the class's zip are refused for their student alone", async () => {
  const {submissions, remarks} = await intake(
    asZip({
      ...named('s1/tip.py', 's2/tip.py', 's2/../s1/tip.py', 's4/tip.py', '../evil.py', '/evil.py'),
      's3/tip.py': {link: '../s1/tip.py'},
      's4/zeros': new Uint8Array(17 << 20),
      's5/': '',
    }),
  );
  expect(submissions).toMatchObject([
    {submission: 's1', files: ['tip.py']},
    {submission: 's2', refused: expect.stringContaining('path that leaves')},
    {submission: 's3', refused: expect.stringContaining('link that leaves')},
    {submission: 's4', refused: expect.stringContaining('expands hugely')},
    {submission: 's5', files: []},
  ]);
  expect(remarks).toEqual([expect.stringContaining('paths lead out')]);
});

test("a link on disk cannot borrow a classmate's work", async () => {
  const folder = folderWith(named('class/s1/tip.py', 'outside.py'));
  mkdirSync(join(folder, 'class/s2'));
  symlinkSync('../s1/tip.py', join(folder, 'class/s2/tip.py'));
  symlinkSync('../outside.py', join(folder, 'class/s3.py'));
  expect((await intake(join(folder, 'class'))).submissions).toMatchObject([
    {files: ['tip.py']},
    {files: [], notes: [expect.stringContaining('link that leaves')]},
    {refused: expect.stringContaining('link that leaves')},
  ]);
});

test.for([
  ['nothing', /no class at/],
  ['empty', /holds no submissions/],
  ['cut.zip', /corrupt.*Download it again/],
  ['tip.py', /use check/],
] as const)('%s as the class is bad usage', async ([name, reason]) => {
  const folder = folderWith({'empty/.DS_Store': '', 'cut.zip': 'PK', 'tip.py': ''});
  const error = await intake(join(folder, name)).catch((thrown) => thrown);
  expect([error instanceof UsageError, error.message]).toEqual([true, expect.stringMatching(reason)]);
});

test('a class under nine wrapper folders is refused, and one under eight is not', async () => {
  const under = (depth: number) => folderWith(named(...['a', 'b'].map((id) => `${'w/'.repeat(depth)}${id}/tip.py`)));
  expect((await intake(under(8))).submissions).toHaveLength(2);
  await expect(intake(under(9))).rejects.toThrow('the limit is 8 wrapper folders');
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 is read, or said to be the trouble', async () => {
  const folder = folderWith(named('s1/tip.py'));
  writeFileSync(Buffer.from(`${folder}/Jos\xe9.py`, 'latin1'), 'print(1)\n');
  mkdirSync(Buffer.from(`${folder}/Zo\xeb`, 'latin1'));
  expect((await intake(folder)).submissions).toMatchObject([
    {submission: 'José', files: ['José.py']},
    {submission: 'Zoë', refused: expect.stringContaining('not UTF-8')},
    {submission: 's1', files: ['tip.py']},
  ]);
});
