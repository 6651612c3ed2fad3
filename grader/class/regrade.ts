import {decodeText} from '../decode-text.ts';
import {messageOf, UsageError} from '../errors.ts';
import {resultWithoutRun} from '../grading/assemble.ts';
import type {Grader, JudgedCase} from '../grading/grader.ts';
import {ReferenceCannotRun} from '../grading/reference-first.ts';
import {isSource} from '../languages/registry.ts';
import {type HandIn, readHandIn} from '../lms/hand-in.ts';
import type {Result, Status} from '../result.ts';
import {chooseEntry} from '../submission/entry.ts';
import {type Submission, UnreadableSubmission} from '../submission/model.ts';
import type {Suite} from '../suite/model.ts';
import {digest, digestOfValue} from './digest.ts';
import {type Keys, toolchainKeys} from './keys.ts';
import type {Graded} from './saved/store.ts';
import type {Assessor} from './workers/assessor.ts';

/** The keys that are the same for the whole class. */
type SharedKeys = Omit<Keys, 'submission' | 'toolchain'>;

/** Adds the repairs of `grade --explain` to a result, unless it already has repairs that are up to date. */
export type Explainer = (grader: Grader, submission: Submission, result: Result) => Promise<Result>;

type Regraded = Graded & {readonly casesRun: number};

const statusesOfNoRun: readonly Status[] = ['not-graded', 'missing', 'build-failed'];
const shownSourceBytes = 256 * 1024;

/** The source for the pages, entry file first, as far as it fits. */
async function sourcesOf(submission: Submission, suite: Suite): Promise<Pick<Graded, 'sources' | 'provided'>> {
  const choice = await chooseEntry(submission, suite);
  const [files, entry] = choice.kind === 'chosen' ? [choice.files, choice.entry] : [submission.files, undefined];
  let room = shownSourceBytes;
  const sources = [...files]
    .filter(([path, content]) => isSource(path) || (suite.run !== undefined && !content.includes(0)))
    .sort(([first], [second]) => Number(second === entry) - Number(first === entry))
    .map(([path, content]): [string, string] => {
      if (content.length > room) return [path, '(Too large to show here.)'];
      room -= content.length;
      return [path, decodeText(content)];
    });
  const provided = [...((choice.kind === 'chosen' && choice.provided) || []), ...(suite.provide?.keys() ?? [])];
  return {sources, ...(provided.length > 0 && {provided})};
}

export function filesKey({files, entry, notes}: Submission): string {
  return digestOfValue([files, entry, notes]);
}

/** The earlier results of the cases that are as they were. */
function standingCases(earlier: Graded, keys: Keys): Map<string, JudgedCase> {
  const parts = ['submission', 'toolchain', 'grader', 'epoch', 'program'] as const;
  if (parts.some((part) => earlier.keys[part] !== keys[part])) return new Map();
  const [before, now] = [new Map(earlier.keys.cases), new Map(keys.cases)];
  const standing = earlier.result.cases.filter(
    ({name, status}) => before.get(name) === now.get(name) && !statusesOfNoRun.includes(status),
  );
  const [logs, evidence] = [new Map(earlier.seedingLogs), new Map(earlier.evidence)];
  return new Map(
    standing.map((result) => [
      result.name,
      {result, seedingLog: logs.get(result.name) ?? {}, evidence: evidence.get(result.name)},
    ]),
  );
}

/** Gives a function that grades one hand-in, running only the cases that its earlier result cannot answer for. */
export function regrader(
  suite: Suite,
  grader: Grader,
  assess: Assessor,
  tryReference: () => Promise<void>,
  explainer?: Explainer,
) {
  const toolchainKey = toolchainKeys(suite, grader.runner);

  async function grade(submission: Submission, earlier: Graded | undefined, shared: SharedKeys): Promise<Regraded> {
    const key = filesKey(submission);
    const keysFor = async (language?: string): Promise<Keys> => ({
      ...shared,
      submission: key,
      toolchain: await toolchainKey(language),
    });
    let known = new Map<string, JudgedCase>();
    if (earlier?.keys.submission === key) {
      const keys = await keysFor(earlier.result.language);
      const isComplete = earlier.result.cases.every(({status}) => status !== 'not-graded');
      if (isComplete && JSON.stringify(keys) === JSON.stringify(earlier.keys)) {
        return {...earlier, keys, result: {...earlier.result, suite: suite.name}, casesRun: 0};
      }
      known = standingCases(earlier, keys);
    }
    await tryReference();
    const {assessment, ran} = await assess(submission, known);
    const judged = [...known.values(), ...ran];
    const drew = judged.filter(({seedingLog}) => Object.keys(seedingLog).length > 0);
    return {
      ...assessment,
      keys: await keysFor(assessment.result.language),
      evidence: judged.flatMap(({result, evidence}) => (evidence ? [[result.name, evidence] as const] : [])),
      ...(await sourcesOf(submission, suite)),
      seedingLogs: drew.map((each) => [each.result.name, each.seedingLog]),
      casesRun: ran.length,
    };
  }

  function withoutRun(name: string, error: unknown, shared: SharedKeys): Regraded {
    if (error instanceof UsageError || error instanceof ReferenceCannotRun) throw error;
    const result =
      error instanceof UnreadableSubmission
        ? resultWithoutRun(suite, name, 'missing', error.message)
        : resultWithoutRun(suite, name, 'not-graded', `The grader failed: ${messageOf(error)}`);
    const keys = {...shared, submission: digest(messageOf(error)), toolchain: ''};
    return {keys, result, sources: [], seedingLogs: [], casesRun: 0};
  }

  async function gradeAttempt(handIn: HandIn, earlier: Graded | undefined, shared: SharedKeys): Promise<Regraded> {
    const graded = await readHandIn(handIn)
      .then(async (submission) => {
        const own = await grade(submission, earlier, shared);
        return explainer ? {...own, result: await explainer(grader, submission, own.result)} : own;
      })
      .catch((error: unknown) => withoutRun(handIn.identity.submission, error, shared));
    const {students: _students, group: _group, late: _late, ...anonymous} = graded.result;
    const result: Result = {...anonymous, ...handIn.identity};
    return {...graded, result, attempt: undefined, otherAttempts: undefined};
  }

  return async (handIn: HandIn, earlier: Graded | undefined, shared: SharedKeys): Promise<Regraded> => {
    const {attempts = []} = handIn;
    if (!suite.late?.attempt || attempts.length < 2) return gradeAttempt(handIn, earlier, shared);
    // All are graded, so that an extension or a ruling can change the choice with nothing run again.
    const known = earlier ? [earlier, ...(earlier.otherAttempts ?? [])] : [];
    const all: Regraded[] = [];
    for (const [index, {time, parts}] of attempts.entries()) {
      const same = known.find(({attempt}) => attempt?.time === time) ?? earlier;
      const graded = await gradeAttempt({identity: handIn.identity, parts}, same, shared);
      all.push({...graded, attempt: {number: index + 1, time, isLast: index === attempts.length - 1}});
    }
    const casesRun = all.reduce((total, each) => total + each.casesRun, 0);
    return {...(all.at(-1) as Regraded), otherAttempts: all.slice(0, -1), casesRun};
  };
}
