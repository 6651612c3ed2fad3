import {rmSync, statSync} from 'node:fs';
import {expect, test} from 'vitest';
import {republish} from '../../grader/publish/class/republish.ts';
import {readAccommodations} from '../../grader/term/accommodations.ts';
import {readCourse} from '../../grader/term/course-file.ts';
import {textOf} from '../reports/html/results.ts';
import {writeFiles} from '../support/folder.ts';
import {courseWith, hello, suiteCalled} from './support.ts';

const suites = {'lab1/suite.yaml': suiteCalled('One'), 'lab2/suite.yaml': suiteCalled('Two')};

/** Lab 2 is listed first, and is due later. */
const courseFile = (late: string, more = '') => `late: {zone: America/Chicago, ${late}}
${more}
assignments:
  - {name: lab2, suite: lab2, class: in/lab2, due: 2026-02-08 23:59}
  - {name: lab1, suite: lab1, class: in/lab1, due: 2026-02-01 23:59}
`;

/** Files as Blackboard names them. A time is like `02-01-10-00`. */
const attempt = (lab: number, id: string, time: string, source = hello) => ({
  [`in/lab${lab}/Lab_${id}_attempt_2026-${time}-00_hi.py`]: source,
});

test('slip days are spent in order of due date, and a correction reaches the later weeks', async () => {
  const {grade, folder, at, text} = courseWith({
    ...suites,
    'course.yaml': courseFile('per_day: 0.1, slip_days: 3', 'accommodations: extra.csv'),
    'extra.csv': 'student,days\ns2,2\nnobody,1\n',
    ...attempt(1, 's1', '02-03-10-00'),
    ...attempt(2, 's1', '02-11-10-00'),
    ...attempt(1, 's2', '02-03-10-00'),
    ...attempt(2, 's2', '02-11-10-00'),
    ...attempt(1, 's3', '02-01-10-00'),
  });
  expect(await grade()).toEqual({s1: [10, 8, 0], s2: [10, 10, 2], s3: [10, undefined, 3]});
  expect(textOf(text('term/lab2/students/s1.html'))).toMatch(/3 days late.*1 spent on this, and 0 left.*20% of the 10/);
  expect(text('term/lab2/students/s2.html')).toContain('2026-02-10 23:59 (America/Chicago), with 2 extra days');
  expect(text('term/grades.csv')).toContain('lab1,lab2,slip_days_left,waiting\r\n"s1","s1",10,8,0,\r\n');
  expect(textOf(text('term/index.html'))).toMatch(/s3 Missed the latest, after lab1.*nobody.* matches no student/);
  expect((await republish({out: at('term/lab2')})).grades.map(({score}) => score)).toEqual([8, 10]);

  writeFiles(folder, {'term/lab1/extensions.csv': 'student,due\ns1,2026-02-03\n'});
  expect((await grade()).s1).toEqual([10, 10, 0]);
  writeFiles(folder, {'course.yaml': courseFile('per_hour: 0.01, slip_days: 2')});
  expect(await grade()).toMatchObject({s1: [10, 8.9, 0], s2: [10, 4.1, 0]});
});

test('an assignment is passed over only while nothing that goes into it or came out of it has been touched', async () => {
  const {grade, folder, at, text} = courseWith({
    ...suites,
    'course.yaml': courseFile('per_day: 0.1'),
    ...attempt(1, 's1', '02-01-10-00'),
    ...attempt(2, 's1', '02-01-10-00'),
  });
  const writtenAt = () => ['lab1', 'lab2'].map((lab) => statSync(at(`term/${lab}/cuegrade-data/run.json`)).mtimeMs);
  await grade();
  const [first, page] = [writtenAt(), text('term/lab2/students/s1.html')];
  expect([await grade(), writtenAt()]).toEqual([{s1: [10, 10, undefined]}, first]);
  rmSync(at('term/lab2/students/s1.html'));
  await grade();
  expect([text('term/lab2/students/s1.html'), writtenAt()[0]]).toEqual([page, first[0]]);
  writeFiles(folder, attempt(1, 's1', '02-01-10-00', hello.replace('hi', 'ho')));
  expect((await grade()).s1[0]).toBe(0);
  writeFiles(folder, {'lab1/suite.yaml': suiteCalled('One').replace('hi\\n', 'ho\\n')});
  expect((await grade()).s1[0]).toBe(10);
});

test.for([
  ['last', {s1: 8, s2: 0, s3: 8}],
  ['best', {s1: 8, s2: 10, s3: 9}],
  ['last-on-time', {s1: 0, s2: 10, s3: 8}],
] as const)('with attempt: %s', async ([which, scores]) => {
  const {grade, folder} = courseWith({
    'hi/suite.yaml': suiteCalled('One'),
    'course.yaml': `late: {zone: UTC, per_day: 0.1, attempt: ${which}}\nassignments: [{name: hi, class: in/lab1, due: 2026-02-01}]`,
    ...attempt(1, 's1', '02-01-10-00', 'print("no")'),
    ...attempt(1, 's1', '02-03-10-00'),
    ...attempt(1, 's2', '02-01-10-00'),
    ...attempt(1, 's2', '02-03-10-00', 'print("no")'),
    ...attempt(1, 's3', '02-02-10-00'),
    ...attempt(1, 's3', '02-03-10-00'),
  });
  expect(await grade()).toEqual(
    Object.fromEntries(Object.entries(scores).map(([id, score]) => [id, [score, undefined]])),
  );
  writeFiles(folder, {'term/hi/extensions.csv': 'student,due\ns1,2026-02-03\n'});
  expect((await grade()).s1[0]).toBe(10);
});

test('one sheet gets every column, and slip days wait for a time that is not known', async () => {
  const sheet = (one: string, two: string) =>
    `Student,ID,Section,lab1 (5),Quiz (6),lab2 (7)\nPoints Possible,,,20,5,10\n"One, A",41,A,${one}\n"Two, B",42,A,${two}\n"Three, C",43,A,,,EX\n`;
  const {grade, folder, text} = courseWith({
    ...suites,
    'course.yaml': courseFile('per_day: 0.1, slip_days: 1', 'gradebook: canvas.csv'),
    'canvas.csv': sheet(',4,7', ',3,'),
    'in/lab1/onea_41_901_hi.py': hello,
    'in/lab1/twob_LATE_42_902_hi.py': hello,
    'in/lab1/threec_43_905_hi.py': hello,
    'in/lab2/41/hi.py': hello,
    'in/lab2/42/hi.py': hello,
    'term/lab2/times.csv': 'student,submitted\n42,2026-02-09 10:00\n',
  });
  expect((await grade())['Two, B']).toEqual(['held', 'held', 0]);
  expect(text('term/upload-canvas.csv')).toBe(
    '\ufeffStudent,ID,Section,lab1 (5),lab2 (7)\nPoints Possible,,,20,10\n"One, A",41,A,20,7\n"Three, C",43,A,20,EX\n',
  );
  expect(textOf(text('term/index.html'))).toMatch(
    /Nobody missed.*lab1: Waiting for the time.*lab2: Slip days.*excused/,
  );
  writeFiles(folder, {'term/lab1/times.csv': 'student,submitted\n42,2026-02-02 10:00\n'});
  await grade();
  expect(text('term/filled-canvas.csv')).toBe(sheet('20,4,7', '20,3,9').replace(',,,EX', ',20,,EX'));
});

test("Moodle's students are followed by name, as their numbers change from one assignment to the next", async () => {
  const {grade} = courseWith({
    ...suites,
    'course.yaml': courseFile('per_day: 0.1, slip_days: 1'),
    'in/lab1/A One_1_assignsubmission_file/hi.py': hello,
    'in/lab1/B Two_2_assignsubmission_file/hi.py': hello,
    'in/lab2/A One_2_assignsubmission_file/hi.py': hello,
    'in/lab2/B Two_1_assignsubmission_file/hi.py': hello,
    'term/lab1/times.csv': 'student,submitted\nA One,2026-02-02 10:00\n',
    'term/lab2/times.csv': 'student,submitted\nA One,2026-02-09 10:00\nB Two,2026-02-09 10:00\n',
  });
  expect(await grade()).toEqual({'A One': [10, 9, 0], 'B Two': [10, 10, 0]});
});

const one = (fields: string) => `assignments:\n  - {suite: lab1, class: in, ${fields}}\n`;

test.for<[string, RegExp]>([
  ['late: {slipdays: 3}', /course.yaml:1:8: .*Did you mean "slip_days"/],
  ['gradebook: canvas.csv', /List the assignments/],
  [one('due: 2026-02-01'), /:2:.*Give this assignment a name/],
  [one('name: ../up'), /:2:.*cannot be the name/],
  [`${one('name: a')}  - {name: A}`, /:3:.*Two assignments are called "A"/],
  [one('name: a, due: 01/02/2026'), /:2:.*day or the month first/],
  [`late: {per_day: 0.1}\n${one('name: a')}`, /:3:.*Say when "a" is due/],
  [`late: {slip_days: 2}\n${one('name: a, due: 2026-02-01')}`, /:1:.*what a day costs/],
  [`late: {per_day: 0.1, per_hour: 0.1}\n${one('name: a, due: 2026-02-01')}`, /:1:.*not both/],
  [`late: {per_day: 0.1, zone: CST}\n${one('name: a, due: 2026-02-01')}`, /:1:.*America\/Chicago/],
  ['assignments: [{name: lab1, class: nowhere.zip, due: 2020-02-01}]', /There is no "nowhere.zip"/],
  [`gradebook: canvas.csv\n${one('name: a')}`, /:3:.*no grade column called "a". Give "column"/],
  [`gradebook: canvas.csv\n${one('name: a, column: Lab')}  - {name: lab, suite: lab1, class: in}`, /a already fills/],
])('the course %j is refused with its line and the fix', ([course, message]) => {
  const files = {
    ...suites,
    'course.yaml': course,
    'in/s1.py': '',
    'canvas.csv': 'Student,ID,Section,Lab (5)\nA,1,A,\n',
  };
  expect(() => readCourse(courseWith(files).at('course.yaml'))).toThrow(message);
});

test('an assignment that is still to come is left out', () => {
  const course = 'assignments: [{name: lab1}, {name: lab2, class: later.zip, due: 2999-01-01}]';
  expect(readCourse(courseWith({'course.yaml': course}).at('course.yaml'))).toMatchObject({
    assignments: [],
    remarks: {length: 2},
  });
});

test('accommodations read the same however a spreadsheet saves them, and part of a day is refused', () => {
  const read = (content: string | Uint8Array) => readAccommodations(courseWith({'a.csv': content}).at('a.csv'));
  for (const content of [
    '\ufeffTerm 2;;\r\nName;Days;Student\r\nA;2,00;s1\r\nB;;s2\r\n;;\r\n',
    Buffer.from('\ufeffstudent\tdays\ns1\t2 days\n', 'utf16le'),
  ]) {
    expect(read(content)).toMatchObject([{student: 's1', days: 2}]);
  }
  for (const row of ['s1,1.5', 's1,-1', 's1,1,5']) expect(() => read(`student,days\n${row}\n`)).toThrow('a.csv:2: ');
});
