import {basename, dirname, join, posix, relative, sep} from 'node:path';
import {languageOf, languages} from '../../languages/registry.ts';
import type {ChosenTest, TriedProgram} from '../../languages/tests/test-file.ts';
import {mergeFiles, readData, workingPath} from '../keys/working-files.ts';
import {type Limits, limitsWith} from '../limits.ts';
import type {Case, Suite} from '../model.ts';
import {quoted} from '../suggest.ts';
import {cleanText, statsOf} from '../suite-files.ts';
import type {CaseFields} from './schema.ts';
import type {Scope} from './scope.ts';

const sourceKeys = ['tests', 'doctest', 'student_tests'] as const;

/** A test decides for itself what is right, so of a case's keys only those about points and the run apply. */
const companions = new Set(
  'listed needs name points bonus hidden hint reference_only limits files seed now stdin stdin_file program'.split(' '),
);

/** A command builds as well as runs, and all its tests share its limits. */
const commandLimits = limitsWith({seconds: 30, memoryMb: 1024, diskMb: 256, processes: 256});
/** A test of a lock starts up to a thousand threads, of which a busy machine has more alive at once. */
const threadedLimits = limitsWith({processes: 1100});

/** The limits, with `defaults` in place of those that the suite has left as they usually are. */
function withDefaults(limits: Limits, defaults: Limits): Limits {
  const usual = limitsWith();
  const keys = (Object.keys(usual) as (keyof Limits)[]).filter((key) => limits[key] === usual[key]);
  return {...limits, ...Object.fromEntries(keys.map((key) => [key, defaults[key]]))};
}

type Source = Pick<Case, 'files' | 'limits'> & {readonly test: ChosenTest};

/** The test file and what its framework reads beside it, by their paths in the working folder. The test file is first. */
function readFiles(given: string, base: Case, companion: string | undefined, scope: Scope): [string, string][] {
  const written = posix.normalize(given.replaceAll('\\', '/'));
  const listed = base.files.get(written);
  if (listed) return [[written, cleanText(listed)]];
  const [path, root] = [scope.resolve(given), scope.resolve('.')];
  const top = path.startsWith(root + sep) ? root : dirname(path);
  const paths = [path];
  for (let folder = dirname(path); companion; folder = dirname(folder)) {
    if (basename(path) !== companion && statsOf(join(folder, companion))) paths.push(join(folder, companion));
    if (folder === top) break;
  }
  return paths.map((each) => [relative(top, each).replaceAll(sep, '/'), scope.readText(each)]);
}

function testFilesFor(file: string, scope: Scope) {
  const language = languageOf(file);
  const frameworks = 'pytest, unittest, JUnit, node:test, Jest, Catch2 or GoogleTest';
  return (
    (language && languages[language].tests) ??
    scope.refuse(`${quoted(file)} is not a test file. Name one ${frameworks} file.`)
  );
}

function withFiles(base: Case, kind: ChosenTest['kind'], texts: readonly [string, string][]): Source {
  const files = new Map([...base.files, ...texts.map(([path, text]) => [path, Buffer.from(text)] as const)]);
  const [[file, source] = ['', '']] = texts;
  const limits = /\b(Thread|std::thread)\b/.test(source) ? withDefaults(base.limits, threadedLimits) : base.limits;
  return {files, limits, test: {kind, file}};
}

function fromExamples(given: string, base: Case, scope: Scope): Source {
  if (!/\.(py|txt|md|rst|doctest)$/i.test(given))
    scope.refuse(`${quoted(given)} has no doctests. Name a Python or text file.`);
  const [[path, text] = ['', '']] = readFiles(given, base, undefined, scope);
  if (!text.includes('>>>')) scope.refuse(`${quoted(given)} has no examples. Each starts with ">>>".`);
  // The file often has the name of the student's module.
  return withFiles(base, 'doctest', [[base.files.has(path) ? path : `doctests/${posix.basename(path)}`, text]]);
}

function fromCommand({run, report}: {run?: string; report?: string}, base: Case, scope: Scope): Source {
  if (!run || !report)
    scope.refuse('Give the command and the file that it writes, as in {run: "make test", report: report.xml}.');
  if (report.includes('*')) scope.at('report').refuse('Name one file. The command can join or copy its reports.');
  return {
    ...base,
    limits: withDefaults(base.limits, commandLimits),
    test: {kind: 'command', file: workingPath(report, scope.at('report')), command: run},
  };
}

/** A fault is known to students by its file's name, or by its folder's where the file has the program's own. */
function faultyPrograms(given: string | string[], scope: Scope): TriedProgram[] {
  if (given.length === 0) scope.refuse('Name at least one faulty program, or leave "faulty" out.');
  return [given].flat().map((path, index) => {
    const text = (Array.isArray(given) ? scope.at(index) : scope).readText(path);
    return {fault: path.replaceAll('\\', '/'), files: new Map([[basename(scope.resolve(path)), Buffer.from(text)]])};
  });
}

function fromStudent(file: string, base: Case, {faulty, listed}: CaseFields, scope: Scope): Source {
  const here = scope.at('student_tests');
  testFilesFor(file, here);
  const shipped = listed?.programs?.map(({fault, files = {}}, index) => ({
    ...(fault && {fault}),
    files: mergeFiles(undefined, files, scope.at('listed', 'programs', index, 'files'), readData),
  }));
  const programs =
    shipped ?? (faulty === undefined ? undefined : faultyPrograms(faulty as string[], scope.at('faulty')));
  return {...base, test: {kind: 'student', file: workingPath(file, here), ...(programs && {programs})}};
}

function sourceOf(base: Case, fields: CaseFields, scope: Scope): Source {
  const {tests = '', doctest, student_tests: own} = fields;
  if (own !== undefined) return fromStudent(own, base, fields, scope);
  if (doctest !== undefined) return fromExamples(doctest, base, scope.at('doctest'));
  const here = scope.at('tests');
  if (typeof tests !== 'string') return fromCommand(tests, base, here);
  return withFiles(base, 'file', readFiles(tests, base, testFilesFor(tests, here).companion, here));
}

/** The case that one item of `cases` stands for. A file of tests is one case until its tests have been listed. */
export function withTests(base: Case, fields: CaseFields, scope: Scope, isTaken: (name: string) => boolean): Case {
  const key = sourceKeys.find((each) => fields[each] !== undefined);
  const {only, name, listed} = fields;
  if (only !== undefined && (!key || key === 'student_tests'))
    scope.at('only').refuseKey('"only" picks a test of a file. Add "tests: FILE".');
  if (fields.faulty !== undefined && key !== 'student_tests')
    scope.at('faulty').refuseKey('"faulty" programs are for a student\'s tests to catch. Add "student_tests: FILE".');
  if (!key) return listed ? scope.at('listed').refuseKey('Only "export" writes "listed". Remove it.') : base;
  const other = Object.keys(fields).find(
    (each) => fields[each] !== undefined && !companions.has(each) && ![key, 'only', 'faulty'].includes(each),
  );
  if (other) scope.at(other).refuseKey(`A case cannot have both "${key}" and "${other}". Give that a case of its own.`);
  const {test, files, limits} = sourceOf(base, fields, scope);
  const own = {...base, files, limits, checks: []};
  if (listed) {
    const {keys, skipped_rows: skippedRows, sealed, shown_as: shownAs} = listed;
    const found = Object.entries({id: only, keys, skippedRows, sealed}).filter(([, value]) => value !== undefined);
    return {...own, test: {...test, ...Object.fromEntries(found)}, ...(shownAs && {shownAs})};
  }
  const wanted = {
    only,
    name,
    hasPoints: fields.points !== undefined,
    hidden: fields.hidden === undefined ? undefined : base.hidden,
  };
  const plain = name ?? only ?? test.command?.replace(/\s+/g, ' ').trim() ?? test.file.replace(/^doctests\//, '');
  let unique = plain;
  for (let count = 2; isTaken(unique) && test.kind !== 'student'; count += 1) unique = `${plain} (${count})`;
  return {...own, name: unique, test: {...test, wanted}};
}

/**
 * Refuses what only the whole suite can show to be wrong, such as hidden tests in a provided file, which every case and
 * every export's reader can see.
 */
export function refuseMisplacedTests(suite: Suite, scopeOf: (testCase: Case) => Scope, root: Scope): void {
  const provided = [...(suite.provide?.values() ?? [])].map(cleanText);
  const isProvided = (bytes?: Uint8Array) => bytes && provided.includes(cleanText(bytes));
  const refuse = (what: string) => root.at('provide').refuse(`This would show ${what}. Move that file elsewhere.`);
  for (const testCase of suite.cases) {
    const {test, hidden, files} = testCase;
    if (!test?.wanted) continue;
    const source = files.get(test.file);
    if (hidden && isProvided(source)) refuse(`the hidden tests in ${test.file}`);
    if (test.kind === 'doctest' && test.file.endsWith('.py') && isProvided(source))
      refuse(`all of ${posix.basename(test.file)}, and not only its examples`);
    const exposed = test.programs?.find((program) => isProvided([...program.files.values()][0]));
    if (exposed) refuse(`the faulty program ${exposed.fault}`);
    if (test.kind === 'student' && !suite.reference) {
      scopeOf(testCase)
        .at('student_tests')
        .refuseKey('A student\'s tests are run on the reference. Add "reference: FILE" to the suite.');
    }
  }
}
