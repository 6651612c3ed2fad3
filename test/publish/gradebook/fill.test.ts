import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {UsageError} from '../../../grader/errors.ts';
import {fillGradebook, readGradebook} from '../../../grader/publish/gradebook/fill.ts';
import type {Student} from '../../../grader/result.ts';
import type {GradeRow} from '../../../reports/gradebook/grades-csv.ts';
import {folderWith} from '../../support/folder.ts';

const sample = (name: string) => readFileSync(join(import.meta.dirname, 'sheets', `${name}.csv`), 'utf8');
const [canvas, moodle, blackboard] = [sample('canvas'), sample('moodle'), sample('blackboard')];
const brightspace = sample('brightspace');

function grade(student: Student, score: number | null, more: Partial<GradeRow> = {}): GradeRow {
  const status = score === null ? 'missing' : 'graded';
  const submission = student.id ?? 'unnamed';
  return {submission, students: [student], score, max: 10, status, late: false, overridden: false, ...more};
}

function fill(content: string | Uint8Array, rows: GradeRow[], column?: string) {
  const path = join(folderWith({'-my shéet.csv': content}), '-my shéet.csv');
  const {bytes, remarks, ...rest} = fillGradebook(readGradebook(path, {column}), rows);
  return {...rest, bytes: Buffer.from(bytes), text: Buffer.from(bytes).toString(), remarks: remarks.join('\n')};
}

const savedAs: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'a BOM and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'CR, and none at the end': (text) => Buffer.from(text.trimEnd().replaceAll('\n', '\r')),
  'Windows-1252': (text) => Buffer.from(`\x93Term\x94\n${text}`, 'latin1'),
  'UTF-16 with tabs': (text) => Buffer.from(`\ufeff😀\n${text.replace(/,(?! )/g, '\t')}`, 'utf16le'),
  'big-endian UTF-16 with no BOM': (text) => Buffer.from(text, 'utf16le').swap16(),
  'a title and empty rows': (text) => Buffer.from(`sep=,\nWeek 3,,\n\n${text.replaceAll('\n', '\n,,,\n\n')}`),
};

describe.for([
  {name: 'Canvas', sheet: canvas, id: '4024', before: 'alan,B,,', after: 'alan,B,8.5,'},
  {name: 'Moodle', sheet: moodle, id: '7304', before: 'Red,,', after: 'Red,8.5,'},
  {name: 'Brightspace', sheet: brightspace, id: 'alan', before: 'alan@example.edu,', after: 'alan@example.edu,8.5'},
  {name: 'Blackboard', sheet: blackboard, id: 'alan', before: '"","Yes","",""', after: '"","Yes","","8.5"'},
])('$name', ({name, sheet, id, before, after}) => {
  test.for(Object.entries(savedAs))('saved with %s changes in one cell alone', ([, save]) => {
    const {bytes, remarks, fileName} = fill(save(sheet), [grade({id}, 8.5)], name === 'Canvas' ? 'lab 1' : undefined);
    expect(bytes).toEqual(save(sheet.replace(before, after)));
    expect(remarks).toContain(`for 1 of 4 in the ${name} sheet`);
    expect(fileName).toBe('filled--my shéet.csv');
  });
});

test('scaling, rounding, replaced grades and the unmatched on both sides are said aloud', () => {
  const rows = [
    grade({id: '4021', name: 'lovelaceada'}, 2, {max: 3}),
    grade({id: '4022'}, 4, {max: 3, given: [[0.9, 3]]}),
    grade({id: '4023'}, 1, {max: 3}),
    grade({id: '9999', name: 'noetheremmy'}, 1, {max: 3}),
  ];
  const {text, remarks} = fill(canvas, rows, '555');
  expect(text).toBe(canvas.replace('ada,A,,', 'ada,A,6.67,').replace('A,3.00', 'A,13.33'));
  expect(remarks.split('\n')).toEqual([
    'Filled "Lab 1" for 2 of 4 in the Canvas sheet.',
    "Scores were scaled from 3 points to the column's 10 and rounded to 2 decimals.",
    'Submitted, but not in the sheet (1): noetheremmy (9999)',
    'Above the maximum of 10, which Canvas takes as extra credit (1): Hopper, Grace (4022)',
    'An earlier grade was replaced (1): Hopper, Grace (4022): 3 to 13.33',
    'Left as they were, being excused (1): Gödel, Kurt (4023)',
    'In the sheet with no submission, so left as they were (1): Turing, Alan (4024)',
  ]);
});

test('missing and not-graded are never written as 0, but a zero is', () => {
  const rows = [grade({id: '4021'}, null), grade({id: '4022'}, null, {status: 'not-graded'}), grade({id: '4024'}, 0)];
  const {text, remarks} = fill(canvas, rows, 'Lab 1 (555)');
  expect(text).toBe(canvas.replace('alan,B,,', 'alan,B,0,'));
  expect(remarks).toMatch(/Nothing to grade.*Lovelace.*\nNot graded.*Hopper/);
});

test('a Moodle download may put a surname of several words first', () => {
  const sheet = 'Identifier,Full name,Grade,Maximum grade\nParticipant 6,Student van der Six,,10.00\n';
  expect(fill(sheet, [grade({id: '6', name: 'van der Six Student'}, 7)]).text).toContain('Six,7,');
});

test('Moodle is capped, and a locked grade is left', () => {
  const {text, remarks} = fill(moodle, [grade({id: '7301'}, 12), grade({id: '7303'}, 9)]);
  expect(text).toBe(moodle.replace('Blue,,', 'Blue,10,'));
  expect(remarks).toMatch(/Capped at 10.*Ada Lovelace/);
  expect(remarks).toMatch(/locked in Moodle.*Kurt/);
});

test('a locked Moodle grade is found by its place in another language', () => {
  const sheet = 'ID,Name,Bewertung,Bestwertung,Änderbar,Geändert (Bewertung)\nTeilnehmer/in7,Ada,,"10,00",Nein,-\n';
  expect(fill(sheet, [grade({id: '7'}, 9)]).text).toBe(sheet);
});

test('Blackboard takes a grade where one is needed, and not where a student is exempt', () => {
  const {text} = fill(blackboard, [grade({id: 'ADA'}, 7), grade({id: 'kurt'}, 9)]);
  expect(text).toBe(blackboard.replace('"Needs Grading"', '"7"'));
});

test.for([
  [
    'German Moodle',
    'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\nTeilnehmer/in7,Ada L,Abgegeben,@,"100,00",-\n',
    '"72,5"',
  ],
  [
    'Japanese Moodle',
    'ID,氏名,ステータス,評点,最大評点,最終更新日時（評定）\n参加者7,Ada L,提出済み,@,10.00,-\n',
    '7.25',
  ],
  ['Canvas with semicolons', 'Student;ID;Section;Lab (5)\n  Points Possible;;;1.000,00\nL, Ada;7;A;@\n', '725'],
  ['Canvas with decimal commas', 'Student;ID;Section;Lab (5)\n  Points Possible;;;10\nL, Ada;7;A;@\n', '7,25'],
  ['Canvas through a data frame', 'Student,ID,Section,Lab （5）\nPoints Possible,,,1.0E+01\nAda,7.0,A,@\n', '7.25'],
  ['Moodle reordered, with a blank', 'Grade,Maximum grade,Identifier\n,,Participant 6\n@,20,Participant 7\n', '14.5'],
  ['Blackboard with the grade first', 'Lab, part 1 [Total Pts: 10 Score] |9\tUsername\tLast Name\n@\t7\tL\n', '7.25'],
  ['Blackboard out of a thousand', 'Username,"Lab [Total Pts: 1,000 Score] |9"\n7,@\n', '725'],
  ['French Blackboard out of a thousand', 'Nom\tPrénom\tCode\tTP [Total : 1\u00a0000 Note] |9\nL\tAda\t7\t@\n', '725'],
  ['Canvas with two name columns', 'LastName,FirstName,ID,Section,Lab (5)\nL,Ada,7,A,@\n', '7.25'],
  [
    'Spanish Blackboard',
    'Apellidos\tNombre\tUsuario\tLab [Total de puntos: 2,5 Puntuación] |9\nL\tAda\t7\t@\n',
    '1,81',
  ],
])('%s', ([, sheet = '', cell = '']) => {
  expect(fill(sheet.replace('@', ''), [grade({id: '7'}, 7.25)]).text).toBe(sheet.replace('@', cell));
});

test('a row that stops before the column is lengthened, and a half rounds up', () => {
  const sheet = 'Student,ID,Section,Lab (5)\r\nAda,7\r\n';
  const {text, remarks} = fill(sheet, [grade({id: '7'}, 1.005)]);
  expect(text).toBe(sheet.replace('Ada,7', 'Ada,7,,1.01'));
  expect(remarks).toContain('scores are not scaled');
});

describe('finding the student', () => {
  test.for<[Student, string]>([
    [{id: '0042'}, 'ada,A,'],
    [{id: 'ada'}, 'ada,A,'],
    [{id: 'Ada_Lovelace'}, 'ada,A,'],
    [{name: 'Alan Turing'}, 'alan,B,'],
  ])('%o is found', ([student, cells]) => {
    expect(fill(canvas, [grade(student, 9)], 'Lab 1').text).toBe(canvas.replace(cells, `${cells}9`));
  });

  test.for<[string, string, Student]>([
    ['two namesakes', canvas.replace('Turing, Alan', 'Lovelace, Ada'), {id: 'Ada Lovelace'}],
    ['an id in two columns', canvas.replace('0045', '4021'), {id: '4021'}],
    ["one student's id and another's name", canvas, {id: '4021', name: 'Alan Turing'}],
    ['a namesake with another id', canvas, {id: '5000', name: 'lovelaceada'}],
    ['an id that lost its zeros', canvas, {id: '45'}],
  ])('%s is no match', ([, sheet, student]) => {
    const {text, remarks} = fill(sheet, [grade(student, 9)], 'Lab 1');
    expect(text).toBe(sheet);
    expect(remarks).toMatch(/No sure match.* may be .* on line [47]/);
  });

  test.for<[string, boolean]>([
    ['Alan Turing', true],
    ['Turing Alan', true],
    ['Participant', true],
    ['Red-Alan Turing', true],
    ['Green team', false],
    ['Owls', false],
  ])("Moodle's participant number, with the name %s, is trusted: %s", ([name, isTrusted]) => {
    const {text} = fill(moodle, [grade({id: '7304', name}, 9)]);
    expect(text).toBe(isTrusted ? moodle.replace('Red,,', 'Red,9,') : moodle);
  });

  test('a Moodle name may differ where the sheet or the classmates show that there are no teams', () => {
    const renamed = grade({id: '7304', name: 'Al Mathison'}, 9);
    const {text, remarks} = fill(moodle.replace('Group', 'City'), [renamed]);
    expect([text, remarks]).toEqual([expect.stringContaining('Red,9,'), expect.stringContaining('the name differs')]);
    expect(fill(moodle, [renamed, grade({id: '7301', name: 'Ada Lovelace'}, 1)]).text).toContain('Red,9,');
  });

  test("a Canvas group's other members are named, or filled in by a Group column", () => {
    const work = [grade({id: '4021', name: 'team1'}, 9)];
    expect(fill(canvas, work, 'Lab 1').remarks).toMatch(/a group's work.*team1 \(4021\) is Lovelace/);
    const sheet = 'Student,ID,Section,Lab (5),Group\nA,4021,S,@,Team 1\nB,4022,S,@,Team 1\nC,4023,S,,Team 2\n';
    expect(fill(sheet.replaceAll('@', ''), work).text).toBe(sheet.replaceAll('@', '9'));
  });

  test.for<[string, boolean]>([
    ['Alan Turing', true],
    ['alan Alan Turing', true],
    ['Turing Alan 0045', true],
    ['ada Alan Turing', false],
    ['Emmy Noether', false],
  ])("Brightspace's %s is found by name and never by the download's number: %s", ([name, isFound]) => {
    const filled = brightspace.replace('alan@example.edu,', 'alan@example.edu,9');
    expect(fill(brightspace, [grade({id: '42', name}, 9)]).text).toBe(isFound ? filled : brightspace);
  });

  test('two submissions for one row are not chosen between', () => {
    const {text, remarks} = fill(canvas, [grade({id: '4021'}, 9), grade({id: 'ada'}, 4)], 'Lab 1');
    expect(text).toBe(canvas);
    expect(remarks).toContain('Lovelace, Ada (4021): 4021 and ada');
  });

  test.for<Partial<GradeRow>>([
    {students: undefined, group: 'Blue'},
    {students: [{id: '7304', name: 'Blue'}]},
    {students: [{id: 'x1', email: 'Ada@example.edu'}, {id: 'grace'}]},
  ])('every member of the group %o gets its grade', (group) => {
    expect(fill(moodle, [grade({}, 9, {...group, given: [[3, 10]]})]).text).toBe(
      moodle.replace(/Blue,(3.00)?,/g, 'Blue,9,'),
    );
  });
});

test.for<[string, string | Uint8Array, RegExp, string?]>([
  ['several columns', canvas, /2 grade columns.*--column.*\n {2}Lab 1 \(id 555\)\n {2}Lab 2 \(id 556\)$/],
  ['an unknown column', canvas, /no grade column called "Lab"/, 'Lab'],
  ['a calculated column', blackboard, /no grade column called "Total"/, 'Total'],
  ['letter grades', blackboard.replace('10 Score] |123456', '10 Letter] |123456'), /primary display to Score/],
  ['a Moodle scale', moodle.replace('Maximum grade', 'Scale').replaceAll('10.00', 'Pass'), /grade type to Point/],
  ['an unclear maximum', canvas.replace('10.00,20', '"1,000",20'), /"1,000", which is not clearly/, 'Lab 1'],
  ['a stray comma', canvas.replace('"Hopper, Grace"', 'Hopper, Grace'), /:5: this row has 10 cells/],
  ['an open quote', `${canvas}"Noether,1\n`, /:8: a quoted cell/],
  ['a workbook', Buffer.from('PK\x03\x04'), /save it as CSV/],
  ['another kind of sheet', 'submission,id,score,max\ns01,s01,1,2\n', /not a sheet of students/],
  ['an empty file', '', /not a sheet of students/],
  ['no students', 'Student,ID,Section,Lab (5)\n', /lists no students/],
])('%s is refused with the fix', ([, content, message, column]) => {
  expect(() => fill(content, [], column)).toThrow(UsageError);
  expect(() => fill(content, [], column)).toThrow(message);
});

test('a path that is no file is refused', () => {
  expect(() => readGradebook(join(folderWith(), 'none.csv'))).toThrow(/no such file/);
  expect(() => readGradebook(folderWith())).toThrow(/it is a folder/);
});

test('the Canvas sheet to upload has the new grades and no other', () => {
  expect(fill(canvas, [grade({id: '4021'}, 0.575), grade({id: '4022'}, null)], 'Lab 1').upload).toEqual({
    fileName: 'upload--my shéet.csv',
    text: '\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Lab 1 (555)\nPoints Possible,,,,,10.00\n"Lovelace, Ada",4021,0042,ada,A,0.58\n',
  });
});
