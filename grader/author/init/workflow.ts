import {parse} from 'yaml';
import * as z from 'zod/mini';
import {$ZodError} from 'zod/v4/core';
import {messageOf, UsageError} from '../../errors.ts';
import {quoted} from '../../suite/suggest.ts';
import {shownPath} from '../../suite/suite-files.ts';

const text = z.optional(z.string());
const step = z.object({name: text, uses: text, run: text, with: z.optional(z.record(z.string(), z.string()))});
const workflow = z.object({jobs: z.record(z.string(), z.object({steps: z.optional(z.array(step))}))});

type WorkflowStep = z.output<typeof step>;

const defaultMinutes = '10';

/** A grading step in the words of `autograding.json`, which it replaced. `refusal` says why it has no equivalent. */
function testOf({name, uses = '', with: inputs = {}}: WorkflowStep) {
  const {
    'test-name': testName,
    'setup-command': setup,
    command: run,
    input,
    'expected-output': output,
    'comparison-method': method,
    timeout,
    'max-score': points,
    ...others
  } = inputs;
  const named = {name: testName ?? name, points};
  if (!/\/autograding-(io|command)-grader@/.test(uses)) return {...named, refusal: `it is graded by ${uses}`};
  if (Object.values(inputs).some((value) => value.includes('${{'))) {
    return {...named, refusal: 'it uses an expression that only GitHub can work out'};
  }
  const comparison = method === 'contains' ? 'included' : method;
  return {
    ...others,
    ...named,
    setup,
    run,
    input: input?.trim(),
    output,
    comparison,
    timeout: timeout || defaultMinutes,
  };
}

/** The tests of a GitHub Classroom workflow. Undefined for the older kind, which only runs `autograding.json`. */
export function readWorkflow(path: string, source: string) {
  let steps: WorkflowStep[];
  try {
    const {jobs} = z.parse(workflow, parse(source, {schema: 'failsafe'}));
    steps = Object.values(jobs).flatMap((job) => job.steps ?? []);
  } catch (error) {
    const problem = error instanceof $ZodError ? 'it has no "jobs" with "steps"' : messageOf(error).split('\n')[0];
    throw new UsageError(`${shownPath(path)} is not a workflow (${problem}). Give .github/workflows/classroom.yml.`);
  }
  const grades = (each: WorkflowStep) => /grader@/.test(each.uses ?? '') || each.with?.['max-score'] !== undefined;
  if (!steps.some(grades) && steps.some(({uses}) => uses?.startsWith('education/autograding@'))) return undefined;
  const remarks = steps
    .filter((each) => !grades(each) && !/^actions\/(checkout|setup-)|grading-reporter@/.test(each.uses ?? ''))
    .map(({name, run, uses}) => `The step ${quoted(name ?? run ?? uses ?? '')} is no test, and is left out.`);
  return {tests: steps.filter(grades).map(testOf), remarks};
}
