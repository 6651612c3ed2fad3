import {existsSync} from 'node:fs';
import {basename, dirname, resolve} from 'node:path';
import type * as z from 'zod/mini';
import {UsageError} from '../errors.ts';
import {titleKey} from '../lookup.ts';
import type {ReportOptions} from '../publish/decisions/adjustments.ts';
import {type Gradebook, readGradebook} from '../publish/gradebook/read.ts';
import {dueAt} from '../publish/late/calendar.ts';
import {bounds} from '../suite/bounds.ts';
import {lateFields, latePolicyOf, type WrittenLate, writtenLate} from '../suite/keys/late.ts';
import {loadSuite} from '../suite/load.ts';
import type {Suite} from '../suite/model.ts';
import {quoted} from '../suite/suggest.ts';
import {cleanText, readBytes, refuseUsage, SuiteFiles} from '../suite/suite-files.ts';
import * as field from '../suite/yaml/fields.ts';
import {Scope} from '../suite/yaml/scope.ts';
import {YamlSource} from '../suite/yaml/source.ts';
import {YamlTree} from '../suite/yaml/tree.ts';
import {validate} from '../suite/yaml/validate.ts';
import {readTime} from '../written-time.ts';

const path = field.someText;

const assignmentSchema = field.mapping({
  name: field.label,
  suite: path,
  class: path,
  due: field.label,
  column: field.label,
  late: field.mapping(lateFields),
  gradebook: path,
  times: field.oneOrList(path),
  extensions: path,
  overrides: path,
  rulings: path,
});

const courseSchema = field.mapping({
  name: field.label,
  late: field.mapping({...lateFields, slip_days: field.number(0, 365, 'integer')}),
  gradebook: path,
  accommodations: path,
  assignments: field.list(assignmentSchema),
});

export interface Assignment {
  /** Also the name of its folder. */
  readonly name: string;
  /** The assignment's suite, with the course's late policy in place of its own. */
  readonly suite: Suite;
  readonly classPath: string;
  /** As `2026-02-01`. */
  readonly dueDay?: string;
  readonly dueMs: number;
  readonly sheet?: Gradebook;
  readonly files: Pick<ReportOptions, 'gradebook' | 'column' | 'times' | 'extensions' | 'overrides' | 'rulings'>;
}

export interface Course {
  readonly name: string;
  readonly slipDays?: number;
  /** The sheet that has a column for every assignment that has no sheet of its own. */
  readonly gradebook?: Gradebook;
  readonly accommodations?: string;
  /** The assignments that can be graded, in the order of their due dates. */
  readonly assignments: readonly Assignment[];
  readonly remarks: readonly string[];
}

type WrittenCourse = z.output<typeof courseSchema>;
type WrittenAssignment = z.output<typeof assignmentSchema>;

/** Each layer's keys replace those before it. A rate by the hour replaces one by the day, and the other way round. */
function layered(...layers: readonly (WrittenLate | undefined)[]): WrittenLate {
  let written: WrittenLate = {};
  for (const layer of layers) {
    const given = Object.fromEntries(Object.entries(layer ?? {}).filter(([, value]) => value !== undefined));
    const hasRate = 'per_day' in given || 'per_hour' in given;
    written = {...written, ...(hasRate && {per_day: undefined, per_hour: undefined}), ...given};
  }
  return written;
}

function checkName(name: string | undefined, earlier: readonly WrittenAssignment[], scope: Scope): string {
  if (name === undefined) scope.refuse('Give this assignment a name, such as "name: lab1". It names its folder.');
  const {refuse} = scope.at('name');
  if (/[/\\:*?"<>|]|^\.|\.(csv|html|xls|txt)?$|^cuegrade-data$/i.test(name)) {
    refuse(`${quoted(name)} cannot be the name of the assignment's folder. Write one like lab1.`);
  }
  if (earlier.some((each) => titleKey(each.name ?? '') === titleKey(name))) {
    refuse(`Two assignments are called ${quoted(name)}. Rename one.`);
  }
  return name;
}

function readAssignment(name: string, written: WrittenAssignment, course: WrittenCourse, scope: Scope, root: Scope) {
  const resolved = (given?: string) => given && scope.resolve(given);
  const {slip_days: _slipDays, ...usual} = course.late ?? {};
  const isToCome = (dueMs: number) => dueMs > Date.now() && dueMs !== Number.POSITIVE_INFINITY;

  function deadline({due, zone, dates} = layered(usual, written.late, {due: written.due})) {
    if (due === undefined) return {dueMs: Number.POSITIVE_INFINITY};
    const time = readTime(due, dates);
    if ('fault' in time) return scope.at('due').refuse(`${quoted(due)} ${time.fault}. Write it like 2026-02-01 23:59.`);
    const moment = dueAt(time, zone ?? 'system');
    return {dueMs: +moment, dueDay: moment.toISODate() ?? undefined};
  }

  const classPath = resolved(written.class);
  // A mistyped path must not pass for work that is still to come: later slip days would be wrong.
  if (!classPath || (!existsSync(classPath) && isToCome(deadline().dueMs))) return undefined;
  if (!existsSync(classPath)) {
    scope
      .at('class')
      .refuse(
        `There is no ${quoted(written.class ?? '')}. Put the download there, or leave out "class" until you have it.`,
      );
  }
  const given = written.suite ?? name;
  const isBundled = !existsSync(scope.resolve(given)) && /^[\w-]+$/.test(given);
  const suite = loadSuite(isBundled ? given : scope.resolve(given));
  const late = layered(suite.late && writtenLate(suite.late), usual, written.late, {due: written.due});
  if (late.due === undefined && (course.late || written.late)) {
    scope.refuse(`Say when ${quoted(name)} is due, as in "due: 2026-02-01 23:59".`);
  }
  const when = deadline(late);
  const hasPolicy = suite.late ?? course.late ?? written.late;
  const policy = hasPolicy && latePolicyOf(late, (written.late ? scope : root).at('late'));
  const sheet = resolved(written.gradebook);
  const files = {
    gradebook: sheet ?? resolved(course.gradebook),
    column: written.column ?? (!sheet && course.gradebook ? name : undefined),
    times: written.times && [written.times].flat().map((each) => scope.resolve(each)),
    extensions: resolved(written.extensions),
    overrides: resolved(written.overrides),
    rulings: resolved(written.rulings),
  };
  if (written.column !== undefined && !files.gradebook) {
    scope.at('column').refuseKey('There is no sheet to find this column in. Add "gradebook: FILE" to the course.');
  }
  return {name, suite: {...suite, late: policy}, classPath, ...when, files} satisfies Assignment;
}

/** Reads an assignment's sheet early, so that a wrong column shows before any assignment is graded. */
function sheetFor({gradebook, column}: Assignment['files'], scope: Scope): Gradebook | undefined {
  try {
    return gradebook === undefined ? undefined : readGradebook(gradebook, {column});
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return scope.refuse(error.message.replace('--column', '"column"'));
  }
}

/** Reads and checks a course file, and loads its suites. Paths in it are relative to it. */
export function readCourse(file: string): Course {
  const source = new YamlSource(resolve(file), cleanText(readBytes(resolve(file), bounds.yamlMb, refuseUsage)));
  const root: Scope = new Scope(new YamlTree(source), new SuiteFiles());
  const course = validate(root.tree, courseSchema, 'A course');
  const all = course.assignments ?? [];
  if (all.length === 0) {
    root.refuse('List the assignments, as in "assignments: [{name: lab1, class: lab1.zip, due: 2026-02-01 23:59}]".');
  }
  const remarks: string[] = [];
  const columns = new Map<string, string>();
  let gradebook: Gradebook | undefined;
  const assignments = all.flatMap((written, index): Assignment[] => {
    const scope = root.at('assignments', index);
    const name = checkName(written.name, all.slice(0, index), scope);
    const assignment = readAssignment(name, written, course, scope, root);
    if (!assignment) {
      remarks.push(`${name} has no download yet, so it was left out.`);
      return [];
    }
    const sheet = sheetFor(assignment.files, scope);
    const column = sheet && `${sheet.column.index} ${sheet.table.path}`;
    if (column && columns.has(column))
      scope.refuse(`${columns.get(column)} already fills this column. Give each its own.`);
    if (column) columns.set(column, name);
    if (written.gradebook === undefined) gradebook ??= sheet;
    return [{...assignment, sheet}];
  });
  return {
    name: course.name ?? basename(dirname(resolve(file))),
    slipDays: course.late?.slip_days,
    gradebook,
    accommodations: course.accommodations && root.resolve(course.accommodations),
    assignments: assignments.sort((first, second) => first.dueMs - second.dueMs || 0),
    remarks,
  };
}
