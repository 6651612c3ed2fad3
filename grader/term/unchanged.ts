import {readdirSync, statSync} from 'node:fs';
import {isAbsolute, join, resolve} from 'node:path';
import {openRunner} from '../build/runner.ts';
import {digestOfValue} from '../class/digest.ts';
import {suiteKeys, toolchainKeys} from '../class/keys.ts';
import {marksFolder} from '../class/saved/marks-log.ts';
import {dataFolder, fileKinds, readState, readStored, store} from '../class/saved/store.ts';
import {buildInfo} from '../installation.ts';
import {type GradeClassOptions, type GradedClass, gradeClass} from '../publish/class/grade-and-merge.ts';
import {withListings} from '../publish/gradebook/listings.ts';
import {selectCases} from '../suite/select.ts';
import type {CellEdit} from '../table/edit-table.ts';
import type {Assignment} from './course-file.ts';

// Reading a class's saved results to find that they still stand takes seconds, and a term has many classes. So an
// assignment is passed over whole if no file that goes into it, or that came out of it, has been touched.

/** What the last run of an assignment came to, and what that rested on. */
interface Summary {
  readonly inputs: string;
  readonly toolchains: string;
  readonly allowances: string;
  readonly outputs: string;
  readonly outcome: Omit<GradedClass, 'gradebook'>;
  readonly gradebook?: Omit<NonNullable<GradedClass['gradebook']>, 'filling'> & {
    readonly filling: {readonly grades: readonly CellEdit[]; readonly comments: readonly CellEdit[]};
  };
}

const summaryName = 'summary.json';

/** Changes when a file, or any file in a folder, is written. No copying tool can put back the time of a change. */
function stampOf(path: string): unknown {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return [stats.size, stats.mtimeMs, stats.ctimeMs];
    return readdirSync(path, {withFileTypes: true})
      .filter(({name}) => name !== summaryName || !path.endsWith(dataFolder))
      .map((entry) => {
        const inner = join(path, entry.name);
        // A link may lead back to a folder above it.
        return [entry.name, entry.isSymbolicLink() && isFolder(inner) ? 'link' : stampOf(inner)];
      });
  } catch {
    return 'absent';
  }
}

const isFolder = (path: string): boolean => statSync(path, {throwIfNoEntry: false})?.isDirectory() ?? false;

function inputsOf({suite, classPath, files}: Assignment, {out, replaceGrades}: GradeClassOptions): string {
  const remembered = Object.values(readState(out)?.instructorFiles ?? {}).flat();
  const paths = [
    classPath,
    files.gradebook ?? [],
    fileKinds.flatMap((kind) => [files[kind] ?? [], resolve(out, `${kind}.csv`)].flat()),
    remembered.filter(isAbsolute),
    resolve(out, marksFolder),
    suite.reference ?? [],
  ].flat();
  return digestOfValue([
    [buildInfo().fingerprint, new Intl.DateTimeFormat().resolvedOptions().timeZone],
    [suite.name, suite.late, suite.rulings, suiteKeys(suite, selectCases(suite))],
    [out, resolve(out), files, replaceGrades],
    [...new Set(paths)].sort().map((path) => [path, stampOf(path)]),
  ]);
}

async function toolchainsOf({suite}: Assignment, {languages}: Summary['outcome'], options: GradeClassOptions) {
  const runner = await openRunner({sandbox: 'required', ...options.runner});
  try {
    runner.toolchains.require(suite.requires);
    return digestOfValue(await Promise.all([undefined, ...languages].map(toolchainKeys(suite, runner))));
  } finally {
    await runner.close();
  }
}

/** Does what `gradeClass` does, unless it would change nothing. `allowancesFor` is called exactly once. */
export async function gradeIfChanged(assignment: Assignment, options: GradeClassOptions): Promise<GradedClass> {
  const {suite, classPath, sheet} = assignment;
  const {out, fresh} = options;
  const path = join(out, dataFolder, summaryName);
  // This is taken first, so that a mark which is given during the run counts as a change the next time.
  const inputs = inputsOf(assignment, options);
  const [last, state] = [readStored<Summary>(path), readState(out)];
  let allowances: ReturnType<NonNullable<GradeClassOptions['allowancesFor']>> | undefined;
  if (!fresh && state && last?.inputs === inputs && last.outputs === digestOfValue(stampOf(out))) {
    const {identities, platform} = state.subject;
    allowances = options.allowancesFor?.([...withListings(identities, state.listings).values()], platform);
    const isSame =
      last.allowances === digestOfValue(allowances) &&
      last.toolchains === (await toolchainsOf(assignment, last.outcome, options));
    const gradebook = sheet && last.gradebook && {...last.gradebook, filling: {...last.gradebook.filling, sheet}};
    if (isSame) return {...last.outcome, gradebook, changes: [], casesRun: 0};
  }
  const graded = await gradeClass(suite, classPath, {
    ...options,
    allowancesFor(...given) {
      allowances ??= options.allowancesFor?.(...given) ?? [];
      return allowances;
    },
  });
  // What the grader could not finish is always tried again.
  if (graded.ungraded.some(({status}) => status === 'not-graded')) return graded;
  const {gradebook, ...outcome} = graded;
  store(path, {
    inputs,
    toolchains: await toolchainsOf(assignment, outcome, options),
    allowances: digestOfValue(allowances),
    outputs: digestOfValue(stampOf(out)),
    outcome,
    gradebook: gradebook && {
      ...gradebook,
      filling: {grades: gradebook.filling.grades, comments: gradebook.filling.comments},
    },
  } satisfies Summary);
  return graded;
}
