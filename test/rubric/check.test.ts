import {expect, test} from 'vitest';
import {checkRubric} from '../../grader/rubric/check.ts';
import {applyRule, filesOf} from './support.ts';

const rule = {kind: 'uses-functions', atLeast: 1} as const;
const items = [{name: 'uses functions', points: 2, rule}];

test('a language that cannot be read keeps its points, provisionally, and says so', async () => {
  const [result] = await checkRubric(items, {files: filesOf({'tip.rb': 'puts 1'}), runs: []});
  expect(result).toMatchObject({score: 2, provisional: true, message: expect.stringContaining('Not checked')});
});

test('a run command on source that can be read is judged on it, provisionally', async () => {
  const [result] = await checkRubric(items, {files: filesOf({'tip.py': 'print(1)'}), runs: []});
  expect(result).toMatchObject({score: 0, provisional: true, lines: [{file: 'tip.py', line: 1}]});
});

test("a copy of our generator is not the student's work", async () => {
  const files = {
    'a.c': '#include "cuegrade_random.h"\nint main(void) { draw(); }',
    'cuegrade_random.h': 'static int draw(void) { return 1; }',
  };
  expect((await applyRule(rule, files)).met).toBe(false);
});

test('a C file that is only linked is part of the program', async () => {
  const files = {'a.c': 'void show(void);\nint main(void) { show(); }', 'b.c': 'void show(void) {}'};
  expect((await applyRule(rule, files)).lines).toEqual([{file: 'b.c', line: 1}]);
});

test.each([
  ['empty', ''],
  ['broken', 'def (:\n\0 ]]] "'],
  ['deeply nested', `x = ${'('.repeat(20_000)}1${')'.repeat(20_000)}`],
])('%s source gets a verdict', async (_, source) => {
  expect((await applyRule(rule, {'a.py': source})).met).toBe(false);
  expect((await applyRule({kind: 'section-comments'}, {'a.py': source})).met).toBe(false);
});
