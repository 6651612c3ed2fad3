import type {ProgramMaker} from '../../grader/build/runner.ts';
import {Grader} from '../../grader/grading/grader.ts';
import type {Result} from '../../grader/result.ts';
import type {Run, RunRequest} from '../../grader/run/events.ts';
import type {Program} from '../../grader/run/program.ts';
import {requestFor} from '../../grader/run/request.ts';
import type {Assessment} from '../../grader/score/assessment.ts';
import {scoreOf} from '../../grader/score/score.ts';
import {inputOf} from '../../grader/suite/input.ts';
import type {Case, Suite} from '../../grader/suite/model.ts';
import {inputLines, parseTranscript} from '../../grader/suite/transcript.ts';

/** What a made-up program does in a case: a whole run, or a transcript with its input marked `<<like this>>`. */
export type Behaviour = (testCase: Case, index: number) => Run | string;

/** The facts of a run in which nothing unusual happened. */
export const usualFacts: Omit<Run, 'events'> = {
  ending: {kind: 'exited', code: 0},
  stderr: '',
  order: 'observed',
  tapped: true,
  sawEndOfInput: false,
  unreadLines: 0,
  files: new Map(),
};

/** A run that shows this transcript. In a `partial` case, one that has read all its input is still waiting for more. */
export function runShowing(transcript: string, {driver, partial}: Case, facts: Partial<Run> = {}): Run {
  const events = parseTranscript(transcript);
  const unreadLines = Math.max(0, inputOf(driver).typed.length - inputLines(events).length);
  const waits = partial && driver.kind === 'typed' && unreadLines === 0;
  return {...usualFacts, events, unreadLines, ...(waits && {ending: {kind: 'wants-input'}}), ...facts};
}

const keyOf = ({input, seed, args, call}: RunRequest): string => JSON.stringify([input, seed, args, call]);

/** A program that asks in another order is run again with a case's lines in that order. */
const inAnyOrder = ({input, ...request}: RunRequest): string =>
  keyOf({...request, input: input.kind === 'typed' ? {...input, lines: input.lines.toSorted()} : input});

/** A traced rerun gets the plain run again, so a replayed finding has no source line but that of a crash. */
function replaying(suite: Suite, behaviour: Behaviour): Program {
  const requests = suite.cases.map((each) => requestFor(each, 'submission'));
  const [keys, looseKeys] = [requests.map(keyOf), requests.map(inAnyOrder)];
  return {
    async run(request) {
      const index = keys.includes(keyOf(request))
        ? keys.indexOf(keyOf(request))
        : looseKeys.indexOf(inAnyOrder(request));
      const testCase = suite.cases[index];
      if (!testCase) throw new Error(`No case of ${suite.name} makes the request ${keyOf(request)}.`);
      const run = behaviour(testCase, index);
      return typeof run === 'string' ? runShowing(run, testCase) : run;
    },
    async close() {},
  };
}

/** Takes a made-up program through the real grader, with no process, as far as scoring. */
export function assessReplayed(suite: Suite, behaviour: Behaviour, source = ''): Promise<Assessment> {
  const files = new Map([['main.py', Buffer.from(source)]]);
  const maker: ProgramMaker = {
    build: async () => ({
      kind: 'ready',
      program: replaying(suite, behaviour),
      entry: 'main.py',
      language: 'python',
      files,
    }),
    close: async () => {},
  };
  // The maker would answer for the reference too, with the made-up program's draws.
  return new Grader({...suite, reference: undefined}, maker).assess({name: 'main.py', files});
}

export async function gradeReplayed(suite: Suite, behaviour: Behaviour, source?: string): Promise<Result> {
  return scoreOf(await assessReplayed(suite, behaviour, source));
}
