import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import type {Result} from '../../grader/result.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {refusalOf, suiteFrom} from '../support/suite.ts';

const suite = `cases:
  - {name: frees, needs: [sorts], stdin: "c\\n", stdout: "c\\n", points: 4}
  - {name: loads, stdin: "a\\n", stdout: "a\\n", hidden: true}
  - {name: sorts, needs: loads, stdin: "b\\n", stdout: "b\\n", points: 2}
  - {name: apart, stdin: "d\\n", stdout: "d\\n", points: 8}
`;
const files = {
  'lab/suite.yaml': suite,
  'class/ada/lab.py': 'print(input())',
  'class/bo/lab.py': 'print(max(input(), "b"))',
};

async function check(cwd: string, ...args: string[]): Promise<Result> {
  return JSON.parse(String((await cuegrade(['check', ...args, '--json', '-'], {cwd})).stdout));
}

test('a case earns nothing while one that it needs, directly or not, has lost points', async () => {
  const cwd = folderWith(files);
  const {cases} = await check(cwd, 'lab', 'class/bo');
  expect(cases.map(({score}) => score)).toEqual([0, 0, 0, 8]);
  expect(cases[0]?.message).toBe('This case earns nothing until "sorts" keeps its points.');
  expect(await check(cwd, 'lab', 'class/bo', '--case', 'frees')).toMatchObject({score: 0, max: 7});

  await cuegrade(['grade', 'lab', 'class', '--out', 'out'], {cwd});
  expect(readFileSync(join(cwd, 'out/grades.csv'), 'utf8')).toMatch(/ada.*,15,15.*\n.*bo.*,8,15/s);

  await cuegrade(['export', 'student', 'lab', '--out', 'kit'], {cwd});
  expect(readFileSync(join(cwd, 'kit/suite.yaml'), 'utf8').match(/needs:.*/g)).toEqual(['needs: [sorts]']);
}, 60_000);

test.each([
  ['[loada]', /:4:\d+: .*no case has that name. Did you mean "loads"/],
  ['[b]', /:4:\d+: "b" needs itself\./],
  ['[c]', /:4:\d+: "b" needs itself, through "c"/],
])('needs: %s is refused', (needs, message) => {
  const yaml = `cases:\n  - {name: loads, stdout: a}\n  - name: b\n    needs: ${needs}\n    stdout: a\n  - {name: c, needs: b, stdout: a}\n`;
  expect(refusalOf(() => suiteFrom(yaml))).toMatch(message);
});
