import {posix} from 'node:path';
import {decodeText} from '../decode-text.ts';
import type {Files} from '../files.ts';
import type {ChosenTest, TestOutcome} from '../languages/tests/test-file.ts';
import type {Run} from '../run/events.ts';
import {runWithout, type TestRuns} from '../run/tests/run-tests.ts';
import {recoded} from '../submission/arranging/recode.ts';

/** Runs the tests in `own` on a program of the suite's. */
type RunOn = (program: Files, own: Files) => Promise<TestRuns>;

const mostNamed = 6;

const failure = (message: string, more: Partial<TestOutcome> = {}): Run =>
  runWithout({kind: 'failed', message, isWhole: true, ...more});

const failedIn = ({tests}: TestRuns) => tests.filter(({run}) => !['passed', 'skipped'].includes(run.test?.kind ?? ''));

/** The student's test file where the suite names it, with what lies beside it but for their own copy of the program. */
function ownFiles({file, programs = []}: ChosenTest, handedIn: Files): Files | undefined {
  const nameOf = (path: string) => posix.basename(path).toLowerCase();
  const found = [...handedIn.keys()]
    .filter((path) => nameOf(path) === nameOf(file))
    .sort((a, b) => a.length - b.length);
  const [path] = found;
  if (!path) return undefined;
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const taken = new Set([file, ...(programs[0]?.files.keys() ?? [])].map(nameOf));
  const beside = [...handedIn].filter(([other]) => other.startsWith(folder) && !taken.has(nameOf(other)));
  const moved = beside.map(([other, bytes]) => [posix.join(file, '..', other.slice(folder.length)), bytes] as const);
  return new Map(moved).set(file, recoded(path, handedIn.get(path) as Uint8Array));
}

/** The tests have read the reference, so of what they report only words that the student wrote are passed on. */
function onRightProgram(runs: TestRuns, file: string, source: string): Run | undefined {
  const [first] = failedIn(runs);
  const outcome = (first?.run ?? runs.rest).test;
  if (!first && runs.isComplete) {
    const hasTests = runs.tests.some(({run}) => run.test?.kind === 'passed');
    return hasTests ? undefined : failure(`${file} has no tests that run.`);
  }
  if (outcome?.kind === 'unavailable' && !first) {
    const message = `The framework or a package that ${file} needs is missing here. Run: cuegrade doctor SUITE`;
    return runs.hasStarted ? runWithout({kind: 'unavailable', message}) : runs.rest;
  }
  const name =
    first?.id
      .replace(/\[.*/, '')
      .split(/\.| > /)
      .at(-1) ?? '';
  const line = outcome?.file === file && outcome.line ? outcome.line : undefined;
  const type = /^(?!Assertion)\w{1,24}(Error|Exception)$/.exec(outcome?.type ?? '')?.[0];
  const how = [line && `at line ${line}`, type && outcome?.kind === 'raised' && `with ${type}`]
    .filter(Boolean)
    .join(' ');
  const subject = !first
    ? `${file} stops`
    : name && source.includes(name)
      ? `Your test "${name}" fails`
      : 'One of your tests fails';
  const what =
    outcome?.kind === 'unbuilt' && !first ? `${file} does not compile with` : `${subject}${how && ` ${how}`} on`;
  return failure(`${what} a correct program. Tests earn points only once they all pass on one.`);
}

/** The student's tests must pass on the reference, and then earn a share for each faulty program on which they fail. */
export async function runStudentTests(test: ChosenTest, handedIn: Files, runOn: RunOn): Promise<Run> {
  const {file, programs: [right, ...faulty] = []} = test;
  const own = ownFiles(test, handedIn);
  if (!own || !right) {
    return test.isOptional
      ? runWithout({kind: 'passed', message: ''})
      : failure(`There is no ${file}. Hand in your tests under that name.`);
  }
  const refusal = onRightProgram(await runOn(right.files, own), file, decodeText(own.get(file) as Uint8Array));
  if (refusal) return refusal;
  const tried = await Promise.all(faulty.map(async ({fault, files}) => ({fault, runs: await runOn(files, own)})));
  // A program that does not build tells nothing of the tests.
  const counted = tried.filter(({runs}) => runs.rest.test?.kind !== 'unbuilt');
  if (counted.length === 0) return runWithout({kind: 'unavailable', message: 'None of the faulty programs builds.'});
  const missed = counted.filter(({runs}) => runs.isComplete && failedIn(runs).length === 0);
  if (missed.length === 0) return runWithout({kind: 'passed', message: ''});
  const kinds = [...new Set(missed.map(({fault}) => fault))];
  const more = kinds.length > mostNamed ? `; and ${kinds.length - mostNamed} more` : '';
  const caught = counted.length - missed.length;
  const message = `Your tests catch ${caught} of ${counted.length} faulty programs. They miss: ${kinds.slice(0, mostNamed).join('; ')}${more}.`;
  return failure(message, {share: caught / counted.length});
}
