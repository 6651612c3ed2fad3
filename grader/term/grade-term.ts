import {existsSync} from 'node:fs';
import {join, resolve} from 'node:path';
import type {GradeRow} from '../../reports/gradebook/grades-csv.ts';
import type {CourseRecord, Work} from '../../reports/html/course/record.ts';
import type {RunnerOptions} from '../build/runner.ts';
import {type Allowance, stateFile} from '../class/saved/store.ts';
import {GraderError, UsageError} from '../errors.ts';
import type {GradedClass} from '../publish/class/grade-and-merge.ts';
import type {Progress} from '../publish/class/publish.ts';
import {doubtsTime} from '../publish/decisions/decisions.ts';
import type {Filling} from '../publish/gradebook/fill.ts';
import {withOut} from '../publish/out/open-out.ts';
import {outFiles, pagePlaces} from '../publish/out/places.ts';
import {someOf} from '../submission/reading/listing.ts';
import {accommodationsOf, readAccommodations} from './accommodations.ts';
import {type Assignment, type Course, readCourse} from './course-file.ts';
import {type Person, Register} from './register.ts';
import {type TermFiles, writeTermFiles} from './term-files.ts';
import {gradeIfChanged} from './unchanged.ts';

export interface TermOptions {
  readonly out: string;
  readonly runner?: RunnerOptions;
  readonly fresh?: boolean;
  readonly replaceGrades?: boolean;
  readonly sameAssignment?: boolean;
  readonly onProgress?: (progress: Progress) => void;
  /** Called as each assignment has been graded. */
  readonly onAssignment?: (name: string, graded: GradedClass) => void;
}

export interface GradedTerm extends TermFiles {
  readonly record: CourseRecord;
}

/** What the assignments so far have shown of one student. */
interface Account {
  slipDaysSpent: number;
  /** The first assignment whose lateness is not known, and which may have used slip days. */
  waitsFor?: string;
  /** By assignment. */
  readonly works: Map<string, Work>;
}

/** A student who is in two submissions of one assignment pays for the later of them, once. */
function charge(account: Account, name: string, grade: GradeRow, page: string): void {
  const spentOn = (work?: Work): number => work?.grade?.lateness?.slipDays?.spent ?? 0;
  const [earlier, work] = [account.works.get(name), {grade, page}];
  if (earlier && (grade.score === null || spentOn(earlier) > spentOn(work))) return;
  account.slipDaysSpent += spentOn(work) - spentOn(earlier);
  account.works.set(name, work);
  const {lateness, holds = [], status, late} = grade;
  if (lateness?.deduction === null || holds.some(doubtsTime) || (status === 'not-graded' && late))
    account.waitsFor ??= name;
}

/** Says which assignment a fault is in. */
function within({name}: Assignment, error: unknown): unknown {
  if (error instanceof UsageError || error instanceof GraderError) error.message = `${name}: ${error.message}`;
  return error;
}

async function gradeAll(course: Course, options: TermOptions) {
  const {out, runner, onAssignment, ...shared} = options;
  const {slipDays, assignments} = course;
  const rows = course.accommodations === undefined ? [] : readAccommodations(course.accommodations);
  const register = new Register();
  const listed = new Map(course.gradebook?.roster.map((enrolment) => [register.enrol(enrolment), enrolment.row]));
  const accounts = new Map<Person, Account>();
  function accountOf(person: Person): Account {
    const account = accounts.get(person) ?? {slipDaysSpent: 0, works: new Map()};
    accounts.set(person, account);
    return account;
  }
  const slipDaysOf = (person: Person) => slipDays && slipDays - accountOf(person).slipDaysSpent;
  // No program may read another week's submissions, results or suite.
  const hide = [
    ...(runner?.hide ?? []),
    resolve(out),
    ...assignments.map(({classPath}) => classPath),
    course.accommodations ?? [],
  ].flat();
  const fillings: Filling[] = [];
  const excused = new Map<string, Set<Person>>();

  for (const assignment of assignments) {
    const {name, suite, files} = assignment;
    let students = new Map<string, Person[]>();
    const graded = await gradeIfChanged(assignment, {
      ...shared,
      ...files,
      out: join(out, name),
      runner: {
        ...runner,
        hide: [...hide, ...assignments.flatMap((other) => (other.suite === suite ? [] : other.suite.sources))],
      },
      // A group has the longest accommodation among its members, and only the slip days that all of them have.
      allowancesFor(everyone, platform) {
        students = register.enrolClass(everyone, platform);
        const granted = accommodationsOf(rows, register.people);
        return [...students].map(
          ([submission, people]): Allowance => ({
            submission,
            extraDays: Math.max(0, ...people.map((each) => granted.get(each)?.days ?? 0)),
            slipDays: slipDays && Math.min(...people.map((each) => slipDaysOf(each) ?? 0)),
            waitsFor: people.map((each) => accountOf(each).waitsFor).find(Boolean),
          }),
        );
      },
    }).catch((error: unknown) => Promise.reject(within(assignment, error)));
    const pagesOf = pagePlaces([...students.keys()]);
    for (const grade of graded.grades) {
      const page = `${name}/${pagesOf(grade.submission).instructorPage}`;
      for (const person of students.get(grade.submission) ?? []) charge(accountOf(person), name, grade, page);
    }
    const {filling} = graded.gradebook ?? {};
    if (filling && filling.sheet.table.path === course.gradebook?.table.path) {
      const {platform, column, table} = filling.sheet;
      fillings.push(filling);
      excused.set(
        name,
        new Set(
          [...listed].flatMap(([person, row]) => (platform.protection(row, column.index, table.header) ? person : [])),
        ),
      );
    }
    onAssignment?.(name, graded);
  }

  const granted = accommodationsOf(rows, register.people);
  const applied = new Set(granted.values());
  const {compare} = new Intl.Collator('en', {numeric: true});
  const students = register.people
    .toSorted((first, second) => compare(first.name, second.name))
    .map((person) => ({
      name: person.name,
      id: [...person.ids][0],
      extraDays: granted.get(person)?.days ?? 0,
      slipDaysLeft: slipDaysOf(person),
      works: assignments.map(
        ({name}) => accountOf(person).works.get(name) ?? {isExcused: excused.get(name)?.has(person)},
      ),
    }));
  const namesakes = register.namesakes();
  const remarks = [
    ...course.remarks,
    ...rows
      .filter((row) => !applied.has(row))
      .map(({place, student}) => `${place}: "${student}" matches no student, so this accommodation was not applied.`),
    ...(namesakes.length > 0
      ? [
          `Several students are called ${someOf(namesakes)}, and cannot be followed from one assignment to the next. Check their slip days, or give each assignment a gradebook that has their email addresses.`,
        ]
      : []),
  ];
  const columns = assignments.map(({name, dueDay}) => ({name, due: dueDay, page: `${name}/${outFiles.classPage}`}));
  return {record: {name: course.name, slipDays, assignments: columns, students, remarks}, fillings};
}

/**
 * Grades every assignment of a course into a folder of its own, in the order of their due dates, and writes one sheet
 * and one page for them all. Slip days are worked out anew each time, so a correction reaches every later week.
 */
export async function gradeTerm(courseFile: string, options: TermOptions): Promise<GradedTerm> {
  const {out} = options;
  if (out === '') throw new UsageError('--out is empty. Name a folder for the results.');
  if (existsSync(join(out, stateFile))) {
    throw new UsageError(`${out} holds the results of one assignment. Give the term a folder of its own.`);
  }
  const course = readCourse(courseFile);
  return withOut(
    out,
    [outFiles.classPage, outFiles.grades],
    async (files) => {
      const {record, fillings} = await gradeAll(course, options);
      return {record, ...writeTermFiles(record, fillings, {out, files})};
    },
    [],
  );
}
