import {posix} from 'node:path';
import type {Runner} from '../../build/runner.ts';
import {decodeText} from '../../decode-text.ts';
import type {Files} from '../../files.ts';
import {type LanguageId, languageOf, languages} from '../../languages/registry.ts';
import type {NodeKind} from '../../languages/syntax.ts';
import type {TriedProgram} from '../../languages/tests/test-file.ts';
import {requestFor} from '../../run/request.ts';
import {mutantsOf, mutatedText} from '../../source/mutants/mutants.ts';
import {programFiles, sourceText} from '../../source/program-files.ts';
import {chooseEntry} from '../../submission/entry.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {cleanText} from '../../suite/suite-files.ts';
import {refuseAt, type TestFileCase} from '../../suite/test-cases.ts';
import {referenceSubmission} from '../reference.ts';

interface Reference {
  readonly files: Files;
  readonly entry: string;
  readonly language: LanguageId;
}

const faultKinds: Partial<Record<NodeKind, string>> = {
  operations: 'a wrong operator',
  numbers: 'a number that is slightly off',
  truths: 'true and false exchanged',
  calls: 'a wrong or missing call',
  negations: 'a condition turned round',
  statements: 'a missing step',
};

/**
 * The file name under which the student's tests can import a reference of one file. It is the suite's `program`, or
 * else a name like `solution.py` gives way to what the test file suggests: `fuel.py` for `test_fuel.py`.
 */
function nameForTests({files, entry, language}: Reference, testFile: string, program?: string): string {
  if (files.size > 1) return entry;
  const {name, ext} = posix.parse(entry);
  const suggested = posix.parse(testFile).name.replace(/^tests?_|[._-]?(tests?|spec)$/i, '');
  const required = languages[language].requiredName?.(decodeText(files.get(entry) as Uint8Array));
  return (
    required ??
    `${program ?? (/^(ref|reference|solution|soln?|correct|right|good|model)$/i.test(name) && suggested ? suggested : name)}${ext}`
  );
}

/** A C++ template lies wholly in headers, of which none could be a program's main file. */
function headerAlone(files: Files, testFile: string) {
  const [language, paths] = [languageOf(testFile), [...files.keys()]];
  const entry = paths.find((path) => language && languages[language].headerExtensions?.includes(posix.extname(path)));
  const hasSource = paths.some((path) => languageOf(path));
  return entry && !hasSource ? ({kind: 'chosen', files, entry, language} as const) : undefined;
}

function writtenPrograms(
  item: TestFileCase,
  given: readonly TriedProgram[],
  {files, entry}: Reference,
): TriedProgram[] {
  return given.flatMap(({fault = '', files: own}) =>
    [...own].map(([name, bytes]) => {
      const twin = [...files.keys()].find((path) => posix.basename(path) === name);
      const replaced = twin ?? entry;
      if (!twin && languageOf(name) !== languageOf(entry))
        refuseAt(item, ['faulty'], `${fault} cannot take the place of ${entry}. Name a faulty copy of the reference.`);
      if (cleanText(bytes) === cleanText(files.get(replaced) as Uint8Array))
        refuseAt(
          item,
          ['faulty'],
          `${fault} is the same as the reference, so no test can catch it. Put a fault in it.`,
        );
      const title = twin ? posix.basename(posix.dirname(fault)) : posix.parse(name).name;
      return {fault: title.replace(/[-_]+/g, ' '), files: new Map(files).set(replaced, bytes)};
    }),
  );
}

/** A slip outside every function, or in `main`, is out of a unit test's reach. */
async function mutatedPrograms({files, entry, language}: Reference): Promise<TriedProgram[]> {
  const mutants = await mutantsOf(language, programFiles(files, entry, language));
  return mutants
    .filter(({within}) => within && within !== 'main')
    .map((mutant) => ({
      fault: `${(mutant.kind && faultKinds[mutant.kind]) ?? 'a slip'} in ${mutant.within}`,
      files: new Map(files).set(mutant.file, Buffer.from(mutatedText(sourceText(files, mutant.file).text, mutant))),
    }));
}

/**
 * Keeps the mutants that the staff's own tests catch. Any other might behave just as the reference does, and no student
 * could catch it.
 */
async function caughtByModel(
  item: TestFileCase,
  [right, ...mutants]: readonly [TriedProgram, ...TriedProgram[]],
  model: Files,
  runner: Runner,
  suite: Suite,
) {
  const program = runner.withTests({files: new Map(), handedIn: model}, suite);
  const runOn = (programs: readonly TriedProgram[]) =>
    program.run({...requestFor(item, 'submission'), test: {...item.test, programs}});
  const runs = await Promise.all(mutants.map((each) => runOn([right, each])));
  const refusal = runs.find(({test}) => test?.kind === 'failed' && test.share === undefined)?.test;
  if (refusal)
    refuseAt(item, ['student_tests'], `The reference's own ${item.test.file} fails on it. Correct one of them.`);
  return mutants.filter((_, index) => runs[index]?.test?.kind === 'passed');
}

/** A `student_tests` case with the programs that those tests are run on. */
export async function withTriedPrograms(
  item: TestFileCase,
  suite: Suite,
  runner: Runner,
  warn: (text: string) => void,
): Promise<Case> {
  const {wanted: _wanted, programs: written, ...test} = item.test;
  const whole = await referenceSubmission(suite);
  const isModel = (path: string) => posix.basename(path) === posix.basename(test.file);
  const own = new Map([...whole.files].filter(([path]) => !isModel(path)));
  const program = item.part ?? suite.program;
  const chosen = headerAlone(own, test.file) ?? (await chooseEntry({...whole, files: own}, {program}));
  const [entry, language] = chosen.kind === 'chosen' ? [chosen.entry, chosen.language] : [];
  const folderOf = (id?: LanguageId) => id && languages[id].folder;
  if (chosen.kind === 'missing' || !entry || !language || folderOf(language) !== folderOf(languageOf(test.file)))
    return refuseAt(
      item,
      ['student_tests'],
      `The reference has no program that ${test.file} could test. Name one in the same language.`,
    );
  const name = nameForTests({files: chosen.files, entry, language}, test.file, program);
  const files = new Map([...chosen.files].map(([path, bytes]) => [path === entry ? name : path, bytes]));
  const reference = {files, entry: name, language};
  const hasModel = own.size < whole.files.size;
  let faulty = written ? writtenPrograms(item, written, reference) : await mutatedPrograms(reference);
  if (!written && hasModel)
    faulty = await caughtByModel({...item, test}, [{files}, ...faulty], whole.files, runner, suite);
  else if (!written)
    warn(
      `No test may be able to catch some mutants of the reference. Put a ${test.file} of your own in the reference's folder, and only those that it catches will count.`,
    );
  if (faulty.length === 0)
    refuseAt(item, ['student_tests'], 'The reference has no mutants to catch. Name faulty programs under "faulty".');
  return {...item, test: {...test, programs: [{files}, ...faulty]}};
}
