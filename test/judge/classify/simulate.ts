import {assess} from '../../../grader/grading/assess.ts';
import {judgeRun} from '../../../grader/grading/judge-case.ts';
import type {Run} from '../../../grader/run/events.ts';
import {scoreOf} from '../../../grader/score/score.ts';
import type {Case, Suite} from '../../../grader/suite/model.ts';
import {caseOf, resultOf, runOf} from '../../support/judging.ts';

/** A program as the transcript that it makes of one case's input. Properties need more runs than processes could give. */
export type Program<Input> = (input: Input) => string | Run;

export function suiteOf<Input>(
  reference: (input: Input) => string,
  inputs: readonly Input[],
  settings: (input: Input) => Partial<Case> = () => ({}),
  rest: Partial<Suite> = {wording: {points: 4, each: 1}},
) {
  const cases = inputs.map((input) => caseOf(reference(input), {name: `case ${input}`, ...settings(input)}));
  const suite = {name: 'made up', cases, rubric: [], ...rest} as Suite;
  const assessed = (program: Program<Input>) => {
    const judged = cases.map((testCase, index) => {
      const made = program(inputs[index]);
      return judgeRun(testCase, typeof made === 'string' ? runOf(made) : made);
    });
    const byName = new Map(judged.map((each) => [each.result.name, each]));
    return assess(suite, resultOf(judged.map(({result}) => result)), byName);
  };
  const grade = async (program: Program<Input>) => scoreOf(await assessed(program));
  /** Grades the reference with its transcripts changed. */
  const gradeEdited = (edit: (transcript: string, input: Input) => string) =>
    grade((input) => edit(reference(input), input));
  const kindsAfter = async (edit: (transcript: string, input: Input) => string) =>
    (await gradeEdited(edit)).findings.map(({kind, open}) => (open ? 'open' : kind));
  return {assessed, grade, gradeEdited, kindsAfter};
}
