import {expect, test} from 'vitest';
import {openGrader} from '../../grader/grading/grader.ts';
import {gradeInTime} from '../../grader/publish/autograde/in-time.ts';
import {submissionOf} from '../support/run.ts';
import {suiteFrom} from '../support/suite.ts';

test('with no time left, the rubric still reads every part, and no provided file', async () => {
  const yaml = `provide: helper.js
rubric: [{has_functions: [first, second]}, {name: provided, has_functions: [most]}]
cases: [{program: one, stdout: "1"}, {program: two, stdout: "2"}, {program: three, stdout: "3"}]`;
  const grader = await openGrader(suiteFrom(yaml, {'helper.js': 'function most() {}'}));
  const files = {'one.js': 'require("./helper");\nfunction first() {}\nfor (;;);', 'two.js': 'function second() {}'};
  const {cases, rubric, score} = await gradeInTime(grader, submissionOf(files), 0).finally(() => grader.close());
  expect(cases.map(({status}) => status)).toEqual(['timeout', 'timeout', 'missing']);
  expect([rubric?.map((item) => item.score), score]).toEqual([[1, 0], 1]);
});
